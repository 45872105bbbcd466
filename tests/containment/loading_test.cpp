// Whatever lies in a plugin folder is listed with its reason, and the other plugins go on working.
#include <gmock/gmock.h>

#include "core/base/json.hpp"
#include "tests/faulty/faulty_plugins.hpp"
#include "tests/support/program.hpp"

namespace biotope::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string sound_library() { return base::read_file(faulty_library("faulty")); }

/// The entry of `biotope plugins --json` for a file, or none.
Value listed(const Folder& folder, const std::string& file) {
    const Outcome outcome = biotope({"plugins", "--json", "--plugin-dir", base::text_of(folder.path())});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const Value catalog = base::from_json(outcome.out);
    for (const Value& entry : catalog["plugins"].items()) {
        if (base::path_from(entry["library"].text()) == fs::canonical(folder.path()) / file) return entry;
    }
    return {};
}

/// Puts these bytes beside a sound plugin, which must still run, and returns the reason that is listed for them.
std::string reason_for(const std::string& bytes, const std::string& file = "bad.so") {
    const Folder folder;
    folder.write(file, bytes);
    folder.write("sound.so", sound_library());
    const Value entry = listed(folder, file);
    EXPECT_EQ(entry["status"].text(), "refused");
    const Outcome run = biotope({"run", "faulty", "--steps", "3", "--plugin-dir", base::text_of(folder.path())});
    EXPECT_EQ(run.status, 0) << run.err;
    return entry["reason"].text();
}

TEST(Loading, ALibraryThatIsCopiedIntoTheUsersFolderAppears) {
    const Folder home;
    const std::vector<std::string> environment{"BIOTOPE_HOME=" + base::text_of(home.path())};
    EXPECT_EQ(biotope({"run", "faulty"}, environment).status, 2);
    home.write("plugins/any name.so", sound_library());
    EXPECT_THAT(biotope({"plugins"}, environment).out, HasSubstr("any name.so  faulty"));
    EXPECT_EQ(biotope({"run", "faulty"}, environment).status, 0);
}

TEST(Loading, APluginFindsTheLibraryThatItShipsBesideItself) {
    const Folder folder;
    fs::copy(base::path_from(faulty_folder("shipping")), folder.path());
    const Outcome run = biotope({"run", "shipping", "--steps", "3", "--plugin-dir", base::text_of(folder.path())});
    EXPECT_EQ(run.status, 0) << run.err;
    ASSERT_TRUE(fs::exists(folder.path() / "libcompanion.so"));
    EXPECT_TRUE(listed(folder, "libcompanion.so").is_none());
}

TEST(Loading, AFileThatIsNoLibraryIsCalledWhatItIs) {
    EXPECT_EQ(reason_for("<html>404: not found</html>\n"), "it is a text file, not a compiled library");
    EXPECT_EQ(reason_for("MZ is how this text starts\n"), "it is a text file, not a compiled library");
    EXPECT_THAT(reason_for(""), StartsWith("the file is empty"));
    EXPECT_THAT(reason_for("PK\3\4\24\0\0\0"s), HasSubstr("unpack it first"));
    EXPECT_EQ(reason_for(std::string(5000, '\0')), "it is not a compiled library");
}

TEST(Loading, AHalfCopiedLibraryIsCutShortWhereverItEnds) {
    const std::string whole = sound_library();
    for (const std::size_t size : {std::size_t{5}, std::size_t{64}, whole.size() / 2, whole.size() - 1}) {
        EXPECT_THAT(reason_for(whole.substr(0, size)), StartsWith("the file is cut short")) << size;
    }
}

TEST(Loading, ALibraryWorksOnceItsCopyIsComplete) {
    const Folder folder;
    const std::string whole = sound_library();
    folder.write("slow.so", whole.substr(0, whole.size() / 2));
    EXPECT_EQ(listed(folder, "slow.so")["status"].text(), "refused");
    folder.write("slow.so", whole);
    EXPECT_EQ(listed(folder, "slow.so")["status"].text(), "usable");
}

