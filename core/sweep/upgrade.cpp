#include "core/sweep/upgrade.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/config/scalars.hpp"
#include "core/sweep/checksums.hpp"
#include "core/sweep/holding.hpp"
#include "core/sweep/results_format.hpp"
#include "core/sweep/stored_configs.hpp"
#include "core/sweep/types/run_result.hpp"

namespace biotope::sweep {
namespace {

/// Nothing if the combination has its base's `steps`.
std::optional<std::uint64_t> steps_set_for(const Experiment& experiment, std::uint64_t combination) {
    std::optional<std::uint64_t> steps;
    for (const Setting& setting : experiment.settings_of(combination)) {
        if (base::lower_case(setting.change.path) == "steps") steps = config::read_count(setting.change.value.text());
    }
    return steps;
}

/// Each combination's, from index 1. Format 1 kept only the least and the greatest, and what the experiment sets.
std::vector<std::uint64_t> step_limits(const Database& database, const Design& design) {
    const Experiment& experiment = design.experiment;
    std::set<std::uint64_t> unexplained{design.least_steps, design.most_steps};
    std::vector<std::uint64_t> limits(experiment.combinations() + 1);
    std::vector<std::uint64_t> as_in_base;
    std::uint64_t base_steps = design.least_steps;
    Statement furthest(database, "SELECT max(step) FROM runs WHERE run BETWEEN ? AND ?");
    for (std::uint64_t combination = 1; combination < limits.size(); ++combination) {
        if (const std::optional<std::uint64_t> steps = steps_set_for(experiment, combination)) {
            unexplained.erase(limits[combination] = *steps);
            continue;
        }
        as_in_base.push_back(combination);
        furthest.with({experiment.run_of(combination, 1), experiment.run_of(combination, experiment.replicates)})
            .next();
        base_steps = std::max(base_steps, static_cast<std::uint64_t>(furthest.cell(0).integer()));
    }
    if (!unexplained.empty()) base_steps = *unexplained.rbegin();
    for (const std::uint64_t combination : as_in_base) limits[combination] = base_steps;
    return limits;
}

/// Takes a burn-in's mean, least and greatest of so many steps back to what they were gathered in.
Extent extent_from(std::span<const double> figures, std::uint64_t steps) {
    if (steps == 0 || std::isnan(figures[0])) return {};
    const auto count = static_cast<double>(steps);
    // A sum of whole numbers can be had back exactly.
    const double whole = std::round(figures[0] * count);
    return {steps, whole / count == figures[0] ? whole : figures[0] * count, figures[1], figures[2]};
}

class RunUpgrade {
public:
    RunUpgrade(const Database& database, const Design& design)
        : database_(database),
          design_(design),
          measures_(base::names_of(design.measures())),
          read_(database, table_of_runs().select("WHERE run = ? AND status = 'ok'")),
          set_ending_(database,
                      fmt::format("UPDATE runs SET {} = ? WHERE run = ?", sql_name(design.ending_columns()[0]))) {
        if (!design.experiment.until.empty()) until_.emplace(design.experiment.until, design.metrics);
    }

    void upgrade(std::uint64_t run, std::uint64_t limit) {
        if (!read_.with({run}).next()) return;
        const auto step = static_cast<std::uint64_t>(read_.cell(1).integer());
        std::vector<double> values(measures_.size());
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = read_.real(static_cast<int>(i) + 2);
        read_.finish();
        const auto last = std::span<const double>(values).first(design_.metrics.size());

        Ending ending = step < limit ? Ending::finished : Ending::steps;
        if (until_ && until_->holds(last, step)) ending = Ending::until;
        set_ending_.with({name_of(ending), run}).finish();
        if (ending != Ending::finished) return;
        if (design_.experiment.every > 0) hold_series(run, step, limit, last);
        if (design_.experiment.burn_in) hold_burn_in(run, step, limit, values);
    }

private:
    RunTable table_of_runs() const { return {"runs", {"run", "step"}, measures_}; }

    void hold_series(std::uint64_t run, std::uint64_t step, std::uint64_t limit, std::span<const double> last) const {
        std::vector<Value> row{run, step};
        row.insert(row.end(), last.begin(), last.end());
        Statement insert(database_, sql_insert("series", row.size()));
        for (const std::uint64_t held :
             held_series_steps(design_, step, limit).value_or(std::vector<std::uint64_t>())) {
            row[1] = held;
            insert.with(row).finish();
        }
    }

    void hold_burn_in(std::uint64_t run, std::uint64_t step, std::uint64_t limit,
                      std::span<const double> values) const {
        const std::uint64_t burn_in = design_.experiment.burn_in.value_or(0);
        for (std::size_t metric = 0; metric < design_.metrics.size(); ++metric) {
            const std::size_t first = design_.metrics.size() + 3 * metric;
            Extent extent = extent_from(values.subspan(first, 3), steps_after(burn_in, step));
            extent.add(values[metric], steps_after(std::max(step, burn_in), limit));
            database_.ask(fmt::format("UPDATE runs SET ({}) = (?, ?, ?) WHERE run = ?",
                                      sql_names({measures_[first], measures_[first + 1], measures_[first + 2]})),
                          {extent.mean(), extent.least, extent.greatest, run});
        }
    }

    const Database& database_;
    const Design& design_;
    std::vector<std::string> measures_;
    Statement read_;
    Statement set_ending_;
    std::optional<run::Condition> until_;
};

}  // namespace

void upgrade_results(const Database& database, const Design& design) {
    add_format_2_tables(database, design);
    const std::vector<std::uint64_t> limits = step_limits(database, design);
    for (std::uint64_t combination = 1; combination < limits.size(); ++combination) {
        complete_config(database, combination, limits[combination]);
    }
    RunUpgrade runs(database, design);
    RunChecksums checksums(database, design);
    const auto after = [&](std::uint64_t run) {
        return static_cast<std::uint64_t>(
            database.ask("SELECT min(run) FROM runs WHERE run > ? AND run <= ?", {run, design.experiment.runs()})
                .integer());
    };
    for (std::uint64_t run = after(0); run != 0; run = after(run)) {
        runs.upgrade(run, limits[design.experiment.combination_of(run)]);
        checksums.seal(run, design.build.biotope_version, {});
    }
}

}  // namespace biotope::sweep
