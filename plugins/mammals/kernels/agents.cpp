// Reading and changing what is in a cell.
#include "mammals.hpp"

namespace mammals {

using namespace biotope;

std::optional<double> Mammals::layer_at(int /*layer*/, Point point) const {
    const Cell cell = meadow_.cell_at(point);
    if (!has(meadow_[cell], flag::blocked)) return std::nullopt;
    return animals_[slot_at(cell)].life;
}

void Mammals::agents_at(Point point, std::vector<Agent>& found) const {
    const Cell cell = meadow_.cell_at(point);
    if (!has(meadow_[cell], flag::taken)) return;
    Agent& agent = found.emplace_back(Agent{.kind = kind_at(point), .cell = point});
    if (!has(meadow_[cell], flag::blocked)) return;

    const Animal& animal = animals_[slot_at(cell)];
    agent.id = animal_ids_[slot_at(cell)];
    agent.fields = has(meadow_[cell], flag::mammal)
                       ? Value::record({{"life", animal.life}, {"idle", idle_of(animal)}, {"rest", rest_of(animal)}})
                       : Value::record({{"life", animal.life}, {"idle", idle_of(animal)}});
}

std::optional<Point> Mammals::find(std::uint64_t id) const {
    const auto found = std::find(animal_ids_.begin(), animal_ids_.end(), id);
    if (found == animal_ids_.end()) return std::nullopt;
    const Animal& animal = animals_[found - animal_ids_.begin()];
    if (animal.life == 0) return std::nullopt;
    return meadow_.point_of(animal.cell);
}

void Mammals::place(const Agent& agent) {
    const Cell cell = meadow_.cell_at(agent.cell);
    const auto thing = static_cast<Thing>(agent.kind + 1);
    const bool adds_food = has(mark_of(thing), flag::edible) && !has(meadow_[cell], flag::edible);
    if (started_ && adds_food && census().edible() >= food_cap_) return;

    disturbed_ = true;
    if (has(meadow_[cell], flag::blocked)) animals_[slot_at(cell)].life = 0;
    if (!has(mark_of(thing), flag::blocked)) return meadow_.put(cell, mark_of(thing));
    add_newborn(thing, cell);
    edit(agent);
}

void Mammals::edit(const Agent& agent) {
    const Cell cell = meadow_.cell_at(agent.cell);
    if (!has(meadow_[cell], flag::blocked)) return;
    disturbed_ = true;
    Animal& animal = animals_[slot_at(cell)];
    animal.life = given_or(agent, "life", animal.life);
    animal.moved_at = clock_ - given_or(agent, "idle", idle_of(animal));
    animal.rested_at = clock_ + given_or(agent, "rest", rest_of(animal));
}

}  // namespace mammals
