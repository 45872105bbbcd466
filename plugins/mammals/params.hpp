// What `mammals` declares: its parameters, kinds and metrics.
#pragma once

#include <biotope/rule_set.hpp>

namespace mammals {

struct Params {
    int mammals = 200;
    int amoebas = 100;
    int food = 1600;
    int birth_life = 10;
    int food_value = 2;
    int carcass_value = 5;
    double max_food_density = 0.5;
    int clone_above = 20;
    int life_after_cloning = 10;
    int mate_above = 5;
    int mate_below = 20;
    int max_idle = 5;
    int sight = 3;
    int mating_rest = 6;
    int mating_room = 5;
    int regrowth = 0;

    static biotope::Schema<Params> schema();
};

using Setup = biotope::Setup<Params>;

/// Bounds `life`, `idle` and `rest`. Life that is eaten beyond it is lost.
inline constexpr int most_moves = 1'000'000'000;

/// What a cell holds: 0, or 1 + the index of its kind in the layout. Saved as it is.
enum class Thing : std::uint8_t { nothing, mammal, amoeba, food, carcass };

/// How many cells hold each Thing.
class Census {
public:
    explicit Census(int cells) : counts_{cells} {}

    int operator[](Thing thing) const { return counts_[static_cast<std::size_t>(thing)]; }
    int animals() const { return (*this)[Thing::mammal] + (*this)[Thing::amoeba]; }
    int edible() const { return (*this)[Thing::food] + (*this)[Thing::carcass]; }

    void replace(Thing before, Thing after) {
        --counts_[static_cast<std::size_t>(before)];
        ++counts_[static_cast<std::size_t>(after)];
    }

private:
    std::array<int, 5> counts_;
};

struct Totals {
    std::int64_t births = 0;
    std::int64_t clonings = 0;
    std::int64_t deaths = 0;
    std::int64_t moves = 0;
    std::int64_t turns = 0;

    void save(biotope::Writer& out) const;
    void load(biotope::Reader& in);
};

/// The part of the rule set that needs no world.
struct Declarations {
    using Params = mammals::Params;

    static biotope::About about();
    static void validate(const Setup& setup);
    static biotope::Layout layout(const Setup& setup);
};

/// In the order of the layout's metrics.
void report(const Census& census, const Totals& totals, std::span<double> values);

/// The most cells that food and carcasses may cover.
int food_cap(const Params& params, biotope::World world);

/// Refuses starting counts that do not fit beside what was placed, or that pass the cap on food. `validate` can judge
/// only the highest cap, as a lower one may have been set during a run.
void require_room(const Params& params, biotope::World world, const Census& placed);

/// One of an agent's fields, which may have been left out.
int given_or(const biotope::Agent& agent, const char* key, int otherwise);

}  // namespace mammals
