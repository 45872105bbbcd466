#pragma once

#include "core/config/document.hpp"

namespace biotope::config {

/// The value of an Override. What a person typed stays text until the schema says how to read it, since `a: b` is a map
/// for one field and a title for another. What a file or a program gave is data, and is never parsed again.
class Given {
public:
    Given() = default;
    /// As typed after `--set PATH=`, or into a form.
    Given(std::string typed) : typed_(std::move(typed)) {}
    Given(const char* typed) : typed_(typed) {}

    static Given of(const Node& part);
    /// A colour must be given as text.
    static Given of(const Value& value);

    /// Null if it was typed.
    const Node* data() const { return data_.get(); }
    /// Its data, with every part at this position.
    NodePtr data_at(const Position& position) const;
    /// As a person would type it: for messages, forms and results files.
    std::string text() const;

    std::string to_bytes() const;
    static Given from_bytes(std::string_view bytes);

private:
    std::string typed_;
    NodePtr data_;
};

}  // namespace biotope::config
