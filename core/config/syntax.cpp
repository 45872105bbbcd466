#include "core/config/syntax.hpp"

#include <algorithm>

#include "core/config/colours.hpp"
#include "core/config/encoding.hpp"

namespace biotope {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr const char* tab_cause = "this line is indented with a tab; use spaces";
constexpr const char* quote_cause = "this quote is not closed";

bool is_one_of(char character, std::string_view set) { return set.find(character) != nowhere; }
bool is_digit(char character) { return character >= '0' && character <= '9'; }
bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

}  // namespace

Syntax::Syntax(std::string_view bytes, Place file, bool numbered) : file_(std::move(file)), numbered_(numbered) {
    std::string storage;
    const std::string_view text = decoded(bytes, storage);
    if (is_binary(text)) file_.refuse("this is not a text file in UTF-8, or in UTF-16 with a byte order mark");
    // The line that is put first keeps yaml-cpp from looking for an encoding again.
    text_.reserve(text.size() + 3);
    text_ = " \n";
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r') {
            text_ += text[i];
        } else if (!text.substr(i).starts_with("\r\n")) {
            text_ += '\n';
        }
    }
    if (text_.back() != '\n') text_ += '\n';
}

Place Syntax::place(std::size_t position) const {
    if (!numbered_) return file_;
    position = std::min(position, text_.size() - 1);
    bool left_the_line = false;
    while (cursor_ > position) {
        const char byte = text_[--cursor_];
        if (starts_character(byte)) --column_;
        if (byte != '\n') continue;
        --line_;
        left_the_line = true;
    }
    if (left_the_line) {
        cursor_ = cursor_ == 0 ? 0 : text_.rfind('\n', cursor_ - 1) + 1;
        column_ = 1;
    }
    for (; cursor_ < position; ++cursor_) {
        if (starts_character(text_[cursor_])) ++column_;
        if (text_[cursor_] != '\n') continue;
        ++line_;
        column_ = 1;
    }
    return {file_.source, std::max(line_ - 1, 1), column_};
}

std::string_view Syntax::null_at(std::size_t position, bool is_key) const {
    const std::string_view rest = std::string_view(text_).substr(std::min(position, text_.size()));
    for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
        if (!rest.starts_with(word)) continue;
        // A blank value is reported at what follows it, which may be a key that starts with the same letters.
        const char next = rest[rest.find_first_not_of(" \t", word.size())];
        if (is_one_of(next, "\n#,]}") || (is_key && next == ':')) return word;
    }
    return {};
}

void Syntax::check_indentation(std::size_t position) const {
    if (position == 0 || position >= text_.size()) return;
    const std::size_t before = text_.find_last_not_of(" \t", position - 1);
    if (before == nowhere || text_[before] != '\n') return;
    if (std::string_view(text_).substr(before, position - before).find('\t') != nowhere) {
        place(before + 1).refuse(tab_cause);
    }
}

std::size_t Syntax::closing_quote(std::size_t opening) const {
    const char quote = text_[opening];
    for (std::size_t i = opening + 1; i + 1 < text_.size(); ++i) {
        if (quote == '"' ? text_[i] == '\\' : text_[i] == quote && text_[i + 1] == quote) {
            ++i;
        } else if (text_[i] == quote) {
            return i;
        }
    }
    return nowhere;
}

void Syntax::check_quotes(std::size_t position, int column) const {
    while (position < text_.size() && is_one_of(text_[position], "&!")) {
        position = text_.find_first_not_of(" \t\n", text_.find_first_of(" \t\n", position));
    }
    if (position >= text_.size() || !is_one_of(text_[position], "\"'")) return;
    const std::size_t closing = closing_quote(position);
    if (closing == nowhere) place(position).refuse(quote_cause);
    // The quote that seems to close it may be the one that opens a later value.
    const std::string_view inside = std::string_view(text_).substr(position, closing + 1 - position);
    for (std::size_t end = inside.find('\n'); end != nowhere; end = inside.find('\n', end + 1)) {
        const std::size_t next = inside.find_first_not_of(" \t", end + 1);
        const bool outdented = inside[next] != '\n' && static_cast<int>(next - end - 1) <= column;
        if (outdented || !is_one_of(text_[closing + 1], " \t\n,]}:")) place(position).refuse(quote_cause);
    }
}

void Syntax::check_comma(std::size_t position) const {
    if (position < 2 || position >= text_.size()) return;
    if (!is_digit(text_[position - 2]) || text_[position - 1] != ',' || !is_digit(text_[position])) return;
    place(position - 1).refuse("a number has no decimal comma and no comma between thousands; write 0.3 or 1000");
}

void Syntax::explain_line(std::size_t start, std::size_t end, int& brackets) const {
    char previous = '\n';
    for (std::size_t i = start; i < end; ++i) {
        const char character = text_[i];
        if (character == ' ' || character == '\t') continue;
        if (character == '#' && is_one_of(text_[i - 1], " \t\n")) {
            const std::string_view word = std::string_view(text_).substr(i, text_.find_first_of(" ,]}\n", i) - i);
            if (brackets > 0 && previous != '\n' && read_colour(word)) {
                place(i).refuse("# starts a comment, so put the colour in quotes: \"" + std::string(word) + '"');
            }
            return;
        }
        if (previous == '\n' && brackets == 0) check_indentation(i);
        const bool starts_value = is_one_of(previous, brackets > 0 ? "\n:[{," : "\n:-");
        if (starts_value && is_one_of(character, "\"'")) {
            const std::size_t closing = closing_quote(i);
            if (closing >= end) place(i).refuse("this quote is not closed on its line");
            i = closing;
        }
        if (is_one_of(character, "[{") && (starts_value || brackets > 0)) ++brackets;
        if (is_one_of(character, "]}") && brackets > 0) --brackets;
        previous = character;
    }
}

void Syntax::explain(std::size_t position, const std::string& complaint) const {
    position = std::min(position, text_.size() - 1);
    int brackets = 0;
    std::size_t opened = 0;
    for (std::size_t start = 2; start <= position;) {
        const std::size_t end = text_.find('\n', start);
        if (brackets == 0) opened = start;
        explain_line(start, end, brackets);
        start = end + 1;
    }
    if (brackets > 0 && complaint.find("flow") != nowhere) {
        place(text_.find_first_of("[{", opened)).refuse("this bracket is not closed, or a comma is missing inside it");
    }
    if (complaint == "illegal map value") {
        place(position).refuse(
            "this colon is out of place; check the indentation, and put text with a colon in quotes");
    }
    if (complaint.find("escape") != nowhere || complaint.find("hex") != nowhere) {
        place(position).refuse("a backslash in double quotes starts an escape; put this text in single quotes");
    }
    if (complaint.starts_with("end of") || complaint == "illegal block entry") {
        place(position).refuse("this does not continue what is above it; check the indentation");
    }
    place(position).refuse("this is not valid YAML: " + excerpt(complaint));
}

}  // namespace biotope
