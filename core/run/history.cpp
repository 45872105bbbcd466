#include "core/run/history.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/bytes.hpp"
#include "core/run/envelope.hpp"

namespace biotope::run {
namespace {

void write_reals(Writer& out, const std::vector<double>& reals) {
    for (const double real : reals) out.write(real);
}

std::vector<double> read_reals(Reader& in, std::size_t count) {
    require_whole(count <= in.remaining() / sizeof(double));
    std::vector<double> reals(count);
    for (double& real : reals) real = in.read_real();
    return reals;
}

// Not std::fmin and std::fmax, which are calls into the maths library, made for every metric at every step.
double lesser(double a, double b) { return b < a || std::isnan(a) ? b : a; }
double greater(double a, double b) { return b > a || std::isnan(a) ? b : a; }

}  // namespace

void History::add(std::uint64_t step, std::span<const double> row) {
    if (!spans_.empty() && spans_.back().rows < rows_per_bucket_) {
        spans_.back().last = step;
        ++spans_.back().rows;
        widen_last(row);
    } else {
        if (spans_.size() == most_buckets) merge_pairs();
        spans_.push_back({step, step, 1});
        for (int part = 0; part < 3; ++part) buckets_.insert(buckets_.end(), row.begin(), row.end());
    }

    if (recent_steps_.size() < most_recent) {
        recent_steps_.push_back(step);
        recent_.insert(recent_.end(), row.begin(), row.end());
    } else {
        recent_steps_[oldest_recent_] = step;
        std::copy(row.begin(), row.end(), recent_.data() + oldest_recent_ * columns_);
        oldest_recent_ = (oldest_recent_ + 1) % most_recent;
    }
}

void History::amend(std::span<const double> row) {
    widen_last(row);
    if (recent_steps_.empty()) return;
    const std::size_t latest = (oldest_recent_ + recent_steps_.size() - 1) % recent_steps_.size();
    if (recent_steps_[latest] == last_step()) std::copy(row.begin(), row.end(), recent_.data() + latest * columns_);
}

void History::widen_last(std::span<const double> row) {
    double* least = buckets_.data() + (spans_.size() - 1) * 3 * columns_;
    double* greatest = least + columns_;
    double* latest = greatest + columns_;
    for (std::size_t column = 0; column < columns_; ++column) {
        const double value = row[column];
        const bool is_known = value == latest[column];  // as most are, where steps are quick
        latest[column] = value;
        if (is_known) continue;
        least[column] = lesser(least[column], value);
        greatest[column] = greater(greatest[column], value);
    }
}

void History::merge_pairs() {
    for (std::size_t to = 0; to < spans_.size() / 2; ++to) {
        const Span early = spans_[2 * to];
        const Span late = spans_[2 * to + 1];
        spans_[to] = {early.first, late.last, early.rows + late.rows};
        double* merged = buckets_.data() + to * 3 * columns_;
        const double* a = buckets_.data() + 2 * to * 3 * columns_;
        const double* b = a + 3 * columns_;
        for (std::size_t i = 0; i < columns_; ++i) merged[i] = lesser(a[i], b[i]);
        for (std::size_t i = columns_; i < 2 * columns_; ++i) merged[i] = greater(a[i], b[i]);
        for (std::size_t i = 2 * columns_; i < 3 * columns_; ++i) merged[i] = b[i];
    }
    spans_.resize(spans_.size() / 2);
    buckets_.resize(spans_.size() * 3 * columns_);
    rows_per_bucket_ *= 2;
}

void History::truncate(std::uint64_t step) {
    while (!spans_.empty() && spans_.back().last > step) spans_.pop_back();
    buckets_.resize(spans_.size() * 3 * columns_);
    // A short history can afford narrow buckets again.
    if (spans_.size() <= most_buckets / 8) rows_per_bucket_ = spans_.empty() ? 1 : (rows_per_bucket_ + 3) / 4;

    const auto oldest = static_cast<std::ptrdiff_t>(std::exchange(oldest_recent_, 0));
    std::rotate(recent_steps_.begin(), recent_steps_.begin() + oldest, recent_steps_.end());
    std::rotate(recent_.begin(), recent_.begin() + oldest * static_cast<std::ptrdiff_t>(columns_), recent_.end());
    while (!recent_steps_.empty() && recent_steps_.back() > step) recent_steps_.pop_back();
    recent_.resize(recent_steps_.size() * columns_);
}

std::vector<double> rearranged(const std::vector<double>& values, std::size_t rows,
                               const std::vector<std::string>& from, const std::vector<std::string>& to) {
    std::vector<double> made(rows * to.size(), std::numeric_limits<double>::quiet_NaN());
    for (std::size_t column = 0; column < to.size(); ++column) {
        const auto was = static_cast<std::size_t>(std::find(from.begin(), from.end(), to[column]) - from.begin());
        for (std::size_t row = 0; row < rows && was < from.size(); ++row) {
            made[row * to.size() + column] = values[row * from.size() + was];
        }
    }
    return made;
}

void History::rearrange(const std::vector<std::string>& from, const std::vector<std::string>& to) {
    require_whole(from.size() == columns_);
    if (from == to) return;
    buckets_ = rearranged(buckets_, 3 * spans_.size(), from, to);
    recent_ = rearranged(recent_, recent_steps_.size(), from, to);
    columns_ = to.size();
}

std::vector<History::Bucket> History::whole(std::size_t column) const {
    std::vector<Bucket> buckets;
    buckets.reserve(spans_.size());
    for (std::size_t i = 0; i < spans_.size(); ++i) {
        const double* parts = buckets_.data() + i * 3 * columns_ + column;
        buckets.push_back({spans_[i].first, spans_[i].last, parts[0], parts[columns_], parts[2 * columns_]});
    }
    return buckets;
}

std::vector<History::Bucket> History::recent(std::size_t column) const {
    std::vector<Bucket> rows;
    rows.reserve(recent_steps_.size());
    for (std::size_t i = 0; i < recent_steps_.size(); ++i) {
        const std::size_t row = (oldest_recent_ + i) % recent_steps_.size();
        const double value = recent_[row * columns_ + column];
        rows.push_back({recent_steps_[row], recent_steps_[row], value, value, value});
    }
    return rows;
}

void History::save(Writer& out) const {
    for (const std::uint64_t number : std::initializer_list<std::uint64_t>{columns_, rows_per_bucket_, spans_.size(),
                                                                           recent_steps_.size(), oldest_recent_}) {
        out.write(number);
    }
    for (const Span& span : spans_) {
        for (const std::uint64_t number : {span.first, span.last, span.rows}) out.write(number);
    }
    write_reals(out, buckets_);
    out.write_all<std::uint64_t>(recent_steps_);
    write_reals(out, recent_);
}

History History::load(Reader& in) {
    constexpr std::uint64_t most_rows = std::uint64_t{1} << 62;
    History history(in.read<std::uint64_t>(0, 1 << 21));
    history.rows_per_bucket_ = in.read<std::uint64_t>(1, most_rows);
    history.spans_.resize(in.read<std::uint64_t>(0, most_buckets));
    history.recent_steps_.resize(in.read<std::uint64_t>(0, most_recent));
    history.oldest_recent_ =
        in.read<std::uint64_t>(0, history.recent_steps_.size() == most_recent ? most_recent - 1 : 0);
    std::uint64_t reached = 0;
    for (Span& span : history.spans_) {
        span.first = in.read<std::uint64_t>(reached, UINT64_MAX);
        span.last = reached = in.read<std::uint64_t>(span.first, UINT64_MAX);
        span.rows = in.read<std::uint64_t>(1, most_rows);
    }
    history.buckets_ = read_reals(in, history.spans_.size() * 3 * history.columns_);
    in.read_all<std::uint64_t>(history.recent_steps_);
    history.recent_ = read_reals(in, history.recent_steps_.size() * history.columns_);
    return history;
}

std::string History::to_bytes() const {
    return base::written_by([&](Writer& out) { save(out); });
}

History History::from_bytes(std::string_view bytes) {
    Reader in(base::bytes_of(bytes));
    return load(in);
}

std::string Histories::to_bytes() const {
    return base::written_by([&](Writer& out) {
        metrics.save(out);
        out.write<std::uint64_t>(tables.size());
        for (const History& table : tables) table.save(out);
        for (const auto& [step, checkpoint] : checkpoints) {
            out.write(step);
            base::write_block(out, checkpoint.digest);
            base::write_block(out, checkpoint.plugin_hash);
        }
    });
}

Histories Histories::from_bytes(std::string_view bytes) {
    Reader in(base::bytes_of(bytes));
    Histories histories{History::load(in)};
    for (auto count = in.read<std::uint64_t>(); count > 0; --count) histories.tables.push_back(History::load(in));
    while (in.remaining() > 0) {
        Checkpoint& checkpoint = histories.checkpoints[in.read<std::uint64_t>()];
        checkpoint.digest = base::read_block(in);
        checkpoint.plugin_hash = base::read_block(in);
    }
    return histories;
}

}  // namespace biotope::run
