#pragma once

#include "app/cli/commands.hpp"

namespace biotope {

/// One rank's part in a sweep. Rank 0 writes the file, reports, and hands out the runs; every rank does some.
int sweep_on_ranks(const PluginFolders& folders, const SweepArguments& arguments);

}  // namespace biotope
