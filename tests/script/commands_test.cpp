// Scripts through the real programs.
#include "core/base/json.hpp"
#include "tests/script/scripts.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/places.hpp"
#include "tests/support/program.hpp"

namespace biotope::test {
namespace {

using Words = std::vector<std::string>;

class ScriptCommands : public testing::Test {
protected:
    /// The summary of a `biotope run` that must succeed.
    static Value summary_of(const std::string& source, Words options) {
        options.insert(options.begin(), {"run", source, "--json"});
        const Outcome outcome = biotope(options);
        if (outcome.status != 0) throw std::runtime_error(outcome.err);
        return base::from_json(outcome.out);
    }
    static std::string digest_of(const std::string& source, const Words& options = {"--seed=1", "--steps=20"}) {
        return summary_of(source, options)["digest"].text();
    }

    Folder folder;
    const std::string hoarder = base::read_file(source_path("tests/script/samples/hoarder.lua"));
};

TEST_F(ScriptCommands, AnExportedConfigRunsItsOwnScriptAndNotAnInstalledOneOfThatName) {
    std::string script = base::read_file(source_path("plugins/library/pasture.lua"));
    script.replace(script.find("energy - 1"), 10, "energy - 2");
    folder.write("pasture.lua", script);
    const std::string results = folder / "r.db";
    const std::string experiment = folder.write("e.yaml", "base: pasture.lua\nsteps: 10\nreplicates: 1\n");
    ASSERT_EQ(biotope({"sweep", experiment, "--out", results}).status, 0);
    const Folder elsewhere;
    const std::string config = elsewhere.write("run.yaml", biotope({"export", results, "--config", "1"}).out);
    EXPECT_SAYS(biotope({"export", results, "--csv", "-"}).out, digest_of(config, {}));

    EXPECT_EQ(digest_of(folder.write("beside.yaml", "plugin: pasture\n")), digest_of(folder / "pasture.lua"));
    EXPECT_NE(digest_of(folder / "pasture.lua"), digest_of("pasture"));
}

TEST_F(ScriptCommands, AListWithGapsWhoseLengthIsUsedIsNotSaved) {
    const std::string script =
        folder.write("gaps.lua",
                     "model {}\nlocal queue, tally = { 1, 2, 3 }, { 1, [9] = 1 }\n"
                     "function step() tally[5] = #queue; if world.step > 2 then queue[2] = nil end end\n");
    EXPECT_EQ(biotope({"run", script, "--steps=1", "--save", folder / "whole.biotope"}).status, 0);
    const Outcome outcome = biotope({"run", script, "--steps=9", "--save", folder / "gaps.biotope"});
    EXPECT_NE(outcome.status, 0);
    EXPECT_SAYS(outcome.err, "`queue` has a gap");
}

TEST_F(ScriptCommands, NorIsOneInsideAnotherTable) {
    for (const std::string list : {"town.queue", "town.queue.lanes[#town.queue.lanes]"}) {
        const std::string script = folder.write(
            "gaps.lua",
            "model {}\nlocal town = { queue = { 1, 2, 3, lanes = { { 1, 2, 3 } } }, tally = { [9] = 1 } }\n"
            "function step() town.tally[5] = #" +
                list + "; if world.step > 2 then " + list + "[2] = nil end end\n");
        EXPECT_EQ(biotope({"run", script, "--steps=1", "--save", folder / "whole.biotope"}).status, 0) << list;
        EXPECT_SAYS(biotope({"run", script, "--steps=9", "--save", folder / "gaps.biotope"}).err, "has a gap") << list;
    }
}

TEST_F(ScriptCommands, ASparseTableWhoseOwnLengthIsNotUsedIsSaved) {
    const std::string script = folder.write("sparse.lua", R"(model {}
local buckets, notes, town = { { [5] = { 1 } } }, { seen = { [17] = true } }, { seen = {} }
function step() table.insert(buckets[1][5], #town.seen); notes.seen[40] = true end
)");
    const Outcome outcome = biotope({"run", script, "--steps=3", "--save", folder / "sparse.biotope"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(ScriptCommands, ALoopsCellIsNoNumber) {
    const std::string script = "model {}\nfunction step()\nfor one in cells() do if one > 5 then return end end end\n";
    EXPECT_SAYS(biotope({"run", folder.write("slip.lua", script)}).err, "did you mean one of its fields?");
}

TEST_F(ScriptCommands, AnotherProcessGivesTheSameDigest) {
    run::Run run = start(script_at("tests/script/samples/arithmetic.lua"), "");
    run.advance_to(20);
    EXPECT_EQ(digest_of(base::text_of(source_path("tests/script/samples/arithmetic.lua"))), run.digest());
}

TEST_F(ScriptCommands, ANewScriptRunsAndPassesEveryCheck) {
    const Outcome made = biotope({"new-plugin", "My Ants", "--starter", "evolution", "--dir", folder / "new"},
                                 {"BIOTOPE_HOME=" + folder / "home"});
    ASSERT_EQ(made.status, 0);
    EXPECT_SAYS(made.out, "your plugins folder, " + folder / "home");
    const std::string file = folder / "new/My Ants.lua";
    EXPECT_EQ(summary_of(file, {"--steps=5"})["plugin"].text(), "my-ants");
    EXPECT_SAYS(biotope({"describe", file}).out, "mean_jump");
    const Outcome checked = biotope({"check-plugin", file, "--steps=6"});
    EXPECT_EQ(checked.status, 0) << checked.out;
}

TEST_F(ScriptCommands, ANewScriptReplacesNoFile) {
    const Outcome outcome = biotope({"new-plugin", folder.write("ants.lua", "a week's work")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_SAYS(outcome.err, "exists already");
    EXPECT_EQ(folder.read("ants.lua"), "a week's work");
}

TEST_F(ScriptCommands, APresetIsNamedAfterTheFile) {
    const std::string file = folder.write("model.lua",
                                          "preset('short', { steps = 2 }) preset('long', { steps = 9 })\n"
                                          "function step() end");
    EXPECT_EQ(summary_of(file, {})["step"].integer(), 2);
    EXPECT_EQ(summary_of(file + "/long", {})["step"].integer(), 9);
}

TEST_F(ScriptCommands, AConfigFindsTheScriptBesideIt) {
    const std::string script = folder.write("Hoarder.lua", hoarder);
    EXPECT_EQ(digest_of(folder.write("run.yaml", "plugin: hoarder\n")), digest_of(script));
    EXPECT_SAYS(biotope({"run", folder.write("run.yaml", "plugin: horder\n")}).err, "did you mean \"hoarder\"?");
}

TEST_F(ScriptCommands, ASavedRunOutlivesItsScript) {
    const std::string file = folder.write("hoarder.lua", hoarder);
    const std::string unbroken = digest_of(file);
    digest_of(file, {"--seed=1", "--steps=9", "--save", folder / "run.biotope"});
    folder.write("hoarder.lua", "function step() end");
    EXPECT_EQ(digest_of(folder / "run.biotope", {"--steps=20", "--plugin-dir", folder / "."}), unbroken);
    fs::remove(folder.path() / "hoarder.lua");
    EXPECT_EQ(digest_of(folder / "run.biotope", {"--steps=20"}), unbroken);
}

TEST_F(ScriptCommands, AFileRunsHoweverItWasSaved) {
    const std::string text = "-- One\nlocal word = [[\na\nb]]\nvariable('size', #word)\nfunction step() end\n";
    std::string windows, old_mac, utf16 = "\xFF\xFE";
    for (const std::string& line : split(text, "\n")) {
        windows += line + "\r\n";
        old_mac += line + "\r";
    }
    for (const char letter : windows) utf16 += {letter, '\0'};
    for (const std::string& bytes : {"\xEF\xBB\xBF" + windows, old_mac, utf16, "\xC2\xA0\xC2\xA0" + text}) {
        EXPECT_EQ(summary_of(folder.write("model.LUA", bytes), {"--steps=1"})["metrics"]["size"].integer(), 3);
    }
    const Outcome latin = biotope({"run", folder.write("latin.lua", text + "-- caf\xE9\n")});
    EXPECT_EQ(latin.status, 2);
    EXPECT_SAYS(latin.err, "latin.lua:7:1: this line has a letter that is not UTF-8");
    EXPECT_SAYS(biotope({"run", folder.write("compiled.lua", "\x1bLJ\x02")}).err, "this is compiled Lua");
}

TEST_F(ScriptCommands, AnErrorNamesTheScriptTheLineAndTheStep) {
    const Outcome outcome =
        biotope({"run", folder.write("pond.lua",
                                     "field('depth')\nfunction step()\n"
                                     "  if world.step == 6 then random_cell().dpeth = 1 end\nend")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_SAYS(outcome.err, "at step 7: pond.lua:3:3: a cell has no \"dpeth\"; did you mean \"depth\"?\n");
}

TEST_F(ScriptCommands, AnEndlessLoopEndsInAMessage) {
    const std::string file = folder.write("spin.lua", "function step() while world.step == 2 do end end");
    const Outcome outcome = biotope({"run", file, "--timeout", "1.5"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_SAYS(outcome.err, "(silent for 1.5 s) at step 3");
}

}  // namespace
}  // namespace biotope::test
