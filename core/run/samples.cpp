#include "core/run/samples.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <limits>

namespace biotope::run {
namespace {

constexpr std::uint64_t longest_stretch = 2048;
constexpr std::size_t columns_per_mask = 64;

void restart_at(Samples& samples, std::uint64_t step) {
    samples.from = std::min(samples.from.value_or(step), step);
    while (!samples.stretches.empty() && samples.stretches.back().first >= step) samples.stretches.pop_back();
    if (samples.stretches.empty()) return;
    Samples::Stretch& last = samples.stretches.back();
    if (last.first + (last.rows - 1) * last.every < step) return;
    last.rows = (step - last.first + last.every - 1) / last.every;
    last.last_row.clear();
}

void add_differences(Samples::Stretch& stretch, std::span<const double> metrics) {
    std::uint64_t* const last = stretch.last_row.data();
    for (std::size_t start = 0; start < metrics.size(); start += columns_per_mask) {
        const std::size_t place = stretch.words.size();
        std::uint64_t mask = 0;
        stretch.words.push_back(0);
        for (std::size_t column = start; column < std::min(metrics.size(), start + columns_per_mask); ++column) {
            const auto bits = std::bit_cast<std::uint64_t>(metrics[column]);
            if (bits == last[column]) continue;
            stretch.words.push_back(last[column] = bits);
            mask |= std::uint64_t{1} << (column - start);
        }
        stretch.words[place] = mask;
    }
    ++stretch.rows;
}

bool goes_on_with(const Samples::Stretch& stretch, std::uint64_t step, std::size_t columns) {
    return stretch.rows < longest_stretch && stretch.last_row.size() == columns && stretch.columns == columns &&
           stretch.first + stretch.rows * stretch.every == step;
}

}  // namespace

void Samples::add(std::uint64_t step, std::span<const double> metrics, std::uint64_t every) {
    restart_at(*this, step);
    if (every > 1 && step % every != 0) return;
    if (stretches.empty() || !goes_on_with(stretches.back(), step, metrics.size())) {
        const std::size_t likely_size = stretches.empty() ? 0 : stretches.back().words.size();
        stretches.push_back({step, every, 0, metrics.size(), {}, std::vector<std::uint64_t>(metrics.size())});
        stretches.back().words.reserve(likely_size + likely_size / 4);
    }
    add_differences(stretches.back(), metrics);
}

void Samples::append(Samples later) {
    if (!later.from) return;
    restart_at(*this, *later.from);
    std::move(later.stretches.begin(), later.stretches.end(), std::back_inserter(stretches));
}

Samples::Rows Samples::rows(std::size_t columns) const {
    std::size_t count = 0;
    for (const Stretch& stretch : stretches) count += stretch.rows;
    Rows all;
    all.steps.reserve(count);
    all.values.reserve(count * columns);
    for (const Stretch& stretch : stretches) {
        std::vector<double> row(stretch.columns);
        row.resize(std::max(columns, stretch.columns), std::numeric_limits<double>::quiet_NaN());
        std::size_t word = 0;
        for (std::uint64_t i = 0; i < stretch.rows; ++i) {
            for (std::size_t start = 0; start < stretch.columns; start += columns_per_mask) {
                for (std::uint64_t mask = stretch.words.at(word++); mask != 0; mask &= mask - 1) {
                    const std::size_t column = start + static_cast<std::size_t>(std::countr_zero(mask));
                    row.at(column) = std::bit_cast<double>(stretch.words.at(word++));
                }
            }
            all.steps.push_back(stretch.first + i * stretch.every);
            all.values.insert(all.values.end(), row.data(), row.data() + columns);
        }
    }
    return all;
}

}  // namespace biotope::run
