#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace biotope {

/// The input is at fault. Any other exception from a rule set counts as the plugin's own failure.
class Refusal : public std::runtime_error {
public:
    /// `path` is the parameter at fault, dotted; the host turns it into a `place`, such as "reef.yaml:12:7".
    explicit Refusal(std::string cause, std::string path = {}, std::string place = {})
        : std::runtime_error(place.empty() ? cause : place + ": " + cause),
          cause_(std::move(cause)),
          path_(std::move(path)),
          place_(std::move(place)) {}

    const std::string& cause() const { return cause_; }
    const std::string& path() const { return path_; }
    const std::string& place() const { return place_; }

private:
    std::string cause_;
    std::string path_;
    std::string place_;
};

}  // namespace biotope
