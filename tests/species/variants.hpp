// The rule set in other forms than the one that ships, as plugins inside this process. All have its presets.
#pragma once

#include "core/host/plugin.hpp"

namespace species {

const biotope::Plugin& plain_plugin();

/// The tuned rules, obeying Highway's choice of target in this process.
const biotope::Plugin& linked_plugin();

/// Likewise, but sharing even the smallest world among threads.
const biotope::Plugin& eager_plugin();

}  // namespace species
