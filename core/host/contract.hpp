// The pieces from which inspection.hpp's functions are made. Each throws a PluginFailure that names the fault.
#pragma once

#include "core/base/sentences/host.hpp"
#include "core/host/inspection.hpp"

namespace biotope::host::inspect {

/// The sentence is made only if it is needed.
template <class Sentence, class... Arguments>
void require(bool holds, const Sentence& fault, const Arguments&... arguments) {
    if (!holds) throw PluginFailure(fault(arguments...));
}

/// `member` is where the ABI has the number, as "biotope_layer.type".
template <class Enum>
Enum enumerator(std::uint32_t number, Enum first, Enum last, const char* member) {
    require(number >= static_cast<std::uint32_t>(first) && number <= static_cast<std::uint32_t>(last),
            sentences::abi_unknown_constant, number, member);
    return static_cast<Enum>(number);
}

/// Here and below, `member` is the array's name in the ABI, as "metrics".
void require_distinct(const std::vector<std::string>& names, const char* member);

/// A text that lists print: it cannot break their lines or steer a terminal.
std::string one_line(const char* from);

/// The label, or else the name as words: "fish.died_young" gives "Fish died young".
std::string label_or_words(const char* label, std::string name);

/// The size that an array's item had at first. The members that were appended are zero where a plugin lacks them.
template <class Item>
inline constexpr std::size_t first_size = sizeof(Item);
template <>
inline constexpr std::size_t first_size<biotope_field> = offsetof(biotope_field, starting_points);
template <>
inline constexpr std::size_t first_size<biotope_layer> = offsetof(biotope_layer, label);
template <>
inline constexpr std::size_t first_size<biotope_metric> = offsetof(biotope_metric, label);

/// Copies nested arrays. It has a budget of items and of depth, so that a cycle or a wild count ends quickly.
class ArrayReader {
public:
    template <class Item, class Convert>
    auto each(const biotope_array& array, const char* member, Convert convert) {
        enter(array, member, first_size<Item>, alignof(Item));
        std::vector<std::invoke_result_t<Convert, const Item&>> items;
        items.reserve(array.count);
        for (std::uint32_t i = 0; i < array.count; ++i) {
            Item item{};
            std::memcpy(&item, BIOTOPE_ITEM(char, array, i),
                        array.stride < sizeof item ? first_size<Item> : sizeof item);
            items.push_back(convert(item));
        }
        --depth_;
        return items;
    }

    std::vector<std::string> names(const biotope_array& array, const char* member);
    std::vector<Value> values(const biotope_array& array);
    Value record(const biotope_array& array);
    /// Gives a record the array's values. False, perhaps half way, unless they have its keys in its order.
    bool refill(Value& record, const biotope_array& array);
    /// The one field of a list is not `keyed`.
    std::vector<Field> fields(const biotope_array& array, bool keyed = true);

private:
    void enter(const biotope_array& array, const char* member, std::size_t item_size, std::size_t alignment);
    Value value(const biotope_value& from);
    StartingPoint starting_point(const biotope_starting_point& from);
    Field field(const biotope_field& from);

    std::uint32_t budget_ = 2'000'000;
    int depth_ = 0;
};

}  // namespace biotope::host::inspect
