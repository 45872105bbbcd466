#pragma once

#include <functional>

#include <biotope/declarations.hpp>

namespace biotope {

/// The live cells of a Life pattern.
struct Pattern {
    int width = 0;
    int height = 0;
    std::string rule{};                 ///< as the file has it, or empty
    std::vector<std::uint64_t> bits{};  ///< row by row, each padded to whole words

    /// Row by row, from (0, 0).
    void for_each_cell(const std::function<void(Point)>& visit) const;
    friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// Reads RLE or .cells text. `name` is the place in a Refusal.
Pattern read_pattern(std::string_view text, const std::string& name);
std::string to_rle(const Pattern& pattern);

}  // namespace biotope
