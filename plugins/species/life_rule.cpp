#include "life_rule.hpp"

#include <biotope/refusal.hpp>

#include <optional>

namespace species {
namespace {

/// Takes the next character if it is one of these.
bool take(std::string_view& text, std::string_view any_of) {
    if (text.empty() || any_of.find(text.front()) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

Counts take_counts(std::string_view& text) {
    Counts counts;
    for (; !text.empty() && text.front() >= '0' && text.front() <= '8'; text.remove_prefix(1)) {
        counts.set(static_cast<std::size_t>(text.front() - '0'));
    }
    return counts;
}

std::optional<LifeRule> read(std::string_view text) {
    const bool born_first = take(text, "Bb");
    const bool lettered = born_first || take(text, "Ss");
    const Counts first = take_counts(text);
    const bool slash = take(text, "/");
    if (lettered ? !take(text, born_first ? "Ss" : "Bb") : !slash) return std::nullopt;
    const Counts second = take_counts(text);
    if (!text.empty()) return std::nullopt;
    return born_first ? LifeRule{first, second} : LifeRule{second, first};
}

std::string digits(Counts counts) {
    std::string text;
    for (std::size_t count = 0; count < counts.size(); ++count) {
        if (counts[count]) text += static_cast<char>('0' + count);
    }
    return text;
}

}  // namespace

LifeRule LifeRule::parse(std::string_view text, const std::string& path) {
    std::string packed(text);
    std::erase(packed, ' ');
    const std::optional<LifeRule> rule = read(packed);
    if (!rule) {
        throw biotope::Refusal(
            "\"" + std::string(text) + "\" is no Life-like rule; write it as in B3/S23, with counts from 0 to 8", path);
    }
    if (rule->born[0]) throw biotope::Refusal("a rule with B0 would give birth with no neighbour at all", path);
    return *rule;
}

std::string LifeRule::text() const { return "B" + digits(born) + "/S" + digits(survives); }

Counts LifeRule::isolated() const {
    Counts below;
    for (std::size_t count = 0; count < below.size() && !survives[count]; ++count) below.set(count);
    return below;
}

}  // namespace species
