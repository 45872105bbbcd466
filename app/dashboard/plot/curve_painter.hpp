#pragma once

#include <memory>

#include <QImage>

#include "app/dashboard/plot/drawing.hpp"

namespace biotope {

/// The only code that knows Qt Charts. Its own titles, legends and labels read text as markup, so it gets no text.
/// It needs a QApplication.
class CurvePainter {
public:
    /// The picture is this much larger than the plot on each side, so that lines and dots on an axis are whole.
    static constexpr double margin = 4;

    CurvePainter();
    ~CurvePainter();

    /// On a clear ground, with `sharpness` pixels for each logical one.
    QImage paint(const Drawing& drawing, QSizeF size, double sharpness);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace biotope
