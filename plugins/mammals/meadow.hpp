#pragma once

#include <biotope/grid.hpp>

#include "bits.hpp"
#include "params.hpp"

namespace mammals {

/// A cell as the meadow keeps it: a Thing in the top three bits, and below it a flag for each question that a turn
/// asks.
enum class Mark : std::uint8_t {};

namespace flag {
inline constexpr std::uint8_t taken = 1;    ///< anything at all, or a wall
inline constexpr std::uint8_t blocked = 2;  ///< an animal, or a wall
inline constexpr std::uint8_t mammal = 4;
inline constexpr std::uint8_t edible = 8;
inline constexpr std::uint8_t ready = 16;  ///< a mammal that can mate in this step
}  // namespace flag

constexpr Mark mark_of(Thing thing) {
    using namespace flag;
    constexpr std::array<int, 5> flags{0, taken | blocked | mammal, taken | blocked, taken | edible, taken | edible};
    return static_cast<Mark>(static_cast<int>(thing) << 5 | flags[static_cast<std::size_t>(thing)]);
}
constexpr Thing thing_of(Mark mark) { return static_cast<Thing>(static_cast<int>(mark) >> 5); }
constexpr bool has(Mark mark, std::uint8_t flag) { return (static_cast<int>(mark) & flag) != 0; }

/// The mark, with `flag::ready` if it is a mammal's and `ready` holds.
constexpr Mark with_readiness(Mark mark, bool ready) {
    const int bits = static_cast<int>(mark) & ~flag::ready;
    return static_cast<Mark>(bits | (int{ready} & int{has(mark, flag::mammal)}) * flag::ready);
}

/// A Point in half the room.
struct Cell {
    std::uint16_t x = 0;
    std::uint16_t y = 0;

    static Cell at(biotope::Point point) {
        return {static_cast<std::uint16_t>(point.x), static_cast<std::uint16_t>(point.y)};
    }
};

/// The marks of a cell's eight neighbours. A set of them is a byte, with a bit for each entry of biotope::moore.
struct Around {
    std::uint64_t marks = 0;

    bool any(std::uint8_t flag) const { return (marks & flag * each_byte) != 0; }
    int count_empty() const { return static_cast<int>((~marks & flag::taken * each_byte) * each_byte >> 56); }
    std::uint32_t with(std::uint8_t flag) const { return bytes_with(marks, flag); }
    std::uint32_t without(std::uint8_t flag) const { return bytes_with(~marks, flag); }
};

/// The world's cells, a byte each, inside a margin that holds walls or a copy of the opposite side. So neighbours and
/// near targets are read a row at a time, with no test for the edge.
class Meadow {
public:
    explicit Meadow(biotope::World world);

    const biotope::World& world() const { return world_; }
    const Census& census() const { return census_; }
    Mark operator[](Cell cell) const { return marks_[index_of(cell)]; }

    /// For tables with `indices()` entries that run beside the marks.
    std::size_t index_of(Cell cell) const { return origin_ + cell.y * stride_ + cell.x; }
    std::size_t indices() const { return marks_.size(); }

    /// The cell one move away, which must not be beyond a wall.
    Cell beside(Cell cell, biotope::Point move) const {
        return {columns_[cell.x + move.x + 1].place, rows_[cell.y + move.y + 1].place};
    }

    void put(Cell cell, Mark mark) {
        census_.replace(thing_of((*this)[cell]), thing_of(mark));
        write(cell, mark);
    }

    /// Empties `from`, and puts the animal that was there in place of whatever is in `to`.
    void move(Cell from, Cell to, Mark animal) {
        write(from, Mark{});
        census_.replace(thing_of((*this)[to]), Thing::nothing);
        write(to, animal);
    }

    void set_ready(Cell cell, bool ready) { write(cell, with_readiness((*this)[cell], ready)); }

