#include "game/hosts/qt/words.h"

#include <QCoreApplication>

namespace jw::inline qt {

QString translated(const char* text) { return QCoreApplication::translate("jw", text); }

QString translated(const Message& message) { return toQt(message.filled(translated(message.text).toStdString())); }

QString plainTooltip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace jw::inline qt
