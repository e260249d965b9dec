#include "tests/support/testing.h"

#include <QTemporaryDir>

#if defined(QT_WIDGETS_LIB)
#include <QApplication>
using Application = QApplication;
#elif defined(QT_GUI_LIB)
#include <QGuiApplication>
using Application = QGuiApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char** argv) {
    // Neither a test nor a program that it starts touches the user's own settings or recovery data.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
#if defined(QT_GUI_LIB) && !defined(QT_WIDGETS_LIB) && !defined(Q_OS_WIN)
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const Application application(argc, argv);
    Application::setApplicationName("jumpwright");
    return jw::test::runNamedTest(Application::arguments());
}
