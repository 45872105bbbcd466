#pragma once

#include <QRectF>

#include <biotope/declarations.hpp>

namespace biotope {

/// Which part of a world a view shows, and how large. Points are in the view's logical pixels.
class Viewport {
public:
    /// From this many device pixels a cell there are shapes and grid lines, and a cell is a whole number of them.
    static constexpr int least_tile = 8;

    /// A world of another size is fitted.
    void set_world(World world);
    void resize(QSizeF size, double pixel_ratio);

    /// Shows the whole world, through later resizes too, until the next zoom or pan.
    void fit();
    /// The cell under `anchor` stays there.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF by);
    void centre_on(Point cell);

    World world() const { return world_; }
    QSizeF size() const { return size_; }
    /// Where the whole world is.
    QRectF bounds() const;
    double cell_size() const { return scale() / ratio_; }
    /// A cell's device pixels if there are shapes, else 0.
    int tile() const { return scale() >= least_tile ? static_cast<int>(scale()) : 0; }
    /// It may be outside the world.
    Point cell_at(QPointF point) const;
    QRectF area_of(Region region) const;
    /// What is in view and a margin for panning, with about a cell for each pixel at most.
    Region wanted() const;

private:
    double scale() const;
    double fitting_scale() const;

    World world_{};
    QSizeF size_{1, 1};
    double ratio_ = 1;
    bool fitted_ = true;
    double zoom_ = 1;  ///< device pixels a cell, before rounding
    QPointF centre_;   ///< in cells
};

}  // namespace biotope
