// The command line's words. This is the only file that includes CLI11.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "app/cli/commands.hpp"
#include "core/base/files.hpp"
#include "core/base/platform.hpp"
#include "core/base/sentences/command_line.hpp"
#include "core/base/text.hpp"
#include "core/config/encoding.hpp"
#include "core/host/catalog.hpp"
#include "core/host/rule_set_file.hpp"

namespace biotope {
namespace {

class CommandLine {
public:
    CommandLine() {
        app_.allow_windows_style_options(false);  // or there a path that starts with a slash is an option
        app_.set_version_flag("--version", "biotope " + base::version());
        app_.require_subcommand(0, 1);
        add_plugin_dir(app_);
        add_plugins();
        add_describe();
        add_run();
        add_sweep();
        add_compete();
        add_export();
        add_check_plugin();
        add_new_plugin();
    }

    int carry_out(std::vector<std::string> arguments) {
        if (!arguments.empty()) check_command(arguments.front());
        std::reverse(arguments.begin(), arguments.end());
        try {
            app_.parse(arguments);
            if (!chosen_) throw CLI::CallForHelp();
        } catch (const CLI::ParseError& error) {
            std::ostringstream help;
            std::ostringstream complaint;
            const bool is_help = app_.exit(error, help, complaint) == 0;
            is_help ? print(help.str()) : print_note(std::string(config::trimmed(complaint.str())));
            return is_help ? exit_done : exit_refused;
        }
        check_values(*app_.get_subcommands().front());
        return chosen_();
    }

private:
    void check_command(const std::string& word) {
        std::vector<std::string> names;
        for (const CLI::App* command : app_.get_subcommands({})) names.push_back(command->get_name());
        if (word.starts_with('-') || std::count(names.begin(), names.end(), word) > 0) return;
        throw base::Refused(base::with_suggestion(sentences::unknown_command(word), word, names));
    }

    /// An unset shell variable gives an empty value, or lets an option take the next option as its value.
    static void check_values(const CLI::App& command) {
        for (const CLI::Option* option : command.get_options()) {
            for (const std::string& value : option->results()) {
                if (value.empty() || value.starts_with("--"))
                    throw base::Refused(sentences::option_value_missing().at({option->get_name()}));
            }
        }
    }

    void add_plugin_dir(CLI::App& app) {
        const auto add = [this](const std::vector<std::string>& names) {
            for (const std::string& name : names) {
                if (!fs::is_directory(base::path_from(name)))
                    throw base::Refused(sentences::option_folder_missing().at({name}));
                plugin_dirs_.push_back(base::path_from(name));
            }
        };
        app.add_option_function<std::vector<std::string>>("--plugin-dir", add, "Look for plugins here first")
            ->type_name("DIR")
            ->allow_extra_args(false);
    }

    CLI::App& add_command(const std::string& name, const std::string& help, const std::function<int()>& action) {
        CLI::App& command = *app_.add_subcommand(name, help);
        command.callback([this, action] { chosen_ = action; });
        add_plugin_dir(command);
        return command;
    }

    PluginFolders folders() const { return host::plugin_folders(plugin_dirs_); }

    void add_plugins() {
        add_command("plugins", "List the plugins that were found, and why any was refused", [this] {
            return list_plugins(folders(), json_);
        }).add_flag("--json", json_, "Print JSON");
    }

    void add_describe() {
        CLI::App& command = add_command("describe", "Show a plugin's parameters, kinds, metrics and presets", [this] {
            const auto format = json_       ? DescribeFormat::json
                                : markdown_ ? DescribeFormat::markdown
                                : texts_    ? DescribeFormat::texts
                                            : DescribeFormat::text;
            return describe_plugin(folders(), plugin_, format);
        });
        command.add_option("PLUGIN", plugin_, "A plugin's id, or a script")->required()->type_name("");
        CLI::Option* json = command.add_flag("--json", json_, "Print JSON");
        CLI::Option* markdown = command.add_flag("--markdown", markdown_, "Print tables for a manual")->excludes(json);
        command.add_flag("--texts", texts_, "Print its texts as a file to translate")->excludes(json, markdown);
    }

