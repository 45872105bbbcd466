#include "core/run/run.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <random>
#include <utility>

#include <biotope/random.hpp>

#include "core/base/sentences/plane.hpp"
#include "core/base/sentences/run.hpp"
#include "core/base/text.hpp"
#include "core/run/placing.hpp"

namespace biotope::run {
namespace {

/// Gives a plugin's refusal, whose path is below `params`, a path from the top of the config.
template <class Work>
void with_config_paths(const char* otherwise, Work work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        const std::string path = refusal.path().empty() ? otherwise : "params." + refusal.path();
        throw base::Refused(base::diagnostic_of(refusal).about(path));
    }
}

std::vector<double> numbers_in(const std::vector<Value>& cells) {
    std::vector<double> numbers;
    numbers.reserve(cells.size());
    for (const Value& cell : cells) {
        const bool is_number = cell.type() >= Value::Type::boolean && cell.type() <= Value::Type::real;
        numbers.push_back(is_number ? cell.real() : std::numeric_limits<double>::quiet_NaN());
    }
    return numbers;
}

/// The earliest step at which two logs differ, looking from an index on.
std::uint64_t first_difference(const std::vector<config::Change>& a, const std::vector<config::Change>& b,
                               std::size_t index) {
    while (index < a.size() && index < b.size() && a[index] == b[index]) ++index;
    return std::min(index < a.size() ? a[index].step : UINT64_MAX, index < b.size() ? b[index].step : UINT64_MAX);
}

/// The least that is not below `step`.
std::uint64_t power_of_four_from(std::uint64_t step) {
    const auto bits = static_cast<unsigned>(std::bit_width(std::max<std::uint64_t>(step, 1) - 1));
    return bits > 62 ? UINT64_MAX : std::uint64_t{1} << (bits + bits % 2);
}

/// Reading the clock costs a tenth of a small world's step, so it is read less often while steps are that quick.
class Deadline {
public:
    explicit Deadline(Run::Clock::time_point end) : end_(end) {}

    bool has_passed() {
        if (end_ == Run::Clock::time_point::max() || --calls_left_ > 0) return false;
        const auto now = Run::Clock::now();
        calls_between_ = now - last_read_ < std::chrono::microseconds(100) ? std::min(2 * calls_between_, 32) : 1;
        calls_left_ = calls_between_;
        last_read_ = now;
        return now >= end_;
    }

private:
    Run::Clock::time_point end_;
    Run::Clock::time_point last_read_;
    int calls_between_ = 1;
    int calls_left_ = 1;
};

}  // namespace

std::uint64_t draw_seed() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>(0, 999'999'999'999'999)(device);
}

Value params_after(const config::Config& config, std::size_t changes_done, std::uint64_t step) {
    // A value replaces the one before, so only the latest time of each change matters.
    std::vector<std::pair<std::uint64_t, std::size_t>> times;
    for (std::size_t i = 0; i < changes_done; ++i) {
        if (!config.changes.at(i).set.empty()) times.emplace_back(config.changes[i].latest_by(step), i);
    }
    std::sort(times.begin(), times.end());
    Value params = config.params;
    for (const auto& [time, index] : times) params = config::assigned(std::move(params), config.changes[index].set);
    return params;
}

struct Run::State {
    State(const host::Plugin& of, config::Config recipe, RunOptions wanted)
        : plugin(of), config(std::move(recipe)), options(std::move(wanted)) {
        if (!config.seed) config.seed = draw_seed();
        note_teams(config.start);
        for (const config::Change& change : config.changes) note_teams(change.place);
    }

    /// A config that was put together in memory may not list them.
    void note_teams(const std::vector<config::Placement>& placements) {
        config.teams = config::with_teams_of(placements, std::move(config.teams));
    }

    bool passes_on(const Table& table) const { return base::find_name(table.name, options.tables).has_value(); }

