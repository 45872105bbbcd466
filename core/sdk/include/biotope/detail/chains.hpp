#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace biotope::detail {

/// Which members are in which cell, both by index: a doubly linked list for each cell. Cells, the lists' common end and
/// members are slots of one array, so that moving a member needs no branch.
class Chains {
public:
    explicit Chains(std::uint32_t cells) : end_(cells), next_(cells + 1, end_), previous_(1) {}

    bool any(std::uint32_t cell) const { return next_[cell] != end_; }

    std::vector<std::uint32_t> sorted(std::uint32_t cell) const {
        std::vector<std::uint32_t> members;
        for (Slot slot = next_[cell]; slot != end_; slot = next_[slot]) members.push_back(slot - end_ - 1);
        std::sort(members.begin(), members.end());
        return members;
    }

    /// Links a new member, whose index is the number of those before it.
    void add(std::uint32_t cell) {
        next_.push_back(end_);
        previous_.push_back(end_);
        link(static_cast<std::uint32_t>(previous_.size() - 2), cell);
    }

    void link(std::uint32_t member, std::uint32_t cell) {
        const Slot slot = end_ + 1 + member;
        join(slot, next_[cell]);
        join(cell, slot);
    }

    void unlink(std::uint32_t member) { join(previous_[1 + member], next_[end_ + 1 + member]); }

    /// To start afresh in less time than a scan of the cells: `drop` each cell that has members, and then forget them.
    void drop(std::uint32_t cell) { next_[cell] = end_; }
    void forget_members() {
        next_.resize(end_ + 1);
        previous_.resize(1);
    }

private:
    using Slot = std::uint32_t;

    void join(Slot first, Slot second) {
        next_[first] = second;
        previous_[second - end_] = first;
    }

    Slot end_;
    std::vector<Slot> next_;
    std::vector<Slot> previous_;  // from the end's slot on, as nothing comes before a cell
};

}  // namespace biotope::detail
