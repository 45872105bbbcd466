#include <gtest/gtest.h>

#include <QApplication>

#include "app/dashboard/shell/dashboard.hpp"
#include "tests/support/places.hpp"

namespace {

/// Two calls of Windows that Qt makes and Wine lacks, and Qt 6.4's stopping of a clock that it has stopped already.
bool is_not_about_biotope(const QString& message) {
    return message.startsWith("EnableNonClientDpiScaling() failed") || message.startsWith("queryDarkBorder:") ||
           message.startsWith("QUnifiedTimer::stopAnimationDriver");
}

void fail_on_warning(QtMsgType type, const QMessageLogContext& /*unused*/, const QString& message) {
    if (is_not_about_biotope(message)) return;
    if (type != QtDebugMsg && type != QtInfoMsg) ADD_FAILURE() << "Qt warns: " << message.toStdString();
}

}  // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("LC_ALL", "C.UTF-8");  // the window follows the system's language
    qunsetenv("LANGUAGE");
    const biotope::test::Folder runtime;
    qputenv("XDG_RUNTIME_DIR", QByteArray::fromStdString(runtime / "."));
    // Without a graphics card, this is much the quicker of Qt's renderers.
    if (qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND")) qputenv("QT_QUICK_BACKEND", "software");

    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    biotope::prepare_application();
    qInstallMessageHandler(fail_on_warning);
    return RUN_ALL_TESTS();
}