    /// An empty world at a step, with the parameters then in force.
    void create(std::uint64_t at, std::size_t changes) {
        step = at;
        changes_done = changes;
        next_checkpoint = 0;
        std::erase_if(missed, [&](const MissedChange& one) { return one.index >= changes; });
        params = params_after(config, changes, step);
        seed = *config.seed;
        for (std::size_t i = 0; i < changes; ++i) seed = config.changes[i].reseed.value_or(seed);
        next_recurrence = 0;
        if (options.progress != nullptr) *options.progress = step;
        const auto records = [this](const Table& table) {
            return passes_on(table) || (table.name == lineage_table ? options.lineage : options.history);
        };
        const auto on_row = [this](std::size_t table, std::vector<Value> cells) { add_row(table, std::move(cells)); };
        simulation.reset();  // first, so that two worlds are never in memory
        with_config_paths("world", [&] {
            simulation.emplace(plugin, config.world, *config.seed, params,
                               host::SimulationOptions{options.threads, records, on_row});
        });
        simulation->set_teams(config.teams);
        metrics.resize(simulation->layout().metrics.size());
        shape_histories();
    }

    /// A history that is new, or of a table that has other columns than when it was saved, starts empty.
    void shape_histories() {
        const Layout& layout = simulation->layout();
        const auto shape = [](History& history, std::size_t columns) {
            if (history.columns() != columns) history = History(columns);
        };
        shape(histories.metrics, layout.metrics.size());
        histories.tables.resize(layout.tables.size());
        for (std::size_t i = 0; i < layout.tables.size(); ++i)
            shape(histories.tables[i], layout.tables[i].columns.size());
    }

    void add_row(std::size_t index, std::vector<Value> cells) {
        if (!simulation) throw host::PluginFailure(sentences::row_before_creation());
        const Table& table = simulation->layout().tables[index];
        if (options.on_row && passes_on(table)) options.on_row(index, step, cells);
        if (table.name == lineage_table) {
            if (options.lineage) lineage.add(step, std::move(cells));
        } else if (options.history && step >= first_unrecorded) {
            histories.tables[index].add(step, numbers_in(cells));
        }
    }

    /// `index` is its place among the config's changes.
    void carry_out(const config::Change& change, std::size_t index) {
        if (change.reseed) {
            // With the step, so that the run's first seed does not bring its first draws back.
            simulation->reseed(mix(*change.reseed, step));
            seed = *change.reseed;
        }
        if (!change.set.empty()) {
            Value changed = config::assigned(params, change.set);
            with_config_paths("params", [&] { simulation->set(changed); });
            params = std::move(changed);
        }
        for (const std::string& kind : change.remove) remove_all(*simulation, kind);
        if (auto why = place(change.place, index)) miss({MissedChange::Cause::no_room, index, *why});
        for (const config::Edit& edit : change.edit) {
            if (auto why = apply_edit(*simulation, edit, step))
                miss({MissedChange::Cause::nothing_to_edit, index, *why});
        }
        next_recurrence = std::min(next_recurrence, change.next_after(step));
    }

    /// Returns a warning if not all are placed.
    std::optional<base::Diagnostic> place(const std::vector<config::Placement>& placements, std::size_t index) {
        try {
            const auto lack = place_all(*simulation, placements, mix(seed, step, 1 + index));
            if (!lack) return std::nullopt;
            return sentences::place_does_not_fit(step, lack->placed, placements[lack->entry].count, lack->kinds);
        } catch (const Refusal& refusal) {
            // A plane's edges and memory show only now. Some cells may be placed, so the change has to stay on record.
            if (!simulation->has_plane()) throw;
            return sentences::place_broke_off(step, base::diagnostic_of(refusal));
        }
    }

    /// Only a change's first miss is kept.
    void miss(MissedChange one) {
        const auto later = std::partition_point(missed.begin(), missed.end(),
                                                [&](const MissedChange& other) { return other.index < one.index; });
        if (later == missed.end() || later->index != one.index) missed.insert(later, std::move(one));
    }

    /// Done straight after each step, so that every snapshot of that step includes them.
    void repeat_changes() {
        if (step < next_recurrence) return;
        next_recurrence = config::never;
        for (std::size_t i = 0; i < changes_done; ++i) {
            const std::uint64_t due = config.changes[i].next_after(step - 1);
            if (due == step) carry_out(config.changes[i], i);
            if (due > step) next_recurrence = std::min(next_recurrence, due);
        }
    }

    void make_due_changes() {
        for (; changes_done < config.changes.size() && config.changes[changes_done].step <= step; ++changes_done) {
            carry_out(config.changes[changes_done], changes_done);
        }
    }

