#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace biotope {

/// A tree of plain data: parameters, an agent's fields, a table's row. Reading the wrong type gives zero or nothing.
class Value {
public:
    enum class Type : std::uint32_t { none, boolean, integer, real, text, list, record };

    Value() = default;
    Value(bool value) : type_(Type::boolean), integer_(value ? 1 : 0) {}
    template <std::integral Integer>
    Value(Integer value) : type_(Type::integer), integer_(static_cast<std::int64_t>(value)) {}
    Value(double value) : type_(Type::real), real_(value) {}
    Value(std::string value) : type_(Type::text), text_(std::move(value)) {}
    Value(std::string_view value) : Value(std::string(value)) {}
    Value(const char* value) : Value(std::string(value)) {}

    static Value list(std::vector<Value> items = {}) {
        Value made;
        made.type_ = Type::list;
        made.items_ = std::move(items);
        return made;
    }

    static Value record(std::initializer_list<std::pair<std::string_view, Value>> members = {}) {
        Value made;
        made.type_ = Type::record;
        made.keys_.reserve(members.size());
        made.items_.reserve(members.size());
        for (const auto& [key, value] : members) made.add(std::string(key), value);
        return made;
    }

    /// Each key gets the item at its place, or none.
    static Value record(std::vector<std::string> keys, std::vector<Value> items) {
        items.resize(keys.size());
        Value made = list(std::move(items));
        made.type_ = Type::record;
        made.keys_ = std::move(keys);
        return made;
    }

    Type type() const { return type_; }
    bool is_none() const { return type_ == Type::none; }
    bool boolean() const { return integer_ != 0; }
    std::int64_t integer() const { return integer_; }
    /// An integer reads as a real too.
    double real() const { return type_ == Type::real ? real_ : static_cast<double>(integer_); }
    const std::string& text() const { return text_; }

    /// The elements of a list, or the members of a record in the order in which they were added.
    const std::vector<Value>& items() const { return items_; }
    /// The names of a record's members, in step with `items()`.
    const std::vector<std::string>& keys() const { return keys_; }
    std::size_t size() const { return items_.size(); }

    const Value* find(std::string_view key) const {
        const std::size_t index = index_of(key);
        return index < keys_.size() ? &items_[index] : nullptr;
    }
    Value* find(std::string_view key) {
        const std::size_t index = index_of(key);
        return index < keys_.size() ? &items_[index] : nullptr;
    }

    /// A record's member, or none.
    const Value& operator[](std::string_view key) const {
        static const Value none;
        const Value* found = find(key);
        return found != nullptr ? *found : none;
    }

    void push(Value item) {
        type_ = Type::list;
        items_.push_back(std::move(item));
    }

    /// Appends a member whose key is known to be new.
    void add(std::string key, Value value) {
        type_ = Type::record;
        keys_.push_back(std::move(key));
        items_.push_back(std::move(value));
    }

    void set(std::string_view key, Value value) {
        if (Value* found = find(key)) {
            *found = std::move(value);
        } else {
            add(std::string(key), std::move(value));
        }
    }

    void erase(std::string_view key) {
        const std::size_t index = index_of(key);
        if (index == keys_.size()) return;
        keys_.erase(keys_.begin() + static_cast<std::ptrdiff_t>(index));
        items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(index));
    }

    friend bool operator==(const Value& a, const Value& b) {
        return a.type_ == b.type_ && a.integer_ == b.integer_ && a.real_ == b.real_ && a.text_ == b.text_ &&
               a.keys_ == b.keys_ && a.items_ == b.items_;
    }

private:
    std::size_t index_of(std::string_view key) const {
        std::size_t index = 0;
        while (index < keys_.size() && keys_[index] != key) ++index;
        return index;
    }

    Type type_ = Type::none;
    std::int64_t integer_ = 0;
    double real_ = 0;
    std::string text_;
    std::vector<std::string> keys_;
    std::vector<Value> items_;
};

}  // namespace biotope