TEST(Loading, ALibraryForAnotherProcessorSaysWhich) {
    // Bytes 18 and 19 of an ELF file name its processor.
    EXPECT_THAT(reason_for(sound_library().replace(18, 2, "\xf3\0"s)),
                StartsWith("it was built for another processor (RISC-V); ask its author for a build for "));
}

TEST(Loading, ALibraryForAnotherSystemSaysWhich) {
    const std::string windows = "MZ" + std::string(58, '\0') + "\x40\0\0\0PE\0\0\x64\x86"s;
    EXPECT_THAT(reason_for(windows, "gift.dll"), StartsWith("it was built for Windows"));
    EXPECT_THAT(reason_for("\xcf\xfa\xed\xfe\x0c\0\0\x01"s, "gift.dylib"), StartsWith("it was built for macOS"));
}

TEST(Loading, ALinkToALibraryThatIsGoneIsListed) {
    const Folder folder;
    fs::create_symlink(folder / "build/ants.so", folder / "ants.so");
    EXPECT_THAT(listed(folder, "ants.so")["reason"].text(), HasSubstr("no such file or directory"));
}

TEST(Loading, OfTwoWithOneIdTheFirstWins) {
    const Folder folder;
    folder.write("a.so", sound_library());
    folder.write("b.so", sound_library());
    EXPECT_EQ(listed(folder, "a.so")["status"].text(), "usable");
    const Value second = listed(folder, "b.so");
    EXPECT_EQ(second["status"].text(), "shadowed");
    EXPECT_THAT(second["reason"].text(), AllOf(StartsWith("the id \"faulty\" is taken by"), HasSubstr("a.so")));
}

TEST(Loading, RunningARefusedPluginGivesItsReason) {
    const Outcome outcome = biotope({"run", "newer-abi", "--plugin-dir", faulty_folder("newer-abi")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("it needs a newer Biotope"));
}

TEST(Loading, PrintingLeavesTheListAsJson) {
    const Folder folder;
    folder.write("print.so", base::read_file(faulty_library("print")));
    EXPECT_EQ(listed(folder, "print.so")["status"].text(), "usable");
}

struct Refused {
    const char* fault;
    const char* reason;
};

class LoadingFault : public testing::TestWithParam<Refused> {};

TEST_P(LoadingFault, IsListedWithItsReason) {
    EXPECT_THAT(reason_for(base::read_file(faulty_library(GetParam().fault))), HasSubstr(GetParam().reason));
}

const Refused refused[] = {
    {"missing-dependency", "it needs the library libfaulty_absent.so, which is not installed"},
    {"missing-symbol", "it uses `absent`, which it does not contain"},
    {"no-entry", "no Biotope plugin: it has no entry point"},
    {"null-entry", "`biotope_entry` returned nothing"},
    {"newer-abi", "it needs a newer Biotope: its ABI version is 2"},
    {"crash-on-load", "it crashed (Segmentation fault) on loading"},
    {"exit-on-load", "it exited with status 0 on loading"},
    {"hang-on-load", "it hung (silent for 5 s) on loading"},
    {"throw-on-entry", "it threw an exception: the roof fell in"},
    {"short-table", "its own size as 8 bytes"},
    {"no-step", "it lacks the function `step`"},
    {"bad-id", "its id \"../Bad Id\" is not"},
    {"garbled-name", "a text that is not UTF-8"},
    {"two-line-name", "a line break"},
    {"countless-fields", "too many fields (4294967295)"},
    {"zero-stride", "a stride of 0 bytes"},
    {"twin-keys", "two of its fields are named \"at\""},
    {"bad-default", "the default of its parameter \"at\" does not fit"},
    {"endless-schema", "nested more than 32 deep"},
};
INSTANTIATE_TEST_SUITE_P(, LoadingFault, testing::ValuesIn(refused), named_by_fault);

}  // namespace
}  // namespace biotope::test
