#include "game/level/edits/removal.h"

#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/handle_set.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/property.h"

#include <algorithm>

namespace jw::inline level {
namespace {

using IdTest = std::function<bool(const std::string& id)>;

/// Each entry that names something which returns goes back to its place in the list.
template <class Entry, class IdOf>
void restoreEntries(std::vector<Entry>& now, const std::vector<Entry>& before, const IdTest& returns, IdOf idOf) {
    for (std::size_t i = 0; i < before.size(); ++i)
        if (returns(std::invoke(idOf, before[i])))
            now.insert(now.begin() + static_cast<std::ptrdiff_t>(std::min(i, now.size())), before[i]);
}

void restoreCustomReferences(SharedValue<Extras>& now, const Extras& before, const IdTest& returns) {
    for (const CustomProperty& old : before.properties) {
        if (old.type != CustomType::Object || !returns(old.value))
            continue;
        for (CustomProperty& own : now.edit().properties)
            if (own.name == old.name && own.type == old.type && own.value.empty())
                own.value = old.value;
    }
}

/// A reference that has been given another target since keeps that one.
void restoreReferences(Object& now, const Object& before, const IdTest& returns) {
    for (const Property<Object>& property : propertiesOf(before)) {
        if (property.type == ValueType::Reference) {
            const Value old = property.get(before);
            if (returns(std::get<std::string>(old)) && std::get<std::string>(property.get(now)).empty())
                property.set(now, old);
        } else if (property.type == ValueType::References) {
            auto ids = std::get<std::vector<std::string>>(property.get(now));
            restoreEntries(ids, std::get<std::vector<std::string>>(property.get(before)), returns, std::identity());
            property.set(now, ids);
        }
    }
    restoreCustomReferences(now.extras, *before.extras, returns);
    if (Zone* zone = now.as<Zone>(); zone && zone->to.empty() && zone->at.empty() && returns(before.as<Zone>()->at))
        zone->at = before.as<Zone>()->at;
    if (now.wires()) {
        restoreEntries(*now.wires(), *before.wires(), returns, &Wire::target);
    } else if (Body* body = now.as<Body>()) {
        const std::vector<Shape>& shapes = before.as<Body>()->shapes;
        for (std::size_t i = 0; i < std::min(shapes.size(), body->shapes.size()); ++i)
            restoreCustomReferences(body->shapes[i].extras, *shapes[i].extras, returns);
    }
}

/// In the order of the file.
Handles returningObjects(const Level& level, const Removal& removal, std::span<const Handle> handles) {
    const Level& before = removal.before;
    HandleSet removed(before);
    for (const Change& change : removal.edit.changes)
        if (change.before && !change.after)
            removed.insert(change.handle);
    HandleSet seen(before);
    Handles all;
    const auto take = [&](Handle handle) {
        if (removed.contains(handle) && !level.find(before[handle].id) && seen.insert(handle))
            all.push_back(handle);
    };
    std::ranges::for_each(handles, take);
    for (std::size_t next = 0; next < all.size();)
        std::ranges::for_each(before.referrers(before[all[next++]].id), take);
    before.sortByRank(all);
    return all;
}

/// A pin whose other body has been moved meanwhile keeps to its body b, as it would have had it been there.
void rejoin(Joint& joint, const Level& before, const Level& now) {
    const Pose oldA = frameOf(before, joint.a);
    const Pose oldB = frameOf(before, joint.b);
    const Pose a = frameOf(now, joint.a);
    const Pose b = frameOf(now, joint.b);
    if (!jointSpans(joint.type) && (a != oldA || b != oldB))
        joint.anchorA = tidy(a.toLocal(b.toWorld(oldB.toLocal(oldA.toWorld(joint.anchorA)))));
}

/// Fits the objects that came back, `originals` in `before` and `added` in `level`, to what has happened since.
Edit catchUp(const Level& level, const Level& before, const Handles& originals, const Handles& added) {
    const IdTest wentSince = [&](const std::string& id) { return !level.find(id) && before.find(id); };
    EditBuilder edit(level);
    Handles placeless;
    for (std::size_t i = 0; i < added.size(); ++i) {
        const Object& object = level[added[i]];
        const Joint* joint = object.as<Joint>();
        const bool secondPlayer = object.kind() == Kind::Player && level.player() < added.front();
        if (secondPlayer ||
            (joint && std::ranges::any_of(std::array{joint->a, joint->b, joint->joint1, joint->joint2}, wentSince))) {
            placeless.push_back(added[i]);
            continue;
        }
        if (joint)
            rejoin(*edit.change(added[i]).as<Joint>(), before, level);
        bool bereft = false;
        forEachReference(object, [&](const std::string& id) { bereft = bereft || wentSince(id); });
        if (!bereft)
            continue;
        Object& changed = edit.change(added[i]);
        for (const Handle container : ancestors(before, originals[i]))
            if (wentSince(changed.parent))
                changed.parent = before[container].parent;
        rewriteReferences(changed, [&](std::string& id) {
            if (wentSince(id))
                id.clear();
        });
    }
    removeWithDependants(edit, placeless);
    return edit.finish();
}

} // namespace

Edit bringBack(const Level& level, const Removal& removal, std::span<const Handle> handles) {
    const Level& before = removal.before;
    const Handles originals = returningObjects(level, removal, handles);
    EditBuilder edit(level);
    Handles added;
    HandleSet returning(before);
    // They take their old places in the order until one is taken; from there on they go last.
    bool placesAreFree = true;
    for (const Handle handle : originals) {
        const Object& object = before[handle];
        returning.insert(handle);
        added.push_back(edit.add(object));
        placesAreFree = placesAreFree && !std::ranges::binary_search(level.handles(), object.rank, {},
                                                                     [&](Handle other) { return level[other].rank; });
        if (placesAreFree)
            edit.change(added.back()).rank = object.rank;
    }
    const IdTest returns = [&](const std::string& id) {
        const Handle handle = id.empty() ? Handle::None : before.handleOf(id);
        return handle != Handle::None && returning.contains(handle);
    };
    for (const Change& change : removal.edit.changes) {
        const Handle stayed = change.before && change.after ? level.handleOf(change.before->id) : Handle::None;
        if (stayed != Handle::None && level[stayed].kind() == change.before->kind())
            restoreReferences(edit.change(stayed), *change.before, returns);
    }
    const Edit back = edit.finish();
    Level restored = level;
    restored.apply(back);
    return back.then(catchUp(restored, before, originals, added));
}

} // namespace jw::inline level
