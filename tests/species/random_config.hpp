#pragma once

#include <cstdint>
#include <string>

namespace species {

/// How many steps the changes of a random config are spread over.
inline constexpr int random_steps = 24;

/// A config that the plugin accepts: up to nine species with any rules, either kind of edge, changes of each kind, and
/// sides on both sides of the lattice's boundaries. It has at most `most_cells` cells.
std::string random_config(std::uint64_t seed, int most_cells);

}  // namespace species
