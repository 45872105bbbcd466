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
    if (tally_.day == 0) begin_generation();
    if (trace_.id == 0) {
        live_a_day([](const Creature&) {});
    } else {
        live_a_day([this](const Creature& creature) { trace_turn(creature); });
    }
    ++tally_.day;

    const bool out_of_time = params_.max_days > 0 && tally_.day >= static_cast<std::uint64_t>(params_.max_days);
    if (params_.survivors > 0 && (alive() <= params_.survivors || out_of_time)) breed();
}

/// Done as the first day dawns, so that creatures placed before then are among those who began the generation.
void Selection::begin_generation() {
    random_.shuffle(creatures_);
    for (std::uint32_t index = 0; index < creatures_.size(); ++index) {
        occupants_[creatures_[index].cell] = index;
        pool_.add_starter(*creatures_[index].genotype);
    }
}

template <class Observer>
void Selection::live_a_day(Observer before_turn) {
    std::uint32_t turns = 0;
    for (Creature& creature : creatures_) {
        if (alive() <= params_.survivors) break;
        before_turn(creature);
        take_turn(creature);
        occupants_[creature.cell] = turns++;
        if (creature.genotype == nullptr) continue;
        creature.satiety -= params_.daily_cost;
        total_satiety_ -= params_.daily_cost;
        if (creature.satiety > 0) continue;
        ++tally_.starved;
        remove(creature);
    }
    tally_.turns += turns;
}

inline void Selection::take_turn(Creature& creature) {
    const Instruction* program = creature.genotype->program.data();
    const Board::Offsets& offsets = board_.offsets(creature.cell);
    const Cell here = creature.cell;
    std::uint32_t pointer = creature.pointer;
    int commands_left = params_.commands_per_turn;

    while (program[pointer].commands <= commands_left) {
        const Instruction& instruction = program[pointer];
        const Cell there = here + offsets[instruction.direction];
        const Thing met = board_[there];
        pointer = instruction.next[static_cast<std::size_t>(met)];
        commands_left -= instruction.commands;
        if (instruction.command >= Command::look) continue;

        creature.pointer = pointer;
        if (met >= Thing::food) return meet_item(creature, instruction.command, there);
        // Arithmetic, since no processor could predict whether it moves.
        const Cell moves = Cell{instruction.command == Command::move} & Cell{met == Thing::nothing};
        creature.cell = here + moves * (there - here);
        return board_.carry(Thing::creature, here, creature.cell);
    }
    for (; commands_left > 0; --commands_left) pointer = program[pointer].first_jump;
    creature.pointer = pointer;
}

inline void Selection::meet_item(Creature& creature, Command command, Cell cell) {
    const Thing item = board_[cell];
    if (command == Command::move && item == Thing::poison) {
        ++tally_.poisoned;
        remove(creature);
        return reappear(cell);
    }

    const int value = item == Thing::food ? params_.food_value : params_.poison_value;
    const int satiety = std::min(creature.satiety + value, params_.max_satiety);
    total_satiety_ += satiety - std::exchange(creature.satiety, satiety);
    if (command == Command::grab) return reappear(cell);

    board_.put(creature.cell, Thing::nothing);
    reappear(cell);
    board_.put(cell, Thing::creature);
    creature.cell = cell;
}

inline void Selection::reappear(Cell cell) {
    if (board_.count(Thing::nothing) > 0) board_.carry(board_[cell], cell, board_.random_empty_cell(random_));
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

void Selection::admit(const Creature& creature) {
    board_.put(creature.cell, Thing::creature);
    occupants_[creature.cell] = static_cast<std::uint32_t>(creatures_.size());
    total_satiety_ += creature.satiety;
    creatures_.push_back(creature);
}

void Selection::add_newborn(Cell cell, Genotype& genotype) {
    admit({.id = ids_.next(), .cell = cell, .satiety = params_.start_satiety, .genotype = &genotype});
}

void Selection::remove(Creature& creature) {
    board_.put(creature.cell, Thing::nothing);
    total_satiety_ -= creature.satiety;
    pool_.remove_bearer(*std::exchange(creature.genotype, nullptr));
}

void Selection::clear_away_dead() {
    if (creatures_.size() == static_cast<std::size_t>(alive())) return;
    std::erase_if(creatures_, [](const Creature& creature) { return creature.genotype == nullptr; });
    for (std::uint32_t index = 0; index < creatures_.size(); ++index) occupants_[creatures_[index].cell] = index;
}

}  // namespace selection
