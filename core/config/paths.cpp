#include "core/config/paths.hpp"

#include <algorithm>
#include <utility>

#include "core/base/sentences/config.hpp"
#include "core/base/text.hpp"
#include "core/config/encoding.hpp"
#include "core/config/scalars.hpp"
#include "core/config/schema_reader.hpp"

namespace biotope::config {
namespace {

std::vector<std::string> keys_of(const Node& node) {
    std::vector<std::string> keys;
    keys.reserve(node.members.size());
    for (const Node::Member& member : node.members) keys.push_back(member.key);
    return keys;
}

std::string_view take_first_name(std::string_view& path) {
    const std::string_view name = first_name(path);
    path.remove_prefix(std::min(name.size() + 1, path.size()));
    return name;
}

/// Puts one value into a document, copying the nodes on the way to it.
class Overrider {
public:
    explicit Overrider(const Override& change) : change_(change), position_(position_of(change)) {}
    /// Puts `given` there, instead of the override's text.
    Overrider(const Override& change, const NodePtr& given)
        : change_(change), position_(given->position), given_(given) {}

    NodePtr apply(const NodePtr& document, const Field* outline) const {
        const auto dots = static_cast<std::size_t>(std::count(change_.path.begin(), change_.path.end(), '.'));
        if (change_.path.empty() || !base::is_utf8(change_.path) || is_binary(change_.path) || dots > 1000) {
            refuse(sentences::override_bad_path());
        }
        return put(document, change_.path, {.field = outline});
    }

    NodePtr value() const { return value({}); }

private:
    /// What the schema says of a node.
    struct Slot {
        const Field* field = nullptr;
        bool is_one_of_named = false;
        Value fallback{};
        std::string name{};  ///< empty for the whole config

        base::Argument subject() const { return name.empty() ? base::Argument(sentences::the_config()) : name; }
    };

    [[noreturn]] void refuse(const base::Diagnostic& cause) const { position_.refuse(cause, change_.path); }

    NodePtr value(const Slot& slot) const {
        if (given_) return given_;
        if (change_.value.data() != nullptr) return change_.value.data_at(position_);
        const std::string typed = change_.value.text();
        const std::string_view text = trimmed(typed);
        if (!base::is_utf8(text) || is_binary(text)) refuse(sentences::override_not_utf8());
        if (text.empty()) return std::make_shared<Node>(Node{.position = position_});
        // The shell has taken the quotes that YAML would want round a colour, or round a title with a colon in it.
        const bool is_text = slot.field != nullptr && slot.field->type == Field::Type::text;
        const bool bare = is_text && !text.starts_with('"') && !text.starts_with('\'') && text != "null";
        if (bare || text.starts_with('#')) return node_from(text, position_);
        return read_document(typed, *position_.source, {.limited = false, .numbered = false});
    }

    NodePtr put(const NodePtr& old, std::string_view path, const Slot& slot) const {
        if (path.empty()) return value(slot);
        const Field* field = slot.field;
        const bool has_parts = field == nullptr || field->type == Field::Type::record ||
                               field->type == Field::Type::named || field->type == Field::Type::list;
        if (!has_parts) refuse(sentences::override_below_value(slot.subject(), excerpt(path)));
        const bool is_named = field != nullptr && field->type == Field::Type::named && !slot.is_one_of_named;
        const bool is_list = field != nullptr ? field->type == Field::Type::list : old && old->type == Node::Type::list;

        Node node{.position = position_};
        if (old) {
            node = *old;
        } else if (field != nullptr && (is_named || is_list) && !field->optional) {
            node = *node_from(spelt(slot.fallback, *field), position_);
        }
        if (is_list) {
            put_item(node, path, slot);
        } else {
            put_member(node, path, slot, is_named);
        }
        return std::make_shared<Node>(std::move(node));
    }

    void put_item(Node& list, std::string_view path, const Slot& slot) const {
        const auto index = read_count(take_first_name(path));
        if (!index || *index >= list.items.size()) {
            refuse(sentences::override_outside_list(slot.subject(), list.items.size()));
        }
        const bool typed = slot.field != nullptr && !slot.field->fields.empty();
        NodePtr& item = list.items[static_cast<std::size_t>(*index)];
        item = put(item, path, {.field = typed ? &slot.field->fields.front() : nullptr, .name = slot.name});
    }

