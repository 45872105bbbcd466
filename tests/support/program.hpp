#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace biotope::test {

struct Outcome {
    int status = 0;  ///< the exit status, or 128 + the signal that killed it
    std::string out;
    std::string err;
};

/// A real program, running. Its Biotope data and cache folders are temporary ones, unless `environment`
/// ("NAME=value") sets BIOTOPE_HOME.
class Program {
public:
    explicit Program(const std::vector<std::string>& command, const std::vector<std::string>& environment = {});
    ~Program();

    int pid() const;
    void signal(int number);
    /// With no chance to tidy up. libuv takes SIGKILL's number on Windows too.
    void kill() { signal(9); }
    Outcome wait();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The built `biotope` program's path.
std::string biotope_program();
/// Runs it to its end.
Outcome biotope(std::vector<std::string> arguments, const std::vector<std::string>& environment = {});

/// Polls until `holds`. The limit is generous, as it only ends a test that has failed.
bool eventually(const std::function<bool()>& holds, std::chrono::seconds limit = std::chrono::seconds(120));

}  // namespace biotope::test
