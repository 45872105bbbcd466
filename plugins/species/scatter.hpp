#pragma once

#include "chance.hpp"
#include "community.hpp"

namespace species {

/// Refuses starting counts that need more than `room` cells, and returns their sum.
std::int64_t require_room(const Community& community, biotope::World world, std::int64_t room);

/// Scatters the starting individuals uniformly over the `room` cells for which `is_empty(Point)` holds, in one pass,
/// by calling `put(Point, species index, Fields)`.
template <class IsEmpty, class Put>
void scatter(const Community& community, biotope::World world, std::int64_t room, const Clock& clock, IsEmpty is_empty,
             Put put) {
    std::int64_t to_place = require_room(community, world, room);
    std::vector<std::int64_t> left = community.starting_counts(world);
    const bool all_empty = room == world.cells();
    biotope::Random random(clock.key(Purpose::scatter));
    for (int y = 0; y < world.height && to_place > 0; ++y) {
        for (int x = 0; x < world.width; ++x) {
            if (!all_empty && !is_empty(biotope::Point{x, y})) continue;
            std::int64_t ticket = random.below(room--);
            if (ticket >= to_place) continue;
            std::size_t index = 0;
            while (ticket >= left[index]) ticket -= left[index++];
            --left[index];
            --to_place;
            const Species& species = community[index];
            Fields fields = species.at_birth();
            if (species.age) fields.age = static_cast<std::uint16_t>(random.between(0, species.age->limit));
            put(biotope::Point{x, y}, index, fields);
        }
    }
}

}  // namespace species
