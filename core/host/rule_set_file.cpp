#include "core/host/rule_set_file.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <mutex>

#include "core/base/decoding.hpp"
#include "core/base/file_calls.hpp"
#include "core/base/files.hpp"
#include "core/base/platform.hpp"
#include "core/base/sentences/loading.hpp"
#include "core/base/text.hpp"

namespace biotope::host {
namespace {

constexpr std::uint64_t longest_script = 1 << 20;

/// Library files, and those with a version after the extension, as "libgsl.so.27".
std::vector<fs::path> libraries_beside(const fs::path& library) {
    std::vector<fs::path> found;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(library).parent_path(), error)) {
        const fs::path name = entry.path().filename();
        const bool named_so = is_library_file(name) || base::text_of(name).find(".so.") != std::string::npos;
        if (named_so && name != library.filename() && entry.is_regular_file(error)) found.push_back(entry.path());
    }
    return found;
}

/// With std::filesystem, a worker that another thread starts meanwhile would inherit the open copy, and Windows loads
/// no library that is open for writing.
void copy_or_fail(const fs::path& file, const fs::path& copy) {
    const std::string name = base::text_of(file);
    const int result = base::file_call(uv_fs_copyfile, name.c_str(), base::text_of(copy).c_str(), UV_FS_COPYFILE_EXCL);
    if (result < 0 && result != UV_EEXIST) throw base::Failed(sentences::plugin_unreadable(name, uv_strerror(result)));
}

fs::path held_scripts_folder() {
    static const base::TemporaryFolder folder;
    return folder.path();
}

}  // namespace

bool is_script_file(const fs::path& file) { return base::lower_case(base::text_of(file.extension())) == ".lua"; }

bool is_library_file(const fs::path& file) {
    return base::find_name(base::text_of(file.extension()), {".so", ".dylib", ".dll"}).has_value();
}

std::string file_hash(std::string_view bytes) {
    return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::string read_script(const fs::path& file) {
    const std::string bytes = base::read_file(file, longest_script);
    std::string storage;
    std::string text;
    char previous = 0;
    for (const char letter : base::decoded(bytes, storage)) {
        if (letter != '\n' || previous != '\r') text += letter == '\r' ? '\n' : letter;
        previous = letter;
    }
    return text;
}

fs::path script_file(std::string_view name, std::string_view text) {
    static std::mutex mutex;
    // The name may come from a stranger's saved run, so it must not lead out of the folder.
    std::string plain(name.substr(0, 128));
    std::replace_if(
        plain.begin(), plain.end(),
        [](unsigned char letter) {
            return letter < ' ' ||
                   std::string_view("/\\:*?\"<>|").find(static_cast<char>(letter)) != std::string_view::npos;
        },
        '_');
    if (!is_script_file(base::path_from(plain))) plain += ".lua";
    fs::path file = held_scripts_folder() / file_hash(text) / base::path_from(plain);
    const std::lock_guard lock(mutex);
    fs::create_directories(file.parent_path());
    if (!fs::exists(file)) base::write_file(file, text);
    return file;
}

bool is_held_script(const fs::path& file) {
    return is_script_file(file) && file.parent_path().parent_path() == held_scripts_folder();
}

std::vector<fs::path> shipped_libraries(const fs::path& library) {
    std::vector<fs::path> others = libraries_beside(library);
    std::vector<fs::path> needed{library};
    for (std::size_t next = 0; next < needed.size() && !others.empty(); ++next) {
        // Every system's format lists a library's dependencies as file names that end in a zero byte.
        const std::string bytes = base::read_file(needed[next]);
        std::erase_if(others, [&](const fs::path& other) {
            const bool named = bytes.find(base::text_of(other.filename()) + '\0') != std::string::npos;
            if (named) needed.push_back(other);
            return named;
        });
    }
    needed.erase(needed.begin());
    return needed;
}

fs::path copy_for_worker(const fs::path& file, const fs::path& folder) {
    const bool is_script = is_script_file(file);
    fs::path copy = folder / (is_script ? file.filename() : fs::path("plugin" + base::library_extension()));
    copy_or_fail(file, copy);
    if (is_script) return copy;
    for (const fs::path& shipped : shipped_libraries(file)) copy_or_fail(shipped, folder / shipped.filename());
    return copy;
}

}  // namespace biotope::host
