#pragma once

#include <biotope/state.hpp>

#include <vector>

namespace species {

/// What can happen to an individual, in the order of a species' metrics.
enum class Event : std::size_t { born, chance, age, eaten, hunger, crowding, isolation, hunted, competition };
inline constexpr std::size_t event_count = 9;

/// Each species' population and running totals.
class Census {
public:
    explicit Census(std::size_t species) : population_(species), totals_(species * event_count) {}

    void record(std::size_t species, Event event, std::uint64_t times = 1) {
        totals_[species * event_count + static_cast<std::size_t>(event)] += times;
        adjust(species, static_cast<std::int64_t>(times) * (event == Event::born ? 1 : -1));
    }

    /// Counts individuals that were placed, removed or loaded, which is no event.
    void adjust(std::size_t species, std::int64_t change) {
        population_[species] += change;
        alive_ += change;
    }

    std::int64_t alive() const { return alive_; }
    const char* finished() const { return alive_ == 0 ? "nobody is alive" : nullptr; }

    void metrics(std::span<double> values) const {
        auto value = values.begin();
        auto total = totals_.begin();
        for (const std::int64_t population : population_) {
            *value++ = static_cast<double>(population);
            for (std::size_t event = 0; event < event_count; ++event) *value++ = static_cast<double>(*total++);
        }
    }

    /// The totals alone, since the populations follow from the cells.
    void save(biotope::Writer& out) const { out.write_all<std::uint64_t>(totals_); }
    void load(biotope::Reader& in) {
        for (std::uint64_t& total : totals_) total = in.read<std::uint64_t>(0, std::uint64_t{1} << 62);
    }

private:
    std::vector<std::int64_t> population_;
    std::vector<std::uint64_t> totals_;
    std::int64_t alive_ = 0;
};

}  // namespace species
