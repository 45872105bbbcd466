#pragma once

#include "core/config/config.hpp"
#include "core/config/document.hpp"

namespace biotope::config {

/// Plain data that `read_config` reads back as this config.
Value to_document(const Config& config, const std::vector<Field>& schema);

/// Text that reads back as this config, patterns included. `schema` is the plugin's parameters.
std::string to_yaml(const Config& config, const std::vector<Field>& schema);

/// The same without its title, description, seed and steps.
std::string setup_to_yaml(const Config& config, const std::vector<Field>& schema);

/// Any plain data as one line of YAML that reads back unchanged. A colour must be given as text.
std::string to_yaml(const Value& value);
/// A part of a document as one line. What reads as a number or a boolean has no quotes, and a blank is empty.
std::string to_yaml(const Node& node);

/// The file that `{file: ..., count: 8}` reads: a kind and its fields.
std::string agent_to_yaml(const Agent& agent, const Layout& layout);

}  // namespace biotope::config
