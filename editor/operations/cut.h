#pragma once

#include "game/level/edits/removal.h"

#include <QString>

/// Cutting and pasting in one level, which is a move in two steps.
namespace jw::inline operations {

struct Cut {
    Removal removal;
    Handles handles; ///< What was asked for, in `removal.before`.
    QString folder;  ///< What the paths there are relative to.
};

/// Its edit removes the objects with their riders, which the clipboard holds too.
Cut cutObjects(const Level& level, Handles handles, const QString& folder);
/// Those of the cut's objects that the level has: none, until they are pasted or the cut is undone.
Handles objectsOfCut(const Level& level, const Cut& cut);
/// Brings them back with every reference to them, and moves them by `offset` as a drag would.
Edit pasteBack(const Level& level, const Cut& cut, Vec2 offset, const QString& folder);

} // namespace jw::inline operations
