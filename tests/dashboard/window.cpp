#include "tests/dashboard/window.hpp"

#include <iostream>
#include <utility>

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QQmlIncubationController>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSettings>
#include <QTest>

#include "app/dashboard/session/strings.hpp"
#include "app/dashboard/shell/workbench.hpp"
#include "core/base/json.hpp"
#include "core/base/platform.hpp"
#include "core/base/text.hpp"
#include "core/run/envelope.hpp"
#include "tests/dashboard/screen_checks.hpp"

namespace biotope::test {
namespace {

/// It only ends a test that has failed.
const int patience_ms =
    qEnvironmentVariableIsSet("BIOTOPE_PATIENCE") ? 1000 * qEnvironmentVariableIntValue("BIOTOPE_PATIENCE") : 180'000;

QQuickItem* find_item(QQuickItem& root, const QString& name) {
    if (!root.isVisible()) return nullptr;
    if (root.objectName() == name) return &root;
    for (QQuickItem* child : root.childItems()) {
        if (QQuickItem* found = find_item(*child, name)) return found;
    }
    return nullptr;
}

/// A list's rows are not among the window's children, and so neither are their popups.
QList<QObject*> held_by_items(const QQuickItem& root, const QString& name) {
    QList<QObject*> found = root.findChildren<QObject*>(name, Qt::FindDirectChildrenOnly);
    for (const QQuickItem* child : root.childItems()) {
        if (child->isVisible()) found += held_by_items(*child, name);
    }
    return found;
}

void scroll_to(const QQuickItem& item, QPointF point) {
    for (QQuickItem* view = item.parentItem(); view != nullptr; view = view->parentItem()) {
        const double y = item.mapToItem(view, point).y();
        if (!view->inherits("QQuickFlickable") || (y > 0 && y < view->height())) continue;
        // Past its bounds, a view would glide back under the click.
        const auto number = [view](const char* name) { return view->property(name).toDouble(); };
        const double last = number("originY") + std::max(number("contentHeight") - view->height(), 0.0);
        view->setProperty("contentY", std::clamp(number("contentY") + y - view->height() / 2, number("originY"), last));
    }
}

QFileDialog* open_file_dialog() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* dialog = qobject_cast<QFileDialog*>(widget); dialog != nullptr && dialog->isVisible()) return dialog;
    }
    return nullptr;
}

}  // namespace

std::int64_t autosaved_step() {
    std::int64_t latest = -1;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(base::user_data_folder() / "autosaves", absent)) {
        if (!fs::exists(entry.path() / "run.biotope", absent)) continue;
        const std::string bytes = base::read_file(entry.path() / "run.biotope");
        latest = std::max(latest, base::from_json(run::Envelope(bytes).next("heading", 1 << 20))["step"].integer());
    }
    return latest;
}

Window::Window(const WindowOptions& options) {
    if (!options.remembers) {
        QSettings().clear();
        fs::remove_all(host::user_plugin_folder());
        fs::remove_all(base::user_data_folder() / "drafts");
    }
    Preferences::of_application().recall();
    dashboard_ = std::make_unique<Dashboard>(host::plugin_folders(options.plugin_folders));
    until("the window is on the screen", [this] { return window().isExposed(); });
    activate();
    until("the plugins are found", [this] { return bench().plugins()->ready(); });
}

