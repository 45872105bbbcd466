// The rules' numbers in the forms that the kernels apply to 512 cells at once.
#pragma once

#include "community.hpp"

namespace species {

/// A set of neighbour counts, as a polynomial over a count's four binary digits with AND and XOR. Each term is all
/// ones or all zeros, so every set costs the same eight steps. Term i multiplies the digits that are set in i.
struct CountSet {
    explicit CountSet(Counts counts);
    std::array<std::uint64_t, 9> terms{};
};

/// One species' part in phase 5. A test that cannot tell cells apart is left out.
struct Encounters {
    std::optional<CountSet> crowded;
    std::optional<CountSet> isolated;
    std::optional<CountSet> hunted;
    std::optional<CountSet> rivals;
    std::optional<CountSet> scarce_prey;
    /// Whether `crowded` and `isolated` come from `life`, which is the last rule to kill and not the first.
    bool kin_last = false;
    std::optional<CountSet> settlers;
    std::optional<CountSet> mature_settlers;
    std::optional<CountSet> few_strangers;
};

struct Role {
    Species species;
    int index = 0;
    std::vector<int> prey{};
    std::vector<int> predators{};
    /// Of dying in a generation, with `chance_digits` binary digits after the point.
    std::uint64_t chance = 0;
    Fields at_birth{};
    Encounters encounters{};
};

struct Program {
    explicit Program(const Community& community);

    std::vector<Role> roles;
    /// Indices of the species with a rule, or with a newborn whose fields are not all 0.
    std::vector<int> mortals;
    std::vector<int> feeders;
    std::vector<int> breeders;
    std::vector<int> marked_at_birth;
    bool counts_mature = false;
    bool counts_strangers = false;
};

}  // namespace species
