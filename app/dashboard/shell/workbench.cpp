#include "app/dashboard/shell/workbench.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeySequence>
#include <QSettings>

#include "app/dashboard/session/strings.hpp"
#include "core/base/platform.hpp"

namespace biotope {

Workbench::Workbench(std::vector<fs::path> plugin_folders)
    : autosaves_(qt_path(user_data_folder() / "autosaves")), plugins_(std::move(plugin_folders)) {
    connect(&plugins_, &Plugins::failed, &session_, &Session::complain);
}

QVariant Workbench::recall(const QString& key, const QVariant& otherwise) const {
    QVariant value = QSettings().value(key);
    return value.convert(otherwise.metaType()) ? value : otherwise;
}

void Workbench::remember(const QString& key, const QVariant& value) { QSettings().setValue(key, value); }

void Workbench::copyText(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    session_.notify(tr("Copied %1").arg(text));
}

QString Workbench::keys(const QVariant& shortcut) const {
    const bool spelt = shortcut.typeId() == QMetaType::QString;
    const QKeySequence sequence = spelt ? QKeySequence(shortcut.toString())
                                        : QKeySequence(static_cast<QKeySequence::StandardKey>(shortcut.toInt()));
    return sequence.toString(QKeySequence::NativeText);
}

void Workbench::askToClose() {
    session_.guard([this] {
        session_.setUnsaved(false);
        emit closeGranted();
    });
}

}  // namespace biotope

#include "moc_workbench.cpp"
