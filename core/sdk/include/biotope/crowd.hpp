#pragma once

#include <biotope/grid.hpp>

#include <numeric>

namespace biotope {

/// Agents that move and may share a cell, each with a stable id and a `Body` of your own. Everything here goes by the
/// order of ids, so a loaded crowd behaves as the saved one would have. A move costs as much as its cells are full.
///
/// To be saved, `Body` has `void save(Writer&) const` and `void load(Reader&)`.
template <class Body>
class Crowd {
    using Link = std::uint32_t;  // 1 + an index into the members; 0 ends a cell's chain

public:
    /// A reference to one is valid until the next `add` or `take_turns`.
    class Member : public Body {
    public:
        std::uint64_t id() const { return id_; }
        Point cell() const { return cell_; }

    private:
        friend Crowd;
        Member(const Body& body, std::uint64_t id, Point cell) : Body(body), id_(id), cell_(cell) {}

        std::uint64_t id_;
        Point cell_;
        Link next_ = 0;
        bool gone_ = false;
    };

    explicit Crowd(World world) : first_(world) {}

    int size() const { return size_; }
    bool any_at(Point cell) const { return first_[cell] != 0; }

    /// `id` is greater than any before it, as those from `Ids` are.
    void add(std::uint64_t id, Point cell, const Body& body) {
        members_.push_back(Member(body, id, cell));
        link(members_.back());
        ++size_;
    }

    void move(Member& member, Point to) {
        unlink(member);
        member.cell_ = to;
        link(member);
    }

    void remove(Member& member) {
        unlink(member);
        member.gone_ = true;
        --size_;
    }

    void clear(Point cell) {
        while (any_at(cell)) remove(members_[first_[cell] - 1]);
    }

    /// Null if there is none with this id.
    const Member* find(std::uint64_t id) const {
        const auto found =
            std::partition_point(members_.begin(), members_.end(), [&](const Member& at) { return at.id_ < id; });
        return found != members_.end() && found->id_ == id && !found->gone_ ? &*found : nullptr;
    }
    Member* find(std::uint64_t id) { return const_cast<Member*>(std::as_const(*this).find(id)); }

    /// Calls `visit(const Member&)` for those in a cell, oldest first.
    template <class Visit>
    void for_each_at(Point cell, Visit visit) const {
        for (Link at = first_[cell]; at != 0; at = members_[at - 1].next_) visit(members_[at - 1]);
    }

    /// One of those in a cell, of which there must be some.
    Member& pick_at(Point cell, Random& random) {
        int count = 0;
        for_each_at(cell, [&](const Member&) { ++count; });
        Link at = first_[cell];
        for (int skip = random.below(count); skip > 0; --skip) at = members_[at - 1].next_;
        return members_[at - 1];
    }

    /// Calls `turn(Member&)` for each, in a random order. Those added meanwhile wait for the next round, and those
    /// removed lose their turn.
    template <class Turn>
    void take_turns(Random& random, Turn turn) {
        forget_the_gone();
        order_.resize(members_.size());
        std::iota(order_.begin(), order_.end(), 0U);
        random.shuffle(order_);
        for (const std::uint32_t index : order_) {
            if (!members_[index].gone_) turn(members_[index]);
        }
    }

    void save(Writer& out) const {
        out.write(static_cast<std::uint32_t>(size_));
        for (const Member& member : members_) {
            if (member.gone_) continue;
            out.write(member.id_);
            out.write(static_cast<std::uint32_t>(first_.index_of(member.cell_)));
            static_cast<const Body&>(member).save(out);
        }
    }

    /// Fills an empty crowd. Load `ids` first.
    void load(Reader& in, const Ids& ids) {
        for (auto left = in.read<std::uint32_t>(); left > 0; --left) {
            const auto id = in.read<std::uint64_t>();
            Reader::require(ids.issued(id) && (members_.empty() || id > members_.back().id_), "an id is out of order");
            const Point cell = first_.point_of(in.read<std::int32_t>(0, first_.world().cells() - 1));
            Body body{};
            body.load(in);
            add(id, cell, body);
        }
    }

private:
    Link link_to(const Member& member) const { return static_cast<Link>(&member - members_.data()) + 1; }

    /// The link in its cell's chain that leads to a member, or would.
    Link& place_of(const Member& member) {
        Link* at = &first_[member.cell_];
        while (*at != 0 && *at < link_to(member)) at = &members_[*at - 1].next_;
        return *at;
    }
    void link(Member& member) { member.next_ = std::exchange(place_of(member), link_to(member)); }
    void unlink(const Member& member) { place_of(member) = member.next_; }

    void forget_the_gone() {
        if (members_.size() == static_cast<std::size_t>(size_)) return;
        std::erase_if(members_, [](const Member& member) { return member.gone_; });
        for (const Member& member : members_) first_[member.cell_] = 0;
        for (auto member = members_.rbegin(); member != members_.rend(); ++member) link(*member);
    }

    std::vector<Member> members_;  // by id, with the gone among them until the next round
    Grid<Link> first_;
    std::vector<std::uint32_t> order_;
    int size_ = 0;
};

}  // namespace biotope
