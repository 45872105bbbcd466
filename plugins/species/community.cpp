#include "community.hpp"

namespace species {

Fields Species::at_birth() const {
    return {static_cast<std::uint16_t>(newborn.age), static_cast<std::uint16_t>(newborn.hunger),
            static_cast<std::uint16_t>(newborn.children), 0};
}

std::string Species::path(const std::string& key) const { return "species." + name + (key.empty() ? "" : "." + key); }

Community::Community(const Params& params) {
    reserve(params.species.size());
    for (const auto& [name, traits] : params.species) {
        Species& species = emplace_back(Species{traits, name});
        if (traits.life) species.life_rule = LifeRule::parse(*traits.life, species.path("life"));
    }
    for (std::size_t predator = 0; predator < size(); ++predator) {
        for (const std::string& name : at(predator).prey) {
            const auto prey =
                static_cast<std::size_t>(std::distance(params.species.begin(), params.species.find(name)));
            at(prey).eaten_by.set(predator);
            at(predator).eats.set(prey);
        }
    }
    const bool breeds = any_has(&Traits::birth);
    kept_[age] = breeds || any_has(&Traits::age) || any_has(&Traits::colonising);
    kept_[hunger] = breeds || any_has(&Traits::feeding);
    kept_[children] = kept_[rest] = breeds;
}

biotope::Value Community::record_of(const Fields& fields) const {
    biotope::Value record = biotope::Value::record();
    for (std::size_t field = 0; field < field_count; ++field) {
        if (keeps(field)) record.add(field_names[field], fields.*field_members[field]);
    }
    return record;
}

std::vector<Field> Community::layers() const {
    std::vector<Field> shown;
    for (const Field field : {age, hunger, children, rest}) {
        // Without feeding, hunger is kept for `max_hunger` but never changes.
        if (field == hunger ? any_has(&Traits::feeding) : keeps(field)) shown.push_back(field);
    }
    return shown;
}

std::vector<std::int64_t> Community::starting_counts(biotope::World world) const {
    std::vector<std::int64_t> counts;
    counts.reserve(size());
    // Rounding the running total makes densities that sum to 1 fit exactly.
    double share = 0;
    std::int64_t given = 0;
    for (const Species& species : *this) {
        share += species.density.value_or(0);
        const auto total = (static_cast<std::int64_t>(2 * share * world.cells()) + 1) / 2;
        counts.push_back(species.count.value_or(0) + total - given);
        given = total;
    }
    return counts;
}

}  // namespace species