    void put_member(Node& map, std::string_view path, const Slot& slot, bool is_named) const {
        const bool is_switch = slot.field != nullptr && slot.field->optional && read_boolean(map.text);
        if (map.type == Node::Type::list || (map.type == Node::Type::scalar && !is_switch)) {
            map.position.refuse(sentences::must_be_map(slot.subject()));
        }
        map.type = Node::Type::map;
        map.text.clear();

        const Slot inner = take_member(map, path, slot, is_named);
        const auto matches = [&](const Node::Member& member) { return same_letters(member.key, inner.name); };
        auto member = std::find_if(map.members.begin(), map.members.end(), matches);
        if (member == map.members.end()) member = map.members.insert(member, {inner.name, position_, nullptr});
        if (path.empty()) member->position = position_;
        member->value = put(member->value, path, inner);
        if (is_named && switches_off(Input(member->value, inner.name))) map.members.erase(member);
    }

    Slot take_member(const Node& map, std::string_view& path, const Slot& slot, bool is_named) const {
        if (slot.field != nullptr && !is_named) {
            const std::vector<std::string> keys = config::keys_of(slot.field->fields);
            const auto index = take_name(path, keys);
            if (!index) refuse(unknown_field(first_name(path), slot.subject(), slot.field->fields));
            const Field& field = slot.field->fields[*index];
            const Value& usual = slot.fallback[field.key];
            return {&field, false, usual.is_none() ? field.default_value : usual, field.key};
        }
        const std::vector<std::string> names = keys_of(map);
        if (const auto index = take_name(path, names)) return {slot.field, is_named, {}, names[*index]};
        // A new name must come with its whole record, or a misspelling would add one.
        const bool ends_in_key =
            is_named && slot.field != nullptr && field_named(slot.field->fields, path.substr(path.rfind('.') + 1));
        if (is_named && (ends_in_key || value(slot)->type != Node::Type::map)) {
            refuse(unknown_name(first_name(path), slot.subject(), names));
        }
        return {slot.field, is_named, {}, std::string(std::exchange(path, {}))};
    }

    const Override& change_;
    Position position_;
    NodePtr given_{};
};

}  // namespace

std::optional<std::size_t> take_name(std::string_view& path, const std::vector<std::string>& names) {
    std::optional<std::size_t> longest;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::size_t length = names[i].size();
        const bool whole = length == path.size() || (length + 1 < path.size() && path[length] == '.');
        if (!whole || !same_letters(path.substr(0, length), names[i])) continue;
        if (!longest || length > names[*longest].size()) longest = i;
    }
    if (longest) path.remove_prefix(std::min(names[*longest].size() + 1, path.size()));
    return longest;
}

std::string_view first_name(std::string_view path) { return path.substr(0, path.find('.')); }

Override parse_override(std::string_view text) {
    // A name may hold "=", even first, as the "=1+1" of params.species.=1+1.density=0.3.
    std::size_t equals = text.find('=');
    while (equals != std::string_view::npos && equals > 0 && text[equals - 1] == '.') {
        equals = text.find('=', equals + 1);
    }
    if (equals == std::string_view::npos || trimmed(text.substr(0, equals)).empty()) {
        Position::of("--set " + excerpt(text)).refuse(sentences::override_malformed());
    }
    return {std::string(trimmed(text.substr(0, equals))), std::string(text.substr(equals + 1))};
}

Position position_of(const Override& change) {
    return Position::of("--set " + excerpt(change.path + '=' + change.value.text()));
}

NodePtr value_of(const Override& change) { return Overrider(change).value(); }

NodePtr overridden(const NodePtr& document, const Override& change, const Field* outline) {
    return Overrider(change).apply(document, outline);
}

NodePtr with_value(const NodePtr& document, const std::string& path, const Value& value, const Field* outline) {
    return Overrider({path}, node_from(value, document->position)).apply(document, outline);
}

Position position_of(const Node& document, std::string_view path) {
    const Node* node = &document;
    Position position = document.position;
    if (path.empty()) position.line = 0;
    while (!path.empty()) {
        if (node->type == Node::Type::list) {
            const auto index = read_count(take_first_name(path));
            if (!index || *index >= node->items.size()) break;
            node = node->items[static_cast<std::size_t>(*index)].get();
            position = node->position;
        } else {
            const auto index = take_name(path, keys_of(*node));
            if (!index) break;
            const Node::Member& member = node->members[*index];
            node = member.value.get();
            position = node->type == Node::Type::scalar ? node->position : member.position;
        }
    }
    return position;
}

}  // namespace biotope::config
