#include "app/dashboard/shell/gallery_cards.hpp"

#include <algorithm>

#include <QRegularExpression>

#include "app/dashboard/session/strings.hpp"
#include "core/base/platform.hpp"
#include "core/config/reader.hpp"
#include "core/host/rule_set_file.hpp"

namespace biotope {
namespace {

bool is_usable(const host::CatalogEntry& entry) { return entry.status == host::CatalogEntry::Status::usable; }

QString script_of(const host::CatalogEntry& entry) {
    return host::is_script_file(entry.library) ? qt_path(entry.library) : QString();
}

QString subject_of(const host::CatalogEntry& entry) {
    if (!is_shipped(entry.library)) return Words::tr("Your own");
    return entry.about.subject.empty() ? Words::tr("More") : rule_text(entry.about.subject).simplified();
}

GallerySection section_of(const host::CatalogEntry& entry) {
    const About& plugin = entry.about;
    GallerySection section{qt(plugin.id),
                           rule_text(plugin.name, plugin.id),
                           rule_text(plugin.description, plugin.id).simplified(),
                           qt(plugin.version),
                           script_of(entry),
                           !is_shipped(entry.library)};
    for (const Preset& preset : plugin.presets) {
        const config::Heading heading = config::read_heading({preset.name, preset.config});
        section.cards.append({qt(plugin.id + '/' + preset.name),
                              rule_text(heading.title.empty() ? preset.name : heading.title, plugin.id),
                              rule_text(heading.description, plugin.id).simplified()});
    }
    if (section.cards.isEmpty()) section.cards.append({section.plugin, Words::tr("Defaults")});
    return section;
}

QString folded(const QString& text) {
    static const QRegularExpression accents_and_apostrophes(QStringLiteral("[\\p{Mn}'\u2019]"));
    return text.normalized(QString::NormalizationForm_KD).remove(accents_and_apostrophes).toCaseFolded();
}

}  // namespace

bool is_shipped(const fs::path& file) {
    std::error_code absent;
    return fs::equivalent(file.parent_path(), base::installed_plugin_folder(), absent);
}

std::vector<host::CatalogEntry> in_order_of_showing(const host::Catalog& catalog) {
    std::vector<host::CatalogEntry> entries;
    std::copy_if(catalog.entries.begin(), catalog.entries.end(), std::back_inserter(entries), is_usable);
    const auto sort_by = [&](auto key) {
        std::stable_sort(entries.begin(), entries.end(), [&](auto& a, auto& b) { return key(a) < key(b); });
    };
    sort_by([](const host::CatalogEntry& entry) {
        return std::tuple(is_shipped(entry.library), entry.about.rank == 0, entry.about.rank,
                          qt(entry.about.name).toCaseFolded());
    });
    QStringList subjects;
    for (const host::CatalogEntry& entry : entries) subjects.append(subject_of(entry));
    sort_by([&](const host::CatalogEntry& entry) { return subjects.indexOf(subject_of(entry)); });
    return entries;
}

QList<GallerySubject> subjects_of(const host::Catalog& catalog) {
    QList<GallerySubject> subjects;
    for (const host::CatalogEntry& entry : in_order_of_showing(catalog)) {
        const QString name = subject_of(entry);
        if (subjects.isEmpty() || subjects.back().name != name) subjects.append({name});
        subjects.back().sections.append(section_of(entry));
    }
    return subjects;
}

QList<RefusedFile> refused_in(const host::Catalog& catalog) {
    QList<RefusedFile> files;
    for (const host::CatalogEntry& entry : catalog.entries) {
        if (is_usable(entry)) continue;
        files.append({qt_path(entry.library.filename()), qt_path(entry.library.parent_path()), full_text(entry.reason),
                      is_shipped(entry.library) ? QString() : script_of(entry)});
    }
    return files;
}

CatalogNews news_between(const host::Catalog& before, const host::Catalog& after) {
    CatalogNews news;
    for (const host::CatalogEntry& entry : after.entries) {
        const auto is_same = [&](const host::CatalogEntry& old) {
            return old.library == entry.library && old.status == entry.status;
        };
        if (std::any_of(before.entries.begin(), before.entries.end(), is_same)) continue;
        const QString file = qt_path(entry.library);
        if (!is_usable(entry)) {
            const QString name = qt_path(entry.library.filename());
            return {Words::tr("%1 cannot be used: %2").arg(name, sentence_text(entry.reason)), file, true};
        }
        news = {Words::tr("%1 is new in the gallery.").arg(rule_text(entry.about.name, entry.about.id)), file};
    }
    return news;
}

QList<GallerySubject> matching(QList<GallerySubject> subjects, const QString& search) {
    const QStringList words = folded(search).simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty()) return subjects;
    for (GallerySubject& subject : subjects) {
        for (GallerySection& section : subject.sections) {
            section.cards.removeIf([&](const GalleryCard& card) {
                const QString text = folded(QStringList{subject.name, section.name, section.description, card.source,
                                                        card.title, card.description}
                                                .join(u' '));
                return std::any_of(words.begin(), words.end(),
                                   [&](const QString& word) { return !text.contains(word); });
            });
        }
        subject.sections.removeIf([](const GallerySection& section) { return section.cards.isEmpty(); });
    }
    subjects.removeIf([](const GallerySubject& subject) { return subject.sections.isEmpty(); });
    return subjects;
}

}  // namespace biotope

#include "moc_gallery_cards.cpp"
