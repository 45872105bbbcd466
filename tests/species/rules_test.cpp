// Each rule on a few individuals, with the outcome worked out by hand.
#include <gtest/gtest.h>

#include <map>

#include "tests/species/pond.hpp"

namespace species {
namespace {

using Picture = std::vector<std::string>;

/// An `a` in the middle of a 5 x 5 world, with this many of a kind around it.
Picture surrounded(char kind, int count, char centre = 'a') {
    Picture picture(5, ".....");
    picture[2][2] = centre;
    for (int i = 0; i < count; ++i) picture[2 + biotope::moore[i].y][2 + biotope::moore[i].x] = kind;
    return picture;
}

// ---- Phases 1 and 2 ----

TEST(SpeciesMortality, SparesAllAtZeroAndKillsAllAtAHundred) {
    Pond pond("a: {mortality: {percent: 0}}, b: {mortality: {percent: 100}}", {"aba", "bab", "aba"});
    EXPECT_EQ(pond.step().picture(), (Picture{"a.a", ".a.", "a.a"}));
    EXPECT_EQ(pond["b.died.chance"], 4);
}

TEST(SpeciesMortality, KillsEachSpeciesAtItsOwnRate) {
    auto run = biotope::test::start(plugin(), R"(
world: {width: 1000, height: 1000}
params: {species: {a: {density: 0.5, mortality: {percent: 0.25}}, b: {density: 0.5, mortality: {percent: 70}}}})");
    run.advance_to(1);
    // Four standard deviations of each binomial.
    EXPECT_NEAR(biotope::test::metric(run, "a.died.chance"), 1250, 142);
    EXPECT_NEAR(biotope::test::metric(run, "b.died.chance"), 350000, 1300);
}

TEST(SpeciesMortality, ComesBeforeOldAge) {
    Pond pond("a: {mortality: {percent: 100}, age: {limit: 0}}", surrounded('a', 0));
    EXPECT_EQ(pond.step()["a.died.chance"], 1);
    EXPECT_EQ(pond["a.died.age"], 0);
}

TEST(SpeciesAge, LastsThroughTheLimitAndThenTheRunIsFinished) {
    for (const int limit : {0, 1, 4, 7, 8, 255, 256}) {
        Pond pond("a: {age: {limit: " + std::to_string(limit) + "}}", surrounded('a', 0));
        pond.step(1000);
        EXPECT_EQ(pond.run.step(), limit + 1U);
        EXPECT_EQ(pond["a.died.age"], 1);
        EXPECT_TRUE(pond.run.finished());
    }
}

TEST(SpeciesAge, RisesInASpeciesWithoutTheRule) {
    EXPECT_EQ(Pond("a: {}, b: {age: {limit: 1}}", surrounded('a', 0)).step(70).field({2, 2}, "age"), 70);
}

TEST(SpeciesFields, StopAt65535) {
    Pond pond("a: {age: {limit: 65535}, feeding: {endurance: 65535}, birth: {per_generation: 8}}", surrounded('a', 1));
    pond.change("edit: [{x: 2, y: 2, age: 65534, hunger: 65534, children: 65533}]").step(3);
    for (const char* name : {"age", "hunger", "children"}) EXPECT_EQ(pond.field({2, 2}, name), 65535) << name;
}

TEST(SpeciesFields, AreEmptyWhenNoRuleReadsThem) {
    Pond pond("a: {crowding: {max_neighbours: 3}}", surrounded('a', 0));
    EXPECT_EQ(pond.step().run.simulation().agent_at({2, 2})->fields.size(), 0U);
    EXPECT_TRUE(pond.run.layout().layers.empty());
}

// ---- Phase 3 ----

TEST(SpeciesFeeding, KillsUpToItsMealsAndOnlyAFullMealEndsHunger) {
    for (int meals = 1; meals <= 8; ++meals) {
        for (int prey = 0; prey <= 8; ++prey) {
            Pond pond("a: {prey: [b], newborn: {hunger: 2}, feeding: {meals: " + std::to_string(meals) + "}}, b: {}",
                      surrounded('b', prey));
            EXPECT_EQ(pond.step()["b.died.eaten"], std::min(meals, prey));
            EXPECT_EQ(pond.field({2, 2}, "hunger"), prey >= meals ? 0 : 3);
        }
    }
}

TEST(SpeciesFeeding, StarvesOnceHungerIsAboveEndurance) {
    Pond pond("a: {prey: [b], feeding: {endurance: 3}}, b: {}, c: {}", surrounded('c', 8));
    EXPECT_EQ(pond.step(3)["a.population"], 1);
    EXPECT_EQ(pond.step()["a.died.hunger"], 1);
    EXPECT_EQ(pond["c.population"], 8);
}

TEST(SpeciesFeeding, OnePreyFeedsOnePredatorEvenAcrossAWrappedSeam) {
    for (int seed = 1; seed <= 20; ++seed) {
        Pond pond("a: {prey: [b], feeding: {endurance: 0}}, b: {}", {"ba..a", "aa..a", ".....", "aa..a"}, "wrap", seed);
        EXPECT_EQ(pond.step()["a.population"], 1);
        EXPECT_EQ(pond["a.died.hunger"], 7);
    }
}

TEST(SpeciesFeeding, TheEatenDoNotActAndNeitherSpeciesIsFavoured) {
    int wins = 0;
    for (int seed = 1; seed <= 200; ++seed) {
        Pond pond("a: {prey: [b], feeding: {}}, b: {prey: [a], feeding: {}}", surrounded('b', 1), "wall", seed);
        ASSERT_EQ(pond.step()["a.population"] + pond["b.population"], 1);
        wins += static_cast<int>(pond["a.population"]);
    }
    EXPECT_NEAR(wins, 100, 28);
}

TEST(SpeciesFeeding, ASpeciesMayEatItsKinButNotItself) {
    EXPECT_EQ(Pond("a: {prey: [a], feeding: {}}", surrounded('a', 1)).step(3)["a.population"], 1);
}

TEST(SpeciesFeeding, TheStarvingCanBeEatenUntilThePhaseEnds) {
    for (int seed = 1; seed <= 20; ++seed) {
        Pond pond("a: {prey: [b], feeding: {}}, b: {feeding: {endurance: 0}}", surrounded('b', 1), "wall", seed);
        EXPECT_EQ(pond.step()["b.died.eaten"], 1);
    }
}

TEST(SpeciesFeeding, FavoursNoDirection) {
    // Seven options, as a count that is no power of two needs draws to be rejected.
    Picture picture;
    for (int y = 0; y < 240; ++y) {
        std::string& row = picture.emplace_back();
        for (int x = 0; x < 80; ++x) row += Picture{"bbb", "bab", "bb."}[y % 3];
    }
    const Picture after = Pond("a: {prey: [b], feeding: {}}, b: {}", picture).step().picture();
    std::map<int, int> eaten;
    for (int y = 0; y < 240; ++y) {
        for (int x = 0; x < 240; ++x) {
            if (after[y][x] != picture[y][x]) ++eaten[y % 3 * 3 + x % 3];
        }
    }
    ASSERT_EQ(eaten.size(), 7U);
    for (const auto& [direction, count] : eaten) EXPECT_NEAR(count, 6400 / 7.0, 112) << direction;
}

// ---- Phase 4 ----

TEST(SpeciesBirth, NeedsAPartnerOfItsOwnSpecies) {
    EXPECT_EQ(Pond("a: {birth: {}}, b: {birth: {}}", surrounded('b', 1)).step(5).picture(), surrounded('b', 1));
}

TEST(SpeciesBirth, WaitsUntilBothAreOldEnough) {
    Pond pond("a: {birth: {min_age: 3}}", surrounded('a', 1));
    EXPECT_EQ(pond.change("edit: [{x: 2, y: 2, age: 9}]").step(2)["a.born"], 0);
    EXPECT_EQ(pond.step()["a.born"], 2);
}

TEST(SpeciesBirth, RestsForTheRulesGenerationsAndARestingPartnerWillDo) {
    Pond pond("a: {birth: {min_age: 50, rest: 2}}", surrounded('a', 1));
    pond.change("edit: [{x: 2, y: 2, age: 50}, {x: 1, y: 1, age: 50, rest: 99}]");
    for (const auto& [born, rest] : {std::pair{1, 2}, {1, 1}, {1, 0}, {2, 2}}) {
        EXPECT_EQ(pond.step()["a.born"], born);
        EXPECT_EQ(pond.field({2, 2}, "rest"), rest);
    }
    EXPECT_EQ(pond.field({2, 2}, "children"), 2);
    EXPECT_EQ(pond.field({1, 1}, "children"), 0);
}

TEST(SpeciesBirth, IsLimitedByTheLitterTheLifetimeAndTheRoom) {
    struct Case {
        int per_generation, children, neighbours, born;
    };
    for (const Case& each : {Case{3, 0, 1, 3},
                             {0, 0, 1, 0},
                             {3, 8, 1, 2},
                             {3, 10, 1, 0},
                             {3, 12, 1, 0},
                             {8, 0, 1, 7},
                             {3, 0, 6, 2},
                             {3, 0, 8, 0}}) {
        Pond pond("a: {birth: {per_life: 10, per_generation: " + std::to_string(each.per_generation) +
                      "}, newborn: {children: 10}}",
                  surrounded('a', each.neighbours));
        pond.change("edit: [{x: 2, y: 2, children: " + std::to_string(each.children) + "}]").step();
        EXPECT_EQ(pond["a.born"], each.born);
        EXPECT_EQ(pond.field({2, 2}, "children"), each.children + each.born);
        EXPECT_EQ(pond.field({2, 2}, "rest"), each.born > 0 ? 3 : 0);
    }
}

TEST(SpeciesBirth, SkipsThoseHungrierThanMaxHunger) {
    Pond pond("a: {feeding: {endurance: 9}, birth: {max_hunger: 1}}", surrounded('a', 1));
    EXPECT_EQ(pond.change("edit: [{x: 1, y: 1, hunger: 1}]").step()["a.born"], 1);
    EXPECT_EQ(pond.field({2, 2}, "children"), 1);
}

TEST(SpeciesBirth, ACellTakesOneNewborn) {
    Pond pond("a: {birth: {}}, b: {birth: {}}", {"aaa", "a.b", "bbb"});
    EXPECT_EQ(pond.step()["a.born"] + pond["b.born"], 1);
}

TEST(SpeciesBirth, StopsAtAWallAndCrossesAWrappedEdge) {
    const Picture pair{"aa...", ".....", ".....", "....."};
    const std::string rules = "a: {birth: {per_generation: 8}}";
    EXPECT_EQ(Pond(rules, pair, "wall").step().picture(), (Picture{"aaa..", "aaa..", ".....", "....."}));
    EXPECT_EQ(Pond(rules, pair, "wrap").step().picture(), (Picture{"aaa.a", "aaa.a", ".....", "aaa.a"}));
}

TEST(SpeciesBirth, FillsCellsThatTheEatenAndTheOldLeft) {
    Pond pond("a: {prey: [b], feeding: {}, birth: {}}, b: {}, c: {age: {limit: 0}}", {"baa", "aaa", "aac"});
    EXPECT_EQ(pond.step().picture(), (Picture{"aaa", "aaa", "aaa"}));
}

TEST(SpeciesNewborn, HasTheNewbornState) {
    Pond pond("a: {birth: {}, newborn: {age: 4, hunger: 2, children: 1}}", {"aaa", "a.a", "aaa"});
    pond.step();
    const std::map<std::string, int> expected{{"age", 4}, {"hunger", 2}, {"children", 1}, {"rest", 0}};
    for (const auto& [name, value] : expected) EXPECT_EQ(pond.field({1, 1}, name), value) << name;
}

TEST(SpeciesNewborn, IsNoPartnerIsNotCountedAndDoesNotDie) {
    const Picture pair{"aa...", ".....", "....."};
    const Picture family{"aaa..", "aaa..", "....."};
    EXPECT_EQ(Pond("a: {birth: {min_age: 0, per_generation: 8}, crowding: {max_neighbours: 1}}", pair).step().picture(),
              family);
    EXPECT_EQ(Pond("a: {birth: {per_generation: 8}, isolation: {min_neighbours: 2}}", pair).step().picture(),
              (Picture{"..a..", "aaa..", "....."}));
}

TEST(SpeciesNewborn, KeepsItsCellFromColonisers) {
    Pond pond("a: {birth: {}}, b: {colonising: {min_neighbours: 1, min_mature: 0, max_strangers: 8}}",
              {"aaa", "a.b", "bbb"});
    EXPECT_EQ(pond.step().picture()[1], "aab");
    EXPECT_EQ(pond["b.born"], 0);
}

// ---- Phase 5 ----

TEST(SpeciesNeighbours, EveryBoundIncludesItsValue) {
    for (int bound = 0; bound <= 8; ++bound) {
        for (int count = 0; count <= 8; ++count) {
            const auto survives = [&](const std::string& before, const std::string& after, char kind) {
                return Pond(before + (std::to_string(bound) += after), surrounded(kind, count)).step().at({2, 2}) ==
                       'a';
            };
            SCOPED_TRACE("bound " + std::to_string(bound) + ", count " + std::to_string(count));
            EXPECT_EQ(survives("a: {crowding: {max_neighbours: ", "}}", 'a'), count <= bound);
            EXPECT_EQ(survives("a: {isolation: {min_neighbours: ", "}}", 'a'), count >= bound);
            EXPECT_EQ(survives("a: {hunted: {predators: ", "}}, b: {prey: [a]}", 'b'), count < bound);
            EXPECT_EQ(survives("a: {competition: {prey: 0, rivals: ", "}}", 'a'), count < bound);
            EXPECT_EQ(survives("a: {prey: [b], competition: {rivals: 0, prey: ", "}}, b: {}", 'b'), count > bound);
        }
    }
}

TEST(SpeciesNeighbours, PredatorsOfSeveralSpeciesAddUpAndOthersDoNot) {
    const std::string rules = "a: {hunted: {predators: 2}}, b: {prey: [a]}, c: {prey: [a]}, d: {}";
    EXPECT_EQ(Pond(rules, {"bac", "...", "bad"}).step().picture(), (Picture{"b.c", "...", "bad"}));
}

TEST(SpeciesNeighbours, TheFirstRuleThatKillsIsTheCause) {
    const std::vector<std::pair<std::string, std::string>> rules{{"crowding", "{max_neighbours: 0}"},
                                                                 {"isolation", "{min_neighbours: 8}"},
                                                                 {"hunted", "{predators: 1}"},
                                                                 {"competition", "{rivals: 1, prey: 0}"}};
    for (std::size_t first = 0; first < rules.size(); ++first) {
        std::string text;
        for (std::size_t i = first; i < rules.size(); ++i) text += rules[i].first + ": " + rules[i].second + ", ";
        Pond pond("a: {" + text + "}, b: {prey: [a]}", {"aa.", "b..", "..."});
        EXPECT_EQ(pond.step()["a.died." + rules[first].first], 2) << text;
    }
    Pond life("a: {life: B/S8, hunted: {predators: 1}}, b: {prey: [a]}", {"ab.", "...", "..."});
    EXPECT_EQ(life.step()["a.died.hunted"], 1);
}

TEST(SpeciesNeighbours, AreAllJudgedAtOnce) {
    Pond pond("a: {prey: [b], hunted: {predators: 1}}, b: {prey: [a], hunted: {predators: 1}}", surrounded('b', 1));
    EXPECT_EQ(pond.step()["a.died.hunted"] + pond["b.died.hunted"], 2);
}

TEST(SpeciesColonising, NeedsACountBetweenItsBounds) {
    for (int count = 0; count <= 8; ++count) {
        Pond pond("a: {colonising: {min_neighbours: 3, max_neighbours: 5}}", surrounded('a', count, '.'));
        EXPECT_EQ(pond.step().at({2, 2}) == 'a', count >= 3 && count <= 5) << count;
    }
}

TEST(SpeciesColonising, NeedsEnoughMatureNeighbours) {
    Pond pond("a: {colonising: {min_mature: 2, mature_age: 5}}", {"a.a", "...", "a.a"});
    EXPECT_EQ(pond.change("edit: [{x: 0, y: 0, age: 9}, {x: 2, y: 0, age: 2}]").step(2)["a.born"], 0);
    EXPECT_EQ(pond.step().at({1, 1}), 'a');
}

TEST(SpeciesColonising, ToleratesMaxStrangersAndNoMore) {
    const std::string rules = "a: {colonising: {max_strangers: 2}}, b: {}, c: {}";
    EXPECT_EQ(Pond(rules, {"aba", "c..", "a.a"}).step().at({1, 1}), 'a');
    EXPECT_EQ(Pond(rules, {"aba", "c.c", "a.a"}).step().at({1, 1}), '.');
}

TEST(SpeciesColonising, DrawsUniformlyAmongTheSpeciesThatQualify) {
    Picture picture;
    for (int y = 0; y < 180; ++y) {
        std::string& row = picture.emplace_back();
        for (int x = 0; x < 60; ++x) row += Picture{"aaa", "a.a", "bbc"}[y % 3];
    }
    const std::string rule = "{colonising: {min_neighbours: 1, min_mature: 0, max_strangers: 8}}";
    Pond pond("a: " + rule + ", b: " + rule + ", c: " + rule, picture);
    EXPECT_EQ(pond.step()["a.born"] + pond["b.born"] + pond["c.born"], 3600);
    for (const char* born : {"a.born", "b.born", "c.born"}) EXPECT_NEAR(pond[born], 1200, 113) << born;
}

TEST(SpeciesLife, FollowsItsCountsAndNamesTheCauseOfDeath) {
    for (int count = 0; count <= 8; ++count) {
        EXPECT_EQ(Pond("a: {life: B368/S}", surrounded('a', count, '.')).step().at({2, 2}) == 'a',
                  count == 3 || count == 6 || count == 8);
        EXPECT_EQ(Pond("a: {life: B/S258}", surrounded('a', count)).step().at({2, 2}) == 'a', count % 3 == 2);
    }
    // In the T the ends of the bar have 2 kin and the others 3. Those in the last row have 0 or 1.
    Pond pond("a: {life: B/S24}", {"aaa..", ".a...", ".....", "a..aa"});
    EXPECT_EQ(pond.step()["a.died.crowding"], 2);
    EXPECT_EQ(pond["a.died.isolation"], 3);
}

TEST(SpeciesLife, CountsOnlyKin) {
    EXPECT_EQ(Pond("a: {life: B3/S23}, b: {}", {".b.", "aaa", "..."}).step().picture(), (Picture{".b.", ".a.", ".a."}));
}

TEST(SpeciesLife, AGliderCirclesATorusOfAnySize) {
    for (const int side : {7, 12, 24, 25, 193}) {
        Picture picture(side, std::string(side, '.'));
        picture[0][1] = picture[1][2] = picture[2][0] = picture[2][1] = picture[2][2] = 'a';
        Pond pond("a: {life: B3/S23}", picture, "wrap");
        EXPECT_EQ(pond.step(4).at({3, 3}), 'a');
        EXPECT_EQ(pond.step(4 * side - 4).picture(), picture) << side;
    }
}

// ---- Changes ----

TEST(SpeciesChanges, PlacingReplacesTheOccupantAndCountsNoEvent) {
    Pond pond("a: {age: {limit: 9}}, b: {newborn: {age: 3}}", {"aa.", "...", "..."});
    pond.step().change("place: [{kind: b, x: 0, y: 0}, {kind: empty, x: 1, y: 0}, {kind: a, x: 2, y: 2, age: 7}]");
    EXPECT_EQ(pond.picture(), (Picture{"b..", "...", "..a"}));
    EXPECT_EQ(pond.field({0, 0}, "age"), 3);
    EXPECT_EQ(pond.field({2, 2}, "age"), 7);
    for (const biotope::Metric& metric : pond.run.layout().metrics) {
        EXPECT_EQ(pond[metric.name], metric.name.ends_with(".population") ? 1 : 0) << metric.name;
    }
}

TEST(SpeciesChanges, AnEditKeepsTheOtherFieldsAndSkipsAnEmptyCell) {
    Pond pond("a: {feeding: {}, age: {limit: 9}}", surrounded('a', 0));
    pond.step(2).change("edit: [{x: 2, y: 2, hunger: 0}, {x: 0, y: 0, age: 1}]");
    EXPECT_EQ(pond.field({2, 2}, "age"), 2);
    EXPECT_EQ(pond.field({2, 2}, "hunger"), 0);
    EXPECT_EQ(pond.picture(), surrounded('a', 0));
}

TEST(SpeciesChanges, ANewNumberHoldsFromTheNextGeneration) {
    Pond pond("a: {age: {limit: 50}}, b: {life: B/S0}", {"a..", "...", "..b"});
    EXPECT_EQ(pond.step(10).change("set: {species.a.age.limit: 5, species.b.life: B1/S}").picture(),
              (Picture{"a..", "...", "..b"}));
    EXPECT_EQ(pond.step().picture(), (Picture{"...", ".bb", ".b."}));
}

}  // namespace
}  // namespace species
