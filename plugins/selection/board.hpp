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
    void move(Cell from, Cell to);
    Cell nth(int rank) const;

private:
    std::vector<int> sums_;
};

/// The world's cells, with neighbours by table and random empty cells that stay cheap when few are left.
class Board {
public:
    explicit Board(biotope::World world);

    Thing operator[](Cell cell) const { return cells_[cell]; }
    std::span<const Thing> cells() const { return cells_; }
    int count(Thing thing) const { return counts_[static_cast<std::size_t>(thing)]; }
    /// Toward a wall it is the cell itself, so that a creature meets a creature: the rules treat the two alike.
    Cell neighbour(Cell cell, int direction) const { return cell + offsets_[borders_[cell]][direction]; }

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

    /// A creature goes to `to` if `moves` is 1, and stays if it is 0. Neither a branch nor the address of a write
    /// depends on that, as no processor could predict it. `met` is what `to` holds: nothing, or a creature.
    void walk(Cell from, Cell to, Thing met, unsigned moves) {
        static_assert(static_cast<int>(Thing::nothing) == 0 && static_cast<int>(Thing::creature) == 1);
        cells_[from] = static_cast<Thing>(moves ^ 1);
        cells_[to] = static_cast<Thing>(moves | static_cast<unsigned>(met));
        if (vacancies_.kept()) [[unlikely]] {
            if (moves != 0) vacancies_.move(to, from);
        }
    }

    /// The creature in `from` uses up the item in `to`, which reappears elsewhere, and follows it as in `walk`.
    void use_up(Cell from, Cell to, unsigned moves, biotope::Random& random) {
        if (crowded() || vacancies_.kept()) [[unlikely]] {
            return use_up_in_crowd(from, to, moves != 0, random);
        }
        cells_[from] = static_cast<Thing>(moves ^ 1);
        cells_[guess_empty_cell(random)] = cells_[to];
        cells_[to] = static_cast<Thing>(moves);
    }

    /// Uniform among the empty cells, of which there must be some. It guesses while at least one in eight is empty.
    Cell random_empty_cell(biotope::Random& random) {
        return crowded() ? empty_cell_by_rank(random.below(count(Thing::nothing))) : guess_empty_cell(random);
    }

    /// Adds items at random, as far as they fit.
    void scatter(Thing item, int wanted, biotope::Random& random);
    /// Removes items at random until at most `wanted` are left.
    void thin(Thing item, int wanted, biotope::Random& random);

private:
    /// What to add to a cell for each of its neighbours.
    using Offsets = std::array<Cell, 8>;

    bool crowded() const { return count(Thing::nothing) < fewest_to_guess_; }

    Cell guess_empty_cell(biotope::Random& random) const {
        for (;;) {
            const auto cell = static_cast<Cell>(random.below(cells_.size()));
            if (cells_[cell] == Thing::nothing) return cell;
        }
    }

    void use_up_in_crowd(Cell from, Cell to, bool moves, biotope::Random& random);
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
