#include "app/dashboard/lessons/lesson_link.hpp"

#include <QRegularExpression>
#include <QStringList>

#include "core/config/scalars.hpp"

namespace biotope::lesson_link {
namespace {

QRegularExpressionMatch whole_match(const QString& pattern, const QString& text) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::UseUnicodePropertiesOption)
        .match(text);
}

/// "a=1&b.c=2", whose keys all fit the pattern.
std::optional<std::vector<config::Override>> read_settings(const QString& text, const QString& key) {
    std::vector<config::Override> settings;
    for (const QString& one : text.split(u'&', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = whole_match('(' + key + R"()=([\w.+/-]+))", one);
        if (!match.hasMatch()) return std::nullopt;
        settings.push_back({match.captured(1).toStdString(), match.captured(2).toStdString()});
    }
    return settings;
}

std::optional<Link> read_open(const QString& text) {
    const QRegularExpressionMatch match = whole_match(R"(([\w-]+)(?:/([\w-]+))?(?:\?(.*))?)", text);
    const auto overrides = read_settings(match.captured(3), R"(seed|steps|speed|(?:world|params)\.[\w.-]+)");
    if (!match.hasMatch() || !overrides) return std::nullopt;
    return Open{match.captured(1).toStdString(), match.captured(2).toStdString(), *overrides};
}

std::optional<Link> read_set(const QString& text) {
    const auto settings = read_settings(text, R"([\w.-]+)");
    if (!settings || settings->empty()) return std::nullopt;
    Set set;
    for (const config::Override& one : *settings) set.parameters.set(one.path, one.value.text());
    return set;
}

}  // namespace

std::optional<Link> read(const QString& target) {
    const QString verb = target.section(u':', 0, 0).toLower();
    const QString rest = target.section(u':', 1);
    if (verb == "open") return read_open(rest);
    if (verb == "set") return read_set(rest);
    if (const auto step = config::read_count(rest.toStdString()); step && verb == "run") return RunTo{*step};
    if (verb == "fork" && rest.isEmpty()) return Fork{};
    if (verb == "luck" && whole_match(R"([\w.-]*)", rest).hasMatch()) return AskLuck{rest.toStdString()};
    return std::nullopt;
}

bool is_meant_as_one(const QString& target) {
    return QStringList{"open", "set", "run", "fork", "luck"}.contains(target.section(u':', 0, 0).toLower());
}

}  // namespace biotope::lesson_link
