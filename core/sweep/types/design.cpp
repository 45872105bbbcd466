#include "core/sweep/types/design.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/platform.hpp"
#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/config/scalars.hpp"

namespace biotope::sweep {
namespace {

/// Hands out the names of one table's columns, which SQLite compares in any letter case.
class ColumnNames {
public:
    explicit ColumnNames(const std::vector<std::string>& taken) {
        for (const std::string& name : taken) taken_.insert(base::lower_case(name));
    }

    std::string take(const std::string& wanted) {
        std::string name = wanted;
        for (int copy = 2; !taken_.insert(base::lower_case(name)).second; ++copy)
            name = fmt::format("{}_{}", wanted, copy);
        return name;
    }

private:
    std::set<std::string> taken_;
};

std::vector<std::string> columns_before_measures(const Design& design) {
    std::vector<std::string> columns = design.factors();
    columns.insert(columns.begin(), "run");
    columns.insert(columns.end(), {"replicate", "seed", "status", "error", "step", "digest"});
    return columns;
}

/// A test without its spaces and letter case, which do not change its meaning.
std::string bare(const std::string& test) {
    std::string text = base::lower_case(test);
    std::erase(text, ' ');
    return text;
}

/// What a value shows as where the schema has no better word for it.
Value level_as_written(const config::Given& value) {
    const config::Node& data = *value.data();
    if (data.type != config::Node::Type::scalar) return value.text();
    if (const auto number = config::read_real(data.text)) return as_level(*number);
    if (const auto truth = config::read_boolean(data.text)) return as_level(*truth);
    return data.text;
}

}  // namespace

Value as_level(const Value& value) {
    if (value.type() == Value::Type::boolean) return value.boolean() ? "true" : "false";
    const bool whole = value.type() == Value::Type::real && base::is_whole(value.real());
    return whole ? Value(static_cast<std::int64_t>(value.real())) : value;
}

Design draft_design(const Experiment& experiment) {
    Design design{.experiment = experiment, .build = {.biotope_version = base::version()}};
    for (const Axis& axis : experiment.vary) {
        std::vector<Value>& levels = design.levels.emplace_back(axis.values.size());
        std::transform(axis.values.begin(), axis.values.end(), levels.begin(), level_as_written);
    }
    for (const std::string& name : experiment.tables) design.tables.push_back({.name = name});
    if (experiment.agents_every) design.tables.emplace_back();
    return design;
}

std::vector<Measure> Design::measures() const {
    ColumnNames names(columns_before_measures(*this));
    std::vector<Measure> all;
    all.reserve(metrics.size() * 4 + experiment.outcomes.size());
    for (const Metric& metric : metrics)
        all.push_back({names.take(metric.name), Measure::Type::metric, metric.help, metric.label});
    if (experiment.burn_in) {
        for (const Metric& metric : metrics) {
            all.push_back({names.take(metric.name + ".mean"), Measure::Type::mean, metric.help, metric.label});
            all.push_back({names.take(metric.name + ".least"), Measure::Type::least, metric.help, metric.label});
            all.push_back({names.take(metric.name + ".greatest"), Measure::Type::greatest, metric.help, metric.label});
        }
    }
    for (const Formula& formula : experiment.measures) {
        all.push_back({names.take(formula.name), Measure::Type::formula, formula.expression});
    }
    for (const Outcome& outcome : experiment.outcomes) {
        all.push_back({names.take(outcome.name), Measure::Type::outcome, outcome.test});
    }
    return all;
}

std::vector<std::string> Design::factors() const {
    std::vector<std::string> names;
    if (!experiment.conditions.empty()) names.emplace_back("condition");
    if (experiment.points() > 0) names.emplace_back("point");
    for (const Axis& axis : experiment.vary) names.push_back(axis.path);
    return names;
}

std::vector<Value> Design::factor_values(std::uint64_t combination) const {
    std::vector<Value> values;
    if (!experiment.conditions.empty()) {
        values.emplace_back(experiment.conditions[experiment.condition_of(combination)].name);
    }
    if (experiment.points() > 0) values.emplace_back(experiment.point_of(combination));
    const std::vector<std::size_t> chosen = experiment.levels_of(combination);
    for (std::size_t axis = 0; axis < chosen.size(); ++axis) values.push_back(levels[axis][chosen[axis]]);
    return values;
}

std::string Design::combination_text(std::uint64_t combination) const {
    const std::vector<std::string> names = factors();
    const std::vector<Value> values = factor_values(combination);
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) text += ", ";
        if (i > 0 || experiment.conditions.empty()) text += names[i] + " = ";
        text += base::plain_text(values[i]);
    }
    return text;
}

