#pragma once

#include "core/run/run.hpp"

namespace biotope::test {

/// A plugin from the build tree, by id, loaded into this process once.
const Plugin& built_plugin(const std::string& id);

/// Step 0 of a config's text. `plugin:` may be left out of a block mapping, and the seed is 1 unless given.
Run start(const Plugin& plugin, const std::string& config, RunOptions options = {});
Run start_preset(const Plugin& plugin, const std::string& preset, const std::vector<std::string>& overrides = {},
                 RunOptions options = {});

/// The whole message with which the config is refused, or "accepted".
std::string refusal_of(const Plugin& plugin, const std::string& config);

double metric(const Run& run, std::string_view name);
std::vector<Agent> agents(const Run& run);
/// The name of the kind in a cell, or "empty".
std::string kind_at(const Run& run, Point cell);

}  // namespace biotope::test
