#pragma once

#include <biotope/grid.hpp>

#include "params.hpp"

namespace wolf_sheep {

/// The grass. Each cell keeps the step at which it is grown, so that growing costs nothing for each cell.
class Meadow {
public:
    /// Bare, and grown after `wait` steps.
    Meadow(biotope::World world, int wait) : grown_at_(world, static_cast<std::uint64_t>(wait)) {
        due_in(wait) = world.cells();
    }

    const biotope::Grid<std::uint64_t>& grid() const { return grown_at_; }
    bool grown(biotope::Point cell) const { return grown_at_[cell] <= now_; }
    int grown_cells() const { return due_now_; }
    /// The steps until a cell's grass is grown.
    int wait(biotope::Point cell) const { return grown(cell) ? 0 : static_cast<int>(grown_at_[cell] - now_); }

    void set_wait(biotope::Point cell, int steps) {
        --due_in(wait(cell));
        ++due_in(steps);
        grown_at_[cell] = now_ + static_cast<std::uint64_t>(steps);
    }

    void grow() {
        due_now_ += std::exchange(due_in(1), 0);
        ++now_;
    }

    void save(biotope::Writer& out) const {
        grown_at_.for_each([&](biotope::Point cell) { out.write(static_cast<std::uint16_t>(wait(cell))); });
    }
    void load(biotope::Reader& in) {
        grown_at_.for_each([&](biotope::Point cell) { set_wait(cell, in.read<std::uint16_t>(0, longest_regrowth)); });
    }

private:
    /// How many cells have that long to wait.
    int& due_in(int steps) {
        return steps == 0 ? due_now_ : due_[(now_ + static_cast<std::uint64_t>(steps)) % due_.size()];
    }

    biotope::Grid<std::uint64_t> grown_at_;
    std::uint64_t now_ = 0;
    int due_now_ = 0;
    std::array<int, std::bit_ceil(longest_regrowth + 1U)> due_{};  // a ring, by step
};

}  // namespace wolf_sheep
