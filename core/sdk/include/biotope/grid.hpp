#pragma once

#include <biotope/declarations.hpp>
#include <biotope/random.hpp>

#include <algorithm>

#ifdef __GNUC__
#define BIOTOPE_UNROLL _Pragma("GCC unroll 8")
#else
#define BIOTOPE_UNROLL
#endif

namespace biotope {

/// The eight neighbours in reading order, north-west first.
inline constexpr std::array<Point, 8> moore{{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
/// The four that share a side.
inline constexpr std::array<Point, 4> von_neumann{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

namespace detail {

struct SetBits {
    std::array<std::uint8_t, 8> places{};
    std::uint8_t count = 0;
};

/// Those of each byte, lowest first.
inline constexpr auto set_bits = [] {
    std::array<SetBits, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
        for (std::uint8_t place = 0; place < 8; ++place) {
            if ((byte >> place & 1) != 0) table[byte].places[table[byte].count++] = place;
        }
    }
    return table;
}();

}  // namespace detail

/// Up to eight cells, without allocating.
class Neighbours {
public:
    void push_back(Point cell) { cells_[size_++] = cell; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Point operator[](std::size_t index) const { return cells_[index]; }
    const Point* begin() const { return cells_.data(); }
    const Point* end() const { return cells_.data() + size_; }

    template <class Predicate>
    Neighbours where(Predicate holds) const {
        Neighbours kept;
        for (const Point cell : *this) {
            if (holds(cell)) kept.push_back(cell);
        }
        return kept;
    }

private:
    std::array<Point, 8> cells_{};
    std::size_t size_ = 0;
};

/// One `T` in each cell of a world. A cell that holds `T{}` is empty.
template <class T>
class Grid {
    static_assert(!std::is_same_v<T, bool>, "use std::uint8_t or an enum: std::vector<bool> gives no references");

public:
    explicit Grid(World world, const T& fill = {}) : world_(world), cells_(Region::of(world).size(), fill) {}

    const World& world() const { return world_; }
    T& operator[](Point cell) { return cells_[index_of(cell)]; }
    const T& operator[](Point cell) const { return cells_[index_of(cell)]; }
    /// Row by row.
    std::span<T> cells() { return cells_; }
    std::span<const T> cells() const { return cells_; }

    std::size_t index_of(Point cell) const { return static_cast<std::uint32_t>(cell.y * world_.width + cell.x); }
    Point point_of(int index) const { return {index % world_.width, index / world_.width}; }

    /// Calls `visit(Point)` for each cell, row by row.
    template <class Visit>
    void for_each(Visit visit) const {
        Region::of(world_).for_each(visit);
    }

    /// The cell at an offset from another, around a wrapped edge; nothing beyond a wall.
    std::optional<Point> neighbour(Point cell, Point offset) const {
        const Point to{cell.x + offset.x, cell.y + offset.y};
        if (world_.contains(to)) return to;
        if (world_.edges == Edges::wall) return std::nullopt;
        return wrapped(to);
    }

    /// At most eight offsets.
    Neighbours neighbours(Point cell, std::span<const Point> offsets = moore) const {
        Neighbours found;
        for (const Point offset : offsets) {
            if (const auto to = neighbour(cell, offset)) found.push_back(*to);
        }
        return found;
    }

    /// One of the neighbours with the highest `appeal(Point)`, at random; `cell` itself if none has more than 0.
    /// `offsets` is `moore`, `von_neumann` or a part of them.
    template <auto& offsets = moore, class Appeal>
    Point best_neighbour(Point cell, Random& random, Appeal appeal) const {
        static_assert(offsets.size() <= 8);
        const auto at = [&](std::size_t i) { return Point{cell.x + offsets[i].x, cell.y + offsets[i].y}; };
        const bool inland = cell.x > 0 && cell.y > 0 && cell.x < world_.width - 1 && cell.y < world_.height - 1;
        std::array<int, offsets.size()> appeals{};
        if (inland) {
            BIOTOPE_UNROLL
            for (std::size_t i = 0; i < appeals.size(); ++i) appeals[i] = appeal(at(i));
        } else {
            for (std::size_t i = 0; i < appeals.size(); ++i) {
                if (world_.edges == Edges::wrap || world_.contains(at(i))) appeals[i] = appeal(wrapped(at(i)));
            }
        }
        // No branch depends on an appeal, which a processor could not predict.
        int most = 1;
        BIOTOPE_UNROLL
        for (const int each : appeals) most = std::max(most, each);
        unsigned ties = 0;
        BIOTOPE_UNROLL
        for (std::size_t i = 0; i < appeals.size(); ++i) ties |= static_cast<unsigned>(appeals[i] == most) << i;
        if (ties == 0) return cell;
        const detail::SetBits& best = detail::set_bits[ties];
        const Point to = at(best.places[random.below(best.count)]);
        return inland ? to : wrapped(to);
    }

    int count_neighbours(Point cell, const T& value, std::span<const Point> offsets = moore) const {
        return static_cast<int>(neighbours(cell, offsets).where([&](Point at) { return (*this)[at] == value; }).size());
    }

    Point random_cell(Random& random) const { return point_of(random.below(world_.cells())); }

    /// Uniform among the empty cells; nothing if the world is full. It scans only when guessing keeps missing.
    std::optional<Point> random_empty_cell(Random& random) const {
        for (int guess = 0; guess < std::max(64, world_.cells() / 4); ++guess) {
            const Point cell = random_cell(random);
            if ((*this)[cell] == T{}) return cell;
        }
        const auto count = std::count(cells_.begin(), cells_.end(), T{});
        if (count == 0) return std::nullopt;
        auto skip = random.below(count);
        const auto found =
            std::find_if(cells_.begin(), cells_.end(), [&](const T& at) { return at == T{} && skip-- == 0; });
        return point_of(static_cast<int>(found - cells_.begin()));
    }

private:
    Point wrapped(Point cell) const {
        const auto wrap = [](int at, int side) {
            if (at < -side || at >= 2 * side) at %= side;  // seldom, and slow
            return at + (at < 0 ? side : 0) - (at >= side ? side : 0);
        };
        return {wrap(cell.x, world_.width), wrap(cell.y, world_.height)};
    }

    World world_;
    std::vector<T> cells_;
};

}  // namespace biotope

#undef BIOTOPE_UNROLL
