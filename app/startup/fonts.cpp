#include "app/startup/fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QLibraryInfo>

namespace jw::inline startup {

void addBundledFonts() {
    const QDir folder(QLibraryInfo::path(QLibraryInfo::LibrariesPath) + "/fonts");
    for (const QFileInfo& font : folder.entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace jw::inline startup
