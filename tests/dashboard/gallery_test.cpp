// The gallery, and plugins that come, go, are rebuilt and go wrong while the window is open.
#include <gmock/gmock.h>

#include <QQuickItem>
#include <QQuickWindow>
#include <QTextDocument>

#include "app/dashboard/shell/workbench.hpp"
#include "core/base/platform.hpp"
#include "core/host/catalog.hpp"
#include "tests/dashboard/window.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;

std::string library_named(const std::string& name) { return name + base::library_extension(); }

fs::path faulty_library() { return build_path(library_named("tests/faulty/faulty/faulty")); }

std::string faulty_run(const std::string& fault) {
    return "plugin: faulty\nseed: 1\nparams: {fault: " + fault + ", at: 12}\n";
}

TEST(Gallery, APresetPlaysAtOneClick) {
    Window w;
    EXPECT_THAT(w.title(), HasSubstr("Biotope"));
    w.screenshots("gallery-top");
    for (const std::string preset : {"selection/classic", "species/reef", "species/spirals"}) {
        w.point("preset:" + preset);
        w.until("there is a thumbnail", [&] { return w.get("thumbnail:" + preset, "progress").toDouble() == 1; });
    }
    EXPECT_NE(QImage(w.get("thumbnail:species/reef", "source").toUrl().toLocalFile()),
              QImage(w.get("thumbnail:species/spirals", "source").toUrl().toLocalFile()));
    w.screenshots("gallery");

    w.click("preset:species/reef");
    w.until("it runs", [&] { return w.step() > 2; });
    const QImage world = w.grab("world0");
    const std::string fish = w.text("count0:fish");
    const QImage chart = w.grab("plot");
    w.until("the chart changes", [&] { return w.grab("plot") != chart; });
    w.until("the world changes", [&] { return w.grab("world0") != world; });
    w.until("the legend changes", [&] { return w.text("count0:fish") != fish; });
    EXPECT_EQ(w.title(), "Reef – Biotope");

    w.click("play");
    w.settle();
    EXPECT_FALSE(w.session().run().running());
}

/// Clicks an agent of each kind that is alive, and returns how many kinds that was.
int inspect_each_kind(Window& w) {
    int inspected = 0;
    for (const Kind& kind : std::vector(w.session().run().branch().layout.kinds)) {
        const std::vector<Point> cells = w.cells(kind.name);
        if (cells.empty()) continue;
        const Point cell = cells[cells.size() / 2];
        w.click(w.point(cell));
        w.settle();
        EXPECT_EQ(w.text("agentKind"), kind.name);
        EXPECT_THAT(w.text("agentIdentity"),
                    HasSubstr("at (" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ")"));
        if (!kind.fields.empty()) {
            EXPECT_NE(w.text("field:" + kind.fields.front().key), "");
        }
        ++inspected;
    }
    return inspected;
}

TEST(Gallery, EveryRuleSetThatComesWithBiotopeOpensAndItsAgentsCanBeInspectedAfterALongRun) {
    Window w;
    for (const std::string plugin : {"selection", "mammals", "species", "wolf-sheep", "life-c"}) {
        SCOPED_TRACE(plugin);
        w.open_config("plugin: " + plugin + "\nseed: 1\n");
        EXPECT_GT(inspect_each_kind(w), 0);
        w.click("chartsTab");
        const std::uint64_t steps = plugin == "selection" ? 30'000 : 300;
        w.run_to(steps);
        EXPECT_EQ(w.step(), steps);
        w.screenshots(plugin);
        EXPECT_GT(inspect_each_kind(w), 0);
    }
}

TEST(Gallery, SubjectsStandWhereTheirFirstRuleSetDoes) {
    const auto entry = [](const char* id, const char* subject, std::uint32_t rank, bool shipped = true) {
        return host::CatalogEntry{.library = (shipped ? base::installed_plugin_folder() : "elsewhere") / id,
                                  .status = host::CatalogEntry::Status::usable,
                                  .about = {.id = id, .name = id, .subject = subject, .rank = rank}};
    };
    const host::Catalog catalog{{},
                                {entry("a", "Late", 0), entry("b", "Early", 30), entry("c", "Middle", 20),
                                 entry("d", "Early", 1), entry("e", "", 0), entry("f", "Early", 0, false)}};
    QStringList order;
    for (const GallerySubject& subject : subjects_of(catalog)) {
        order.append(subject.name + ":");
        for (const GallerySection& section : subject.sections) order.append(section.plugin);
    }
    EXPECT_EQ(order.join(u' ').toStdString(), "Your own: f Early: d b Middle: c Late: a More: e");
}

