#pragma once

#include <biotope/plugin.h>

namespace mammals {

/// The rules written straight from the manual. The plugin must give the same digests, and is measured against this.
const biotope_plugin* plain_table();

}  // namespace mammals