Window::~Window() {
    dashboard_.reset();
    const QVariant chosen = QSettings().value("language");
    speak("en");  // for the tests that have no window
    QSettings().setValue("language", chosen);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

Session& Window::session() const { return *bench().session(); }

std::string Window::title() const { return window().title().toStdString(); }

void Window::until(const std::string& what, const std::function<bool()>& holds) {
    if (QTest::qWaitFor(holds, patience_ms)) return;
    const QObject* complaint = find("complaint");
    const QString said =
        complaint != nullptr ? complaint->property("message").toString() : session().client().failureText();
    throw std::runtime_error("gave up waiting until " + what + (said.isEmpty() ? "" : ": " + said.toStdString()));
}

void Window::render() {
    bool drawn = false;
    const QObject listener;
    QObject::connect(&window(), &QQuickWindow::afterAnimating, &listener, [&] { drawn = true; });
    window().update();
    until("the window is drawn", [&] { return drawn || !window().isVisible(); });
}

void Window::activate() {
    window().requestActivate();
    until("the window has the keyboard", [this] { return window().isActive(); });
}

void Window::settle() {
    do {
        until("the run is open", [this] { return !session().client().opening() && !bench().transport()->seeking(); });
        // Answers come in order, so this one comes after all that are owed.
        const auto answered = std::make_shared<bool>(false);
        if (!session().run().isOpen()) break;
        session().client().ask(protocol::Refresh{}, &session(), [answered](const auto&) { *answered = true; });
        until("the worker answers", [&] { return *answered; });
    } while (bench().transport()->seeking());
    render();
}

void Window::open(const std::string& source) {
    bool opened = false;
    const QObject listener;
    QObject::connect(&session().run(), &RunModel::opened, &listener, [&] { opened = true; });
    session().guard().amend(&UnsavedWork::forget);
    bench().files()->open(qt(source));
    until(source + " opens", [&] { return opened; });
    settle();
}

void Window::run_to(std::uint64_t goal) {
    click("runUntil");
    enter("untilStep", std::to_string(goal));
    until("the run is at step " + std::to_string(goal),
          [&] { return (step() == goal || bench().transport()->finished()) && !session().run().running(); });
    settle();
}

double Window::metric(const std::string& name, int branch) const {
    const Branch& line = session().run().branches().at(branch);
    return line.metrics.at(base::find_name(name, base::names_of(line.layout.metrics)).value());
}

std::vector<Point> Window::cells(const std::string& kind, int branch) const {
    const std::size_t wanted = 1 + base::find_name(kind, base::names_of(session().run().branch().layout.kinds)).value();
    const session::Frame& frame = *bench().scene()->frame(branch);
    std::vector<Point> found;
    std::size_t index = 0;
    frame.region.for_each([&](Point cell) {
        if (frame.kinds[index++] == wanted) found.push_back(cell);
    });
    return found;
}

QObject* Window::find(const std::string& name) const {
    if (QQuickItem* found = find_item(*window().contentItem(), qt(name));
        found && !found->inherits("QQuickPopupItem")) {
        return found;
    }
    for (QObject* found :
         window().findChildren<QObject*>(qt(name)) + held_by_items(*window().contentItem(), qt(name))) {
        const QVariant visible = found->property("visible");
        if (!found->isQuickItemType() && (!visible.isValid() || visible.toBool())) return found;
    }
    return nullptr;
}

bool Window::shows(const std::string& name) const { return find(name) != nullptr; }

QObject& Window::object(const std::string& name) {
    until(name + " shows", [&] { return shows(name); });
    return *find(name);
}

QQuickItem& Window::item(const std::string& name) { return dynamic_cast<QQuickItem&>(object(name)); }

QPoint Window::point(const std::string& name, QPointF share) {
    until(name + " shows and is enabled", [&] { return shows(name) && item(name).isEnabled(); });
    const auto place = [&] {
        const QQuickItem& target = item(name);
        const QPointF inside(target.width() * share.x(), target.height() * share.y());
        scroll_to(target, inside);
        return target.mapToScene(inside).toPoint();
    };
    // Rows that have just been made find their places over several frames.
    render();
    QPoint found = place();
    for (int frames = 0; frames < 10; ++frames) {
        render();
        const QPoint earlier = std::exchange(found, place());
        if (found == earlier) break;
    }
    return found;
}

QPoint Window::point(Point cell, int branch) {
    const std::string world = "world" + std::to_string(branch);
    const QPoint corner = point(world, {0, 0});
    const double zoom = item(world).mapRectToScene({0, 0, 1, 1}).width();
    const QPointF middle = bench().scene()->viewport().area_of(Region::of(cell)).center() * zoom;
    return corner + QPoint(static_cast<int>(middle.x()), static_cast<int>(middle.y()));
}

void Window::hover(QPoint at) { QTest::mouseMove(&window(), at); }

void Window::click(QPoint at) {
    hover(at);
    QTest::mouseClick(&window(), Qt::LeftButton, {}, at);
}

void Window::drag(QPoint from, QPoint to) {
    constexpr int moves = 8;
    hover(from);
    QTest::mousePress(&window(), Qt::LeftButton, {}, from);
    for (int i = 1; i <= moves; ++i) hover(from + (to - from) * i / moves);
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, to);
}

