#include "core/sweep/recipes.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>

#include <fmt/format.h>

#include "core/base/files.hpp"
#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/config/input.hpp"
#include "core/config/paths.hpp"
#include "core/config/writer.hpp"
#include "core/sweep/checksums.hpp"

namespace biotope::sweep {
namespace {

/// Each worker reads a config's files for itself, so they must still be those that the results file took in.
std::map<std::string, std::string> checked_inputs(const std::vector<fs::path>& files, const Design& design) {
    std::map<std::string, std::string> inputs;
    for (const fs::path& file : files) {
        const std::string name = base::text_of(file);
        std::string& checksum = inputs[name];
        std::string piece(1 << 16, '\0');
        for (std::ifstream in(file, std::ios::binary); in.read(piece.data(), std::ssize(piece)).gcount() > 0;) {
            checksum =
                checksum_of(std::vector<Value>{checksum, piece.substr(0, static_cast<std::size_t>(in.gcount()))});
        }
        if (const auto known = design.inputs.find(name); known != design.inputs.end() && known->second != checksum) {
            throw base::Refused(sentences::input_changed_during_sweep(name));
        }
    }
    return inputs;
}

}  // namespace

config::CheckedConfig Recipes::read(const std::vector<Setting>& settings) {
    std::vector<config::Override> overrides = experiment_.base.overrides;
    for (const Setting& setting : settings) overrides.push_back(setting.change);
    if (experiment_.base.saved_run && !saved_) saved_.emplace(plugin_, design_);
    config::CheckedConfig checked =
        saved_ ? saved_->config_with(settings)
               : config::read_config(experiment_.base.config, overrides, plugin_, run::read_saved_agents);
    // None of these makes it another experiment.
    checked.config.seed.reset();
    checked.config.title.clear();
    checked.config.description.clear();
    return checked;
}

std::vector<std::size_t> Recipes::kept_tables(const Layout& layout) const {
    const std::vector<std::string> tables = base::names_of(layout.tables);
    std::vector<std::size_t> kept;
    for (const std::string& name : experiment_.tables) {
        const std::string part = fmt::format("tables.{}", kept.size());
        const std::optional<std::size_t> index = base::find_name(name, tables);
        if (!index)
            throw experiment_.refusal(part, base::with_suggestion(sentences::unknown_kept_table(name), name, tables));
        if (std::count(kept.begin(), kept.end(), *index) > 0) {
            throw experiment_.refusal(part, sentences::table_kept_twice(name));
        }
        kept.push_back(*index);
    }
    return kept;
}

const Recipe& Recipes::of(std::uint64_t combination) {
    if (const auto found = kept_.find(combination); found != kept_.end()) return found->second;
    config::CheckedConfig checked = [&] {
        try {
            return read(experiment_.settings_of(combination));
        } catch (const Refusal& refusal) {
            throw base::Refused(in_experiment(base::diagnostic_of(refusal), combination));
        }
    }();
    std::map<std::string, std::string> inputs = checked_inputs(checked.files, design_);
    if (room_ == 0) {
        // In memory, a recipe is some tens of times the size of its text.
        constexpr std::size_t most_text = 1 << 20;
        room_ = 1 + most_text / std::max<std::size_t>(
                                    config::setup_to_yaml(checked.config, plugin_.about().parameters).size(), 1024);
    }
    Expressions expressions(experiment_, checked.layout.metrics);
    std::vector<std::size_t> tables = kept_tables(checked.layout);
    // The combinations come round in a cycle, so dropping the oldest would drop each just before its next use.
    if (kept_.size() == room_) kept_.erase(std::prev(kept_.end()));
    return kept_
        .emplace(combination, Recipe{std::move(checked), std::move(expressions), std::move(tables), std::move(inputs)})
        .first->second;
}

run::Run Recipes::begin(const Recipe& recipe, std::uint64_t seed, run::RunOptions options) const {
    if (saved_) return saved_->begin(recipe.checked.config, seed, std::move(options));
    config::Config config = recipe.checked.config;
    config.seed = seed;
    return {plugin_, std::move(config), std::move(options)};
}

bool Recipes::takes_only_whole(std::size_t axis) {
    // The first combination of each condition, with a fraction on this axis and whole numbers on the others.
    Experiment trial = experiment_;
    trial.sample.reset();
    for (std::size_t i = 0; i < trial.vary.size(); ++i) {
        Axis& one = trial.vary[i];
        one.values.resize(1);
        if (!one.interval) continue;
        const double least = std::min(one.interval->from, one.interval->to);
        const double greatest = std::max(one.interval->from, one.interval->to);
        const double fraction = least + std::min(greatest - least, 1.0) / std::sqrt(2);
        one.values[0] = config::Given::of(i == axis ? fraction : std::min(std::ceil(least), greatest));
    }
    for (std::uint64_t combination = 1; combination <= trial.combinations(); ++combination) {
        try {
            read(trial.settings_of(combination));
        } catch (const Refusal& refusal) {
            // Any other fault is for the check of the real combinations to report.
            const base::Diagnostic fault = base::diagnostic_of(refusal);
            const config::Override tried{trial.vary[axis].path, trial.vary[axis].values[0]};
            if (config::wants_whole_number(fault) && fault.position == config::position_of(tried).in_file())
                return true;
        }
    }
    return false;
}

base::Diagnostic Recipes::in_experiment(const base::Diagnostic& diagnostic, std::uint64_t combination) const {
    for (const Setting& setting : experiment_.settings_of(combination)) {
        if (config::position_of(setting.change).in_file() != diagnostic.position) continue;
        return diagnostic.about(setting.part).at(experiment_.position(setting.part));
    }
    return diagnostic;
}

}  // namespace biotope::sweep
