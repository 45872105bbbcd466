// The window loses no work, shows no stale or clipped value, and says when a change had no effect.
#include <gmock/gmock.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWindow>

#include "app/dashboard/shell/workbench.hpp"
#include "tests/dashboard/window.hpp"

namespace biotope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* garden = R"(plugin: species
seed: 1
world: {width: 20, height: 20}
params: {species: {moss: {density: 0}}}
)";

void dab(Window& w, Point cell, int branch = 0) {
    w.click("tool:brush");
    w.click(w.point(cell, branch));
    w.settle();
}

void go_to(Window& w, double step) {
    w.bench().transport()->seek(step);
    w.settle();
}

void press(Window& w, const std::string& button) {
    w.click(button);
    w.settle();
}

void save_run(Window& w, const std::string& file) {
    w.key(Qt::Key_S, Qt::ControlModifier);
    w.pick_file(file);
    w.until("the run is saved", [&] { return fs::exists(file); });
    w.settle();
}

/// Moss at (1, 1) in both branches, at (2, 2) in A alone, and at (3, 3) in B alone.
void paint_a_fork(Window& w) {
    w.open_config(garden);
    dab(w, {1, 1});
    w.run_to(5);
    press(w, "fork");
    dab(w, {2, 2}, 0);
    dab(w, {3, 3}, 1);
}

void expect_the_painted_fork(Window& w) {
    ASSERT_TRUE(w.shows("world1"));
    w.settle();  // the worlds ask for their cells once they have been laid out
    EXPECT_THAT(w.cells("moss", 0), ElementsAre(Point{1, 1}, Point{2, 2}));
    EXPECT_THAT(w.cells("moss", 1), ElementsAre(Point{1, 1}, Point{3, 3}));
    press(w, "undo");
    EXPECT_THAT(w.cells("moss", 1), ElementsAre(Point{1, 1}));
    press(w, "branch0");
    press(w, "undo");
    EXPECT_THAT(w.cells("moss", 0), ElementsAre(Point{1, 1}));
}

TEST(KeptWork, OneSaveAtQuittingKeepsBothBranches) {
    const Folder folder;
    {
        Window w;
        paint_a_fork(w);
        w.window().close();
        w.screenshots("unsaved-fork");
        w.click("saveWork");
        w.pick_file(folder / "fork.biotope");
        w.until("the window closes", [&] { return !w.window().isVisible(); });
    }
    Window w;
    w.open(folder / "fork.biotope");
    EXPECT_FALSE(w.session().guard().unsaved());
    expect_the_painted_fork(w);
}

TEST(KeptWork, AConfigDoesNotCountAsSavingAFork) {
    Window w;
    w.open_config(garden);
    press(w, "fork");
    dab(w, {3, 3}, 1);
    w.click("saveYaml");
    w.pick_file(w.folder / "b.yaml");
    w.window().close();
    EXPECT_TRUE(w.window().isVisible());
    EXPECT_EQ(w.text("saveWork"), "Save run…");
}

TEST(KeptWork, ACrashLosesNeitherBranchNorTheirUndo) {
    Window w;
    paint_a_fork(w);
    w.run_to(9);
    w.until("step 9 is autosaved", [] { return autosaved_step() == 9; });
    w.session().client().stop();
    w.click("recover");
    w.until("the run is back", [&] { return !w.shows("failureBanner"); });
    w.settle();
    EXPECT_EQ(w.step(), 9);
    EXPECT_TRUE(w.session().guard().unsaved());
    expect_the_painted_fork(w);
}

TEST(KeptWork, APreparedComparisonOpensWithItsRepeatsAndItsMullerPlot) {
    Window w;
    w.open_config("plugin: selection\nseed: 2\n");
    w.click("lineageTab");
    w.run_to(300);
    press(w, "fork");
    w.click("tool:erase");
    w.paint({2, 2}, {20, 12}, 1);
    w.run_to(600);
    w.click("luck");
    w.enter("luckSeeds", "4");
    w.until("all are done", [&] { return w.text("luckProgress") == "8 of 8 runs"; });
    const std::string verdict = w.text("luckVerdict");
    w.click("closeLuck");
    const std::string muller = w.session().run().branch().genotypes.to_bytes();
    save_run(w, w.folder / "lesson.biotope");

    w.open_config(garden);
    w.open(w.folder / "lesson.biotope");
    press(w, "lineageTab");
    EXPECT_EQ(w.session().run().branch().genotypes.samples().front().step, 0);
    EXPECT_TRUE(w.session().run().branch().genotypes.to_bytes() == muller);
    press(w, "stepBack");
    w.click("luck");
    EXPECT_FALSE(w.get("luckModel", "running").toBool());
    EXPECT_EQ(w.text("luckSeeds"), "4");
    EXPECT_EQ(w.text("luckSteps"), "600");
    EXPECT_THAT(verdict, HasSubstr("At step 600"));
    EXPECT_EQ(w.text("luckVerdict"), verdict);
}

