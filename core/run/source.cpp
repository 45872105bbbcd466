#include "core/run/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/files.hpp"
#include "core/base/platform.hpp"
#include "core/base/sentences/run.hpp"
#include "core/base/text.hpp"
#include "core/config/emitter.hpp"
#include "core/config/writer.hpp"
#include "core/host/rule_set_file.hpp"
#include "core/run/agent_table.hpp"
#include "core/run/pattern_source.hpp"
#include "core/run/saved_run.hpp"

namespace biotope::run {
namespace {

Source source_for(const host::CatalogEntry& entry, config::ConfigText config, std::vector<config::Override> overrides) {
    return {entry.about.id, entry.library, std::move(config), {}, std::move(overrides)};
}

/// An installed one if there is one.
fs::path file_with_script(const std::string& id, const std::string& script, const host::Catalog& catalog) {
    const auto is_same = [&](const host::CatalogEntry& entry) {
        return entry.script == script && entry.about.id == id;
    };
    const auto installed = std::find_if(catalog.entries.begin(), catalog.entries.end(), is_same);
    return installed != catalog.entries.end() ? installed->library : host::script_file(id, script);
}

/// A script that the file holds is not run here, so that a front end can ask its user first.
Source saved_source(const fs::path& file, const host::Catalog& catalog, std::vector<config::Override> overrides) {
    const SavedRuleSet saved = rule_set_of_saved_run(file);
    Source source{saved.id, {}, {.name = base::text_of(file)}, fs::absolute(file), std::move(overrides)};
    if (saved.script.empty()) {
        if (!base::find_name(saved.id, catalog.ids())) {
            throw base::Refused(sentences::saved_plugin_missing(saved.id).at({source.config.name}));
        }
        source.library = catalog.plugin(saved.id).library;
        return source;
    }
    source.library = file_with_script(saved.id, saved.script, catalog);
    return source;
}

/// "species/reef", or "species".
config::ConfigText preset_text(const std::string& argument, const About& plugin) {
    const std::size_t slash = argument.find('/');
    if (slash == std::string::npos && plugin.presets.empty()) {
        return {plugin.id, fmt::format("plugin: \"{}\"\n", plugin.id)};
    }
    const std::vector<std::string> names = base::names_of(plugin.presets);
    const std::string name = slash == std::string::npos ? names.front() : argument.substr(slash + 1);
    const auto index = base::find_name(name, names);
    if (!index) throw base::Refused(base::with_suggestion(sentences::no_such_preset(plugin.id, name), name, names));
    return {plugin.id + "/" + names[*index], plugin.presets[*index].config};
}

/// An empty `preset` is its first.
Source script_source(const fs::path& file, const std::string& preset, std::vector<config::Override> overrides) {
    const host::CatalogEntry entry = host::probe_usable(file);
    Source source = preset_source(entry, preset);
    source.overrides = std::move(overrides);
    source.config.folder = fs::absolute(".");  // for the files that an override names
    return source;
}

std::vector<fs::path> scripts_in(const fs::path& folder) {
    std::vector<fs::path> scripts;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(folder / "."), ignored)) {
        if (host::is_script_file(entry.path())) scripts.push_back(entry.path().lexically_normal());
    }
    std::sort(scripts.begin(), scripts.end());
    return scripts;
}

/// Refuses a preset's name that lacks its plugin's.
void check_bare_preset(const std::string& name, const host::Catalog& catalog) {
    if (base::find_name(name, catalog.ids())) return;
    for (const host::CatalogEntry& entry : catalog.entries) {
        if (!base::find_name(name, base::names_of(entry.about.presets))) continue;
        throw base::Refused(sentences::preset_without_plugin(name, entry.about.id));
    }
}

}  // namespace

