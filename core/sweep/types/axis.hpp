// A path that an experiment varies, and its values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/config/given.hpp"

namespace biotope::sweep {

inline constexpr std::uint64_t most_values_of_a_path = 10'000;

/// Numbers between two ends. Which they are depends on whether the path takes only whole ones, which a Preparation
/// finds out.
struct Interval {
    double from = 0;
    double to = 0;
    bool log = false;
    std::uint64_t count = 0;  ///< of evenly spaced values, the ends included; 0 if the experiment's Sample draws them

    bool operator==(const Interval&) const = default;
};

/// An entry of `vary`, or a column of `design`.
struct Axis {
    std::string path{};                   ///< dotted, from the top of the config
    std::vector<config::Given> values{};  ///< as data, never as typed; none until a Sample has drawn them
    std::optional<Interval> interval{};
    /// Such axes are not crossed with each other: each has one value for each of the experiment's points.
    bool by_point = false;
};

/// How points are drawn from the intervals.
struct Sample {
    enum class Method { sobol, latin, random };

    Method method = Method::sobol;
    std::uint64_t points = 0;

    /// As a file has them, in the order of Method.
    static std::vector<std::string> method_names() { return {"sobol", "latin", "random"}; }
};

/// `from`, `from + step` and so on as far as `to`, without the noise of binary fractions. Refuses a range that is
/// endless, empty or too long.
std::vector<config::Given> range_values(double from, double to, double step);

/// Refuses an interval that is empty, or that a log scale cannot have.
Axis axis_over(std::string path, const Interval& interval);
/// The values of an interval that has a `count`, rounded if they must be `whole`.
std::vector<config::Given> spaced_values(const Interval& interval, bool whole);
/// The value that lies this share, from 0 up to 1, of the way through an interval.
config::Given value_at(const Interval& interval, double share, bool whole);

/// An axis as a form takes it: "1, 2, 5", which is a YAML list without its brackets, "0 to 1 by 0.25" or "0.001 to 1
/// in 4 log". If the experiment is `sampled`, "10 to 200" and "0.001 to 1 log" are intervals to draw from.
Axis typed_axis(std::string path, const std::string& text, bool sampled);
/// What `typed_axis` reads back as this axis, unless it is a column of a `design`.
std::string typed_text(const Axis& axis);

}  // namespace biotope::sweep
