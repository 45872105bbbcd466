#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace biotope::run {

/// A run's metrics at every so many steps. Unlike a History it is never thinned, so it grows with the run. A row keeps
/// only what differs from the row before: where steps are quick, most metrics stand still in most of them.
struct Samples {
    /// Rows at evenly spaced steps, with the same metrics.
    struct Stretch {
        std::uint64_t first = 0;
        std::uint64_t every = 1;
        std::uint64_t rows = 0;
        std::size_t columns = 0;
        /// For each 64 columns of each row: a bit for each that differs, and then the bits of those numbers.
        std::vector<std::uint64_t> words{};
        std::vector<std::uint64_t> last_row{};  ///< empty once the stretch takes no more rows
    };

    struct Rows {
        std::vector<std::uint64_t> steps{};
        std::vector<double> values{};  ///< row by row
    };

    /// It takes the place of any other's rows from this step on. Nothing until a step has been measured.
    std::optional<std::uint64_t> from{};
    std::vector<Stretch> stretches{};

    /// Notes a step, and keeps its row if that is a multiple of `every`. Rows of that step or later ones are dropped.
    void add(std::uint64_t step, std::span<const double> metrics, std::uint64_t every);
    void append(Samples later);

    /// A run gains a metric with each new team, of which the earlier rows have NaN.
    Rows rows(std::size_t columns) const;
};

}  // namespace biotope::run
