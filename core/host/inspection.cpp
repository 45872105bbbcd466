#include "core/host/inspection.hpp"

#include "core/base/text.hpp"
#include "core/host/contract.hpp"
#include "core/host/fitting.hpp"

namespace biotope::host::inspect {
namespace {

/// What only parameters need: usable defaults, and references that lead somewhere.
void check_parameter(const Field& field, const std::vector<Field>& top, bool is_element) {
    using enum Field::Type;
    if (!field.default_value.is_none()) {
        require(fits(field.default_value, field), sentences::declared_bad_default, field.key);
    } else {
        const bool compound = field.type == record || field.type == list || field.type == named;
        require(is_element || compound || field.optional || field.required, sentences::declared_no_default, field.key);
    }
    if (field.type == reference) {
        const Field* target = find_field(top, field.refers_to);
        require(target != nullptr && target->type == named, sentences::declared_bad_reference, field.refers_to);
    }
    for (const Field& member : field.fields) check_parameter(member, top, field.type == list);
}

}  // namespace

void fail_table(const char* name) { throw PluginFailure(sentences::abi_struct_missing(name)); }

std::string text(const char* from, std::size_t longest) {
    if (from == nullptr) return {};
    std::size_t size = 0;
    while (size <= longest && from[size] != '\0') ++size;
    require(size <= longest, sentences::abi_text_too_long, longest);
    require(base::is_utf8({from, size}), sentences::abi_text_not_utf8);
    return {from, size};
}

std::vector<Value> row(const biotope_array& cells) { return ArrayReader().values(cells); }

void read_agent(const biotope_agent* from, const Layout& layout, World world, Agent& made) {
    const biotope_agent given = sized(from, "biotope_agent");
    const bool has_same_keys = made.kind == given.kind && ArrayReader().refill(made.fields, given.fields);
    if (!has_same_keys) made.fields = ArrayReader().record(given.fields);
    made.kind = given.kind;
    made.cell = {given.x, given.y};
    made.id = given.id;
    made.genotype = given.genotype;
    made.team = given.team;
    require(made.kind >= 0 && static_cast<std::size_t>(made.kind) < layout.kinds.size(),
            sentences::rules_listed_unknown_kind, made.kind, layout.kinds.size());
    require(world.contains(made.cell), sentences::rules_listed_outside_world, given.x, given.y);
    require(made.genotype < std::uint64_t{1} << 53, sentences::rules_genotype_too_large, made.genotype);
    if (has_same_keys) return;
    const Kind& kind = layout.kinds[static_cast<std::size_t>(made.kind)];
    for (const std::string& key : made.fields.keys()) {
        require(find_field(kind.fields, key) != nullptr, sentences::rules_undeclared_field, kind.name, key);
    }
}

biotope_plugin table(const biotope_plugin* from) {
    require(from != nullptr, sentences::abi_no_table);
    const biotope_plugin given = sized(from, "biotope_plugin");
    require(given.abi_version != 0, sentences::abi_no_version);
    require(given.abi_version <= BIOTOPE_ABI_VERSION, sentences::abi_too_new, given.abi_version, BIOTOPE_ABI_VERSION);
    require(given.size >= offsetof(biotope_plugin, agents), sentences::abi_table_too_short, given.size);
    return given;
}

About about(const biotope_plugin& from) {
    ArrayReader reader;
    const auto preset = [](const biotope_preset& one) { return Preset{one_line(one.name), text(one.config, 2 << 20)}; };
    About made{.id = one_line(from.id),
               .name = one_line(from.name),
               .description = text(from.description),
               .version = one_line(from.version),
               .rules_version = from.rules_version,
               .state_version = from.state_version,
               .default_world = {from.default_world.width, from.default_world.height,
                                 enumerator(from.default_world.edges, Edges::wall, Edges::wrap, "biotope_world.edges")},
               .parameters = reader.fields(from.parameters),
               .presets = reader.each<biotope_preset>(from.presets, "presets", preset),
               .subject = one_line(from.subject),
               .rank = from.rank,
               .page = text(from.page)};
    require(!made.id.empty() && made.id.size() <= 64 &&
                made.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos,
            sentences::declared_bad_id, made.id);
    if (made.name.empty()) made.name = made.id;
    for (const int side : {made.default_world.width, made.default_world.height}) {
        require(side >= smallest_side && side <= largest_side, sentences::declared_bad_world, side);
    }
    require_distinct(base::names_of(made.presets), "presets");
    for (const Field& field : made.parameters) check_parameter(field, made.parameters, false);
    return made;
}

}  // namespace biotope::host::inspect
