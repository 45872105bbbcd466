#include "app/dashboard/plot/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace biotope {
namespace {

using Style = Trace::Style;

/// Qt Charts' cost grows with the points, so the lines of a figure share this many stretches of two points each.
constexpr double stretches_per_pixel = 3;
constexpr double pixels_per_stretch = 1.5;

struct Range {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    bool whole = true;

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
        whole = whole && value == std::floor(value);
    }
    bool empty() const { return low > high; }
};

bool is_finite(const Sample& sample) {
    return std::isfinite(sample.from + sample.x + sample.value + sample.low + sample.high);
}

void choose_axes(Drawing& drawing, const Figure& figure, QSizeF size) {
    Range xs;
    Range ys;
    bool scattered = false;
    for (const Trace& trace : figure.traces) {
        scattered = scattered || trace.is_scattered() || trace.style == Style::points;
        for (const Sample& sample : trace.samples) {
            for (const double x : {sample.from, sample.x}) xs.include(x);
            for (const double y : {sample.low, sample.high}) {
                if (y > 0 || !figure.log_scale) ys.include(y);
            }
        }
    }
    if (xs.empty()) xs.include(0);
    if (ys.empty() || (figure.from_zero && !figure.log_scale)) ys.include(figure.log_scale ? 1 : 0);

    const int across = std::clamp(static_cast<int>(size.width() / 42), 3, 11);
    const int up = std::clamp(static_cast<int>(size.height() / 18), 3, 9);
    drawing.x = (scattered ? Scale::rounded : Scale::tight)(xs.low, xs.high, across, xs.whole);
    drawing.y =
        figure.log_scale ? Scale::logarithmic(ys.low, ys.high, up) : Scale::rounded(ys.low, ys.high, up, ys.whole);
    if (!figure.x_names.isEmpty()) drawing.x = Scale::named(figure.x_names, across);
    if (!figure.y_names.isEmpty()) drawing.y = Scale::named(figure.y_names, std::max(qRound(size.height() / 18), 1));
}

QPointF place(const Drawing& drawing, double x, double y) { return {drawing.x.share_of(x), drawing.y.share_of(y)}; }

QList<QPointF> along(const Drawing& drawing, const QList<Sample>& samples, double Sample::*height) {
    QList<QPointF> points;
    points.reserve(samples.size());
    for (const Sample& sample : samples) points.append(place(drawing, sample.x, sample.*height));
    return points;
}

/// A line, which widens to a band where a stretch has extremes that the line would miss. A line through the extremes
/// would cost more to draw the wider they swing, and would hide the lines behind it.
Curve line_through(const Drawing& drawing, QList<Sample> samples, const QColor& colour, double width, QSizeF size) {
    const auto pixels = [&](double value) { return drawing.y.share_of(value) * size.height(); };
    if (const Sample first = samples.front(); first.from < first.x) {
        samples.prepend(Sample::at(first.from, 2 * first.value > first.low + first.high ? first.low : first.high));
    }
    bool widens = false;
    double before = pixels(samples.front().value);
    for (Sample& sample : samples) {
        const double after = pixels(sample.value);
        const bool on_line =
            pixels(sample.high) < std::max(before, after) + 1 && pixels(sample.low) > std::min(before, after) - 1;
        if (on_line) sample.low = sample.high = sample.value;
        widens = widens || !on_line;
        before = after;
    }
    if (!widens) return {colour, width, samples.size() == 1 ? 5.0 : 0.0, along(drawing, samples, &Sample::value)};
    return {colour, width, 0, along(drawing, samples, &Sample::high), along(drawing, samples, &Sample::low)};
}

/// Merges the samples of each stretch of x, keeping their extremes.
QList<Sample> thinned(const QList<Sample>& samples, double stretch) {
    QList<Sample> kept;
    for (const Sample& sample : samples) {
        if (kept.isEmpty() || std::floor(kept.back().from / stretch) != std::floor(sample.from / stretch)) {
            kept.append(sample);
        } else {
            Sample& last = kept.back();
            last = {last.from, sample.x, sample.value, std::min(last.low, sample.low),
                    std::max(last.high, sample.high)};
        }
    }
    return kept;
}

QList<QPointF> bar_outline(const Drawing& drawing, const QList<Sample>& samples) {
    QList<QPointF> points;
    points.reserve(4 * samples.size());
    for (const Sample& sample : samples) {
        const double gap = (sample.x - sample.from) * 0.06;
        const double left = sample.from + gap;
        const double right = sample.x - gap;
        points << place(drawing, left, 0) << place(drawing, left, sample.value) << place(drawing, right, sample.value)
               << place(drawing, right, 0);
    }
    return points;
}

