#include "tests/support/places.hpp"

#include <fstream>

namespace biotope::test {

// A cross build's folders lack the drive, which `absolute` adds.
fs::path source_path(std::string_view relative) {
    return fs::absolute(base::path_from(SOURCE_DIR) / base::path_from(relative));
}
fs::path build_path(std::string_view relative) {
    return fs::absolute(base::path_from(BUILD_DIR) / base::path_from(relative));
}

std::string Folder::operator/(std::string_view name) const { return base::text_of(path() / base::path_from(name)); }

std::string Folder::write(std::string_view name, std::string_view bytes) const {
    const fs::path file = path() / base::path_from(name);
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return base::text_of(file);
}

std::string Folder::read(std::string_view name) const { return base::read_file(path() / base::path_from(name)); }
bool Folder::has(std::string_view name) const { return fs::exists(path() / base::path_from(name)); }

}  // namespace biotope::test
