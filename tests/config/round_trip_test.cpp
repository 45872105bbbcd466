#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "core/config/writer.hpp"
#include "tests/config/desk.hpp"
#include "tests/config/zoo.hpp"

namespace biotope::test {
namespace {

using Type = Field::Type;

std::int64_t between(std::int64_t least, std::int64_t most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

bool one_in(int chances) { return between(1, chances) == chances; }

template <class Items>
auto one_of(const Items& items) {
    return items[static_cast<std::size_t>(between(0, static_cast<std::int64_t>(items.size()) - 1))];
}

/// Made of whatever means something to YAML, to a path or to the reader.
std::string any_text() {
    static const std::vector<std::string> pieces{
        "a", "B", "no", "null", "~", "072", "1e3",  ".",  " ",    "\t",  "\n",     "\r",     "\x01",   "\x7F",
        ":", ",", "#",  "-",    "?", "'",   "\"",   "\\", "<<",   "=",   "*",      "&",      "!",      "|",
        ">", "%", "@",  "[",    "}", "---", "Рыба", "🐟",  "tame", "\\u", "\u00A0", "\u0085", "\u2028", "\uFEFF"};
    std::string text;
    for (auto count = between(0, 4); count > 0; --count) text += one_of(pieces);
    return text;
}

/// Makes the typed values that the reader would.
class Inventor {
public:
    Inventor() {
        for (auto count = between(1, 3); count > 0; --count) {
            const std::string name = any_text();
            if (!name.empty() && !base::find_name(name, names_)) names_.push_back(name);
        }
        if (names_.empty()) names_.emplace_back("fish");
        std::sort(names_.begin(), names_.end());
    }

    Value value(const Field& field) const { return field.optional && !one_in(3) ? Value() : present(field); }

    Value present(const Field& field) const {
        switch (field.type) {
            case Type::boolean: return one_in(2);
            case Type::integer: return integer(field);
            case Type::real: return real(field);
            case Type::text: return any_text();
            case Type::choice: return one_of(field.choices);
            case Type::colour: return between(0, 0xFFFFFF);
            case Type::reference: return one_of(names_);
            case Type::record: return record(field.fields);
            case Type::list: {
                const auto least = static_cast<std::int64_t>(field.minimum);
                Value list = Value::list();
                for (auto count = between(least, field.maximum > field.minimum ? least + 2 : least); count > 0;
                     --count) {
                    list.push(value(field.fields.front()));
                }
                return list;
            }
            case Type::named: break;
        }
        Value named = Value::record();
        for (const std::string& name : names_) named.add(name, record(field.fields));
        return named;
    }

    Value record(const std::vector<Field>& fields) const {
        Value made = Value::record();
        for (const Field& field : fields) made.add(field.key, value(field));
        return made;
    }

    /// Some of an agent's fields, added to `given`.
    Value some_of(const Kind& kind, Value given) const {
        for (const Field& field : kind.fields) {
            if (one_in(2)) given.add(field.key, present(field));
        }
        return given;
    }

    void assign(std::vector<config::Assignment>& set, const std::vector<std::string>& path, const Value& now,
                const std::vector<Field>& fields) const {
        for (const Field& field : fields) {
            std::vector<std::string> inner = path;
            inner.push_back(field.key);
            const Value& member = now[field.key];
            if (field.live && one_in(6)) {
                const bool is_on = field.type == Type::record && !member.is_none();
                set.push_back({inner, is_on ? Value() : value(field)});
            } else if (field.type == Type::record && !member.is_none()) {
                assign(set, inner, member, field.fields);
            } else if (field.type == Type::named) {
                inner.push_back(one_of(names_));
                assign(set, inner, member[inner.back()], field.fields);
            }
        }
    }

private:
    /// Mostly the default, since a rule set refuses most mixtures of wild numbers.
    static std::int64_t integer(const Field& field) {
        if (!field.default_value.is_none() && !one_in(4)) return field.default_value.integer();
        const auto least = static_cast<std::int64_t>(field.minimum);
        const auto most = static_cast<std::int64_t>(field.maximum);
        return between(least, one_in(3) ? most : std::min(most, least + 50));
    }

    static double real(const Field& field) {
        const double number = std::ldexp(static_cast<double>(between(-(1LL << 53), 1LL << 53)),
                                         static_cast<int>(one_in(4) ? between(-1120, 0) : between(-58, -50)));
        return std::clamp(number, field.minimum, field.maximum);
    }

    std::vector<std::string> names_;
};

Point any_cell(World world) {
    return {static_cast<int>(between(0, world.width - 8)), static_cast<int>(between(0, world.height - 8))};
}

config::Placement any_placement(const Inventor& inventor, const Layout& layout, World world) {
    const Kind kind = one_of(layout.kinds);
    config::Placement placement{.kind = kind.name, .fields = inventor.some_of(kind, {})};
    if (one_in(3)) {
        placement.count = between(0, world.cells());
        return placement;
    }
    placement.at = any_cell(world);
    if (one_in(3)) {
        const std::string rle = one_of(std::vector<std::string>{"!", "3$2bo!", "x=0,y=0,rule=23/3:T8,8\nbo$2bo$3o"});
        placement.pattern = std::make_shared<config::Pattern>(config::read_pattern(rle, "rle"));
    }
    return placement;
}

std::optional<Layout> layout_for(const host::Plugin& plugin, World world, const Value& params) {
    try {
        return plugin.plan(world, params).layout;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

config::Config any_config(const host::Plugin& plugin) {
    const Inventor inventor;
    const std::vector<Field>& schema = plugin.about().parameters;
    config::Config config{.plugin = plugin.about().id, .title = any_text(), .description = any_text()};
    if (!one_in(4)) config.seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
    config.steps = static_cast<std::uint64_t>(between(0, 1LL << 62));
    config.speed = static_cast<int>(between(0, 5000));
    config.world = {static_cast<int>(between(8, 400)), 100, one_in(2) ? Edges::wrap : Edges::wall};
    config.params = inventor.record(schema);
    std::optional<Layout> layout = layout_for(plugin, config.world, config.params);
    // Genomes of thousands of genes would only take time.
    RC_PRE(layout && config.params["genome_length"].integer() < 100);
    if (one_in(2)) config.start.push_back(any_placement(inventor, *layout, config.world));

    Value params = config.params;
    for (std::int64_t step = between(0, 3); step < 6; step += between(0, 4) + (config.changes.size() > 5 ? 6 : 0)) {
        config::Change change{.step = static_cast<std::uint64_t>(step)};
        inventor.assign(change.set, {}, params, schema);
        std::sort(change.set.begin(), change.set.end(), [](const auto& a, const auto& b) { return a.path < b.path; });
        layout = layout_for(plugin, config.world, config::assigned(params, change.set));
        if (!layout) break;
        params = config::assigned(params, change.set);
        if (one_in(2)) change.place.push_back(any_placement(inventor, *layout, config.world));
        if (one_in(2)) {
            change.edit.push_back({any_cell(config.world), inventor.some_of(one_of(layout->kinds), Value::record())});
        }
        config.changes.push_back(std::move(change));
    }
    return config;
}

void expect_round_trips(const host::Plugin& plugin) {
    EXPECT_TRUE(rc::check([&] {
        const config::Config config = any_config(plugin);
        const std::string text = config::to_yaml(config, plugin.about().parameters);
        RC_LOG() << text;
        const config::Config again = config::read_config({"written.yaml", text}, {}, plugin).config;
        RC_ASSERT(config::to_yaml(again, plugin.about().parameters) == text);
        RC_ASSERT(bool{again == config});
        RC_ASSERT(bool{config::read_config(config, plugin).config == config});
    }));
}

TEST(WrittenConfig, ReadsBackWithEveryTypeOfValue) { expect_round_trips(zoo()); }

TEST(WrittenConfig, ReadsBackForEachRuleSet) {
    for (const char* id : {"selection", "mammals", "species"}) expect_round_trips(built_plugin(id));
}

TEST(WrittenConfig, RepeatsItsRunWithoutTheFilesThatItNamed) {
    const Desk desk;
    int samples = 0;
    for (const auto& file : fs::directory_iterator(source_path("tests/config/samples"))) {
        if (file.is_directory()) continue;
        ++samples;
        biotope::run::Run first = desk.open(base::text_of(file.path())).run;
        biotope::run::Run second =
            desk.open_text(config::to_yaml(first.config(), first.plugin().about().parameters)).run;
        first.advance_to(40);
        second.advance_to(40);
        EXPECT_EQ(second.digest(), first.digest()) << file;
    }
    EXPECT_GE(samples, 6);
}

TEST(WrittenValue, ReadsBackAsATableShowsIt) {
    const Desk desk;
    const auto first_creature = [&](const std::string& fields) {
        const std::string start = "start: [{kind: creature, x: 0, y: 0" + fields + "}]";
        return *desk.open_text("plugin: selection\nseed: " + std::to_string(fields.size()) + '\n' + start)
                    .run.simulation()
                    .agent_at({0, 0});
    };
    const Value genome = first_creature("").fields["genome"];
    ASSERT_EQ(genome.size(), 40U);
    const std::string shown = base::plain_text(genome);
    for (const std::string& text : {shown, '[' + shown + ']', '"' + shown + '"'}) {
        EXPECT_EQ(first_creature(", genome: " + text).fields["genome"], genome) << text;
    }

    const auto params_of = [&](const std::string& shark) {
        return desk.open_text("plugin: species\nparams: {species: {fish: {}, eel: {}, shark: {" + shark + "}}}")
            .run.params();
    };
    EXPECT_EQ(params_of("prey: eel fish"), params_of("prey: [eel, fish]"));
    EXPECT_EQ(params_of("density: none, age: none"), params_of(""));
}

TEST(WrittenAgent, ReadsBackAsAnEntryOfPlace) {
    const run::Run run = start(built_plugin("selection"), "start: [{kind: creature, x: 0, y: 0, satiety: 17}]");
    const Agent agent = *run.simulation().agent_at({0, 0});
    Value entry = config::read_agent({"clipboard", config::agent_to_yaml(agent, run.layout())});
    entry.add("count", 2);
    const config::Change change =
        config::read_change(Value::record({{"place", entry}}), run.plugin(), run.config().world, run.params());
    EXPECT_EQ(change.place.at(0).fields["genome"], agent.fields["genome"]);
    EXPECT_EQ(change.place.at(0).fields["satiety"].integer(), 17);
}

TEST(WrittenValue, ReadsBackAsAnOverride) {
    EXPECT_TRUE(rc::check([] {
        const std::string text = any_text();
        const config::ConfigText base{"zoo.yaml", "plugin: zoo\nparams: {animals: {ox: {}}}"};
        RC_ASSERT(
            config::read_config(base, {{"params.sign", config::to_yaml(text)}}, zoo()).config.params["sign"].text() ==
            text);
    }));
}

TEST(GivenValue, HasItsKeysCheckedAsAFileHas) {
    EXPECT_THROW(config::Given::of(Value::record({{"width", 10}, {"Width", 20}})), base::Refused);
    EXPECT_THROW(config::Given::of(Value::record({{std::string_view("a\0b", 3), 1}})), base::Refused);
}

TEST(GivenValue, KeepsTextApartFromANumber) {
    EXPECT_EQ(config::Given::of(Value("2024")).text(), "\"2024\"");
    EXPECT_EQ(config::Given::of(Value(2024)).text(), "2024");
}

TEST(GivenValue, IsNeverParsedAgainEvenAfterTravellingToAWorker) {
    EXPECT_TRUE(rc::check([] {
        const std::string text = any_text();
        const config::Given sent = config::Given::from_bytes(config::Given::of(Value(text)).to_bytes());
        const config::ConfigText base{"zoo.yaml", "plugin: zoo\nparams: {animals: {ox: {}}}"};
        RC_ASSERT(config::read_config(base, {{"params.sign", sent}}, zoo()).config.params["sign"].text() == text);
    }));
}

}  // namespace
}  // namespace biotope::test
