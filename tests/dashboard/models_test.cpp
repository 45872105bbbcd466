// The models behind the world, without a window.
#include <gtest/gtest.h>

#include "app/dashboard/session/strings.hpp"
#include "app/dashboard/shell/autosaves.hpp"
#include "app/dashboard/world/stroke.hpp"
#include "app/dashboard/world/viewport.hpp"
#include "tests/support/places.hpp"

namespace biotope::test {
namespace {

Viewport view_of(int side, double pixel_ratio = 1) {
    Viewport view;
    view.resize({800, 600}, pixel_ratio);
    view.set_world({side, side});
    return view;
}

TEST(Viewport, AFittedWorldIsWholeAndCentredThroughResizes) {
    Viewport view = view_of(300);
    view.resize({500, 900}, 1);
    EXPECT_TRUE(QRectF(0, 0, 500, 900).contains(view.bounds()));
    EXPECT_GT(view.bounds().width(), 450);
    EXPECT_NEAR(view.bounds().center().y(), 450, 1);
}

TEST(Viewport, ZoomKeepsTheCellUnderThePointer) {
    for (const double ratio : {1.0, 2.0}) {
        Viewport view = view_of(128, ratio);
        const QPointF pointer = view.area_of(Region::of(Point{20, 100})).center();
        for (int notch = 0; notch < 20; ++notch) {
            view.zoom(1.25, pointer);
            EXPECT_EQ(view.cell_at(pointer), (Point{20, 100}));
        }
    }
}

TEST(Viewport, CloseUpACellIsAWholeNumberOfDevicePixels) {
    const Viewport view = view_of(37, 1.5);
    EXPECT_EQ(view.tile(), 23) << "576 logical pixels are 864 on the device";
    EXPECT_DOUBLE_EQ(view.cell_size() * 1.5, 23);
}

TEST(Viewport, OfAHugeWorldItWantsAboutACellForEachPixel) {
    Viewport view = view_of(16'384);
    for (int notch = 0; notch < 40; ++notch) {
        const Region wanted = view.wanted();
        EXPECT_LE(wanted.size(), 4U * 800 * 600);
        const QRectF shown = view.bounds() & QRectF(0, 0, 800, 600);
        EXPECT_TRUE(view.area_of(wanted).adjusted(-1, -1, 1, 1).contains(shown));
        view.zoom(1.25, {300, 200});
    }
}

TEST(Viewport, TheWorldCannotBePannedOutOfSight) {
    Viewport view = view_of(64);
    view.pan({-1e6, 1e6});
    EXPECT_TRUE(view.bounds().intersects({0, 0, 800, 600}));
}

TEST(Stroke, LeavesNoGapWhenThePointerJumps) {
    Stroke stroke({0, 0, 9, 9}, 1, {2, 3});
    stroke.line_to({5, 6});
    const Value entry = stroke.placement("moss");
    EXPECT_EQ(entry["x"].integer(), 2);
    EXPECT_EQ(entry["y"].integer(), 3);
    EXPECT_EQ(config::read_pattern(entry["rle"].text(), "stroke"), config::read_pattern("o$bo$2bo$3bo!", "diagonal"));
}

TEST(Stroke, IsRoundAndCutOffAtTheEdge) {
    const Value entry = Stroke({0, 0, 9, 9}, 5, {0, 4}).placement("moss");
    EXPECT_EQ(config::read_pattern(entry["rle"].text(), "stroke"),
              config::read_pattern("2o$3o$3o$3o$2o!", "half a disc"));
    EXPECT_TRUE(Stroke({0, 0, 9, 9}, 3, {-5, 4}).placement("moss").is_none());
}

TEST(Steps, AreReadAsTheWindowShowsThem) {
    EXPECT_EQ(read_step(count_text(1'234'567)), 1'234'567U);
    EXPECT_EQ(read_step(" 12 000 "), 12'000U);
    EXPECT_EQ(read_step("1e4"), 10'000U);
    for (const char* text : {"", "1,5", "-3", "2.5"}) EXPECT_FALSE(read_step(text)) << text;
}

TEST(Autosaves, ALivingDashboardsIsNotOfferedAndOneThatClosesLeavesNone) {
    const Folder folder;
    const fs::path root = folder.path() / "autosaves";
    {
        const Autosaves first(qt_path(root));
        base::write_file(path_of(first.file()), "a run");
        EXPECT_TRUE(Autosaves(qt_path(root)).orphan().isEmpty());
        EXPECT_TRUE(QFile::exists(first.file()));
    }
    EXPECT_TRUE(fs::is_empty(root));
}

TEST(Autosaves, AnOrphanIsOfferedUntilItIsDiscarded) {
    const Folder root;
    fs::create_directory(root / "dead");
    root.write("dead/run.biotope", "a run");
    EXPECT_FALSE(Autosaves(qt_path(root.path())).orphan().isEmpty());
    Autosaves second(qt_path(root.path()));
    EXPECT_EQ(base::read_file(path_of(second.orphan())), "a run");
    second.discard_orphan();
    EXPECT_FALSE(root.has("dead"));
}

}  // namespace
}  // namespace biotope::test
