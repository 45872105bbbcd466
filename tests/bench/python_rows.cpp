// The Python package, as the test `python` has installed it from its wheel.
#include "tests/bench/peers.hpp"

namespace biotope::bench {
namespace {

Side python(std::string name, std::vector<std::string> arguments, int repetitions = 3) {
    arguments.insert(arguments.begin(), {base::text_of(test::build_path("tests/python/environment/bin/python")),
                                         base::text_of(test::source_path("tests/bench/python_side.py"))});
    return {std::move(name), [arguments] { return printed_reading(arguments); }, repetitions};
}

/// Less the time that it takes to start.
Side command_line(const std::string& source, std::uint64_t steps, bool keeps_metrics = false) {
    const auto seconds = [=](std::uint64_t limit) {
        const test::Folder folder;
        std::vector<std::string> command{base::text_of(test::build_path("bin/biotope")), "run", source, "--seed=1"};
        command.insert(command.end(), {"--threads=1", "--steps=" + std::to_string(limit)});
        if (keeps_metrics) command.insert(command.end(), {"--metrics", folder / "metrics.csv"});
        const auto run = [&] {
            execute(command);
            return 0.0;
        };
        return timed(run, Clock::wall).seconds;
    };
    return {"biotope run", [=] { return Reading{static_cast<double>(steps), seconds(steps) - seconds(0)}; }, 5};
}

Row long_advance(const std::string& source, std::uint64_t steps) {
    return {"python/a long advance of " + source, "steps/s",
            python("Python", {"long_advance", source, std::to_string(steps)}, 5), command_line(source, steps),
            at_least(0.95)};
}

const Table rows("Python", []() -> std::vector<Row> {
    return {{"python/advance(1) and metrics", "µs", python("beyond the step", {"single_steps"}), {}, at_most(100)},
            long_advance("mammals/coexistence", 20'000),
            long_advance("species/reef", 20'000),
            long_advance("selection/classic", 3'000'000),
            {"python/the same, beside a command line that keeps the metrics too", "steps/s",
             python("Python", {"long_advance", "selection/classic", "3000000"}, 5),
             command_line("selection/classic", 3'000'000, true)},
            {"python/grid", "ms", python("1024 x 1024", {"grid"}), {}, at_most(5)},
            {"python/agents", "ms", python("100,000", {"agents"}), {}, at_most(50)},
            {"python/opening a run", "ms", python("mammals", {"opening"}), {}, at_most(30)},
            {"python/wolves and sheep into pandas, 100 x 100", "steps/s", python("Biotope", {"wolf_sheep", "200"}),
             peer("Mesa", {"wolf_sheep_frame", "200"})}};
});

}  // namespace
}  // namespace biotope::bench
