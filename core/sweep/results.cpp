#include "core/sweep/results.hpp"

#include <set>

#include <fmt/format.h>

#include "core/base/files.hpp"
#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/config/scalars.hpp"
#include "core/host/rule_set_file.hpp"
#include "core/sweep/merge.hpp"
#include "core/sweep/ranges.hpp"
#include "core/sweep/results_format.hpp"
#include "core/sweep/saved_base.hpp"
#include "core/sweep/stored_configs.hpp"

namespace biotope::sweep {
namespace {

/// Plain data that is written as the document was: a number without quotation marks.
Value as_written(const config::Node& node) {
    using Type = config::Node::Type;
    if (node.type == Type::scalar) {
        const std::optional<double> number = config::read_real(node.text);
        if (number && base::number_text(*number) == node.text) return as_level(*number);
        return node.text == "true" || node.text == "false" ? Value(node.text == "true") : Value(node.text);
    }
    Value value = node.type == Type::map ? Value::record() : node.type == Type::list ? Value::list() : Value();
    for (const config::NodePtr& item : node.items) value.push(as_written(*item));
    for (const config::Node::Member& member : node.members) value.add(member.key, as_written(*member.value));
    return value;
}

Summary summarise_as(const Measure& quantity, std::vector<double> values) {
    return quantity.type == Measure::Type::outcome ? summarise_shares(std::move(values)) : summarise(std::move(values));
}

}  // namespace

Results::Results(const std::vector<std::filesystem::path>& files) {
    std::optional<Merger> merger;
    for (const std::filesystem::path& path : files) {
        const base::FilePosition position{base::text_of(path)};
        std::optional<ResultsFile> file = read_results_file(path);
        if (!file) throw base::Refused(sentences::results_file_empty().at(position));
        if (file->damaged) {
            damaged_ = true;
            const std::string runs = Ranges(file->damaged_runs).text();
            warnings_.push_back(
                (runs.empty() ? sentences::damage_outside_runs() : sentences::damaged_runs_left_out(runs))
                    .at(position));
        }
        if (!merger) design_ = file->design;
        if (files.size() == 1) {
            database_ = std::move(file->database);
            break;
        }
        if (file->design.build.plugin_hash.empty()) warnings_.push_back(sentences::build_not_recorded().at(position));
        if (!merger) merger.emplace(*file);
        merger->add(*file);
    }
    if (merger) {
        design_ = merger->design();
        database_ = merger->finish();
    }
    quantities_ = design_.measures();
    quantities_.insert(quantities_.begin(), {.name = "step", .help = "The step at which the run ended."});
}

void Results::hold_still() const {
    if (!database_->in_transaction()) database_->execute("BEGIN");
}

std::uint64_t Results::done() const {
    return static_cast<std::uint64_t>(database_->ask("SELECT count(*) FROM runs").integer());
}

std::uint64_t Results::failed() const {
    return static_cast<std::uint64_t>(database_->ask("SELECT count(*) FROM runs WHERE status = 'failed'").integer());
}

std::optional<base::Diagnostic> Results::missing() const {
    const std::uint64_t shard_count = read_shard_count(*database_);
    const std::uint64_t total = design_.experiment.runs();
    std::uint64_t count = 0;
    Ranges runs;
    std::set<std::uint64_t> shards;
    std::uint64_t expected = 1;
    const auto reach = [&](std::uint64_t present) {
        if (present > expected) {
            count += present - expected;
            runs.add(expected, present - 1);
            for (std::uint64_t run = expected; run < present && run - expected < shard_count; ++run) {
                shards.insert((run - 1) % shard_count + 1);
            }
        }
        expected = present + 1;
    };
    Statement present(*database_, "SELECT run FROM runs WHERE run BETWEEN 1 AND ? ORDER BY run");
    for (present.with({total}); present.next();) reach(static_cast<std::uint64_t>(present.cell(0).integer()));
    reach(total + 1);
    if (count == 0) return std::nullopt;

    base::Diagnostic which = count == 1
                                 ? sentences::one_run_missing(base::Grouped{total}, runs.text())
                                 : sentences::runs_missing(base::Grouped{count}, base::Grouped{total}, runs.text());
    if (shard_count == 1) return which;
    const std::string numbers = Ranges({shards.begin(), shards.end()}).text();
    return shards.size() == 1 ? sentences::missing_from_shard(which, numbers, shard_count)
                              : sentences::missing_from_shards(which, numbers, shard_count);
}

Endings Results::endings() const { return count_endings(*database_, design_, {{1, design_.experiment.runs()}}); }

Endings Results::endings(std::uint64_t combination) const {
    return count_endings(*database_, design_, design_.experiment.runs_of(combination));
}

Statement Results::runs_of(std::uint64_t combination, const std::string& columns) const {
    const std::string among = sql_among(design_.experiment.runs_of(combination));
    // Ordered by an expression, or SQLite would rather read the whole table in order than look up each range.
    return {*database_, "SELECT " + columns + " FROM runs WHERE " + among + " ORDER BY +run"};
}

std::vector<Observation> Results::observations(std::uint64_t combination, std::size_t quantity) const {
    Statement runs = runs_of(combination, "run, error, " + sql_name(quantities_.at(quantity).name));
    std::vector<Observation> found;
    while (runs.next()) {
        std::string error = runs.cell(1).text();
        const double value = error.empty() ? runs.real(2) : no_number;
        found.push_back({static_cast<std::uint64_t>(runs.cell(0).integer()), std::move(error), value});
    }
    return found;
}

Summary Results::summary(std::uint64_t combination, std::size_t quantity) const {
    std::vector<double> values;
    for (const Observation& observation : observations(combination, quantity)) values.push_back(observation.value);
    return summarise_as(quantities_[quantity], std::move(values));
}

std::vector<Summary> Results::summaries(std::uint64_t combination) const {
    Statement runs = runs_of(combination, "status = 'ok', " + sql_names(base::names_of(quantities_)));
    std::vector<std::vector<double>> columns(quantities_.size());
    while (runs.next()) {
        if (!runs.cell(0).boolean()) continue;
        for (std::size_t i = 0; i < columns.size(); ++i) columns[i].push_back(runs.real(static_cast<int>(i) + 1));
    }
    std::vector<Summary> all;
    all.reserve(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) all.push_back(summarise_as(quantities_[i], std::move(columns[i])));
    return all;
}

std::string Results::config(std::uint64_t run) const {
    const Experiment& experiment = design_.experiment;
    if (run < 1 || run > experiment.runs()) {
        throw base::Refused(sentences::no_such_run(run, experiment.runs()));
    }
    Statement row(*database_, "SELECT seed, step FROM runs WHERE run = ?");
    if (!row.with({run}).next()) throw base::Refused(sentences::run_not_done(run));
    const std::uint64_t combination = experiment.combination_of(run);
    const std::string which = design_.combination_text(combination);
    const std::uint64_t seed = config::read_count(row.cell(0).text()).value_or(0);
    const std::optional<SavedStart>& start = design_.start;
    Value document = Value::record({{"title", fmt::format("Run {}{}{}", run, which.empty() ? "" : ": ", which)},
                                    {"seed", base::Argument(start ? start->seed : seed).value},
                                    {"steps", row.cell(1).integer()}});
    const config::NodePtr setup =
        config::read_document(require_config(*database_, combination).setup, "config", {.limited = false});
    for (const config::Node::Member& part : setup->members) document.add(part.key, as_written(*part.value));
    if (start) set_reseed(document, *start, seed);
    return run::standalone_config(std::move(document), design_.build.script);
}

run::Source Results::source(std::uint64_t run, const host::Catalog& catalog) const {
    config::ConfigText text{
        .name = fmt::format("{} #{}", database_->name(), run), .bytes = config(run), .limited = false};
    if (design_.build.script.empty()) return run::source_from_text(std::move(text), catalog);
    const std::string& plugin = design_.experiment.base.plugin;
    return {.plugin = plugin, .library = host::script_file(plugin, design_.build.script), .config = std::move(text)};
}

Experiment Results::experiment(const host::Catalog& catalog) const {
    Experiment experiment = design_.experiment;
    run::Source& source = experiment.base;
    if (source.config.bytes.empty() && !source.saved_run) {  // format 1 has only the name
        source = run::find_source(experiment.base_name, catalog, {}, base::path_from(database_->name()).parent_path());
    } else if (design_.build.script.empty()) {
        source.library = catalog.plugin(source.plugin).library;
    } else {
        source.library = host::script_file(source.plugin, design_.build.script);
    }
    return experiment;
}

}  // namespace biotope::sweep
