// The ABI's functions for a RuleSet class. No exception gets past them.
#pragma once

#include <biotope/extensions.h>
#include <biotope/detail/hooks.hpp>

#include <new>

namespace biotope::detail {

template <class Work>
biotope_status guarded(const biotope_host& host, Work work) noexcept {
    try {
        work();
        return BIOTOPE_OK;
    } catch (const Refusal& refusal) {
        host.report(host.context, BIOTOPE_ERROR, refusal.path().c_str(), refusal.cause().c_str());
        return BIOTOPE_REFUSED;
    } catch (const std::bad_alloc&) {
        host.report(host.context, BIOTOPE_ERROR, nullptr, "it ran out of memory");
    } catch (const std::exception& failure) {
        host.report(host.context, BIOTOPE_ERROR, nullptr, failure.what());
    } catch (...) {
        host.report(host.context, BIOTOPE_ERROR, nullptr, "it threw something that is no std::exception");
    }
    return BIOTOPE_FAILED;
}

template <RuleSet T>
struct Adapter {
    using Params = typename T::Params;

    struct Instance {
        const biotope_host* host;
        std::size_t metric_count;
        T rules;
    };

    template <class Work>
    static biotope_status reading(const void* self, Work work) {
        const auto& instance = *static_cast<const Instance*>(self);
        return guarded(*instance.host, [&] { work(instance.rules); });
    }

    template <class Work>
    static biotope_status changing(void* self, Work work) {
        auto& instance = *static_cast<Instance*>(self);
        return guarded(*instance.host, [&] { work(instance.rules); });
    }

    static Setup<Params> setup_from(const biotope_host* host, const biotope_setup* setup) {
        return {world_from(setup->world), setup->seed, with_fields<Params>(value_from(*setup->parameters)),
                Host(*host)};
    }

    static const char* why_finished(const T& rules) {
        if constexpr (HasFinished<T>) return rules.finished();
        return nullptr;
    }

    static biotope_rules rules_table() {
        biotope_rules table{};
        table.size = sizeof table;
        if constexpr (HasValidate<T>) {
            table.validate = [](const biotope_host* host, const biotope_setup* setup) {
                return guarded(*host, [&] { T::validate(setup_from(host, setup)); });
            };
        }
        table.describe = [](const biotope_host* host, const biotope_setup* setup,
                            void (*accept)(void*, const biotope_layout*), void* context) {
            return guarded(*host, [&] {
                const Layout layout = T::layout(setup_from(host, setup));
                Views views;
                const biotope_layout view = views.view(layout);
                accept(context, &view);
            });
        };
        table.create = [](const biotope_host* host, const biotope_setup* given, void** self) {
            return guarded(*host, [&] {
                const Setup<Params> setup = setup_from(host, given);
                *self = new Instance{host, T::layout(setup).metrics.size(), T(setup)};
            });
        };
        table.destroy = [](void* self) { delete static_cast<Instance*>(self); };
        table.populate = [](void* self) { return changing(self, [](T& rules) { rules.populate(); }); };
        table.step = [](void* self, std::uint64_t count, std::uint64_t* taken) {
            return changing(self, [&](T& rules) {
                for (*taken = 0; *taken < count && why_finished(rules) == nullptr; ++*taken) rules.step();
            });
        };
        table.finished = [](const void* self) { return why_finished(static_cast<const Instance*>(self)->rules); };
        table.metrics = [](const void* self, double* values) {
            const std::span all(values, static_cast<const Instance*>(self)->metric_count);
            return reading(self, [&](const T& rules) { rules.metrics(all); });
        };
        if constexpr (HasSet<T>) {
            table.set = [](void* self, const biotope_value* params) {
                return changing(self, [&](T& rules) { rules.set(with_fields<Params>(value_from(*params))); });
            };
        }
        table.save = [](const void* self, Writer::Sink sink, void* context) {
            return reading(self, [&](const T& rules) {
                Writer out(sink, context);
                rules.save(out);
                out.flush();
            });
        };
        table.load = [](void* self, std::uint32_t version, const std::uint8_t* bytes, std::uint64_t count) {
            return changing(self, [&](T& rules) {
                Reader in({bytes, static_cast<std::size_t>(count)}, version);
                rules.load(in);
                Reader::require(in.remaining() == 0, "it goes on past its end");
            });
        };
        return table;
    }

