// The parameter form, in the real window.
#include <gmock/gmock.h>

#include "app/dashboard/session/strings.hpp"
#include "core/base/json.hpp"
#include "tests/dashboard/window.hpp"
#include "tests/support/program.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;

Value summary_of(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"run", "--json"});
    const Outcome outcome = biotope(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return base::from_json(outcome.out);
}

void restart(Window& w) {
    w.click("restart");
    w.until("it has restarted", [&] { return !w.shows("restart"); });
    w.settle();
}

const Value& species(const Window& w) { return w.session().run().branch().params["species"]; }

TEST(Parameters, TheMammalsQuestionIsAnsweredAsOnTheCommandLine) {
    Window w;
    w.open("mammals");
    w.enter("param:mammals", "40");
    w.enter("param:amoebas", "25");
    w.enter("param:food", "300");
    w.enter("param:world.seed", "11");
    w.screenshots("mammals-edited");
    restart(w);
    EXPECT_EQ(w.text("count0:mammal"), "40");
    w.run_to(120);

    const Value expected =
        summary_of({"mammals", "--seed", "11", "--steps", "120", "--set", "params.mammals=40", "--set",
                    "params.amoebas=25", "--set", "params.food=300", "--metrics", w.folder / "expected.csv"});
    EXPECT_EQ(w.digest(), expected["digest"].text());
    for (const auto& [kind, metric] : {std::pair("mammal", "mammals"), {"amoeba", "amoebas"}, {"food", "food"}}) {
        EXPECT_EQ(w.text(std::string("count0:") + kind), count_text(expected["metrics"][metric].real()).toStdString());
    }

    w.click("menu");
    w.click("exportMetrics");
    w.pick_file(w.folder / "populations.csv");
    w.until("the file is written", [&] { return w.folder.has("populations.csv"); });
    EXPECT_EQ(w.folder.read("populations.csv"), w.folder.read("expected.csv"));
}

TEST(Parameters, AnEcosystemThatIsDesignedHereRunsTheSameOnTheCommandLine) {
    Window w;
    w.open("species/reef");
    w.screenshots("reef");
    w.click("add:species");
    w.click("blankEntry");
    w.enter("entryName", "Shark");
    EXPECT_EQ(w.text("entryNameRefusal"), "\"shark\" is taken");
    w.enter("entryName", "killer whale");
    w.click("param:species.killer whale.color");
    w.click("colour:#9a6fdc");
    w.click("pick:species.killer whale.prey:shark");
    w.click("switch:species.killer whale.feeding");
    w.enter("param:species.killer whale.feeding.endurance", "12");
    w.click("switch:species.killer whale.birth");
    w.screenshots("new-species");
    w.click("fold:species.shark");
    w.click("switch:species.shark.mortality");
    restart(w);

    const Value whale = species(w)["killer whale"];
    EXPECT_EQ(whale["color"].integer(), 0x9a6fdc);
    EXPECT_EQ(base::to_json(whale["prey"]), "[\"shark\"]");
    EXPECT_EQ(whale["feeding"]["endurance"].integer(), 12);
    EXPECT_FALSE(whale["birth"].is_none());
    EXPECT_TRUE(species(w)["shark"]["mortality"].is_none());

    w.run_to(10);
    w.click("tool:brush");
    w.choose("brushKind", "killer whale");
    w.paint({40, 40}, {70, 60});
    w.until("the patch is painted", [&] { return w.text("count0:killer whale") != "0"; });
    w.enter("param:species.shark.feeding.endurance", "4");
    w.run_to(40);

    w.click("saveYaml");
    w.pick_file(w.folder / "mine.yaml");
    w.until("the file is written", [&] { return w.folder.has("mine.yaml"); });
    EXPECT_THAT(w.folder.read("mine.yaml"), HasSubstr("species.shark.feeding.endurance: 4"));
    EXPECT_EQ(summary_of({w.folder / "mine.yaml"})["digest"].text(), w.digest());
}

TEST(Parameters, ALiveOneAppliesAtOnceAndGoesBack) {
    Window w;
    w.open("species/reef");
    w.run_to(5);
    w.click("fold:species.fish");
    const auto limit_is = [&](int limit) {
        w.until("the limit is " + std::to_string(limit), [&] {
            return species(w)["fish"]["age"]["limit"].integer() == limit &&
                   w.text("param:species.fish.age.limit") == std::to_string(limit);
        });
    };
    w.enter("param:species.fish.age.limit", "9");
    limit_is(9);
    EXPECT_EQ(w.step(), 5);
    EXPECT_FALSE(w.shows("restart"));
    EXPECT_EQ(w.text("parameterHelp"), "The greatest age that it reaches.");
    EXPECT_THAT(w.text("parameterFacts"), HasSubstr("From 0 to "));

    w.click("stepBack");
    limit_is(15);
    w.click("step");
    limit_is(9);
    w.click("revert:species.fish.age.limit");
    limit_is(15);
    w.settle();
    EXPECT_FALSE(w.shows("revert:species.fish.age.limit"));

    w.click("undo");
    limit_is(9);

    w.click("switch:species.fish.age");
    w.until("switching a rule waits", [&] { return w.shows("restart"); });
    w.click("revert:species.fish.age");
    limit_is(9);
    EXPECT_TRUE(w.get("switch:species.fish.age", "checked").toBool());
    EXPECT_FALSE(w.shows("restart"));
}

