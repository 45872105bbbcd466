// The five phases, bit-sliced. Highway compiles this file once for each vector target.
#include "kernels.hpp"

#include "chance.hpp"

// Vectors of no fixed size cannot be members of structs, and SSSE3 alone is too rare to be worth its build time.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/species/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "bits-inl.hpp"
#include "draws-inl.hpp"
#include "sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace species::HWY_NAMESPACE {

// ---- Phases 1 and 2 ----

/// Those whose flips, read as a binary fraction, fall below their species' chance.
HWY_INLINE Bits unlucky(const Site& site, Part alive) {
    const Program& program = site.job.program;
    Bits doomed = none();
    Bits undecided = none();
    for (const int species : program.mortals) {
        const bool certain = program.roles[species].chance >> chance_digits != 0;
        if (certain) doomed = doomed | alive[species].get();
        if (!certain) undecided = undecided | alive[species].get();
    }
    undecided = undecided & site.cells;
    Coins coins(site.job.key, site.first_word());
    for (int place = chance_digits - 1; place >= 0 && any(undecided); --place) {
        Bits digit = none();
        for (const int species : program.mortals) {
            digit = digit | (alive[species].get() & splat(0 - (program.roles[species].chance >> place & 1)));
        }
        const Bits decided = undecided & (coins.flip() ^ digit);
        doomed = doomed | (decided & digit);
        undecided = undecided ^ decided;
    }
    return doomed;
}

HWY_INLINE void grow_at(const Site& site) {
    const Program& program = site.job.program;
    Scratch& scratch = site.job.scratch;
    const Part alive = site.in(site.job.board.alive);
    const Bits doomed = program.mortals.empty() ? none() : unlucky(site, alive);
    const Number years = site.field(age);
    if (years.digits > 0) {
        Bits living = none();
        for (const Role& role : program.roles) living = living | alive[role.index].get();
        years.increment(living & site.cells);
    }
    Bits adult = none();
    Bits mature = none();
    for (const Role& role : program.roles) {
        const Species& species = role.species;
        Bits living = alive[role.index].get() & site.cells;
        if (role.chance > 0) living = site.survivors(role.index, Event::chance, living, doomed);
        if (species.age)
            living = site.survivors(role.index, Event::age, living, years.at_least(species.age->limit + 1));
        alive[role.index].set(living);
        if (species.birth) adult = adult | (living & years.at_least(species.birth->min_age));
        if (role.encounters.mature_settlers)
            mature = mature | (living & years.at_least(species.colonising->mature_age));
    }
    if (!program.feeders.empty()) site.in(scratch.taken).set(none());
    if (!program.breeders.empty()) site.in(scratch.adult).set(adult);
    if (program.counts_mature) site.in(scratch.mature).set(mature);
}

void grow(const Job& job) {
    const RowEnds ends(job);
    for (const Line& row : job.rows) {
        sweep<grow_at>(job, row);
        ends.mirror(job.board.alive, row.offset);
        ends.mirror(job.scratch.taken, row.offset);
        ends.mirror(job.scratch.adult, row.offset);
        ends.mirror(job.scratch.mature, row.offset);
    }
}

// ---- Phase 3 ----

HWY_INLINE void feed_at(const Site& site) {
    const Program& program = site.job.program;
    const Around alive = site.around(site.job.board.alive);
    const Around eaten = site.around(site.job.scratch.taken);
    const Bits spared = without(site.cells, eaten.centre.get());
    Bits hunters = none();
    Ring prey = Ring::of(none());
    Count meals = Count::zero();
    for (const int species : program.feeders) {
        const Role& role = program.roles[species];
        const Bits these = alive.centre[species].get() & spared;
        hunters = hunters | these;
        prey = prey | (alive.among(role.prey) & these);
        meals.give(these, role.species.feeding->meals);
    }
    if (!any(hunters)) return;
    prey = without(prey, eaten.get());
    const Count available = Count::of(prey);
    const Bits hungry = meals.above(available);
    const Number field = site.field(hunger);
    field.clear(without(hunters, hungry));
    field.increment(hungry);
    eaten.add(choose(prey, available, meals, site.job.key, site.first_word()));
}

