#pragma once

namespace biotope::base {

/// For a program of ours that makes and frees frames of a few megabytes. glibc would give that memory back to the
/// system each time, and fetching it again takes longer than filling it.
void keep_freed_memory();

}  // namespace biotope::base
