// Walking a job's blocks, and keeping up the ghosts at the ends of a row. Included once for each vector target.

HWY_BEFORE_NAMESPACE();
namespace species::HWY_NAMESPACE {

/// Where a plane's neighbours are, around one part of a block.
struct Around {
    Part centre;
    std::ptrdiff_t depth;
    std::ptrdiff_t pitch;

    HWY_INLINE Around operator[](std::ptrdiff_t plane) const { return {centre[plane], depth, pitch}; }
    HWY_INLINE Part toward(int direction) const {
        const int cell = direction < 4 ? direction : direction + 1;
        return centre[(cell / 3 - 1) * pitch + (cell % 3 - 1) * depth];
    }

    HWY_INLINE Ring get() const {
        Ring ring;
        SPECIES_AROUND(i) ring.at[i] = toward(i).get();
        return ring;
    }
    HWY_INLINE void add(const Ring& ring) const { SPECIES_AROUND(i) toward(i).add(ring.at[i]); }

    /// The neighbours that are in any of these planes.
    HWY_INLINE Ring among(const std::vector<int>& planes) const {
        Ring ring = Ring::of(none());
        for (const int plane : planes) ring = ring | (*this)[plane].get();
        return ring;
    }
};

/// The cells that a kernel is working on: one part of a block.
struct Site {
    const Job& job;
    int column;
    int row;
    int word;
    /// Those that the pass visits.
    Bits cells;

    HWY_INLINE Part in(Planes& planes) const { return {planes.at(column, row), word}; }
    HWY_INLINE Around around(Planes& planes) const { return {in(planes), planes.depth(), planes.pitch()}; }
    HWY_INLINE Number field(std::size_t index) const {
        Planes& planes = job.board.fields[index];
        return {in(planes), planes.depth(), {&job.tally.outgrown[index], word}};
    }
    HWY_INLINE std::size_t first_word() const {
        return job.board.lattice.first_word(column, row) + static_cast<std::size_t>(word);
    }

    HWY_INLINE void record(int species, Event event, Bits who) const {
        const Part total{&job.tally.events[species * event_count + static_cast<std::size_t>(event)], 0};
        total.set(total.get() + hn::PopulationCount(who));
    }

    /// Counts the deaths of those in `living` who are `doomed`, and returns the rest.
    HWY_INLINE Bits survivors(int species, Event cause, Bits living, Bits doomed) const {
        record(species, cause, living & doomed);
        return without(living, doomed);
    }
};

template <void (*visit)(const Site&)>
HWY_INLINE void sweep(const Job& job, const Line& row) {
    const int offset = row.offset;
    for (const Line& column : job.columns) {
        for (int word = 0; word < block_words; word += part_words) {
            const Bits cells = hn::Load(Tag(), column.mask.words + word) & hn::Load(Tag(), row.mask.words + word);
            visit({job, column.offset, offset, word, cells});
        }
    }
}

/// Mirrors and folds a row along x, as Planes does along y.
class RowEnds {
public:
    explicit RowEnds(const Job& job)
        : x_(job.board.lattice.x), last_(x_.place(x_.length - 1)), beyond_(x_.place(x_.length)) {}

    HWY_INLINE void mirror(Planes& planes, int row, std::uint64_t wall = 0) const {
        const Bits beyond_bit = splat(std::uint64_t{1} << beyond_.tile);
        const std::ptrdiff_t depth = planes.depth();
        Block* const start = planes.at(0, row);
        for (int plane = 0; plane < depth; ++plane) {
            for (int word = 0; word < block_words; word += part_words) {
                const Part first{start + plane, word};
                const Part beyond = first[beyond_.offset * depth];
                const Bits east = x_.wraps ? hn::ShiftLeftSame(first.get(), beyond_.tile) : splat(wall);
                const Bits west =
                    x_.wraps ? hn::ShiftRightSame(first[last_.offset * depth].get(), last_.tile) : splat(wall);
                beyond.set(blend(beyond_bit, east, beyond.get()));
                first[-depth].set(hn::ShiftLeft<1>(first[(x_.side - 1) * depth].get()) | (west & splat(1)));
                first[x_.side * depth].set(hn::ShiftRight<1>(first.get()));
            }
        }
    }

    HWY_INLINE void fold(Planes& planes, int row) const {
        const std::ptrdiff_t depth = planes.depth();
        Block* const start = planes.at(0, row);
        for (int plane = 0; plane < depth; ++plane) {
            for (int word = 0; word < block_words; word += part_words) {
                const Part first{start + plane, word};
                const Bits west = first[-depth].get();
                first[(x_.side - 1) * depth].add(hn::ShiftRight<1>(west));
                first.add(hn::ShiftLeft<1>(first[x_.side * depth].get()));
                if (!x_.wraps) continue;
                first[last_.offset * depth].add(hn::ShiftLeftSame(west & splat(1), last_.tile));
                first.add(hn::ShiftRightSame(first[beyond_.offset * depth].get(), beyond_.tile) & splat(1));
            }
        }
    }

    /// After a row has claimed cells around it.
    HWY_INLINE void reconcile(Planes& planes, int row, std::uint64_t wall) const {
        for (int near = row - 1; near <= row + 1; ++near) {
            fold(planes, near);
            mirror(planes, near, wall);
        }
    }

private:
    Axis x_;
    Place last_;
    Place beyond_;
};

}  // namespace species::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
