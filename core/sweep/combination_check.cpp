#include "core/sweep/combination_check.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/base/sentences/sweep.hpp"
#include "core/config/input.hpp"
#include "core/sweep/design_builder.hpp"
#include "core/sweep/runner.hpp"

namespace biotope::sweep {
namespace {

std::vector<std::uint64_t> combinations_to_check(const Design& draft, const Database* stored,
                                                 const SweepOptions& options) {
    const Experiment& experiment = draft.experiment;
    std::vector<std::uint64_t> done(experiment.combinations() + 1);
    if (stored != nullptr) {
        Statement runs(*stored, "SELECT run FROM runs WHERE run BETWEEN 1 AND ? AND (status = 'ok' OR NOT ?)");
        for (runs.with({experiment.runs(), options.retry_failed ? 1 : 0}); runs.next();) {
            const auto run = static_cast<std::uint64_t>(runs.cell(0).integer());
            if (options.shard.has(run)) ++done[experiment.combination_of(run)];
        }
    }
    const std::vector<std::uint64_t> representatives = representative_combinations(draft);
    std::vector<std::uint64_t> chosen;
    for (std::uint64_t combination = 1; combination < done.size(); ++combination) {
        std::uint64_t runs = 0;
        for (const auto& [first, last] : experiment.runs_of(combination)) {
            runs += options.shard.runs_up_to(last) - options.shard.runs_up_to(first - 1);
        }
        if (done[combination] < runs ||
            std::binary_search(representatives.begin(), representatives.end(), combination)) {
            chosen.push_back(combination);
        }
    }
    return chosen;
}

/// Says which combination is at fault, unless the position does.
base::Refused in_combination(const base::Diagnostic& cause, const Design& design, std::uint64_t combination) {
    const Experiment& experiment = design.experiment;
    const std::vector<std::size_t> chosen = experiment.levels_of(combination);
    for (std::size_t axis = 0; axis < chosen.size(); ++axis) {
        // An unknown key lies in the varied path, unless the value is a map with keys of its own.
        const bool here = cause.path == experiment.part_of_value(axis, chosen[axis]);
        if (here && config::is_unknown_key(cause) &&
            experiment.vary[axis].values[chosen[axis]].data()->type != config::Node::Type::map) {
            return experiment.refusal(fmt::format("vary.{}", axis), cause);
        }
    }
    const auto is_here = [&](const auto& part) { return part.second == cause.position; };
    const bool placed =
        cause.position.file.empty() || std::any_of(experiment.positions.begin(), experiment.positions.end(), is_here);
    if (design.factors().empty() || (placed && combination == 1)) return base::Refused(cause);
    return base::Refused(sentences::in_combination(cause.at({}), design.combination_text(combination))
                             .about(cause.path)
                             .at(cause.position));
}

class CombinationChecker {
public:
    CombinationChecker(const Experiment& experiment, const Database* stored, const SweepOptions& options,
                       const SweepObserver& observer)
        : draft_(draft_design(experiment)),
          stored_(stored),
          options_(options),
          observer_(observer),
          runner_(draft_, options.timeout, [&observer] { return observer.is_cancelled(); }) {}

    std::optional<CheckedCombinations> check() {
        std::vector<std::uint64_t> combinations = combinations_to_check(draft_, stored_, options_);
        for (;;) {
            DesignBuilder builder(draft_);
            CheckedCombinations found;
            for (std::size_t i = 0; i < combinations.size(); ++i) {
                if (!check_one(combinations[i], builder, found)) return std::nullopt;
                if (observer_.on_checking) observer_.on_checking(i + 1, combinations.size());
            }
            const bool settled = !builder.numbers_respelt() && (stored_ != nullptr || !builder.columns_vary());
            if (settled || combinations.size() == draft_.experiment.combinations()) {
                found.design = builder.finish();
                found.design.build = runner_.build();
                return found;
            }
            // The others may add to the Design, so all have to be checked.
            combinations.resize(draft_.experiment.combinations());
            std::iota(combinations.begin(), combinations.end(), 1);
        }
    }

private:
    bool check_one(std::uint64_t combination, DesignBuilder& builder, CheckedCombinations& found) {
        const std::optional<CombinationConfig> stored =
            stored_ != nullptr ? find_config(*stored_, combination) : std::nullopt;
        std::optional<protocol::CombinationChecked> checked;
        try {
            checked = runner_.ask<protocol::CombinationChecked>(
                protocol::CheckCombination{combination, stored ? stored->setup : ""});
            const auto filled = checked ? runner_.await<protocol::WorldFilled>() : std::nullopt;
            if (!filled) return false;
            found.peak_memory = std::max(found.peak_memory, filled->peak_memory);
        } catch (const Refusal& refusal) {
            throw in_combination(base::diagnostic_of(refusal), draft_, combination);
        } catch (const host::WorkerLost& lost) {
            // A crash while the world is filled is no fault of the input, and each run that has it will be recorded.
            if (!checked) {
                throw host::PluginFailure(sentences::while_checking_combination(lost.diagnostic(), combination,
                                                                                draft_.combination_text(combination)));
            }
        }
        builder.add(combination, *checked);
        found.configs->add(combination, checked->config);
        if (stored && (!checked->same_as_stored || stored->steps != checked->config.steps))
            found.same_as_stored = false;
        if (checked->memory_estimate > found.largest_estimate) {
            found.largest = combination;
            found.largest_estimate = checked->memory_estimate;
        }
        for (const base::Diagnostic& warning : checked->warnings) warn(warning);
        return true;
    }

    void warn(const base::Diagnostic& warning) {
        constexpr std::size_t most_warnings = 10;
        const base::Diagnostic shown = warning.about({});
        if (warnings_.size() > most_warnings || std::count(warnings_.begin(), warnings_.end(), shown) > 0) return;
        warnings_.push_back(shown);
        observer_.warn(warnings_.size() > most_warnings ? sentences::further_sweep_warnings() : warning);
    }

    const Design draft_;
    const Database* stored_;
    const SweepOptions& options_;
    const SweepObserver& observer_;
    Runner runner_;
    std::vector<base::Diagnostic> warnings_;
};

}  // namespace

std::optional<CheckedCombinations> check_combinations(const Experiment& experiment, const Database* stored,
                                                      const SweepOptions& options, const SweepObserver& observer) {
    return CombinationChecker(experiment, stored, options, observer).check();
}

}  // namespace biotope::sweep
