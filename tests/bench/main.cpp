// Registers each side of each row with Google Benchmark, and prints the rows that ran as Markdown tables.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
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
                GetErrorStream() << name << ": " << run.error_message << '\n';
                failed_ = true;
            } else {
                GetErrorStream() << name << ": " << short_form(figure->second) << '\n';
                figures_[name].push_back(figure->second);
            }
        }
    }

    bool failed() const { return failed_; }

    std::optional<double> median(const Row& row, const Side& side) {
        std::vector<double>& figures = figures_[name_of(row, side)];
        if (figures.empty()) return std::nullopt;
        std::sort(figures.begin(), figures.end());
        return figures[figures.size() / 2];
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

/// Empty if the row did not run.
std::string line_of(const Row& row, Figures& figures) {
    const std::optional<double> first = figures.median(row, row.first);
    const std::optional<double> second = figures.median(row, row.second);
    if (!first || (row.second.measure && !second)) return "";
    const double result = *first / second.value_or(1);
    return fmt::format("| {} | {} | {}: {} | {} | {} | {} |\n", row.name, row.unit, row.first.name, short_form(*first),
                       second ? row.second.name + ": " + short_form(*second) : "", second ? short_form(result) : "",
                       row.target ? verdict(*row.target, result) : "");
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
        for (const Row& row : table.second) {
            for (const Side* side : {&row.first, &row.second}) {
                if (!side->measure) continue;
                // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers.
                benchmark::RegisterBenchmark(name_of(row, *side).c_str(), measure, *side)
                    ->UseManualTime()
                    ->Iterations(1)
                    ->Repetitions(side->repetitions);
            }
        }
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
