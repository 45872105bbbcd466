#include "app/dashboard/shell/desktop.hpp"

#include <QDir>
#include <QFileOpenEvent>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLibrary>
#include <QOpenGLContext>
#include <QQuickWindow>

namespace biotope {
namespace {

class OpenedFiles : public QObject {
public:
    explicit OpenedFiles(std::function<void(const QString&)> open) : QObject(qApp), open_(std::move(open)) {}

    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) return false;
        open_(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    std::function<void(const QString&)> open_;
};

}  // namespace

void adapt_to_desktop() {
    QGuiApplication::setDesktopFileName("org.biotope.Biotope");
    const QDir fonts(QCoreApplication::applicationDirPath() + "/../share/biotope/fonts");
    for (const QFileInfo& font : fonts.entryInfoList(QDir::Files)) QFontDatabase::addApplicationFont(font.filePath());
    // Wine's shader compiler cannot read Qt's shaders, so with Direct3D the window would stay empty.
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::Direct3D11 &&
        QLibrary::resolve("ntdll", "wine_get_version") != nullptr) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    }
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL && !QOpenGLContext().create()) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
}

void on_file_from_desktop(std::function<void(const QString&)> open) {
    qApp->installEventFilter(new OpenedFiles(std::move(open)));
}

}  // namespace biotope
