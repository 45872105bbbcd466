// Configs as users write them, for the tests that read them in process and those that run the program.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace biotope::test {

/// Another way to write a clean config.
struct Spelling {
    std::string what;
    std::string clean;
    std::string bytes;
};
std::vector<Spelling> spellings();

struct Fault {
    std::string bytes;
    std::string place;  ///< as "3:7", or empty if the whole file is at fault
    std::string cause;  ///< a part of the message
};
std::vector<Fault> faults();

/// A file that passes a limit, or holds as much as it can before its fault.
struct Excess {
    std::string what;
    std::string file_name;
    std::function<std::string()> bytes;
    std::string cause;
};
std::vector<Excess> excesses();

/// A config with this many `start` entries, up to 65,536.
std::string config_with_entries(int count);

std::string utf16(const std::u16string& text, bool little_endian);
std::string repeated(const std::string& piece, std::size_t times);

}  // namespace biotope::test
