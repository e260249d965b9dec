#pragma once

#include "game/level/problem.h"

#include <QStringList>

#include <map>

namespace jw {

/// A prefab is a level file whose objects lie about the origin.
struct Prefab {
    Level level;       ///< With the instances inside it brought up to date.
    QString folder;    ///< What its paths are relative to.
    QStringList files; ///< Its own file, and those of the prefabs inside it at any depth.
};

/// Reads prefabs, each once until forget().
class PrefabFiles {
public:
    /// Refuses a prefab that contains itself, and one that expands past the object limit.
    const Result<Prefab>& get(const QString& path);
    void forget() { known_.clear(); }

private:
    Result<Prefab> read(const QString& path);

    std::map<QString, Result<Prefab>> known_;
    QStringList reading_;
};

/// The objects with what belongs to them, such as the joints between them, as a prefab about `origin`.
Level prefabFrom(const Level& level, std::span<const Handle> handles, Vec2 origin);

} // namespace jw
