// A forest that grows and burns. Change it into your own rule set a little at a time.
#include <biotope/biotope.hpp>

using namespace biotope;

// Each parameter gets a config key, a check of its range and a control in the dashboard. A live one can be changed
// during a run.
struct Weather {
    double trees = 0.4;
    double growth = 0.005;
    double lightning = 0.00002;

    static Schema<Weather> schema() {
        Schema<Weather> schema;
        schema.add("trees", &Weather::trees, "The chance that a cell starts with a tree.").range(0, 1);
        schema.add("growth", &Weather::growth, "The chance that a tree grows on bare ground.").range(0, 1).live();
        schema.add("lightning", &Weather::lightning, "The chance that a tree is struck.").range(0, 1).live();
        return schema;
    }
};

// Nothing, and then the kinds in the order of `layout`.
enum class Cell : std::uint8_t { bare, tree, fire };

class Forest {
public:
    using Params = Weather;

    static About about() {
        return {.id = "@ID@",
                .name = "@NAME@",
                .description = "Trees grow, lightning strikes, and fire runs through the forest.",
                .default_world = {160, 120, Edges::wrap}};
    }

    // What a run has to show: kinds to draw, metrics to record, and charts of them.
    static Layout layout(const Setup<Params>& /*setup*/) {
        Layout layout;
        layout.kinds.push_back({.name = "tree", .colour = {0x009e73}});
        layout.kinds.push_back({.name = "fire", .colour = {0xe69f00}});
        layout.metrics.push_back(population("trees", "tree", "Trees that stand."));
        layout.metrics.push_back(population("fires", "fire", "Trees that burn."));
        layout.charts.push_back({.title = "Forest", .y_label = "cells", .series = {"trees", "fires"}});
        return layout;
    }

    explicit Forest(const Setup<Params>& setup) : params_(setup.params), random_(setup.seed), cells_(setup.world) {}

    // Step 0. What the config's `start` placed is there already.
    void populate() {
        cells_.for_each([&](Point cell) {
            if (cells_[cell] == Cell::bare && random_.chance(params_.trees)) cells_.set(cell, Cell::tree);
        });
    }

    void step() {
        cells_.update([&](Point cell) { return next(cell); });
    }

    // In the order of `layout`.
    void metrics(std::span<double> values) const {
        values[0] = cells_.count(Cell::tree);
        values[1] = cells_.count(Cell::fire);
    }

    void set(const Params& params) { params_ = params; }
    int kind_at(Point cell) const { return cells_.kind_at(cell); }
    void place(const Agent& agent) { cells_.place(agent); }

    // Everything but the parameters, so that a run can be saved, resumed and rewound.
    void save(Writer& out) const {
        random_.save(out);
        cells_.save(out);
    }

    void load(Reader& in) {
        random_.load(in);
        cells_.load(in);
    }

private:
    // The rules: a fire burns out, a tree may grow on bare ground, and a tree may catch fire.
    Cell next(Point cell) {
        if (cells_[cell] == Cell::fire) return Cell::bare;
        if (cells_[cell] == Cell::bare) return random_.chance(params_.growth) ? Cell::tree : Cell::bare;
        return catches_fire(cell) ? Cell::fire : Cell::tree;
    }

    // From a fire beside it, or from lightning.
    bool catches_fire(Point tree) {
        const int fires = cells_.grid().count_neighbours(tree, Cell::fire, von_neumann);
        return fires > 0 || random_.chance(params_.lightning);
    }

    Params params_;
    Random random_;  // the only source of chance, so that a seed gives the same run everywhere
    CountedGrid<Cell, Cell::fire> cells_;
};

BIOTOPE_EXPORT(Forest)
