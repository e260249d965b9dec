#include "editor/operations/arrange.h"

#include "editor/operations/copies.h"
#include "editor/operations/links.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"

#include <algorithm>
#include <set>

namespace jw::inline operations {
namespace {

std::vector<bool> membership(const Level& level, std::span<const Handle> handles) {
    std::vector<bool> in(level.handleLimit());
    for (const Handle handle : handles)
        in[indexOf(handle)] = true;
    return in;
}

/// Without those that lie inside another of them.
Handles outermostOf(const Level& level, std::span<const Handle> handles) {
    const std::vector<bool> in = membership(level, handles);
    Handles result;
    for (const Handle handle : handles)
        if (std::ranges::none_of(ancestors(level, handle), [&](Handle container) { return in[indexOf(container)]; }))
            result.push_back(handle);
    level.sortByRank(result);
    return result;
}

/// The nearest, or Handle::None.
Handle layerAround(const Level& level, Handle handle) {
    for (const Handle container : ancestors(level, handle))
        if (level[container].kind() == Kind::Layer)
            return container;
    return Handle::None;
}

struct Arranged {
    Handle handle;
    Bounds bounds;
    double shift = 0;
};

std::vector<Arranged> thingsToArrange(const Level& level, std::span<const Handle> handles) {
    const std::vector<bool> in = membership(level, withDescendants(level, handles));
    std::vector<Arranged> things;
    for (const Handle handle : outermostOf(level, handles)) {
        const Object& object = level[handle];
        const Handle carrier = object.carrier().empty() ? Handle::None : level.handleOf(object.carrier());
        const Bounds bounds = boundsWithContents(level, {&handle, 1});
        if (object.kind() != Kind::Joint && !bounds.empty() && (carrier == Handle::None || !in[indexOf(carrier)]))
            things.push_back({handle, bounds});
    }
    return things;
}

void shiftEach(EditBuilder& edit, const std::vector<Arranged>& things, double Vec2::*axis) {
    // Each move must see those before it, since a joint between two of them follows both.
    Level moved = edit.level();
    for (const Arranged& thing : things) {
        // What has no followers needs no search for them, nor an edit of its own.
        if (const Object& object = edit.level()[thing.handle];
            isPlaced(object.kind()) && !edit.level().isReferredTo(object.id)) {
            if (std::abs(thing.shift) > 1e-7)
                edit.change(thing.handle).position.*axis = tidy(object.position.*axis + thing.shift);
            continue;
        }
        Transform shift;
        shift.offset.*axis = thing.shift;
        EditBuilder one(moved);
        transformObjects(one, {&thing.handle, 1}, shift);
        const Edit step = one.finish();
        moved.apply(step);
        for (const Change& change : step.changes)
            edit.change(change.handle) = *change.after;
    }
}

/// Gives the ranks of `sequence`'s objects to them in that order.
void dealRanks(EditBuilder& edit, const Handles& sequence) {
    std::vector<std::int64_t> ranks;
    for (const Handle handle : sequence)
        ranks.push_back(edit.level()[handle].rank);
    std::ranges::sort(ranks);
    for (std::size_t i = 0; i < sequence.size(); ++i)
        if (edit.level()[sequence[i]].rank != ranks[i])
            edit.change(sequence[i]).rank = ranks[i];
}

} // namespace

void align(EditBuilder& edit, std::span<const Handle> handles, double Vec2::*axis, double share) {
    std::vector<Arranged> things = thingsToArrange(edit.level(), handles);
    Bounds all;
    for (const Arranged& thing : things)
        all.add(thing.bounds);
    for (Arranged& thing : things)
        thing.shift = (lerp(all.min, all.max, share) - lerp(thing.bounds.min, thing.bounds.max, share)).*axis;
    shiftEach(edit, things, axis);
}

void distribute(EditBuilder& edit, std::span<const Handle> handles, double Vec2::*axis) {
    std::vector<Arranged> things = thingsToArrange(edit.level(), handles);
    if (things.size() < 3)
        return;
    std::ranges::stable_sort(things, {}, [&](const Arranged& thing) { return thing.bounds.centre().*axis; });
    double room = things.back().bounds.max.*axis - things.front().bounds.min.*axis;
    for (const Arranged& thing : things)
        room -= thing.bounds.size().*axis;
    double next = things.front().bounds.min.*axis;
    for (Arranged& thing : things) {
        thing.shift = next - thing.bounds.min.*axis;
        next += thing.bounds.size().*axis + room / static_cast<double>(things.size() - 1);
    }
    shiftEach(edit, things, axis);
}

Handles repeatAsArray(EditBuilder& edit, std::span<const Handle> handles, const ArrayLayout& layout) {
    const Level model = excerpt(edit.level(), handles);
    Handles copies;
    for (int row = 0; row < layout.rows; ++row) {
        for (int column = row == 0 ? 1 : 0; column < layout.columns; ++column) {
            const Handles added = addCopies(edit, model, {layout.step.x * column, layout.step.y * row});
            copies.insert(copies.end(), added.begin(), added.end());
        }
    }
    return copies;
}

void restack(EditBuilder& edit, std::span<const Handle> handles, Restack how) {
    const Level& level = edit.level();
    Handles moving = withDescendants(level, handles);
    if (moving.empty())
        return;
    const std::span<const Handle> order = level.handles();
    if (how == Restack::ToFront || how == Restack::ToBack) {
        const auto count = static_cast<std::ptrdiff_t>(moving.size());
        if (std::ranges::equal(moving,
                               how == Restack::ToFront ? order.last(moving.size()) : order.first(moving.size())))
            return;
        std::int64_t rank = how == Restack::ToFront ? level[order.back()].rank + 1 : level[order.front()].rank - count;
        for (const Handle handle : moving)
            edit.change(handle).rank = rank++;
        return;
    }
    const std::vector<bool> in = membership(level, moving);
    const Bounds bounds = boundsWithContents(level, handles).grown(-1e-6);
    std::set<Handle> layers;
    for (const Handle handle : handles)
        layers.insert(layerAround(level, handle));
    Handles walk(order.begin(), order.end());
    if (how == Restack::Down)
        std::ranges::reverse(walk);
    const auto isMoving = [&](Handle handle) { return in[indexOf(handle)]; };
    const auto first = std::ranges::find_if(walk, isMoving);
    const auto passed = std::find_if(first, walk.end(), [&](Handle handle) {
        return !isMoving(handle) && level[handle].kind() != Kind::Joint &&
               objectBounds(level, level[handle]).meets(bounds) && layers.contains(layerAround(level, handle));
    });
    if (passed == walk.end())
        return;
    Handles stretch(first, passed + 1);
    std::stable_partition(stretch.begin(), stretch.end(), std::not_fn(isMoving));
    if (how == Restack::Down)
        std::ranges::reverse(stretch);
    dealRanks(edit, stretch);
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
    const std::vector<bool> in = membership(level, withDescendants(level, members));
    const auto isInside = [&](const std::string& id) {
        const Handle handle = id.empty() ? Handle::None : level.handleOf(id);
        return handle != Handle::None && in[indexOf(handle)];
    };
    for (const Handle handle : level.ofKind(Kind::Joint)) {
        const Joint& joint = *level[handle].as<Joint>();
        if (!in[indexOf(handle)] && (isInside(joint.a) || isInside(joint.b)) &&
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
