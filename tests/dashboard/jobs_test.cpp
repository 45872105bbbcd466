// Whole jobs, as a person does them: with the mouse and the keys.
#include <gmock/gmock.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>

#include "app/dashboard/plot/figure.hpp"
#include "app/dashboard/shell/workbench.hpp"
#include "core/base/json.hpp"
#include "core/base/platform.hpp"
#include "tests/dashboard/other_program.hpp"
#include "tests/dashboard/window.hpp"
#include "tests/support/program.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string command_line_digest(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"run", "--json"});
    const Outcome outcome = biotope(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return base::from_json(outcome.out)["digest"].text();
}

QList<Trace> curves(Window& w) { return w.get("plot", "figure").value<Figure>().traces; }

void press(Window& w, Qt::Key key, int times) {
    for (int i = 0; i < times; ++i) w.key(key);
    w.settle();
}

TEST(Jobs, WatchEvolutionAndTransplantASurvivor) {
    Window w;
    w.open_config("plugin: selection\ntitle: Natural selection\nseed: 1\n");
    w.click("runUntil");
    w.choose("untilMetric", "Days that the last generation lasted");
    w.screenshots("until");
    w.enter("untilValue", "1000");
    w.until("a generation has lasted", [&] { return w.metric("last_generation_days") >= 1000; });
    w.settle();
    const double generation = w.metric("generation");
    const double days = w.metric("last_generation_days");
    EXPECT_EQ(w.metric("day"), 0);

    press(w, Qt::Key_Left, 11);
    EXPECT_EQ(w.metric("generation"), generation - 1);
    EXPECT_EQ(w.metric("day"), days - 11);

    // One that is fed enough for ten days more.
    for (const Point cell : w.cells("creature")) {
        w.click(w.point(cell));
        w.settle();
        if (std::stoi(w.text("field:satiety")) > 20) break;
    }
    EXPECT_EQ(w.text("agentKind"), "creature");
    EXPECT_THAT(w.text("nextLine"), testing::AnyOf(StartsWith("go to gene "), StartsWith("move "), StartsWith("grab "),
                                                   StartsWith("look ")));
    const std::string genome = w.text("field:genome");

    w.click("follow");
    press(w, Qt::Key_Right, 10);
    EXPECT_EQ(w.metric("day"), days - 1);
    EXPECT_EQ(w.text("field:genome"), genome);
    const QPoint marked = w.get("selection", "cell").toPoint();
    EXPECT_THAT(w.cells("creature"), testing::Contains(Point{marked.x(), marked.y()}));
    int uses = 0;
    for (const ExplanationLine& line : w.bench().inspector()->lines()->all()) uses += line.uses.toInt();
    EXPECT_GE(uses, 10) << "each day runs at least one gene";
    w.screenshots("selection-inspector");

    w.click("saveAgent");
    w.pick_file(w.folder / "champion.yaml");
    w.click("gallery");
    w.click("preset:selection/no-mutation");
    w.until("the fresh world runs", [&] { return w.title() == "Without mutation – Biotope" && w.step() > 0; });
    w.key(Qt::Key_R);
    w.settle();
    w.click("menu");
    w.click("placeAgent");
    w.pick_file(w.folder / "champion.yaml");
    w.screenshots("place");
    w.enter("copies", "8");
    w.settle();

    EXPECT_EQ(w.text("count0:creature"), "44");
    int champions = 0;
    for (const Point cell : w.cells("creature")) {
        w.click(w.point(cell));
        w.settle();
        champions += w.text("field:genome") == genome ? 1 : 0;
    }
    EXPECT_EQ(champions, 8);
}

TEST(Jobs, WhatIfTheSharksStarvedSooner) {
    Window w;
    w.open("species/reef");
    const std::string seed = w.text("seed");
    w.run_to(2000);
    const std::string original = w.digest();
    w.screenshots("reef");

    w.drag(w.point("timelineHandle"), w.point("timelineRail", {0.4, 0.5}));
    w.settle();
    ASSERT_EQ(w.step(), 800);
    EXPECT_EQ(w.digest(), command_line_digest({"species/reef", "--seed", seed, "--steps", "800"}));

    w.click("fork");
    w.settle();
    w.click("fold:species.shark");
    w.enter("param:species.shark.feeding.endurance", "2");
    w.run_to(900);
    EXPECT_EQ(w.session().run().branches().at(0).step, 900);
    EXPECT_EQ(w.session().run().branches().at(1).step, 900);
    EXPECT_NE(w.cells("shark", 0), w.cells("shark", 1));
    EXPECT_NE(w.grab("world0"), w.grab("world1"));
    EXPECT_TRUE(w.shows("mark"));
    w.until("each branch has a curve of each kind", [&] { return curves(w).size() == 4; });
    w.screenshots("fork");

    w.hover(w.point("plot"));
    w.click("saveChart");
    w.pick_file(w.folder / "chart.png");
    w.until("the chart is saved", [&] { return !QImage(QString::fromStdString(w.folder / "chart.png")).isNull(); });

    w.click("menu");
    w.click("exportGif");
    w.fill("gifFirst", "790");
    w.fill("gifLast", "830");
    w.fill("gifEvery", "2");
    w.screenshots("gif");
    w.click("saveGif");
    w.pick_file(w.folder / "reef.gif");
    w.until("the GIF is written", [&] { return w.folder.has("reef.gif"); });
    const QImageReader film(QString::fromStdString(w.folder / "reef.gif"));
    EXPECT_EQ(film.imageCount(), 21);
    EXPECT_EQ(film.size(), QSize(512, 512));

    w.click("closeBranch1");
    w.click("confirmCloseBranch");
    w.run_to(2000);
    EXPECT_FALSE(w.shows("world1"));
    EXPECT_EQ(w.digest(), original);
}

