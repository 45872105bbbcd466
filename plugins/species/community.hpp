// The parameters as the rules use them: species by index, in the order of their names.
#pragma once

#include <array>

#include "life_rule.hpp"
#include "params.hpp"

namespace species {

struct Species : Traits {
    std::string name{};
    std::bitset<most_species> eats{};
    std::bitset<most_species> eaten_by{};
    std::optional<LifeRule> life_rule{};

    Fields at_birth() const;
    /// The path of one of its parameters, for a refusal or a warning.
    std::string path(const std::string& key = {}) const;
};

/// The members of Fields, in their saved order.
enum Field : std::size_t { age, hunger, children, rest, field_count };
inline constexpr std::array<const char*, field_count> field_names{"age", "hunger", "children", "rest"};
inline constexpr std::array field_members{&Fields::age, &Fields::hunger, &Fields::children, &Fields::rest};

class Community : public std::vector<Species> {
public:
    /// Refuses a `life` that it cannot read.
    explicit Community(const Params& params);

    template <class Rule>
    bool any_has(std::optional<Rule> Traits::*rule) const {
        return std::any_of(begin(), end(), [&](const Species& species) { return (species.*rule).has_value(); });
    }

    /// Whether a rule reads this field. No live change alters that.
    bool keeps(std::size_t field) const { return kept_[field]; }
    /// The fields that are kept, as an agent's record.
    biotope::Value record_of(const Fields& fields) const;
    /// The fields that the world can be coloured by, in the order of the layout's layers.
    std::vector<Field> layers() const;
    /// How many of each species are scattered at the start.
    std::vector<std::int64_t> starting_counts(biotope::World world) const;

private:
    std::array<bool, field_count> kept_{};
};

}  // namespace species