void feed(const Job& job) {
    const RowEnds ends(job);
    for (const Line& row : job.rows) {
        sweep<feed_at>(job, row);
        ends.reconcile(job.scratch.taken, row.offset, 0);
    }
}

HWY_INLINE void bury_at(const Site& site) {
    const Program& program = site.job.program;
    const Part alive = site.in(site.job.board.alive);
    const Part taken = site.in(site.job.scratch.taken);
    Bits occupied = none();
    for (const Role& role : program.roles) {
        Bits living = alive[role.index].get() & site.cells;
        if (!program.feeders.empty() && !role.predators.empty()) {
            living = site.survivors(role.index, Event::eaten, living, taken.get());
        }
        if (const auto& rule = role.species.feeding) {
            living =
                site.survivors(role.index, Event::hunger, living, site.field(hunger).at_least(rule->endurance + 1));
        }
        alive[role.index].set(living);
        occupied = occupied | living;
    }
    taken.set(occupied);
}

void bury(const Job& job) {
    const RowEnds ends(job);
    for (const Line& row : job.rows) {
        sweep<bury_at>(job, row);
        ends.mirror(job.board.alive, row.offset);
        if (job.program.breeders.empty()) continue;
        ends.mirror(job.scratch.taken, row.offset, ~std::uint64_t{0});
        std::memset(static_cast<void*>(job.scratch.next.at(-1, row.offset)), 0,
                    job.scratch.next.pitch() * sizeof(Block));
    }
}

// ---- Phase 4 ----

HWY_INLINE void breed_at(const Site& site) {
    const Program& program = site.job.program;
    const Around alive = site.around(site.job.board.alive);
    const Around adult = site.around(site.job.scratch.adult);
    const Number had = site.field(children);
    const Number wait = site.field(rest);
    const Bits resting = wait.at_least(1);
    const Bits ready = without(adult.centre.get() & site.cells, resting);
    const Ring adults = adult.get();
    Bits breeders = none();
    Count wanted = Count::zero();
    for (const int species : program.breeders) {
        const Birth& rule = *program.roles[species].species.birth;
        const Bits these = alive.centre[species].get();
        breeders = breeders | these;
        Bits willing = these & ready & any_of(alive[species].get() & adults);
        if (rule.max_hunger) willing = without(willing, site.field(hunger).at_least(*rule.max_hunger + 1));
        if (!rule.per_life) {
            wanted.give(willing, rule.per_generation);
            continue;
        }
        for (int born = 0; born < rule.per_generation; ++born) {
            wanted.increment(without(willing, had.at_least(*rule.per_life - born)));
        }
    }
    wait.decrement(breeders & resting & site.cells);
    if (!any(wanted.positive())) return;

    const Around taken = site.around(site.job.scratch.taken);
    const Ring room = without(Ring::of(wanted.positive()), taken.get());
    const Ring litter = choose(room, Count::of(room), wanted, site.job.key, site.first_word());
    taken.add(litter);
    const Count size = Count::of(litter);
    had.add(size);
    const Around newborn = site.around(site.job.scratch.next);
    for (const int species : program.breeders) {
        const Bits parents = alive.centre[species].get() & size.positive();
        newborn[species].add(litter & parents);
        wait.give(parents, program.roles[species].species.birth->rest);
    }
}

void breed(const Job& job) {
    const RowEnds ends(job);
    for (const Line& row : job.rows) {
        sweep<breed_at>(job, row);
        ends.reconcile(job.scratch.taken, row.offset, ~std::uint64_t{0});
    }
}

// ---- Phase 5 ----

HWY_INLINE Bits survive_kin(const Site& site, const Role& role, Bits living, const Count& kin) {
    const Encounters& tests = role.encounters;
    if (tests.crowded) living = site.survivors(role.index, Event::crowding, living, kin.in(*tests.crowded));
    if (tests.isolated) living = site.survivors(role.index, Event::isolation, living, kin.in(*tests.isolated));
    return living;
}

