#pragma once

#include "chance.hpp"
#include "description.hpp"
#include "kernels.hpp"

namespace species {

/// The rule set: it runs the kernels in the order of the phases, and splits each pass among the host's threads.
class Ecosystem : public Description {
public:
    /// A task with fewer blocks than this, a million cells, would spend its gain on waking a thread for each pass.
    static constexpr int least_task_blocks = 2048;

    explicit Ecosystem(const Setup& setup, int task_blocks = least_task_blocks);

    void populate();
    void step();
    void set(const Params& params);
    const char* finished() const { return census_.finished(); }
    void metrics(std::span<double> values) const { census_.metrics(values); }

    void read_kinds(biotope::Region region, std::span<std::uint16_t> cells) const { board_.read_kinds(region, cells); }
    void read_layer(int layer, biotope::Region region, std::span<double> cells) const;
    void agents_at(biotope::Point cell, std::vector<biotope::Agent>& found) const;
    void place(const biotope::Agent& agent);
    void edit(const biotope::Agent& agent);

    void save(biotope::Writer& out) const;
    void load(biotope::Reader& in);

private:
    void make_room_for_rules();
    void put(biotope::Point cell, std::size_t index, const Fields& fields);

    void grow();
    void feed();
    void breed();
    void meet();
    void take_turns(Kernels::Kernel kernel, Purpose order, Purpose draws, std::uint64_t wall);
    void run(Kernels::Kernel kernel, std::uint64_t key = 0) { run(kernel, key, board_.columns, board_.rows); }
    void run(Kernels::Kernel kernel, std::uint64_t key, std::span<const Line> columns, std::span<const Line> rows);
    void collect_tallies();

    biotope::Host host_;
    biotope::World world_;
    Community community_;
    Program program_;
    Clock clock_;
    Census census_;
    Board board_;
    Scratch scratch_;
    Kernels kernels_ = best_kernels();
    /// The cells of each class, on each axis.
    std::vector<std::vector<Line>> class_columns_;
    std::vector<std::vector<Line>> class_rows_;
    /// One for each task of a pass.
    std::vector<Tally> tallies_;
    /// Whether the ghosts of `board_.alive` are up to date.
    bool mirrored_ = false;
};

}  // namespace species
