#pragma once

#include "game/level/edits/definitions.h"
#include "game/project/prefab_files.h"

namespace jw::inline project {

/// By their ids inside the prefab.
using Members = std::map<std::string, Handle>;
Members membersOf(const Level& level, const std::string& instanceId);

/// Works out what the instances of one level should hold. It serves one edit, in which they share what they bring.
class Expander {
public:
    /// `folder` is the level's. All three must outlive it.
    Expander(const Level& level, const std::string& folder, PrefabFiles& files);

    const Result<Prefab>& prefabOf(const Object& instance) const;
    const Result<Prefab>& storedPrefabOf(const Object& instance) const;
    /// The prefab's objects as they would stand in the level for that instance, without any override.
    std::vector<Object> expansion(const Object& instance, const Members& members, const Prefab& prefab);

    /// Lets each tileset and type that the prefab brought follow it under the same id, if nothing else has come to use
    /// it. Call it for every prefab before following any.
    void renewDefinitions(const Prefab& prefab);
    /// Brings the members up to date. `edit` is of the level.
    void follow(EditBuilder& edit, const Object& instance, const Prefab& prefab);
    /// The same, unless the prefab cannot be had or is too large.
    Failure followFile(EditBuilder& edit, const Object& instance);

private:
    using Ids = std::map<std::string, std::string>;
    /// As the level would hold them.
    std::vector<Object> definitionsOf(const Prefab& prefab) const;
    /// The level's id for each of the prefab's tilesets and types.
    const Ids& definitionIds(const Prefab& prefab);

    const Level& level_;
    const std::string& folder_;
    PrefabFiles& files_;
    Definitions definitions_;
    std::map<const Prefab*, Ids> definitionIds_;
};

} // namespace jw::inline project
