// Users' files, given to the real program.
#include <gmock/gmock.h>

#include <map>

#include "core/base/json.hpp"
#include "tests/config/cases.hpp"
#include "tests/support/places.hpp"
#include "tests/support/program.hpp"

namespace biotope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string digest_of(const std::string& file, const std::vector<std::string>& environment = {}) {
    const Outcome outcome = biotope({"run", file, "--seed", "7", "--steps", "20", "--json"}, environment);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.status == 0 ? base::from_json(outcome.out)["digest"].text() : outcome.err;
}

/// Runs it with no more than 600 MB of memory for each process, and outputs that must stay as they were.
std::string refusal_of(const std::string& source) {
    const Folder outputs;
    const Outcome outcome = Program({"sh", "-c", "ulimit -d 585937 && exec \"$@\"", "sh", biotope_program(), "run",
                                     source, "--threads", "1", "--metrics", outputs.write("old.csv", "last night's"),
                                     "--save", outputs / "new.biotope", "--image", outputs / "new.png"})
                                .wait();
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outputs.read("old.csv"), "last night's");
    EXPECT_EQ(std::distance(fs::directory_iterator(outputs.path()), {}), 1);
    return outcome.err;
}

TEST(UsersFiles, OrdinarySpellingsGiveTheCleanFilesDigest) {
    const Folder folder;
    std::map<std::string, std::string> digests;
    for (const Spelling& spelling : spellings()) {
        std::string& clean = digests[spelling.clean];
        if (clean.empty()) clean = digest_of(folder.write("clean.yaml", spelling.clean));
        EXPECT_EQ(digest_of(folder.write("config.yaml", spelling.bytes)), clean) << spelling.what;
    }
}

TEST(UsersFiles, FaultsGiveStatus2WithPlaceAndCauseAndTouchNoOutput) {
    const Folder folder;
    for (const Fault& fault : faults()) {
        SCOPED_TRACE(fault.bytes);
        const std::string file = folder.write("config.yaml", fault.bytes);
        EXPECT_THAT(refusal_of(file), AllOf(StartsWith(file + (fault.place.empty() ? "" : ':' + fault.place) + ": "),
                                            HasSubstr(fault.cause)));
    }
}

TEST(UsersFiles, AFolderOrAMissingFileIsCalledSo) {
    const Folder folder;
    EXPECT_THAT(refusal_of(base::text_of(folder.path())), HasSubstr("this is a folder"));
    EXPECT_THAT(refusal_of(folder / "reef.yaml"), HasSubstr("reef.yaml: there is no such file"));
}

TEST(UsersFiles, WhatPassesALimitIsRefusedWithin600MB) {
    const Folder folder;
    for (const Excess& excess : excesses()) {
        SCOPED_TRACE(excess.what);
        EXPECT_THAT(refusal_of(folder.write(excess.file_name, excess.bytes())), HasSubstr(excess.cause));
    }
}

TEST(UsersFiles, AWorldTooBigForTheMachineIsRefusedWithItsSize) {
    const Folder folder;
    const std::string config =
        "plugin: selection\nworld: {width: 16384, height: 16384}\nparams: {creatures: 2e8, genome_length: 1e4}\n";
    EXPECT_THAT(refusal_of(folder.write("vast.yaml", config)),
                AllOf(HasSubstr("vast.yaml:2:1: a world of 16384 x 16384 would need about"), HasSubstr("GB")));
}