TEST(Parameters, ARefusalStandsBesideItsFieldAndTheRunIsLeftAlone) {
    Window w;
    w.open("species/reef");
    const std::string digest = w.digest();
    w.click("fold:species.fish");
    w.enter("param:species.fish.age.limit", "old");
    EXPECT_THAT(w.text("error:species.fish.age.limit"), HasSubstr("whole number"));
    EXPECT_EQ(w.text("param:species.fish.age.limit"), "old");
    w.enter("param:species.fish.count", "100");
    EXPECT_THAT(w.text("error:species.fish.density"), HasSubstr("both a count and a density"));
    EXPECT_FALSE(w.get("restart", "enabled").toBool());
    w.screenshots("refused");

    w.click("discardEdits");
    w.settle();
    EXPECT_EQ(w.text("param:species.fish.age.limit"), "15");
    EXPECT_FALSE(w.shows("error:species.fish.density"));
    EXPECT_EQ(w.digest(), digest);
}

TEST(Parameters, OneThatWasRefusedAloneAppliesWithItsPartner) {
    Window w;
    w.open_config(
        "plugin: species\nparams: {species: {moss: {density: 0.3, colonising: {min_neighbours: 2, max_neighbours: "
        "3}}}}");
    w.enter("param:species.moss.colonising.min_neighbours", "5");
    EXPECT_THAT(w.text("error:species.moss.colonising.max_neighbours"), HasSubstr("no cell can be colonised"));
    w.enter("param:species.moss.colonising.max_neighbours", "6");
    w.until("both apply",
            [&] { return species(w)["moss"]["colonising"]["min_neighbours"].integer() == 5 && !w.shows("restart"); });
}

TEST(Parameters, SpeciesAreRenamedDuplicatedAndRemovedWithTheWorldResized) {
    Window w;
    w.open("species/reef");
    w.click("entryMenu:species.fish");
    w.click("renameEntry");
    w.enter("entryName", "<b>cod");
    w.click("entryMenu:species.shark");
    w.click("duplicateEntry");
    w.enter("entryName", "ray v1.2");
    w.click("entryMenu:species.shark");
    w.click("removeEntry");
    w.enter("parameterFilter", "world");
    EXPECT_FALSE(w.shows("add:species"));
    w.enter("param:world.width", "40");
    w.choose("param:world.edges", "wall");

    w.click("saveYaml");
    w.pick_file(w.folder / "draft.yaml");
    restart(w);
    EXPECT_THAT(species(w).keys(), testing::ElementsAre("<b>cod", "ray v1.2"));
    EXPECT_EQ(base::to_json(species(w)["ray v1.2"]["prey"]), "[\"<b>cod\"]");
    EXPECT_TRUE(w.session().run().branch().config.world == (World{40, 128, Edges::wall}));
    EXPECT_EQ(summary_of({w.folder / "draft.yaml", "--steps", "0"})["digest"].text(), w.digest());

    w.enter("parameterFilter", "endurance");
    w.enter("param:species.ray v1.2.feeding.endurance", "7");
    w.until("it applies", [&] { return species(w)["ray v1.2"]["feeding"]["endurance"].integer() == 7; });
}

TEST(Parameters, EditsThatWaitAreSavedBeforeTheRunIsLeft) {
    Window w;
    w.open("species/reef");
    w.enter("param:world.width", "40");
    w.settle();
    w.drop(w.folder.write("other.yaml", "plugin: selection\ntitle: Other\n"));
    w.screenshots("unsaved-edits");
    w.click("saveWork");
    w.pick_file(w.folder / "kept.yaml");
    w.until("the dropped config opens", [&] { return w.title() == "Other – Biotope"; });
    EXPECT_THAT(w.folder.read("kept.yaml"), HasSubstr("width: 40"));
}

TEST(Parameters, EscapeGivesTheKeysBack) {
    Window w;
    w.open("selection/classic");
    for (const char* field : {"param:food", "parameterFilter"}) {
        const std::uint64_t step = w.step();
        w.click(field);
        w.key(Qt::Key_Escape);
        w.key(Qt::Key_Right);
        w.settle();
        EXPECT_EQ(w.step(), step + 1) << field;
    }
}

TEST(Parameters, TheKeysAloneReachAFieldAndARule) {
    Window w;
    w.open("species/reef");
    const auto tab_to = [&](const std::string& name) {
        for (int i = 0; i < 60 && !w.get(name, "activeFocus").toBool(); ++i) w.key(Qt::Key_Tab);
        EXPECT_TRUE(w.get(name, "activeFocus").toBool()) << name;
    };
    w.click("parameterFilter");
    tab_to("fold:species.fish");
    w.key(Qt::Key_Space);
    tab_to("switch:species.fish.mortality");
    w.key(Qt::Key_Space);
    tab_to("param:species.fish.mortality.percent");
    w.key(Qt::Key_A, Qt::ControlModifier);
    w.type("35");
    w.key(Qt::Key_Tab);
    tab_to("restart");
    w.key(Qt::Key_Space);
    w.until("it applies", [&] { return species(w)["fish"]["mortality"]["percent"].real() == 35; });
}

}  // namespace
}  // namespace biotope::test
