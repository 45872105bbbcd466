// Larger text, the presentation view, and kinds without colour.
#include <gmock/gmock.h>

#include <QQuickItem>
#include <QQuickWindow>

#include <set>

#include "app/dashboard/shell/workbench.hpp"
#include "app/dashboard/world/kind_colours.hpp"
#include "tests/dashboard/window.hpp"

namespace biotope::test {
namespace {

QRectF on_screen(Window& w, const std::string& name) {
    return w.item(name).mapRectToScene(w.item(name).boundingRect());
}

TEST(Projector, CtrlPlusEnlargesEverythingWhileItFits) {
    Window w;
    w.resize(1536, 960);
    w.open("selection");
    const double usual = on_screen(w, "play").height();
    for (int press = 0; press < 6; ++press) w.key(Qt::Key_Plus, Qt::ControlModifier);
    EXPECT_THAT(w.text("notice"), testing::StartsWith("There is no room"));
    w.run_to(200);
    EXPECT_EQ(on_screen(w, "play").height(), 1.5 * usual);
    EXPECT_TRUE(QRectF(0, 0, 1536, 960).contains(on_screen(w, "luck")));
    const Point creature = w.cells("creature").at(0);
    w.click(w.point(creature));
    w.settle();
    EXPECT_EQ(w.bench().inspector()->cell(), QPoint(creature.x, creature.y));
    w.click("menu");
    EXPECT_EQ(on_screen(w, "saveRun").height(), 1.5 * usual);
    EXPECT_TRUE(QRectF(0, 0, 1536, 960).contains(on_screen(w, "saveRun")));
    w.screenshots("enlarged");
    w.key(Qt::Key_Escape);
    w.key(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(on_screen(w, "play").height(), usual);
}

TEST(Projector, F5ShowsOnlyTheWorldAndOneChart) {
    Window w;
    w.resize(1024, 768);
    w.open("mammals");
    w.run_to(100);
    const auto charts_in_view = [&] {
        w.window().grabWindow();
        std::vector<std::string> titles;
        for (const Chart& chart : w.session().run().branch().layout.charts) {
            const std::string name = "chart:" + chart.title;
            if (w.shows(name) && on_screen(w, name).intersects({0, 100, 1024, 660})) titles.push_back(chart.title);
        }
        return titles;
    };
    const std::vector<Chart> charts = w.session().run().branch().layout.charts;
    w.key(Qt::Key_F5);
    for (const char* name : {"param:sight", "fork", "menu", "chartsTab", "addChart"})
        EXPECT_FALSE(w.shows(name)) << name;
    EXPECT_EQ(charts_in_view(), std::vector{charts.at(0).title});
    EXPECT_GT(on_screen(w, "world0").width(), 550);
    w.screenshots("presenting");
    w.click("nextChart");
    w.until("only the next chart is in view", [&] { return charts_in_view() == std::vector{charts.at(1).title}; });
    w.key(Qt::Key_Escape);
    EXPECT_TRUE(w.shows("fork"));
}

TEST(Projector, KindsOfOneBrightnessCanBeToldApartInGrey) {
    Window w;
    w.open_config(
        "plugin: species\nseed: 1\nworld: {width: 12, height: 12}\nparams:\n  species:\n"
        "    a: {density: 0.2, color: '#d04040'}\n    b: {density: 0.2, color: '#208820'}\n"
        "    c: {density: 0.2, color: '#4070e0'}\n");
    const auto least_difference = [&] {
        const QImage screen = w.window().grabWindow();
        std::set<double> greys;
        for (const char* kind : {"a", "b", "c"})
            greys.insert(lightness_of(screen.pixelColor(w.point(w.cells(kind).at(0)))));
        return std::min(*std::next(greys.begin()) - *greys.begin(), *greys.rbegin() - *std::next(greys.begin()));
    };
    EXPECT_LT(least_difference(), 3);
    w.click("viewMenu");
    w.click("byBrightness");
    EXPECT_GT(least_difference(), 20);
    EXPECT_NE(w.get("swatch0:a", "shape"), w.get("swatch0:b", "shape"));
    w.screenshots("by-brightness");
}

}  // namespace
}  // namespace biotope::test
