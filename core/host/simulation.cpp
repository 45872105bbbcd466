#include "core/host/simulation.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "core/base/bytes.hpp"
#include "core/base/platform.hpp"
#include "core/base/text.hpp"
#include "core/host/simulation_state.hpp"

namespace biotope::host {
namespace {

/// In lanes of a fixed number, which compilers turn into vector instructions even at -O2.
bool any_above(std::span<const std::uint16_t> cells, std::uint16_t limit) {
    std::array<std::uint16_t, 8> lanes{};
    for (; cells.size() >= lanes.size(); cells = cells.subspan(lanes.size())) {
        for (std::size_t i = 0; i < lanes.size(); ++i) lanes[i] |= cells[i] > limit ? 1 : 0;
    }
    return std::ranges::max(lanes) != 0 || (!cells.empty() && std::ranges::max(cells) > limit);
}

void require_memory(const Layout& layout, World world) {
    static const std::uint64_t available = base::machine_memory();
    const std::uint64_t needed = memory_needed(layout, world);
    if (needed <= available) return;
    const auto gigabytes = [](std::uint64_t bytes) { return std::round(static_cast<double>(bytes) / 1e8) / 10; };
    throw base::Refused(
        sentences::world_too_large_for_memory(world.width, world.height, gigabytes(needed), gigabytes(available)));
}

bool same_shape(const Layout& a, const Layout& b) {
    return base::names_of(a.kinds) == base::names_of(b.kinds) && base::names_of(a.layers) == base::names_of(b.layers) &&
           base::names_of(a.metrics) == base::names_of(b.metrics) &&
           base::names_of(a.tables) == base::names_of(b.tables);
}

}  // namespace

std::uint64_t memory_needed(const Layout& layout, World world) {
    return layout.memory != 0 ? layout.memory : 256 * static_cast<std::uint64_t>(world.cells());
}

Simulation::Simulation(const Plugin& plugin, World world, std::uint64_t seed, const Value& params,
                       SimulationOptions options)
    : state_(std::make_unique<State>(plugin, world, std::move(options))) {
    state_->take_layout(plugin.plan(world, params).layout);
    require_memory(state_->layout, world);
    state_->services.expect(state_->layout.tables);
    state_->find_extension(BIOTOPE_EXPLAIN_ID, "biotope_explain", state_->explain);
    state_->find_extension(BIOTOPE_TEAMS_ID, "biotope_teams", state_->teams);
    state_->find_extension(BIOTOPE_SHARING_ID, "biotope_sharing", state_->sharing);
    state_->find_extension(BIOTOPE_LAYERS_ID, "biotope_layers", state_->layers);
    const SetupView setup(world, seed, params);
    const biotope_status status =
        call_plugin(state_->rules.create, state_->services.table(), setup.get(), &state_->self);
    state_->created = status == BIOTOPE_OK;
    state_->services.check(status);
    if (const void* offered = plugin.extension(BIOTOPE_PLANE_ID)) {
        state_->plane.emplace(offered, state_->self, state_->services, state_->layout.kinds.size());
    }
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

World Simulation::world() const { return state_->world; }
const Layout& Simulation::layout() const { return state_->layout; }
Plane* Simulation::plane() const { return state_->plane ? &*state_->plane : nullptr; }

void Simulation::populate() { state_->services.check(call_plugin(state_->rules.populate, state_->self)); }

std::uint64_t Simulation::step(std::uint64_t count) {
    std::uint64_t taken = 0;
    state_->check(call_plugin(state_->rules.step, state_->self, count, &taken));
    if (taken > count || (taken < count && !finished())) {
        throw PluginFailure(sentences::rules_miscounted_steps(taken, count));
    }
    return taken;
}

std::optional<std::string> Simulation::finished() const {
    const char* reason =
        state_->rules.finished != nullptr ? call_plugin(state_->rules.finished, state_->self) : nullptr;
    if (reason == nullptr) return std::nullopt;
    return inspect::text(reason);
}

void Simulation::metrics(std::span<double> values) const {
    const std::vector<Metric>& metrics = state_->own_layout.metrics;
    std::vector<double>& given = state_->given_metrics;
    // With room to spare, so that a metric too many shows and does no harm.
    constexpr std::size_t spare = 256;
    // A NaN that no arithmetic makes, so that a metric left out differs from one with no value.
    constexpr std::uint64_t unwritten_bits = 0x7ff8'0000'b107'09e0;
    const auto unwritten = std::bit_cast<double>(unwritten_bits);
    const auto written = [&](std::size_t i) { return std::bit_cast<std::uint64_t>(given[i]) != unwritten_bits; };
    const std::size_t count = metrics.size();
    if (given.empty()) given.assign(count + spare, unwritten);
    state_->check(call_plugin(state_->rules.metrics, state_->self, given.data()));
    for (std::size_t i = 0; i < count; ++i) {
        if (!written(i) || std::isinf(given[i])) {
            throw PluginFailure(sentences::rules_metric_not_finite(metrics[i].name));
        }
        const double value = std::exchange(given[i], unwritten);
        values[i] = std::isnan(value) ? std::bit_cast<double>(std::uint64_t{0x7ff8} << 48) : value;
    }
    if (written(count)) {
        throw PluginFailure(sentences::rules_too_many_metrics(metrics.size()));
    }
    if (!state_->team_names.empty()) count_teams(values.subspan(count, state_->team_names.size()));
}

void Simulation::set(const Value& params) {
    Layout changed = state_->plugin.plan(state_->world, params).layout;
    if (!same_shape(changed, state_->own_layout)) {
        throw PluginFailure(sentences::rules_changed_layout());
    }
    if (state_->rules.set == nullptr) throw base::Refused(sentences::rules_have_nothing_live());
    const SetupView setup(state_->world, 0, params);
    state_->check(call_plugin(state_->rules.set, state_->self, setup.get()->parameters));
    state_->take_layout(std::move(changed));
}

void Simulation::reseed(std::uint64_t seed) {
    const auto* offered = static_cast<const biotope_reseed*>(state_->plugin.extension(BIOTOPE_RESEED_ID));
    const biotope_reseed table = offered != nullptr ? inspect::sized(offered, "biotope_reseed") : biotope_reseed{};
    if (table.reseed == nullptr) throw base::Refused(sentences::rules_cannot_reseed(state_->plugin.about().id));
    state_->check(call_plugin(table.reseed, state_->self, seed));
}

std::vector<std::uint16_t> Simulation::read_kinds(Region region) const {
    if (has_plane() && region.stride == 1) return read_blocks(region);
    const biotope_region view = state_->view_of(region);
    std::vector<std::uint16_t> cells(region.size());
    state_->check(call_plugin(state_->plugin.grid().read_kinds, state_->self, &view, cells.data()));
    const std::size_t kinds = state_->layout.kinds.size();
    if (any_above(cells, static_cast<std::uint16_t>(std::min<std::size_t>(kinds, UINT16_MAX))))
        throw PluginFailure(sentences::rules_showed_unknown_kind(std::ranges::max(cells) - 1, kinds));
    return cells;
}

std::vector<std::uint32_t> Simulation::read_ground(Region region) const {
    const auto* offered = static_cast<const biotope_ground*>(state_->plugin.extension(BIOTOPE_GROUND_ID));
    const auto read = offered != nullptr ? inspect::sized(offered, "biotope_ground").read : nullptr;
    if (read == nullptr || has_plane()) return {};
    const biotope_region view = state_->view_of(region);
    std::vector<std::uint32_t> cells(region.size());
    state_->check(call_plugin(read, state_->self, &view, cells.data()));
    return cells;
}

std::vector<double> Simulation::read_layer(std::size_t layer, Region region) const {
    if (layer >= state_->layout.layers.size()) throw std::out_of_range("there is no such layer");
    const biotope_region view = state_->view_of(region);
    if (layer == state_->own_layout.layers.size()) return read_teams(region);
    std::vector<double> cells(region.size());
    state_->check(call_plugin(state_->plugin.grid().read_layer, state_->self, static_cast<std::uint32_t>(layer), &view,
                              cells.data()));
    if (std::any_of(cells.begin(), cells.end(), [](double cell) { return std::isinf(cell); })) {
        throw PluginFailure(sentences::rules_layer_infinite(state_->layout.layers[layer].name));
    }
    return cells;
}

void Simulation::write_layer(std::size_t layer, Region region, std::span<const double> cells) {
    const Layer& wanted = state_->layout.layers.at(layer);
    if (!wanted.writable) throw base::Refused(sentences::layer_only_shown(wanted.name));
    if (state_->layers.write == nullptr) throw PluginFailure(sentences::rules_cannot_write_layer(wanted.name));
    if (cells.size() != region.size()) throw std::out_of_range("a layer needs a value for each cell of the region");
    const biotope_region view = state_->view_of(region);
    state_->check(
        call_plugin(state_->layers.write, state_->self, static_cast<std::uint32_t>(layer), &view, cells.data()));
}

void Simulation::save(const std::function<void(std::string_view)>& write) const {
    std::uint64_t room = largest_state(state_->layout, state_->world);
    Callback sink{state_->services, [&](const std::uint8_t* bytes, std::uint64_t count) {
                      if (count > room) throw PluginFailure(sentences::rules_state_too_large());
                      if (bytes == nullptr && count > 0) throw PluginFailure(sentences::rules_saved_null());
                      room -= count;
                      write({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count)});
                  }};
    state_->check(call_plugin(state_->rules.save, state_->self,
                              call_back<decltype(sink), const std::uint8_t*, std::uint64_t>, &sink));
}

std::string Simulation::save() const {
    std::string state;
    save([&](std::string_view bytes) { state += bytes; });
    return state;
}

void Simulation::load(std::string_view state, std::uint32_t state_version) {
    state_->services.check(
        call_plugin(state_->rules.load, state_->self, state_version, base::bytes_of(state).data(), state.size()));
}

std::string Simulation::digest() const {
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash(XXH3_createState(), XXH3_freeState);
    XXH3_64bits_reset(hash.get());
    save([&](std::string_view bytes) { XXH3_64bits_update(hash.get(), bytes.data(), bytes.size()); });
    return fmt::format("{:016x}", XXH3_64bits_digest(hash.get()));
}

std::uint64_t largest_state(const Layout& layout, World world) {
    // Live changes may have lowered the estimate since the agents were made, so leave room.
    constexpr std::uint64_t slack = 64 << 20;
    return 2 * std::min(memory_needed(layout, world), std::uint64_t{1} << 50) + slack;
}

}  // namespace biotope::host