TEST(Jobs, BreakAGliderGunAndUndoIt) {
    // Gosper's gun has 36 cells, and adds a glider of 5 every 30 steps.
    QGuiApplication::clipboard()->setText(
        "x = 36, y = 9, rule = B3/S23\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\n"
        "10bo5bo7bo$11bo3bo$12b2o!\n");
    Window w;
    w.open("species/life");
    w.click("tool:erase");
    w.click("clearWorld");
    w.key(Qt::Key_V, Qt::ControlModifier);
    w.click(w.point(Point{40, 30}));
    w.settle();
    EXPECT_EQ(w.text("count0:cell"), "36");
    w.run_to(60);
    EXPECT_EQ(w.text("count0:cell"), "46");
    const std::string intact = w.digest();

    const Point victim{40 - 18 + 11, 30 - 4 + 3};
    const QPoint anchor = w.point(victim);
    w.wheel(anchor, 6);
    w.settle();
    EXPECT_GT(w.point(Point{victim.x + 1, victim.y}).x() - w.point(victim).x(), 12);
    w.key(Qt::Key_E);
    w.click(anchor);
    w.settle();
    EXPECT_THAT(w.cells("cell"), testing::Not(testing::Contains(victim))) << "the zoom kept it under the pointer";
    EXPECT_EQ(w.text("count0:cell"), "45");
    w.screenshots("life");
    w.run_to(180);
    EXPECT_NE(w.text("count0:cell"), "66");

    w.key(Qt::Key_Z, Qt::ControlModifier);
    w.settle();
    EXPECT_EQ(w.step(), 60);
    EXPECT_EQ(w.digest(), intact);
    w.run_to(180);
    EXPECT_EQ(w.text("count0:cell"), "66");
}

TEST(Jobs, AKilledDashboardGoesOnFromItsAutosave) {
    const Folder folder;
    const std::string config = folder.write("long.yaml", "plugin: selection\ntitle: Long run\nseed: 5\n");
    // With the renderer that Qt picks by itself.
    Program first({base::text_of(base::program_path("biotope-dashboard")), config},
                  {"BIOTOPE_HOME=" + base::environment_variable("BIOTOPE_HOME").value(), "QT_QUICK_BACKEND="});
    ASSERT_TRUE(eventually([] { return autosaved_step() == 0; })) << "it opens paused";
    ASSERT_TRUE(type_into_window("Long run", " "));
    ASSERT_TRUE(eventually([] { return autosaved_step() > 0; }));
    first.kill();
    EXPECT_THAT(first.wait().err, testing::Not(HasSubstr(".qml")));

    Window w;
    w.screenshots("autosave");
    const std::string offer = w.text("orphanBanner");
    w.click("recoverOrphan");
    w.until("the run is back", [&] { return w.step() > 0; });
    w.settle();
    EXPECT_THAT(offer, HasSubstr("“Long run” was autosaved at step " + w.text("position") + ","));
    EXPECT_FALSE(w.shows("recoverOrphan"));
    EXPECT_LT(w.point("play").y(), 44) << "the banner leaves no gap";
    EXPECT_EQ(w.title(), "*Long run – Biotope");
    const std::uint64_t goal = w.step() + 100;
    w.run_to(goal);
    EXPECT_EQ(w.digest(), command_line_digest({config, "--steps", std::to_string(goal)}));
}

TEST(Jobs, ABadConfigGetsTheCommandLinesMessageAndLeavesTheRunAlone) {
    Window w;
    w.open("species/reef");
    w.run_to(10);
    const std::string digest = w.digest();
    for (const char* text : {"plugin: selection\nparams: {posion: 3}\n", "plugin: selektion\n", "plugin: [\n",
                             "plugin: selection\nparams: {food: 500, poison: 500}\n"}) {
        const std::string config = w.folder.write("bad.yaml", text);
        w.key(Qt::Key_O, Qt::ControlModifier);
        w.pick_file(config);
        EXPECT_EQ(w.get("complaint", "message").toString().toStdString() + "\n", biotope({"run", config}).err);
        w.click("dismiss");
        EXPECT_EQ(w.digest(), digest);
    }
    press(w, Qt::Key_Right, 1);
    EXPECT_EQ(w.step(), 11);
}

}  // namespace
}  // namespace biotope::test
