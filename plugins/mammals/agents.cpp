// Reading and changing what is in a cell.
#include "mammals.hpp"

namespace mammals {

using namespace biotope;

namespace {

Animal with_given_fields(Animal animal, const Agent& agent) {
    animal.life = given_or(agent, "life", animal.life);
    animal.idle = given_or(agent, "idle", animal.idle);
    animal.rest = given_or(agent, "rest", animal.rest);
    return animal;
}

}  // namespace

std::optional<double> Mammals::layer_at(int /*layer*/, Point point) const {
    const Cell cell = Cell::at(point);
    if (!has(meadow_[cell], flag::blocked)) return std::nullopt;
    return animals_[slot_at(cell)].life;
}

void Mammals::agents_at(Point point, std::vector<Agent>& found) const {
    const Cell cell = Cell::at(point);
    if (!has(meadow_[cell], flag::taken)) return;
    Agent& agent = found.emplace_back(Agent{.kind = kind_at(point), .cell = point});
    if (!has(meadow_[cell], flag::blocked)) return;

    const Animal& animal = animals_[slot_at(cell)];
    agent.id = animal_ids_[slot_at(cell)];
    agent.fields = Value::record({{"life", animal.life}, {"idle", animal.idle}});
    if (has(meadow_[cell], flag::mammal)) agent.fields.add("rest", animal.rest);
}

std::optional<Point> Mammals::find(std::uint64_t id) const {
    const auto found = std::find(animal_ids_.begin(), animal_ids_.end(), id);
    if (found == animal_ids_.end()) return std::nullopt;
    const Animal& animal = animals_[found - animal_ids_.begin()];
    if (animal.life == 0) return std::nullopt;
    return Point{animal.cell.x, animal.cell.y};
}

void Mammals::place(const Agent& agent) {
    const Cell cell = Cell::at(agent.cell);
    const auto thing = static_cast<Thing>(agent.kind + 1);
    const bool adds_food = has(mark_of(thing), flag::edible) && !has(meadow_[cell], flag::edible);
    if (started_ && adds_food && census().edible() >= food_cap_) return;

    disturbed_ = true;
    if (has(meadow_[cell], flag::blocked)) {
        animals_[slot_at(cell)].life = 0;
        vacated_.push_back(slot_at(cell));
    }
    if (!has(mark_of(thing), flag::blocked)) return meadow_.put(cell, mark_of(thing));
    Animal& animal = add_newborn(thing, cell);
    animal = with_given_fields(animal, agent);
}

void Mammals::edit(const Agent& agent) {
    const Cell cell = Cell::at(agent.cell);
    if (!has(meadow_[cell], flag::blocked)) return;
    disturbed_ = true;
    Animal& animal = animals_[slot_at(cell)];
    animal = with_given_fields(animal, agent);
}

}  // namespace mammals