TEST(UsersFiles, FiftyFiveThousandStartEntriesFit) {
    const Folder folder;
    const Outcome outcome =
        biotope({"run", folder.write("full.yaml", config_with_entries(55'000)), "--steps", "0", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(base::from_json(outcome.out)["metrics"]["food"].integer(), 55'000 + 72);
}

TEST(UsersFiles, NumbersHaveAPointInGermanAndFrench) {
    const Folder folder;
    const std::string reef = folder.write(
        "reef.yaml", "plugin: species\nworld: {width: 8, height: 8}\nparams: {species: {fish: {density: 0.125}}}\n");
    const std::string pair = folder.write("pair.yaml",
                                          "plugin: selection\nparams: {creatures: 1}\n"
                                          "start: [{kind: creature, count: 1, satiety: 10}]\n");
    for (const std::string language : {"de_DE", "fr_FR"}) {
        // Built here, since few machines have these locales installed.
        ASSERT_EQ(Program({"localedef", "-i", language, "-f", "ISO-8859-1", folder / language}).wait().status, 0);
        const std::vector<std::string> locale{"LOCPATH=" + base::text_of(folder.path()), "LC_ALL=" + language};
        ASSERT_EQ(Program({"locale", "decimal_point"}, locale).wait().out, ",\n");

        EXPECT_EQ(digest_of(reef, locale), digest_of(reef));
        EXPECT_THAT(biotope({"run", reef, "--steps", "0", "--metrics", "-"}, locale).out, HasSubstr("\n0,8,"));
        EXPECT_THAT(biotope({"run", pair, "--steps", "0", "--metrics", "-"}, locale).out, HasSubstr(",22.5,"));
        EXPECT_THAT(biotope({"run", pair, "--steps", "0"}, locale).out, HasSubstr(" 22.5\n"));
    }
}

TEST(UsersFiles, AnyNameStaysTextInEveryOutput) {
    const std::map<std::string, std::pair<std::string, std::string>> in_csv{
        {"no", {"no", "no.population"}},
        {"null", {"null", "null.population"}},
        {"Рыба", {"Рыба", "Рыба.population"}},
        {"requin blanc", {"requin blanc", "requin blanc.population"}},
        {"a,b", {"\"a,b\"", "\"a,b.population\""}},
        {"<b>x", {"<b>x", "<b>x.population"}},
        {"=1+1", {"'=1+1", "'=1+1.population"}}};
    const Folder folder;
    for (const auto& [name, cells] : in_csv) {
        const std::string config = "plugin: species\nparams:\n  species:\n    " + name + ": {count: 1}\n";
        const Outcome first =
            biotope({"run", folder.write("named.yaml", config), "--set", "params.species." + name + ".count=2",
                     "--steps", "0", "--save", folder / "named.biotope"});
        ASSERT_EQ(first.status, 0) << first.err;
        const Outcome resumed = biotope({"run", folder / "named.biotope", "--until", name + ".population==2", "--json",
                                         "--agents", folder / "agents.csv", "--metrics", folder / "metrics.csv"});
        ASSERT_EQ(resumed.status, 0) << resumed.err;
        EXPECT_EQ(base::from_json(resumed.out)["metrics"][name + ".population"].integer(), 2);
        EXPECT_THAT(folder.read("agents.csv"), HasSubstr(',' + cells.first + ','));
        EXPECT_THAT(folder.read("metrics.csv"), HasSubstr("step," + cells.second + ','));
    }
}

TEST(UsersFiles, ControlCharactersNeverReachTheTerminal) {
    const Folder folder;
    const std::string species = "plugin: species\nsteps: 1\nparams: {species: {\"a\\e[2J\\u009b\\r\": {count: 1}}}\n";
    const std::string config = folder.write("named.yaml", species);
    const std::string experiment = folder.write("sweep.yaml",
                                                "base: named.yaml\nreplicates: 2\nvary: {world.width: [8, 9]}\n"
                                                "outcomes: {\"a\\e[2J\": step > 0}\n");
    const std::string results = folder / "results.db";
    const std::string raw = "\x1B[2J";
    for (const std::string& arguments : {"run " + config, "run " + config + " --json", "run " + config + " --metrics -",
                                         "run " + config + " --agents /dev/stdout", "run " + config + " --until 'x>1'",
                                         "run '" + raw + ".yaml'", "run life '--" + raw + "'", "describe '" + raw + "'",
                                         "'" + raw + "'", "sweep " + experiment + " --out " + results,
                                         "export " + results + " --summary -", "export " + results + " --config 1"}) {
        // `script` gives the command a terminal.
        const std::string shown =
            Program({"script", "-qc", biotope_program() + ' ' + arguments, "/dev/null"}).wait().out;
        EXPECT_THAT(shown, AllOf(HasSubstr("[2J"), Not(HasSubstr("\x1B")), Not(HasSubstr("\xC2\x9B")))) << arguments;
    }
    // A file keeps the name as it is.
    ASSERT_EQ(biotope({"run", config, "--metrics", folder / "metrics.csv"}).status, 0);
    EXPECT_THAT(folder.read("metrics.csv"), HasSubstr(raw));
}

TEST(UsersFiles, ColumnsStayAlignedBesideWideCharacters) {
    const Folder folder;
    const std::string config = folder.write("named.yaml", "plugin: species\nparams: {species: {ab: {}, 鱼: {}}}\n");
    const std::string shown = biotope({"run", config, "--steps", "0"}).out;
    const auto row_after = [&](const std::string& name) {
        return shown.substr(shown.find(name + ".born") + name.size(), 20);
    };
    EXPECT_EQ(row_after("鱼"), row_after("ab"));
}

TEST(UsersFiles, PathsMayHoldSpacesAndAnyScript) {
    const Folder folder;
    fs::create_directory(folder.path() / base::path_from("мой Мир"));
    const std::string life = "plugin: species\nparams: {species: {cell: {life: B3/S23}}}\n";
    const std::string pattern = folder.write("мой Мир/小 世界.rle", "bo$2bo$3o!");
    const std::string config = folder.write("мой Мир/世界 1.yaml", life + "start: [{pattern: 小 世界.rle}]");
    EXPECT_EQ(digest_of(config), digest_of(folder.write("plain.yaml", life + "start: [{rle: bo$2bo$3o!}]")));

    const Outcome outcome = biotope({"run", pattern, "--steps", "4", "--agents", folder / "мой Мир/世界.csv"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(folder.read("мой Мир/世界.csv"), HasSubstr("\n102,101,cell"));
}

}  // namespace
}  // namespace biotope::test
