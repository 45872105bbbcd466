// Checks that whatever the schema allows can be run.
#include <set>

#include "core/base/json.hpp"
#include "core/check/checks.hpp"

namespace biotope::check {
namespace {

using Type = Field::Type;

/// One parameter at an extreme.
struct RangeEnd {
    std::size_t subject;
    std::string path;  ///< below `params`
    Value value;
    bool live;
};

/// The extreme values of a field that now has `value`.
std::vector<Value> extremes(const Field& field, const Value& value) {
    switch (field.type) {
        case Type::boolean: return {false, true};
        case Type::integer:
        case Type::real: return {field.minimum, field.maximum};
        case Type::text: return {""};
        case Type::choice: return {field.choices.begin(), field.choices.end()};
        case Type::list: {
            std::vector<Value> lists{Value::list()};
            const std::size_t count = std::max({value.size(), static_cast<std::size_t>(field.minimum), std::size_t{1}});
            for (const Value& item : extremes(field.fields.front(), {})) {
                lists.push_back(Value::list(std::vector<Value>(count, item)));
            }
            return lists;
        }
        default: return {};
    }
}

/// Finds the ends of each field once, in the first subject that has the field.
class RangeEndFinder {
public:
    std::vector<RangeEnd> ends;

    /// With `switch_on`, it also enters optional records that are off.
    void search(std::size_t subject, const std::vector<Field>& fields, const Value& record, bool switch_on,
                const std::string& prefix = "") {
        for (const Field& field : fields) {
            const std::string path = prefix + field.key;
            const Value& value = record[field.key];
            if (field.type == Type::named && value.size() > 0) {
                for (std::size_t i = 0; i < value.size(); ++i) {
                    search(subject, field.fields, value.items()[i], switch_on, path + "." + value.keys()[i] + ".");
                }
            } else if (field.type == Type::record && (switch_on || !value.is_none())) {
                search(subject, field.fields, value, switch_on, path + ".");
            }
            if (!seen_.insert(&field).second) continue;
            if (field.optional) ends.push_back({subject, path, {}, field.live});
            for (Value& end : extremes(field, value)) ends.push_back({subject, path, std::move(end), field.live});
        }
    }

private:
    std::set<const Field*> seen_;
};

std::vector<RangeEnd> range_ends(const Trial& trial) {
    RangeEndFinder finder;
    const std::vector<Subject> subjects = trial.subjects();
    for (const bool switch_on : {false, true}) {
        for (std::size_t i = 0; i < subjects.size(); ++i) {
            finder.search(i, trial.plugin.about().parameters, trial.read(subjects[i]).params, switch_on);
        }
    }
    return std::move(finder.ends);
}

/// There are many ends, so each gets a short run.
std::uint64_t short_length(const Trial& trial, const config::Config& config) { return 3 + trial.length(config) / 25; }

void run_and_read(const Trial& trial, run::Run& run, std::uint64_t steps) {
    trial.advance(run, steps);
    read_everything(run.simulation());
    run.digest();
}

/// The run at step 0, or nothing if the host or the plugin refuses it, as either may.
std::optional<run::Run> start_unless_refused(const Trial& trial, const Subject& subject,
                                             const std::vector<config::Override>& changes) {
    std::string options;
    for (const config::Override& change : changes) options += " --set " + change.path + "=" + change.value.text();
    trial.announce(sentences::trying_overrides(subject.name, options.substr(1)));
    try {
        return run::Run(trial.plugin, trial.read(subject, changes));
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

}  // namespace

Diagnostic check_schema(const Trial& trial) {
    trial.read(trial.subjects().front());
    return sentences::passed_schema();
}

Diagnostic check_defaults(const Trial& trial) {
    run::Run run(trial.plugin, trial.read(trial.subjects().front()));
    run_and_read(trial, run, trial.length(run.config()));
    return sentences::passed_defaults();
}

Diagnostic check_presets(const Trial& trial) {
    const std::vector<Subject> subjects = trial.subjects();
    for (const Subject& preset : std::span(subjects).subspan(1)) {
        trial.announce(preset.name);
        config::rule_set_named_by(preset.text, {}, {trial.plugin.about().id});
        run::Run run(trial.plugin, trial.read(preset));
        run_and_read(trial, run, trial.length(run.config()));
    }
    return subjects.size() > 1 ? sentences::passed_presets() : sentences::passed_no_presets();
}

Diagnostic check_range_ends(const Trial& trial) {
    const std::vector<Subject> subjects = trial.subjects();
    const auto attempt = [&](const Subject& subject, const std::vector<config::Override>& changes) {
        if (auto run = start_unless_refused(trial, subject, changes)) {
            run_and_read(trial, *run, short_length(trial, run->config()));
        }
    };
    const std::vector<RangeEnd> ends = range_ends(trial);
    for (const RangeEnd& end : ends) {
        attempt(subjects[end.subject], {{"params." + end.path, config::Given::of(end.value)}});
    }

    // The narrowest worlds, with a length that is no multiple of a vector's.
    for (const char* edges : {"wrap", "wall"}) {
        for (const auto& [width, height] : {std::pair(3, 3), {3, 1001}, {1001, 3}}) {
            attempt(subjects.front(), {{"world.width", config::Given::of(width)},
                                       {"world.height", config::Given::of(height)},
                                       {"world.edges", config::Given::of(edges)}});
        }
    }
    return ends.empty() ? sentences::passed_narrow_worlds() : sentences::passed_range_ends();
}

Diagnostic check_live_changes(const Trial& trial) {
    const std::vector<Subject> subjects = trial.subjects();
    std::set<std::string> live;
    std::set<std::string> changed;
    int tried = 0;
    int made = 0;
    for (const RangeEnd& end : range_ends(trial)) {
        if (!end.live) continue;
        live.insert(end.path);
        ++tried;
        const Value change = Value::record({{"set", Value::record({{end.path, end.value}})}});
        trial.announce(sentences::trying_change(subjects[end.subject].name, base::to_json(change)));
        run::Run run(trial.plugin, trial.read(subjects[end.subject]));
        trial.advance(run, 2);
        config::Change checked;
        try {
            checked = config::read_change(change, trial.plugin, run.config().world, run.params());
        } catch (const Refusal&) {
            continue;
        }
        if (run.finished()) continue;
        run.apply(std::move(checked));
        changed.insert(end.path);
        ++made;
        run_and_read(trial, run, 2 + short_length(trial, run.config()));
    }
    if (tried == 0) return sentences::passed_nothing_live();
    return changed == live ? sentences::passed_live_changes() : sentences::passed_some_live_changes(made, tried);
}

}  // namespace biotope::check