TEST(Gallery, ASearchOrASubjectLeavesTheCardsThatMatch) {
    Window w;
    const auto subjects = w.bench().gallery()->property("shown").value<QList<GallerySubject>>();
    QStringList first;
    for (const GallerySection& section : subjects.front().sections) first.append(section.plugin);
    EXPECT_EQ(first.mid(0, 3), (QStringList{"selection", "mammals", "species"}));

    w.key(Qt::Key_F, Qt::ControlModifier);
    w.type("SHARKS  waves");
    EXPECT_TRUE(w.shows("preset:species/reef"));
    EXPECT_FALSE(w.shows("preset:species/spirals"));
    EXPECT_FALSE(w.shows("plugin:selection"));
    w.screenshots("gallery-search");
    w.type("zz");
    EXPECT_THAT(w.text("emptyGallery"), HasSubstr("Nothing matches"));

    w.click("subject:" + subjects.back().name.toStdString());
    EXPECT_TRUE(w.shows("plugin:" + subjects.back().sections.front().plugin.toStdString()));
    EXPECT_FALSE(w.shows("plugin:species"));
    w.click("allSubjects");
    EXPECT_TRUE(w.shows("plugin:species"));
}

TEST(Gallery, APictureIsMadeOnlyOnceItsCardIsNearAndThenKept) {
    const fs::path cache = base::user_cache_folder() / "thumbnails";
    std::string last;
    {
        fs::remove_all(cache);
        Window w;
        const auto subjects = w.bench().gallery()->property("shown").value<QList<GallerySubject>>();
        const GallerySection section = subjects.back().sections.back();
        last = section.cards.back().source.toStdString();
        const std::string first = subjects.front().sections.front().cards.front().source.toStdString();
        w.until("the first is there", [&] { return w.get("thumbnail:" + first, "progress") == 1; });
        EXPECT_FALSE(w.shows("thumbnail:" + last));
        EXPECT_FALSE(fs::exists(cache / section.plugin.toStdString()));
        w.point("preset:" + last);
        w.until("the last is there", [&] { return w.get("thumbnail:" + last, "progress") == 1; });
    }
    Window again;
    EXPECT_FALSE(again.bench().gallery()->thumbnails()->pictureOf(QString::fromStdString(last)).isEmpty());
}

TEST(AboutPage, AStrangersPageFetchesNothingAndLinksOnlyToTheWeb) {
    const AboutPage page{.markdown =
                             "# Title\n## Rules\nA **bold** ![x](http://example.invalid/a.png) <img src=b.png>\n\n"
                             "- [paper](https://example.invalid/p) and [trap](file:///trap)\n"};
    const std::string html = page.richText(Qt::blue, Qt::red, "mono").toStdString();
    EXPECT_THAT(html, HasSubstr("href=\"https://example.invalid/p\""));
    for (const char* unwanted : {"<img", "file:", "a.png"}) EXPECT_THAT(html, testing::Not(HasSubstr(unwanted)));
    QTextDocument shown;
    shown.setHtml(QString::fromStdString(html));
    EXPECT_EQ(shown.toPlainText().toStdString(), "Rules\nA bold  <img src=b.png>\npaper and trap");
}

TEST(Gallery, ALibraryComesAndGoesWithItsFile) {
    const Folder plugins;
    Window w({.plugin_folders = {plugins.path()}});
    EXPECT_FALSE(w.shows("plugin:faulty"));

    fs::copy_file(faulty_library(), plugins / library_named("new"));
    w.until("it is in the gallery", [&] { return w.shows("plugin:faulty"); });
    w.click("preset:faulty/plain");
    w.until("it runs", [&] { return w.step() > 0; });
    w.until("it has a form and a chart", [&] { return w.shows("param:at") && w.shows("chart:Motes"); });
    w.click("gallery");

    fs::remove(plugins / library_named("new"));
    w.until("it has left", [&] { return !w.shows("plugin:faulty"); });
    EXPECT_TRUE(w.shows("plugin:species"));
}

TEST(Gallery, ARefusedLibraryIsListedWithItsReason) {
    const Folder plugins;
    plugins.write(library_named("letter"), "Dear reader");
    Window w({.plugin_folders = {plugins.path()}});
    EXPECT_NE(w.text(library_named("refused:letter")), "");
    EXPECT_TRUE(w.shows("plugin:species"));
    w.point(library_named("refused:letter"));
    w.screenshots("refused");
}

