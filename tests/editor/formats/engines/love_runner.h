#pragma once

#include "editor/formats/format.h"

#include <QJsonObject>

namespace jw::test {

/// LÖVE 12 is LÖVE 11 behind love/twelve.lua.
enum class Love : std::uint8_t { Eleven, Twelve };

/// Exports the level, plays an input script in LÖVE without a window, and gives what love/main.lua prints.
/// Fails the current test, with LÖVE's message, if that does not work.
QJsonObject playInLove(const Level& level, const QString& script, const ExportOptions& options = {},
                       Love version = Love::Eleven);

} // namespace jw::test
