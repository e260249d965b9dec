#include "editor/operations/containers.h"

#include "editor/operations/links.h"
#include "game/level/edits/references.h"
#include "game/level/handle_set.h"

#include <algorithm>

namespace jw::inline operations {

Handles outermostOf(const Level& level, std::span<const Handle> handles) {
    const HandleSet in(level, handles);
    Handles result;
    for (const Handle handle : handles)
        if (std::ranges::none_of(ancestors(level, handle), [&](Handle container) { return in.contains(container); }))
            result.push_back(handle);
    level.sortByRank(result);
    return result;
}

Handle layerAround(const Level& level, Handle handle) {
    for (const Handle container : ancestors(level, handle))
        if (level[container].kind() == Kind::Layer)
            return container;
    return Handle::None;
}

bool canHold(const Level& level, Handle container, std::span<const Handle> handles) {
    if (container == Handle::None)
        return true;
    if (!level.contains(container) || (!level[container].as<Layer>() && !level[container].as<Group>()))
        return false;
    Handles above = ancestors(level, container);
    above.push_back(container);
    return std::ranges::none_of(handles, [&](Handle handle) {
        return level[handle].as<Layer>() || std::ranges::find(above, handle) != above.end();
    });
}

void placeObjects(EditBuilder& edit, std::span<const Handle> handles, Handle container, Handle beside, bool inFront) {
    const Level& level = edit.level();
    const std::string parent = container == Handle::None ? std::string() : level[container].id;
    for (const Handle handle : outermostOf(level, handles))
        edit.change(handle).parent = parent;
    if (beside == Handle::None || std::ranges::count(handles, beside) > 0)
        return;
    const Handles moved = withDescendants(level, handles);
    const HandleSet isMoved(level, moved);
    const Handles neighbours = withDescendants(level, {&beside, 1});
    const Handle edge = inFront ? neighbours.back() : neighbours.front();
    Handles order;
    for (const Handle handle : level.handles()) {
        if (handle == edge && !inFront)
            order.insert(order.end(), moved.begin(), moved.end());
        if (!isMoved.contains(handle))
            order.push_back(handle);
        if (handle == edge && inFront)
            order.insert(order.end(), moved.begin(), moved.end());
    }
    reorder(edit, order);
}

void reorder(EditBuilder& edit, std::span<const Handle> order) {
    const Level& level = edit.level();
    for (std::size_t i = 0; i < order.size(); ++i)
        if (order[i] != level.handles()[i])
            edit.change(order[i]).rank = level[level.handles()[i]].rank;
}

std::string addLayer(EditBuilder& edit, std::string name) {
    Object layer = Object::of(Kind::Layer);
    layer.id = randomIdFor(layer);
    layer.name = std::move(name);
    return edit.peek(edit.add(std::move(layer)))->id;
}

Handle groupObjects(EditBuilder& edit, std::span<const Handle> handles) {
    const Level& level = edit.level();
    Handles members = outermostOf(level, handles);
    std::erase_if(members, [&](Handle handle) {
        const Kind kind = level[handle].kind();
        return !isPlaced(kind) && kind != Kind::Group && kind != Kind::Instance;
    });
    if (members.empty())
        return Handle::None;
    Object group = Object::make(randomId("group"), {}, Group{});
    group.parent = level[members.back()].parent;
    const HandleSet in(level, withDescendants(level, members));
    const auto isInside = [&](const std::string& id) {
        const Handle handle = id.empty() ? Handle::None : level.handleOf(id);
        return handle != Handle::None && in.contains(handle);
    };
    for (const Handle handle : level.ofKind(Kind::Joint)) {
        const Joint& joint = *level[handle].as<Joint>();
        if (!in.contains(handle) && (isInside(joint.a) || isInside(joint.b)) &&
            (joint.a.empty() || isInside(joint.a)) && (joint.b.empty() || isInside(joint.b)))
            members.push_back(handle);
    }
    for (const Handle handle : members)
        edit.change(handle).parent = group.id;
    return edit.add(std::move(group));
}

Handles ungroupObjects(EditBuilder& edit, std::span<const Handle> handles) {
    const Level& level = edit.level();
    Handles result;
    for (const Handle handle : outermostOf(level, handles)) {
        const Object& group = level[handle];
        if (group.kind() != Kind::Group) {
            result.push_back(handle);
            continue;
        }
        for (const Handle other : referrersOf(level, handle)) {
            if (!edit.peek(other))
                continue;
            Object& referrer = edit.change(other);
            if (referrer.parent == group.id) {
                referrer.parent = group.parent;
                result.push_back(other);
            }
            rewriteReferences(referrer, [&](std::string& id) {
                if (id == group.id)
                    id.clear();
            });
        }
        edit.remove(handle);
    }
    return result;
}

} // namespace jw::inline operations
