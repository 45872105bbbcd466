// The benchmarks are rows of tables. A row measures two things one after the other, and gives their ratio.
#pragma once

#include <functional>
#include <limits>

#include "tests/support/runs.hpp"

namespace biotope::bench {

/// So much was done in so many seconds. With no seconds, the amount is itself the figure.
struct Reading {
    double amount = 0;
    double seconds = 0;
};

struct Side {
    std::string name{};
    /// Sets up afresh and measures once. An exception fails the row.
    std::function<Reading()> measure{};
    /// The table shows the round with the median ratio.
    int repetitions = 3;
};

struct Target {
    double least = 0;
    double most = std::numeric_limits<double>::infinity();
};
inline Target at_least(double least) { return {.least = least}; }
inline Target at_most(double most) { return {.most = most}; }

struct Row {
    /// The filter matches it, so it starts with the rule set or the part that is measured.
    std::string name;
    /// Of both figures, as "cells/s" or "bytes".
    std::string unit;
    Side first;
    Side second{};
    /// For the first figure divided by the second, or for the first if it is alone.
    std::optional<Target> target{};
};

/// Define one at namespace scope to add rows. Tables of one title are joined. `rows` is called once `main` has begun,
/// even if the filter leaves them all out, so any real work belongs in `Side::measure`.
struct Table {
    Table(std::string title, std::function<std::vector<Row>()> rows);
};
inline constexpr const char* targets = "Targets";
inline constexpr const char* scale = "Ten times the size";

enum class Clock {
    cpu,   ///< of this process and of the programs that it has waited for, which other work hardly disturbs
    wall,  ///< for work on several threads
};

/// Times `work`, which returns how much it did.
Reading timed(const std::function<double()>& work, Clock clock = Clock::cpu);

/// Runs a program to its end, and throws unless it exits with this status.
void execute(const std::vector<std::string>& command, int status = 0);

/// Runs `biotope` with these arguments, and returns the sum of its own and its workers' peak resident bytes.
double peak_memory(std::vector<std::string> arguments, int status = 0);

}  // namespace biotope::bench
