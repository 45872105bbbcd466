#include "core/base/temporary.hpp"

#include <fmt/format.h>

#include <chrono>
#include <mutex>
#include <set>

#include "core/base/file_calls.hpp"
#include "core/base/files.hpp"
#include "core/base/platform.hpp"
#include "core/base/sentences/base.hpp"

namespace biotope::base {
namespace {

/// A name is a prefix, 8 hex digits for the machine, a dash, 16 random hex digits and a suffix.
struct Naming {
    std::string_view prefix;
    std::string_view suffix;
};

Naming naming_of(Temporary::Type type) {
    return type == Temporary::Type::file ? Naming{".biotope-", ".partial"} : Naming{"biotope-", ".temporary"};
}

std::string machine_tag() {
    char name[UV_MAXHOSTNAMESIZE] = {};
    std::size_t size = sizeof name;
    uv_os_gethostname(name, &size);
    return fmt::format("{:08x}-", static_cast<std::uint32_t>(std::hash<std::string_view>()(name)));
}

std::string random_name(Naming naming) {
    std::uint64_t random = 0;
    uv_random(nullptr, nullptr, &random, sizeof random, 0, nullptr);
    return fmt::format("{}{}{:016x}{}", naming.prefix, machine_tag(), random, naming.suffix);
}

/// This process's temporaries. Never destroyed, as an interrupt may come while the process exits.
struct Register {
    std::mutex mutex;
    std::set<fs::path> living;
    std::set<fs::path> cleared_parents;
};

Register& own_register() {
    static Register& kept = *new Register;
    return kept;
}

int open_lock(const fs::path& path, Temporary::Type type) {
    if (type == Temporary::Type::folder) return open_folder_lock(path);
    return file_call(uv_fs_open, text_of(path).c_str(), UV_FS_O_WRONLY | UV_FS_O_NONBLOCK, 0);
}

/// On some clusters one machine cannot see another's locks, so what others made must also have lain for a week.
bool may_be_left_over(const fs::directory_entry& entry, Naming naming) {
    const std::string name = text_of(entry.path().filename());
    if (!name.starts_with(naming.prefix) || !name.ends_with(naming.suffix)) return false;
    const std::string digits = name.substr(naming.prefix.size(), name.rfind('.') - naming.prefix.size());
    if (digits.find_first_not_of("0123456789abcdef-") != std::string::npos) return false;
    if (digits.starts_with(machine_tag())) return true;
    std::error_code error;
    const auto written = entry.last_write_time(error);
    return !error && fs::file_time_type::clock::now() - written > std::chrono::hours(7 * 24);
}

void clear_left_overs(const fs::path& parent, Temporary::Type type) {
    std::error_code error;
    for (fs::directory_iterator at(parent, error); !error && at != fs::directory_iterator(); at.increment(error)) {
        if (!may_be_left_over(*at, naming_of(type))) continue;
        const int descriptor = open_lock(at->path(), type);
        if (descriptor < 0) continue;
        std::error_code ignored;
        const bool left_over = try_lock(descriptor) == Locking::taken;
        if (left_over) fs::remove_all(at->path(), ignored);
        file_call(uv_fs_close, descriptor);
        if (left_over) fs::remove(at->path(), ignored);  // Windows keeps a folder while its lock is open
    }
}

int create(const fs::path& path, Temporary::Type type, int mode) {
    if (type == Temporary::Type::file) {
        return file_call(uv_fs_open, text_of(path).c_str(), UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, mode);
    }
    const int made = file_call(uv_fs_mkdir, text_of(path).c_str(), mode);
    return made < 0 ? made : open_folder_lock(path);
}

/// Why a folder will not do for temporary folders, or no diagnostic.
Diagnostic fault_of(const fs::path& parent) {
    constexpr std::uintmax_t least_room = 8 << 20;
    std::error_code error;
    if (fs::space(parent, error).available < least_room) return sentences::temporary_folder_full(text_of(parent));
    if (!allows_programs(parent)) return sentences::temporary_folder_without_programs(text_of(parent));
    return {};
}

fs::path place_for_folders() {
    std::error_code error;
    fs::path usual = fs::temp_directory_path(error);
    const Diagnostic fault = error ? sentences::no_temporary_folder() : fault_of(usual);
    if (fault.code.empty()) return usual;
    fs::path other = user_cache_folder() / "temporary";
    fs::create_directories(other, error);
    if (error || !fault_of(other).code.empty()) throw Failed(fault);
    return other;
}

}  // namespace

Temporary::Temporary(const fs::path& parent, Type type, int mode) {
    Register& own = own_register();
    const std::lock_guard lock(own.mutex);
    if (own.cleared_parents.insert(parent / naming_of(type).suffix).second) clear_left_overs(parent, type);
    // Until it is locked another program may take it for a left-over, and then it is made again.
    for (int tries = 0; tries < 8; ++tries) {
        path_ = parent / random_name(naming_of(type));
        descriptor_ = create(path_, type, mode);
        if (descriptor_ == UV_ENOENT) continue;
        if (descriptor_ < 0) return;
        std::error_code ignored;
        if (try_lock(descriptor_) != Locking::held_by_another && fs::exists(path_, ignored)) {
            own.living.insert(path_);
            return;
        }
        file_call(uv_fs_close, descriptor_);
        descriptor_ = UV_EBUSY;
    }
}

Temporary::~Temporary() {
    if (descriptor_ < 0) return;
    file_call(uv_fs_close, descriptor_);
    std::error_code ignored;
    fs::remove_all(path_, ignored);
    Register& own = own_register();
    const std::lock_guard lock(own.mutex);
    own.living.erase(path_);
}

TemporaryFolder::TemporaryFolder() : folder_(place_for_folders(), Temporary::Type::folder, 0700) {
    if (folder_.descriptor() >= 0) return;
    throw Failed(
        sentences::cannot_make_temporary_folder(text_of(path().parent_path()), uv_strerror(folder_.descriptor())));
}

void remove_temporaries() {
    Register& own = own_register();
    own.mutex.lock();  // for good, so that no other thread makes one more
    std::error_code ignored;
    for (const fs::path& path : own.living) fs::remove_all(path, ignored);
}

}  // namespace biotope::base
