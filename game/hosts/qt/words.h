#pragma once

#include "game/base/message.h"

#include <QString>

namespace jw::inline qt {

/// A JW_TEXT in the user's language.
QString translated(const char* text);
QString translated(const Message& message);

inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Plain text for a place that guesses at markup, such as a tooltip, so that a user's text stays text.
QString plainTooltip(const QString& text);

} // namespace jw::inline qt