std::vector<std::string> Design::ending_columns() const {
    ColumnNames names(base::names_of(measures()));
    return {names.take("ending"), names.take("ending_reason"), names.take("ineffective_changes")};
}

std::vector<std::string> Design::run_columns() const {
    std::vector<std::string> columns = columns_before_measures(*this);
    for (Measure& measure : measures()) columns.push_back(std::move(measure.name));
    for (std::string& name : ending_columns()) columns.push_back(std::move(name));
    return columns;
}

std::vector<std::string> Design::series_columns() const {
    std::vector<std::string> columns = base::names_of(measures());
    columns.resize(metrics.size());
    columns.insert(columns.begin(), "step");
    return columns;
}

std::vector<std::string> Design::table_columns(std::size_t table) const {
    std::vector<std::string> taken = factors();
    taken.insert(taken.end(), {"run", "row", "replicate"});
    ColumnNames names(taken);
    std::vector<std::string> columns = tables[table].columns;
    for (std::string& column : columns) column = names.take(column);
    return columns;
}

std::optional<base::Diagnostic> difference(const Design& stored, const Design& wanted) {
    const Value old_form = stored_form(stored);
    const Value new_form = stored_form(wanted);
    for (const char* key : {"plugin", "rules_version", "seed", "every", "burn_in", "most_steps"}) {
        if (old_form[key] == new_form[key]) continue;
        const auto shown = [](const Value& value) {
            return value.is_none() ? base::Argument(sentences::setting_absent())
                                   : base::Argument(base::plain_text(value));
        };
        return sentences::setting_differs(key == std::string_view("most_steps") ? "steps" : key, shown(old_form[key]),
                                          shown(new_form[key]));
    }
    const Experiment& before = stored.experiment;
    const Experiment& now = wanted.experiment;
    if (stored.start != wanted.start) return sentences::saved_start_differs();
    const auto [old_seed, new_seed] =
        std::mismatch(before.seeds.begin(), before.seeds.end(), now.seeds.begin(), now.seeds.end());
    if (before.seeds.empty() != now.seeds.empty() || (old_seed != before.seeds.end() && new_seed != now.seeds.end())) {
        return sentences::seeds_differ();
    }
    if (bare(before.until) != bare(now.until)) return sentences::until_differs();
    if (base::names_of(before.conditions) != base::names_of(now.conditions)) return sentences::conditions_differ();
    if (stored.factors() != wanted.factors() || stored.levels != wanted.levels)
        return sentences::varied_values_differ();
    if (before.tables != now.tables) return sentences::kept_tables_differ();
    if (before.agents_every != now.agents_every) return sentences::kept_agents_differ();
    const auto same_formula = [](const Formula& a, const Formula& b) {
        return a.name == b.name && bare(a.expression) == bare(b.expression);
    };
    if (!std::equal(before.measures.begin(), before.measures.end(), now.measures.begin(), now.measures.end(),
                    same_formula)) {
        return sentences::measures_differ();
    }
    const auto same_outcome = [](const Outcome& a, const Outcome& b) {
        return a.name == b.name && bare(a.test) == bare(b.test);
    };
    if (!std::equal(before.outcomes.begin(), before.outcomes.end(), now.outcomes.begin(), now.outcomes.end(),
                    same_outcome)) {
        return sentences::outcomes_differ();
    }
    if (stored.run_columns() != wanted.run_columns()) return sentences::metrics_differ();
    for (std::size_t i = 0; i < stored.tables.size(); ++i) {
        if (stored.tables[i].columns != wanted.tables[i].columns) return sentences::table_columns_differ();
    }
    return std::nullopt;
}

}  // namespace biotope::sweep
