#include "game/hosts/qt/game_words.h"

#include "game/hosts/qt/painting.h"
#include "game/hosts/qt/words.h"

#include <QFontMetricsF>
#include <QLocale>

namespace jw::inline qt {

std::string GameWords::say(const Message& message) const { return translated(message).toStdString(); }

std::string GameWords::decimalPoint() const { return QLocale().decimalPoint().toStdString(); }

std::string GameWords::keyCap(const KeyCode& key) const { return keyboard_.cap(key).toStdString(); }

double GameWords::width(std::string_view text, double height, bool bold) const {
    return QFontMetricsF(gameFont(height, bold)).horizontalAdvance(toQt(text));
}

} // namespace jw::inline qt
