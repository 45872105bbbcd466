#include "tests/mammals/plain.hpp"

#include <biotope/biotope.hpp>

#include "plugins/mammals/params.hpp"
#include "plugins/mammals/turn_order.hpp"

namespace mammals {
namespace {

using namespace biotope;

struct Animal {
    std::uint64_t id = 0;
    Thing species = Thing::nothing;
    Point cell{};
    int life = 0;
    int idle = 0;
    int rest = 0;
    bool newborn = false;
};

struct Square {
    Thing thing = Thing::nothing;
    Animal* animal = nullptr;
};

bool is_edible(Thing thing) { return thing == Thing::food || thing == Thing::carcass; }
int sign(int number) { return int{number > 0} - int{number < 0}; }

class Plain : public Declarations {
public:
    explicit Plain(const Setup& setup)
        : params_(setup.params), random_(setup.seed), grid_(setup.world), census_(setup.world.cells()) {}

    void populate() {
        require_room(params_, grid_.world(), census_);
        scatter(Thing::mammal, params_.mammals);
        scatter(Thing::amoeba, params_.amoebas);
        scatter(Thing::food, params_.food);
        started_ = true;
    }

    void step() {
        for (const auto& animal : animals_) {
            if (animal->rest > 0) --animal->rest;
            animal->newborn = false;
        }
        shuffle_turns(animals_, random_);
        const std::size_t turns = animals_.size();
        for (std::size_t turn = 0; turn < turns; ++turn) take_turn(*animals_[turn]);
        for (std::size_t turn = turns; turn-- > 0;) {
            if (animals_[turn]->life > 0) continue;
            std::swap(animals_[turn], animals_.back());
            animals_.pop_back();
        }
        scatter(Thing::food, std::min(params_.regrowth, room_for_food()));
    }

    void set(const Params& params) {
        params_ = params;
        for (const Point cell : draw_cells(-room_for_food(), is_edible)) put(cell, Thing::nothing);
    }

    void place(const Agent& agent) {
        const auto thing = static_cast<Thing>(agent.kind + 1);
        if (started_ && is_edible(thing) && !is_edible(grid_[agent.cell].thing) && room_for_food() <= 0) return;
        if (const Animal* there = grid_[agent.cell].animal) {
            std::erase_if(animals_, [there](const auto& animal) { return animal.get() == there; });
        }
        create(thing, agent.cell);
        edit(agent);
    }

    void edit(const Agent& agent) {
        Animal* animal = grid_[agent.cell].animal;
        if (animal == nullptr) return;
        animal->life = given_or(agent, "life", animal->life);
        animal->idle = given_or(agent, "idle", animal->idle);
        animal->rest = given_or(agent, "rest", animal->rest);
    }

    const char* finished() const { return animals_.empty() ? "Every animal has died." : nullptr; }
    void metrics(std::span<double> values) const { report(census_, totals_, values); }
    int kind_at(Point cell) const { return static_cast<int>(grid_[cell].thing) - 1; }

    std::optional<double> layer_at(int /*layer*/, Point cell) const {
        if (const Animal* animal = grid_[cell].animal) return animal->life;
        return std::nullopt;
    }

    void agents_at(Point cell, std::vector<Agent>& found) const {
        if (kind_at(cell) == empty) return;
        Agent& agent = found.emplace_back(Agent{.kind = kind_at(cell), .cell = cell});
        if (const Animal* animal = grid_[cell].animal) {
            agent.id = animal->id;
            agent.fields = Value::record({{"life", animal->life}, {"idle", animal->idle}});
            if (animal->species == Thing::mammal) agent.fields.add("rest", animal->rest);
        }
    }

    void save(Writer& out) const {
        random_.save(out);
        ids_.save(out);
        totals_.save(out);
        for (const Square& square : grid_.cells()) out.write(square.thing);
        for (const auto& animal : animals_) {
            out.write(animal->id);
            for (const int place : {animal->cell.x, animal->cell.y}) out.write(static_cast<std::uint16_t>(place));
            for (const std::int32_t count : {animal->life, animal->idle, animal->rest}) out.write(count);
        }
    }

    void load(Reader& /*in*/) { throw Refusal("the reference always runs from step 0"); }

private:
    void take_turn(Animal& animal) {
        ++totals_.turns;
        if (animal.idle >= params_.max_idle) return wander(animal);
        ++animal.idle;
        if (try_clone(animal) || try_mate(animal)) return;
        seek(animal);
    }

    void wander(Animal& animal) {
        const auto open = grid_.neighbours(animal.cell).where([&](Point at) { return grid_[at].animal == nullptr; });
        move(animal, open.empty() ? animal.cell : random_.pick(open));
    }

    bool try_clone(Animal& animal) {
        if (animal.species != Thing::amoeba || animal.life <= params_.clone_above) return false;
        const Neighbours room = empty_neighbours(animal.cell);
        if (room.empty()) return false;
        create(Thing::amoeba, random_.pick(room));
        animal.life = params_.life_after_cloning;
        ++totals_.clonings;
        return true;
    }