    void measure() {
        simulation->metrics(metrics);
        if (step >= next_checkpoint) pass_checkpoint();
        if (options.sample_every > 0 && step >= first_unsampled) {
            samples.add(step, metrics, options.sample_every);
            first_unsampled = step + 1;
        }
        if (!options.history || step < first_unrecorded) return;
        first_unrecorded = step + 1;
        if (!histories.metrics.empty() && histories.metrics.last_step() == step)
            return histories.metrics.amend(metrics);
        histories.metrics.add(step, metrics);
    }

    /// Records the digest at steps 1, 4, 16 and so on, and checks any that another build of the plugin recorded.
    void pass_checkpoint() {
        std::map<std::uint64_t, Checkpoint>& all = histories.checkpoints;
        if (const auto known = all.find(step); known == all.end()) {
            if (options.history && step == power_of_four_from(step)) all[step] = {simulation->digest(), plugin.hash()};
        } else if (Checkpoint& checkpoint = known->second;
                   checkpoint.digest.empty() || checkpoint.plugin_hash != plugin.hash()) {
            const std::string& id = plugin.about().id;
            if (checkpoint.digest.empty()) throw RulesDiffer(sentences::saved_past_not_replayable(id));
            if (checkpoint.digest != simulation->digest())
                throw RulesDiffer(sentences::saved_under_other_rules(id, step));
            checkpoint.plugin_hash = plugin.hash();
        }
        const auto later = all.upper_bound(step);
        next_checkpoint = std::min(power_of_four_from(step + 1), later == all.end() ? UINT64_MAX : later->first);
    }

    /// Forgets the recorded future, and lets the step `last` be measured again.
    void forget_after(std::uint64_t last) {
        histories.checkpoints.erase(histories.checkpoints.lower_bound(last), histories.checkpoints.end());
        next_checkpoint = 0;
        first_unsampled = std::min(first_unsampled, last);
        if (last >= first_unrecorded) return;
        first_unrecorded = last;
        if (histories.metrics.last_step() > last) histories.metrics.truncate(last);
        for (History& table : histories.tables) {
            if (table.last_step() > last) table.truncate(last);
        }
    }

    void load(const Snapshot& snapshot) {
        create(snapshot.step, snapshot.changes_done);
        simulation->load(snapshot.state, snapshot.state_version);
        lineage = options.lineage ? Lineage::from_bytes(snapshot.lineage) : Lineage();
        if (watched != 0) simulation->watch(watched);
        make_due_changes();
        measure();
    }

    host::Plugin plugin;
    config::Config config;
    RunOptions options;
    Value params;
    std::uint64_t seed = 0;
    std::uint64_t step = 0;
    std::size_t changes_done = 0;
    std::uint64_t next_recurrence = 0;  ///< none of the changes that are done recurs before this step
    std::vector<double> metrics;
    Histories histories;
    /// Steps before this one are in the histories already, and are not added again when they are replayed.
    std::uint64_t first_unrecorded = 0;
    Samples samples;
    std::uint64_t first_unsampled = 0;
    std::uint64_t next_checkpoint = 0;  ///< no step before this one has or needs a Checkpoint
    std::vector<MissedChange> missed;
    Lineage lineage;
    std::uint64_t watched = 0;
    std::optional<host::Simulation> simulation;
};

Run::Run(const host::Plugin& plugin, config::Config config, RunOptions options)
    : state_(std::make_unique<State>(plugin, std::move(config), std::move(options))) {
    State& state = *state_;
    state.create(0, 0);
    if (const auto lack = place_all(*state.simulation, state.config.start, mix(*state.config.seed, 0, 0))) {
        const config::Placement& entry = state.config.start[lack->entry];
        const int cells = state.config.world.cells();
        throw base::Refused(sentences::start_does_not_fit(entry.count, lack->kinds, lack->placed, cells)
                                .about("start." + std::to_string(lack->entry)));
    }
    with_config_paths("params", [&] { state.simulation->populate(); });
    state.make_due_changes();
    state.measure();
}

Run::Run(const host::Plugin& plugin, config::Config config, const Snapshot& from, Histories histories,
         RunOptions options)
    : state_(std::make_unique<State>(plugin, std::move(config), std::move(options))) {
    state_->histories = std::move(histories);
    const Histories& kept = state_->histories;
    state_->first_unrecorded = kept.metrics.empty() ? 0 : kept.metrics.last_step() + 1;
    state_->load(from);
}

