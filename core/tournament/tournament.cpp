#include "core/tournament/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/sentences/tournament.hpp"
#include "core/base/text.hpp"
#include "core/config/emitter.hpp"
#include "core/config/encoding.hpp"
#include "core/host/teams.hpp"
#include "core/session/frame.hpp"
#include "core/tournament/job.hpp"

namespace biotope::tournament {
namespace {

/// Makes each a name that a team can have, that an expression can quote, and that no other has.
void tidy_names(std::vector<Entrant>& entrants) {
    std::vector<std::string> taken;
    for (Entrant& entrant : entrants) {
        std::string name(config::trimmed(config::excerpt(base::printable(entrant.name))));
        std::replace_if(
            name.begin(), name.end(), [](char letter) { return letter == '"' || letter == '\\'; }, '_');
        if (name.empty()) name = entrant.kind;
        entrant.name = name;
        for (int number = 2; base::find_name(entrant.name, taken); ++number)
            entrant.name = fmt::format("{} {}", name, number);
        taken.push_back(entrant.name);
    }
}

/// All the living are in one team, as the teams that are not in the match have none.
std::string one_side_left(const std::vector<Entrant>& entrants) {
    std::vector<std::string> sizes;
    sizes.reserve(entrants.size());
    for (const Entrant& entrant : entrants)
        sizes.push_back(fmt::format("metric(\"{}\")", host::team_metric(entrant.name)));
    return fmt::format("max({}) == {}", fmt::join(sizes, ", "), fmt::join(sizes, " + "));
}

}  // namespace

Tournament::Tournament(std::vector<Entrant> entrants, const Terms& terms, const host::Catalog& catalog)
    : entrants_(std::move(entrants)) {
    if (entrants_.size() < 2) throw base::Refused(sentences::entrants_too_few());
    if (entrants_.size() > most_entrants) throw base::Refused(sentences::entrants_too_many(most_entrants));
    tidy_names(entrants_);
    const run::Source base =
        terms.base.empty() ? usual_base(entrants_.front(), catalog) : run::find_source(terms.base, catalog);
    protocol::PrepareArena request{base, base::names_of(entrants_)};
    for (const Entrant& entrant : entrants_) {
        if (entrant.plugin != base.plugin) {
            throw base::Refused(sentences::entrant_of_other_rule_set(entrant.name, entrant.plugin, base.plugin));
        }
        request.breeds.push_back({entrant.kind, entrant.genes});
    }
    auto arena = host::expect<protocol::Arena>(ask(base, request));
    side_ = arena.count;

    experiment_.title = base::english(sentences::tournament_title());
    experiment_.base = {base.plugin, base.library, std::move(arena.config)};
    experiment_.base_name = base.config.name;
    experiment_.seed = terms.seed;
    experiment_.replicates = terms.replicates;
    experiment_.steps = terms.steps;
    experiment_.until = one_side_left(entrants_);
    for (std::size_t later = 1; later < entrants_.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            pairings_.insert(pairings_.end(), {{earlier, later}, {later, earlier}});
        }
    }
    for (const Pairing pairing : pairings_) experiment_.conditions.push_back(condition(pairing));
    sweep::check_shape(experiment_);
}

Colour Tournament::colour(std::size_t entrant) { return session::category_colour(entrant + 1); }

std::vector<std::size_t> Tournament::team_order(Pairing pairing) const {
    std::vector<std::size_t> order(entrants_.size());
    std::iota(order.begin(), order.end(), 0);
    const std::size_t later = std::max(pairing.first, pairing.second);
    if (colour(pairing.first) == colour(pairing.second)) std::swap(order.at(later), order.at(later - 1));
    return order;
}

Value Tournament::settings(Pairing pairing) const {
    Value entries = Value::list();
    for (const std::size_t index : {pairing.first, pairing.second}) {
        const Entrant& entrant = entrants_.at(index);
        Value entry = Value::record({{"kind", entrant.kind}, {"count", side_}, {"team", entrant.name}});
        for (std::size_t i = 0; i < entrant.genes.size(); ++i)
            entry.add(entrant.genes.keys()[i], entrant.genes.items()[i]);
        entries.push(std::move(entry));
    }
    Value all = Value::record({{"changes.0.place", entries}});
    if (const std::vector<std::size_t> order = team_order(pairing); !std::is_sorted(order.begin(), order.end())) {
        Value teams = Value::list();
        for (const std::size_t index : order) teams.push(entrants_[index].name);
        all.add("teams", std::move(teams));
    }
    return all;
}

sweep::Condition Tournament::condition(Pairing pairing) const {
    sweep::Condition made{
        base::english(sentences::match_title(entrants_.at(pairing.first).name, entrants_.at(pairing.second).name))};
    const Value all = settings(pairing);
    for (std::size_t i = 0; i < all.size(); ++i)
        made.overrides.push_back({all.keys()[i], config::Given::of(all.items()[i])});
    return made;
}

std::string Tournament::experiment_text(const std::string& base_file) const {
    Value file = Value::record({{"title", experiment_.title},
                                {"base", base_file},
                                {"seed", base::Argument(experiment_.seed).value},
                                {"replicates", experiment_.replicates},
                                {"until", experiment_.until}});
    if (experiment_.steps) file.add("steps", *experiment_.steps);
    Value conditions = Value::record();
    for (std::size_t i = 0; i < pairings_.size(); ++i)
        conditions.add(experiment_.conditions[i].name, settings(pairings_[i]));
    file.add("conditions", std::move(conditions));
    return config::yaml_document(file);
}

Pairing Tournament::pairing_of(std::uint64_t run, const sweep::Experiment& numbering) const {
    Pairing pairing = pairings_.at(numbering.condition_of(numbering.combination_of(run)));
    pairing.replicate = numbering.replicate_of(run);
    return pairing;
}

Match Tournament::match(Pairing pairing) const {
    const sweep::Condition pair = condition(pairing);
    const std::vector<std::size_t> order = team_order(pairing);
    // The order only ever swaps two, so it is its own inverse.
    Match made{experiment_.base, {colour(order[pairing.first]), colour(order[pairing.second])}, experiment_.until};
    std::vector<config::Override>& overrides = made.source.overrides;
    overrides = pair.overrides;
    overrides.push_back({"title", config::Given::of(pair.name)});
    overrides.push_back({"seed", config::Given::of(experiment_.derived_seed(pairing.replicate))});
    if (experiment_.steps) overrides.push_back({"steps", config::Given::of(*experiment_.steps)});
    return made;
}

}  // namespace biotope::tournament
