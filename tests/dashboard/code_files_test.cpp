// A script's file, other editors, and text that was not saved.
#include <gmock/gmock.h>

#include "app/dashboard/code/drafts.hpp"
#include "core/base/platform.hpp"
#include "tests/dashboard/other_program.hpp"
#include "tests/dashboard/scripts.hpp"
#include "tests/support/program.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;

TEST(CodeFiles, AnotherEditorsChangeIsLoadedAndRun) {
    Window w;
    const std::string file = w.folder.write("meadow.lua", meadow);
    w.open(file);
    const QString seed = w.session().run().seed();
    for (const std::string rate : {"8", "9"}) {
        await_new_run(w, [&] { base::write_file(base::path_from(file), replaced(meadow, "\", 3", "\", " + rate)); });
        EXPECT_EQ(w.text("code"), w.folder.read("meadow.lua"));
        go_to(w, 1);
        EXPECT_EQ(w.text("count0:seed"), rate);
    }
    EXPECT_EQ(w.session().run().seed(), seed);
}

TEST(CodeFiles, NeitherSideOfAConflictIsLostUnasked) {
    Window w;
    w.open(w.folder.write("meadow.lua", meadow));
    w.type("-- mine\n");
    w.folder.write("meadow.lua", meadow + "-- theirs\n");
    w.object("scriptConflict");
    w.screenshots("code-conflict");
    run_script(w);
    EXPECT_EQ(w.text("code"), "-- mine\n" + meadow);
    EXPECT_EQ(w.folder.read("meadow.lua"), meadow + "-- theirs\n");

    await_new_run(w, [&] { w.click("loadTheirs"); });
    EXPECT_EQ(w.text("code"), meadow + "-- theirs\n");
    w.click("code");
    w.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(w.text("code"), "-- mine\n" + meadow);

    w.folder.write("meadow.lua", meadow + "-- theirs again\n");
    w.key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(w.folder.read("meadow.lua"), meadow + "-- theirs again\n") << "the user had not been told yet";
    w.click("keepMine");
    EXPECT_EQ(w.folder.read("meadow.lua"), "-- mine\n" + meadow);
    EXPECT_FALSE(w.shows("scriptConflict"));
}

TEST(CodeFiles, TheKeysGoToARunThatIsOpenedFromTheEditor) {
    Window w;
    w.open(w.folder.write("meadow.lua", meadow));
    w.open("mammals");
    w.key(Qt::Key_Right);
    w.settle();
    EXPECT_EQ(w.step(), 1);
}

TEST(CodeFiles, AFileKeepsItsLineEndsAndItsLetters) {
    const std::string windows = "-- Zoë's\u00a0meadow \U0001F331\r\nfunction step() end\r\n";
    Window w;
    w.open(w.folder.write("meadow.lua", windows));
    EXPECT_EQ(w.text("scriptName"), "meadow.lua") << "nothing is modified";
    w.type("--\n");
    run_script(w);
    EXPECT_EQ(w.folder.read("meadow.lua"), "--\r\n" + windows);
}

TEST(CodeFiles, UnsavedTextSurvivesAKill) {
    const Folder folder;
    const std::string file = folder.write("meadow.lua", meadow);
    fs::remove_all(base::user_data_folder() / "drafts");
    Program first({base::text_of(base::program_path("biotope-dashboard")), file},
                  {"BIOTOPE_HOME=" + base::environment_variable("BIOTOPE_HOME").value()});
    ASSERT_TRUE(type_into_window("Meadow", "--kept "));
    ASSERT_TRUE(eventually(
        [] { return draft_of(drafted_files().value(0)).value_or(ScriptDraft()).text.startsWith("--kept "); }));
    first.kill();
    first.wait();
    fs::remove_all(base::user_data_folder() / "autosaves");

    Window w({.remembers = true});
    EXPECT_THAT(w.text("draftBanner"), HasSubstr("meadow.lua"));
    await_new_run(w, [&] { w.click("resumeDraft"); });
    EXPECT_EQ(w.text("code"), "--kept " + meadow);
    EXPECT_EQ(w.text("scriptName"), "meadow.lua, not saved");
    EXPECT_EQ(folder.read("meadow.lua"), meadow);
    w.key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(drafted_files().isEmpty());
}

TEST(CodeFiles, UnsavedTextWaitsWhileAnotherScriptIsOpen) {
    Window w;
    const std::string file = w.folder.write("meadow.lua", meadow);
    w.open(file);
    w.type("-- mine\n");
    w.open("segregation");
    EXPECT_FALSE(w.shows("code"));
    w.open(file);
    EXPECT_EQ(w.text("code"), "-- mine\n" + meadow);
}

}  // namespace
}  // namespace biotope::test