    void add_check_plugin() {
        CLI::App& command = add_command("check-plugin", "Test a plugin against the contract",
                                        [this] { return check_plugin(folders(), check_); });
        command.add_option("LIBRARY", check_.library, "A plugin's file, or its id")->required()->type_name("");
        command.add_option("--steps", check_.steps, "The length of each run; by default, fewer in a bigger world")
            ->type_name("N");
        command.add_option("--timeout", check_.timeout, "Fail a check that is silent for this long (30)")
            ->type_name("SECONDS");
    }

    void add_new_plugin() {
        CLI::App& command = add_command("new-plugin", "Start a rule set of your own, as a script or in C++", [this] {
            if (as_script_ || !starter_.empty() || host::is_script_file(base::path_from(plugin_))) {
                return new_script(plugin_, project_, starter_);
            }
            return new_plugin(folders(), plugin_, project_);
        });
        command.add_option("NAME", plugin_, "The plugin's name, which gives its id")->required()->type_name("");
        command.add_flag("--script", as_script_, "Write the script NAME.lua, and no C++ project");
        command.add_option("--starter", starter_, "The script to start from: walkers, automaton or evolution")
            ->type_name("STARTER");
        command.add_option("--dir", project_, "A script's folder, or a project's own, new or empty (./NAME)")
            ->type_name("DIR");
    }

    void add_run() {
        CLI::App& command = add_command("run", "Run a simulation", [this] { return run_source(folders(), run_); });
        const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
            return command.add_option(name, value, help)->type_name(type)->allow_extra_args(false);
        };
        add("SOURCE", run_.source, "", "A config, saved run, pattern, script, PLUGIN/PRESET or PLUGIN")->required();
        add("--seed", run_.seed, "N", "The seed; without one, it is drawn and reported");
        add("--steps", run_.steps, "N", "Stop when the step counter reaches N");
        add("--until", run_.until, "CONDITION", "Stop earlier, when an expression holds, as 'A >= 10 or B == 0'");
        add("--set", run_.overrides, "PATH=VALUE", "Override a config value; may be repeated");
        add("--threads", run_.threads, "N", "Threads to use; results do not depend on it");
        add("--timeout", run_.timeout, "SECONDS", "Fail if the plugin is silent for this long");
        CLI::Option* metrics = add("--metrics", run_.metrics, "FILE", "Write the metrics as CSV");
        add("--every", run_.every, "N", "Write the metrics at every Nth step")->needs(metrics);
        CLI::Option* agents = add("--agents", run_.agents, "FILE", "Write the final world as CSV");
        add("--agents-every", run_.agents_every, "N", "Also write it at every Nth step")->needs(agents);
        add("--layer", run_.layers, "NAME=FILE", "Write a final layer as CSV, .npy or PNG; may be repeated");
        add("--table", run_.tables, "NAME=FILE", "Write one of the plugin's tables as CSV; may be repeated");
        CLI::Option* image = add("--image", run_.image, "FILE", "Write the final world as PNG, JPEG, GIF, BMP or TGA");
        add("--image-layer", run_.image_layer, "NAME", "Colour the image by this layer")->needs(image);
        CLI::Option* save =
            add("--save", run_.save, "FILE", "Save the run at its end, or on Ctrl-C; FILE.rle gets its cells as RLE");
        add("--save-every", run_.save_every, "N", "Also save it every N steps")->needs(save);
        command.add_flag("--json", run_.json, "Print the summary as JSON");
        command.footer("FILE may be - for standard output.");
    }

