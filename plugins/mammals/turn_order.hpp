#pragma once

#include <biotope/random.hpp>

namespace mammals {

/// As uniform as Random::shuffle, with half the draws: each gives two places.
template <class Items>
void shuffle_turns(Items& items, biotope::Random& generator) {
    biotope::Random random = generator;  // a copy stays in registers
    const auto first = items.begin();
    const auto swap_last = [&](std::uint32_t left, std::uint32_t bits) {
        const std::uint64_t product = std::uint64_t{bits} * left;
        const auto low = static_cast<std::uint32_t>(product);
        const bool unfair = low < left && low < (0U - left) % left;
        std::iter_swap(first + (left - 1), first + (unfair ? random.below(left) : product >> 32));
    };
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; left -= 2) {
        const std::uint64_t bits = random.next();
        swap_last(left, static_cast<std::uint32_t>(bits >> 32));
        swap_last(left - 1, static_cast<std::uint32_t>(bits));
    }
    generator = random;
}

}  // namespace mammals
