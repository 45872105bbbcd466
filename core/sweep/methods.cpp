// The paragraph on methods.
#include <algorithm>

#include <fmt/ranges.h>

#include "core/base/text.hpp"
#include "core/sweep/exports.hpp"
#include "core/sweep/stored_configs.hpp"

namespace biotope::sweep {
namespace {

std::string counted(std::uint64_t count, const std::string& noun) {
    return base::with_commas(count) + " " + noun + (count == 1 ? "" : "s");
}

/// As "a, b and c".
std::string listed(std::vector<std::string> items) {
    if (items.size() < 2) return items.empty() ? std::string() : items.front();
    const std::string last = std::move(items.back());
    items.pop_back();
    return fmt::format("{} and {}", fmt::join(items, ", "), last);
}

std::string axis_text(const std::string& path, const std::vector<Value>& levels) {
    if (levels.size() > 12) {
        return fmt::format("{} ({} from {} to {})", path, counted(levels.size(), "value"),
                           base::plain_text(levels.front()), base::plain_text(levels.back()));
    }
    std::vector<std::string> values(levels.size());
    std::transform(levels.begin(), levels.end(), values.begin(), base::plain_text);
    return fmt::format("{} ({})", path, fmt::join(values, ", "));
}

std::string overrides_text(const std::vector<config::Override>& overrides) {
    std::vector<std::string> settings;
    settings.reserve(overrides.size());
    for (const config::Override& one : overrides) settings.push_back(one.path + " = " + one.value.text());
    return settings.empty() ? "the base unchanged" : listed(settings);
}

std::string condition_text(const Condition& condition) {
    return fmt::format("\"{}\" ({})", condition.name, overrides_text(condition.overrides));
}

/// Adds each value below a part of a config, as "world.width = 24".
void spell_out(const Value& value, const std::string& path, std::vector<std::string>& settings) {
    if (value.type() != Value::Type::record && !base::plain_text(value).empty())
        settings.push_back(path + " = " + base::plain_text(value));
    for (std::size_t i = 0; i < value.keys().size(); ++i)
        spell_out(value.items()[i], path + '.' + value.keys()[i], settings);
}

std::string settings_sentence(const Results& results) {
    const Value config = config::untyped(
        *config::read_document(require_config(results.database(), 1).setup, "config", {.limited = false}));
    std::vector<std::string> settings;
    for (const char* part : {"world", "params"}) spell_out(config[part], part, settings);
    const bool single = results.design().experiment.combinations() == 1;
    return fmt::format("In full, the {} were {}. ", single ? "settings" : "first combination's settings",
                       listed(settings));
}

std::string burn_in_sentence(const Results& results) {
    const std::optional<std::uint64_t>& burn_in = results.design().experiment.burn_in;
    if (!burn_in) return {};
    const std::string query = fmt::format("SELECT count(*) FROM runs WHERE {} != 'finished' AND step <= {}",
                                          sql_name(results.design().ending_columns()[0]), *burn_in);
    const auto ended = static_cast<std::uint64_t>(results.database().ask(query).integer());
    if (ended == 0) return {};
    return fmt::format("The values after the burn-in leave out {} that ended within it. ", counted(ended, "run"));
}

std::string endings_sentences(const Results& results) {
    std::string text;
    for (const base::Diagnostic& sentence : ending_sentences(results.design(), results.endings()))
        text += base::english(sentence) + ". ";
    return text;
}

std::string points_sentence(const Experiment& experiment) {
    std::vector<std::string> paths;
    for (const Axis& axis : experiment.vary) {
        if (!axis.by_point) continue;
        const std::optional<Interval>& range = axis.interval;
        paths.push_back(!range ? axis.path
                               : fmt::format("{} ({} to {}{})", axis.path, base::number_text(range->from),
                                             base::number_text(range->to), range->log ? " on a log scale" : ""));
    }
    if (paths.empty()) return {};
    const std::array methods{"a Sobol sequence with a random digital shift", "a Latin hypercube",
                             "independent uniform draws"};
    return fmt::format("We took {} of {} from {}{}. ", counted(experiment.points(), "point"), listed(paths),
                       experiment.sample ? methods.at(static_cast<std::size_t>(experiment.sample->method)) : "a table",
                       experiment.combinations() > experiment.points() ? ", and crossed them with the above" : "");
}

std::string seeds_sentence(const Design& design) {
    const Experiment& experiment = design.experiment;
    const std::string text =
        experiment.seeds.empty()
            ? fmt::format("A run's seed was derived from the experiment's seed ({}) and its replicate number alone",
                          experiment.seed)
            : fmt::format("The replicates' seeds were chosen ({})", fmt::join(experiment.seeds, ", "));
    const std::string start =
        !design.start
            ? ""
            : fmt::format("Every run went on from step {} of the saved run (digest {}), with its own seed from there. ",
                          base::with_commas(design.start->step), design.start->digest);
    return text + (experiment.combinations() == 1 ? ". " : ", so all combinations share their seeds. ") + start;
}

std::string design_sentence(const Design& design) {
    const Experiment& experiment = design.experiment;
    std::vector<std::string> conditions(experiment.conditions.size());
    std::transform(experiment.conditions.begin(), experiment.conditions.end(), conditions.begin(), condition_text);
    std::vector<std::string> axes;
    for (std::size_t i = 0; i < experiment.vary.size(); ++i) {
        if (!experiment.vary[i].by_point) axes.push_back(axis_text(experiment.vary[i].path, design.levels[i]));
    }
    std::string text;
    if (!experiment.set.empty()) text += "We set " + overrides_text(experiment.set) + ". ";
    if (!conditions.empty()) {
        text += fmt::format("The condition{} {}. ", conditions.size() == 1 ? " was" : "s were", listed(conditions));
    }
    if (!axes.empty()) {
        text += fmt::format("{} {}{}. ", conditions.empty() ? "We varied" : "In each we varied", listed(axes),
                            axes.size() > 1 ? " in every combination" : "");
    }
    return text + points_sentence(experiment);
}

std::string runs_sentences(const Design& design) {
    const Experiment& experiment = design.experiment;
    std::string text =
        experiment.combinations() == 1
            ? fmt::format("There {} {}", experiment.replicates == 1 ? "was" : "were",
                          counted(experiment.replicates, "replicate"))
            : fmt::format("Each of the {} had {} ({} in all)", counted(experiment.combinations(), "combination"),
                          counted(experiment.replicates, "replicate"), counted(experiment.runs(), "run"));
    text += ". " + seeds_sentence(design) + "A run ended after ";
    if (design.least_steps != design.most_steps) text += base::with_commas(design.least_steps) + " to ";
    text += counted(design.most_steps, "step");
    text += experiment.until.empty() ? ", or earlier if" : ", or earlier once " + experiment.until + " or if";
    return text + " the rule set could not go on. ";
}

std::string measures_sentences(const Experiment& experiment) {
    std::string text = "Metrics were recorded at the end of each run";
    if (experiment.every > 0) text += " and at intervals of " + counted(experiment.every, "step");
    if (experiment.burn_in) {
        text +=
            ", with their mean, least and greatest values after a burn-in of " + counted(*experiment.burn_in, "step");
    }
    text += ". Means have 95% Student's t intervals. ";
    for (const Formula& formula : experiment.measures) {
        text += fmt::format("The measure \"{}\" is {} at the end of a run. ", formula.name, formula.expression);
    }
    for (const Outcome& outcome : experiment.outcomes) {
        text += fmt::format("The outcome \"{}\" is {} at the end of a run. ", outcome.name, outcome.test);
    }
    if (!experiment.outcomes.empty()) text += "Shares of outcomes have 95% Wilson score intervals. ";
    return text;
}

}  // namespace

std::string methods_text(const Results& results) {
    const Design& design = results.design();
    const Experiment& experiment = design.experiment;
    std::string text = fmt::format(
        "Simulations were run in Biotope {} with the rule set \"{}\" (version {}, rules version {}), starting from the "
        "config \"{}\". ",
        design.build.biotope_version, experiment.base.plugin, design.build.plugin_version, design.build.rules_version,
        experiment.base_name);
    text += design_sentence(design) + settings_sentence(results) + runs_sentences(design) +
            measures_sentences(experiment) + burn_in_sentence(results) + endings_sentences(results);
    const std::uint64_t failed = results.failed();
    const std::uint64_t missing = experiment.runs() - std::min(results.done(), experiment.runs());
    if (failed == 0 && missing == 0) return text + "Every run was completed.\n";
    return text + fmt::format("Left out of the summaries: {} that failed, and {} not done.\n", counted(failed, "run"),
                              base::with_commas(missing));
}

}  // namespace biotope::sweep
