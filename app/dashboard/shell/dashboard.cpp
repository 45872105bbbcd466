#include "app/dashboard/shell/dashboard.hpp"

#include <QGuiApplication>
#include <QIcon>
#include <QPainter>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQmlIncubationController>
#include <QQuickImageProvider>
#include <QQuickWindow>
#include <QSettings>
#include <QSvgRenderer>

#include "app/dashboard/session/strings.hpp"
#include "app/dashboard/shell/workbench.hpp"
#include "core/base/platform.hpp"

Q_IMPORT_QML_PLUGIN(BiotopePlugin)

namespace biotope {
namespace {

#ifdef __MINGW32__
/// MinGW frees a thread's thread_local objects before it destroys them (g++'s bug 83562), after which the program
/// cannot exit. Qt has such objects in its render thread, and in any thread that compiles a regular expression.
const bool spares_qts_threads = qputenv("QSG_RENDER_LOOP", "basic") && qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

/// `id` is a name and a colour, as "play/62adff".
QImage icon(const QString& id, QSize size) {
    QFile file(":/qt/qml/Biotope/icons/" + id.section('/', 0, 0) + ".svg");
    if (!file.open(QIODevice::ReadOnly)) return {};
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(file.readAll().replace("currentColor", "#" + id.section('/', 1).toLatin1())).render(&painter);
    return image;
}

class Icons : public QQuickImageProvider {
public:
    Icons() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& wanted) override {
        QImage image = icon(id, wanted);
        *size = image.size();
        return image;
    }
};

}  // namespace

void prepare_application() {
    QCoreApplication::setOrganizationName("biotope");
    QCoreApplication::setApplicationName("biotope-dashboard");
    QCoreApplication::setApplicationVersion(qt(base::version()));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, qt_path(base::user_data_folder() / "settings"));
    Preferences::of_application().recall();
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);

    QFont font = QGuiApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(QPixmap::fromImage(icon("logo/3d8ff0", {256, 256})));
}

Dashboard::Dashboard(std::vector<fs::path> plugin_folders)
    : bench_(std::make_unique<Workbench>(std::move(plugin_folders))),
      engine_(std::make_unique<QQmlApplicationEngine>()) {
    const auto follow_language = [engine = engine_.get()] {
        engine->setUiLanguage(Workbench::preferences()->language());
    };
    QObject::connect(Workbench::preferences(), &Preferences::changed, engine_.get(), follow_language);
    QObject::connect(engine_.get(), &QQmlEngine::uiLanguageChanged, engine_.get(), &QQmlEngine::retranslate);
    follow_language();
    engine_->addImportPath("qrc:/qt/qml");
    engine_->addImageProvider("icon", new Icons);
    engine_->setInitialProperties({{"bench", QVariant::fromValue(bench_.get())}});
    engine_->load(QUrl("qrc:/qt/qml/Biotope/Main.qml"));
    if (engine_->rootObjects().isEmpty()) throw std::runtime_error("the window cannot be loaded");
}

Dashboard::~Dashboard() {
    // Lists make their rows in the background, and the engine warns of any that are half made when it ends.
    QQmlIncubationController* background = engine_->incubationController();
    while (background != nullptr && background->incubatingObjectCount() > 0) background->incubateFor(10);
}

QQuickWindow& Dashboard::window() const { return *qobject_cast<QQuickWindow*>(engine_->rootObjects().constFirst()); }

}  // namespace biotope
