#include "plain.hpp"

#include "plugins/species/scatter.hpp"

namespace species {
namespace {

using biotope::Neighbours;
using biotope::Point;

/// One draw of one cell, as chance.hpp defines it.
class Coins {
public:
    Coins(std::uint64_t key, Slot slot)
        : a_(biotope::mix(key ^ slot.word)), b_(biotope::mix(~key ^ slot.word)), bit_(slot.bit) {}

    /// Three flips at a time, cut to the digits that the bound needs, until they are below it.
    std::size_t below(std::size_t bound) {
        while (true) {
            std::size_t number = 0;
            for (int digit = 0; digit < 3; ++digit) number |= flip() << digit;
            number %= std::bit_ceil(bound);
            if (number < bound) return number;
        }
    }

    bool chance(double percent) {
        if (percent >= 100) return true;
        for (int place = chance_digits - 1; place >= 0; --place) {
            const std::uint64_t digit = chance_of(percent) >> place & 1;
            if (flip() != digit) return digit == 1;
        }
        return false;
    }

private:
    std::uint64_t flip() {
        const std::uint64_t word = a_ + b_;
        b_ ^= a_;
        a_ = std::rotl(a_, 24) ^ b_ ^ (b_ << 16);
        b_ = std::rotl(b_, 37);
        return word >> bit_ & 1;
    }

