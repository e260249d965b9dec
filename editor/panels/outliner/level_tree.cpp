#include "editor/panels/outliner/level_tree.h"

#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline panels {
namespace {

Handle containerNamed(const Level& level, const std::string& id) {
    const Handle handle = id.empty() ? Handle::None : level.handleOf(id);
    return handle != Handle::None && isContainer(level[handle].kind()) ? handle : Handle::None;
}

Handle holderOf(const Level& level, const Object& object) {
    const Handle carrier = carrierOf(level, object);
    return carrier != Handle::None ? carrier : containerNamed(level, object.parent);
}

bool hasEndlessParents(const Level& level, Handle handle) {
    for (std::size_t depth = 0; handle != Handle::None; ++depth) {
        if (depth > limits::nesting)
            return true;
        handle = containerNamed(level, level[handle].parent);
    }
    return false;
}

} // namespace

Handle carrierOf(const Level& level, const Object& rider) {
    const Handle handle = rider.carrier().empty() ? Handle::None : level.handleOf(rider.carrier());
    if (handle == Handle::None || !level[handle].is(Trait::Carrier))
        return Handle::None;
    // No zone lies under a zone, so that riders make no circle.
    return level[handle].kind() == rider.kind() ? Handle::None : handle;
}

bool isOutlined(const Object& object) {
    return (kindSet(Kind::Verbatim, Kind::Sound, Kind::Look) & kindSet(object.kind())) == 0;
}

void LevelTree::rebuild(const Level& level) {
    nodes_.assign(level.handleLimit(), {});
    children_.clear();
    const std::string none;
    const std::string* lastId = &none;
    Handle lastParent = Handle::None;
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        if (!isOutlined(object))
            continue;
        if (object.parent != *lastId) {
            lastId = &object.parent;
            lastParent = containerNamed(level, object.parent);
        }
        Handle parent = carrierOf(level, object);
        if (parent == Handle::None && !(isContainer(object.kind()) && hasEndlessParents(level, handle)))
            parent = lastParent;
        nodes_[indexOf(handle)] = nodeOf(object, parent);
        children_[parent].push_back(handle);
    }
    putDefinitionsLast();
}

void LevelTree::rebuildFlat(const Level& level, Handles handles) {
    nodes_.assign(level.handleLimit(), {});
    for (const Handle handle : handles)
        nodes_[indexOf(handle)] = nodeOf(level[handle], Handle::None);
    children_.clear();
    children_[Handle::None] = std::move(handles);
    putDefinitionsLast();
}

LevelTree::Node LevelTree::nodeOf(const Object& object, Handle parent) {
    return {object.rank, parent, true, !object.is(Trait::Definition)};
}

void LevelTree::putDefinitionsLast() {
    for (auto& [parent, held] : children_)
        std::stable_partition(held.begin(), held.end(), [this](Handle h) { return !nodes_[indexOf(h)].drawn; });
}

void LevelTree::update(const Level& level, Handles changed) {
    // Riders find or lose their carrier without changing themselves.
    Handles riders;
    for (const Handle handle : changed) {
        if (const auto held = children_.find(handle); held != children_.end())
            riders.insert(riders.end(), held->second.begin(), held->second.end());
        if (level.contains(handle) && !level[handle].id.empty())
            std::ranges::copy(level.referrers(level[handle].id), std::back_inserter(riders));
    }
    std::erase_if(riders, [&](Handle handle) {
        return !level.contains(handle) || !contains(handle) || level[handle].carrier().empty() ||
               parent(handle) == holderOf(level, level[handle]);
    });
    if (riders.size() > mostUpdatedSingly)
        return rebuild(level);
    changed.insert(changed.end(), riders.begin(), riders.end());
    std::ranges::sort(changed);
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    nodes_.resize(std::max(nodes_.size(), level.handleLimit()));
    for (const Handle handle : changed) {
        if (contains(handle)) {
            Handles& siblings = children_[parent(handle)];
            siblings.erase(slotFor(siblings, handle));
            nodes_[indexOf(handle)].present = false;
        }
        if (level.contains(handle) && isOutlined(level[handle])) {
            nodes_[indexOf(handle)] = nodeOf(level[handle], holderOf(level, level[handle]));
            Handles& siblings = children_[parent(handle)];
            siblings.insert(slotFor(siblings, handle), handle);
        }
    }
}

Handles::const_iterator LevelTree::slotFor(const Handles& siblings, Handle handle) const {
    const auto order = [this](Handle h) { return std::tuple(nodes_[indexOf(h)].drawn, nodes_[indexOf(h)].rank, h); };
    return std::ranges::lower_bound(siblings, order(handle), {}, order);
}

int LevelTree::childCount(Handle parent) const {
    const auto found = children_.find(parent);
    return found == children_.end() ? 0 : static_cast<int>(found->second.size());
}

Handle LevelTree::child(Handle parent, int place) const { return children_.at(parent).rbegin()[place]; }

int LevelTree::placeOf(Handle handle) const {
    const Handles& siblings = children_.at(parent(handle));
    return static_cast<int>(siblings.end() - slotFor(siblings, handle)) - 1;
}

} // namespace jw::inline panels
