#include "editor/panels/theme/sound_choice.h"

#include "editor/document/document.h"
#include "editor/workbench/art_offer.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/audio/sound_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QFileDialog>

namespace jw::inline panels {

QStringList askForSounds(Workbench& workbench, const QString& title, bool several) {
    const QString folder = workbench.document().folder();
    if (several)
        return QFileDialog::getOpenFileNames(workbench.window(), title, folder, soundFilter());
    const QString path = QFileDialog::getOpenFileName(workbench.window(), title, folder, soundFilter());
    return path.isEmpty() ? QStringList() : QStringList(path);
}

std::vector<std::string> takeSoundsIn(Workbench& workbench, const QStringList& paths, bool music) {
    for (const QString& path : paths) {
        if (const Failure failure = whyUnplayable(path, music)) {
            workbench.showBanner(Severity::Error, translated(JW_TEXT("“%1” cannot be played: %2."))
                                                      .arg(QFileInfo(path).fileName(), translated(failure->message)));
            return {};
        }
    }
    const Document& document = workbench.document();
    std::vector<std::string> stored;
    for (const QString& used : offerToCopyArt(workbench.window(), document, paths).value_or(QStringList()))
        stored.push_back(storedPath(document.folder(), used));
    return stored;
}

} // namespace jw::inline panels
