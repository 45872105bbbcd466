#include "core/run/samples.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace biotope::test {
namespace {

/// More columns than one mask has bits. Some never change, and some do at every step.
std::vector<double> sampled_row(std::uint64_t step) {
    std::vector<double> row(70);
    for (std::uint64_t column = 1; column < row.size(); ++column) {
        const std::uint64_t changes = step / column;
        row[column] = static_cast<double>(changes) - 3.5;
    }
    return row;
}

TEST(Samples, GiveBackEveryRowThatWasDueAcrossReportsAndAfterGoingBack) {
    run::Samples all;
    for (const auto& [first, last] : {std::pair(0U, 9000U), {9001U, 9001U}, {7000U, 7001U}, {7002U, 8000U}}) {
        run::Samples part;
        for (std::uint64_t step = first; step <= last; ++step) part.add(step, sampled_row(step), 3);
        all.append(part);
    }
    run::Samples::Rows expected;
    for (std::uint64_t step = 0; step <= 8000; step += 3) {
        expected.steps.push_back(step);
        for (const double value : sampled_row(step)) expected.values.push_back(value);
    }
    EXPECT_EQ(all.rows(70).steps, expected.steps);
    EXPECT_TRUE(all.rows(70).values == expected.values);
}

TEST(Samples, AStepThatIsMeasuredAgainReplacesItsRowAndANewMetricHasNoPast) {
    run::Samples samples;
    samples.add(0, std::vector{1.0}, 1);
    samples.add(1, std::vector{2.0}, 1);
    samples.add(1, std::vector{1.0}, 1);
    samples.add(2, std::vector{2.0, 0.0}, 1);
    const std::vector<double> values = samples.rows(2).values;
    ASSERT_EQ(values.size(), 6U);
    EXPECT_EQ((std::vector{values[0], values[2], values[4], values[5]}), (std::vector{1.0, 1.0, 2.0, 0.0}));
    EXPECT_TRUE(std::isnan(values[1]) && std::isnan(values[3]));
}

}  // namespace
}  // namespace biotope::test
