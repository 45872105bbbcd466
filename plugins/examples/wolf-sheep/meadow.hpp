#pragma once

#include <biotope/grid.hpp>

#include "params.hpp"

namespace wolf_sheep {

/// The grass. Each cell keeps the step at which it is grown, so that growing costs nothing for each cell.
class Meadow {
public:
    /// Bare, and grown after `wait` steps.
    Meadow(biotope::World world, int wait) : grown_at_(world, after(wait)) { due_in(wait) = world.cells(); }

    const biotope::Grid<std::uint16_t>& grid() const { return grown_at_; }
    bool grown(biotope::Point cell) const { return grown_at_[cell] <= now_; }
    int grown_cells() const { return due_now_; }
    /// The steps until a cell's grass is grown.
    int wait(biotope::Point cell) const { return std::max(grown_at_[cell] - now_, 0); }

    void set_wait(biotope::Point cell, int steps) {
        --due_in(wait(cell));
        ++due_in(steps);
        grown_at_[cell] = after(steps);
    }

    /// 1 if the grass was grown, and now has that long to wait; else 0. Without a branch, as it is a toss-up.
    int eat(biotope::Point cell, int steps) {
        std::uint16_t& grown_at = grown_at_[cell];
        const int eaten = grown_at <= now_ ? 1 : 0;
        grown_at = static_cast<std::uint16_t>(grown_at + eaten * (after(steps) - grown_at));
        due_now_ -= eaten;
        due_in(steps) += eaten;
        return eaten;
    }

    void grow() {
        due_now_ += std::exchange(due_in(1), 0);
        if (++now_ < ring) return;
        grown_at_.for_each([&](biotope::Point cell) { grown_at_[cell] = static_cast<std::uint16_t>(wait(cell)); });
        now_ = 0;
    }

    void save(biotope::Writer& out) const {
        grown_at_.for_each([&](biotope::Point cell) { out.write(static_cast<std::uint16_t>(wait(cell))); });
    }
    void load(biotope::Reader& in) {
        grown_at_.for_each([&](biotope::Point cell) { set_wait(cell, in.read<std::uint16_t>(0, longest_regrowth)); });
    }

private:
    /// The clock is turned back at this count, so that two bytes hold a cell's time.
    static constexpr int ring = 1024;
    static_assert(longest_regrowth + 1 < ring);

    std::uint16_t after(int steps) const { return static_cast<std::uint16_t>(now_ + steps); }
    /// How many cells have that long to wait.
    int& due_in(int steps) { return steps == 0 ? due_now_ : due_[after(steps) % ring]; }

    int now_ = 0;
    biotope::Grid<std::uint16_t> grown_at_;
    int due_now_ = 0;
    std::array<int, ring> due_{};  // by step
};

}  // namespace wolf_sheep
