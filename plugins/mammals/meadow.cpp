#include "meadow.hpp"

namespace mammals {

using namespace biotope;

namespace {

/// The offsets along one axis that lie within a radius, both ends included.
struct Reach {
    int first;
    int last;
};

/// On a wrapped side each cell is seen once, the shorter way round. One exactly opposite is seen to the east or south.
Reach reach_around(int side, int radius) { return {-std::min(radius, (side - 1) / 2), std::min(radius, side / 2)}; }

Reach reach_from(int place, int side, Edges edges, int radius) {
    if (edges == Edges::wrap) return reach_around(side, radius);
    return {-std::min(radius, place), std::min(radius, side - 1 - place)};
}

int wrapped(int place, int side) { return place < 0 ? place + side : (place >= side ? place - side : place); }

int distance_of(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

}  // namespace

Meadow::Meadow(World world)
    : world_(world),
      stride_(world.width + 2 * margin),
      origin_(margin * stride_ + margin),
      marks_((world.height + 2 * margin) * stride_ + sizeof(std::uint64_t), Mark{flag::taken | flag::blocked}),
      columns_(lines_along(world.width, 1)),
      rows_(lines_along(world.height, static_cast<int>(stride_))),
      census_(world.cells()) {
    Region::of(world).for_each([&](Point point) { write(Cell::at(point), Mark{}); });
}

std::vector<Meadow::Line> Meadow::lines_along(int side, int spacing) const {
    const Reach seen = reach_around(side, margin);
    std::vector<Line> lines;
    lines.reserve(side + 2);
    for (int place = -1; place <= side; ++place) {
        const int turns = int{place < seen.last} - int{place >= side + seen.first};
        lines.push_back({static_cast<std::uint16_t>(wrapped(place, side)), turns * side * spacing});
    }
    return lines;
}

void Meadow::set_sight(int sight) {
    sight_ = sight;
    rings_ = {};
    // What lies beyond a wall is never a target, so only a wrapped world narrows the window.
    const int near = std::min(sight, margin);
    const auto reach = [&](int side) {
        return world_.edges == Edges::wrap ? reach_around(side, near) : Reach{-near, near};
    };
    const Reach across = reach(world_.width);
    const Reach down = reach(world_.height);
    for (int dy = down.first; dy <= down.last; ++dy) {
        for (int dx = across.first; dx <= across.last; ++dx) {
            if (dx == 0 && dy == 0) continue;
            rings_[distance_of({dx, dy}) - 1] |= std::uint64_t{1} << (8 * (dy + margin) + dx + margin);
        }
    }
}

std::optional<Point> Meadow::far_heading(Cell cell, std::uint8_t flag, Random& random) {
    if ((flag == flag::edible ? census_.edible() : census_[Thing::mammal] - 1) == 0) return std::nullopt;
    targets_.clear();
    for (int radius = margin; targets_.empty() && radius < sight_;) {
        radius = std::min(2 * radius + 1, sight_);
        gather_nearest(cell, flag, radius);
    }
    if (targets_.empty()) return std::nullopt;
    std::sort(targets_.begin(), targets_.end(), [](Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
    return toward(random.pick(targets_));
}

/// Reads the square around a cell in strips up to eight cells wide, and keeps the offsets of the nearest targets.
void Meadow::gather_nearest(Cell cell, std::uint8_t flag, int radius) {
    const Reach across = reach_from(cell.x, world_.width, world_.edges, radius);
    const Reach down = reach_from(cell.y, world_.height, world_.edges, radius);
    int nearest = radius;
    const auto consider = [&](Point offset) {
        const int distance = distance_of(offset);
        if (distance == 0 || distance > nearest) return;
        if (distance < std::exchange(nearest, distance)) targets_.clear();
        targets_.push_back(offset);
    };
    for (int dx = across.first, width = 0; dx <= across.last; dx += width) {
        const int x = wrapped(cell.x + dx, world_.width);
        width = std::min({8, across.last - dx + 1, world_.width - x});
        const std::uint64_t wanted = flag * each_byte >> 8 * (8 - width);
        for (int dy = down.first; dy <= down.last; ++dy) {
            const Mark* row = &marks_[index_of(Cell::at({x, wrapped(cell.y + dy, world_.height)}))];
            for (auto hits = word_at<std::uint64_t>(row) & wanted; hits != 0; hits &= hits - 1) {
                consider({dx + std::countr_zero(hits) / 8, dy});
            }
        }
    }
}

std::vector<Cell> Meadow::draw_cells(std::uint8_t flag, bool set, int wanted, Random& random) const {
    std::vector<Cell> cells;
    if (wanted <= 0) return cells;
    for (int y = 0; y < world_.height; ++y) {
        for (int x = 0; x < world_.width; x += 8) {
            const auto marks = word_at<std::uint64_t>(&marks_[index_of(Cell::at({x, y}))]);
            const std::uint64_t inside = flag * each_byte >> 8 * std::max(0, x + 8 - world_.width);
            for (auto hits = (set ? marks : ~marks) & inside; hits != 0; hits &= hits - 1) {
                cells.push_back(Cell::at({x + std::countr_zero(hits) / 8, y}));
            }
        }
    }
    const std::size_t count = std::min<std::size_t>(wanted, cells.size());
    for (std::size_t i = 0; i < count; ++i) std::swap(cells[i], cells[i + random.below(cells.size() - i)]);
    cells.resize(count);
    return cells;
}

}  // namespace mammals
