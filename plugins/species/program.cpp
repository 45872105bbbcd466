#include "program.hpp"

#include "chance.hpp"

namespace species {
namespace {

CountSet between(int least, int most) {
    Counts counts;
    for (int count = least; count <= most; ++count) counts.set(static_cast<std::size_t>(count));
    return CountSet(counts);
}

Encounters encounters_of(const Species& species) {
    Encounters tests;
    if (species.crowding) tests.crowded = between(species.crowding->max_neighbours + 1, 8);
    if (species.isolation) tests.isolated = between(0, species.isolation->min_neighbours - 1);
    if (species.hunted) tests.hunted = between(species.hunted->predators, 8);
    if (const auto& rule = species.competition) {
        tests.rivals = between(rule->rivals, 8);
        tests.scarce_prey = between(0, rule->prey);
    }
    if (const auto& rule = species.colonising) {
        tests.settlers = between(rule->min_neighbours, rule->max_neighbours);
        // Whoever takes part in phase 5 has aged at least once.
        if (rule->mature_age <= 1) {
            tests.settlers = between(std::max(rule->min_neighbours, rule->min_mature), rule->max_neighbours);
        } else if (rule->min_mature > 0) {
            tests.mature_settlers = between(rule->min_mature, 8);
        }
        if (rule->min_neighbours + rule->max_strangers < 8) tests.few_strangers = between(0, rule->max_strangers);
    }
    if (const auto& rule = species.life_rule) {
        tests.crowded = CountSet(~rule->survives & ~rule->isolated());
        tests.isolated = CountSet(rule->isolated());
        tests.kin_last = true;
        tests.settlers = CountSet(rule->born);
    }
    return tests;
}

std::vector<int> indices_of(std::bitset<most_species> members) {
    std::vector<int> indices;
    for (int index = 0; index < most_species; ++index) {
        if (members[static_cast<std::size_t>(index)]) indices.push_back(index);
    }
    return indices;
}

}  // namespace

CountSet::CountSet(Counts counts) {
    for (std::size_t term = 0; term < terms.size(); ++term) {
        for (std::size_t count = 0; count <= term; ++count) {
            if ((count & term) == count && counts[count]) terms[term] = ~terms[term];
        }
    }
}

Program::Program(const Community& community) {
    roles.reserve(community.size());
    for (const Species& species : community) {
        const int index = static_cast<int>(roles.size());
        roles.push_back({.species = species,
                         .index = index,
                         .prey = indices_of(species.eats),
                         .predators = indices_of(species.eaten_by),
                         .chance = species.mortality ? chance_of(species.mortality->percent) : 0,
                         .at_birth = species.at_birth(),
                         .encounters = encounters_of(species)});
        const Role& role = roles.back();
        if (role.chance > 0) mortals.push_back(index);
        if (species.feeding) feeders.push_back(index);
        if (species.birth) breeders.push_back(index);
        if (role.at_birth.age + role.at_birth.hunger + role.at_birth.children > 0) marked_at_birth.push_back(index);
        counts_mature = counts_mature || role.encounters.mature_settlers;
        counts_strangers = counts_strangers || role.encounters.few_strangers;
    }
}

}  // namespace species
