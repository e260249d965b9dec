#pragma once

#include "game/project/file_system.h"

#include <map>
#include <set>

namespace jw::inline project {

/// A prefab is a level file whose objects lie about the origin.
struct Prefab {
    Level level;
    const FileSystem* fileSystem = nullptr;
    std::string path;            ///< With links followed.
    std::string folder;          ///< What its paths are relative to.
    std::set<std::string> files; ///< Its own file, and those of the prefabs inside it at any depth.
    std::size_t size = 0;        ///< The most objects that it has once the instances inside it are up to date.
};

/// Reads prefabs, each once until forget().
class PrefabFiles {
public:
    /// `files` must outlive it.
    explicit PrefabFiles(const FileSystem& files) : fileSystem_(files) {}

    const FileSystem& fileSystem() const { return fileSystem_; }
    /// As its file has it, which costs no more than reading. Refuses a prefab that contains itself, and one that
    /// expands past the object limit.
    const Result<Prefab>& stored(const std::string& path);
    /// The same with the instances inside it brought up to date. Also refuses one with errors.
    const Result<Prefab>& get(const std::string& path);
    void forget();

private:
    Result<Prefab> read(const std::string& path);
    Result<Prefab> expand(Prefab prefab);

    const FileSystem& fileSystem_;
    std::map<std::string, Result<Prefab>> stored_;
    std::map<std::string, Result<Prefab>> expanded_;
    std::set<std::string> reading_;
};

} // namespace jw::inline project