    std::uint64_t a_;
    std::uint64_t b_;
    int bit_;
};

void add(std::uint16_t& field, std::size_t amount) {
    field = static_cast<std::uint16_t>(std::min<std::size_t>(field + amount, field_limit));
}

}  // namespace

Plain::Plain(const Setup& setup)
    : community_(setup.params),
      lattice_(setup.world),
      clock_{setup.seed},
      census_(community_.size()),
      grid_(setup.world) {}

void Plain::populate() {
    scatter(
        community_, grid_.world(), grid_.world().cells() - census_.alive(), clock_,
        [&](Point cell) { return grid_[cell].is_empty(); },
        [&](Point cell, std::size_t index, const Fields& fields) { put(cell, index, fields); });
}

template <class Act>
void Plain::take_turns(Purpose order, Act act) {
    for (const Point turn : clock_.turns(order, lattice_)) {
        for (int y = lattice_.y.class_begin(turn.y); y < lattice_.y.class_end(turn.y); y += 3) {
            for (int x = lattice_.x.class_begin(turn.x); x < lattice_.x.class_end(turn.x); x += 3) act(Point{x, y});
        }
    }
}

/// The neighbours that take part in this generation and pass the test.
template <class Test>
Neighbours Plain::around(Point cell, Test test) const {
    return grid_.neighbours(cell).where([&](Point at) { return grid_[at].takes_part() && test(grid_[at]); });
}

void Plain::step() {
    const std::uint64_t mortality = clock_.key(Purpose::mortality);
    const std::uint64_t feeding = clock_.key(Purpose::feeding);
    const std::uint64_t birth = clock_.key(Purpose::birth);
    grid_.for_each([&](Point cell) { die_by_chance(cell, mortality); });
    grid_.for_each([&](Point cell) { grow_older(cell); });
    take_turns(Purpose::feeding_order, [&](Point cell) { feed(cell, feeding); });
    grid_.for_each([&](Point cell) { starve(cell); });
    take_turns(Purpose::birth_order, [&](Point cell) { breed(cell, birth); });
    meet_neighbours();
    for (Cell& cell : grid_.cells()) cell.newborn = false;
    ++clock_.generation;
}

void Plain::die_by_chance(Point cell, std::uint64_t key) {
    if (grid_[cell].is_empty()) return;
    const auto& rule = species_at(cell).mortality;
    if (rule && Coins(key, lattice_.slot(cell)).chance(rule->percent)) kill(cell, Event::chance);
}

void Plain::grow_older(Point cell) {
    if (grid_[cell].is_empty()) return;
    add(grid_[cell].age, 1);
    const auto& rule = species_at(cell).age;
    if (rule && grid_[cell].age > rule->limit) kill(cell, Event::age);
}

void Plain::feed(Point cell, std::uint64_t key) {
    Cell& self = grid_[cell];
    if (self.is_empty() || !species_at(cell).feeding) return;
    const Species& species = species_at(cell);
    const Neighbours prey = around(cell, [&](const Cell& other) { return species.eats[other.index()]; });
    const Neighbours meal = choose(prey, species.feeding->meals, cell, key);
    for (const Point victim : meal) kill(victim, Event::eaten);
    if (static_cast<int>(meal.size()) == species.feeding->meals) {
        self.hunger = 0;
    } else {
        add(self.hunger, 1);
    }
}

void Plain::starve(Point cell) {
    if (grid_[cell].is_empty()) return;
    const auto& rule = species_at(cell).feeding;
    if (rule && grid_[cell].hunger > rule->endurance) kill(cell, Event::hunger);
}

void Plain::breed(Point cell, std::uint64_t key) {
    Cell& self = grid_[cell];
    if (!self.takes_part() || !species_at(cell).birth) return;
    const Birth& rule = *species_at(cell).birth;
    if (self.rest > 0) {
        --self.rest;
        return;
    }
    if (self.age < rule.min_age || (rule.max_hunger && self.hunger > *rule.max_hunger)) return;
    if (around(cell, [&](const Cell& other) { return other.kind == self.kind && other.age >= rule.min_age; }).empty()) {
        return;
    }
    const int wanted =
        rule.per_life ? std::min(rule.per_generation, *rule.per_life - self.children) : rule.per_generation;
    const Neighbours room = grid_.neighbours(cell).where([&](Point at) { return grid_[at].is_empty(); });
    const Neighbours litter = choose(room, wanted, cell, key);
    for (const Point at : litter) give_birth(at, self.index());
    add(self.children, litter.size());
    if (!litter.empty()) self.rest = static_cast<std::uint16_t>(rule.rest);
}

void Plain::meet_neighbours() {
    const std::uint64_t key = clock_.key(Purpose::colonising);
    std::vector<std::pair<Point, Event>> deaths;
    std::vector<std::pair<Point, std::size_t>> births;
    grid_.for_each([&](Point cell) {
        if (grid_[cell].takes_part()) {
            if (const auto cause = cause_of_death(cell)) deaths.emplace_back(cell, *cause);
        } else if (grid_[cell].is_empty()) {
            if (const auto index = coloniser(cell, key)) births.emplace_back(cell, *index);
        }
    });
    for (const auto& [cell, cause] : deaths) kill(cell, cause);
    for (const auto& [cell, index] : births) give_birth(cell, index);
}

std::optional<Event> Plain::cause_of_death(Point cell) const {
    const Species& species = species_at(cell);
    int kin = 0;
    int predators = 0;
    int prey = 0;
    for (const Point at : grid_.neighbours(cell)) {
        const Cell& other = grid_[at];
        if (!other.takes_part()) continue;
        kin += other.kind == grid_[cell].kind;
        predators += species.eaten_by[other.index()];
        prey += species.eats[other.index()];
    }
    if (species.crowding && kin > species.crowding->max_neighbours) return Event::crowding;
    if (species.isolation && kin < species.isolation->min_neighbours) return Event::isolation;
    if (species.hunted && predators >= species.hunted->predators) return Event::hunted;
    if (const auto& rule = species.competition; rule && kin >= rule->rivals && prey <= rule->prey) {
        return Event::competition;
    }
    if (const auto& rule = species.life_rule; rule && !rule->survives[kin]) {
        return rule->isolated()[kin] ? Event::isolation : Event::crowding;
    }
    return std::nullopt;
}

std::optional<std::size_t> Plain::coloniser(Point cell, std::uint64_t key) const {
    const Neighbours all = around(cell, [](const Cell&) { return true; });
    std::array<std::size_t, 8> qualified{};
    std::size_t found = 0;
    for (std::size_t index = 0; index < community_.size(); ++index) {
        const Species& species = community_[index];
        if (!species.colonising && !species.life_rule) continue;
        int kin = 0;
        int mature = 0;
        for (const Point at : all) {
            if (grid_[at].index() != index) continue;
            ++kin;
            mature += species.colonising && grid_[at].age >= species.colonising->mature_age;
        }
        const auto& rule = species.colonising;
        const bool qualifies = rule ? kin >= rule->min_neighbours && kin <= rule->max_neighbours &&
                                          mature >= rule->min_mature &&
                                          static_cast<int>(all.size()) - kin <= rule->max_strangers
                                    : species.life_rule->born[kin];
        if (qualifies) qualified[found++] = index;
    }
    if (found == 0) return std::nullopt;
    return qualified[found == 1 ? 0 : Coins(key, lattice_.slot(cell)).below(found)];
}

Neighbours Plain::choose(Neighbours options, int wanted, Point cell, std::uint64_t key) const {
    if (static_cast<int>(options.size()) <= wanted) return options;
    Neighbours chosen;
    for (int draw = 0; draw < wanted; ++draw) {
        const Point pick = options[Coins(draw_key(key, draw), lattice_.slot(cell)).below(options.size())];
        chosen.push_back(pick);
        options = options.where([&](Point other) { return other != pick; });
    }
    return chosen;
}

void Plain::put(Point cell, std::size_t index, const Fields& fields) {
    grid_[cell] = {fields, static_cast<std::int8_t>(index)};
    census_.adjust(index, 1);
}

void Plain::give_birth(Point cell, std::size_t index) {
    grid_[cell] = {community_[index].at_birth(), static_cast<std::int8_t>(index), true};
    census_.record(index, Event::born);
}

void Plain::kill(Point cell, Event cause) {
    census_.record(grid_[cell].index(), cause);
    grid_[cell] = {};
}

std::optional<double> Plain::layer_at(int layer, Point cell) const {
    if (grid_[cell].is_empty()) return std::nullopt;
    return grid_[cell].*field_members[community_.layers()[layer]];
}

void Plain::agents_at(Point cell, std::vector<biotope::Agent>& found) const {
    if (grid_[cell].is_empty()) return;
    found.push_back({.kind = kind_at(cell), .cell = cell, .fields = community_.record_of(grid_[cell])});
}

void Plain::place(const biotope::Agent& agent) {
    if (!grid_[agent.cell].is_empty()) census_.adjust(grid_[agent.cell].index(), -1);
    grid_[agent.cell] = {};
    if (agent.kind == biotope::empty) return;
    put(agent.cell, agent.kind, biotope::with_fields(agent.fields, community_[agent.kind].at_birth()));
}

void Plain::edit(const biotope::Agent& agent) {
    Fields& fields = grid_[agent.cell];
    fields = biotope::with_fields(agent.fields, fields);
}

void Plain::save(biotope::Writer& out) const {
    const auto write_plane = [&](auto is_set) {
        std::vector<std::uint64_t> plane(lattice_.words());
        grid_.for_each([&](Point cell) {
            const Slot slot = lattice_.slot(cell);
            if (is_set(grid_[cell])) plane[slot.word] |= std::uint64_t{1} << slot.bit;
        });
        out.write_all<std::uint64_t>(plane);
    };
    clock_.save(out);
    census_.save(out);
    for (std::size_t index = 0; index < community_.size(); ++index) {
        write_plane([&](const Cell& cell) { return cell.index() == index; });
    }
    for (std::size_t field = 0; field < field_count; ++field) {
        if (!community_.keeps(field)) continue;
        std::uint16_t most = 0;
        for (const Cell& cell : grid_.cells()) most = std::max(most, cell.*field_members[field]);
        const auto digits = static_cast<std::uint8_t>(std::bit_width(most));
        out.write(digits);
        for (int digit = 0; digit < digits; ++digit) {
            write_plane([&](const Cell& cell) { return (cell.*field_members[field] >> digit & 1) != 0; });
        }
    }
}

/// It trusts the planes, as only the tests feed it.
void Plain::load(biotope::Reader& in) {
    const auto read_plane = [&](auto set) {
        std::vector<std::uint64_t> plane(lattice_.words());
        in.read_all<std::uint64_t>(plane);
        grid_.for_each([&](Point cell) {
            const Slot slot = lattice_.slot(cell);
            if ((plane[slot.word] >> slot.bit & 1) != 0) set(cell);
        });
    };
    clock_.load(in);
    census_.load(in);
    for (std::size_t index = 0; index < community_.size(); ++index) {
        read_plane([&](Point cell) { put(cell, index, {}); });
    }
    for (std::size_t field = 0; field < field_count; ++field) {
        const int digits = community_.keeps(field) ? in.read<std::uint8_t>(0, 16) : 0;
        for (int digit = 0; digit < digits; ++digit) {
            read_plane([&](Point cell) { add(grid_[cell].*field_members[field], std::size_t{1} << digit); });
        }
    }
}

}  // namespace species