    Around around(Cell cell) const {
        const Mark* left = &marks_[index_of(cell) - 1];
        const std::uint64_t above = word_at<std::uint32_t>(left - stride_) & 0xffffff;
        const std::uint64_t below = word_at<std::uint32_t>(left + stride_);
        return {above | static_cast<std::uint64_t>(left[0]) << 24 | static_cast<std::uint64_t>(left[2]) << 32 |
                below << 40};
    }

    void set_sight(int sight);

    /// The move toward a random one of the nearest cells in sight that have `flag`, taken in reading order.
    std::optional<biotope::Point> heading(Cell cell, std::uint8_t flag, biotope::Random& random) {
        const Mark* corner = &marks_[index_of(cell) - margin * stride_ - margin];
        std::uint64_t seen = 0;
        for (int row = 0; row <= 2 * margin; ++row) {
            seen |= std::uint64_t{bytes_with(word_at<std::uint64_t>(corner + row * stride_), flag)} << 8 * row;
        }
        std::uint64_t nearest = 0;
        // Arithmetic, since no processor could predict which ring it is.
        for (const std::uint64_t ring : rings_) nearest |= seen & ring & (0 - std::uint64_t{nearest == 0});
        if (nearest == 0) return sight_ > margin ? far_heading(cell, flag, random) : std::nullopt;
        const int bit = pick_in_word(nearest, random);
        return toward({bit % 8 - margin, bit / 8 - margin});
    }

    /// Calls `fill(Cell)`, which must fill it, for `wanted` random empty cells or as many as there are. It guesses
    /// while at least one cell in eight is empty, and then lists them.
    template <class Fill>
    void scatter(int wanted, biotope::Random& random, Fill fill) {
        while (wanted > 0 && 8 * static_cast<std::int64_t>(census_[Thing::nothing]) >= world_.cells()) {
            const int number = random.below(world_.cells());
            const Cell cell = Cell::at({number % world_.width, number / world_.width});
            if (has((*this)[cell], flag::taken)) continue;
            fill(cell);
            --wanted;
        }
        for (const Cell cell : draw_cells(flag::taken, false, wanted, random)) fill(cell);
    }

    /// Up to `wanted` different cells, drawn from those that have `flag` or from those that do not.
    std::vector<Cell> draw_cells(std::uint8_t flag, bool set, int wanted, biotope::Random& random) const;

private:
    /// Seven rows of seven cells fit in a word.
    static constexpr int margin = 3;

    /// A column or row. Entry 0 is the one before the first.
    struct Line {
        std::uint16_t place = 0;  ///< where it is once wrapped
        std::int32_t image = 0;   ///< how far away its copy in the margin is; 0 if it has none
    };

    static biotope::Point toward(biotope::Point offset) {
        return {int{offset.x > 0} - int{offset.x < 0}, int{offset.y > 0} - int{offset.y < 0}};
    }

    void write(Cell cell, Mark mark) {
        Mark* at = &marks_[index_of(cell)];
        *at = mark;
        if (world_.edges == biotope::Edges::wall) return;
        const std::ptrdiff_t across = columns_[cell.x + 1].image;
        const std::ptrdiff_t down = rows_[cell.y + 1].image;
        at[across] = at[down] = at[across + down] = mark;
    }

    std::vector<Line> lines_along(int side, int spacing) const;
    std::optional<biotope::Point> far_heading(Cell cell, std::uint8_t flag, biotope::Random& random);
    void gather_nearest(Cell cell, std::uint8_t flag, int radius);

    biotope::World world_;
    std::size_t stride_;
    std::size_t origin_;
    std::vector<Mark> marks_;
    std::vector<Line> columns_;
    std::vector<Line> rows_;
    Census census_;
    int sight_ = 0;
    std::array<std::uint64_t, margin> rings_{};  ///< the visible cells at each distance, as bits of the near window
    std::vector<biotope::Point> targets_;        ///< room for `far_heading`
};

}  // namespace mammals
