// Copies what a plugin hands over, trusting no count, index or text. Each throws a PluginFailure that names the fault.
#pragma once

#include <algorithm>
#include <cstring>

#include "core/host/plugin.hpp"

namespace biotope::host::inspect {

inline constexpr int smallest_side = 3;
inline constexpr int largest_side = 16'384;

std::string text(const char* from, std::size_t longest = 1 << 16);
std::vector<Value> row(const biotope_array& cells);
/// `made` may hold an earlier agent, whose storage is then used again.
void read_agent(const biotope_agent* from, const Layout& layout, World world, Agent& made);
/// Also refuses an ABI version that this host does not know.
biotope_plugin table(const biotope_plugin* from);
About about(const biotope_plugin& from);
Layout layout(const biotope_layout* from);

[[noreturn]] void fail_table(const char* name);

/// A struct that starts with its size. Members past that size are zero. `name` is its type's, as "biotope_grid".
template <class Sized>
Sized sized(const Sized* from, const char* name) {
    if (from == nullptr || from->size < sizeof from->size) fail_table(name);
    Sized copy{};
    std::memcpy(&copy, from, std::min<std::size_t>(from->size, sizeof copy));
    return copy;
}

}  // namespace biotope::host::inspect
