#include "app/dashboard/tournament/entrant_list.hpp"

#include <algorithm>
#include <map>

#include <QDir>

#include "app/dashboard/session/session.hpp"
#include "app/dashboard/session/strings.hpp"
#include "app/dashboard/shell/plugins.hpp"
#include "core/base/text.hpp"
#include "core/run/saved_run.hpp"
#include "core/tournament/tournament.hpp"

namespace biotope {
namespace {

QStringList files_among(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        const QFileInfoList inside = QFileInfo(path).isDir()
                                         ? QDir(path).entryInfoList({"*.yaml", "*.yml", "*.biotope"}, QDir::Files)
                                         : QFileInfoList{QFileInfo(path)};
        for (const QFileInfo& file : inside) files.append(file.absoluteFilePath());
    }
    return files;
}

}  // namespace

std::vector<tournament::Entrant> EntrantList::all() const {
    std::vector<tournament::Entrant> entrants;
    entrants.reserve(entries_.size());
    for (const Entry& entry : entries_) entrants.push_back(entry.entrant);
    return entrants;
}

void EntrantList::drop(const QList<QUrl>& urls) {
    QStringList paths;
    for (const QUrl& url : urls) {
        if (url.isLocalFile()) paths.append(QDir::toNativeSeparators(url.toLocalFile()));
    }
    add(paths);
}

void EntrantList::add(const QStringList& paths) {
    problems_.clear();
    const QStringList files = files_among(paths);
    if (files.isEmpty()) problems_.append(tr("There is no saved agent or saved run in it."));
    // Reading a saved run runs the script that it may hold, so the user is asked once for each.
    std::map<fs::path, QStringList> saved_runs;
    for (const QString& file : files) {
        try {
            const bool is_run = run::is_saved_run(path_of(file));
            (is_run ? saved_runs[run::find_source(file.toStdString(), plugins_->catalog()).library] : unread_) << file;
        } catch (const std::runtime_error& fault) {
            refuse(file, base::diagnostic_of(fault));
        }
    }
    for (const auto& [library, own] : saved_runs) {
        session_->scripts().vet(library, [this, vetted = own] {
            unread_ = vetted + unread_;  // first, as they name their rule set
            read_next();
        });
    }
    read_next();
}

void EntrantList::read_next() {
    if (!reading() && !unread_.isEmpty()) {
        const QString file = unread_.takeFirst();
        reading_.start(
            [this, file, earlier = all(), catalog = plugins_->catalog()](const BackgroundTask::Progress& progress) {
                std::optional<run::Source> base;
                if (!earlier.empty()) base = tournament::usual_base(earlier.front(), catalog);
                const Entry entry{file, tournament::read_entrant(path_of(file), catalog, base)};
                progress.post([this, entry] { enter(entry); });
            },
            [this, file](const std::optional<base::Diagnostic>& failure) {
                if (failure) refuse(file, *failure);
                read_next();
            });
    }
    publish();
}

void EntrantList::enter(Entry entry) {
    const QString file_name = QFileInfo(entry.file).fileName();
    const auto same = std::find_if(entries_.begin(), entries_.end(), [&](auto& one) { return one.file == entry.file; });
    if (!entries_.empty() && entries_.front().entrant.plugin != entry.entrant.plugin) {
        problems_.append(tr("%1 is of the rule set %2, and the others are of %3.")
                             .arg(file_name, qt(entry.entrant.plugin), qt(entries_.front().entrant.plugin)));
    } else if (same != entries_.end()) {
        entry.entrant.name = same->entrant.name;
        *same = std::move(entry);
    } else {
        // Pupils who keep the suggested name are told apart by their folders.
        if (base::find_name(entry.entrant.name, base::names_of(all())))
            entry.entrant.name = QFileInfo(entry.file).dir().dirName().toStdString();
        entries_.push_back(std::move(entry));
    }
}

void EntrantList::refuse(const QString& file, const base::Diagnostic& why) {
    problems_.append(tr("%1: %2").arg(QFileInfo(file).fileName(), sentence_text(why)));
}

void EntrantList::rename(int entrant, const QString& name) {
    entries_.at(entrant).entrant.name = name.toStdString();
    publish();
}

void EntrantList::remove(int entrant) {
    entries_.erase(entries_.begin() + entrant);
    problems_.clear();
    publish();
}

void EntrantList::publish() {
    QList<TeamRow> rows;
    for (const auto& [file, entrant] : entries_) {
        rows.append({qt(entrant.name), QColor(tournament::Tournament::colour(rows.size()).rgb), file});
    }
    rows_.assign(rows);
    emit changed();
}

}  // namespace biotope

#include "moc_entrant_list.cpp"
#include "moc_tournament_rows.cpp"
