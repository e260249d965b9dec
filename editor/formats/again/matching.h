#pragma once

#include "game/level/level.h"

#include <QString>

#include <map>

/// Brings two imports of one source into the terms of the level that was made of the first.
namespace jw::inline formats {

/// `fresh` with the ids that `last` has for the same layers, tilesets, types and player, which an import numbers by
/// their places. What is new among those gets an id that neither `last` nor `ours` has.
Level withLastingIds(const Level& fresh, const Level& last, const Level& ours);

/// How a level in one folder names what an import names from another.
struct ImportPaths {
    QString sourceFolder;
    QString levelFolder;
    std::map<std::string, QString> files{}; ///< Those that lie elsewhere than the import says: rooms, and copies.

    /// Notes the art of `last` of which `ours` names a copy.
    void learnCopies(const Level& last, const Level& ours);
    Level relinked(Level imported) const;
};

} // namespace jw::inline formats
