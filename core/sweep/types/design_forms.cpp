// A Design as a results file keeps it. This is part of the format, which docs/experiments.md gives.
#include "core/base/decoding.hpp"
#include "core/base/files.hpp"
#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/config/scalars.hpp"
#include "core/sweep/types/design.hpp"

namespace biotope::sweep {
namespace {

template <class Items, class Convert>
Value list_of(const Items& items, Convert convert) {
    Value list = Value::list();
    for (const auto& item : items) list.push(convert(item));
    return list;
}

Value stored_texts(const std::vector<std::string>& texts) { return Value::list({texts.begin(), texts.end()}); }

std::vector<std::string> texts_in(const Value& list) {
    std::vector<std::string> texts;
    texts.reserve(list.size());
    for (const Value& text : list.items()) texts.push_back(text.text());
    return texts;
}

Value count_or_none(const std::optional<std::uint64_t>& count) { return count ? Value(*count) : Value(); }

std::uint64_t count_in(const Value& value) { return static_cast<std::uint64_t>(value.integer()); }

std::optional<std::uint64_t> optional_count_in(const Value& value) {
    return value.is_none() ? std::nullopt : std::optional(count_in(value));
}

Value stored_override(const config::Override& one) {
    return Value::record({{"path", one.path}, {"yaml", one.value.text()}});
}

std::vector<config::Override> overrides_in(const Value& list) {
    std::vector<config::Override> overrides;
    overrides.reserve(list.size());
    for (const Value& one : list.items()) overrides.push_back({one["path"].text(), one["yaml"].text()});
    return overrides;
}

Value stored_condition(const Condition& condition) {
    return Value::record({{"name", condition.name}, {"set", list_of(condition.overrides, stored_override)}});
}

Value stored_outcome(const Outcome& outcome) { return Value::record({{"name", outcome.name}, {"test", outcome.test}}); }

Value stored_metric(const Metric& metric) {
    return Value::record({{"name", metric.name}, {"help", metric.help}, {"label", metric.label}});
}

Value stored_table(const Table& table) {
    return Value::record({{"name", table.name}, {"columns", stored_texts(table.columns)}});
}

Value stored_probe(const Probe& probe) {
    return Value::record(
        {{"combination", probe.combination}, {"replicate", probe.replicate}, {"digests", stored_texts(probe.digests)}});
}

Value stored_formula(const Formula& formula) {
    return Value::record({{"name", formula.name}, {"expression", formula.expression}});
}

/// As text, since a Value's integers are signed.
Value stored_seed(std::uint64_t seed) { return std::to_string(seed); }
std::uint64_t seed_in(const Value& value) { return config::read_count(value.text()).value_or(0); }

Value stored_axis(const Axis& axis, const std::vector<Value>& levels) {
    Value stored =
        Value::record({{"path", axis.path},
                       {"values", Value::list(levels)},
                       {"yaml", list_of(axis.values, [](const config::Given& value) { return value.text(); })},
                       {"by_point", axis.by_point}});
    if (!axis.interval) return stored;
    const auto& [from, to, log, count] = *axis.interval;
    stored.add("interval", Value::record({{"from", from}, {"to", to}, {"log", log}, {"count", count}}));
    return stored;
}

config::Given varied_value_in(const std::string& yaml) {
    // A design may have a million numbers, which need no parser.
    const bool is_bare = yaml.empty() || config::read_real(yaml);
    return config::Given::of(is_bare ? *config::Node::of_text(yaml)
                                     : *config::read_document(yaml, "a varied value", {.limited = false}));
}

Axis axis_in(const Value& stored) {
    if (stored["values"].size() != stored["yaml"].size()) throw base::Refused(sentences::stored_values_uneven());
    Axis axis{.path = stored["path"].text(), .by_point = stored["by_point"].boolean()};
    for (const Value& yaml : stored["yaml"].items()) axis.values.push_back(varied_value_in(yaml.text()));
    if (const Value* range = stored.find("interval")) {
        const Value& of = *range;
        axis.interval = Interval{of["from"].real(), of["to"].real(), of["log"].boolean(), count_in(of["count"])};
    }
    return axis;
}

Value stored_sample(const std::optional<Sample>& sample) {
    if (!sample) return {};
    return Value::record(
        {{"method", Sample::method_names().at(static_cast<std::size_t>(sample->method))}, {"points", sample->points}});
}

std::optional<Sample> sample_in(const Value& stored) {
    const std::optional<std::size_t> method = base::find_name(stored["method"].text(), Sample::method_names());
    return method ? std::optional(Sample{static_cast<Sample::Method>(*method), count_in(stored["points"])})
                  : std::nullopt;
}

Value stored_start(const std::optional<SavedStart>& start) {
    if (!start) return {};
    return Value::record({{"seed", stored_seed(start->seed)}, {"step", start->step}, {"digest", start->digest}});
}

Value path_or_none(const std::optional<fs::path>& path) {
    return path ? Value(base::text_of(fs::current_path() / *path)) : Value();
}

std::optional<fs::path> optional_path_in(const Value& value) {
    return value.is_none() ? std::nullopt : std::optional(base::path_from(value.text()));
}

/// What is needed to add runs without the experiment's file.
Value stored_source(const run::Source& source) {
    std::string storage;
    return Value::record({{"name", source.config.name},
                          {"text", base::decoded(source.config.bytes, storage)},
                          {"folder", path_or_none(source.config.folder)},
                          {"limited", source.config.limited},
                          {"saved_run", path_or_none(source.saved_run)},
                          {"set", list_of(source.overrides, stored_override)}});
}

run::Source source_in(const Value& stored, const std::string& plugin) {
    return {.plugin = plugin,
            .config = {stored["name"].text(), stored["text"].text(), optional_path_in(stored["folder"]),
                       stored["limited"].boolean()},
            .saved_run = optional_path_in(stored["saved_run"]),
            .overrides = overrides_in(stored["set"])};
}

}  // namespace

Value stored_form(const Design& design) {
    const Experiment& experiment = design.experiment;
    Value vary = Value::list();
    for (std::size_t i = 0; i < experiment.vary.size(); ++i)
        vary.push(stored_axis(experiment.vary[i], design.levels[i]));
    return Value::record({{"title", experiment.title},
                          {"description", experiment.description},
                          {"base", experiment.base_name},
                          {"source", stored_source(experiment.base)},
                          {"start", stored_start(design.start)},
                          {"plugin", experiment.base.plugin},
                          {"plugin_version", design.build.plugin_version},
                          {"rules_version", design.build.rules_version},
                          {"biotope_version", design.build.biotope_version},
                          {"plugin_hash", design.build.plugin_hash},
                          {"script", design.build.script},
                          {"probes", list_of(design.probes, stored_probe)},
                          {"seed", stored_seed(experiment.seed)},
                          {"seeds", list_of(experiment.seeds, stored_seed)},
                          {"replicates", experiment.replicates},
                          {"grown_from", Value::list({experiment.grown_from.begin(), experiment.grown_from.end()})},
                          {"steps", count_or_none(experiment.steps)},
                          {"least_steps", design.least_steps},
                          {"most_steps", design.most_steps},
                          {"until", experiment.until},
                          {"every", experiment.every},
                          {"burn_in", count_or_none(experiment.burn_in)},
                          {"set", list_of(experiment.set, stored_override)},
                          {"vary", vary},
                          {"sample", stored_sample(experiment.sample)},
                          {"agents_every", count_or_none(experiment.agents_every)},
                          {"measures", list_of(experiment.measures, stored_formula)},
                          {"conditions", list_of(experiment.conditions, stored_condition)},
                          {"outcomes", list_of(experiment.outcomes, stored_outcome)},
                          {"metrics", list_of(design.metrics, stored_metric)},
                          {"main_metric", design.main_metric},
                          {"tables", list_of(design.tables, stored_table)}});
}

Design design_from_stored(const Value& stored) {
    Design design{.experiment = {.title = stored["title"].text(),
                                 .description = stored["description"].text(),
                                 .base = source_in(stored["source"], stored["plugin"].text()),
                                 .base_name = stored["base"].text(),
                                 .seed = seed_in(stored["seed"]),
                                 .replicates = count_in(stored["replicates"]),
                                 .steps = optional_count_in(stored["steps"]),
                                 .until = stored["until"].text(),
                                 .every = count_in(stored["every"]),
                                 .burn_in = optional_count_in(stored["burn_in"]),
                                 .set = overrides_in(stored["set"]),
                                 .sample = sample_in(stored["sample"]),
                                 .agents_every = optional_count_in(stored["agents_every"])},
                  .build = {.biotope_version = stored["biotope_version"].text(),
                            .plugin_version = stored["plugin_version"].text(),
                            .rules_version = static_cast<std::uint32_t>(stored["rules_version"].integer()),
                            .plugin_hash = stored["plugin_hash"].text(),
                            .script = stored["script"].text()},
                  .least_steps = count_in(stored["least_steps"]),
                  .most_steps = count_in(stored["most_steps"])};
    Experiment& experiment = design.experiment;
    for (const Value& axis : stored["vary"].items()) {
        experiment.vary.push_back(axis_in(axis));
        design.levels.push_back(axis["values"].items());
    }
    for (const Value& condition : stored["conditions"].items()) {
        experiment.conditions.push_back({condition["name"].text(), overrides_in(condition["set"])});
    }
    for (const Value& outcome : stored["outcomes"].items()) {
        experiment.outcomes.push_back({outcome["name"].text(), outcome["test"].text()});
    }
    for (const Value& formula : stored["measures"].items()) {
        experiment.measures.push_back({formula["name"].text(), formula["expression"].text()});
    }
    for (const Value& seed : stored["seeds"].items()) experiment.seeds.push_back(seed_in(seed));
    for (const Value& count : stored["grown_from"].items()) experiment.grown_from.push_back(count_in(count));
    if (const Value& start = stored["start"]; !start.is_none()) {
        design.start = SavedStart{seed_in(start["seed"]), count_in(start["step"]), start["digest"].text()};
    }
    design.main_metric = stored["main_metric"].text();
    for (const Value& metric : stored["metrics"].items()) {
        design.metrics.push_back(
            {.name = metric["name"].text(), .help = metric["help"].text(), .label = metric["label"].text()});
    }
    for (const Value& table : stored["tables"].items()) {
        if (!table["name"].text().empty()) experiment.tables.push_back(table["name"].text());
        design.tables.push_back({.name = table["name"].text(), .columns = texts_in(table["columns"])});
    }
    for (const Value& probe : stored["probes"].items()) {
        design.probes.push_back(
            {count_in(probe["combination"]), count_in(probe["replicate"]), texts_in(probe["digests"])});
    }
    check_shape(experiment);
    return design;
}

}  // namespace biotope::sweep
