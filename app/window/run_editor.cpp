#include "app/window/run_editor.h"

#include "app/window/document_files.h"
#include "app/window/main_window.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"

#include <QApplication>
#include <QSettings>

namespace jw::inline window {

int runEditor(const QStringList& files) {
    // A level is read while the window is being made. An import has to wait, since it may ask for options.
    std::unique_ptr<LevelReading> first;
    if (files.value(0).endsWith(".jwl", Qt::CaseInsensitive))
        first = std::make_unique<LevelReading>(absolutePath(files.front()));
    QSettings settings = userSettings();
    MainWindow window(settings);
    window.files().expect(std::move(first));
    window.start(files);
    return QApplication::exec();
}

} // namespace jw::inline window