Source find_source(const std::string& argument, const host::Catalog& catalog, std::vector<config::Override> overrides,
                   const fs::path& folder) {
    const fs::path file = folder / base::path_from(argument);
    const std::string id = argument.substr(0, argument.find('/'));
    std::error_code ignored;
    const bool exists = fs::exists(file, ignored);
    const bool is_file = exists && !fs::is_directory(file, ignored);
    if (host::is_script_file(file.parent_path()) && fs::is_regular_file(file.parent_path(), ignored)) {
        return script_source(file.parent_path(), base::text_of(file.filename()), std::move(overrides));
    }
    const bool could_be_preset = !is_file && !id.empty() && !file.has_extension();
    if (could_be_preset && (!exists || base::find_name(id, catalog.ids()))) {
        check_bare_preset(id, catalog);
        const host::CatalogEntry& entry = catalog.plugin(id);
        Source source = source_for(entry, preset_text(argument, entry.about), std::move(overrides));
        source.config.folder = fs::absolute(folder / ".");  // for the files that an override names
        return source;
    }
    const std::string extension = base::lower_case(base::text_of(file.extension()));
    if (extension == ".biotope" || is_saved_run(file)) return saved_source(file, catalog, std::move(overrides));
    if (host::is_script_file(file)) return script_source(file, "", std::move(overrides));
    if (config::is_pattern_file(file)) return pattern_source(file, catalog, std::move(overrides));
    return source_from_text(config::load_config_text(file), catalog, std::move(overrides));
}

Source preset_source(const host::CatalogEntry& entry, const std::string& preset) {
    return source_for(entry, preset_text(entry.about.id + (preset.empty() ? "" : "/") + preset, entry.about), {});
}

Source source_from_text(config::ConfigText config, const host::Catalog& catalog,
                        std::vector<config::Override> overrides) {
    const std::vector<fs::path> scripts = config.folder ? scripts_in(*config.folder) : std::vector<fs::path>();
    std::vector<std::string> ids = catalog.ids();
    for (auto script = scripts.rbegin(); script != scripts.rend(); ++script)
        ids.insert(ids.begin(), base::lower_case(base::text_of(script->stem())));
    auto [id, held] = config::rule_set_named_by(config, overrides, ids);
    const std::size_t index = base::find_name(id, ids).value_or(0);
    fs::path library = !held.empty()            ? file_with_script(id, held, catalog)
                       : index < scripts.size() ? scripts[index]
                                                : catalog.plugin(id).library;
    return {std::move(id), std::move(library), std::move(config), {}, std::move(overrides)};
}

std::string standalone_config(Value document, const std::string& script) {
    const fs::path shipped = base::installed_plugin_folder() / base::path_from(document["plugin"].text() + ".lua");
    std::error_code absent;
    const bool everyone_has_it =
        script.empty() || (fs::exists(shipped, absent) && host::read_script(shipped) == script);
    if (!everyone_has_it) document.add("script", script);
    return config::yaml_document(document);
}

std::string repeating_config(const config::Config& config, const About& plugin, const fs::path& library) {
    return standalone_config(config::to_document(config, plugin.parameters),
                             host::is_script_file(library) ? host::read_script(library) : "");
}

std::optional<std::chrono::duration<double>> usual_timeout(const fs::path& library) {
    if (!host::is_script_file(library)) return std::nullopt;
    return std::chrono::seconds(60);
}

void read_saved_agents(const fs::path& file, const host::Plugin& plugin, const config::AgentVisitor& visit) {
    const Run run = load_run(plugin, base::read_file(file), base::text_of(file), {}, {}).run;
    for_each_agent(run, [&](const Agent& agent) {
        visit({.kind = run.layout().kinds[static_cast<std::size_t>(agent.kind)].name,
               .cell = agent.cell,
               .team = agent.team == 0 ? std::string_view() : run.config().teams[agent.team - 1],
               .fields = agent.fields});
    });
}

OpenedRun open_run(const host::Plugin& plugin, const Source& source, RunOptions options) {
    if (source.saved_run) {
        return load_run(plugin, base::read_file(*source.saved_run), source.config.name, source.overrides,
                        std::move(options));
    }
    config::CheckedConfig checked =
        source.edited ? config::read_config(*source.edited, plugin)
                      : config::read_config(source.config, source.overrides, plugin, read_saved_agents);
    try {
        return {.run = Run(plugin, std::move(checked.config), std::move(options)),
                .warnings = std::move(checked.diagnostics),
                .files = std::move(checked.files)};
    } catch (const Refusal& refusal) {
        throw checked.locate(refusal);
    }
}

}  // namespace biotope::run
