#include <atomic>
#include <cmath>
#include <set>

#include "core/sweep/statistics.hpp"
#include "core/sweep/sweep.hpp"
#include "tests/faulty/faulty_plugins.hpp"
#include "tests/support/expectations.hpp"

namespace biotope::test {
namespace {

using Texts = std::vector<std::string>;

sweep::Experiment experiment_of(const std::string& text) {
    static const host::Catalog catalog = host::discover({base::path_from(faulty_folder("faulty"))});
    return sweep::read_experiment({"e.yaml", text}, catalog);
}

std::string refusal_of(const std::string& text) {
    try {
        experiment_of(text);
        return "accepted";
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
}

Texts texts_of(const std::vector<config::Given>& values) {
    Texts texts;
    texts.reserve(values.size());
    for (const config::Given& value : values) texts.push_back(value.text());
    return texts;
}

/// Each combination's settings, on a line.
Texts combinations_of(const sweep::Experiment& experiment) {
    Texts lines(experiment.combinations());
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (const sweep::Setting& one : experiment.settings_of(i + 1))
            lines[i] += one.change.path + '=' + one.change.value.text() + ' ';
    }
    return lines;
}

TEST(ExperimentFile, CrossesEachConditionWithEveryCombination) {
    const sweep::Experiment experiment = experiment_of(
        "{base: faulty, replicates: 3, conditions: {p: {}, q: {c: 0}}, vary: {a: [1, 2], b: {from: 5, to: 6}}}");
    EXPECT_EQ(combinations_of(experiment), (Texts{"a=1 b=5 ", "a=1 b=6 ", "a=2 b=5 ", "a=2 b=6 ", "c=0 a=1 b=5 ",
                                                  "c=0 a=1 b=6 ", "c=0 a=2 b=5 ", "c=0 a=2 b=6 "}));
    EXPECT_EQ(experiment.runs(), 24U);
    EXPECT_EQ(experiment.combination_of(7), 3U);
    EXPECT_EQ(experiment.replicate_of(7), 1U);
}

TEST(ExperimentFile, SetsARecordBeforeItsPartsAndAConditionLast) {
    EXPECT_EQ(
        combinations_of(experiment_of("{base: faulty, set: {a.b: 1}, conditions: {p: {a.b: 2}}, vary: {a: [{}]}}")),
        Texts{"a={} a.b=1 a.b=2 "});
}

TEST(ExperimentFile, ARuleThatAConditionSwitchesOffStaysOff) {
    EXPECT_EQ(combinations_of(experiment_of("{base: faulty, set: {a.b: 1}, conditions: {p: {}, q: {a: false}}}")),
              (Texts{"a.b=1 ", "a=false "}));
    EXPECT_SAYS(refusal_of("{base: faulty, conditions: {q: {a: off}}, vary: {a.b: [1, 2]}}"), "a is switched off here");
}

TEST(ExperimentFile, NestedSettingsKeepTheRestOfTheBase) {
    const sweep::Experiment experiment = sweep::read_experiment(
        {"e.yaml", "{base: species/reef, set: {params: {species: {shark: {birth: {rest: 1}}, eel: {count: 5}}}}}"},
        host::discover(host::plugin_folders()));
    EXPECT_EQ(combinations_of(experiment), Texts{"params.species.eel={count: 5} params.species.shark.birth.rest=1 "});
}

TEST(ExperimentFile, RefusesCommasThatAreMeantAsPartsOfNumbers) {
    for (const std::string list : {"[500, 1,000]", "[0,5, 1,25]", "[1,000]"}) {
        EXPECT_SAYS(refusal_of("{base: faulty, vary: {a: " + list + "}}"), "a comma parts the values");
    }
    EXPECT_EQ(experiment_of("{base: faulty, vary: {a: [0,36,72]}}").runs(), 3U);
}

TEST(ExperimentFile, ReadsTheSameHoweverItIsTyped) {
    const sweep::Experiment clean = experiment_of("base: faulty\nreplicates: 1000\nvary:\n  params.at: [1, 2]\n");
    for (const char* text :
         {"\xef\xbb\xbf---\r\n# mine\r\nBase: Faulty\r\nReplicates: 1_000\r\nvary:\r\n  params.at:\r\n"
          "  - 1\r\n  - \"2\"\r\n",
          R"({"vary": {"params": {"at": [1, 2]}}, "replicates": 1e3, "base": "faulty/plain"})",
          "base: faulty\nreplicates: '1000'\nuntil:\nevery:\nburn_in:\nconditions:\ntables:\noutcomes:\n"
          "vary: {params.at: {From: 1, To: 2.0, step: 01}}"}) {
        const sweep::Experiment typed = experiment_of(text);
        EXPECT_EQ(typed.runs(), clean.runs()) << text;
        EXPECT_EQ(combinations_of(typed), combinations_of(clean)) << text;
    }
}

TEST(ExperimentFile, RangesIncludeTheirEndWithoutBinaryNoise) {
    EXPECT_EQ(texts_of(sweep::range_values(0, 0.3, 0.1)), (Texts{"0", "0.1", "0.2", "0.3"}));
    EXPECT_EQ(texts_of(sweep::range_values(0.3, -0.1, -0.1)), (Texts{"0.3", "0.2", "0.1", "0", "-0.1"}));
    EXPECT_EQ(texts_of(sweep::range_values(1, 6, 2)), (Texts{"1", "3", "5"}));
    EXPECT_EQ(texts_of(sweep::range_values(4, 4, 1)), Texts{"4"});
}

TEST(TypedValues, AreAListOrARange) {
    const auto typed_values = [](const std::string& text) {
        return texts_of(sweep::typed_axis("a", text, false).values);
    };
    EXPECT_EQ(typed_values(" 1,2 , wall,"), (Texts{"1", "2", "wall"}));
    EXPECT_EQ(typed_values("[1, 2]"), (Texts{"1", "2"}));
    EXPECT_EQ(typed_values("1 To 3"), (Texts{"1", "2", "3"}));
    EXPECT_EQ(typed_values("0 to 1 by 0.5"), (Texts{"0", "0.5", "1"}));
    for (const char* text : {"1 to", "1 to x", "0 to 0.5", "0 to 1 by 0,5", "0 to 9 step 3", "1, \"2"}) {
        EXPECT_THROW(typed_values(text), Refusal) << text;
    }
}

TEST(TypedValues, ReadBackAsTheyAreShown) {
    for (const std::string text : {"1, wall", "[[1], 2]", "10 to 200", "0.001 to 1 log", "0.001 to 1 in 4 log"}) {
        EXPECT_EQ(sweep::typed_text(sweep::typed_axis("a", text, true)), text);
    }
    EXPECT_EQ(texts_of(sweep::typed_axis("a", "0.001 to 1 in 4 log", false).values),
              (Texts{"0.001", "0.01", "0.1", "1"}));
    EXPECT_THROW(sweep::typed_axis("a", "0.001 to 1 log", false), Refusal);
}

TEST(ExperimentFile, CanBePlainData) {
    const Value points = Value::list({Value::record({{"a", 0.5}, {"b", "x"}}), Value::record({{"b", true}, {"a", 2}})});
    const sweep::Experiment experiment = sweep::read_experiment(
        Value::record({{"base", "selection"}, {"design", points}}), {}, host::discover(host::plugin_folders()));
    EXPECT_EQ(combinations_of(experiment), (Texts{"a=0.5 b=x ", "a=2 b=true "}));
}

TEST(ExperimentFile, NamesEachFaultAndItsPlace) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"replicats: 3", R"(e.yaml:2:1: unknown key "replicats")"},
        {"replicates: 0", "e.yaml:2:13: "},
        {"vary: {a: []}", "e.yaml:2:8: a has no values"},
        {"vary: {a: {from: 1, to: 2, step: 0}}", "cannot be 0"},
        {"vary: {a: {from: 2, to: 1, step: 1}}", "never lead from 2 to 1"},
        {"vary: {a: {from: 0, to: 0.5}}", "needs a `step`"},
        {"vary: {a: {from: 0, to: 1, step: 0,1}}", "comma"},
        {"vary: {a: {from: 0, to: 1e18}}", "the limit is 10,000"},
        {"vary: {a: &r {from: 1, to: 1e4}, b: *r, c: *r}", "the limit is 1,000,000"},
        {"replicates: 1e6\nvary: {a: {from: 1, to: 101}}", "the limit is 100,000,000"},
        {"vary: {seed: [1, 2]}", "seeds cannot be set here"},
        {"vary: {a.b: [1], a: {b: [2]}}", "a.b is varied twice"},
        {"vary: {a: [1]}\nconditions: {p: {a: 2}}", "e.yaml:3:21: a is set here and in `vary`"},
        {"steps: 5\nvary: {steps: [1]}", "keep one of them"}};
    for (const auto& [lines, message] : faults) EXPECT_SAYS(refusal_of("base: faulty\n" + lines), message);
    EXPECT_SAYS(refusal_of("plugin: faulty"), "this is a config, not an experiment");
    EXPECT_SAYS(refusal_of("base: faulty/plan"), R"(e.yaml:1:7: faulty has no preset "plan"; did you mean "plain"?)");
    EXPECT_SAYS(refusal_of("steps: 4"), "base");
}

