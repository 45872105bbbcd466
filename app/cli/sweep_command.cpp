#include "app/cli/commands.hpp"
#include "app/cli/sweep_terminal.hpp"

namespace biotope {

int sweep_experiment(const PluginFolders& folders, const SweepArguments& arguments) {
    const SweepOptions options = sweep_options(arguments);
    const Experiment experiment = read_experiment(load_experiment_text(arguments.experiment), discover(folders));
    return follow_sweep(options,
                        [&](const SweepObserver& observer) { return run_sweep(experiment, options, observer); });
}

}  // namespace biotope
