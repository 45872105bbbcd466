#include "core/host/catalog.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <algorithm>
#include <set>

#include "core/base/files.hpp"
#include "core/base/platform.hpp"
#include "core/base/sentences/base.hpp"
#include "core/base/sentences/loading.hpp"
#include "core/base/text.hpp"
#include "core/host/job.hpp"
#include "core/host/probe.hpp"
#include "core/host/rule_set_file.hpp"

namespace biotope::host {
namespace {

using Status = CatalogEntry::Status;

constexpr WorkerProcess::Seconds probe_limit(5);
/// A library that hung is not waited for again so soon, but the machine may just have been busy.
constexpr std::chrono::minutes hang_remembered(10);

/// From libuv, as MinGW's std::filesystem has only whole seconds, within which a script can be edited twice.
std::string stamp_of(const fs::path& file) {
    uv_fs_t request{};
    uv_fs_stat(nullptr, &request, base::text_of(file).c_str(), nullptr);
    const uv_stat_t status = request.statbuf;
    uv_fs_req_cleanup(&request);
    return fmt::format("{}@{}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

std::string script_in(const fs::path& file) { return is_script_file(file) ? read_script(file) : std::string(); }

/// Remembers the usable and the slow. Other refusals are quick to repeat, and their cause may lie outside the file.
CatalogEntry probe_through_cache(const fs::path& library) {
    const std::string name = base::text_of(library);
    const fs::path file = base::user_cache_folder() / (file_hash(name) + ".probe");
    const std::string stamp = stamp_of(library);
    const std::string key = fmt::format("{} {} {}", name, stamp, stamp_of(base::program_path("biotope-worker")));
    try {
        auto [cached_key, cached] = decode<std::pair<std::string, CatalogEntry>>(base::read_file(file));
        const bool fresh = cached.status == Status::usable ||
                           fs::file_time_type::clock::now() - fs::last_write_time(file) < hang_remembered;
        if (cached_key == key && fresh) return std::move(cached);
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
        // Not probed yet.
    }
    const auto started = std::chrono::steady_clock::now();
    CatalogEntry entry = probe(library);
    const bool usable = entry.status == Status::usable;
    if (!usable && std::chrono::steady_clock::now() - started < probe_limit) return entry;
    try {
        fs::create_directories(file.parent_path());
        base::write_file(file, encode(std::pair(key, entry)));
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
        // Without a cache each start only takes a little longer.
    }
    return entry;
}

/// Libraries come first, so that a stray script does not take the id of one in the same folder.
std::vector<fs::path> rule_set_files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, error)) {
        const bool hidden = base::text_of(file.path().filename()).starts_with('.');  // as editors' lock files are
        const bool named_so = is_library_file(file.path()) || (is_script_file(file.path()) && !hidden);
        if (named_so && !file.is_directory(error)) files.push_back(file.path());
    }
    std::sort(files.begin(), files.end());
    std::stable_partition(files.begin(), files.end(), is_library_file);
    return files;
}

/// A library that a plugin ships beside itself is no plugin, and no fault either.
void drop_shipped_libraries(std::vector<CatalogEntry>& entries) {
    const auto is_refused = [](const CatalogEntry& entry) { return entry.status == Status::refused; };
    if (std::none_of(entries.begin(), entries.end(), is_refused)) return;
    std::set<fs::path> shipped;
    for (const CatalogEntry& entry : entries) {
        if (is_refused(entry) || is_script_file(entry.library)) continue;
        for (fs::path& file : shipped_libraries(entry.library)) shipped.insert(std::move(file));
    }
    std::erase_if(entries, [&](const CatalogEntry& entry) {
        return is_refused(entry) && shipped.contains(fs::absolute(entry.library));
    });
}

}  // namespace

std::vector<std::string> Catalog::ids() const {
    std::vector<std::string> ids;
    for (const CatalogEntry& entry : entries) {
        if (entry.status == Status::usable) ids.push_back(entry.about.id);
    }
    return ids;
}

const CatalogEntry& Catalog::plugin(std::string_view id) const {
    const std::string lower = base::lower_case(id);
    for (const CatalogEntry& entry : entries) {
        if (entry.status == Status::usable && entry.about.id == lower) return entry;
    }
    for (const CatalogEntry& entry : entries) {
        if (entry.status != Status::refused || base::lower_case(base::text_of(entry.library.stem())) != lower) continue;
        throw base::Refused(sentences::plugin_unusable(id, base::text_of(entry.library), entry.reason));
    }
    throw base::Refused(base::with_suggestion(sentences::plugin_unknown(id), id, ids()));
}

fs::path user_plugin_folder() { return base::user_data_folder() / "plugins"; }

std::vector<fs::path> plugin_folders(const std::vector<fs::path>& first) {
    std::vector<fs::path> listed = first;
    for (fs::path& folder : base::split_path_list(base::environment_variable("BIOTOPE_PLUGIN_PATH").value_or(""))) {
        listed.push_back(std::move(folder));
    }
    listed.push_back(user_plugin_folder());
    listed.push_back(base::installed_plugin_folder());

    std::vector<fs::path> folders;
    for (const fs::path& folder : listed) {
        std::error_code error;
        fs::path whole = fs::weakly_canonical(fs::absolute(folder), error);
        if (!error && std::count(folders.begin(), folders.end(), whole) == 0) folders.push_back(std::move(whole));
    }
    return folders;
}

CatalogEntry probe(const fs::path& library) {
    CatalogEntry entry{.library = library, .stamp = stamp_of(library)};
    try {
        entry.script = script_in(library);
        Worker<ProbeJob> worker(base::text_of(library.stem()), library, probe_limit);
        entry.about = worker.receive();
        entry.hash = file_hash(entry.script.empty() ? base::read_file(library) : entry.script);
        entry.status = Status::usable;
    } catch (const WorkerLost& lost) {
        entry.reason = lost.on_loading();
    } catch (const std::runtime_error& failure) {
        entry.reason = base::diagnostic_of(failure);
    }
    return entry;
}

CatalogEntry probe_usable(const fs::path& file) {
    CatalogEntry entry = probe(fs::absolute(file));
    if (entry.status == Status::usable) return entry;
    const bool placed = !entry.reason.position.file.empty();
    throw base::Refused(placed ? entry.reason : entry.reason.at({base::text_of(file)}));
}

CatalogEntry probe_script(std::string_view name, std::string_view text) { return probe(script_file(name, text)); }

Catalog discover(const std::vector<fs::path>& folders) {
    Catalog catalog{folders, {}};
    for (const fs::path& folder : folders) {
        for (const fs::path& library : rule_set_files_in(folder)) {
            CatalogEntry entry = probe_through_cache(library);
            if (entry.status == Status::usable && base::find_name(entry.about.id, catalog.ids())) {
                entry.status = Status::shadowed;
                entry.reason =
                    sentences::plugin_id_taken(entry.about.id, base::text_of(catalog.plugin(entry.about.id).library));
            }
            catalog.entries.push_back(std::move(entry));
        }
    }
    drop_shipped_libraries(catalog.entries);
    return catalog;
}

}  // namespace biotope::host