/// An edge of one area that has no height between the whiskers, since a series for each would be slow.
QList<QPointF> whisker_outline(const Drawing& drawing, const QList<Sample>& samples, double Sample::*end,
                               double width) {
    const QPointF half(width / 2, 0);
    QList<QPointF> points;
    points.reserve(4 * samples.size());
    for (const Sample& sample : samples) {
        const QPointF middle = place(drawing, sample.x, sample.value);
        const QPointF tip = place(drawing, sample.x, sample.*end);
        points << middle - half << tip - half << tip + half << middle + half;
    }
    return points;
}

void add_cells(Drawing& drawing, const QList<Trace>& rows) {
    const auto for_each_cell = [&](auto visit) {
        for (qsizetype row = 0; row < rows.size(); ++row) {
            if (rows[row].style != Style::cells) continue;
            for (const Sample& sample : rows[row].samples) visit(sample, static_cast<double>(row));
        }
    };
    Range values;
    for_each_cell([&](const Sample& sample, double) { values.include(sample.value); });
    if (values.empty()) return;
    drawing.coldest = values.low;
    drawing.hottest = values.high;
    for_each_cell([&](const Sample& sample, double row) {
        const QRectF where(place(drawing, sample.x - 0.5, row - 0.5), place(drawing, sample.x + 0.5, row + 0.5));
        const double share = values.low < values.high ? (sample.value - values.low) / (values.high - values.low) : 0.5;
        drawing.cells.append({where, heat_colour(share), reading_text(sample.value)});
    });
}

QColor paled(QColor colour, float opacity) {
    colour.setAlphaF(colour.alphaF() * opacity);
    return colour;
}

void add_curves(Drawing& drawing, const Trace& trace, double stretch, QSizeF size) {
    const QList<Sample>& samples = trace.samples;
    const QColor colour = paled(trace.colour, trace.faint ? 0.5F : 1.0F);

    const double dot = samples.size() == 1 ? 5 : 0;
    const auto between = [&](const QColor& fill) {
        return Curve{fill, 0, 0, along(drawing, samples, &Sample::high), along(drawing, samples, &Sample::low)};
    };
    QList<Curve>& curves = drawing.curves;
    switch (trace.style) {
        case Style::line:
            curves.append(line_through(drawing, thinned(samples, stretch), colour, trace.faint ? 1 : 1.5, size));
            break;
        case Style::band:
            curves.append(between(paled(colour, 0.25F)));
            curves.append({colour, 2, dot, along(drawing, samples, &Sample::value)});
            break;
        case Style::area: curves.append(between(colour)); break;
        case Style::bars: {
            const QList<QPointF> outline = bar_outline(drawing, samples);
            curves.append({paled(colour, 0.8F), 0, 0, outline, {outline.front(), outline.back()}});
            break;
        }
        case Style::path:
            curves.append({paled(colour, 0.8F), 1, 0, along(drawing, samples, &Sample::value)});
            curves.append({colour, 0, 7, {place(drawing, samples.back().x, samples.back().value)}});
            break;
        case Style::dots: curves.append({paled(colour, 0.7F), 0, 3, along(drawing, samples, &Sample::value)}); break;
        case Style::points: {
            const double thickness = 2 / size.width();
            curves.append({colour, 0, 0, whisker_outline(drawing, samples, &Sample::high, thickness),
                           whisker_outline(drawing, samples, &Sample::low, thickness)});
            // Nothing lies between two names.
            if (!drawing.x.is_named())
                curves.append({paled(colour, 0.4F), 1, 0, along(drawing, samples, &Sample::value)});
            curves.append({colour, 0, 7, along(drawing, samples, &Sample::value)});
            break;
        }
        case Style::cells: break;
    }
}

}  // namespace

Drawing draw(const Figure& figure, QSizeF size) {
    Figure finite = figure;
    for (Trace& trace : finite.traces) trace.samples.removeIf([](const Sample& sample) { return !is_finite(sample); });

    Drawing drawing;
    choose_axes(drawing, finite, size);
    add_cells(drawing, finite.traces);
    finite.traces.removeIf([](const Trace& trace) { return trace.samples.isEmpty(); });
    // One stretch for all, so that lines with the same past look the same, and a power of two, so that they do not
    // shimmer as they grow or slide.
    const double share = stretches_per_pixel / static_cast<double>(std::max<qsizetype>(finite.traces.size(), 1));
    const double most = std::max(size.width() * std::min(share, 1 / pixels_per_stretch), 32.0);
    const double span = std::max(drawing.x.value_at(1) - drawing.x.value_at(0), 1e-300);
    const double stretch = std::exp2(std::ceil(std::log2(span / most)));
    for (const Trace& trace : std::as_const(finite.traces)) add_curves(drawing, trace, stretch, size);
    return drawing;
}

QColor heat_colour(double share) {
    const QList<QColor> stops{0x2b2a6b, 0x2f6690, 0x25998c, 0x7cc75b, 0xf7e44a};
    const double position = share * static_cast<double>(stops.size() - 1);
    const qsizetype below = std::min(static_cast<qsizetype>(position), stops.size() - 2);
    return blended(stops[below], stops[below + 1], position - static_cast<double>(below));
}

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

}  // namespace biotope