    bool try_mate(Animal& animal) {
        if (!ready(&animal)) return false;
        const Neighbours room = empty_neighbours(animal.cell);
        if (static_cast<int>(room.size()) < params_.mating_room) return false;
        const auto partners = grid_.neighbours(animal.cell).where([&](Point at) { return ready(grid_[at].animal); });
        if (partners.empty()) return false;
        Animal& partner = *grid_[random_.pick(partners)].animal;
        create(Thing::mammal, random_.pick(room));
        animal.rest = partner.rest = animals_.back()->rest = params_.mating_rest;
        ++totals_.births;
        return true;
    }

    bool ready(const Animal* animal) const {
        return animal != nullptr && animal->species == Thing::mammal && !animal->newborn && animal->rest == 0 &&
               animal->life > params_.mate_above && animal->life < params_.mate_below;
    }

    void seek(Animal& animal) {
        for (int distance = 1; distance <= params_.sight; ++distance) {
            list_targets(animal, distance);
            if (targets_.empty()) continue;
            // Whichever neighbouring mammal it picked would be in its way, so no number is drawn for that.
            if (animal.species == Thing::mammal && distance == 1) return;
            const Point target = random_.pick(targets_);
            const auto to = grid_.neighbour(animal.cell, {sign(target.x), sign(target.y)});
            if (to && grid_[*to].animal == nullptr) move(animal, *to);
            return;
        }
    }

    /// The offsets of the targets at just this distance, column by column.
    void list_targets(const Animal& animal, int distance) {
        const auto [west, east] = sight_along(grid_.world().width, distance);
        const auto [north, south] = sight_along(grid_.world().height, distance);
        targets_.clear();
        for (int dx = -west; dx <= east; ++dx) {
            const int stride = std::abs(dx) == distance ? 1 : 2 * distance;
            for (int dy = -distance; dy <= south; dy += stride) {
                if (dy < -north) continue;
                const auto cell = grid_.neighbour(animal.cell, {dx, dy});
                if (!cell) continue;
                const Thing thing = grid_[*cell].thing;
                if (animal.species == Thing::mammal ? thing == Thing::mammal : is_edible(thing)) {
                    targets_.push_back({dx, dy});
                }
            }
        }
    }

    /// How far an animal sees backward and forward, so that it sees each cell of a wrapped world once.
    std::pair<int, int> sight_along(int side, int distance) const {
        if (grid_.world().edges == Edges::wall) return {distance, distance};
        return {std::min(distance, (side - 1) / 2), std::min(distance, side / 2)};
    }

    void move(Animal& animal, Point to) {
        ++totals_.moves;
        animal.idle = 0;
        animal.life -= 1;
        if (grid_[to].thing == Thing::food) animal.life += params_.food_value;
        if (grid_[to].thing == Thing::carcass) animal.life += params_.carcass_value;
        animal.life = std::min(animal.life, most_moves);
        put(animal.cell, Thing::nothing);
        put(to, animal.species, &animal);
        animal.cell = to;
        if (animal.life > 0) return;
        ++totals_.deaths;
        put(to, animal.species == Thing::mammal && room_for_food() > 0 ? Thing::carcass : Thing::nothing);
    }

    void scatter(Thing thing, int wanted) {
        while (wanted > 0 && 8LL * census_[Thing::nothing] >= grid_.world().cells()) {
            const Point cell = grid_.random_cell(random_);
            if (grid_[cell].thing != Thing::nothing) continue;
            create(thing, cell);
            --wanted;
        }
        for (const Point cell : draw_cells(wanted, [](Thing at) { return at == Thing::nothing; })) create(thing, cell);
    }

    std::vector<Point> draw_cells(int wanted, bool (*suits)(Thing)) {
        std::vector<Point> cells;
        if (wanted <= 0) return cells;
        grid_.for_each([&](Point cell) {
            if (suits(grid_[cell].thing)) cells.push_back(cell);
        });
        const std::size_t count = std::min<std::size_t>(wanted, cells.size());
        for (std::size_t i = 0; i < count; ++i) std::swap(cells[i], cells[i + random_.below(cells.size() - i)]);
        cells.resize(count);
        return cells;
    }

    void create(Thing thing, Point cell) {
        if (thing != Thing::mammal && thing != Thing::amoeba) return put(cell, thing);
        animals_.push_back(std::make_unique<Animal>(
            Animal{.id = ids_.next(), .species = thing, .cell = cell, .life = params_.birth_life, .newborn = true}));
        put(cell, thing, animals_.back().get());
    }

    void put(Point cell, Thing thing, Animal* animal = nullptr) {
        census_.replace(grid_[cell].thing, thing);
        grid_[cell] = {thing, animal};
    }

    Neighbours empty_neighbours(Point cell) const {
        return grid_.neighbours(cell).where([&](Point at) { return grid_[at].thing == Thing::nothing; });
    }

    int room_for_food() const { return food_cap(params_, grid_.world()) - census_.edible(); }

    Params params_;
    Random random_;
    Ids ids_;
    Totals totals_;
    Grid<Square> grid_;
    Census census_;
    std::vector<std::unique_ptr<Animal>> animals_;
    std::vector<Point> targets_;
    bool started_ = false;
};

}  // namespace

const biotope_plugin* plain_table() { return plugin_table<Plain>(); }

}  // namespace mammals
