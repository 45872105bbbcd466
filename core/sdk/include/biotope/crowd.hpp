#pragma once

#include <biotope/detail/chains.hpp>
#include <biotope/grid.hpp>

namespace biotope {

/// Agents that move and may share a cell, each with a stable id and a `Body` of your own. Everything here goes by the
/// order of ids, so a loaded crowd behaves as the saved one would have. A move takes constant time.
///
/// To be saved, `Body` has `void save(Writer&) const` and `void load(Reader&)`.
template <class Body>
class Crowd {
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
        bool gone_ = false;
    };

    explicit Crowd(World world) : world_(world), chains_(static_cast<std::uint32_t>(world.cells())) {}

    int size() const { return size_; }
    bool any_at(Point cell) const { return chains_.any(index_of(cell)); }

    /// `id` is greater than any before it, as those from `Ids` are.
    void add(std::uint64_t id, Point cell, const Body& body) {
        members_.push_back(Member(body, id, cell));
        chains_.add(index_of(cell));
        ++size_;
    }

    void move(Member& member, Point to) {
        chains_.unlink(index_of(member));
        chains_.link(index_of(member), index_of(to));
        member.cell_ = to;
    }

    void remove(Member& member) {
        chains_.unlink(index_of(member));
        member.gone_ = true;
        --size_;
    }

    void clear(Point cell) {
        for (const std::uint32_t index : chains_.sorted(index_of(cell))) remove(members_[index]);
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
        for (const std::uint32_t index : chains_.sorted(index_of(cell))) visit(members_[index]);
    }

    /// One of those in a cell, of which there must be some.
    Member& pick_at(Point cell, Random& random) { return members_[random.pick(chains_.sorted(index_of(cell)))]; }

    /// Calls `turn(Member&)` for each, in a random order. Those added meanwhile wait for the next round, and those
    /// removed lose their turn.
    template <class Turn>
    void take_turns(Random& random, Turn turn) {
        if (members_.size() > static_cast<std::size_t>(size_) * 5 / 4) forget_the_gone();
        order_.resize(members_.size());
        std::size_t living = 0;
        for (std::uint32_t index = 0; index < members_.size(); ++index) {
            order_[living] = index;
            living += members_[index].gone_ ? 0 : 1;
        }
        order_.resize(living);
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
            out.write(index_of(member.cell_));
            static_cast<const Body&>(member).save(out);
        }
    }

    /// Fills an empty crowd. Load `ids` first.
    void load(Reader& in, const Ids& ids) {
        for (auto left = in.read<std::uint32_t>(); left > 0; --left) {
            const auto id = in.read<std::uint64_t>();
            Reader::require(ids.issued(id) && (members_.empty() || id > members_.back().id_), "an id is out of order");
            const auto index = in.read<std::int32_t>(0, world_.cells() - 1);
            Body body{};
            body.load(in);
            add(id, {index % world_.width, index / world_.width}, body);
        }
    }

private:
    std::uint32_t index_of(Point cell) const { return static_cast<std::uint32_t>(cell.y * world_.width + cell.x); }
    std::uint32_t index_of(const Member& member) const { return static_cast<std::uint32_t>(&member - members_.data()); }

    void forget_the_gone() {
        std::erase_if(members_, [](const Member& member) { return member.gone_; });
        for (const Member& member : members_) chains_.drop(index_of(member.cell_));
        chains_.forget_members();
        for (const Member& member : members_) chains_.add(index_of(member.cell_));
    }

    World world_;
    std::vector<Member> members_;  // by id, with some of the gone among them
    detail::Chains chains_;
    std::vector<std::uint32_t> order_;
    int size_ = 0;
};

}  // namespace biotope
