// How a world is folded into words. The draws and the saved form both follow it, so it never changes.
//
// The world is cut into 64 x 8 equal tiles, which are stacked. A block is the 512 bits at one place in all the tiles:
// a word for each row of tiles, and in it a bit for each column of tiles. So the neighbours of a block's cells are
// the same bits of the eight blocks around it, and a tile's sides being multiples of 3, all of its cells share
// x mod 3 and y mod 3.
#pragma once

#include <biotope/declarations.hpp>

namespace species {

inline constexpr int block_words = 8;

/// Where a coordinate lies.
struct Place {
    int offset = 0;  ///< within its tile
    int tile = 0;
};

/// One direction of a world.
struct Axis {
    Axis(int cells, int tiles, biotope::Edges edges)
        : length(cells), side(3 * (cells / (3 * tiles) + 1)), wraps(edges == biotope::Edges::wrap) {}

    int length;
    int side;  ///< of a tile; the tiles always reach past the last cell
    bool wraps;

    Place place(int at) const { return {at % side, at / side}; }

    /// The cells from here on would be less than 3 from their own class across the wrapped edge.
    int seam() const { return wraps ? length - length % 3 : length; }
    /// Classes 0 to 2 are every third cell up to the seam, and each cell after it is a class of its own.
    int classes() const { return 3 + length - seam(); }
    int class_begin(int index) const { return index < 3 ? index : seam() + index - 3; }
    int class_end(int index) const { return index < 3 ? seam() : class_begin(index) + 1; }
};

/// A cell's bit in a plane that has one for each cell, block by block and row by row.
struct Slot {
    std::size_t word = 0;
    int bit = 0;
};

struct Lattice {
    explicit Lattice(biotope::World world)
        : x(world.width, 64, world.edges), y(world.height, block_words, world.edges) {}

    Axis x;
    Axis y;

    std::size_t blocks() const { return static_cast<std::size_t>(x.side) * static_cast<std::size_t>(y.side); }
    std::size_t words() const { return blocks() * block_words; }
    std::size_t first_word(int column, int row) const {
        return static_cast<std::size_t>(row * x.side + column) * block_words;
    }

    Slot slot(biotope::Point cell) const {
        const Place across = x.place(cell.x);
        const Place down = y.place(cell.y);
        return {first_word(across.offset, down.offset) + static_cast<std::size_t>(down.tile), across.tile};
    }
};

}  // namespace species
