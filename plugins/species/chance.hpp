// Where a generation's random numbers come from: the seed, the generation, the purpose and the cell, and nothing else.
//
// A cell's draw is a series of coin flips. Two hashes of its word's index and the draw's number seed xoroshiro128+,
// and the flips are the cell's bit in each output, so one generator serves 64 cells and gives each its own flips.
#pragma once

#include <biotope/random.hpp>

#include "lattice.hpp"

namespace species {

enum class Purpose : std::uint64_t { scatter, mortality, feeding_order, feeding, birth_order, birth, colonising };

/// A chance is compared with a cell's flips digit by digit, from the first binary digit after the point.
inline constexpr int chance_digits = 62;
constexpr std::uint64_t chance_of(double percent) { return static_cast<std::uint64_t>(percent / 100 * 0x1p62); }

/// What the index of a word is hashed with, for a cell's first, second or later draw.
constexpr std::uint64_t draw_key(std::uint64_t key, int draw) { return key ^ (static_cast<std::uint64_t>(draw) << 32); }

struct Clock {
    std::uint64_t seed = 0;
    std::uint64_t generation = 0;

    std::uint64_t key(Purpose purpose) const { return biotope::mix(seed, generation, purpose); }

    /// The classes of cells in the order in which they act, each as its class on both axes. No two cells of a class
    /// have a neighbour in common.
    std::vector<biotope::Point> turns(Purpose purpose, const Lattice& lattice) const {
        const biotope::Region classes{0, 0, lattice.x.classes(), lattice.y.classes()};
        std::vector<biotope::Point> order;
        order.reserve(classes.size());
        classes.for_each([&](biotope::Point turn) { order.push_back(turn); });
        biotope::Random(key(purpose)).shuffle(order);
        return order;
    }

    void save(biotope::Writer& out) const {
        out.write(seed);
        out.write(generation);
    }
    void load(biotope::Reader& in) {
        seed = in.read<std::uint64_t>();
        generation = in.read<std::uint64_t>();
    }
};

}  // namespace species
