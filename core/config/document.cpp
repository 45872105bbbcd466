#include "core/config/document.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/base/sentences/config.hpp"
#include "core/base/text.hpp"
#include "core/config/encoding.hpp"

namespace biotope::config {
namespace {

/// Those that the parser refuses in a file.
void refuse_bad_keys(const std::vector<std::string>& keys, const Position& position) {
    std::unordered_map<std::string, std::string_view> seen;
    for (const std::string& key : keys) {
        if (key.find('\0') != std::string::npos) position.refuse(sentences::yaml_zero_byte());
        const auto [first, is_new] = seen.emplace(base::lower_case(key), key);
        if (is_new) continue;
        position.refuse(sentences::key_twice_in_other_case(sentences::key_twice(excerpt(key)), excerpt(first->second)));
    }
}

}  // namespace

Position Position::of(std::string source) { return {std::make_shared<const std::string>(std::move(source))}; }

void Position::refuse(const base::Diagnostic& cause, std::string path) const {
    throw base::Refused(cause.about(std::move(path)).at(in_file()));
}

bool same_letters(std::string_view a, std::string_view b) {
    return a.size() == b.size() && (a == b || base::lower_case(a) == base::lower_case(b));
}

std::uint64_t size_without_packed_data(std::string_view text) {
    constexpr std::size_t shortest = 56;
    constexpr std::size_t longest = 120;
    const auto is_packed = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '/' && byte <= '9') ||
               byte == '+' || byte == '$' || byte == '.';
    };
    std::uint64_t size = 0;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        const std::string_view letters = trimmed(line);
        const bool is_data = line.starts_with(' ') && letters.size() >= shortest && line.size() <= longest &&
                             std::all_of(letters.begin(), letters.end(), is_packed);
        size += is_data ? 0 : line.size();
        text.remove_prefix(line.size());
    }
    return size;
}

NodePtr Node::of_text(std::string_view text) {
    auto node = std::make_shared<Node>();
    node->type = text.empty() ? Type::blank : Type::scalar;
    node->text = text;
    return node;
}

const Node::Member* Node::find(std::string_view key) const {
    const auto found = std::find_if(members.begin(), members.end(),
                                    [&](const Member& member) { return same_letters(member.key, key); });
    return found == members.end() ? nullptr : &*found;
}

NodePtr node_from(const Value& value, const Position& position) {
    auto node = std::make_shared<Node>(Node{.type = Node::Type::scalar, .position = position});
    switch (value.type()) {
        case Value::Type::none:
            node->type = Node::Type::null;
            node->text = "null";
            break;
        case Value::Type::boolean: node->text = value.boolean() ? "true" : "false"; break;
        case Value::Type::list:
            node->type = Node::Type::list;
            node->items.reserve(value.size());
            for (const Value& item : value.items()) node->items.push_back(node_from(item, position));
            break;
        case Value::Type::record:
            refuse_bad_keys(value.keys(), position);
            node->type = Node::Type::map;
            node->members.reserve(value.size());
            for (std::size_t i = 0; i < value.size(); ++i) {
                node->members.push_back({value.keys()[i], position, node_from(value.items()[i], position)});
            }
            break;
        default: node->text = base::plain_text(value);
    }
    return node;
}

Value untyped(const Node& node) {
    if (node.type == Node::Type::null) return {};
    if (node.type == Node::Type::scalar) return node.text;
    Value made = node.type == Node::Type::list ? Value::list() : Value::record();
    for (const NodePtr& item : node.items) made.push(untyped(*item));
    for (const Node::Member& member : node.members) made.add(member.key, untyped(*member.value));
    return made;
}

}  // namespace biotope::config
