// What is wrong with an experiment whatever its plugin.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/config/scalars.hpp"
#include "core/sweep/types/experiment.hpp"

namespace biotope::sweep {
namespace {

void check_path(const Experiment& experiment, const std::string& part, const std::string& path) {
    const std::string key = base::lower_case(path);
    if (key == "title" || key == "description" || key == "speed")
        throw experiment.refusal(part, sentences::path_has_no_effect(path));
    if (key == "seed") throw experiment.refusal(part, sentences::seed_cannot_be_set());
    if (key == "plugin") throw experiment.refusal(part, sentences::plugin_cannot_be_set());
    if (key == "steps" && experiment.steps) throw experiment.refusal(part, sentences::steps_set_twice());
}

void check_points(const Experiment& experiment) {
    const std::uint64_t points = experiment.points();
    if (points > most_points || (experiment.sample && points == 0)) {
        throw experiment.refusal(experiment.sample ? "sample" : "design",
                                 sentences::points_out_of_range(base::Grouped{most_points}));
    }
    bool has_interval = false;
    for (const Axis& axis : experiment.vary) {
        if (!axis.by_point) continue;
        if (axis.interval.has_value() != experiment.sample.has_value()) {
            throw experiment.refusal(
                "sample", axis.interval ? sentences::interval_needs_sample(axis.path) : sentences::design_and_sample());
        }
        has_interval = axis.interval.has_value();
        const bool to_be_drawn = has_interval && axis.values.empty();
        if (!to_be_drawn && (axis.values.size() != points || points == 0)) {
            throw experiment.refusal("design", sentences::path_has_no_values(axis.path));
        }
    }
    if (experiment.sample && !has_interval) throw experiment.refusal("sample", sentences::sample_needs_interval());
}

void check_seeds(const Experiment& experiment) {
    std::set<std::uint64_t> seen;
    for (const std::uint64_t seed : experiment.seeds) {
        if (seen.insert(seed).second) continue;
        throw experiment.refusal(fmt::format("seeds.{}", seen.size()), sentences::seed_chosen_twice(seed));
    }
    if (!seen.empty() && seen.size() != experiment.replicates) {
        throw experiment.refusal("replicates", sentences::seeds_and_replicates(seen.size(), experiment.replicates));
    }
}

}  // namespace

void check_size(const Experiment& experiment) {
    using base::Grouped;
    if (experiment.replicates < 1 || experiment.replicates > most_replicates) {
        throw experiment.refusal("replicates", sentences::replicates_out_of_range(Grouped{most_replicates}));
    }
    if (experiment.vary.size() > most_varied_paths) {
        throw experiment.refusal(fmt::format("vary.{}", most_varied_paths),
                                 sentences::too_many_varied_paths(most_varied_paths));
    }
    std::uint64_t combinations =
        std::max<std::uint64_t>(experiment.conditions.size(), 1) * std::max<std::uint64_t>(experiment.points(), 1);
    for (std::size_t i = 0; i < experiment.vary.size(); ++i) {
        const Axis& axis = experiment.vary[i];
        const std::string part = fmt::format("vary.{}", i);
        const std::uint64_t count = axis.by_point ? 1 : axis.values.size();
        if (count == 0) throw experiment.refusal(part, sentences::path_has_no_values(axis.path));
        if (count > most_values_of_a_path) {
            throw experiment.refusal(
                part, sentences::too_many_varied_values(axis.path, Grouped{count}, Grouped{most_values_of_a_path}));
        }
        combinations *= count;
        if (combinations > most_combinations) {
            throw experiment.refusal(
                part, sentences::too_many_combinations(axis.path, Grouped{combinations}, Grouped{most_combinations}));
        }
    }
    if (experiment.runs() > most_runs) {
        throw experiment.refusal("replicates",
                                 sentences::too_many_runs(Grouped{experiment.runs()}, Grouped{most_runs}));
    }
}

void check_shape(const Experiment& experiment) {
    check_points(experiment);
    check_size(experiment);
    check_seeds(experiment);
    std::set<std::string> varied;
    for (std::size_t i = 0; i < experiment.vary.size(); ++i) {
        const std::string& path = experiment.vary[i].path;
        const std::string part = fmt::format("vary.{}", i);
        check_path(experiment, part, path);
        if (!varied.insert(base::lower_case(path)).second)
            throw experiment.refusal(part, sentences::path_varied_twice(path));
    }
    const auto check_overrides = [&](const std::vector<config::Override>& overrides, const std::string& parent) {
        for (std::size_t i = 0; i < overrides.size(); ++i) {
            const config::Override& change = overrides[i];
            const std::string part = fmt::format("{}.{}", parent, i);
            check_path(experiment, part, change.path);
            if (varied.contains(base::lower_case(change.path))) {
                throw experiment.refusal(part, sentences::path_set_and_varied(change.path));
            }
            const std::string word = change.value.text();
            const bool off = word == "null" || config::read_boolean(word) == false;
            for (const Axis& axis : experiment.vary) {
                if (!off || !is_below(axis.path, change.path)) continue;
                throw experiment.refusal(part, sentences::path_off_and_varied(change.path, axis.path));
            }
        }
    };
    check_overrides(experiment.set, "set");
    for (std::size_t i = 0; i < experiment.conditions.size(); ++i) {
        check_overrides(experiment.conditions[i].overrides, fmt::format("conditions.{}", i));
    }
}

}  // namespace biotope::sweep
