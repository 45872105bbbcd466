#pragma once

#include <biotope/grid.hpp>

#include "program.hpp"

namespace selection {

/// A cell's number in reading order.
using Cell = std::uint32_t;

/// Finds the nth empty cell in logarithmic time: a Fenwick tree.
class Vacancies {
public:
    Vacancies() = default;
    explicit Vacancies(std::span<const Thing> cells);

    bool kept() const { return !sums_.empty(); }
    void change(Cell cell, int by);
    Cell nth(int rank) const;

private:
    std::vector<int> sums_;
};

/// The world's cells, with neighbours by table and random empty cells that stay cheap when few are left.
class Board {
public:
    /// What to add to a cell for each of its neighbours. Toward a wall it is 0, so that a creature meets itself:
    /// the rules treat walls and creatures alike.
    using Offsets = std::array<Cell, 8>;

    explicit Board(biotope::World world);

    Thing operator[](Cell cell) const { return cells_[cell]; }
    std::span<const Thing> cells() const { return cells_; }
    int count(Thing thing) const { return counts_[static_cast<std::size_t>(thing)]; }
    const Offsets& offsets(Cell cell) const { return offsets_[borders_[cell]]; }

    Cell cell_at(biotope::Point point) const { return static_cast<Cell>(point.y * width_ + point.x); }
    biotope::Point point_of(Cell cell) const {
        return {static_cast<int>(cell) % width_, static_cast<int>(cell) / width_};
    }

    void put(Cell cell, Thing thing) {
        const Thing before = std::exchange(cells_[cell], thing);
        --counts_[static_cast<std::size_t>(before)];
        ++counts_[static_cast<std::size_t>(thing)];
        if (vacancies_.kept()) note_vacancy(cell, int{thing == Thing::nothing} - int{before == Thing::nothing});
    }

    /// Moves a thing to a cell that is empty, or is the same one.
    void carry(Thing thing, Cell from, Cell to) {
        cells_[from] = Thing::nothing;
        cells_[to] = thing;
        if (vacancies_.kept()) {
            vacancies_.change(from, 1);
            vacancies_.change(to, -1);
        }
    }

    /// Uniform among the empty cells, of which there must be some. It guesses while at least one in eight is empty.
    Cell random_empty_cell(biotope::Random& random) {
        if (count(Thing::nothing) < fewest_to_guess_) return empty_cell_by_rank(random.below(count(Thing::nothing)));
        for (;;) {
            const auto cell = static_cast<Cell>(random.below(cells_.size()));
            if (cells_[cell] == Thing::nothing) return cell;
        }
    }

    /// Adds items at random, as far as they fit.
    void scatter(Thing item, int wanted, biotope::Random& random);
    /// Removes items at random until at most `wanted` are left.
    void thin(Thing item, int wanted, biotope::Random& random);

private:
    Cell empty_cell_by_rank(int rank);
    void note_vacancy(Cell cell, int change);

    int width_;
    int fewest_to_guess_;
    std::vector<Thing> cells_;
    std::vector<std::uint8_t> borders_;  ///< for each cell, which of `offsets_` applies
    std::array<Offsets, 9> offsets_{};   ///< for the four corners, the four sides and the middle
    std::array<int, 4> counts_{};
    Vacancies vacancies_;  ///< kept only while the world is crowded
};

}  // namespace selection
