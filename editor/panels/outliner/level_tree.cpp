#include "editor/panels/outliner/level_tree.h"

#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline panels {
namespace {

Handle containerNamed(const Level& level, const std::string& id) {
    const Handle handle = id.empty() ? Handle::None : level.handleOf(id);
    return handle != Handle::None && isContainer(level[handle].kind()) ? handle : Handle::None;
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
        const Handle parent =
            isContainer(object.kind()) && hasEndlessParents(level, handle) ? Handle::None : lastParent;
        nodes_[indexOf(handle)] = {object.rank, parent, true};
        children_[parent].push_back(handle);
    }
}

void LevelTree::rebuildFlat(const Level& level, Handles handles) {
    nodes_.assign(level.handleLimit(), {});
    for (const Handle handle : handles)
        nodes_[indexOf(handle)] = {level[handle].rank, Handle::None, true};
    children_.clear();
    children_[Handle::None] = std::move(handles);
}

void LevelTree::update(const Level& level, Handles changed) {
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
            nodes_[indexOf(handle)] = {level[handle].rank, containerNamed(level, level[handle].parent), true};
            Handles& siblings = children_[parent(handle)];
            siblings.insert(slotFor(siblings, handle), handle);
        }
    }
}

Handles::const_iterator LevelTree::slotFor(const Handles& siblings, Handle handle) const {
    const auto order = [this](Handle h) { return std::pair(nodes_[indexOf(h)].rank, h); };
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