    static void read_kinds(const T& rules, Region region, std::uint16_t* cells) {
        if constexpr (HasReadKinds<T>) {
            rules.read_kinds(region, std::span(cells, region.size()));
        } else if constexpr (HasKindAt<T>) {
            region.for_each([&](Point cell) { *cells++ = static_cast<std::uint16_t>(rules.kind_at(cell) + 1); });
        }
    }

    static void read_layer(const T& rules, int layer, Region region, double* cells) {
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        if constexpr (HasReadLayer<T>) {
            rules.read_layer(layer, region, std::span(cells, region.size()));
        } else if constexpr (HasLayerAt<T>) {
            region.for_each([&](Point cell) { *cells++ = rules.layer_at(layer, cell).value_or(none); });
        } else {
            throw std::logic_error("it declares layers, but has neither layer_at nor read_layer");
        }
    }

    static biotope_grid grid_table() {
        return {sizeof(biotope_grid),
                [](const void* self, const biotope_region* region, std::uint16_t* cells) {
                    return reading(self, [&](const T& rules) { read_kinds(rules, region_from(*region), cells); });
                },
                [](const void* self, std::uint32_t layer, const biotope_region* region, double* cells) {
                    return reading(self, [&](const T& rules) {
                        read_layer(rules, static_cast<int>(layer), region_from(*region), cells);
                    });
                }};
    }

    /// Visits the agents in a region: all of them, or the one with the id `only`.
    static void list(const T& rules, Region region, std::uint64_t only, biotope_agent_visitor visit, void* context) {
        std::vector<Agent> found;
        std::vector<biotope_value> fields;
        for (int y = region.y; y < region.y + region.rows; ++y) {
            for (int x = region.x; x < region.x + region.columns; ++x) {
                found.clear();
                rules.agents_at({x, y}, found);
                for (const Agent& agent : found) {
                    if (only != 0 && agent.id != only) continue;
                    Views views;
                    const biotope_agent view = views.view(agent, fields);
                    if (visit(context, &view) == 0) return;
                }
            }
        }
    }

    static biotope_agents agents_table() {
        biotope_agents table{};
        table.size = sizeof table;
        if constexpr (HasAgentsAt<T>) {
            table.list = [](const void* self, const biotope_region* region, biotope_agent_visitor visit,
                            void* context) {
                return reading(self, [&](const T& rules) { list(rules, region_from(*region), 0, visit, context); });
            };
        }
        if constexpr (HasAgentsAt<T> && HasFind<T>) {
            table.find = [](const void* self, std::uint64_t id, biotope_agent_visitor visit, void* context) {
                return reading(self, [&](const T& rules) {
                    if (const auto cell = rules.find(id)) list(rules, Region::of(*cell), id, visit, context);
                });
            };
        }
        if constexpr (HasPlace<T>) {
            table.place = [](void* self, const biotope_agent* agent) {
                return changing(self, [&](T& rules) { rules.place(agent_from(*agent)); });
            };
        }
        if constexpr (HasEdit<T>) {
            table.edit = [](void* self, const biotope_agent* agent) {
                return changing(self, [&](T& rules) { rules.edit(agent_from(*agent)); });
            };
        }
        return table;
    }

    static const biotope_reseed* reseed_table() {
        if constexpr (HasReseed<T>) {
            static const biotope_reseed table{sizeof table, [](void* self, std::uint64_t seed) {
                                                  return changing(self, [&](T& rules) { rules.reseed(seed); });
                                              }};
            return &table;
        }
        return nullptr;
    }

    static biotope_explain explain_table() {
        biotope_explain table{};
        table.size = sizeof table;
        if constexpr (HasExplain<T>) {
            table.explain = [](const void* self, const biotope_agent* agent, void (*add)(void*, const biotope_line*),
                               void* context) {
                return reading(self, [&](const T& rules) {
                    for (const Line& line : rules.explain(agent_from(*agent))) {
                        const std::uint32_t flags = Views::flag(line.current, BIOTOPE_LINE_CURRENT) |
                                                    Views::flag(line.recent, BIOTOPE_LINE_RECENT) |
                                                    Views::flag(line.folded, BIOTOPE_LINE_FOLDED);
                        const biotope_line view{sizeof view,       flags,     line.label.c_str(),
                                                line.text.c_str(), line.uses, line.detail.c_str()};
                        add(context, &view);
                    }
                });
            };
        }
        if constexpr (HasWatch<T>) {
            table.watch = [](void* self, std::uint64_t id) {
                return changing(self, [&](T& rules) { rules.watch(id); });
            };
        }
        return table;
    }
};

}  // namespace biotope::detail
