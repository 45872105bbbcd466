#pragma once

#include <bitset>
#include <string>
#include <string_view>

namespace species {

/// A set of neighbour counts, from 0 to 8.
using Counts = std::bitset<9>;

struct LifeRule {
    Counts born;
    Counts survives;

    /// Reads B36/S23, b36s23, S23/B36 or 23/36. A Refusal blames the parameter `path`.
    static LifeRule parse(std::string_view text, const std::string& path);

    /// As in B36/S23.
    std::string text() const;
    /// The counts below every one that it survives. Any other death is from crowding.
    Counts isolated() const;
};

}  // namespace species
