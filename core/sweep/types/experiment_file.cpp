#include <algorithm>

#include <fmt/format.h>

#include "core/base/decoding.hpp"
#include "core/base/files.hpp"
#include "core/base/platform.hpp"
#include "core/base/sentences/base.hpp"
#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/sweep/types/axis_reader.hpp"

namespace biotope::sweep {
namespace {

/// The part of a document at a dotted path, if it is there.
const config::Node* node_at(const config::Node& map, std::string_view path) {
    for (const config::Node::Member& member : map.members) {
        if (config::same_letters(member.key, path)) return member.value.get();
        const std::size_t next = member.key.size() + 1;
        if (!config::same_letters(member.key + '.', path.substr(0, next))) continue;
        if (const config::Node* found = node_at(*member.value, path.substr(next))) return found;
    }
    return nullptr;
}

class ExperimentReader {
public:
    /// `text` is the file's, if there is one.
    ExperimentReader(std::string_view text, std::optional<fs::path> folder) : text_(text), folder_(std::move(folder)) {}

    Experiment read(config::NodePtr document, const host::Catalog& catalog) {
        const config::Input file(std::move(document), sentences::the_experiment);
        if (!file.find("base") && file.find("plugin")) {
            file.get("plugin").refuse_key(sentences::config_is_no_experiment());
        }
        file.allow_only({"title", "description", "base", "seed", "replicates", "steps", "until", "every", "set", "vary",
                         "conditions", "tables", "burn_in", "outcomes", "measures", "sample", "design", "seeds",
                         "agents"});
        read_base(file.get("base"), catalog);
        read_settings(file);
        if (const auto set = file.find("set")) experiment_.set = read_overrides(*set, "set");
        if (const auto conditions = file.find("conditions")) {
            for (const config::Input& condition : conditions->members()) read_condition(condition);
        }
        read_axes(file, folder_.value_or(""), experiment_);
        if (const auto tables = file.find("tables")) {
            for (const config::Input& table : tables->items()) {
                mark(fmt::format("tables.{}", experiment_.tables.size()), table);
                experiment_.tables.push_back(table.text());
            }
        }
        if (const auto outcomes = file.find("outcomes")) {
            for (const config::Input& outcome : outcomes->members()) {
                if (outcome.name().empty()) outcome.refuse_key(sentences::outcome_needs_name());
                const std::string part = fmt::format("outcomes.{}", experiment_.outcomes.size());
                experiment_.outcomes.push_back({outcome.name(), read_expression(part, outcome)});
            }
        }
        if (const auto measures = file.find("measures")) {
            for (const config::Input& measure : measures->members()) {
                if (measure.name().empty()) measure.refuse_key(sentences::measure_needs_name());
                const std::string part = fmt::format("measures.{}", experiment_.measures.size());
                experiment_.measures.push_back({measure.name(), read_expression(part, measure)});
            }
        }
        check_shape(experiment_);
        return std::move(experiment_);
    }

private:
    void mark(const std::string& part, const config::Input& input) {
        experiment_.positions[part] = input.position().in_file();
    }

    void read_base(const config::Input& base, const host::Catalog& catalog) {
        if (base.is_nothing() || base.is_map()) base.expected(sentences::base_must_be_a_name());
        mark("base", base);
        experiment_.base_name = base.text();
        try {
            experiment_.base = run::find_source(base.text(), catalog, {}, folder_.value_or(""));
        } catch (const Refusal& refusal) {
            base.refuse(sentences::quoted(biotope::base::diagnostic_of(refusal)));
        }
    }

    void read_settings(const config::Input& file) {
        const auto given = [&](const char* key) {
            std::optional<config::Input> found = file.find(key);
            if (found) mark(key, *found);
            return found && !found->is_nothing() ? found : std::nullopt;
        };
        if (const auto title = given("title")) experiment_.title = title->text();
        if (const auto description = given("description")) experiment_.description = description->text();
        if (const auto seed = given("seed")) experiment_.seed = seed->count();
        if (const auto seeds = given("seeds")) read_seeds(*seeds);
        if (const auto replicates = given("replicates")) experiment_.replicates = replicates->count(1, most_replicates);
        if (const auto steps = given("steps")) experiment_.steps = steps->count(0, INT64_MAX);
        if (const auto until = given("until")) experiment_.until = read_expression("until", *until);
        if (const auto every = given("every")) experiment_.every = every->count(1, INT64_MAX);
        if (const auto burn_in = given("burn_in")) experiment_.burn_in = burn_in->count(0, INT64_MAX);
        if (const auto agents = given("agents")) read_agents(*agents);
    }

    void read_condition(const config::Input& condition) {
        if (condition.name().empty()) condition.refuse_key(sentences::condition_needs_name());
        const std::string part = fmt::format("conditions.{}", experiment_.conditions.size());
        experiment_.conditions.push_back({condition.name(), read_overrides(condition, part)});
    }

