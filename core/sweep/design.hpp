// An experiment once every combination is checked: it settles the columns of the results.
#pragma once

#include "core/sweep/experiment.hpp"

namespace biotope {

/// A column of numbers in the table of runs.
struct Measure {
    enum class Type { metric, mean, least, greatest, outcome };

    std::string name{};  ///< unlike every other column's
    Type type = Type::metric;
    std::string help{};
};

struct Design {
    /// Its paths are spelt as the schema spells them. Read from a results file, it has only the name and plugin of
    /// its base, and no places.
    Experiment experiment{};
    /// For each axis, its values as the results show them: numbers, or text.
    std::vector<std::vector<Value>> levels{};
    /// Those of every combination, in the order in which they first appear.
    std::vector<Metric> metrics{};
    /// One for each of the experiment's `tables`, with the columns of every combination.
    std::vector<Table> tables{};
    std::string biotope_version{};
    std::string plugin_version{};
    std::uint32_t rules_version = 0;
    /// The least and greatest `steps` of any combination.
    std::uint64_t least_steps = 0;
    std::uint64_t most_steps = 0;
    /// A hash of everything that decides the results, the checked configs included, however it was spelt.
    std::string fingerprint{};

    /// The metrics; with a burn-in, each one's mean, least and greatest; then the outcomes.
    std::vector<Measure> measures() const;
    /// "condition" if there are any, and the varied paths.
    std::vector<std::string> factors() const;
    /// A combination's cell for each of the `factors`.
    std::vector<Value> factor_values(std::uint64_t combination) const;
    /// As "drift, params.poison = 36"; empty if nothing is varied.
    std::string combination_text(std::uint64_t combination) const;

    // The columns of the tables of a results file, which are those of the exports too.
    std::vector<std::string> run_columns() const;
    std::vector<std::string> series_columns() const;
    std::vector<std::string> table_columns(std::size_t table) const;
};

/// A flat record of what a results file keeps.
Value stored_form(const Design& design);
Design design_from_stored(const Value& stored);

// With the base too, for the pipe.
Value to_value(const Design& design);
Design design_from(const Value& value);

}  // namespace biotope