Run::Run(Run&&) noexcept = default;
Run& Run::operator=(Run&&) noexcept = default;
Run::~Run() = default;

const host::Plugin& Run::plugin() const { return state_->plugin; }
const config::Config& Run::config() const { return state_->config; }
const Value& Run::params() const { return state_->params; }
std::uint64_t Run::seed() const { return state_->seed; }
const Layout& Run::layout() const { return simulation().layout(); }
const host::Simulation& Run::simulation() const { return state_->simulation.value(); }
std::uint64_t Run::step() const { return state_->step; }
std::span<const double> Run::metrics() const { return state_->metrics; }
std::optional<std::string> Run::finished() const { return simulation().finished(); }
std::string Run::digest() const { return simulation().digest(); }
const Histories& Run::histories() const { return state_->histories; }
Samples Run::take_samples() {
    for (Samples::Stretch& stretch : state_->samples.stretches) stretch.last_row = std::vector<std::uint64_t>();
    return std::exchange(state_->samples, {});
}
const Lineage& Run::lineage() const { return state_->lineage; }

std::vector<MissedChange> Run::missed_changes(bool ended) const {
    std::vector<MissedChange> missed = state_->missed;
    for (std::size_t i = state_->changes_done; ended && i < config().changes.size(); ++i) {
        missed.push_back(
            {MissedChange::Cause::after_the_end, i, sentences::change_after_end(config().changes[i].step, step())});
    }
    return missed;
}

void Run::retitle(std::string title, std::string description) {
    state_->config.title = std::move(title);
    state_->config.description = std::move(description);
}

void Run::watch(std::uint64_t id) {
    state_->watched = id;
    state_->simulation->watch(id);
}

Run::Stop Run::advance(const Goal& goal, Clock::time_point deadline) {
    State& state = *state_;
    Deadline limit(deadline);
    for (bool first = true;; first = false) {
        if (goal.until && goal.until->holds(state.metrics, state.step)) return Stop::condition;
        if (state.simulation->finished()) return Stop::finished;
        if (state.step >= goal.step) return Stop::step;
        if (!first && limit.has_passed()) return Stop::deadline;
        ++state.step;
        if (state.options.progress != nullptr) *state.options.progress = state.step;
        state.simulation->step();
        state.repeat_changes();
        state.make_due_changes();
        state.measure();
    }
}

void Run::apply(config::Change change) {
    State& state = *state_;
    change.step = state.step;
    extend_teams(config::with_teams_of(change.place, state.config.teams));
    state.forget_after(state.step);
    state.carry_out(change, state.changes_done);
    const auto position = state.config.changes.begin() + static_cast<std::ptrdiff_t>(state.changes_done++);
    state.config.changes.insert(position, std::move(change));
    state.measure();
}

void Run::extend_teams(const std::vector<std::string>& teams) {
    State& state = *state_;
    if (teams.size() <= state.config.teams.size()) return;
    const std::vector<std::string> before = base::names_of(layout().metrics);
    state.simulation->set_teams(teams);
    state.config.teams = teams;
    state.histories.metrics.rearrange(before, base::names_of(layout().metrics));
    state.metrics.resize(layout().metrics.size());
}

Snapshot Run::snapshot() const {
    return {step(), state_->changes_done, plugin().about().state_version, simulation().save(), lineage().to_bytes()};
}

void Run::restore(const Snapshot& snapshot) { state_->load(snapshot); }

void Run::restore(const Snapshot& snapshot, std::vector<config::Change> changes) {
    const std::uint64_t differs = first_difference(state_->config.changes, changes, snapshot.changes_done);
    state_->config.changes = std::move(changes);
    auto& checkpoints = state_->histories.checkpoints;
    checkpoints.erase(checkpoints.lower_bound(differs), checkpoints.end());
    if (differs <= snapshot.step) {
        state_->forget_after(snapshot.step);
    } else if (differs < state_->first_unrecorded) {
        state_->forget_after(differs - 1);
        state_->first_unrecorded = differs;
    }
    state_->load(snapshot);
}

}  // namespace biotope::run
