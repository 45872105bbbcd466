// A figure laid out at one size: its axes, and its traces thinned to what that size can show.
#pragma once

#include <QRectF>

#include "app/dashboard/plot/figure.hpp"
#include "app/dashboard/plot/scale.hpp"

namespace biotope {

/// Its points are shares of the axes, with y growing upward.
struct Curve {
    QColor colour{};
    double width = 0;  ///< of the line, which has none if 0
    double dot = 0;    ///< the diameter of a dot on each point
    QList<QPointF> points{};
    QList<QPointF> floor{};  ///< if given, the curve is the area from here up to `points`, paler if it has a line
};

/// One of a heat map, likewise in shares.
struct Cell {
    QRectF place{};
    QColor colour{};
    QString text{};
};

struct Drawing {
    Scale x{};
    Scale y{};
    QList<Curve> curves{};
    QList<Cell> cells{};
    /// The values at the ends of the heat map's colours.
    double coldest = 0;
    double hottest = 0;
};

/// From dark blue at 0 to yellow at 1, growing evenly lighter, so that it reads without colour vision too.
QColor heat_colour(double share);
/// `share` of the way from one colour to another.
QColor blended(const QColor& from, const QColor& to, double share);

/// `size` is the plot's, in logical pixels. Samples that are not finite are passed over.
Drawing draw(const Figure& figure, QSizeF size);

}  // namespace biotope