/// The values are SplitMix64's, worked out in Python.
TEST(Seeds, GoldenOnesNeverChange) {
    const sweep::Experiment experiment{.seed = 1, .replicates = 2, .vary = {{"a", {"1", "2"}}}};
    EXPECT_EQ(experiment.seed_of(1), 738450190168606U);
    EXPECT_EQ(experiment.seed_of(2), 149317741381227U);
    EXPECT_EQ(experiment.seed_of(4), experiment.seed_of(2));
}

TEST(Seeds, FitASpreadsheetAndAreNotSharedByNeighbouringExperiments) {
    std::set<std::uint64_t> seeds;
    for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{1}, std::uint64_t{2}, UINT64_MAX}) {
        const sweep::Experiment experiment{.seed = seed, .replicates = 1000};
        for (std::uint64_t run = 1; run <= 1000; ++run) seeds.insert(experiment.seed_of(run));
    }
    EXPECT_EQ(seeds.size(), 4000U);
    EXPECT_LT(*seeds.rbegin(), 1'000'000'000'000'000U);
}

/// From SciPy 1.10.1: mean, std(ddof=1), numpy.quantile, and t.interval(0.95, n - 1, mean, sem).
TEST(Statistics, SummariesAreSciPys) {
    std::vector<double> far(100);
    for (std::size_t k = 1; k <= far.size(); ++k) far[k - 1] = 1e9 + static_cast<double>(k * k) / 7;
    const std::vector<std::pair<std::vector<double>, std::vector<double>>> cases{
        {{9, 2, 4, 4, 4, 5, 5, 7}, {5, 2.138089935299395, 4, 4.5, 5.5, 3.2125120822041073, 6.787487917795893}},
        {{1.5, -0.25}, {0.625, 1.2374368670764582, 0.1875, 0.625, 1.0625, -10.492929144378081, 11.742929144378081}},
        {far,
         {1000000483.3571428, 432.050836326448, 1000000094.75, 1000000364.3571429, 1000000808.9642857,
          1000000397.6288835, 1000000569.0854021}}};
    for (const auto& [values, expected] : cases) {
        const sweep::Summary of = sweep::summarise(values);
        const std::vector figures{of.mean, of.deviation, of.lower_quartile, of.median, of.upper_quartile,
                                  of.low,  of.high};
        for (std::size_t i = 0; i < figures.size(); ++i) EXPECT_NEAR(figures[i], expected[i], 1e-8 * expected[1]) << i;
    }
}

