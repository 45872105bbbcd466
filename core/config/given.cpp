#include "core/config/given.hpp"

#include "core/base/sentences/config.hpp"
#include "core/config/writer.hpp"
#include "core/host/wire.hpp"

namespace biotope::config {
namespace {

NodePtr copy_at(const Node& node, const Position& position) {
    if (node.text.find('\0') != std::string::npos) position.refuse(sentences::yaml_zero_byte());
    auto copy = std::make_shared<Node>(node);
    copy->position = position;
    if (node.type == Node::Type::null) copy->text = "null";
    for (NodePtr& item : copy->items) item = copy_at(*item, position);
    for (Node::Member& member : copy->members) member = {member.key, position, copy_at(*member.value, position)};
    return copy;
}

}  // namespace

Given Given::of(const Node& part) {
    Given given;
    given.data_ = copy_at(part, {});
    return given;
}

Given Given::of(const Value& value) {
    Given given;
    given.data_ = node_from(value, {});
    given.typed_ = to_yaml(value);  // nodes do not know the text "1" from the number
    return given;
}

NodePtr Given::data_at(const Position& position) const { return copy_at(*data_, position); }

std::string Given::text() const { return data_ && typed_.empty() ? to_yaml(*data_) : typed_; }

std::string Given::to_bytes() const { return host::encode(std::pair(typed_, data_)); }

Given Given::from_bytes(std::string_view bytes) {
    Given given;
    std::tie(given.typed_, given.data_) = host::decode<std::pair<std::string, NodePtr>>(bytes);
    return given;
}

}  // namespace biotope::config
