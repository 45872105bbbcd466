#pragma once

#include "meadow.hpp"

namespace mammals {

/// Its species is in its cell's mark, and its id is kept apart: no turn needs that.
struct Animal {
    Cell cell{};
    int life = 0;  ///< 0 once it is dead
    int idle = 0;
    int rest = 0;
};

class Mammals : public Declarations {
public:
    // rules.cpp
    explicit Mammals(const Setup& setup);
    void populate();
    void step();
    void set(const Params& params);
    const char* finished() const { return census().animals() == 0 ? "Every animal has died." : nullptr; }
    void metrics(std::span<double> values) const { report(census(), totals_, values); }

    // agents.cpp
    int kind_at(biotope::Point point) const { return static_cast<int>(thing_of(meadow_[Cell::at(point)])) - 1; }
    std::optional<double> layer_at(int layer, biotope::Point point) const;
    void agents_at(biotope::Point point, std::vector<biotope::Agent>& found) const;
    std::optional<biotope::Point> find(std::uint64_t id) const;
    void place(const biotope::Agent& agent);
    void edit(const biotope::Agent& agent);

    // state.cpp
    void save(biotope::Writer& out) const;
    void load(biotope::Reader& in);

private:
    /// An index into `animals_`, which an animal keeps for life.
    using Slot = std::uint32_t;

    const Census& census() const { return meadow_.census(); }
    Slot slot_at(Cell cell) const { return occupants_[meadow_.index_of(cell)]; }
    Slot slot_of(const Animal& animal) const { return static_cast<Slot>(&animal - animals_.data()); }
    bool ready(const Animal& animal) const;

    void adopt(const Params& params);
    void catch_up();
    void pass_rest();

    void take_turn(Animal& animal);
    void wander(Animal& animal);
    bool try_clone(Animal& amoeba);
    bool try_mate(Animal& mammal, Around around);
    void seek(Animal& animal, std::uint8_t target);
    void move(Animal& animal, Cell to);
    void die(const Animal& animal);
    void begin_rest(Animal& mammal);
    Cell random_neighbour(Cell cell, std::uint32_t among);

    /// It comes last in the order, and is not ready until the next step.
    Animal& admit(Thing species, const Animal& animal, std::uint64_t id);
    Animal& add_newborn(Thing species, Cell cell);
    void grow_food(int wanted);

    Params params_;
    int food_cap_ = 0;
    std::array<int, 5> values_{};  ///< the life in each Thing
    biotope::Random random_;
    biotope::Ids ids_;
    Totals totals_;
    Meadow meadow_;

    std::vector<Animal> animals_;
    std::vector<std::uint64_t> animal_ids_;  ///< by slot
    std::vector<Slot> occupants_;            ///< beside the meadow's marks, for a cell that holds an animal
    std::vector<Slot> order_;                ///< the last step's order, then those who came since
    std::vector<Slot> resting_;              ///< mammals that time alone may make ready
    std::vector<Slot> vacated_;              ///< free once `resting_` has forgotten them
    std::vector<Slot> free_;

    /// Changed from outside since the last step: `order_` may hold the dead, and readiness must be worked out afresh.
    bool disturbed_ = true;
    /// Until then, too much food is refused by `populate`. Afterwards it is not placed.
    bool started_ = false;
};

}  // namespace mammals
