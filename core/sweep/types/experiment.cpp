#include "core/sweep/types/experiment.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <biotope/random.hpp>

#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/config/input.hpp"
#include "core/config/paths.hpp"

namespace biotope::sweep {
namespace {

std::vector<Setting> settings_in(const std::vector<config::Override>& overrides, const std::string& part) {
    std::vector<Setting> settings;
    settings.reserve(overrides.size());
    for (const config::Override& change : overrides)
        settings.push_back({change, fmt::format("{}.{}", part, settings.size())});
    return settings;
}

/// The replicates after `before`, as far as `last`, whose runs were numbered together.
struct Batch {
    std::uint64_t before = 0;
    std::uint64_t last = 0;

    std::uint64_t size() const { return last - before; }
};

Batch batch_of_replicate(const Experiment& experiment, std::uint64_t replicate) {
    const std::vector<std::uint64_t>& ends = experiment.grown_from;
    const auto end = std::lower_bound(ends.begin(), ends.end(), replicate);
    return {end == ends.begin() ? 0 : *(end - 1), end == ends.end() ? experiment.replicates : *end};
}

Batch batch_of_run(const Experiment& experiment, std::uint64_t run) {
    return batch_of_replicate(experiment, (run - 1) / experiment.combinations() + 1);
}

}  // namespace

bool is_below(const std::string& path, const std::string& record) {
    return base::lower_case(path).starts_with(base::lower_case(record) + '.');
}

std::uint64_t Experiment::points() const {
    if (sample) return sample->points;
    const auto column = std::find_if(vary.begin(), vary.end(), [](const Axis& axis) { return axis.by_point; });
    return column == vary.end() ? 0 : column->values.size();
}

std::uint64_t Experiment::combinations() const {
    std::uint64_t count = std::max<std::uint64_t>(conditions.size(), 1) * std::max<std::uint64_t>(points(), 1);
    for (const Axis& axis : vary) count *= axis.by_point ? 1 : axis.values.size();
    return count;
}

std::uint64_t Experiment::combination_of(std::uint64_t run) const {
    const Batch batch = batch_of_run(*this, run);
    return (run - 1 - batch.before * combinations()) / batch.size() + 1;
}

std::uint64_t Experiment::replicate_of(std::uint64_t run) const {
    const Batch batch = batch_of_run(*this, run);
    return batch.before + (run - 1 - batch.before * combinations()) % batch.size() + 1;
}

std::uint64_t Experiment::run_of(std::uint64_t combination, std::uint64_t replicate) const {
    const Batch batch = batch_of_replicate(*this, replicate);
    return batch.before * combinations() + (combination - 1) * batch.size() + replicate - batch.before;
}

std::vector<RunRange> Experiment::runs_of(std::uint64_t combination) const {
    std::vector<RunRange> ranges;
    for (std::uint64_t first = 1; first <= replicates;) {
        const std::uint64_t last = batch_of_replicate(*this, first).last;
        ranges.push_back({run_of(combination, first), run_of(combination, last)});
        first = last + 1;
    }
    return ranges;
}

void Experiment::number_after(const Experiment& earlier) {
    grown_from = earlier.grown_from;
    grown_from.push_back(earlier.replicates);
    std::erase_if(grown_from, [this](std::uint64_t count) { return count >= replicates; });
}

std::uint64_t Experiment::seed_of(std::uint64_t run) const {
    return seeds.empty() ? derived_seed(replicate_of(run)) : seeds.at(replicate_of(run) - 1);
}

std::uint64_t Experiment::derived_seed(std::uint64_t replicate) const {
    return mix(seed, replicate) % 1'000'000'000'000'000;
}

std::uint64_t Experiment::point_of(std::uint64_t combination) const {
    return points() == 0 ? 0 : (combination - 1) % points() + 1;
}

std::size_t Experiment::condition_of(std::uint64_t combination) const {
    return conditions.empty() ? 0 : (combination - 1) / (combinations() / conditions.size());
}

std::vector<std::size_t> Experiment::levels_of(std::uint64_t combination) const {
    std::vector<std::size_t> levels(vary.size());
    const std::uint64_t point = point_of(combination);
    std::uint64_t rest = (combination - 1) / std::max<std::uint64_t>(points(), 1);
    for (std::size_t axis = vary.size(); axis-- > 0;) {
        if (vary[axis].by_point) {
            levels[axis] = point - 1;
            continue;
        }
        levels[axis] = rest % vary[axis].values.size();
        rest /= vary[axis].values.size();
    }
    return levels;
}

std::vector<Setting> Experiment::settings_of(std::uint64_t combination) const {
    std::vector<Setting> settings = settings_in(set, "set");
    if (!conditions.empty()) {
        const std::size_t condition = condition_of(combination);
        const std::vector<Setting> own =
            settings_in(conditions[condition].overrides, fmt::format("conditions.{}", condition));
        for (const Setting& whole : own) {
            std::erase_if(settings, [&](const Setting& one) { return is_below(one.change.path, whole.change.path); });
        }
        settings.insert(settings.end(), own.begin(), own.end());
    }
    const std::vector<std::size_t> levels = levels_of(combination);
    for (std::size_t i = 0; i < vary.size(); ++i) {
        settings.push_back({{vary[i].path, vary[i].values[levels[i]]}, part_of_value(i, levels[i])});
    }
    if (steps) settings.push_back({{"steps", config::Given::of(*steps)}, "steps"});
    std::stable_sort(settings.begin(), settings.end(),
                     [](const Setting& a, const Setting& b) { return a.change.path.size() < b.change.path.size(); });
    return settings;
}

std::string Experiment::part_of_value(std::size_t axis, std::size_t level) const {
    if (vary[axis].interval) return fmt::format("vary.{}", axis);
    return vary[axis].by_point ? fmt::format("design.{}", level) : fmt::format("vary.{}.{}", axis, level);
}

base::FilePosition Experiment::position(const std::string& part) const {
    const auto found = positions.find(part);
    return found == positions.end() ? base::FilePosition() : found->second;
}

base::Refused Experiment::refusal(const std::string& part, const base::Diagnostic& cause) const {
    return base::Refused(cause.about(part).at(position(part)));
}

void add_setting(Experiment& experiment, const config::Override& change) {
    const config::Position position = config::position_of(change);
    if (experiment.steps && config::same_letters(change.path, "steps")) {
        experiment.steps = config::Input(config::value_of(change), "steps").count(0, INT64_MAX);
        experiment.positions["steps"] = position.in_file();
        return;
    }
    std::vector<config::Override>& set = experiment.set;
    const auto has_path = [&](const config::Override& one) { return config::same_letters(one.path, change.path); };
    const auto index = static_cast<std::size_t>(std::find_if(set.begin(), set.end(), has_path) - set.begin());
    set.resize(std::max(set.size(), index + 1));
    set[index] = change;
    experiment.positions[fmt::format("set.{}", index)] = position.in_file();
}

void set_replicates(Experiment& experiment, std::uint64_t replicates) {
    if (std::vector<std::uint64_t>& seeds = experiment.seeds; !seeds.empty()) {
        if (replicates > seeds.size())
            throw experiment.refusal("seeds", sentences::too_few_seeds(seeds.size(), replicates));
        seeds.resize(replicates);
    }
    experiment.replicates = replicates;
    experiment.positions.erase("replicates");
}

}  // namespace biotope::sweep
