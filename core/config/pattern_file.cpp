// Tells a pattern file's format, and reads it.
#include "core/config/pattern_file.hpp"

#include <algorithm>
#include <fstream>

#include "core/base/decoding.hpp"
#include "core/base/files.hpp"
#include "core/base/sentences/config.hpp"
#include "core/base/sentences/patterns.hpp"
#include "core/base/text.hpp"
#include "core/config/encoding.hpp"
#include "core/config/gzip.hpp"
#include "core/config/pattern_text.hpp"

namespace biotope::config {
namespace {

/// How much of a file, or of its first line of cells, is looked at to tell its format.
constexpr std::size_t telling_length = 1 << 16;

bool has_only(std::string_view line, std::string_view letters) {
    return line.find_first_not_of(letters) == std::string_view::npos;
}

/// Null if nothing in the text is particular to a format.
const PatternFormat* format_of(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with("[M2]")) return &macrocell_format;
    if (text.starts_with("#MCell")) return &mcell_format;
    const bool says_life = text.starts_with("#Life 1.0");
    bool has_block = false;
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text)).substr(0, telling_length);
        has_block = has_block || line.starts_with("#P");
        if (line.empty() || line.starts_with('#')) continue;
        if ((line[0] == 'x' || line[0] == 'X') && trimmed(line.substr(1)).starts_with('=')) return &rle_format;
        if (says_life || (has_block && has_only(line, ".*"))) return &life_format;
        if (line.starts_with('!'))
            return line.starts_with("!!") && line.size() > 2 && line[2] > '!' ? nullptr : &plain_text_format;
        if (has_only(line, ".O* \t") || (has_only(line, ".o") && line.find('.') != std::string_view::npos))
            return &plain_text_format;
        const bool is_rle = has_only(line, "0123456789bo$!") && line.find_first_of("$!") != std::string_view::npos;
        return is_rle ? &rle_format : nullptr;
    }
    return says_life ? &life_format : nullptr;
}

/// Spells out the names that files use for the commonest rules, and takes History off the end of any.
void spell_out_rule(PatternFile& file) {
    std::string& rule = file.pattern.rule;
    std::string name(without_grid(rule));
    const std::string grid = rule.substr(name.size());
    constexpr std::string_view history = "history";
    file.has_history = name.size() > history.size() && base::lower_case(name).ends_with(history);
    if (file.has_history) name.resize(name.size() - history.size());
    const std::string lower = base::lower_case(trimmed(name));
    if (lower == "life" || lower == "conway") name = "B3/S23";
    if (lower == "highlife") name = "B36/S23";
    // History can follow the name of a rule that is unknown, which is then refused by its whole name.
    if (file.has_history && name.find_first_of("0123456789") == std::string_view::npos) {
        file.has_history = false;
        return;
    }
    rule = name + grid;
}

/// The text without this ending, in any letter case.
std::string_view without_ending(std::string_view text, std::initializer_list<std::string_view> endings) {
    const std::string lower = base::lower_case(text);
    for (const std::string_view ending : endings) {
        if (lower.ends_with(ending)) return text.substr(0, text.size() - ending.size());
    }
    return text;
}

/// Browsers and Notepad add .txt.
std::string_view without_wrapping(std::string_view name) { return without_ending(name, {".gz", ".txt"}); }

}  // namespace

std::string_view without_grid(std::string_view rule) { return rule.substr(0, rule.find(':')); }

Grid grid_of(std::string_view rule) {
    std::string_view rest = trimmed(rule.substr(std::min(without_grid(rule).size() + 1, rule.size())));
    if (rest.empty()) return {};
    const std::string text = base::lower_case(rest);
    const std::size_t comma = text.find(',');
    const auto side_after = [&](std::size_t mark) {
        std::string_view side = std::string_view(text).substr(mark + 1);
        return std::clamp<std::int64_t>(take_number(side).value_or(0), 0, INT32_MAX);
    };
    const bool is_plain = (text[0] == 't' || text[0] == 'p') && has_only(text.substr(1), "0123456789, ");
    return {text[0], side_after(0), side_after(comma == std::string_view::npos ? 0 : comma), is_plain};
}

PatternFile read_pattern_file(std::string_view bytes, const std::string& name,
                              const std::function<void(const std::string&)>& on_rule) {
    const std::string unpacked = is_gzip(bytes) ? gunzipped(bytes, pattern_size_limit, Position::of(name)) : "";
    std::string storage;
    const PatternText text(base::decoded(is_gzip(bytes) ? unpacked : bytes, storage), name);
    if (trimmed(text.all()).empty()) text.refuse(sentences::file_is_empty());
    if (is_binary(text.all().substr(0, 1024))) text.refuse(sentences::pattern_not_text());

    const PatternFormat* format = format_of(text.all());
    if (format == nullptr) {
        format = base::lower_case(without_wrapping(name)).ends_with(".cells") ? &plain_text_format : &rle_format;
    }
    PatternFile file;
    const std::string_view body = format->read_head(text, file);
    spell_out_rule(file);
    if (on_rule) on_rule(file.pattern.rule);
    format->read_cells(text, body, file);
    file.comments.erase(file.comments.find_last_not_of('\n') + 1);
    return file;
}

Pattern read_pattern(std::string_view text, const std::string& name) { return read_pattern_file(text, name).pattern; }

Pattern load_pattern(const fs::path& file) {
    return read_pattern(base::read_file(file, pattern_size_limit), base::text_of(file));
}

std::string_view pattern_stem(std::string_view name) {
    return without_ending(without_wrapping(name), {".rle", ".cells", ".lif", ".life", ".mc", ".mcl"});
}

bool is_pattern_name(std::string_view name) { return pattern_stem(name) != without_wrapping(name); }

bool is_pattern_file(const fs::path& file) {
    if (is_pattern_name(base::text_of(file))) return true;
    // A pipe cannot be read twice.
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return false;
    std::string start(telling_length, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(start.data(), static_cast<std::streamsize>(start.size()));
    start.resize(static_cast<std::size_t>(stream.gcount()));
    const std::string name = base::text_of(file);
    std::string storage;
    return without_ending(name, {".yaml", ".yml", ".json"}) == name &&
           format_of(base::decoded(start, storage)) != nullptr;
}

}  // namespace biotope::config
