#pragma once

#include <biotope/plugin.h>

namespace selection {

/// The rules written straight from the manual. The plugin must give the same digests, and is measured against this.
const biotope_plugin* plain_table();

}  // namespace selection
