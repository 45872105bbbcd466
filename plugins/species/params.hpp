// What a config says about each species. A rule is on when its optional holds a value.
#pragma once

#include <biotope/schema.hpp>

namespace species {

using biotope::Schema;

inline constexpr int most_species = 64;
/// Where an individual's fields stop.
inline constexpr int field_limit = 65535;

struct Newborn {
    int age = 0;
    int hunger = 0;
    int children = 0;
    static Schema<Newborn> schema();
};

struct Mortality {
    double percent = 1;
    static Schema<Mortality> schema();
};

struct Ageing {
    int limit = 20;
    static Schema<Ageing> schema();
};

struct Feeding {
    int meals = 1;
    int endurance = 5;
    static Schema<Feeding> schema();
};

struct Birth {
    int min_age = 1;
    int per_generation = 1;
    std::optional<int> per_life{};
    int rest = 3;
    std::optional<int> max_hunger{};
    static Schema<Birth> schema();
};

struct Crowding {
    int max_neighbours = 3;
    static Schema<Crowding> schema();
};

struct Isolation {
    int min_neighbours = 2;
    static Schema<Isolation> schema();
};

struct Hunted {
    int predators = 3;
    static Schema<Hunted> schema();
};

struct Competition {
    int rivals = 3;
    int prey = 0;
    static Schema<Competition> schema();
};

struct Colonising {
    int min_neighbours = 4;
    int max_neighbours = 8;
    int min_mature = 3;
    int mature_age = 0;
    int max_strangers = 3;
    static Schema<Colonising> schema();
};

struct Traits {
    std::optional<biotope::Colour> color{};
    std::optional<int> count{};
    std::optional<double> density{};
    std::vector<std::string> prey{};
    Newborn newborn{};
    std::optional<Mortality> mortality{};
    std::optional<Ageing> age{};
    std::optional<Feeding> feeding{};
    std::optional<Birth> birth{};
    std::optional<Crowding> crowding{};
    std::optional<Isolation> isolation{};
    std::optional<Hunted> hunted{};
    std::optional<Competition> competition{};
    std::optional<Colonising> colonising{};
    std::optional<std::string> life{};
    static Schema<Traits> schema();
};

biotope::Named<Traits> reef();

struct Params {
    biotope::Named<Traits> species = reef();
    static Schema<Params> schema();
};

/// What an individual carries.
struct Fields {
    std::uint16_t age = 0;
    std::uint16_t hunger = 0;
    std::uint16_t children = 0;
    std::uint16_t rest = 0;
    static Schema<Fields> schema();
};

}  // namespace species
