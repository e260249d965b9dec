#pragma once

#include "game/level/problem.h"

#include <QStringList>

#include <map>

namespace jw::inline document {

/// A prefab is a level file whose objects lie about the origin.
struct Prefab {
    Level level;
    QString folder;       ///< What its paths are relative to.
    QStringList files;    ///< Its own file, and those of the prefabs inside it at any depth.
    std::size_t size = 0; ///< The most objects that it has once the instances inside it are up to date.
};

/// Reads prefabs, each once until forget().
class PrefabFiles {
public:
    /// As its file has it, which costs no more than reading. Refuses a prefab that contains itself, and one that
    /// expands past the object limit.
    const Result<Prefab>& stored(const QString& path);
    /// The same with the instances inside it brought up to date. Also refuses one with errors.
    const Result<Prefab>& get(const QString& path);
    void forget();

private:
    Result<Prefab> read(const QString& path);
    Result<Prefab> expand(Prefab prefab);

    std::map<QString, Result<Prefab>> stored_;
    std::map<QString, Result<Prefab>> expanded_;
    QStringList reading_;
};

/// The objects with what belongs to them, such as the joints between them, as a prefab about `origin`.
Level prefabFrom(const Level& level, std::span<const Handle> handles, Vec2 origin);
/// The objects that prefabFrom() took, for an instance to replace. Nothing if that would cut a tie to other objects.
std::optional<Handles> originalsOf(const Level& prefab, const Level& level);
/// Writes a prefab whose paths are relative to `folder`. Refuses one that would contain itself, and to replace the file
/// of the level that it is for.
Failure writePrefab(Level prefab, const QString& folder, const QString& path, const QString& levelPath);

} // namespace jw::inline document
