#pragma once

#include <biotope/schema.hpp>

namespace wolf_sheep {

inline constexpr int longest_regrowth = 1000;

struct Params {
    int sheep = 1000;
    int wolves = 100;
    double sheep_gain = 4;
    double wolf_gain = 20;
    double sheep_reproduce = 0.04;
    double wolf_reproduce = 0.05;
    double grass = 0.5;
    int regrowth = 30;
    int max_animals = 1'000'000;

    static biotope::Schema<Params> schema() {
        biotope::Schema<Params> schema;
        schema.add("sheep", &Params::sheep, "How many are scattered at the start.").range(0, 1e6);
        schema.add("wolves", &Params::wolves, "How many are scattered at the start.").range(0, 1e6);
        schema.add("sheep_gain", &Params::sheep_gain, "The energy in one cell's grass.").range(0, 100).live();
        schema.add("wolf_gain", &Params::wolf_gain, "The energy in one sheep.").range(0, 100).live();
        schema.add("sheep_reproduce", &Params::sheep_reproduce, "The chance of a lamb in a turn.").range(0, 1).live();
        schema.add("wolf_reproduce", &Params::wolf_reproduce, "The chance of a cub in a turn.").range(0, 1).live();
        schema.add("grass", &Params::grass, "The chance that a cell starts grown; the rest are on their way.")
            .range(0, 1);
        schema.add("regrowth", &Params::regrowth, "Steps until eaten grass is back.").range(1, longest_regrowth).live();
        schema.add("max_animals", &Params::max_animals, "The run ends when there are more.").range(1, 1e7);
        return schema;
    }
};

}  // namespace wolf_sheep
