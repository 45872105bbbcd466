#include "tests/selection/plain.hpp"

#include <biotope/biotope.hpp>
#include <numeric>

#include "plugins/selection/params.hpp"

namespace selection {
namespace {

using namespace biotope;

struct Creature {
    std::uint64_t id = 0;
    Point cell{};
    int satiety = 0;
    int pointer = 0;
    Genome genome{};
    bool dead = false;
};

/// Kept for each genome that can still be inherited.
struct Genotype {
    std::uint64_t id = 0;
    int bearers = 0;
};

/// It has no lineage table and no inspector, which change no digest.
class Plain : public Declarations {
public:
    explicit Plain(const Setup& setup)
        : host_(setup.host), params_(setup.params), random_(setup.seed), board_(setup.world) {}

    void populate() {
        require_room(params_, board_.count(Thing::nothing));
        for (int made = 0; made < params_.creatures; ++made) {
            const Point cell = random_empty_cell();
            add_creature(cell, random_genome());
        }
        add_up_to(Thing::food, board_.count(Thing::food) + params_.food);
        add_up_to(Thing::poison, board_.count(Thing::poison) + params_.poison);
    }

    void step() {
        if (tally_.day == 0) {
            random_.shuffle(creatures_);
            for (const Creature& creature : creatures_) starters_.push_back(creature.genome);
        }
        for (Creature& creature : creatures_) {
            if (alive() <= params_.survivors) break;
            ++tally_.turns;
            take_turn(creature);
            if (creature.dead) continue;
            creature.satiety -= params_.daily_cost;
            if (creature.satiety > 0) continue;
            ++tally_.starved;
            kill(creature);
        }
        forget_dead();
        ++tally_.day;
        const bool out_of_time = params_.max_days > 0 && tally_.day >= params_.max_days;
        if (params_.survivors > 0 && (alive() <= params_.survivors || out_of_time)) breed();
    }

    void set(const Params& params) {
        const Params before = std::exchange(params_, params);
        if (params.parents == Parents::random) {
            for (const Genome& genome : starters_) genotype_of(genome);
        }
        forget_extinct();
        if (params.food != before.food) remove_down_to(Thing::food, params.food);
        if (params.poison != before.poison) remove_down_to(Thing::poison, params.poison);
        if (params.food != before.food) add_up_to(Thing::food, params.food);
        if (params.poison != before.poison) add_up_to(Thing::poison, params.poison);
    }

    void place(const Agent& agent) {
        if (board_[agent.cell] == Thing::creature) {
            kill(creatures_[index_at(agent.cell)]);
            forget_dead();
        }
        board_.place(agent);
        if (board_[agent.cell] != Thing::creature) return;
        const Value& genes = agent.fields["genome"];
        add_creature(agent.cell, genes.is_none() ? random_genome() : genome_from(genes));
        edit(agent);
    }

    void edit(const Agent& agent) {
        if (board_[agent.cell] != Thing::creature) return;
        Creature& creature = creatures_[index_at(agent.cell)];
        if (const Value* given = agent.fields.find("satiety")) creature.satiety = static_cast<int>(given->integer());
        if (const Value* given = agent.fields.find("pointer")) creature.pointer = static_cast<int>(given->integer());
        if (const Value* given = agent.fields.find("genome")) {
            const Genome before = std::exchange(creature.genome, genome_from(*given));
            add_bearer(creature.genome);
            remove_bearer(before);
        }
    }

    const char* finished() const { return creatures_.empty() ? "Every creature has died." : nullptr; }
    int kind_at(Point cell) const { return board_.kind_at(cell); }

    void metrics(std::span<double> values) const {
        std::int64_t satiety = 0;
        for (const Creature& creature : creatures_) satiety += creature.satiety;
        report(tally_, {alive(), board_.count(Thing::food), board_.count(Thing::poison), satiety, genomes_}, values);
    }

    std::optional<double> layer_at(int layer, Point cell) const {
        if (board_[cell] != Thing::creature) return std::nullopt;
        const Creature& creature = creatures_[index_at(cell)];
        return layer == satiety_layer ? creature.satiety : static_cast<double>(id_of(creature.genome));
    }