TEST(KeptWork, UndoWorksAfterARestartToApply) {
    Window w;
    w.open_config(garden);
    dab(w, {1, 1});
    w.run_to(5);
    dab(w, {2, 2});
    w.enter("param:world.width", "30");
    w.click("restart");
    w.until("it has restarted", [&] { return !w.shows("restart"); });
    w.run_to(8);
    EXPECT_THAT(w.cells("moss"), ElementsAre(Point{1, 1}, Point{2, 2}));
    press(w, "undo");
    EXPECT_EQ(w.step(), 5);
    EXPECT_THAT(w.cells("moss"), ElementsAre(Point{1, 1}));
    press(w, "undo");
    EXPECT_THAT(w.cells("moss"), IsEmpty());
}

TEST(KeptWork, LaterChangesOutlastAStrokeInThePastUntilTheyAreDropped) {
    Window w;
    w.open_config(std::string(garden) + "start: [{kind: moss, x: 0, y: 0}]\n");
    for (const int step : {50, 100, 150}) {
        w.run_to(step);
        dab(w, {step / 50, 5});
    }
    go_to(w, 20);
    dab(w, {9, 9});
    const auto at = [](double step) { return testing::Field(&ChangeRow::step, step); };
    EXPECT_THAT(w.bench().changes()->marks()->all(), ElementsAre(at(20), at(50), at(100), at(150)));
    EXPECT_EQ(w.get("timeline", "to"), 150);
    w.screenshots("later-changes");
    w.run_to(160);
    EXPECT_EQ(w.text("count0:moss"), "5");
    EXPECT_FALSE(w.get("dropLaterChanges", "enabled").toBool());

    go_to(w, 60);
    press(w, "dropLaterChanges");
    w.run_to(160);
    EXPECT_THAT(w.cells("moss"), ElementsAre(Point{0, 0}, Point{1, 5}, Point{9, 9}));
    press(w, "undo");
    w.run_to(160);
    EXPECT_EQ(w.text("count0:moss"), "5");
}

TEST(Form, HasNothingOfThePreviousRunAfterAnotherIsOpened) {
    Window w;
    w.open_config(garden);
    w.enter("param:world.width", "30");
    w.click("restart");
    w.until("it has restarted", [&] { return !w.shows("restart"); });
    w.settle();
    EXPECT_TRUE(w.shows("revert:world.width"));
    w.enter("param:world.height", "25");
    w.settle();

    w.open_config("plugin: species\nseed: 2\nworld: {width: 30, height: 20}\nparams: {species: {moss: {density: 0}}}");
    EXPECT_FALSE(w.shows("revert:world.width"));
    EXPECT_FALSE(w.shows("revert:world.seed"));
    EXPECT_EQ(w.text("param:world.height"), "20");
    w.enter("param:world.width", "40");
    w.click("revert:world.width");
    EXPECT_EQ(w.text("param:world.width"), "30");
    EXPECT_FALSE(w.shows("revert:world.width"));
}

TEST(Form, ShowsEveryDigitOfASeed) {
    Window w;
    w.open_config(garden);
    w.resize(1024, 640);
    for (const char* seed : {"7", "888888888888888", "18446744073709551615"}) {
        w.enter("param:world.seed", seed);
        w.settle();
        const QQuickItem& field = w.item("param:world.seed");
        const auto number = [&](const char* name) { return field.property(name).toDouble(); };
        EXPECT_EQ(w.text("param:world.seed"), seed);
        EXPECT_LE(number("contentWidth") + number("leftPadding") + number("rightPadding"), field.width()) << seed;
        EXPECT_LE(field.height(), 28) << "on one line";
        EXPECT_LT(w.point("param:world.seed", {1, 0}).x(), w.point("world0", {0, 0}).x());
    }
    w.screenshots("long-seed");
}

TEST(Warnings, AChangeThatHadNoEffectIsTold) {
    Window w;
    w.open_config(R"(plugin: selection
seed: 1
world: {width: 5, height: 5}
params: {creatures: 1, survivors: 0, food: 0, poison: 0}
changes: [{step: 3, place: [{kind: food, count: 20}, {kind: poison, count: 20}]}]
)");
    EXPECT_FALSE(w.shows("warningsBanner"));
    w.run_to(4);
    EXPECT_THAT(w.text("warningsBanner"), HasSubstr("step 3"));

    QGuiApplication::clipboard()->setText("kind: creature\n");
    w.key(Qt::Key_V, Qt::ControlModifier);
    w.enter("copies", "9");
    w.settle();
    EXPECT_THAT(w.text("warningsBanner"), HasSubstr("step 4"));
    w.screenshots("warning");
    w.click("allWarnings");
    EXPECT_EQ(w.get("warningsList", "count"), 2);
    w.screenshots("warnings");
    w.click("closeWarnings");
    w.click("dismissWarnings");
    EXPECT_FALSE(w.shows("warningsBanner"));

    w.open_config(
        "plugin: selection\nseed: 1\nparams: {creatures: 1, survivors: 0, food: 0, poison: 0}\n"
        "changes: [{step: 0, edit: [{x: 5, y: 5, satiety: 3}]}]\n");
    EXPECT_THAT(w.text("warningsBanner"), HasSubstr("(5, 5)"));
    w.open_config(garden);
    EXPECT_FALSE(w.shows("warningsBanner"));
}

}  // namespace
}  // namespace biotope::test
