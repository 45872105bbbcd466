// What holds for every config. RC_PARAMS="max_success=5000" tries more of them.
#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <rapidcheck.h>

#include <cmath>

#include "tests/species/pond.hpp"
#include "tests/species/random_config.hpp"
#include "tests/species/variants.hpp"

namespace species {
namespace {

using biotope::Region;
using biotope::test::metric;
using biotope::test::start;

/// A failure shows the config.
std::string any_config(int most_cells) {
    std::string config =
        random_config(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())), most_cells);
    RC_LOG() << config;
    return config;
}

int any_below(int bound) { return *rc::gen::resize(100, rc::gen::inRange(0, bound)); }

std::vector<std::string> digests_of(biotope::run::Run run, int steps) {
    std::vector<std::string> digests;
    for (int step = 0; step <= steps; step += 4) {
        run.advance_to(static_cast<std::uint64_t>(step));
        digests.push_back(run.digest());
    }
    return digests;
}

/// Makes Highway choose one target while it lives.
struct OnlyTarget {
    explicit OnlyTarget(std::int64_t target) { hwy::SetSupportedTargetsForTest(target); }
    ~OnlyTarget() { hwy::SetSupportedTargetsForTest(0); }
};

TEST(SpeciesProperties, TunedEqualsPlainOnEveryVectorTarget) {
    const std::int64_t supported = hwy::SupportedTargets();
    EXPECT_TRUE(rc::check([&] {
        const std::string config = any_config(16000);
        const std::vector<std::string> plain = digests_of(start(plain_plugin(), config), random_steps);
        RC_ASSERT(digests_of(start(plugin(), config), random_steps) == plain);
        for (std::int64_t left = supported; left != 0; left &= left - 1) {
            const OnlyTarget only(left & -left);
            RC_LOG() << hwy::TargetName(left & -left) << '\n';
            RC_ASSERT(digests_of(start(eager_plugin(), config), random_steps) == plain);
        }
    }));
}

TEST(SpeciesProperties, TunedShowsWhatPlainShowsInAnyRegion) {
    EXPECT_TRUE(rc::check([] {
        const std::string config = any_config(8000);
        biotope::run::Run tuned = start(plugin(), config);
        biotope::run::Run plain = start(plain_plugin(), config);
        tuned.advance_to(5);
        plain.advance_to(5);
        const biotope::World world = tuned.config().world;
        Region region{any_below(world.width), any_below(world.height), 0, 0, 1 + any_below(4)};
        region.columns = 1 + any_below((world.width - 1 - region.x) / region.stride + 1);
        region.rows = 1 + any_below((world.height - 1 - region.y) / region.stride + 1);
        RC_ASSERT(tuned.simulation().read_kinds(region) == plain.simulation().read_kinds(region));
        for (std::size_t layer = 0; layer < tuned.layout().layers.size(); ++layer) {
            const std::vector<double> ours = tuned.simulation().read_layer(layer, region);
            const std::vector<double> theirs = plain.simulation().read_layer(layer, region);
            const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
            RC_ASSERT(std::equal(ours.begin(), ours.end(), theirs.begin(), same));
        }
        const auto ours = tuned.simulation().agent_at({region.x, region.y});
        const auto theirs = plain.simulation().agent_at({region.x, region.y});
        RC_ASSERT(ours.has_value() == theirs.has_value());
        if (ours) RC_ASSERT(ours->fields == theirs->fields);
    }));
}

TEST(SpeciesProperties, TheDigestIsTheSameOnAnyNumberOfThreads) {
    EXPECT_TRUE(rc::check([] {
        const std::string config = any_config(12000);
        const std::vector<std::string> alone = digests_of(start(eager_plugin(), config), 4);
        for (const int threads : {2, 3, 7}) {
            RC_ASSERT(digests_of(start(eager_plugin(), config, {.threads = threads}), 4) == alone);
        }
    }));
}

TEST(SpeciesProperties, ALargeReefIsTheSameOnAnyNumberOfThreads) {
    const auto digests = [](int threads) {
        return digests_of(biotope::test::start_preset(plugin(), "reef", {"world.width=1538", "world.height=1400"},
                                                      {.threads = threads}),
                          4);
    };
    const std::vector<std::string> alone = digests(1);
    for (const int threads : {2, 3, 7}) EXPECT_EQ(digests(threads), alone) << threads;
}

TEST(SpeciesProperties, ALoadedStateSavesTheSameBytesAndGoesOnAlike) {
    EXPECT_TRUE(rc::check([] {
        biotope::run::Run unbroken = start(plugin(), any_config(30000));
        unbroken.advance_to(static_cast<std::uint64_t>(any_below(random_steps)));
        biotope::run::Run resumed(plugin(), unbroken.config(), unbroken.snapshot(), unbroken.histories());
        RC_ASSERT(resumed.simulation().save() == unbroken.simulation().save());
        RC_ASSERT(std::ranges::equal(resumed.metrics(), unbroken.metrics()));
        unbroken.advance_to(2 * random_steps);
        resumed.advance_to(2 * random_steps);
        RC_ASSERT(resumed.digest() == unbroken.digest());
    }));
}

TEST(SpeciesProperties, AnAlteredStateIsRefusedOrIsOneThatSaveCouldWrite) {
    EXPECT_TRUE(rc::check([] {
        biotope::run::Run run = start(plugin(), any_config(30000));
        run.advance_to(3);
        std::string state = run.simulation().save();
        state[static_cast<std::size_t>(any_below(static_cast<int>(state.size())))] = static_cast<char>(any_below(256));
        biotope::host::Simulation loaded(plugin(), run.config().world, 1, run.params());
        try {
            loaded.load(state, 1);
        } catch (const biotope::Refusal&) {
            return;
        }
        RC_ASSERT(loaded.save() == state);
        loaded.step(3);
    }));
}

/// A species' population, less its births and plus its deaths.
double unexplained(const biotope::run::Run& run, const std::string& name) {
    double left = metric(run, name + ".population") - metric(run, name + ".born");
    for (const char* cause : {"chance", "age", "eaten", "hunger", "crowding", "isolation", "hunted", "competition"}) {
        left += metric(run, name + ".died." + cause);
    }
    return left;
}

TEST(SpeciesProperties, CountsMatchTheGridAndChangeByBirthsMinusDeaths) {
    EXPECT_TRUE(rc::check([] {
        biotope::run::Run run = start(plugin(), any_config(8000));
        const std::vector<biotope::Kind> kinds = run.layout().kinds;
        std::vector<double> before(kinds.size());
        do {
            const std::vector<biotope::config::Change>& changes = run.config().changes;
            const bool placed = run.step() == 0 || std::any_of(changes.begin(), changes.end(), [&](const auto& change) {
                                    return change.step == run.step() && !change.place.empty();
                                });
            std::vector<double> counts(kinds.size() + 1);
            for (const std::uint16_t kind : run.simulation().read_kinds(Region::of(run.config().world)))
                ++counts.at(kind);
            for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
                RC_ASSERT(metric(run, kinds[kind].name + ".population") == counts[kind + 1]);
                const double now = unexplained(run, kinds[kind].name);
                RC_ASSERT(placed || now == before[kind]);
                before[kind] = now;
            }
            RC_ASSERT(run.finished().has_value() == (counts[0] == run.config().world.cells()));
        } while (run.step() < 10 && run.advance_to(run.step() + 1) == biotope::run::Run::Stop::step);
    }));
}

}  // namespace
}  // namespace species