    void agents_at(Point cell, std::vector<Agent>& found) const {
        if (kind_at(cell) == empty) return;
        Agent& agent = found.emplace_back(Agent{.kind = kind_at(cell), .cell = cell});
        if (board_[cell] != Thing::creature) return;
        const Creature& creature = creatures_[index_at(cell)];
        agent.id = creature.id;
        agent.genotype = id_of(creature.genome);
        agent.fields = Value::record({{"satiety", creature.satiety},
                                      {"pointer", creature.pointer},
                                      {"genome", Value::list({creature.genome.begin(), creature.genome.end()})}});
    }

    void save(Writer& out) const {
        const auto write_genome = [&](const Genome& genome) {
            out.write(id_of(genome));
            out.write_all<Gene>(genome);
        };
        random_.save(out);
        creature_ids_.save(out);
        genotype_ids_.save(out);
        tally_.save(out);
        board_.save(out);
        for (const Creature& creature : creatures_) {
            out.write(creature.id);
            out.write(static_cast<std::uint32_t>(board_.grid().index_of(creature.cell)));
            out.write<std::int32_t>(creature.satiety);
            out.write<std::int32_t>(creature.pointer);
            write_genome(creature.genome);
        }
        out.write(static_cast<std::uint32_t>(starters_.size()));
        for (const Genome& genome : starters_) write_genome(genome);
    }

    void load(Reader& /*in*/) { throw Refusal("the reference always runs from step 0"); }

private:
    void take_turn(Creature& creature) {
        const auto advance = [&](int by) { creature.pointer = (creature.pointer + by) % params_.genome_length; };
        for (int command = 0; command < params_.commands_per_turn; ++command) {
            const int gene = creature.genome[creature.pointer];
            if (gene >= 24) {
                advance(gene);
                continue;
            }
            const auto neighbour = board_.grid().neighbour(creature.cell, moore[gene % 8]);
            const Thing met = neighbour ? board_[*neighbour] : Thing::creature;
            switch (met) {
                case Thing::poison: advance(1); break;
                case Thing::creature: advance(2); break;
                case Thing::food: advance(3); break;
                case Thing::nothing: advance(4); break;
            }
            if (gene >= 16) continue;
            if (!neighbour || met == Thing::creature) return;
            return gene < 8 ? move(creature, *neighbour) : grab(creature, *neighbour);
        }
    }

    void move(Creature& creature, Point to) {
        if (board_[to] == Thing::poison) {
            ++tally_.poisoned;
            kill(creature);
            return reappear(to);
        }
        board_.set(creature.cell, Thing::nothing);
        grab(creature, to);
        board_.set(to, Thing::creature);
        creature.cell = to;
    }

    void grab(Creature& creature, Point from) {
        if (board_[from] == Thing::nothing) return;
        const int value = board_[from] == Thing::food ? params_.food_value : params_.poison_value;
        creature.satiety = std::min(creature.satiety + value, params_.max_satiety);
        reappear(from);
    }

    void reappear(Point cell) {
        if (full()) return;
        board_.set(random_empty_cell(), board_[cell]);
        board_.set(cell, Thing::nothing);
    }

    void breed() {
        host_.add_row(generations_table, {tally_.generation++, tally_.day});
        tally_.last_generation_days = std::exchange(tally_.day, 0);

        std::vector<Creature> elders = std::exchange(creatures_, {});
        if (alive() > params_.survivors) {
            std::stable_sort(elders.begin(), elders.end(), [](auto& a, auto& b) { return a.satiety > b.satiety; });
        }
        std::vector<Genome> parents(std::min(alive(), params_.survivors));
        for (std::size_t i = 0; i < parents.size(); ++i) {
            const bool by_lot = params_.parents == Parents::random && i < starters_.size();
            if (by_lot) std::swap(starters_[i], starters_[i + random_.below(starters_.size() - i)]);
            parents[i] = by_lot ? starters_[i] : elders[i].genome;
        }

        for (const Creature& elder : elders) board_.set(elder.cell, Thing::nothing);
        for (int child = 0; child < params_.copies + params_.mutants && !full(); ++child) {
            for (const Genome& parent : parents) {
                if (full()) break;
                const Point cell = random_empty_cell();
                add_creature(cell, child < params_.copies ? parent : mutated(parent));
            }
        }
        for (const Creature& elder : elders) remove_bearer(elder.genome);
        starters_.clear();
        forget_extinct();
    }

