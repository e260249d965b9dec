#include "editor/operations/arrange.h"

#include "editor/operations/containers.h"
#include "editor/operations/copies.h"
#include "editor/operations/neat_numbers.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/handle_set.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline operations {
namespace {

struct Arranged {
    Handle handle;
    Bounds bounds;
    double shift = 0;
};

std::vector<Arranged> thingsToArrange(const Level& level, std::span<const Handle> handles) {
    const HandleSet in(level, withDescendants(level, handles));
    std::vector<Arranged> things;
    for (const Handle handle : outermostOf(level, handles)) {
        const Object& object = level[handle];
        const Handle carrier = object.carrier().empty() ? Handle::None : level.handleOf(object.carrier());
        const Bounds bounds = boundsWithContents(level, {&handle, 1});
        if (object.kind() != Kind::Joint && !bounds.empty() && (carrier == Handle::None || !in.contains(carrier)))
            things.push_back({handle, bounds});
    }
    return things;
}

void shiftEach(EditBuilder& edit, const std::vector<Arranged>& things, double Vec2::*axis) {
    // Each move must see those before it, since a joint between two of them follows both.
    Level moved = edit.level();
    for (const Arranged& thing : things) {
        Vec2 way;
        way.*axis = tidy(thing.shift);
        way = neatMove(edit.level()[thing.handle].position, way);
        // What has no followers needs no search for them, nor an edit of its own.
        if (const Object& object = edit.level()[thing.handle];
            isPlaced(object.kind()) && !edit.level().isReferredTo(object.id)) {
            if (std::abs(way.*axis) > 1e-7)
                edit.change(thing.handle).position.*axis = tidy(object.position.*axis + way.*axis);
            continue;
        }
        EditBuilder one(moved);
        transformObjects(one, {&thing.handle, 1}, {.offset = way});
        const Edit step = neatJoints(one.finish());
        moved.apply(step);
        for (const Change& change : step.changes)
            edit.change(change.handle) = *change.after;
    }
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
            const Handles added = addCopies(edit, model, {.offset = {layout.step.x * column, layout.step.y * row}});
            copies.insert(copies.end(), added.begin(), added.end());
        }
    }
    return copies;
}

} // namespace jw::inline operations
