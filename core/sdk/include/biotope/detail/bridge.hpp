// C++ declarations as the ABI's structs, and values back again.
#pragma once

#include <biotope/declarations.hpp>

#include <memory>
#include <span>

namespace biotope::detail {

/// Makes C views of C++ objects. A view is valid while both the object and the Views live.
class Views {
public:
    template <class Items>
    biotope_array array(const Items& items) {
        using Item = decltype(view(*std::begin(items)));
        auto& made = keep<Item>(std::size(items));
        for (const auto& item : items) made.push_back(view(item));
        return {made.data(), static_cast<std::uint32_t>(made.size()), sizeof(Item)};
    }

    static const char* view(const std::string& text) { return text.c_str(); }
    static biotope_preset view(const Preset& preset) { return {view(preset.name), view(preset.config)}; }

    static biotope_world view(World world) {
        return {world.width, world.height, static_cast<std::uint32_t>(world.edges)};
    }

    static biotope_layer view(const Layer& layer) {
        return {view(layer.name),  static_cast<std::uint32_t>(layer.type), layer.minimum, layer.maximum,
                view(layer.label), flag(layer.writable, BIOTOPE_WRITABLE)};
    }

    static biotope_metric view(const Metric& metric) {
        return {view(metric.name), view(metric.help), static_cast<std::uint32_t>(metric.type), view(metric.kind),
                view(metric.label)};
    }

    biotope_value view(const Value& value) {
        biotope_value made{
            static_cast<std::uint32_t>(value.type()), nullptr, value.integer(), value.real(), view(value.text()), {}};
        if (value.size() > 0) made.items = parts_of(value, keep<biotope_value>(value.size()));
        return made;
    }

    biotope_starting_point view(const StartingPoint& point) {
        return {view(point.name), view(point.help), pointer_to(point.value)};
    }

    biotope_field view(const Field& field) {
        return {view(field.key),
                view(field.label),
                view(field.help),
                static_cast<std::uint32_t>(field.type),
                flag(field.live, BIOTOPE_LIVE) | flag(field.optional, BIOTOPE_OPTIONAL) |
                    flag(field.required, BIOTOPE_REQUIRED) | flag(field.read_only, BIOTOPE_READ_ONLY),
                pointer_to(field.default_value),
                field.minimum,
                field.maximum,
                array(field.choices),
                array(field.fields),
                view(field.refers_to),
                array(field.starting_points)};
    }

    biotope_kind view(const Kind& kind) {
        return {view(kind.name), kind.colour.rgb, static_cast<std::uint32_t>(kind.shape), array(kind.fields),
                view(kind.life_rule)};
    }

    biotope_table view(const Table& table) { return {view(table.name), view(table.help), array(table.columns)}; }

    biotope_chart view(const Chart& chart) {
        const std::uint32_t flags = flag(chart.log_scale, BIOTOPE_LOG_SCALE) | flag(chart.as_rates, BIOTOPE_AS_RATES);
        return {view(chart.title), view(chart.y_label), array(chart.series), flags, view(chart.table), view(chart.x)};
    }

    biotope_layout view(const Layout& layout) {
        return {sizeof(biotope_layout), array(layout.kinds),   array(layout.layers),
                array(layout.metrics),  array(layout.tables),  array(layout.charts),
                layout.memory,          array(layout.figures), view(layout.main_metric)};
    }

    biotope_agent view(const Agent& agent) { return view(agent, keep<biotope_value>(agent.fields.size())); }

    /// Puts the fields in `room`, which a loop over many agents can use again.
    biotope_agent view(const Agent& agent, std::vector<biotope_value>& room) {
        return {sizeof(biotope_agent),        agent.kind, agent.cell.x, agent.cell.y, agent.id, agent.genotype,
                parts_of(agent.fields, room), agent.team};
    }

    static std::uint32_t flag(bool on, std::uint32_t bit) { return on ? bit : 0; }

private:
    template <class Item>
    std::vector<Item>& keep(std::size_t capacity) {
        auto items = std::make_shared<std::vector<Item>>();
        items->reserve(capacity);
        kept_.push_back(items);
        return *items;
    }

    biotope_array parts_of(const Value& value, std::vector<biotope_value>& items) {
        items.clear();
        for (const Value& item : value.items()) items.push_back(view(item));
        for (std::size_t i = 0; i < value.keys().size(); ++i) items[i].key = view(value.keys()[i]);
        return {items.data(), static_cast<std::uint32_t>(items.size()), sizeof(biotope_value)};
    }

    const biotope_value* pointer_to(const Value& value) {
        auto& kept = keep<biotope_value>(1);
        kept.push_back(view(value));
        return kept.data();
    }

    std::vector<std::shared_ptr<void>> kept_;
};

// These trust the host. What a plugin gives the host goes through core/host/inspection.hpp instead.

inline Value value_from(const biotope_value& from);

inline Value record_from(const biotope_array& members) {
    Value record = Value::record();
    for (std::uint32_t i = 0; i < members.count; ++i) {
        const biotope_value& member = *BIOTOPE_ITEM(biotope_value, members, i);
        record.add(member.key, value_from(member));
    }
    return record;
}

inline Value value_from(const biotope_value& from) {
    switch (from.type) {
        case BIOTOPE_VALUE_BOOL: return from.integer != 0;
        case BIOTOPE_VALUE_INTEGER: return from.integer;
        case BIOTOPE_VALUE_REAL: return from.real;
        case BIOTOPE_VALUE_TEXT: return from.text;
        case BIOTOPE_VALUE_RECORD: return record_from(from.items);
        case BIOTOPE_VALUE_LIST: {
            Value list = Value::list();
            for (std::uint32_t i = 0; i < from.items.count; ++i) {
                list.push(value_from(*BIOTOPE_ITEM(biotope_value, from.items, i)));
            }
            return list;
        }
        default: return {};
    }
}

inline Agent agent_from(const biotope_agent& from) {
    const bool has_team = from.size > offsetof(biotope_agent, team);
    return {from.kind, {from.x, from.y}, from.id, from.genotype, record_from(from.fields), has_team ? from.team : 0};
}

inline World world_from(const biotope_world& from) { return {from.width, from.height, static_cast<Edges>(from.edges)}; }

inline Region region_from(const biotope_region& from) { return {from.x, from.y, from.columns, from.rows, from.stride}; }

}  // namespace biotope::detail
