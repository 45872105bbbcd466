#pragma once

#include "core/config/reader.hpp"
#include "core/host/catalog.hpp"
#include "core/run/run.hpp"

namespace biotope {

/// What a user asked to run, and the plugin that it needs. A front end finds it; a worker opens it.
struct Source {
    std::string plugin{};
    std::filesystem::path library{};
    ConfigText config{};  ///< of a saved run, only the name
    std::optional<std::filesystem::path> saved_run{};
    std::vector<Override> overrides{};
};

/// `argument` is a config file, a saved run, a pattern file, a preset ("species/reef") or a plugin's id. A relative
/// path starts from `folder`.
Source find_source(const std::string& argument, const Catalog& catalog, std::vector<Override> overrides = {},
                   const std::filesystem::path& folder = {});
Source source_from_text(ConfigText config, const Catalog& catalog, std::vector<Override> overrides = {});

Value to_value(const Source& source);
Source source_from(const Value& value);

struct OpenedRun {
    Run run;
    std::vector<std::string> warnings;
};

/// A saved run takes only overrides of `steps`, `title` and `description`.
OpenedRun open_run(const Plugin& plugin, const Source& source, RunOptions options);

}  // namespace biotope
