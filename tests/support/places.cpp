#include "tests/support/places.hpp"

#include <fstream>

namespace biotope::test {

fs::path source_path(std::string_view relative) { return path_from(SOURCE_DIR) / path_from(relative); }
fs::path build_path(std::string_view relative) { return path_from(BUILD_DIR) / path_from(relative); }

std::string Folder::operator/(std::string_view name) const { return text_of(path() / path_from(name)); }

std::string Folder::write(std::string_view name, std::string_view bytes) const {
    const fs::path file = path() / path_from(name);
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return text_of(file);
}

std::string Folder::read(std::string_view name) const { return read_file(path() / path_from(name)); }
bool Folder::has(std::string_view name) const { return fs::exists(path() / path_from(name)); }

}  // namespace biotope::test
