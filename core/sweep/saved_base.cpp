#include "core/sweep/saved_base.hpp"

#include <algorithm>

#include <biotope/extensions.h>

#include "core/base/sentences/host.hpp"
#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/config/input.hpp"
#include "core/config/paths.hpp"
#include "core/run/departure.hpp"

namespace biotope::sweep {

SavedBase::SavedBase(const host::Plugin& plugin, const Design& design)
    : plugin_(plugin), experiment_(design.experiment) {
    if (plugin.extension(BIOTOPE_RESEED_ID) == nullptr) {
        throw experiment_.refusal("base", sentences::rules_cannot_reseed(plugin.about().id));
    }
    const bool lineage = base::find_name(run::lineage_table, experiment_.tables).has_value();
    const run::Run saved = run::open_run(plugin, experiment_.base, {.lineage = lineage}).run;
    config_ = saved.config();
    snapshot_ = saved.snapshot();
    start_ = {config_.seed.value_or(0), saved.step(), saved.digest()};
    if (design.start && *design.start != start_) {
        throw base::Failed(sentences::saved_base_changed().at({experiment_.base.config.name}));
    }
    if (const auto why = saved.finished()) throw experiment_.refusal("base", sentences::saved_base_finished(*why));
}

config::CheckedConfig SavedBase::config_with(const std::vector<Setting>& settings) const {
    config::Config config = config_;
    std::vector<config::Override> overrides{{"seed", config::Given::of(0)}};
    std::string part_with_steps = "base";
    for (const auto& [change, part] : settings) {
        if (config::same_letters(change.path, "steps")) {
            config.steps = config::Input(config::value_of(change), "steps").count();
            part_with_steps = part;
        } else {
            overrides.push_back(change);
        }
    }
    if (config.steps <= start_.step) {
        throw experiment_.refusal(part_with_steps, sentences::saved_base_leaves_nothing(start_.step, config.steps));
    }
    return run::departing(plugin_, std::move(config), start_.step, overrides);
}

Value SavedBase::first_params(const config::Config& config) const {
    return run::params_after(config, snapshot_.changes_done + 1, start_.step);
}

run::Run SavedBase::begin(config::Config config, std::uint64_t seed, run::RunOptions options) const {
    config.seed = start_.seed;
    config.changes.at(snapshot_.changes_done).reseed = seed;
    return {plugin_, std::move(config), snapshot_, run::Histories(), std::move(options)};
}

void set_reseed(Value& document, const SavedStart& start, std::uint64_t seed) {
    std::vector<Value> changes = document["changes"].items();
    const auto is_at_start = [&](const Value& change) { return change["step"] == Value(start.step); };
    const auto own = std::find_if(changes.rbegin(), changes.rend(), is_at_start);
    if (own == changes.rend()) throw base::Refused(sentences::results_file_damaged(sentences::stored_config_changed()));
    own->set("reseed", base::Argument(seed).value);
    document.set("changes", Value::list(std::move(changes)));
}

}  // namespace biotope::sweep
