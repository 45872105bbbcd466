#pragma once

#include <biotope/grid.hpp>

namespace biotope {

/// A grid of states that knows how many cells are in each, and saves itself: all that a cellular automaton needs.
/// `State` is an enum with values from 0 to `last`. State 0 is an empty cell, and the others are the layout's kinds in
/// their order.
template <class State, State last>
class CountedGrid {
    static constexpr std::size_t states = static_cast<std::size_t>(last) + 1;
    static_assert(states <= 256, "a cell is saved as one byte");

public:
    explicit CountedGrid(World world) : grid_(world) { counts_[0] = world.cells(); }

    /// For neighbourhoods and random cells.
    const Grid<State>& grid() const { return grid_; }
    State operator[](Point cell) const { return grid_[cell]; }
    int count(State state) const { return counts_[static_cast<std::size_t>(state)]; }

    void set(Point cell, State state) {
        --counts_[static_cast<std::size_t>(grid_[cell])];
        ++counts_[static_cast<std::size_t>(state)];
        grid_[cell] = state;
    }

    /// Calls `visit(Point)` for each cell, row by row.
    template <class Visit>
    void for_each(Visit visit) const {
        grid_.for_each(visit);
    }

    /// Gives each cell the state `next(Point)`, all at once: `next` sees the grid as it was.
    template <class Next>
    void update(Next next) {
        CountedGrid after(grid_.world());
        for_each([&](Point cell) { after.set(cell, next(cell)); });
        *this = std::move(after);
    }

    int kind_at(Point cell) const { return static_cast<int>(grid_[cell]) - 1; }
    void place(const Agent& agent) { set(agent.cell, static_cast<State>(agent.kind + 1)); }

    void save(Writer& out) const {
        for (const State state : grid_.cells()) out.write(static_cast<std::uint8_t>(state));
    }
    void load(Reader& in) {
        for_each([&](Point cell) { set(cell, static_cast<State>(in.read<std::uint8_t>(0, states - 1))); });
    }

private:
    Grid<State> grid_;
    std::array<int, states> counts_{};
};

}  // namespace biotope