    void add_sweep() {
        CLI::App& command = add_command("sweep", "Run an experiment on all cores",
                                        [this] { return sweep_experiment(folders(), sweep_); });
        sweep_.add_to(command);
        command.add_option("--jobs", sweep_.jobs, "Runs at a time; results do not depend on it")->type_name("N");
    }

    void add_compete() {
        CLI::App& command = add_command("compete", "Let saved agents meet in pairs, and print the league table",
                                        [this] { return compete(folders(), compete_); });
        const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
            return command.add_option(name, value, help)->type_name(type);
        };
        add("ENTRANT", compete_.entrants, "", "A saved agent, or a saved run for its commonest genotype")->required();
        add("--base", compete_.base, "PRESET",
            "A preset, config or saved run to meet in; by default, the first preset");
        add("--replicates", compete_.replicates, "N", "Seeds for each pair, each played in both orders (20)");
        add("--steps", compete_.steps, "N", "End a match here if both sides are left; by default, the base's steps");
        add("--seed", compete_.seed, "N", "The seed that the matches' seeds come from (1)");
        CLI::Option* out =
            add("--out", compete_.sweep.out, "FILE", "Keep the results; a file that is there is carried on");
        CLI::Option* csv = add("--csv", compete_.csv, "OUT", "Write a row for each pair; - for standard output");
        add("--jobs", compete_.sweep.jobs, "N", "Matches at a time; results do not depend on it");
        add("--shard", compete_.sweep.shard, "K/N", "Play only every Nth match, starting with match K")->needs(out);
        add("--timeout", compete_.sweep.timeout, "SECONDS", "Fail a match whose plugin is silent for this long");
        CLI::Option* results =
            add("--results", compete_.results, "FILE", "Play nothing, and print the table of these files");
        results->excludes(out);
        add("--experiment", compete_.experiment, "FILE", "Play nothing, and write the experiment for biotope-mpi")
            ->excludes(out, csv, results);
    }

    void add_export() {
        CLI::App& command =
            add_command("export", "Write out the results of an experiment", [this] { return export_results(export_); });
        const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
            command.add_option(name, value, help)->type_name(type)->allow_extra_args(false);
        };
        command.add_option("FILE", export_.files, "A results file, or those of its shards")->required()->type_name("");
        add("--csv", export_.csv, "OUT", "Write a row for each run");
        add("--summary", export_.summary, "OUT", "Write a row for each combination and metric, with a 95% interval");
        add("--compare", export_.compare, "OUT", "Write the differences between conditions, paired by seed");
        add("--survival", export_.survival, "OUT", "Write Kaplan-Meier curves of the step at which `until` held");
        add("--series", export_.series, "OUT", "Write the time series");
        add("--agents", export_.agents, "OUT", "Write the agents that the experiment kept");
        add("--table", export_.tables, "NAME=OUT",
            "Write one of the plugin's tables; with {run} in OUT, a file for each run; may be repeated");
        add("--script", export_.script, "OUT", "Write the script that made the runs");
        add("--config", export_.config, "RUN", "Print the config that repeats this run");
        command.add_flag("--methods", export_.methods, "Print a paragraph for a report");
        command.footer("OUT may be - for standard output. Without an option, it prints how far the experiment is.");
    }

    CLI::App app_{"Biotope: a laboratory for artificial life on a grid.", "biotope"};
    std::function<int()> chosen_;
    std::vector<fs::path> plugin_dirs_;
    bool json_ = false;
    bool markdown_ = false;
    bool texts_ = false;
    std::string plugin_;
    std::string project_;
    bool as_script_ = false;
    std::string starter_;
    CheckArguments check_;
    RunArguments run_;
    SweepArguments sweep_;
    CompeteArguments compete_;
    ExportArguments export_;
};

}  // namespace
}  // namespace biotope

int main(int argc, char** argv) {
    using namespace biotope;
    base::prepare_streams();
    base::tidy_up_on_interrupt();
    return report_failures([&] { return CommandLine().carry_out(base::program_arguments(argc, argv)); });
}
