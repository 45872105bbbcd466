#pragma once

#include "core/config/reader.hpp"
#include "core/host/catalog.hpp"
#include "core/run/repeats.hpp"
#include "core/run/run.hpp"
#include "core/run/splice.hpp"

namespace biotope::run {

/// What a user asked to run, and the plugin that it needs. A front end finds it; a worker opens it.
struct Source {
    std::string plugin{};
    std::filesystem::path library{};
    config::ConfigText config{};  ///< of a saved run, only the name
    std::optional<std::filesystem::path> saved_run{};
    std::vector<config::Override> overrides{};
    std::optional<config::Config> edited{};  ///< a config that was put together in memory, in place of the text
};

/// `argument` is a config file, a saved run, a pattern file, a script, a preset ("species/reef") or a plugin's id. A
/// relative path starts from `folder`.
Source find_source(const std::string& argument, const host::Catalog& catalog,
                   std::vector<config::Override> overrides = {}, const std::filesystem::path& folder = {});
/// Without a name it is the first, which the plugin's id alone stands for.
Source preset_source(const host::CatalogEntry& entry, const std::string& preset = {});
Source source_from_text(config::ConfigText config, const host::Catalog& catalog,
                        std::vector<config::Override> overrides = {});

/// A config as text, with its rule set's script if it has one, so that the config repeats its run anywhere. A
/// script that comes with Biotope is left out.
std::string standalone_config(Value document, const std::string& script);
/// The same for a run whose rule set is in `library`.
std::string repeating_config(const config::Config& config, const About& plugin, const std::filesystem::path& library);

/// How long a worker may be silent unless the user says otherwise. Only a script has a limit, as a loop that never ends
/// is so easily written.
std::optional<std::chrono::duration<double>> usual_timeout(const std::filesystem::path& library);

/// What a saved run keeps of a branch, beside the Run itself.
struct BranchNotes {
    std::vector<Splice> undo{};  ///< the latest last
    std::string genotypes{};     ///< of session::GenotypeCounts; empty if there are none
};

struct OpenedBranch {
    Run run;
    BranchNotes notes{};
};

struct OpenedRun {
    Run run;  ///< of a forked run, the active branch
    std::vector<base::Diagnostic> warnings{};
    BranchNotes notes{};
    std::optional<OpenedBranch> other{};
    std::size_t active = 0;  ///< 1 if `run` is the fork, and `other` the original
    std::vector<Repeats> repeats{};
    std::vector<std::filesystem::path> files{};  ///< those that its config's entries were read from
};

/// The config::SavedAgentReader, for `read_config`.
void read_saved_agents(const std::filesystem::path& file, const host::Plugin& plugin,
                       const config::AgentVisitor& visit);

/// A saved run takes overrides of `steps`, `speed`, `title` and `description`; and from its last step on, of `seed` and
/// its live parameters.
OpenedRun open_run(const host::Plugin& plugin, const Source& source, RunOptions options);

}  // namespace biotope::run
