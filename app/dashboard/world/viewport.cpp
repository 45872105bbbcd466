#include "app/dashboard/world/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace biotope {
namespace {

constexpr double fitting_margin = 12;
constexpr double largest_cell = 96;

}  // namespace

void Viewport::set_world(World world) {
    const bool resized = world.width != world_.width || world.height != world_.height;
    world_ = world;
    if (resized) fit();
}

void Viewport::resize(QSizeF size, double pixel_ratio) {
    zoom_ *= pixel_ratio / ratio_;
    size_ = size;
    ratio_ = pixel_ratio;
    if (fitted_) fit();
}

void Viewport::fit() {
    fitted_ = true;
    zoom_ = fitting_scale();
    centre_ = QPointF(world_.width, world_.height) / 2;
}

void Viewport::zoom(double factor, QPointF anchor) {
    const QPointF from_middle = anchor - QPointF(size_.width(), size_.height()) / 2;
    const QPointF cell = centre_ + from_middle / cell_size();
    zoom_ = std::clamp(zoom_ * factor, fitting_scale() / 2, largest_cell * ratio_);
    centre_ = cell - from_middle / cell_size();
    pan({});
}

void Viewport::pan(QPointF by) {
    fitted_ = false;
    centre_ -= by / cell_size();
    // The world cannot be lost from view.
    centre_ = {std::clamp<double>(centre_.x(), 0, world_.width), std::clamp<double>(centre_.y(), 0, world_.height)};
}

void Viewport::centre_on(Point cell) {
    const QRectF whole = bounds();
    if (whole.width() > size_.width()) centre_.setX(cell.x + 0.5);
    if (whole.height() > size_.height()) centre_.setY(cell.y + 0.5);
}

QRectF Viewport::bounds() const {
    const QPointF corner = QPointF(size_.width(), size_.height()) * ratio_ / 2 - centre_ * scale();
    // On a device pixel. A fitted corner often lies on a half, which rounding errors would tip either way.
    return {QPointF((corner - QPointF(0.25, 0.25)).toPoint()) / ratio_,
            QSizeF(world_.width, world_.height) * cell_size()};
}

Point Viewport::cell_at(QPointF point) const {
    const QPointF cell = (point - bounds().topLeft()) / cell_size();
    return {static_cast<int>(std::floor(cell.x())), static_cast<int>(std::floor(cell.y()))};
}

QRectF Viewport::area_of(Region region) const {
    const QSizeF cells(std::min(region.columns * region.stride, world_.width - region.x),
                       std::min(region.rows * region.stride, world_.height - region.y));
    return {bounds().topLeft() + QPointF(region.x, region.y) * cell_size(), cells * cell_size()};
}

Region Viewport::wanted() const {
    const int stride = std::max(1, static_cast<int>(std::lround(1 / scale())));
    const QPointF far(size_.width(), size_.height());
    const Point first = cell_at(-far / 10);
    const Point last = cell_at(far + far / 10);
    // On a lattice, so that panning does not change which cells stand for the others.
    const int x = std::clamp(first.x, 0, world_.width - 1) / stride * stride;
    const int y = std::clamp(first.y, 0, world_.height - 1) / stride * stride;
    return {x, y, (std::clamp(last.x, x, world_.width - 1) - x) / stride + 1,
            (std::clamp(last.y, y, world_.height - 1) - y) / stride + 1, stride};
}

double Viewport::scale() const { return zoom_ >= least_tile ? std::floor(zoom_) : zoom_; }

double Viewport::fitting_scale() const {
    const auto room = [](double side) { return std::max(side - 2 * fitting_margin, 32.0); };
    return ratio_ * std::min({room(size_.width()) / world_.width, room(size_.height()) / world_.height, largest_cell});
}

}  // namespace biotope
