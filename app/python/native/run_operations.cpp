// What `biotope.Run` asks for.
#include <algorithm>

#include "app/python/native/client.hpp"
#include "core/base/files.hpp"
#include "core/base/sentences/python.hpp"
#include "core/config/writer.hpp"
#include "core/remote/batch.hpp"
#include "core/sweep/results.hpp"

namespace biotope::python {
namespace {

run::Source source_of(const Arguments& given) {
    const host::Catalog catalog = host::discover(host::plugin_folders());
    if (given.has("files")) return sweep::Results(given.paths("files")).source(given["run"].count(1), catalog);
    std::vector<config::Override> overrides;
    const Value& wanted = given.values["overrides"];
    overrides.reserve(wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        overrides.push_back({wanted.keys()[i], config::Given::of(wanted.items()[i])});
    }
    return run::find_source(given["source"].text(), catalog, std::move(overrides));
}

void open(Client& client, const Arguments& given) {
    if (given.has("like")) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Python holds each client by its address.
        client.open_like(*reinterpret_cast<const Client*>(given.values["like"].integer()));
    } else {
        client.open({.source = source_of(given),
                     .threads = static_cast<int>(given["threads"].count(1, 1024)),
                     .sample_every = given["every"].count(1)},
                    std::chrono::duration<double>(given.timeout()));
    }
    client.ask(protocol::Refresh());
}

void advance(Client& client, const Arguments& given) {
    const std::uint64_t steps = given["steps"].count(0, INT64_MAX);
    client.ask(protocol::Advance{client.step() + steps, given.has("until") ? given["until"].text() : ""});
}

void revive(Client& client, const Arguments& given) {
    client.revive();
    client.ask(protocol::Advance{given["to"].count()});
}

void rewind(Client& client, const Arguments& given) {
    // A worker that was lost on the way got further than it last said.
    const std::uint64_t reached = client.run().end() ? client.run().worker_step() : 0;
    const std::uint64_t to = given["to"].count();
    if (to > std::max(client.step(), reached)) throw base::Refused(sentences::rewind_forward(to, client.step()));
    revive(client, given);
}

/// The config that repeats the run as far as it is now.
config::Config config_so_far(Client& client) {
    config::Config config = client.run().branch().config;
    config.steps = client.step();
    std::erase_if(config.changes, [&](const config::Change& change) { return change.step > config.steps; });
    return config;
}

void give_config(Client& client, const Arguments& /*given*/) {
    client.reply.add("config", run::repeating_config(config_so_far(client), client.run().opened().about,
                                                     client.run().source().library));
}

void give_params(Client& client, const Arguments& /*given*/) {
    const config::Config in_force{.params = client.run().branch().params};
    client.reply.add("params", config::to_document(in_force, client.run().opened().about.parameters)["params"]);
    if (client.reply["params"].is_none()) client.reply.set("params", Value::record());
}

void give_samples(Client& client, const Arguments& /*given*/) {
    const remote::Branch& branch = client.run().branch();
    run::Samples::Rows rows = branch.samples.rows(branch.layout.metrics.size());
    client.reply = Value::record({{"from", branch.samples.from.value_or(0)},
                                  {"steps", client.block(std::move(rows.steps), "uint64")},
                                  {"values", client.block(std::move(rows.values), "float64")}});
}

void give_cells(Client& client, const Arguments& given) {
    const std::optional<std::string> layer = given.has("layer") ? std::optional(given["layer"].text()) : std::nullopt;
    client.ask(protocol::ReadCells{layer}, [&client, layer](session::Cells cells) {
        client.reply = Value::record({{"width", cells.region.columns}, {"height", cells.region.rows}});
        client.reply.add("cells", layer ? client.block(std::move(cells.numbers), "float64")
                                        : client.block(std::move(cells.kinds), "uint16"));
    });
}

void give_agents(Client& client, const Arguments& /*given*/) {
    client.ask(protocol::ReadAgents(), [&client](session::AgentColumns agents) {
        Value fields = Value::list();
        for (session::FieldColumn& column : agents.fields) {
            using Type = Field::Type;
            const char* type = column.type == Type::boolean ? "boolean" : column.type == Type::integer ? "integer" : "";
            Value field = Value::record({{"name", column.key}, {"type", type}});
            if (column.is_numeric()) field.add("numbers", client.block(std::move(column.numbers), "float64"));
            field.add("values", Value::list(std::move(column.values)));
            fields.push(std::move(field));
        }
        client.reply = Value::record({{"x", client.block(std::move(agents.x), "int32")},
                                      {"y", client.block(std::move(agents.y), "int32")},
                                      {"kind", client.block(std::move(agents.kind), "int32")},
                                      {"id", client.block(std::move(agents.id), "int64")},
                                      {"genotype", client.block(std::move(agents.genotype), "int64")},
                                      {"team", client.block(std::move(agents.team), "int32")}});
        client.reply.add("fields", std::move(fields));
    });
}

/// Repeats the run in another worker, for all its metrics or one of its tables.
void replay(Client& client, const Arguments& given) {
    using Content = protocol::BatchOutput::Content;
    const protocol::Open again = client.run().restart(config_so_far(client));
    protocol::BatchOutput output{.content = Content::metrics, .every = again.sample_every};
    if (given.has("table")) output = {.content = Content::table, .name = given["table"].text()};
    client.in_background([again, output](Task& task) mutable {
        const base::TemporaryFolder folder;
        const fs::path file = folder.path() / "rows.csv";
        output.file = base::text_of(file);
        const auto show = [&](std::uint64_t step, std::uint64_t) {
            task.show(sentences::replaying_step(base::Grouped{step}));
        };
        remote::run_batch({.source = again.source, .threads = again.threads, .outputs = {output}},
                          {.on_progress = show, .abandoned = [&] { return task.cancelled(); }});
        return base::read_file(file);
    });
}

void give_digest(Client& client, const Arguments& /*given*/) {
    client.ask(protocol::ReadDigest(), [&client](const std::string& digest) { client.reply.add("digest", digest); });
}

void give_bounds(Client& client, const Arguments& /*given*/) {
    client.ask(protocol::ReadBounds(), [&client](Region bounds) {
        client.reply = Value::record({{"x", bounds.x}, {"y", bounds.y}});
    });
}

void apply(Client& client, const Arguments& given) { client.ask(protocol::Apply{given.values["change"]}); }
void drop_later_changes(Client& client, const Arguments& /*given*/) { client.ask(protocol::DropLaterChanges()); }
void save(Client& client, const Arguments& given) { client.ask(protocol::Save{given.path("file")}); }

void save_picture(Client& client, const Arguments& given) {
    client.ask(protocol::SavePicture{given.path("file"), given["ground"].colour()});
}

}  // namespace

const Operations& run_operations() {
    static const Operations all{{"open", open},          {"advance", advance},
                                {"revive", revive},      {"rewind", rewind},
                                {"apply", apply},        {"drop_later_changes", drop_later_changes},
                                {"config", give_config}, {"params", give_params},
                                {"digest", give_digest}, {"samples", give_samples},
                                {"bounds", give_bounds}, {"cells", give_cells},
                                {"agents", give_agents}, {"replay", replay},
                                {"save", save},          {"picture", save_picture}};
    return all;
}

}  // namespace biotope::python
