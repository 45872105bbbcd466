#include "app/dashboard/shell/files.hpp"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QSettings>

#include "app/dashboard/parameters/parameter_form.hpp"
#include "app/dashboard/session/strings.hpp"
#include "app/dashboard/shell/autosaves.hpp"
#include "app/dashboard/shell/plugins.hpp"
#include "app/dashboard/world/kind_colours.hpp"
#include "core/base/platform.hpp"
#include "core/config/writer.hpp"
#include "core/host/rule_set_file.hpp"
#include "core/run/saved_run.hpp"

namespace biotope {
namespace {

constexpr int most_recent = 6;

QString name_of(const QString& path) { return QFileInfo(path).fileName(); }
Colour ground_of(const QColor& colour) { return {colour.rgb() & RGB_MASK}; }

bool is_cancelled(protocol::Done /*answer*/) { return false; }
bool is_cancelled(const protocol::Exported& answer) { return answer.cancelled; }

}  // namespace

Files::Files(Session& session, const ParameterForm& form, Plugins& plugins, Autosaves& autosaves)
    : session_(session), form_(form), plugins_(plugins), autosaves_(autosaves) {
    listRecent();
}

void Files::listRecent() {
    QList<RecentFile> files;
    for (const QString& path : QSettings().value("recent").toStringList()) {
        if (QFileInfo::exists(path)) files.append({name_of(path), path});
    }
    recent_.assign(files);
}

void Files::addRecent(const QString& path) {
    const QString whole = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeAll(whole);
    paths.prepend(whole);
    QSettings().setValue("recent", paths.mid(0, most_recent));
    listRecent();
}

void Files::open(const QString& source, bool play) {
    if (source.endsWith(qt(base::library_extension()), Qt::CaseInsensitive)) return emit installAsked(source);
    if (source.endsWith(".md", Qt::CaseInsensitive) || source.endsWith(".md.txt", Qt::CaseInsensitive)) {
        addRecent(source);
        return emit lessonAsked(source);
    }
    if (host::is_script_file(path_of(source)) && QFileInfo(source).isFile()) {
        addRecent(source);
        return emit scriptAsked(source, play);
    }
    openSource(source, play, [this, source] {
        if (QFileInfo(source).isFile()) addRecent(source);
    });
}

void Files::drop(const QUrl& url) {
    if (url.isLocalFile()) open(QDir::toNativeSeparators(url.toLocalFile()));
}

void Files::openSource(const QString& argument, bool play, const std::function<void()>& then) {
    if (!plugins_.ready()) {
        const auto again = [this, argument, play, then] { openSource(argument, play, then); };
        connect(&plugins_, &Plugins::changed, this, again, Qt::SingleShotConnection);
        return;
    }
    session_.notifier().attempt([&] {
        session_.open(run::find_source(argument.toStdString(), plugins_.catalog()), play,
                      [this, then](const auto& refusal) { refusal ? session_.notifier().complain(*refusal) : then(); });
    });
}

void Files::install(const QString& library) {
    if (session_.notifier().attempt([&] { plugins_.install(path_of(library)); }))
        session_.notifier().notify(tr("Copied %1 to your plugins folder").arg(name_of(library)));
}

QString Files::orphanText() const {
    const QString orphan = autosaves_.orphan();
    if (orphan.isEmpty()) return {};
    const QString time = QLocale().toString(QFileInfo(orphan).lastModified(), QLocale::ShortFormat);
    try {
        const run::SavedMoment saved = run::moment_of_saved_run(path_of(orphan));
        return tr("Biotope did not close properly. “%1” was autosaved at step %2, on %3.")
            .arg(rule_text(saved.title), count_text(static_cast<double>(saved.step)), time);
    } catch (const std::runtime_error& error) {
        return tr("Biotope did not close properly, and its autosave of %1 cannot be read: %2")
            .arg(time, sentence_text(base::diagnostic_of(error)));
    }
}

void Files::recoverOrphan() {
    openSource(autosaves_.orphan(), false, [this] {
        session_.guard().touch();
        autosaves_.adopt_orphan();
        emit changed();
    });
}

void Files::discardOrphan() {
    autosaves_.discard_orphan();
    emit changed();
}

QString Files::suggestion(const QString& suffix) const {
    const QRegularExpression between_words(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = session_.run().title().toLower().split(between_words, Qt::SkipEmptyParts).join('-').left(60);
    return (name.isEmpty() ? "run" : name) + "." + suffix;
}

void Files::saveConfig(const QString& path) {
    const Branch& branch = session_.run().branch();
    const std::optional<config::Config> draft = form_.waiting() ? std::optional(form_.planned().config) : std::nullopt;
    config::Config config = draft.value_or(branch.config);
    if (!draft && branch.step > 0) config.steps = branch.step;
    const std::string text = run::repeating_config(config, session_.run().about(), session_.run().source().library);
    if (text.size() > config::config_size_limit) {
        if (draft)
            return session_.notifier().complain(
                tr("This run has too many changes for a config. Restart it, and save it as a run."));
        // Under a name that is free, since the user has not been asked about replacing it.
        QString other = path + ".biotope";
        for (int i = 2; QFileInfo::exists(other); ++i) other = path + "-" + QString::number(i) + ".biotope";
        session_.notifier().complain(
            tr("This run has too many changes for a config, so it is saved as the run %1.").arg(other));
        return saveRun(other);
    }
    if (!session_.notifier().attempt([&] { base::write_file(path_of(path), text); })) return;
    const bool whole = !draft && session_.run().branchCount() == 1;
    session_.guard().amend([&](UnsavedWork& work) {
        work.draft = false;
        if (whole) work.save();
    });
    session_.notifier().notify(tr("Saved %1").arg(name_of(path)));
    addRecent(path);
    emit saved(whole);
}

template <class Request, class Then>
void Files::write(Request request, const QString& path, Then then) {
    request.file = path_of(QFileInfo(path).absoluteFilePath());
    session_.guard().beginWrite();
    session_.client().ask(std::move(request), this, [this, path, then](const auto& outcome) {
        session_.guard().endWrite(!outcome.fault, [&] {
            if (outcome.fault) return session_.notifier().complain(outcome.fault->diagnostic);
            if (is_cancelled(outcome.answer)) return;
            session_.notifier().notify(Words::tr("Saved %1").arg(name_of(path)));
            then(outcome.answer);
        });
    });
}

void Files::saveRun(const QString& path) {
    emit session_.aboutToSave();
    write(protocol::Save{}, path, [this, path](protocol::Done /*answer*/) {
        session_.guard().amend(&UnsavedWork::save);
        addRecent(path);
        emit saved(true);
    });
}

void Files::exportMetrics(const QString& path) {
    write(protocol::ExportMetrics{}, path, [this, path](const protocol::Exported& answer) {
        if (answer.every > 1)
            session_.notifier().notify(tr("Saved %1, with a row for every %2 steps")
                                           .arg(name_of(path), count_text(static_cast<double>(answer.every))));
    });
}

void Files::exportPicture(const QString& path, const QColor& ground) {
    write(protocol::SavePicture{.ground = ground_of(ground), .looks = shown_kinds(session_.run().branch().layout)},
          path, [](protocol::Done /*answer*/) {});
}

void Files::exportPattern(const QString& path) {
    write(protocol::SavePattern{}, path, [](protocol::Done /*answer*/) {});
}

QString Files::planGif(const QString& first, const QString& last, const QString& every, int side) {
    const auto from = read_step(first);
    const auto to = read_step(last);
    const auto spacing = read_step(every);
    if (!from || !to || !spacing) return tr("steps are whole numbers, such as 200");
    try {
        session::Film{*from, *to, *spacing}.check(session_.run().branch().furthest);
    } catch (const Refusal& refusal) {
        return sentence_text(base::diagnostic_of(refusal));
    }
    film_ = {*from, *to, *spacing, side};
    return {};
}

void Files::exportGif(const QString& path, const QColor& ground) {
    film_.ground = ground_of(ground);
    write(protocol::ExportGif{.film = film_}, path, [](const protocol::Exported& /*answer*/) {});
}

void Files::cancelExport() { session_.client().request(protocol::CancelExport{}); }

}  // namespace biotope

#include "moc_files.cpp"
