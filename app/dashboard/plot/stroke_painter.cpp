#include "app/dashboard/plot/stroke_painter.hpp"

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
    const QTransform to_picture(size.width(), 0, 0, -size.height(), StrokePainter::margin,
                                StrokePainter::margin + size.height());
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

struct StrokePainter::State {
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

    void show(qsizetype index, const Stroke& stroke) const {
        const QPen pen(stroke.colour, stroke.width, stroke.width > 0 ? Qt::SolidLine : Qt::NoPen, Qt::FlatCap);
        if (stroke.floor.isEmpty()) {
            auto& line = series_at<QLineSeries>(index);
            line.setPen(pen);
            line.setPointsVisible(stroke.dot > 0);
            line.setMarkerSize(stroke.dot / 2);
            line.replace(stroke.points);
        } else {
            auto& area = series_at<QAreaSeries>(index);
            area.setPen(pen);
            area.setBrush(stroke.colour);
            area.upperSeries()->replace(stroke.points);
            area.lowerSeries()->replace(stroke.floor);
        }
    }
};

StrokePainter::StrokePainter() : state_(std::make_unique<State>()) {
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

StrokePainter::~StrokePainter() = default;

QImage StrokePainter::paint(const Drawing& drawing, QSizeF size, double sharpness) {
    const QList<Stroke>& strokes = drawing.strokes;
    QChart& chart = *state_->chart;
    const QRectF whole({}, size + QSizeF(2 * margin, 2 * margin));
    if (chart.plotArea() != whole) {
        state_->across->setRange(-margin / size.width(), 1 + margin / size.width());
        state_->up->setRange(-margin / size.height(), 1 + margin / size.height());
        chart.setGeometry(whole);
        chart.setPlotArea(whole);
        chart.layout()->activate();
    }
    for (qsizetype index = 0; index < strokes.size(); ++index) state_->show(index, strokes[index]);
    state_->keep(strokes.size());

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
