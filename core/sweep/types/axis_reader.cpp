#include "core/sweep/types/axis_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/files.hpp"
#include "core/base/sentences/sweep.hpp"
#include "core/config/csv_reader.hpp"
#include "core/config/scalars.hpp"

namespace biotope::sweep {
namespace {

class AxisReader {
public:
    explicit AxisReader(Experiment& experiment) : experiment_(experiment), axes_(experiment.vary) {}

    void read_sample(const config::Input& sample) {
        sample.allow_only({"method", "points"});
        mark("sample", sample);
        experiment_.sample = Sample{.points = sample.get("points").count(1, most_points)};
        if (const auto method = sample.find("method")) {
            experiment_.sample->method = static_cast<Sample::Method>(method->choice(Sample::method_names()));
        }
    }

    /// Paths may be dotted, or nested as in a config.
    void read_vary(const config::Input& map, const std::string& prefix) {
        for (const config::Input& entry : map.members()) {
            if (entry.is_map() && !entry.node().members.empty() && !entry.find("from") && !entry.find("to")) {
                read_vary(entry, prefix + entry.name() + '.');
            } else {
                read_axis(entry, prefix + entry.name());
            }
        }
    }

    void read_design(const config::Input& design, const fs::path& folder) {
        if (experiment_.sample) design.refuse_key(sentences::design_and_sample());
        if (design.is_map()) design.expected(sentences::design_must_be());
        mark("design", design);
        first_column_ = axes_.size();
        if (design.is_list()) {
            for (const config::Input& point : design.items()) read_point(point);
        } else {
            read_table(config::CsvTable(config::CsvReader(folder / base::path_from(design.text()))));
        }
        if (points_ == 0) design.refuse(sentences::design_has_no_points());
    }

private:
    void mark(const std::string& part, const config::Input& input) {
        experiment_.positions[part] = input.position().in_file();
    }

    void read_axis(const config::Input& entry, const std::string& path) {
        const std::size_t index = axes_.size();
        mark(fmt::format("vary.{}", index), entry);
        Axis& axis = axes_.emplace_back(entry.is_map() ? read_range(entry, path) : Axis{.path = path});
        const std::vector<config::Input> items = entry.is_map() ? std::vector<config::Input>() : entry.items();
        check_commas(items);
        for (const config::Input& item : items) axis.values.push_back(config::Given::of(item.node()));
        for (std::size_t i = 0; i < std::min<std::size_t>(axis.values.size(), most_values_of_a_path); ++i) {
            mark(experiment_.part_of_value(index, i), entry.is_map() ? entry : items[i]);
        }
        check_size(experiment_);  // now, before more ranges are spelt out
    }

    Axis read_range(const config::Input& range, const std::string& path) const {
        range.allow_only({"from", "to", "step", "count", "scale"});
        const double from = range.get("from").real();
        const double to = range.get("to").real();
        const auto step = range.find("step");
        const auto count = range.find("count");
        const auto scale = range.find("scale");
        const bool log = scale && scale->choice({"linear", "log"}) == 1;
        const double stride = step ? step->real() : 1;
        const Interval interval{from, to, log, count ? count->count(2, most_values_of_a_path) : 0};
        try {
            if (step && (count || log)) throw base::Refused(sentences::range_step_and_count());
            if (count || (!step && experiment_.sample)) return axis_over(path, interval);
            if (log) throw base::Refused(sentences::range_needs_count());
            if (!step && from != to && to - from < 1) throw base::Refused(sentences::range_needs_step());
            return {path, range_values(from, to, stride)};
        } catch (const Refusal& refusal) {
            range.refuse(base::diagnostic_of(refusal));
        }
    }

    void add_column(const std::string& path, const base::FilePosition& position) {
        experiment_.positions[fmt::format("vary.{}", axes_.size())] = position;
        axes_.push_back({.path = path, .by_point = true});
    }

    /// Returns its key among the positions.
    std::string add_point(const base::FilePosition& position) {
        std::string part = fmt::format("design.{}", points_);
        experiment_.positions[part] = position;
        if (++points_ <= most_points) return part;
        throw experiment_.refusal(part, sentences::points_out_of_range(base::Grouped{most_points}));
    }

    void read_table(config::CsvTable table) {
        for (const std::string& path : table.columns()) add_column(path, table.position(table.header_line()));
        while (std::optional<config::CsvRow> row = table.next()) {
            const std::string part = add_point(table.position(row->line));
            for (std::size_t i = 0; i < row->cells.size(); ++i) {
                Axis& axis = axes_[first_column_ + i];
                if (row->cells[i].empty()) throw experiment_.refusal(part, sentences::point_lacks_value(axis.path));
                axis.values.push_back(config::Given::of(*config::Node::of_text(row->cells[i])));
            }
        }
    }

    /// The first names the paths, as a table's header does.
    void read_point(const config::Input& point) {
        const std::string part = add_point(point.position().in_file());
        std::vector<std::string> paths;
        if (points_ == 1) {
            for (const config::Input& value : point.members()) add_column(value.name(), value.position().in_file());
            if (axes_.size() == first_column_) point.refuse(sentences::design_has_no_points());
        }
        for (Axis& axis : std::span(axes_).subspan(first_column_)) {
            const std::optional<config::Input> value = point.find(axis.path);
            if (!value) throw experiment_.refusal(part, sentences::point_lacks_value(axis.path));
            axis.values.push_back(config::Given::of(value->node()));
            paths.push_back(axis.path);
        }
        point.allow_only(paths);
    }

    Experiment& experiment_;
    std::vector<Axis>& axes_;
    std::size_t first_column_ = 0;  ///< the first axis that the design gives
    std::uint64_t points_ = 0;
};

}  // namespace

void read_axes(const config::Input& file, const fs::path& folder, Experiment& experiment) {
    AxisReader reader(experiment);
    if (const auto sample = file.find("sample"); sample && !sample->is_nothing()) reader.read_sample(*sample);
    if (const auto vary = file.find("vary")) reader.read_vary(*vary, "");
    if (const auto design = file.find("design"); design && !design->is_nothing()) reader.read_design(*design, folder);
}

void check_commas(const std::vector<config::Input>& items) {
    const config::Input* glued = nullptr;
    bool suspect = false;
    for (std::size_t i = 1; i < items.size(); ++i) {
        const config::Node& before = items[i - 1].node();
        const config::Node& after = items[i].node();
        if (!config::read_real(before.text) || !config::read_real(after.text)) continue;
        const int next_column = before.position.column + static_cast<int>(before.text.size()) + 1;
        const bool is_glued = after.position.line == before.position.line && after.position.column == next_column;
        if (is_glued && glued == nullptr) glued = &items[i - 1];
        suspect |= !is_glued || after.text.starts_with("00");
    }
    if (glued == nullptr || !suspect) return;
    glued->refuse(sentences::comma_in_varied_number());
}

}  // namespace biotope::sweep
