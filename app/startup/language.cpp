#include "app/startup/language.h"

#include "game/hosts/qt/data_folder.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace jw::inline startup {

void installTranslators() {
    const QString chosen = userSettings().value("language").toString();
    auto* ours = new QTranslator(QCoreApplication::instance());
    // English needs its catalogue too, for the plurals.
    if (!ours->load(chosen.isEmpty() ? QLocale::system() : QLocale(chosen), "jumpwright", "_", ":/translations") &&
        !ours->load(":/translations/jumpwright_en"))
        return;
    QCoreApplication::installTranslator(ours);
    // Qt's dialogs follow our language, so that no window mixes two.
    auto* qt = new QTranslator(QCoreApplication::instance());
    if (qt->load(QLocale(ours->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace jw::inline startup