    Genome random_genome() {
        Genome genome(params_.genome_length);
        for (Gene& gene : genome) gene = static_cast<Gene>(random_.below(params_.max_gene + 1));
        return genome;
    }

    Genome mutated(Genome genome) {
        std::vector<std::size_t> places(genome.size());
        std::iota(places.begin(), places.end(), 0);
        for (int i = 0; i < params_.mutations; ++i) {
            std::swap(places[i], places[i + random_.below(places.size() - i)]);
            const int changed = genome[places[i]] + 1 + random_.below(params_.max_gene);
            genome[places[i]] = static_cast<Gene>(changed % (params_.max_gene + 1));
        }
        return genome;
    }

    Point random_empty_cell() {
        while (8LL * board_.count(Thing::nothing) >= board_.grid().world().cells()) {
            const Point cell = board_.grid().random_cell(random_);
            if (board_[cell] == Thing::nothing) return cell;
        }
        return random_.pick(cells_with(Thing::nothing));
    }

    std::vector<Point> cells_with(Thing thing) const {
        std::vector<Point> cells;
        board_.for_each([&](Point cell) {
            if (board_[cell] == thing) cells.push_back(cell);
        });
        return cells;
    }

    void add_up_to(Thing item, int total) {
        while (board_.count(item) < total && !full()) board_.set(random_empty_cell(), item);
    }

    void remove_down_to(Thing item, int total) {
        for (auto cells = cells_with(item); board_.count(item) > total; cells.pop_back()) {
            std::swap(cells[random_.below(cells.size())], cells.back());
            board_.set(cells.back(), Thing::nothing);
        }
    }

    void add_creature(Point cell, Genome genome) {
        board_.set(cell, Thing::creature);
        add_bearer(genome);
        creatures_.push_back({creature_ids_.next(), cell, params_.start_satiety, 0, std::move(genome)});
    }

    void kill(Creature& creature) {
        creature.dead = true;
        board_.set(creature.cell, Thing::nothing);
        remove_bearer(creature.genome);
    }

    void forget_dead() {
        std::erase_if(creatures_, [](const Creature& creature) { return creature.dead; });
    }

    Genotype& genotype_of(const Genome& genome) {
        Genotype& genotype = genotypes_[genome];
        if (genotype.id == 0) genotype.id = genotype_ids_.next();
        return genotype;
    }

    std::uint64_t id_of(const Genome& genome) const {
        const auto found = genotypes_.find(genome);
        return found == genotypes_.end() ? 0 : found->second.id;
    }

    void add_bearer(const Genome& genome) {
        if (genotype_of(genome).bearers++ == 0) ++genomes_;
    }

    void remove_bearer(const Genome& genome) {
        if (--genotype_of(genome).bearers > 0) return;
        --genomes_;
        if (!can_be_drawn(genome)) genotypes_.erase(genome);
    }

    void forget_extinct() {
        std::erase_if(genotypes_, [&](const auto& at) { return at.second.bearers == 0 && !can_be_drawn(at.first); });
    }

    bool can_be_drawn(const Genome& genome) const {
        return params_.parents == Parents::random && std::count(starters_.begin(), starters_.end(), genome) > 0;
    }

    std::size_t index_at(Point cell) const {
        return std::find_if(creatures_.begin(), creatures_.end(), [&](const Creature& at) { return at.cell == cell; }) -
               creatures_.begin();
    }

    int alive() const { return board_.count(Thing::creature); }
    bool full() const { return board_.count(Thing::nothing) == 0; }

    Host host_;
    Params params_;
    Random random_;
    Ids creature_ids_;
    Ids genotype_ids_;
    Tally tally_;
    CountedGrid<Thing, Thing::poison> board_;
    std::vector<Creature> creatures_;
    std::vector<Genome> starters_;
    std::map<Genome, Genotype> genotypes_;
    int genomes_ = 0;
};

}  // namespace

const biotope_plugin* plain_table() { return plugin_table<Plain>(); }

}  // namespace selection
