// Configs from text. Every fault is a Refusal with its file, line and column, and with its dotted path from the top of
// the config, as "params.species.fish.density".
#pragma once

#include <filesystem>

#include "core/config/config.hpp"
#include "core/config/given.hpp"
#include "core/host/plugin.hpp"

namespace biotope::config {

struct ConfigText {
    std::string name{};  ///< as a refusal calls it
    std::string bytes{};
    /// What the files that it names are relative to. Without one it may name none.
    std::optional<std::filesystem::path> folder{};
    /// Off for the config in a saved run, which brush strokes and patterns can take past the limits on size and values.
    bool limited = true;
    /// Off for the config that is made for a pattern file, which bears the file's name but not its lines.
    bool numbered = true;
};

ConfigText load_config_text(const std::filesystem::path& file);

/// A value in place of a config's own, as from `--set PATH=VALUE`.
struct Override {
    std::string path{};  ///< dotted, from the top of the config
    Given value{};
};

Override parse_override(std::string_view text);

struct RuleSetNamed {
    std::string id{};
    std::string script{};  ///< its text, if the config holds that
};

/// The script that the config holds, or else the one of `ids` that it names.
RuleSetNamed rule_set_named_by(const ConfigText& text, const std::vector<Override>& overrides,
                               const std::vector<std::string>& ids);

struct CheckedConfig {
    Config config;
    Layout layout;                              ///< with the metrics and the layer of its teams
    std::vector<base::Diagnostic> diagnostics;  ///< warnings, each with its position and its path
    /// Gives a position to a Refusal that comes later, as from `populate`. Its path is from the top of the config, such
    /// as "params.food", "start.3" or "world".
    std::function<base::Refused(const Refusal&)> locate;
    std::vector<std::filesystem::path> files{};  ///< those that its entries name
};

/// Visits all that is in the world of a saved run, for an entry's `from`. Without one, such an entry is refused.
using SavedAgentReader = void (*)(const std::filesystem::path& file, const host::Plugin& plugin,
                                  const AgentVisitor& visit);

/// Checks everything that can be checked without building the world, the changes included.
CheckedConfig read_config(const ConfigText& text, const std::vector<Override>& overrides, const host::Plugin& plugin,
                          SavedAgentReader read_saved = nullptr);

/// The same from plain data that is laid out as a config's text is. Its refusals have a path, but no position.
CheckedConfig read_config(const Value& document, const std::vector<Override>& overrides, const host::Plugin& plugin,
                          SavedAgentReader read_saved = nullptr);
/// Checks a config that was put together in memory.
CheckedConfig read_config(const Config& config, const host::Plugin& plugin);

/// Checks one entry of `changes` that is given alone. Its `step` may be left out. `params` are those in force.
/// `warnings` gets those that the entry itself causes.
Change read_change(const ConfigText& text, const host::Plugin& plugin, World world, const Value& params);
Change read_change(const Value& entry, const host::Plugin& plugin, World world, const Value& params,
                   std::vector<base::Diagnostic>* warnings = nullptr, SavedAgentReader read_saved = nullptr);
/// The change that these overrides come to in a run that is under way. Each is of `seed`, or of a path below `params`.
Change read_change(const std::vector<Override>& overrides, const host::Plugin& plugin, World world, const Value& params,
                   std::vector<base::Diagnostic>& warnings);

/// A saved agent's kind and fields, as yet unchecked. With a `count`, or `x` and `y`, it is an entry of `place`.
Value read_agent(const ConfigText& text);

/// Every parameter at its default.
Value default_params(const std::vector<Field>& schema);
/// What a form starts from when it switches this field on, or adds it. For named records, one new record.
Value initial_value(const Field& field);

/// A preset's or config's `title` and `description`, without a plugin; both empty if it cannot be read.
struct Heading {
    std::string title;
    std::string description;
};
Heading read_heading(const ConfigText& text);

}  // namespace biotope::config
