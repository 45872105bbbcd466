#include <stdexcept>

#include "tests/config/cases.hpp"

namespace biotope::test {
namespace {

const std::string plain = R"(plugin: selection
seed: 7
steps: 1000000
world:
  width: 20
  height: 16
  edges: wall
params:
  food: 72
  parents: random
start:
  - {kind: creature, x: 3, y: 4, satiety: 10}
)";

const std::string reef = R"(plugin: species
seed: 7
world: {width: 16, height: 16}
params:
  species:
    fish:
      color: "#8b0000"
      density: 0.125
      age: {limit: 15}
      birth: {min_age: 2, rest: 3}
    shark:
      density: 0.125
      prey: [fish]
      age: {limit: 15}
      birth: {min_age: 2, rest: 3}
      feeding: {}
)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    if (text.find(from) == std::string::npos) throw std::logic_error("there is no " + from + " to replace");
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

Spelling respelt(const std::string& clean, const std::string& from, const std::string& to) {
    return {to, clean, replaced(clean, from, to)};
}

}  // namespace

std::string utf16(const std::u16string& text, bool little_endian) {
    std::string bytes;
    for (const char16_t unit : u'\uFEFF' + text) {
        for (const bool low : {little_endian, !little_endian}) bytes += static_cast<char>(low ? unit : unit >> 8);
    }
    return bytes;
}

std::vector<Spelling> spellings() {
    const std::u16string wide(plain.begin(), plain.end());
    return {
        {"a BOM", plain, "\xEF\xBB\xBF" + plain},
        {"CRLF", plain, replaced(plain, "\n", "\r\n")},
        {"CR", plain, replaced(plain, "\n", "\r")},
        {"UTF-16LE", plain + "title: Мир 🐟\n", utf16(wide + u"title: Мир 🐟\r\n", true)},
        {"UTF-16BE", plain, utf16(wide, false)},
        {"document markers", plain, "%YAML 1.2\n---\n" + plain + "...\n"},
        {"a marker at each end", plain, "---\n" + plain + "---\n"},
        {"no last line end", plain, plain.substr(0, plain.size() - 1)},
        {"comments", plain, "# It's \"mine\n\n" + replaced(plain, "\n", "  # caf\xE9: [\n")},
        {"blanks at the ends of lines", plain, replaced(plain, "\n", " \t\n  \n")},
        {"tabs on lines that hold nothing", plain, replaced(plain, "\n", "\n\t\n\t# a remark\n")},
        {"all of it indented", plain, "    " + replaced(plain, "\n", "\n    ")},
        {"JSON", plain,
         R"({"plugin":"selection","seed":7,"steps":1e6,"world":{"width":20,"height":16,"edges":"wall"},)"
         R"("params":{"food":72,"parents":"random"},"start":[{"kind":"creature","x":3,"y":4,"satiety":10}]})"},
        {"JSON with tabs and escapes", plain + "title: Мир 🐟/\n",
         "{\n\t\"plugin\": \"selection\",\n\t\"seed\": 7,\n\t\"steps\": 1000000,\n"
         "\t\"title\": \"\\u041c\\u0438\\u0440 \\ud83d\\udc1f\\/\",\n"
         "\t\"world\": {\n\t\t\"width\": 20,\n\t\t\"height\": 16,\n\t\t\"edges\": \"wall\"\n\t},\n"
         "\t\"params\": {\"food\": 72, \"parents\": \"random\"},\n"
         "\t\"start\": [\n\t\t{\"kind\": \"creature\", \"x\": 3, \"y\": 4, \"satiety\": 10}\n\t]\n}\n"},
        {"keys in another order", plain,
         "start: [{satiety: 10, y: 4, x: 3, kind: creature}]\nparams: {parents: random, food: 72}\n"
         "world: {edges: wall, height: 16, width: 20}\nsteps: 1000000\nseed: 7\nplugin: selection\n"},
        {"keys without values", plain, plain + "changes:\ntitle:\n"},
        respelt(plain, "food: 72", "food: 072"),
        respelt(plain, "food: 72", "food: \"72\""),
        respelt(plain, "food: 72", "food: '72'"),
        respelt(plain, "food: 72", "food: 72.0"),
        respelt(plain, "food: 72", "food: +72"),
        respelt(plain, "food: 72", "food: 7.2E1"),
        respelt(plain, "food: 72", "food:\t72"),
        respelt(plain, "food: 72", "food : 72"),
        respelt(plain, "1000000", "1e6"),
        respelt(plain, "1000000", "1_000_000"),
        respelt(plain, "edges: wall", "Edges: Wall"),
        respelt(plain, "plugin: selection", "PLUGIN: Selection"),
        respelt(plain, "parents: random", "Parents: RANDOM"),
        respelt(plain, "kind: creature, x", "Kind: Creature, X"),
        respelt(plain, "  - {kind", "- {kind"),
        respelt(plain, "10}", "10,}"),
        respelt(reef, "\"#8b0000\"", "DarkRed"),
        respelt(reef, "\"#8b0000\"", "dark red"),
        respelt(reef, "\"#8b0000\"", "'#8B0000'"),
        respelt(reef, "0.125", ".125"),
        respelt(reef, "0.125", "1.25e-1"),
        respelt(reef, "[fish]", "Fish"),
        respelt(reef, "feeding: {}", "feeding:"),
        respelt(reef, "feeding: {}", "feeding: on"),
        respelt(reef, "feeding: {}",
                "feeding: {meals: 1, endurance: 5}\n      crowding: false\n      hunted: Off\n      life: false"),
        {"species in another order, with anchors", reef,
         "plugin: species\nseed: 7\nworld: {width: &side 16, height: *side}\nparams:\n  species:\n"
         "    shark: {density: &share 0.125, prey: [fish], age: &age {limit: 15}, feeding: {},\n"
         "            birth: &birth {min_age: 2, rest: 3}}\n"
         "    fish: {color: darkred, density: *share, age: *age, birth: *birth}\n"},
        {"merged keys", reef,
         "plugin: species\nseed: 7\nworld: {width: 16, height: 16}\nparams:\n  species:\n"
         "    fish: &fish\n      color: darkred\n      density: 0.125\n      age: {limit: 15}\n"
         "      birth: {min_age: 2, rest: 3}\n"
         "    shark:\n      color: null\n      <<: [{prey: [fish]}, *fish, {density: 0.5}]\n      feeding: {}\n"},
    };
}

}  // namespace biotope::test
