// Each command returns its exit status. A Refusal that it throws is status 2, and any other exception 1.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace biotope {

enum ExitStatus { exit_done = 0, exit_failed = 1, exit_refused = 2, exit_interrupted = 130 };

/// The folders to look for plugins in, in order.
using PluginFolders = std::vector<std::filesystem::path>;

int list_plugins(const PluginFolders& folders, bool json);

enum class DescribeFormat { text, json, markdown };
int describe_plugin(const PluginFolders& folders, const std::string& id, DescribeFormat format);

struct RunArguments {
    std::string source, seed, steps, until, metrics, every, agents, image, save, save_every;
    std::vector<std::string> overrides, tables;
    int threads = 0;  ///< 0 for all that the machine has
    std::optional<double> timeout;
    bool json = false;
};
int run_source(const PluginFolders& folders, const RunArguments& arguments);

}  // namespace biotope
