#pragma once

#include "game/level/problem.h"

#include <QString>

/// How the window speaks of objects and problems. An id that the editor made up tells a designer nothing.
namespace jw::inline workbench {

/// Its kind, or where that says little what it serves as, such as "Wall" or "Springboard"; translatable.
const char* roleLabel(const Object& object);
/// One line: its name, or an id that someone wrote, or else what it is, such as "Crate", "hero.png" or a note's text.
QString objectTitle(const Level& level, const Object& object);
/// Such as "x 3.0  y 1.5"; empty if it has no place.
QString placeWords(const Level& level, const Object& object);
/// What tells it from others of that title: its kind, unless the title says so, and where it is.
QString objectDetail(const Level& level, const Object& object);
/// Whether each of the words is in its title, its id or the name of its kind or role, in any case.
bool objectMatches(const Level& level, const Object& object, const QStringList& words);

/// The message in the user's language, with titles in place of made-up ids.
QString wordsAbout(const Level& level, Message message);
/// "a.jwl, line 3: words". `file` is the one that was asked for.
QString wordsWithPlace(const Problem& problem, const QString& file = {});

} // namespace jw::inline workbench