/// From SciPy 1.10.1: binomtest(yes, n).proportion_ci(method="wilson").
TEST(Statistics, WilsonIntervalsAreSciPys) {
    struct Case {
        std::size_t yes, n;
        double low, high;
    };
    for (const Case& one : {Case{7, 20, 0.1811918241010821, 0.5671457233147637}, Case{0, 10, 0, 0.27753279986288926},
                            Case{10, 10, 0.7224672001371109, 1}, Case{1, 1, 0.20654931437723745, 1},
                            Case{1, 400, 0.0004414477868016353, 0.014023285075823391}}) {
        std::vector<double> answers(one.yes, 1);
        answers.resize(one.n, 0);
        EXPECT_NEAR(sweep::summarise_shares(answers).low, one.low, 1e-12);
        EXPECT_NEAR(sweep::summarise_shares(answers).high, one.high, 1e-12);
    }
}

TEST(Statistics, TooFewValuesGiveNoFigure) {
    EXPECT_TRUE(std::isnan(sweep::summarise({}).mean));
    const sweep::Summary one = sweep::summarise({3, sweep::no_number});
    EXPECT_EQ(one.n, 1U);
    EXPECT_EQ(one.median, 3);
    EXPECT_TRUE(std::isnan(one.deviation) && std::isnan(one.low));
    EXPECT_EQ(sweep::summarise({0.1, 0.1, 0.1}).deviation, 0);
}

TEST(SweepThreads, EachRunIsReportedOnceForAnyNumberOfJobs) {
    const sweep::Experiment experiment = experiment_of("{base: faulty, replicates: 20, vary: {steps: [3, 30, 300]}}");
    const auto digests = [&](const sweep::SweepOptions& options) {
        Texts found(experiment.runs());
        const auto progress = sweep::run_sweep(
            experiment, options, {.on_run = [&](const sweep::RunResult& one) { found.at(one.run - 1) += one.digest; }});
        EXPECT_EQ(base::english(progress.sentence()), "60 of 60 runs done");
        return found;
    };
    const Folder folder;
    const Texts in_order = digests({.jobs = 1});
    EXPECT_EQ(std::set(in_order.begin(), in_order.end()).size(), 60U);
    EXPECT_EQ(digests({.file = folder.path() / "r.db", .jobs = 5}), in_order);
}

TEST(SweepThreads, CancellingEndsRunsThatHangAndGivesTheTimeLeft) {
    const sweep::Experiment experiment =
        experiment_of("{base: faulty, replicates: 3, vary: {params.fault: [none, hang]}}");
    std::atomic<bool> cancelled = false;
    const sweep::SweepProgress progress =
        sweep::run_sweep(experiment, {.jobs = 3},
                         {.on_progress = [&](const sweep::SweepProgress& now) { cancelled = now.done == 3; },
                          .cancelled = [&] { return cancelled.load(); }});
    EXPECT_SAYS(base::english(progress.sentence()), "3 of 6 runs done, about ");
}

}  // namespace
}  // namespace biotope::test
