#pragma once

#include "core/sweep/types/design.hpp"

namespace biotope::sweep {

/// The saved run that an experiment's runs go on from, as a worker holds it.
class SavedBase {
public:
    /// Reads the file. Fails if the design has another start. The arguments must outlive it.
    SavedBase(const host::Plugin& plugin, const Design& design);

    const SavedStart& start() const { return start_; }
    /// The saved config, and a change at its last step that has these settings and a `reseed` of 0.
    config::CheckedConfig config_with(const std::vector<Setting>& settings) const;
    /// Those in force once that change is made.
    Value first_params(const config::Config& config) const;
    /// `config` is one of `config_with`.
    run::Run begin(config::Config config, std::uint64_t seed, run::RunOptions options) const;

private:
    const host::Plugin& plugin_;
    const Experiment& experiment_;
    config::Config config_;
    run::Snapshot snapshot_;
    SavedStart start_;
};

/// Puts one run's seed into the `reseed` of a config that `config_with` made.
void set_reseed(Value& document, const SavedStart& start, std::uint64_t seed);

}  // namespace biotope::sweep
