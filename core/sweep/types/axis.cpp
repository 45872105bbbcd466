#include "core/sweep/types/axis.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <biotope/maths.hpp>

#include "core/base/sentences/sweep.hpp"
#include "core/base/text.hpp"
#include "core/config/scalars.hpp"

namespace biotope::sweep {
namespace {

/// Without the noise of binary fractions, in a range whose numbers are as large as `largest`.
config::Given in_decimals(double value, double largest) {
    const int decimals = std::max(0, 13 - static_cast<int>(std::ceil(std::log10(largest))));
    const double rounded = config::read_real(fmt::format("{:.{}f}", value, decimals)).value_or(0);
    return config::Given::of(rounded == 0 ? 0 : rounded);
}

/// The SDK's functions give the same bits on every platform, so shards agree on their values.
double between(double from, double to, double share, bool log) {
    if (!log) return from * (1 - share) + to * share;
    return maths::exp(maths::log(from) * (1 - share) + maths::log(to) * share);
}

/// `words` are those of "FROM to TO [by STEP | in COUNT] [log]".
Axis typed_range(std::string path, std::vector<std::string> words, bool sampled) {
    const bool log = words.back() == "log";
    if (log) words.pop_back();
    const bool has_step = words.size() == 5 && words[3] == "by" && !log;
    const bool has_count = words.size() == 5 && words[3] == "in" && config::read_count(words[4]) > 0U;
    const auto number = [&](std::size_t word) {
        const auto found = words.size() == 3 || has_step || has_count ? config::read_real(words[word]) : std::nullopt;
        if (!found) throw base::Refused(sentences::typed_range_malformed());
        return *found;
    };
    const double from = number(0);
    const double to = number(2);
    if (has_step) return {std::move(path), range_values(from, to, number(4))};
    if (has_count) return axis_over(std::move(path), {from, to, log, config::read_count(words[4]).value_or(0)});
    if (sampled) return axis_over(std::move(path), {from, to, log});
    if (log) throw base::Refused(sentences::typed_range_needs_count());
    if (from != to && to - from < 1) throw base::Refused(sentences::typed_range_needs_step());
    return {std::move(path), range_values(from, to, 1)};
}

}  // namespace

std::vector<config::Given> range_values(double from, double to, double step) {
    if (step == 0) throw base::Refused(sentences::range_step_is_zero());
    // 0.3 / 0.1 is a hair under 3.
    const double strides = std::floor((to - from) / step + 1e-9);
    if (strides < 0) throw base::Refused(sentences::range_never_ends(step, from, to));
    if (!(strides < static_cast<double>(most_values_of_a_path))) {
        throw base::Refused(sentences::range_too_long(base::Grouped{most_values_of_a_path}));
    }
    const double largest = std::max({std::abs(from), std::abs(to), std::abs(step)});
    std::vector<config::Given> values;
    values.reserve(static_cast<std::size_t>(strides) + 1);
    for (int i = 0; i <= static_cast<int>(strides); ++i) values.push_back(in_decimals(from + i * step, largest));
    return values;
}

Axis axis_over(std::string path, const Interval& interval) {
    if (interval.log && std::min(interval.from, interval.to) <= 0) throw base::Refused(sentences::log_needs_positive());
    if (interval.count == 0 ? interval.from >= interval.to : interval.from == interval.to) {
        throw base::Refused(sentences::interval_empty(interval.from, interval.to));
    }
    if (interval.count == 1) throw base::Refused(sentences::range_needs_both_ends());
    if (interval.count > most_values_of_a_path) {
        throw base::Refused(sentences::range_too_long(base::Grouped{most_values_of_a_path}));
    }
    return {std::move(path), spaced_values(interval, false), interval, interval.count == 0};
}

std::vector<config::Given> spaced_values(const Interval& interval, bool whole) {
    const auto& [from, to, log, count] = interval;
    std::vector<config::Given> values;
    values.reserve(count);
    for (std::uint64_t i = 0; i < count; ++i) {
        const double value = between(from, to, static_cast<double>(i) / static_cast<double>(count - 1), log);
        values.push_back(
            in_decimals(whole ? std::round(value) : value, log ? value : std::max(std::abs(from), std::abs(to))));
    }
    return values;
}

config::Given value_at(const Interval& interval, double share, bool whole) {
    const double least = whole ? std::ceil(interval.from) : interval.from;
    const double greatest = whole ? std::floor(interval.to) : interval.to;
    if (least > greatest) throw base::Refused(sentences::interval_has_no_whole(interval.from, interval.to));
    // Each whole number stands for the stretch from itself up to the next, so the ends are as likely as the others.
    const double value = whole ? std::floor(between(least, greatest + 1, share, interval.log))
                               : between(least, greatest, share, interval.log);
    return config::Given::of(std::clamp(value, least, greatest) + 0.0);
}

Axis typed_axis(std::string path, const std::string& text, bool sampled) {
    std::istringstream stream(base::lower_case(text));
    const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
    if (words.size() > 1 && words[1] == "to") return typed_range(std::move(path), words, sampled);
    const config::NodePtr list = config::read_document(text.starts_with('[') ? text : '[' + text + ']', "the values");
    Axis axis{std::move(path)};
    for (const config::NodePtr& item : list->items) axis.values.push_back(config::Given::of(*item));
    return axis;
}

std::string typed_text(const Axis& axis) {
    if (!axis.interval) {
        std::string list;
        for (const config::Given& value : axis.values)
            list += (&value == axis.values.data() ? "" : ", ") + value.text();
        return list.starts_with('[') ? '[' + list + ']' : list;
    }
    const auto& [from, to, log, count] = *axis.interval;
    return base::number_text(from) + " to " + base::number_text(to) + (count > 0 ? fmt::format(" in {}", count) : "") +
           (log ? " log" : "");
}

}  // namespace biotope::sweep
