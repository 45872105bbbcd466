#include "core/host/contract.hpp"

#include <cmath>
#include <set>

#include "core/base/text.hpp"
#include "core/host/fitting.hpp"

namespace biotope::host::inspect {

void require_distinct(const std::vector<std::string>& names, const char* member) {
    std::set<std::string> seen;
    for (const std::string& name : names) {
        require(!name.empty(), sentences::abi_name_missing, member);
        require(seen.insert(base::lower_case(name)).second, sentences::abi_name_twice, member, name);
    }
}

std::string one_line(const char* from) {
    constexpr std::size_t longest = 256;
    std::string line = text(from, longest);
    require(std::none_of(line.begin(), line.end(), [](unsigned char byte) { return byte < ' ' || byte == 127; }),
            sentences::abi_name_not_one_line);
    return line;
}

std::string label_or_words(const char* label, std::string name) {
    if (std::string given = text(label); !given.empty()) return given;
    std::replace_if(
        name.begin(), name.end(), [](char letter) { return letter == '_' || letter == '.'; }, ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

void ArrayReader::enter(const biotope_array& array, const char* member, std::size_t item_size, std::size_t alignment) {
    constexpr int deepest = 32;
    constexpr std::uint32_t widest_item = 4096;
    require(array.count <= budget_, sentences::abi_array_too_long, member, array.count);
    require(array.count == 0 || array.items != nullptr, sentences::abi_array_null, member, array.count);
    require(
        array.count == 0 || (array.stride >= item_size && array.stride % alignment == 0 && array.stride <= widest_item),
        sentences::abi_array_stride, member, array.stride);
    require(++depth_ <= deepest, sentences::abi_array_too_deep, member, deepest);
    budget_ -= array.count;
}

std::vector<std::string> ArrayReader::names(const biotope_array& array, const char* member) {
    using Text = const char*;
    return each<Text>(array, member, [](Text name) { return text(name); });
}

std::vector<Value> ArrayReader::values(const biotope_array& array) {
    return each<biotope_value>(array, "values", [&](const biotope_value& item) { return value(item); });
}

Value ArrayReader::record(const biotope_array& array) {
    std::vector<std::string> keys;
    std::vector<Value> members = each<biotope_value>(array, "values", [&](const biotope_value& item) {
        keys.reserve(array.count);  // here, where the count has been checked
        keys.push_back(text(item.key));
        return value(item);
    });
    return Value::record(std::move(keys), std::move(members));
}

bool ArrayReader::refill(Value& record, const biotope_array& array) {
    if (record.is_none() || array.count != record.size()) return false;
    enter(array, "values", sizeof(biotope_value), alignof(biotope_value));
    for (std::uint32_t i = 0; i < array.count; ++i) {
        const biotope_value& item = *BIOTOPE_ITEM(biotope_value, array, i);
        const std::string& key = record.keys()[i];
        if (item.key == nullptr || std::strcmp(item.key, key.c_str()) != 0) return false;
        Value* member = record.find(key);
        if (member != &record.items()[i]) return false;  // the key is there twice
        *member = value(item);
    }
    return true;
}

Value ArrayReader::value(const biotope_value& from) {
    switch (enumerator(from.type, Value::Type::none, Value::Type::record, "biotope_value.type")) {
        case Value::Type::boolean: return from.integer != 0;
        case Value::Type::integer: return from.integer;
        case Value::Type::real: require(std::isfinite(from.real), sentences::abi_number_not_finite); return from.real;
        case Value::Type::text: return text(from.text, 1 << 24);
        case Value::Type::list: return Value::list(values(from.items));
        case Value::Type::record: return record(from.items);
        default: return {};
    }
}

std::vector<Field> ArrayReader::fields(const biotope_array& array, bool keyed) {
    auto all = each<biotope_field>(array, "fields", [&](const biotope_field& item) { return field(item); });
    std::vector<std::string> keys;
    keys.reserve(all.size());
    for (const Field& one : all) keys.push_back(one.key);
    if (keyed) require_distinct(keys, "fields");
    return all;
}

StartingPoint ArrayReader::starting_point(const biotope_starting_point& from) {
    return {one_line(from.name), text(from.help), from.value != nullptr ? value(*from.value) : Value()};
}

Field ArrayReader::field(const biotope_field& from) {
    const auto type = enumerator(from.type, Field::Type::boolean, Field::Type::reference, "biotope_field.type");
    Field made{.key = one_line(from.key),
               .label = text(from.label),
               .help = text(from.help),
               .type = type,
               .live = (from.flags & BIOTOPE_LIVE) != 0,
               .optional = (from.flags & BIOTOPE_OPTIONAL) != 0,
               .required = (from.flags & BIOTOPE_REQUIRED) != 0,
               .read_only = (from.flags & BIOTOPE_READ_ONLY) != 0,
               .default_value = from.default_value != nullptr ? value(*from.default_value) : Value(),
               .minimum = from.minimum,
               .maximum = from.maximum,
               .choices = names(from.choices, "choices"),
               .fields = fields(from.fields, type != Field::Type::list),
               .refers_to = text(from.refers_to),
               .starting_points = each<biotope_starting_point>(from.starting_points, "starting_points",
                                                               [&](const auto& one) { return starting_point(one); })};
    if (made.label.empty()) made.label = label_or_words(nullptr, made.key);
    require(std::isfinite(made.minimum) && std::isfinite(made.maximum) && made.minimum <= made.maximum,
            sentences::declared_bad_range, made.key, made.minimum, made.maximum);
    require(type != Field::Type::list || made.fields.size() == 1, sentences::declared_bad_list, made.key);
    require(type != Field::Type::choice || !made.choices.empty(), sentences::declared_no_choices, made.key);
    require_distinct(made.choices, "choices");
    require_distinct(base::names_of(made.starting_points), "starting_points");
    for (const StartingPoint& point : made.starting_points) {
        require(fits_as_entry(point.value, made), sentences::declared_bad_starting_point, point.name, made.key);
    }
    return made;
}

}  // namespace biotope::host::inspect
