// A day and a new generation. The order of the random draws here is part of every digest.
#include <numeric>

#include "selection.hpp"

namespace selection {

using namespace biotope;

Selection::Selection(const Setup& setup)
    : host_(setup.host),
      params_(setup.params),
      random_(setup.seed),
      board_(setup.world),
      pool_(setup.host, setup.params.parents),
      occupants_(setup.world.cells()) {}

void Selection::populate() {
    require_room(params_, board_.count(Thing::nothing));
    for (int made = 0; made < params_.creatures; ++made) {
        const Cell cell = board_.random_empty_cell(random_);
        add_newborn(cell, pool_.acquire(random_genome(), 0));
    }
    board_.scatter(Thing::food, params_.food, random_);
    board_.scatter(Thing::poison, params_.poison, random_);
}

void Selection::set(const Params& params) {
    const bool new_food = params.food != params_.food;
    const bool new_poison = params.poison != params_.poison;
    params_ = params;
    pool_.set_parents(params.parents);
    if (new_food) board_.thin(Thing::food, params.food, random_);
    if (new_poison) board_.thin(Thing::poison, params.poison, random_);
    if (new_food) board_.scatter(Thing::food, params.food - board_.count(Thing::food), random_);
    if (new_poison) board_.scatter(Thing::poison, params.poison - board_.count(Thing::poison), random_);
}

void Selection::metrics(std::span<double> values) const {
    report(tally_, {alive(), board_.count(Thing::food), board_.count(Thing::poison), total_satiety_, pool_.living()},
           values);
}

void Selection::step() {
    clear_away_dead();
    occupants_known_ = false;
    if (tally_.day == 0) begin_generation();
    live_a_day();
    ++tally_.day;

    const bool out_of_time = params_.max_days > 0 && tally_.day >= params_.max_days;
    if (params_.survivors > 0 && (alive() <= params_.survivors || out_of_time)) breed();
}

/// Done as the first day dawns, so that creatures placed before then are among those who began the generation.
void Selection::begin_generation() {
    random_.shuffle(creatures_);
    for (const Creature& creature : creatures_) pool_.add_starter(*creature.genotype);
}

inline void Selection::live_a_day() {
    if (alive() <= params_.survivors) return;
    std::int64_t turns = 0;
    for (Creature& creature : creatures_) {
        if (creature.id == trace_.id) [[unlikely]] {
            trace_turn(creature);
        }
        ++turns;
        take_turn(creature);
        creature.satiety -= params_.daily_cost;
        if (creature.satiety > 0) [[likely]] {
            continue;
        }
        die(creature);
        if (alive() <= params_.survivors) break;
    }
    total_satiety_ -= turns * params_.daily_cost;
    tally_.turns += turns;
}

inline void Selection::take_turn(Creature& creature) {
    if (!look_around(creature)) return;
    const Instruction& instruction = *creature.instruction;
    const Thing met = board_[creature.facing];
    if (met >= Thing::food) [[unlikely]] {
        meet_item(creature, instruction.command);
    } else {
        static_assert(static_cast<int>(Command::move) == 0 && static_cast<int>(Command::grab) == 1);
        const unsigned moves = (static_cast<unsigned>(instruction.command) | static_cast<unsigned>(met)) ^ 1;
        board_.walk(creature.cell, creature.facing, met, moves);
        creature.cell += (creature.facing - creature.cell) & (0 - moves);
    }
    aim(creature, instruction.after(met));
}

/// Runs looks and jumps, and says whether they lead to a move or a grab before the turn's commands run out.
inline bool Selection::look_around(Creature& creature) const {
    int commands_left = params_.commands_per_turn;
    while (creature.instruction->commands <= commands_left) {
        if (creature.instruction->command < Command::look) return true;
        commands_left -= creature.instruction->commands;
        aim(creature, creature.instruction->after(board_[creature.facing]));
    }
    const Instruction* instruction = creature.instruction;
    for (; commands_left > 0; --commands_left) instruction = instruction->after_one_jump();
    aim(creature, instruction);
    return false;
}

void Selection::meet_item(Creature& creature, Command command) {
    const Thing item = board_[creature.facing];
    const unsigned moves = unsigned{command == Command::move};
    if ((moves & unsigned{item == Thing::poison}) != 0) return step_on_poison(creature);
    eat(creature, item);
    board_.use_up(creature.cell, creature.facing, moves, random_);
    creature.cell += (creature.facing - creature.cell) & (0 - moves);
}

inline void Selection::eat(Creature& creature, Thing item) {
    const std::array values{params_.food_value, params_.poison_value};
    const int satiety = std::min(creature.satiety + values[item == Thing::poison ? 1 : 0], params_.max_satiety);
    total_satiety_ += satiety - std::exchange(creature.satiety, satiety);
}

/// It leaves the board now, and the rest of the run at the end of its turn.
void Selection::step_on_poison(Creature& creature) {
    board_.use_up(creature.cell, creature.facing, 1, random_);
    creature.cell = creature.facing;
    board_.put(creature.cell, Thing::nothing);
    total_satiety_ -= std::exchange(creature.satiety, 0);
}

void Selection::die(Creature& creature) {
    ++(board_[creature.cell] == Thing::creature ? tally_.starved : tally_.poisoned);
    remove(creature);
}

void Selection::breed() {
    if (host_.records(generations_table)) host_.add_row(generations_table, {tally_.generation, tally_.day});
    ++tally_.generation;
    tally_.last_generation_days = std::exchange(tally_.day, 0);

    // The old generation leaves the world now, but the pool only once its children are there.
    const std::vector<Genotype*> parents = choose_parents();
    const std::vector<Creature> elders = std::exchange(creatures_, {});
    creatures_.reserve(pool_.starters().size());
    for (const Creature& elder : elders) board_.put(elder.cell, Thing::nothing);
    total_satiety_ = 0;

    const auto has_room = [this] { return board_.count(Thing::nothing) > 0; };
    for (int round = 0; round < params_.copies + params_.mutants && has_room(); ++round) {
        for (Genotype* parent : parents) {
            if (!has_room()) break;
            const Cell cell = board_.random_empty_cell(random_);
            if (round < params_.copies) {
                pool_.add_bearer(*parent);
                add_newborn(cell, *parent);
            } else {
                add_newborn(cell, pool_.acquire(mutated(*parent->genome), parent->id));
            }
        }
    }
    for (const Creature& elder : elders) pool_.remove_bearer(*elder.genotype);
    pool_.forget_starters();
}

std::vector<Genotype*> Selection::choose_parents() {
    clear_away_dead();
    if (alive() > params_.survivors) {
        std::stable_sort(creatures_.begin(), creatures_.end(),
                         [](const Creature& a, const Creature& b) { return a.satiety > b.satiety; });
    }
    std::vector<Genotype*> parents(std::min(alive(), params_.survivors));
    for (std::size_t i = 0; i < parents.size(); ++i) parents[i] = creatures_[i].genotype;
    if (params_.parents == Parents::survivors) return parents;

    // The lots run out only if creatures were placed since the first day. The other parents then keep their genomes.
    std::vector<Genotype*> lots = pool_.starters();
    for (std::size_t i = 0; i < std::min(parents.size(), lots.size()); ++i) {
        std::swap(lots[i], lots[i + random_.below(lots.size() - i)]);
        parents[i] = lots[i];
    }
    return parents;
}

Genome Selection::random_genome() {
    Genome genome(params_.genome_length);
    for (Gene& gene : genome) gene = static_cast<Gene>(random_.between(0, params_.max_gene));
    return genome;
}

Genome Selection::mutated(Genome genome) {
    std::vector<int> places(genome.size());
    std::iota(places.begin(), places.end(), 0);
    for (int i = 0; i < params_.mutations; ++i) {
        std::swap(places[i], places[random_.between(i, params_.genome_length - 1)]);
        Gene& gene = genome[places[i]];
        gene = static_cast<Gene>((gene + random_.between(1, params_.max_gene)) % (params_.max_gene + 1));
    }
    return genome;
}

void Selection::admit(const Creature& creature, std::uint32_t pointer) {
    board_.put(creature.cell, Thing::creature);
    occupants_[creature.cell] = static_cast<std::uint32_t>(creatures_.size());
    total_satiety_ += creature.satiety;
    aim(creatures_.emplace_back(creature), &creature.genotype->program[pointer]);
}

void Selection::add_newborn(Cell cell, Genotype& genotype) {
    admit({.id = ids_.next(), .genotype = &genotype, .cell = cell, .satiety = params_.start_satiety}, 0);
}

void Selection::remove(Creature& creature) {
    board_.put(creature.cell, Thing::nothing);
    total_satiety_ -= creature.satiety;
    pool_.remove_bearer(*std::exchange(creature.genotype, nullptr));
}

void Selection::clear_away_dead() {
    if (creatures_.size() == static_cast<std::size_t>(alive())) return;
    std::erase_if(creatures_, [](const Creature& creature) { return creature.genotype == nullptr; });
    occupants_known_ = false;
}

}  // namespace selection
