// Registers each side of each row with Google Benchmark, and prints the rows that ran as Markdown tables.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>

#include "tests/bench/bench.hpp"

namespace biotope::bench {
namespace {

std::vector<std::pair<std::string, std::function<std::vector<Row>()>>>& declared() {
    static std::vector<std::pair<std::string, std::function<std::vector<Row>()>>> tables;
    return tables;
}

std::string name_of(const Row& row, const Side& side) { return row.name + ": " + side.name; }

void measure(benchmark::State& state, const Side& side) {
    try {
        while (state.KeepRunning()) {
            const Reading reading = side.measure();
            state.SetIterationTime(reading.seconds);
            state.counters["figure"] = reading.seconds == 0 ? reading.amount : reading.amount / reading.seconds;
        }
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';  // Benchmark's versions keep it in members of different names
        state.SkipWithError(failure.what());
    }
}

/// Three digits, with an SI prefix.
std::string short_form(double figure) {
    std::string_view prefix;
    for (const std::string_view next : {" k", " M", " G", " T"}) {
        if (std::abs(figure) < 999.5) break;
        figure /= 1000;
        prefix = next;
    }
    return fmt::format("{:.3g}{}", figure, prefix);
}

class Figures : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetErrorStream(), context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            const std::string& name = run.run_name.function_name;
            const auto figure = run.counters.find("figure");
            if (figure == run.counters.end()) {
                GetErrorStream() << name << ": failed\n";
                failed_ = true;
            } else {
                GetErrorStream() << name << ": " << short_form(figure->second) << '\n';
                figures_[name].push_back(figure->second);
            }
        }
    }

    bool failed() const { return failed_; }

    /// Both figures of each round, in the order of their ratios. A missing side counts as 1.
    std::vector<std::pair<double, double>> rounds(const Row& row) {
        const std::vector<double>& first = figures_[name_of(row, row.first)];
        const std::vector<double> second = row.second.measure ? figures_[name_of(row, row.second)] : std::vector{1.0};
        if (first.empty() || second.empty()) return {};
        std::vector<std::pair<double, double>> rounds(std::max(first.size(), second.size()));
        for (std::size_t i = 0; i < rounds.size(); ++i)
            rounds[i] = {first[i % first.size()], second[i % second.size()]};
        std::sort(rounds.begin(), rounds.end(), [](auto a, auto b) { return a.first / a.second < b.first / b.second; });
        return rounds;
    }

private:
    std::map<std::string, std::vector<double>> figures_;
    bool failed_ = false;
};

std::string verdict(const Target& target, double result) {
    const bool met = result >= target.least && result <= target.most;
    return fmt::format("{} {:g}: {}", target.least > 0 ? "at least" : "at most",
                       target.least > 0 ? target.least : target.most, met ? "met" : "MISSED");
}

/// The round whose ratio is the median, as the machine's speed may drift, and the range of the ratios. Empty if the row
/// did not run.
std::string line_of(const Row& row, Figures& figures) {
    const auto rounds = figures.rounds(row);
    if (rounds.empty()) return "";
    const auto [first, second] = rounds[rounds.size() / 2];
    const auto ratio = [](std::pair<double, double> round) { return short_form(round.first / round.second); };
    const std::string range =
        rounds.size() > 1 ? fmt::format(" ({} to {})", ratio(rounds.front()), ratio(rounds.back())) : "";
    const bool is_pair = static_cast<bool>(row.second.measure);
    return fmt::format("| {} | {} | {}: {} | {} | {} | {} |\n", row.name, row.unit, row.first.name, short_form(first),
                       is_pair ? row.second.name + ": " + short_form(second) : "",
                       is_pair ? short_form(first / second) + range : "",
                       row.target ? verdict(*row.target, first / second) : "");
}

/// The two sides take turns.
void register_rounds(const Row& row) {
    for (int round = 0; round < std::max(row.first.repetitions, row.second.repetitions); ++round) {
        for (const Side* side : {&row.first, &row.second}) {
            if (!side->measure || round >= side->repetitions) continue;
            // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers.
            benchmark::RegisterBenchmark(name_of(row, *side).c_str(), measure, *side)->UseManualTime()->Iterations(1);
        }
    }
}

void print(const std::string& title, const std::vector<Row>& rows, Figures& figures) {
    std::string lines;
    for (const Row& row : rows) lines += line_of(row, figures);
    if (lines.empty()) return;
    fmt::print("### {}\n\n| work | unit | measured | against | ratio | target |\n|---|---|---|---|---|---|\n{}\n",
               title, lines);
}

int run() {
    std::vector<std::pair<std::string, std::vector<Row>>> tables{{targets, {}}, {scale, {}}};
    for (const auto& declaration : declared()) {
        auto table = std::find_if(tables.begin(), tables.end(),
                                  [&](const auto& other) { return other.first == declaration.first; });
        if (table == tables.end()) table = tables.insert(table, {declaration.first, {}});
        for (Row& row : declaration.second()) table->second.push_back(std::move(row));
    }
    for (const auto& table : tables) {
        for (const Row& row : table.second) register_rounds(row);
    }
    Figures figures;
    const std::size_t matched = benchmark::RunSpecifiedBenchmarks(&figures);
    for (const auto& [title, rows] : tables) print(title, rows, figures);
    return matched == 0 || figures.failed() ? 1 : 0;
}

}  // namespace

Table::Table(std::string title, std::function<std::vector<Row>()> rows) {
    declared().emplace_back(std::move(title), std::move(rows));
}

}  // namespace biotope::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    return benchmark::ReportUnrecognizedArguments(argc, argv) ? 2 : biotope::bench::run();
}
