#include "app/dashboard/experiments/variables.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/text.hpp"
#include "core/config/scalars.hpp"
#include "core/config/schema_reader.hpp"
#include "core/config/writer.hpp"
#include "core/sweep/types/axis.hpp"

namespace biotope {
namespace {

using Type = Field::Type;

std::vector<Value> numbers_around(double usual, const Field& field) {
    const double unit = usual != 0 ? usual : field.type == Type::integer ? 2 : std::min(field.maximum / 4, 1.0);
    std::set<double> numbers{usual};
    for (const double factor : {0.5, 1.0, 2.0}) {
        const double number = std::clamp(unit * factor, field.minimum, field.maximum);
        numbers.insert(field.type == Type::integer ? std::floor(number) : number);
    }
    return {numbers.begin(), numbers.end()};
}

std::string values_for(const Field& field, const Value& usual) {
    std::vector<Value> values{field.choices.begin(), field.choices.end()};
    if (field.type == Type::boolean) values = {false, true};
    if (field.type == Type::integer || field.type == Type::real) values = numbers_around(usual.real(), field);
    if (values.empty() && !usual.is_none()) values.push_back(usual);
    std::string text;
    for (const Value& value : values) {
        text += (text.empty() ? "" : ", ") +
                (value.type() == Value::Type::text ? config::to_yaml(value) : base::plain_text(value));
    }
    return text;
}

void add_variables(const std::vector<Field>& fields, const Value& record, const std::string& parent,
                   std::vector<Variable>& found) {
    for (const Field& field : fields) {
        const Value& value = record[field.key];
        const std::string path = parent + '.' + field.key;
        if (field.type == Type::named) {
            for (std::size_t i = 0; i < value.size(); ++i) {
                add_variables(field.fields, value.items()[i], path + '.' + value.keys()[i], found);
            }
        } else if (field.type == Type::record) {
            if (!value.is_none()) add_variables(field.fields, value, path, found);
        } else if (field.type != Type::list && field.type != Type::colour) {
            found.push_back({path, field.help, values_for(field, value), value.is_none(),
                             value.is_none() ? "" : config::to_yaml(value)});
        }
    }
}

}  // namespace

std::vector<Variable> variables_of(const config::ConfigText& config, const About& plugin) {
    const std::string text = config.bytes.empty() ? "{}" : config.bytes;  // a saved run has none
    const config::Input input(config::read_document(text, config.name, {.limited = config.limited}), "the config");
    const std::optional<config::Input> params = input.find("params");
    const std::vector<Field>& schema = plugin.parameters;
    std::vector<Variable> found;
    add_variables(schema, params ? config::SchemaReader::read_params(*params, schema) : config::default_params(schema),
                  "params", found);
    found.insert(found.end(), {{"world.width", {}, "32, 64, 128", false, "64"},
                               {"world.height", {}, "32, 64, 128", false, "64"},
                               {"world.edges", {}, "wrap, wall", false, "wall"}});
    return found;
}

const Variable* find_variable(const std::vector<Variable>& variables, const std::string& path) {
    const auto found = std::find_if(variables.begin(), variables.end(),
                                    [&](const Variable& one) { return config::same_letters(one.path, path); });
    return found == variables.end() ? nullptr : &*found;
}

Variable as_axis(Variable variable, bool sampled) {
    sweep::Axis axis;
    try {
        axis = sweep::typed_axis(variable.path, variable.values, !sampled);
    } catch (const Refusal&) {
        return variable;  // the form says what is wrong with it
    }
    std::set<double> numbers;
    for (const config::Given& value : axis.values) {
        const std::optional<double> number = config::read_real(value.data()->text);
        if (!number) return variable;
        numbers.insert(*number);
    }
    if (sampled && numbers.size() > 1) {
        axis.interval = {*numbers.begin(), *numbers.rbegin(), axis.interval && axis.interval->log};
    } else if (!sampled && axis.interval && axis.by_point) {
        axis.interval->count = 2;
    } else {
        return variable;
    }
    variable.values = sweep::typed_text(axis);
    return variable;
}

std::string short_path(const std::string& path) {
    constexpr std::string_view prefix = "params.";
    return path.starts_with(prefix) ? path.substr(prefix.size()) : path;
}

}  // namespace biotope