    std::vector<config::Override> read_overrides(const config::Input& map, const std::string& part) {
        std::vector<config::Override> overrides;
        for (const config::Input& setting : map.members()) {
            const bool nested =
                config::same_letters(setting.name(), "params") || config::same_letters(setting.name(), "world");
            read_override(setting, setting.name(), nested, part, overrides);
        }
        return overrides;
    }

    /// Nested as in a config, a map means its members: set whole, it would drop the rest of the base's.
    void read_override(const config::Input& value, const std::string& path, bool nested, const std::string& part,
                       std::vector<config::Override>& overrides) {
        if (!nested) {
            mark(fmt::format("{}.{}", part, overrides.size()), value);
            overrides.push_back({path, config::Given::of(value.node())});
            return;
        }
        const config::ConfigText& base = experiment_.base.config;
        if (!base_ && !experiment_.base.saved_run) base_ = config::read_document(base.bytes, base.name, {base.limited});
        for (const config::Input& member : value.members()) {
            const std::string inner = path + '.' + member.name();
            const config::Node* old = base_ && member.is_map() ? node_at(*base_, inner) : nullptr;
            read_override(member, inner, old != nullptr && old->type == config::Node::Type::map, part, overrides);
        }
    }

    void read_agents(const config::Input& agents) {
        if (agents.is_map()) {
            agents.allow_only({"every"});
            experiment_.agents_every = agents.get("every").count(1, INT64_MAX);
        } else if (config::same_letters(agents.node().text, "last")) {
            experiment_.agents_every = 0;
        } else {
            agents.expected(sentences::agents_must_be());
        }
    }

    void read_seeds(const config::Input& seeds) {
        if (seeds.items().empty()) seeds.refuse(sentences::path_has_no_values("seeds"));
        check_commas(seeds.items());
        for (const config::Input& seed : seeds.items()) {
            mark(fmt::format("seeds.{}", experiment_.seeds.size()), seed);
            experiment_.seeds.push_back(seed.count());
        }
        experiment_.replicates = experiment_.seeds.size();
    }

    /// Marks where the text starts too, if the file has it as it is: on one line, and with no escapes.
    const std::string& read_expression(const std::string& part, const config::Input& input) {
        mark(part, input);
        base::FilePosition start = experiment_.position(part);
        if (start.line < 1 || start.column < 1) return input.text();
        std::size_t offset = 0;
        for (int line = 1; line < start.line; ++line) offset = text_.find('\n', offset) + 1;
        const auto continues_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; };
        for (int column = 1; column < start.column && offset < text_.size(); ++column) {
            do ++offset;
            while (continues_character(text_[offset]));
        }
        const int quote = text_[offset] == '"' || text_[offset] == '\'' ? 1 : 0;
        start.column += quote;
        if (std::string_view(text_).substr(offset + static_cast<std::size_t>(quote)).starts_with(input.text())) {
            experiment_.positions[part + ".text"] = start;
        }
        return input.text();
    }

    std::string text_;
    std::optional<fs::path> folder_;
    Experiment experiment_;
    config::NodePtr base_;
};

}  // namespace

std::vector<fs::path> bundled_experiments() {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const auto& entry :
         fs::directory_iterator(base::program_folder().parent_path() / BIOTOPE_EXPERIMENT_DIR, ignored)) {
        if (entry.path().extension() == ".yaml") files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

config::ConfigText load_experiment_text(const std::string& argument) {
    const fs::path file = base::path_from(argument);
    std::error_code ignored;
    const bool is_file = fs::exists(file, ignored) && !fs::is_directory(file, ignored);
    if (is_file || file.has_extension() || file.has_parent_path()) return config::load_config_text(file);
    const std::vector<fs::path> bundled = bundled_experiments();
    std::vector<std::string> names(bundled.size());
    std::transform(bundled.begin(), bundled.end(), names.begin(),
                   [](const fs::path& one) { return base::text_of(one.stem()); });
    if (const auto index = base::find_name(argument, names)) return config::load_config_text(bundled[*index]);
    throw base::Refused(base::with_suggestion(sentences::no_such_experiment(), argument, names).at({argument}));
}

Experiment read_experiment(const config::ConfigText& text, const host::Catalog& catalog) {
    std::string storage;
    return ExperimentReader(base::decoded(text.bytes, storage), text.folder)
        .read(config::read_document(text.bytes, text.name), catalog);
}

Experiment read_experiment(const Value& document, const fs::path& folder, const host::Catalog& catalog) {
    return ExperimentReader({}, folder).read(config::node_from(document, config::Position::of({})), catalog);
}

}  // namespace biotope::sweep
