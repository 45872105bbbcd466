// The rule set in other forms than the one that ships, as plugins inside this process. Both have its presets.
#pragma once

#include "core/host/plugin.hpp"

namespace species {

const biotope::Plugin& plain_plugin();

/// The tuned rules, sharing even the smallest world among threads, and obeying Highway's choice of target in this
/// process.
const biotope::Plugin& eager_plugin();

}  // namespace species
