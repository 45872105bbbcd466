#include "ecosystem.hpp"

#include <numeric>

#include "scatter.hpp"

namespace species {
namespace {

using biotope::Point;

constexpr std::uint64_t solid = ~std::uint64_t{0};

/// Several for each thread, so that one that starts late or runs slowly does not hold up the pass.
std::size_t task_count(const Lattice& lattice, int threads, int task_blocks) {
    if (threads == 1) return 1;
    const auto most = static_cast<std::size_t>(std::min(4 * threads, 64));
    return std::clamp<std::size_t>(lattice.blocks() / static_cast<std::size_t>(task_blocks), 1, most);
}

}  // namespace

Ecosystem::Ecosystem(const Setup& setup, int task_blocks)
    : host_(setup.host),
      world_(setup.world),
      community_(setup.params),
      program_(community_),
      clock_{setup.seed},
      census_(community_.size()),
      board_(Lattice(setup.world), community_),
      scratch_{.next = Planes(board_.lattice, board_.alive.depth()),
               .taken = Planes(board_.lattice, program_.feeders.empty() && program_.breeders.empty() ? 0 : 1),
               .adult = Planes(board_.lattice, program_.breeders.empty() ? 0 : 1),
               .mature = Planes(board_.lattice, 0)},
      tallies_(task_count(board_.lattice, host_.threads(), task_blocks),
               Tally{std::vector<Block>(community_.size() * event_count)}) {
    const auto& [x, y] = board_.lattice;
    for (int i = 0; i < x.classes(); ++i) class_columns_.push_back(columns_of(x, x.class_begin(i), x.class_end(i), 3));
    for (int i = 0; i < y.classes(); ++i) class_rows_.push_back(rows_of(y, y.class_begin(i), y.class_end(i), 3));
    make_room_for_rules();
}

void Ecosystem::set(const Params& params) {
    community_ = Community(params);
    program_ = Program(community_);
    make_room_for_rules();
}

void Ecosystem::make_room_for_rules() {
    for (const Species& species : community_) {
        for (const Field field : {age, hunger, children})
            board_.make_room(field, species.at_birth().*field_members[field]);
        if (species.birth) board_.make_room(rest, species.birth->rest);
    }
    if (program_.counts_mature) scratch_.mature.deepen(1);
}

void Ecosystem::populate() {
    scatter(
        community_, world_, world_.cells() - census_.alive(), clock_,
        [&](Point cell) { return board_.alive.get(cell) == 0; },
        [&](Point cell, std::size_t index, const Fields& fields) { put(cell, index, fields); });
}

void Ecosystem::step() {
    if (!mirrored_) {
        run(kernels_.mirror);
        board_.alive.mirror_y();
        mirrored_ = true;
    }
    if (community_.keeps(age) || !program_.mortals.empty() || !program_.feeders.empty()) grow();
    if (!program_.feeders.empty() || !program_.breeders.empty()) feed();
    if (!program_.breeders.empty()) breed();
    meet();
    collect_tallies();
    ++clock_.generation;
}

void Ecosystem::grow() {
    run(kernels_.grow, clock_.key(Purpose::mortality));
    for (Planes* planes : {&board_.alive, &scratch_.taken, &scratch_.adult, &scratch_.mature}) planes->mirror_y();
}

void Ecosystem::feed() {
    if (!program_.feeders.empty()) take_turns(kernels_.feed, Purpose::feeding_order, Purpose::feeding, 0);
    run(kernels_.bury);
    board_.alive.mirror_y();
}

void Ecosystem::breed() {
    scratch_.taken.mirror_y(solid);
    scratch_.next.clear_ghost_rows();
    take_turns(kernels_.breed, Purpose::birth_order, Purpose::birth, solid);
    scratch_.next.fold_y();
}

void Ecosystem::meet() {
    run(kernels_.meet, clock_.key(Purpose::colonising));
    std::swap(board_.alive, scratch_.next);
    board_.alive.mirror_y();
}

void Ecosystem::take_turns(Kernels::Kernel kernel, Purpose order, Purpose draws, std::uint64_t wall) {
    const std::uint64_t key = clock_.key(draws);
    for (const Point turn : clock_.turns(order, board_.lattice)) {
        run(kernel, key, class_columns_[turn.x], class_rows_[turn.y]);
        scratch_.taken.fold_y();
        scratch_.taken.mirror_y(wall);
    }
}

void Ecosystem::run(Kernels::Kernel kernel, std::uint64_t key, std::span<const Line> columns,
                    std::span<const Line> rows) {
    const std::size_t tasks = std::min(tallies_.size(), rows.size());
    const auto task = [&](std::size_t index) {
        const std::size_t begin = rows.size() * index / tasks;
        const std::size_t end = rows.size() * (index + 1) / tasks;
        kernel({board_, scratch_, program_, columns, rows.subspan(begin, end - begin), key, tallies_[index]});
    };
    if (tasks == 1) return task(0);
    host_.run_tasks(static_cast<int>(tasks), task);
}

void Ecosystem::collect_tallies() {
    const auto take = [](Block& block, auto combine) {
        const std::uint64_t all = std::accumulate(block.words, block.words + block_words, std::uint64_t{0}, combine);
        block = {};
        return all;
    };
    std::array<bool, field_count> outgrown{};
    for (Tally& tally : tallies_) {
        for (std::size_t i = 0; i < tally.events.size(); ++i) {
            census_.record(i / event_count, Event{i % event_count}, take(tally.events[i], std::plus()));
        }
        for (std::size_t field = 0; field < field_count; ++field) {
            if (take(tally.outgrown[field], std::bit_or()) != 0) outgrown[field] = true;
        }
    }
    for (std::size_t field = 0; field < field_count; ++field) {
        if (outgrown[field]) board_.fields[field].deepen(board_.fields[field].depth() + 1);
    }
}

void Ecosystem::read_layer(int layer, biotope::Region region, std::span<double> cells) const {
    board_.read_field(community_.layers().at(static_cast<std::size_t>(layer)), region, cells);
}

void Ecosystem::agents_at(Point cell, std::vector<biotope::Agent>& found) const {
    const int kind = board_.kind_at(cell);
    if (kind == biotope::empty) return;
    found.push_back({.kind = kind, .cell = cell, .fields = community_.record_of(board_.fields_at(cell))});
}

void Ecosystem::put(Point cell, std::size_t index, const Fields& fields) {
    board_.alive.set(cell, std::uint64_t{1} << index);
    board_.set_fields(cell, fields);
    census_.adjust(index, 1);
    mirrored_ = false;
}

void Ecosystem::place(const biotope::Agent& agent) {
    if (const int kind = board_.kind_at(agent.cell); kind != biotope::empty) {
        census_.adjust(static_cast<std::size_t>(kind), -1);
        board_.alive.set(agent.cell, 0);
        mirrored_ = false;
    }
    if (agent.kind == biotope::empty) return;
    const auto index = static_cast<std::size_t>(agent.kind);
    put(agent.cell, index, biotope::with_fields(agent.fields, community_[index].at_birth()));
}

void Ecosystem::edit(const biotope::Agent& agent) {
    board_.set_fields(agent.cell, biotope::with_fields(agent.fields, board_.fields_at(agent.cell)));
}

void Ecosystem::save(biotope::Writer& out) const {
    clock_.save(out);
    census_.save(out);
    board_.save(out);
}

void Ecosystem::load(biotope::Reader& in) {
    clock_.load(in);
    census_.load(in);
    board_.load(in, census_);
}

}  // namespace species
