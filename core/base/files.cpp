#include "core/base/files.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>

#include "core/base/file_calls.hpp"
#include "core/base/sentences/base.hpp"
#include "core/base/text.hpp"

namespace biotope::base {
namespace {

/// As /dev/fd/3 or /proc/self/fd/1.
bool names_a_descriptor(const fs::path& path) {
    std::error_code ignored;
    const fs::path folder = fs::canonical(path.parent_path(), ignored);
    return folder == "/dev/fd" || (folder.filename() == "fd" && text_of(folder).starts_with("/proc/"));
}

/// Follows links, also to a file that is not there yet, but stops at a descriptor.
fs::path end_of_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    path = fs::absolute(path, error);
    for (int links = 0; links < most_links && !names_a_descriptor(path) && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

/// So that a rename outlasts a power cut. Not every system can open a folder, and those do not need to.
void flush_folder(const fs::path& folder) {
    const int descriptor = file_call(uv_fs_open, text_of(folder).c_str(), UV_FS_O_RDONLY, 0);
    if (descriptor < 0) return;
    file_call(uv_fs_fsync, descriptor);
    file_call(uv_fs_close, descriptor);
}

/// Windows replaces no file that is being read, as a virus scanner or the gallery may do for a moment.
int move_into_place(const fs::path& from, const fs::path& to) {
    const auto move = [&] { return file_call(uv_fs_rename, text_of(from).c_str(), text_of(to).c_str()); };
    int result = move();
#ifdef _WIN32
    for (int tries = 0; tries < 100 && (result == UV_EPERM || result == UV_EACCES || result == UV_EBUSY); ++tries) {
        uv_sleep(20);
        result = move();
    }
#endif
    return result;
}

}  // namespace

fs::path path_from(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string read_file(const fs::path& path, std::uint64_t limit) {
    const auto refuse = [&](const Diagnostic& cause) { return Refused(cause.at({text_of(path)})); };
    const auto too_big = [&] { return refuse(sentences::file_over_limit(static_cast<double>(limit) / (1 << 20))); };
    std::error_code error;
    if (fs::is_directory(path, error)) throw refuse(sentences::folder_for_file());
    if (!fs::exists(path, error)) throw refuse(sentences::file_missing());
    std::string bytes;
    if (const std::uintmax_t size = fs::file_size(path, error); !error) {
        if (size > limit) throw too_big();
        bytes.reserve(static_cast<std::size_t>(size));
    }
    std::ifstream file(path, std::ios::binary);
    for (std::string piece(1 << 16, '\0'); file;) {
        file.read(piece.data(), static_cast<std::streamsize>(piece.size()));
        bytes.append(piece, 0, static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > limit) throw too_big();
    }
    if (!file.eof()) throw refuse(sentences::file_unreadable());
    return bytes;
}

bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored) || names_a_descriptor(end_of_links(path));
}

AtomicFile::AtomicFile(const fs::path& target) : name_(target), target_(end_of_links(target)) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(target_, error);
    if (is_stream(name_)) {
        open_stream();
        return;
    }
    if (fs::is_directory(status)) check(UV_EISDIR);
    if (fs::is_symlink(status)) check(UV_ELOOP);
    int mode = 0666;
    if (fs::exists(status)) {
        constexpr int for_writing = 2;
        mode = static_cast<int>(status.permissions() & fs::perms::all);
        if ((mode & 0222) == 0 || file_call(uv_fs_access, text_of(target_).c_str(), for_writing) < 0) {
            throw Failed(sentences::file_read_only(text_of(name_)));
        }
    }
    check(descriptor_ = partial_.emplace(target_.parent_path(), Temporary::Type::file, mode).descriptor());
    if (fs::exists(status)) file_call(uv_fs_fchmod, descriptor_, mode);  // whatever the umask
}

/// A descriptor of our own is used as it is, so that what others write to it stays in order with ours.
void AtomicFile::open_stream() {
    std::error_code ignored;
    if (fs::equivalent(target_.parent_path(), "/dev/fd", ignored)) {
        const std::string number = text_of(target_.filename());
        std::from_chars(number.data(), number.data() + number.size(), descriptor_);
        return check(file_call(uv_fs_fstat, descriptor_));
    }
    check(descriptor_ = file_call(uv_fs_open, text_of(name_).c_str(), UV_FS_O_WRONLY | UV_FS_O_APPEND, 0));
    opened_here_ = true;
}

AtomicFile::~AtomicFile() {
    if (opened_here_) file_call(uv_fs_close, descriptor_);
}

void AtomicFile::check(int result) const {
    if (result < 0) throw Failed(sentences::file_unwritable(text_of(name_), uv_strerror(result)));
}

void AtomicFile::write(std::string_view bytes) { check(write_all(descriptor_, bytes)); }

void AtomicFile::commit() {
    if (!partial_) return;
    check(file_call(uv_fs_fsync, descriptor_));
    const int moved = move_into_place(partial_->path(), target_);
    if (moved == UV_EBUSY || moved == UV_EXDEV) {
        overwrite_target();
    } else {
        check(moved);
    }
    partial_.reset();
    descriptor_ = -1;
    flush_folder(target_.parent_path());
}

/// For a file that cannot be replaced, as one that is mounted into a container by itself.
void AtomicFile::overwrite_target() {
    check(file_call(uv_fs_copyfile, text_of(partial_->path()).c_str(), text_of(target_).c_str(), 0));
}

void write_file(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

int write_all(int descriptor, std::string_view bytes) {
    // A terminal would obey the control characters in a user's text, as in a name in a table.
    std::string shown;
    if (uv_guess_handle(descriptor) == UV_TTY) bytes = shown = printable_lines(bytes);
    while (!bytes.empty()) {
        const auto size = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1 << 24));
        const uv_buf_t piece = uv_buf_init(const_cast<char*>(bytes.data()), size);
        const int written = file_call(uv_fs_write, descriptor, &piece, 1U, -1);
        if (written < 0) return written;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return 0;
}

int read_some(int descriptor, std::span<char> into) {
    const uv_buf_t piece = uv_buf_init(into.data(), static_cast<unsigned>(into.size()));
    return file_call(uv_fs_read, descriptor, &piece, 1U, -1);
}

}  // namespace biotope::base
