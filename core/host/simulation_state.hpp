// The inside of a Simulation, for the files that implement it.
#pragma once

#include <biotope/extensions.h>

#include <array>
#include <utility>

#include "core/base/sentences/data.hpp"
#include "core/base/sentences/host.hpp"
#include "core/host/calling.hpp"
#include "core/host/inspection.hpp"
#include "core/host/services.hpp"

namespace biotope::host {

/// Passes `work` to the plugin as a C callback with its context.
template <class Work>
struct Callback {
    Services& services;
    Work work;
};
template <class Work>
Callback(Services&, Work) -> Callback<Work>;

template <class Holder, class... Arguments>
void call_back(void* context, Arguments... arguments) {
    Holder& holder = *static_cast<Holder*>(context);
    holder.services.guard([&] { holder.work(arguments...); });
}

struct Simulation::State {
    State(const Plugin& of, World size, SimulationOptions options)
        : plugin(of), rules(of.rules()), world(size), services(of, std::move(options)) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (created) rules.destroy(self);
    }

    /// It stays zero if the plugin lacks it. `name` is its type's.
    template <class Table>
    void find_extension(const char* id, const char* name, Table& table) const {
        if (const void* offered = plugin.extension(id))
            table = inspect::sized(static_cast<const Table*>(offered), name);
    }

    void take_layout(Layout own);

    const Agent& checked(const biotope_agent* given, Agent& agent) const {
        inspect::read_agent(given, layout, world, agent);
        if (team_names.empty()) agent.team = 0;
        if (agent.team <= team_names.size()) return agent;
        throw PluginFailure(sentences::rules_listed_unknown_team(agent.team, team_names.size()));
    }

    /// For the calls that have no input to refuse.
    void check(biotope_status status) { services.check(status == BIOTOPE_OK ? BIOTOPE_OK : BIOTOPE_FAILED); }

    biotope_region view_of(Region region) const {
        const Point last{region.x + (region.columns - 1) * region.stride, region.y + (region.rows - 1) * region.stride};
        if (region.columns < 1 || region.rows < 1 || region.stride < 1 || !world.contains({region.x, region.y}) ||
            !world.contains(last)) {
            throw std::out_of_range("a region must lie inside the world");
        }
        return {region.x, region.y, region.columns, region.rows, region.stride};
    }

    /// Gives `call` a visitor and its context, and `visit` each agent once it is checked.
    template <class Call>
    void visit_agents(Call call, const std::function<bool(const Agent&)>& visit) {
        struct Visiting {
            State& state;
            const std::function<bool(const Agent&)>& visit;
            bool more = true;
            std::array<Agent, 4> by_kind{};  ///< kept, since the next agent of a kind has the same fields
        } visiting{*this, visit};
        const biotope_agent_visitor visitor = [](void* context, const biotope_agent* agent) {
            Visiting& self = *static_cast<Visiting*>(context);
            if (std::exchange(self.more, false)) {
                self.state.services.guard([&] {
                    const auto kind = static_cast<std::size_t>(inspect::sized(agent, "biotope_agent").kind);
                    self.more = self.visit(self.state.checked(agent, self.by_kind[kind % self.by_kind.size()]));
                });
            }
            return self.more ? 1 : 0;
        };
        check(call(visitor, &visiting));
    }

    void change(biotope_status (*function)(void*, const biotope_agent*), const Agent& agent,
                base::Sentence<1> if_missing) {
        if (function == nullptr) throw base::Refused(if_missing(plugin.about().id));
        detail::Views views;
        const biotope_agent view = views.view(agent);
        check(call_plugin(function, self, &view));
    }

    Plugin plugin;
    biotope_rules rules;
    biotope_explain explain{};
    biotope_teams teams{};
    biotope_sharing sharing{};
    biotope_layers layers{};
    World world;
    Layout own_layout;  ///< the plugin's
    Layout layout;
    std::vector<std::string> team_names;
    std::vector<std::uint64_t> team_members;
    Services services;
    std::vector<double> given_metrics;
    std::optional<Plane> plane;
    void* self = nullptr;
    bool created = false;
};

}  // namespace biotope::host