HWY_INLINE Bits survive(const Site& site, const Role& role, const Around& alive, const Count& kin) {
    const Encounters& tests = role.encounters;
    Bits living = alive.centre[role.index].get() & site.cells;
    if (!tests.kin_last) living = survive_kin(site, role, living, kin);
    if (tests.hunted) {
        const Bits doomed = Count::of(alive.among(role.predators)).in(*tests.hunted);
        living = site.survivors(role.index, Event::hunted, living, doomed);
    }
    if (tests.rivals) {
        const Bits doomed = kin.in(*tests.rivals) & Count::of(alive.among(role.prey)).in(*tests.scarce_prey);
        living = site.survivors(role.index, Event::competition, living, doomed);
    }
    return tests.kin_last ? survive_kin(site, role, living, kin) : living;
}

/// Leaves one of the claims to each contested cell.
HWY_NOINLINE void settle_claims(Bits* claims, int species, const Bits& contested, std::uint64_t key, std::size_t word) {
    Count most = Count::zero();
    for (int index = 0; index < species; ++index) most.increment(claims[index]);
    most.decrement(contested);
    Count winner = Coins(key, word).up_to(most, contested);
    for (int index = 0; index < species; ++index) claims[index] = winner.count_off(claims[index]);
}

HWY_INLINE void meet_at(const Site& site) {
    const Program& program = site.job.program;
    const Around alive = site.around(site.job.board.alive);
    const Part next = site.in(site.job.scratch.next);
    const int species = static_cast<int>(alive.depth);
    const bool bred = !program.breeders.empty();

    Bits empty = site.cells;
    for (int index = 0; index < species; ++index) {
        empty = without(empty, bred ? alive.centre[index].get() | next[index].get() : alive.centre[index].get());
    }
    Ring anyone = Ring::of(none());
    for (int index = 0; program.counts_strangers && index < species; ++index) anyone = anyone | alive[index].get();

    Bits survivors[most_species];
    Bits claims[most_species];
    Bits claimed = none();
    Bits contested = none();
    for (const Role& role : program.roles) {
        const Encounters& tests = role.encounters;
        const Around own = alive[role.index];
        const Count kin = Count::of(own.get());
        survivors[role.index] = survive(site, role, alive, kin);
        Bits claim = tests.settlers ? empty & kin.in(*tests.settlers) : none();
        if (tests.mature_settlers) {
            claim =
                claim & Count::of(own.get() & site.around(site.job.scratch.mature).get()).in(*tests.mature_settlers);
        }
        if (tests.few_strangers) claim = claim & Count::of(without(anyone, own.get())).in(*tests.few_strangers);
        claims[role.index] = claim;
        contested = contested | (claimed & claim);
        claimed = claimed | claim;
    }
    if (species > 1 && any(contested)) settle_claims(claims, species, contested, site.job.key, site.first_word());

    Bits newborns = none();
    for (int index = 0; index < species; ++index) {
        const Bits born = bred ? claims[index] | (next[index].get() & site.cells) : claims[index];
        site.record(index, Event::born, born);
        next[index].set(survivors[index] | born);
        newborns = newborns | born;
    }
    // Age is kept whenever a rule that gives birth has any field to set, except for `life` with `feeding`.
    if (site.job.board.fields[age].depth() + site.job.board.fields[hunger].depth() == 0) return;
    for (std::size_t field = 0; field < field_count; ++field) {
        const Number number = site.field(field);
        number.clear(newborns);
        for (const int index : program.marked_at_birth) {
            number.give(newborns & next[index].get(), program.roles[index].at_birth.*field_members[field]);
        }
    }
}

void meet(const Job& job) {
    const RowEnds ends(job);
    for (const Line& row : job.rows) {
        if (!job.program.breeders.empty()) ends.fold(job.scratch.next, row.offset);
        sweep<meet_at>(job, row);
        ends.mirror(job.scratch.next, row.offset);
    }
}

void mirror(const Job& job) {
    const RowEnds ends(job);
    for (const Line& row : job.rows) ends.mirror(job.board.alive, row.offset);
}

Kernels kernels() { return {mirror, grow, feed, bury, breed, meet, hwy::TargetName(HWY_TARGET)}; }

}  // namespace species::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace species {

HWY_EXPORT(kernels);

Kernels best_kernels() { return HWY_DYNAMIC_DISPATCH(kernels)(); }

}  // namespace species
#endif
