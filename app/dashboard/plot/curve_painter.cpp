#include "app/dashboard/plot/curve_painter.hpp"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace biotope {
namespace {

/// Qt Charts has no heat map.
void paint_cells(QPainter& painter, const QList<Cell>& cells, QSizeF size) {
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    const QTransform to_picture(size.width(), 0, 0, -size.height(), CurvePainter::margin,
                                CurvePainter::margin + size.height());
    for (const Cell& cell : cells) {
        const QRectF place = to_picture.mapRect(cell.place);
        const double gap = std::min(place.width(), place.height()) > 8 ? 1 : 0;
        painter.fillRect(place.adjusted(gap, gap, 0, 0), cell.colour);
        if (place.height() < 16 || place.width() < painter.fontMetrics().horizontalAdvance(cell.text) + 6) continue;
        painter.setPen(qGray(cell.colour.rgb()) > 130 ? Qt::black : Qt::white);
        painter.drawText(place, Qt::AlignCenter, cell.text);
    }
}

}  // namespace

struct CurvePainter::State {
    QGraphicsScene scene;
    QChart* chart = new QChart;  // the scene owns it
    QValueAxis* across = new QValueAxis(chart);
    QValueAxis* up = new QValueAxis(chart);

    /// Removes the series from this index on.
    void keep(qsizetype count) const {
        for (QAbstractSeries* series : chart->series().mid(count)) {
            chart->removeSeries(series);
            delete series;
        }
    }

    /// Making a series costs far more than filling one, so they last from picture to picture.
    template <class Series>
    Series& series_at(qsizetype index) const {
        if (auto* made = qobject_cast<Series*>(chart->series().value(index))) return *made;
        keep(index);
        auto* series = new Series(chart);
        if constexpr (std::is_same_v<Series, QAreaSeries>) {
            series->setUpperSeries(new QLineSeries(series));
            series->setLowerSeries(new QLineSeries(series));
        }
        chart->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
        return *series;
    }

    void show(qsizetype index, const Curve& curve) const {
        const QPen pen(curve.colour, curve.width, curve.width > 0 ? Qt::SolidLine : Qt::NoPen, Qt::FlatCap);
        if (curve.floor.isEmpty()) {
            auto& line = series_at<QLineSeries>(index);
            line.setPen(pen);
            line.setPointsVisible(curve.dot > 0);
            line.setMarkerSize(curve.dot / 2);
            line.replace(curve.points);
        } else {
            auto& area = series_at<QAreaSeries>(index);
            area.setPen(pen);
            QColor fill = curve.colour;
            if (curve.width > 0) fill.setAlphaF(fill.alphaF() * 0.6F);
            area.setBrush(fill);
            area.upperSeries()->replace(curve.points);
            area.lowerSeries()->replace(curve.floor);
        }
    }
};

CurvePainter::CurvePainter() : state_(std::make_unique<State>()) {
    QChart& chart = *state_->chart;
    state_->scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    state_->scene.addItem(&chart);
    chart.legend()->hide();
    chart.setBackgroundVisible(false);
    chart.addAxis(state_->across, Qt::AlignBottom);
    chart.addAxis(state_->up, Qt::AlignLeft);
    state_->across->hide();
    state_->up->hide();
}

CurvePainter::~CurvePainter() = default;

QImage CurvePainter::paint(const Drawing& drawing, QSizeF size, double sharpness) {
    const QList<Curve>& curves = drawing.curves;
    QChart& chart = *state_->chart;
    const QRectF whole({}, size + QSizeF(2 * margin, 2 * margin));
    if (chart.plotArea() != whole) {
        state_->across->setRange(-margin / size.width(), 1 + margin / size.width());
        state_->up->setRange(-margin / size.height(), 1 + margin / size.height());
        chart.setGeometry(whole);
        chart.setPlotArea(whole);
        chart.layout()->activate();
    }
    for (qsizetype index = 0; index < curves.size(); ++index) state_->show(index, curves[index]);
    state_->keep(curves.size());

    QImage picture((whole.size() * sharpness).toSize(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(sharpness, sharpness);
    paint_cells(painter, drawing.cells, size);
    painter.setRenderHint(QPainter::Antialiasing);
    state_->scene.render(&painter, whole, whole, Qt::IgnoreAspectRatio);
    return picture;
}

}  // namespace biotope