void Window::wheel(QPoint at, int notches) {
    hover(at);
    QWheelEvent event(at, window().mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &event);
}

void Window::key(Qt::Key key, Qt::KeyboardModifiers modifiers) { QTest::keyClick(&window(), key, modifiers); }

void Window::type(const std::string& text) {
    for (const char letter : text) letter == '\n' ? key(Qt::Key_Return) : QTest::keyClick(&window(), letter);
}

void Window::fill(const std::string& name, const std::string& text) {
    click(name);
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Backspace);
    type(text);
}

void Window::enter(const std::string& name, const std::string& text) {
    fill(name, text);
    key(Qt::Key_Return);
}

void Window::choose(const std::string& name, const std::string& option) {
    click(name);
    QObject& list = object(name);
    int index = -1;
    QMetaObject::invokeMethod(&list, "find", Q_RETURN_ARG(int, index), Q_ARG(QString, qt(option)));
    if (index < 0) throw std::runtime_error(name + " does not offer " + option);
    render();
    key(Qt::Key_Home);
    for (int i = 0; i < index; ++i) key(Qt::Key_Down);
    key(Qt::Key_Return);
}

void Window::pick_file(const std::string& path) {
    until("a file dialog opens", [] { return open_file_dialog() != nullptr; });
    auto* name = open_file_dialog()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(qt(path));
    QTest::keyClick(name, Qt::Key_Return);
    until("the file dialog closes", [] { return open_file_dialog() == nullptr; });
    activate();
}

void Window::drop(const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qt(path))});
    const QPoint middle(window().width() / 2, window().height() / 2);
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release}) {
        QCoreApplication::sendEvent(&window(), event);
    }
}

void Window::resize(int width, int height) {
    window().setGeometry(0, 0, width, height);
    until("the window is resized", [&] { return window().contentItem()->size() == QSizeF(width, height); });
    render();
}

QImage Window::grab(const std::string& name) {
    const QPoint corner = point(name, {0, 0});
    const double ratio = window().devicePixelRatio();
    return window().grabWindow().copy({corner * ratio, item(name).size().toSize() * ratio});
}

void Window::speak(const std::string& language) {
    Preferences::of_application().setLanguage(qt(language));
    for (int pass = 0; pass < 3 && dashboard_; ++pass) render();  // rows that wrap settle a frame later
}

void Window::screenshots(const std::string& name) {
    until("the lists have made their rows",
          [this] { return window().incubationController()->incubatingObjectCount() == 0; });
    for (const QString& fault : inaccessible_controls(*window().contentItem()))
        ADD_FAILURE() << "in \"" << name << "\", " << fault.toStdString();
    const QString into = qEnvironmentVariable("BIOTOPE_SCREENSHOTS");
    if (into.isEmpty()) return;
    QDir().mkpath(into);
    const QSize usual = window().size();
    const std::string language = Preferences::of_application().language().toStdString();
    const auto switch_theme = [this] { QMetaObject::invokeMethod(window().findChild<QObject*>("theme"), "clicked"); };
    for (const QString& look :
         qEnvironmentVariable("BIOTOPE_LOOKS", "en-dark-1024x640 en-light-1920x1080").split(u' ')) {
        const QStringList parts = look.split(QRegularExpression("[-x]"));
        speak(parts.value(0).toStdString());
        if (parts.value(1) == "light") switch_theme();
        resize(parts.value(2).toInt(), parts.value(3).toInt());
        if (session().client().silence().isEmpty()) settle();
        QTest::qWait(300);  // charts are redrawn apart from the world
        window().grabWindow().save(QString("%1/%2.%3.png").arg(into, qt(name), look));
        for (const QString& text : cut_texts(*window().contentItem()))
            std::cout << "cut short in " << name << ": " << text.toStdString() << '\n';
        if (parts.value(1) == "light") switch_theme();
    }
    speak(language);
    resize(usual.width(), usual.height());
}

}  // namespace biotope::test
