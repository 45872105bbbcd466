#include "app/dashboard/shell/file_picker.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QQmlEngine>
#include <QQmlExpression>
#include <QSettings>
#include <QWindow>

namespace biotope {
namespace {

/// For Qt's own dialogs. Those of the system keep the system's colours.
QPalette palette_of(const QObject& theme) {
    const auto colour = [&](const char* name) { return theme.property(name).value<QColor>(); };
    QPalette palette(colour("raised"), colour("panel"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colour("text"));
        palette.setColor(QPalette::Disabled, role, colour("faint"));
    }
    palette.setColor(QPalette::Base, colour("field"));
    palette.setColor(QPalette::AlternateBase, colour("window"));
    palette.setColor(QPalette::ToolTipBase, colour("raised"));
    palette.setColor(QPalette::PlaceholderText, colour("faint"));
    palette.setColor(QPalette::Highlight, colour("accent"));
    palette.setColor(QPalette::HighlightedText, colour("accentText"));
    return palette;
}

}  // namespace

void FilePicker::open() { show({}); }

void FilePicker::openSeveral() { show({}, true); }

void FilePicker::save(const QString& suggestion) { show(suggestion); }

void FilePicker::show(const QString& suggestion, bool several) {
    QApplication::setPalette(palette_of(*QQmlExpression(qmlContext(this), this, "Theme").evaluate().value<QObject*>()));
    auto* dialog = new QFileDialog(nullptr, title_, QSettings().value("folder", QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->setNameFilters(filters_);
    if (suggestion.isEmpty()) {
        dialog->setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
        dialog->selectFile(suggestion);
    }
    connect(this, &QObject::destroyed, dialog, &QObject::deleteLater);
    connect(dialog, &QFileDialog::filesSelected, this, [this, several](QStringList paths) {
        if (paths.isEmpty()) return;
        for (QString& path : paths) path = QDir::toNativeSeparators(path);  // as messages are to show it
        QSettings().setValue("folder", QFileInfo(paths.front()).absolutePath());
        several ? emit pickedSeveral(paths) : emit picked(paths.front());
    });
    dialog->winId();
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    dialog->show();
}

}  // namespace biotope

#include "moc_file_picker.cpp"
