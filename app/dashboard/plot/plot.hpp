#pragma once

#include <QQuickItem>

#include "app/dashboard/plot/curve_painter.hpp"

namespace biotope {

/// The area of a chart between its axes. It draws a figure's traces, and tells PlotView.qml what to write around them.
class Plot : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(biotope::Figure figure READ figure WRITE setFigure NOTIFY figureChanged)
    Q_PROPERTY(QString title READ title NOTIFY figureChanged)
    Q_PROPERTY(QString xLabel READ xLabel NOTIFY figureChanged)
    Q_PROPERTY(QString yLabel READ yLabel NOTIFY figureChanged)
    Q_PROPERTY(QString remark READ remark NOTIFY figureChanged)
    Q_PROPERTY(bool empty READ empty NOTIFY figureChanged)
    /// Each has a `name` and a `colour`.
    Q_PROPERTY(QVariantList legend MEMBER legend_ NOTIFY legendChanged)
    /// The names whose traces are left out.
    Q_PROPERTY(QStringList hidden MEMBER hidden_ NOTIFY hiddenChanged)
    /// Each has a `share` of its axis and a `label`.
    Q_PROPERTY(QVariantList xTicks MEMBER x_ticks_ NOTIFY drawn)
    Q_PROPERTY(QVariantList yTicks MEMBER y_ticks_ NOTIFY drawn)
    Q_PROPERTY(bool namedRows READ namedRows NOTIFY figureChanged)
    /// Of a heat map: the `label` of its colours, the texts `low` and `high`, and five `colours`. Else it is empty.
    Q_PROPERTY(QVariantMap heat READ heat NOTIFY drawn)
    /// Where the figure's mark is, as a share of the width; negative if it has none.
    Q_PROPERTY(double mark READ mark NOTIFY drawn)
    /// Draws this much finer than the screen needs, for a picture that is saved enlarged.
    Q_PROPERTY(double magnification MEMBER magnification_ NOTIFY magnificationChanged)

public:
    explicit Plot(QQuickItem* parent = nullptr);

    const Figure& figure() const { return figure_; }
    void setFigure(const Figure& figure);
    QString title() const { return figure_.title; }
    QString xLabel() const { return figure_.x_label; }
    QString yLabel() const { return figure_.y_label; }
    QString remark() const { return figure_.remark; }
    bool empty() const;
    bool namedRows() const { return !figure_.y_names.isEmpty(); }
    QVariantMap heat() const;
    double mark() const { return figure_.mark ? drawing_.x.share_of(*figure_.mark) : -1; }

    Q_INVOKABLE void toggle(const QString& name);
    /// The values nearest to a point of this item: its `heading`, its `share` of the width, and `rows` that each have a
    /// `name`, a `colour` and a `text`. Of areas, only the one on top is read.
    Q_INVOKABLE QVariantMap readingAt(QPointF point) const;
    /// The indexes of the `trace` and the `sample` that a click at a point of this item means, or -1 for both.
    Q_INVOKABLE QVariantMap hitAt(QPointF point) const;
    /// Where an arrow key leads from a point: to the next name on an axis that has names, else a little way.
    Q_INVOKABLE QPointF moved(QPointF point, int across, int down) const;
    /// Where a sample's value is drawn.
    QPointF pointOf(int trace, int sample) const;
    /// Saves an item that holds this one as a PNG, enlarged by `magnification`, after the next frame.
    Q_INVOKABLE void savePicture(QQuickItem* page, const QString& path);

signals:
    void figureChanged();
    void legendChanged();
    void hiddenChanged();
    void magnificationChanged();
    void drawn();
    /// `failure` is empty if the file was written.
    void saved(const QString& failure);

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData*) override;

private:
    /// The index of the area or the row of cells that shows at a point, or -1.
    int area_at(QPointF point) const;
    const Sample* nearest(const Trace& trace, QPointF point) const;

    Figure figure_;
    QStringList hidden_;
    double magnification_ = 1;
    Drawing drawing_;
    CurvePainter painter_;
    QImage picture_;
    QSharedPointer<QQuickItemGrabResult> grab_;
    QVariantList legend_;
    QVariantList x_ticks_;
    QVariantList y_ticks_;
};

}  // namespace biotope
