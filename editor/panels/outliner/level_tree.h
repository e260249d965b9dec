#pragma once

#include "game/level/level.h"

#include <unordered_map>

namespace jw::inline panels {

/// Sounds and looks have a panel of their own.
bool isOutlined(const Object& object);
/// What it rides on and is listed under, or Handle::None.
Handle carrierOf(const Level& level, const Object& rider);

/// Which carrier, or else which container, holds each object. Handle::None is the top, which also takes whatever has a
/// missing or circular parent. It stands on its own, so that it can be asked while the level has moved on.
class LevelTree {
public:
    /// For more than this, rebuild() is quicker than update().
    static constexpr std::size_t mostUpdatedSingly = 200;

    void rebuild(const Level& level);
    /// Only those objects, side by side at the top.
    void rebuildFlat(const Level& level, Handles handles);
    /// Catches up with objects that were added, removed or moved. None of them may be a container.
    void update(const Level& level, Handles changed);

    bool contains(Handle handle) const { return indexOf(handle) < nodes_.size() && nodes_[indexOf(handle)].present; }
    Handle parent(Handle handle) const { return nodes_[indexOf(handle)].parent; }
    int childCount(Handle parent) const;
    /// Children count from the front of the drawing order. Definitions, which are not drawn, come after them all.
    Handle child(Handle parent, int place) const;
    int placeOf(Handle handle) const;

private:
    struct Node {
        std::int64_t rank = 0;
        Handle parent = Handle::None;
        bool present = false;
        bool drawn = false;
    };
    static Node nodeOf(const Object& object, Handle parent);
    void putDefinitionsLast();
    Handles::const_iterator slotFor(const Handles& siblings, Handle handle) const;

    std::vector<Node> nodes_;
    std::unordered_map<Handle, Handles> children_;
};

} // namespace jw::inline panels
