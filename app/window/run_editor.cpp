#include "app/window/run_editor.h"

#include "app/window/main_window.h"

#include <QApplication>
#include <QSettings>

namespace jw {

int runEditor(const QStringList& files) {
    QSettings settings("jumpwright", "jumpwright");
    MainWindow window(settings);
    window.start(files);
    return QApplication::exec();
}

} // namespace jw