TEST(Gallery, ANewOrRefusedFileIsToldOfWhereverThePageIsScrolled) {
    const Folder plugins;
    Window w({.plugin_folders = {plugins.path()}});
    const auto is_in_sight = [&](const std::string& name) {
        w.item(name);
        w.window().grabWindow();  // which lays the page out
        const double top = w.item(name).mapToScene({}).y();
        return top > 0 && top < w.window().height();
    };
    EXPECT_FALSE(w.shows("galleryNews"));
    plugins.write(library_named("letter"), "Dear reader");
    EXPECT_THAT(w.text("galleryNews"), HasSubstr(library_named("letter") + " cannot be used: it is a text file"));
    EXPECT_FALSE(is_in_sight(library_named("refused:letter")));
    w.screenshots("gallery-news");
    w.click("showNews");
    EXPECT_TRUE(is_in_sight(library_named("refused:letter")));

    plugins.write("calm.lua", "model { title = 'Calm' }\nfunction step() end\n");
    EXPECT_EQ(w.text("galleryNews"), "Calm is new in the gallery.");
    w.click("showNews");
    EXPECT_TRUE(is_in_sight("plugin:calm"));
}

TEST(Gallery, ThePluginFoldersPathIsShown) {
    Window w;
    w.click("pluginFolder");
    EXPECT_EQ(base::path_from(w.text("pluginFolderPath")), host::user_plugin_folder());
    w.screenshots("plugin-folder");
}

TEST(Gallery, ADroppedLibraryIsInstalledOnlyAfterAsking) {
    Window w;
    const fs::path installed = host::user_plugin_folder() / library_named("faulty");
    w.drop(base::text_of(faulty_library()));
    w.screenshots("install");
    w.click("cancelInstall");
    EXPECT_FALSE(fs::exists(installed));

    w.drop(base::text_of(faulty_library()));
    w.click("install");
    w.until("it is in the gallery", [&] { return w.shows("plugin:faulty"); });
    EXPECT_EQ(base::read_file(installed), base::read_file(faulty_library()));
}

#ifdef __linux__
TEST(Gallery, ADroppedLibraryIsInstalledWithThoseThatItShips) {
    Window w;
    w.drop(base::text_of(build_path("tests/faulty/shipping/shipping.so")));
    w.click("install");
    w.until("it is in the gallery", [&] { return w.shows("plugin:shipping"); });
}
#endif

TEST(Gallery, ARebuiltPluginDoesNoHarmAndOffersAReload) {
    const Folder plugins;
    const std::string library = base::read_file(faulty_library());
    plugins.write(library_named("mine"), library);
    Window w({.plugin_folders = {plugins.path()}});
    w.open("faulty");
    w.run_to(20);
    const std::string digest = w.digest();
    EXPECT_FALSE(w.shows("reload"));

    fs::resize_file(plugins / library_named("mine"), 100);  // in place, as a linker that has only begun
    w.run_to(30);
    plugins.write(library_named("mine"), library + "rebuilt");
    w.click("reload");
    w.until("it has started again", [&] { return w.step() == 0; });
    EXPECT_FALSE(w.shows("reload"));
    w.run_to(20);
    EXPECT_EQ(w.digest(), digest);
}

class FailingPlugin : public testing::TestWithParam<std::pair<std::string, std::string>> {};

TEST_P(FailingPlugin, IsNamedWithItsStepAndTheLastSnapshotIsOffered) {
    const auto& [fault, message] = GetParam();
    Window w({.plugin_folders = {faulty_library().parent_path()}});
    w.open_config(faulty_run(fault));
    w.run_to(7);
    const std::string digest = w.digest();
    w.until("step 7 is autosaved", [&] { return autosaved_step() == 7; });

    w.click("runUntil");
    w.enter("untilStep", "100");
    if (fault == "hang") {
        w.until("the silence is told",
                [&] { return w.text("silenceBanner").find("\"faulty\" is silent at step 12") != std::string::npos; });
        w.click("stop");
    }
    EXPECT_THAT(w.text("failureBanner"), HasSubstr(message));
    EXPECT_FALSE(w.get("play", "enabled").toBool());
    if (fault == "crash") w.screenshots("crash");

    w.click("recover");
    w.until("the run is back", [&] { return !w.shows("failureBanner"); });
    w.settle();
    EXPECT_EQ(w.step(), 7);
    EXPECT_EQ(w.digest(), digest);
    w.key(Qt::Key_Right);
    w.until("it steps", [&] { return w.step() == 8; });
}

#if defined(_WIN32)
constexpr const char* crashed = "plugin \"faulty\" crashed (exception 0xc0000005) at step 12";
#else
constexpr const char* crashed = "plugin \"faulty\" crashed (Segmentation fault) at step 12";
#endif

INSTANTIATE_TEST_SUITE_P(Gallery, FailingPlugin,
                         testing::Values(std::pair("crash", crashed),
                                         std::pair("throw", "plugin \"faulty\" failed at step 12: it threw"),
                                         std::pair("hang", "plugin \"faulty\" was stopped at step 12")),
                         [](const auto& info) { return info.param.first; });

}  // namespace
}  // namespace biotope::test
