// A step. The order of the random draws here is part of every digest.
#include "mammals.hpp"

namespace mammals {

using namespace biotope;

Mammals::Mammals(const Setup& setup) : random_(setup.seed), meadow_(setup.world), occupants_(meadow_.indices()) {
    adopt(setup.params);
}

void Mammals::adopt(const Params& params) {
    params_ = params;
    food_cap_ = food_cap(params, meadow_.world());
    values_[static_cast<std::size_t>(Thing::food)] = params.food_value;
    values_[static_cast<std::size_t>(Thing::carcass)] = params.carcass_value;
    meadow_.set_sight(params.sight);
    disturbed_ = true;
}

void Mammals::populate() {
    require_room(params_, meadow_.world(), census());
    meadow_.scatter(params_.mammals, random_, [this](Cell cell) { add_newborn(Thing::mammal, cell); });
    meadow_.scatter(params_.amoebas, random_, [this](Cell cell) { add_newborn(Thing::amoeba, cell); });
    grow_food(params_.food);
    started_ = true;
}

void Mammals::set(const Params& params) {
    adopt(params);
    const int excess = census().edible() - food_cap_;
    for (const Cell cell : meadow_.draw_cells(flag::edible, true, excess, random_)) meadow_.put(cell, Mark{});
}

void Mammals::step() {
    if (disturbed_) catch_up();
    pass_rest();
    random_.shuffle(order_);

    // An animal dies only in its own turn, so the order can close up as it goes. Newborns join at its end.
    const std::size_t turns = order_.size();
    std::size_t living = 0;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        const Slot slot = order_[turn];
        take_turn(animals_[slot]);
        order_[living] = slot;
        living += std::size_t{animals_[slot].life > 0};
    }
    order_.erase(order_.begin() + static_cast<std::ptrdiff_t>(living),
                 order_.begin() + static_cast<std::ptrdiff_t>(turns));
    totals_.turns += turns;
    grow_food(params_.regrowth);
}

inline void Mammals::take_turn(Animal& animal) {
    if (animal.idle >= params_.max_idle) return wander(animal);
    ++animal.idle;
    if (!has(meadow_[animal.cell], flag::mammal)) {
        if (!try_clone(animal)) seek(animal, flag::edible);
        return;
    }
    const Around around = meadow_.around(animal.cell);
    // A mammal next to another would be stopped by it, so it has no need to choose among them.
    if (!around.any(flag::mammal)) return seek(animal, flag::mammal);
    try_mate(animal, around);
}

inline void Mammals::wander(Animal& animal) {
    const std::uint32_t open = meadow_.around(animal.cell).without(flag::blocked);
    move(animal, open == 0 ? animal.cell : random_neighbour(animal.cell, open));
}

inline bool Mammals::try_clone(Animal& amoeba) {
    if (amoeba.life <= params_.clone_above) return false;
    const std::uint32_t room = meadow_.around(amoeba.cell).without(flag::taken);
    if (room == 0) return false;
    amoeba.life = params_.life_after_cloning;
    ++totals_.clonings;
    add_newborn(Thing::amoeba, random_neighbour(amoeba.cell, room));
    return true;
}

inline bool Mammals::try_mate(Animal& mammal, Around around) {
    // One test, not three: each alone is as hard to predict as a coin, but all three seldom hold.
    const int conditions = int{has(meadow_[mammal.cell], flag::ready)} + int{around.any(flag::ready)} +
                           int{around.count_empty() >= params_.mating_room};
    if (conditions < 3) return false;
    begin_rest(animals_[slot_at(random_neighbour(mammal.cell, around.with(flag::ready)))]);
    begin_rest(mammal);
    ++totals_.births;
    Animal& newborn = add_newborn(Thing::mammal, random_neighbour(mammal.cell, around.without(flag::taken)));
    newborn.rest = params_.mating_rest;
    resting_.push_back(slot_of(newborn));
    return true;
}

inline void Mammals::seek(Animal& animal, std::uint8_t target) {
    const auto heading = meadow_.heading(animal.cell, target, random_);
    if (!heading) return;
    const Cell to = meadow_.beside(animal.cell, *heading);
    if (!has(meadow_[to], flag::blocked)) move(animal, to);
}

inline void Mammals::move(Animal& animal, Cell to) {
    ++totals_.moves;
    const Cell from = std::exchange(animal.cell, to);
    const Mark self = meadow_[from];
    animal.idle = 0;
    animal.life = std::min(animal.life - 1 + values_[static_cast<std::size_t>(thing_of(meadow_[to]))], most_moves);
    meadow_.move(from, to, with_readiness(self, ready(animal)));
    occupants_[meadow_.index_of(to)] = slot_of(animal);
    if (animal.life == 0) die(animal);
}

void Mammals::die(const Animal& animal) {
    ++totals_.deaths;
    const bool leaves_carcass = has(meadow_[animal.cell], flag::mammal) && census().edible() < food_cap_;
    meadow_.put(animal.cell, leaves_carcass ? mark_of(Thing::carcass) : Mark{});
    vacated_.push_back(slot_of(animal));
}

inline Cell Mammals::random_neighbour(Cell cell, std::uint32_t among) {
    return meadow_.beside(cell, moore[pick_in_byte(among, random_)]);
}

inline bool Mammals::ready(const Animal& animal) const {
    return (int{animal.life > params_.mate_above} & int{animal.life < params_.mate_below} & int{animal.rest == 0}) != 0;
}

inline void Mammals::begin_rest(Animal& mammal) {
    if (params_.mating_rest == 0) return;
    mammal.rest = params_.mating_rest;
    meadow_.set_ready(mammal.cell, false);
    resting_.push_back(slot_of(mammal));
}

void Mammals::pass_rest() {
    std::size_t still_resting = 0;
    for (const Slot slot : resting_) {
        Animal& mammal = animals_[slot];
        if (mammal.life == 0) continue;
        mammal.rest = std::max(mammal.rest - 1, 0);
        meadow_.set_ready(mammal.cell, ready(mammal));
        resting_[still_resting] = slot;
        still_resting += std::size_t{mammal.rest > 0};
    }
    resting_.resize(still_resting);
    free_.insert(free_.end(), vacated_.begin(), vacated_.end());
    vacated_.clear();
}

void Mammals::catch_up() {
    std::erase_if(order_, [this](Slot slot) { return animals_[slot].life == 0; });
    resting_.clear();
    for (const Slot slot : order_) {
        meadow_.set_ready(animals_[slot].cell, ready(animals_[slot]));
        if (animals_[slot].rest > 0) resting_.push_back(slot);
    }
    disturbed_ = false;
}

Animal& Mammals::admit(Thing species, const Animal& animal, std::uint64_t id) {
    if (free_.empty()) {
        free_.push_back(static_cast<Slot>(animals_.size()));
        animals_.emplace_back();
        animal_ids_.emplace_back();
    }
    const Slot slot = free_.back();
    free_.pop_back();
    order_.push_back(slot);
    meadow_.put(animal.cell, mark_of(species));
    occupants_[meadow_.index_of(animal.cell)] = slot;
    animal_ids_[slot] = id;
    return animals_[slot] = animal;
}

Animal& Mammals::add_newborn(Thing species, Cell cell) {
    return admit(species, {.cell = cell, .life = params_.birth_life}, ids_.next());
}

void Mammals::grow_food(int wanted) {
    meadow_.scatter(std::min(wanted, food_cap_ - census().edible()), random_,
                    [this](Cell cell) { meadow_.put(cell, mark_of(Thing::food)); });
}

}  // namespace mammals
