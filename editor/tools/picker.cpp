#include "editor/tools/picker.h"

#include "editor/document/document.h"
#include "editor/operations/links.h"
#include "editor/tools/grips/grip.h"
#include "editor/tools/silhouette.h"
#include "game/base/geometry.h"
#include "game/draw/wire_routes.h"
#include "game/level/edits/references.h"
#include "game/level/objects/extent.h"

#include <algorithm>
#include <unordered_map>

namespace jw::inline tools {
namespace {

bool hasMarks(const Object& object) {
    const Zone* zone = object.as<Zone>();
    const Path* path = object.path();
    return (path && path->moves()) || (object.wires() && !object.wires()->empty()) || object.as<Walker>() ||
           object.as<Turret>() ||
           (zone && (zone->type == ZoneType::Door || zone->hitboxOffset != Vec2{} || zone->hitboxSize() != zone->size));
}

Bounds boundsWithMarks(const Level& level, const Object& object) {
    const Bounds own = objectBounds(level, object);
    Bounds bounds = own;
    if (const Path* path = object.path()) {
        for (const Vec2 point : waypointsOf(object)) {
            const Vec2 offset = point - object.position;
            bounds.add(Bounds{own.min + offset, own.max + offset});
            if (path->mode == PathMode::Swing)
                bounds.add(Bounds{own.min - offset, own.max - offset});
        }
    } else if (const Turret* turret = object.as<Turret>()) {
        bounds.add(turretReach(object, *turret));
    } else if (const Zone* zone = object.as<Zone>()) {
        bounds.add(rectangleBounds(object.pose().toWorld(Pose{zone->hitboxOffset}), zone->hitboxSize()));
        if (const Object* other = doorWithin(level, object))
            bounds.add(other->position);
    }
    for (const WireRoute& route : wireRoutes(level, object))
        bounds.add(boundsOf(route.points));
    return bounds;
}

bool wiresAContainer(const Level& level, const Object& object) {
    return object.wires() && std::ranges::any_of(*object.wires(), [&](const Wire& wire) {
               const Object* target = level.find(wire.target);
               return target && isContainer(target->kind());
           });
}

bool holdsBounds(const Bounds& outer, const Bounds& inner) {
    return outer.contains(inner.min) && outer.contains(inner.max);
}

bool objectMeets(const Level& level, const Object& object, const Bounds& area) {
    if (distanceToObject(level, object, area.centre()) == 0)
        return true;
    const Points corners = rectangleCorners({area.centre()}, area.size());
    for (const Contour& contour : silhouette(level, object)) {
        const Points& points = contour.points;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (area.contains(points[i]))
                return true;
            const Vec2 next = points[(i + 1) % points.size()];
            for (std::size_t side = 0; side < 2 && (contour.closed || i + 1 < points.size()); ++side)
                if (segmentCrossing(points[i], next, corners[side], corners[side + 2]))
                    return true;
        }
    }
    return false;
}

/// Joints are small and lie over their bodies; regions, tiles and the like are large, and would hide all else.
int pickTier(const Object& object) {
    if (object.kind() == Kind::Joint)
        return 2;
    const Zone* zone = object.as<Zone>();
    const bool airy = zone && (zone->type == ZoneType::Wind || zone->type == ZoneType::Trigger);
    if (object.is(Trait::Cells))
        return -1;
    const bool skin = object.kind() == Kind::Sprite && !object.carrier().empty();
    return airy || skin || object.kind() == Kind::Region ? 0 : 1;
}

/// The outermost group or instance round each object. Siblings share one search.
class WholeFinder {
public:
    explicit WholeFinder(const Level& level) : level_(level) {}
    /// Handle::None if there is none.
    Handle around(Handle handle) {
        const std::string& parent = level_[handle].parent;
        if (parent.empty())
            return Handle::None;
        const auto [known, isNew] = known_.try_emplace(parent, Handle::None);
        for (const Handle container : isNew ? ancestors(level_, handle) : Handles{})
            if (level_[container].kind() == Kind::Group || level_[container].kind() == Kind::Instance)
                known->second = container;
        return known->second;
    }

private:
    const Level& level_;
    std::unordered_map<std::string_view, Handle> known_;
};

} // namespace

const Picker& Picker::of(Document& document) {
    const auto* picker = document.findChild<Picker*>(QString(), Qt::FindDirectChildrenOnly);
    return picker ? *picker : *new Picker(document);
}

Picker::Picker(Document& document) : QObject(&document), document_(document), scene_(document.level()) {
    for (const Handle handle : document.level().handles())
        measure(handle);
    connect(&document, &Document::changed, this, &Picker::follow);
}

void Picker::measure(Handle handle) {
    const Level& level = document_.level();
    const Scene::Entry& entry = scene_.entry(handle);
    const bool fixedBody = entry.kind == Kind::Body && !entry.live;
    if (!fixedBody && level.contains(handle) && hasMarks(level[handle]))
        marked_[handle] = boundsWithMarks(level, level[handle]);
    else if (!marked_.empty())
        marked_.erase(handle);
}

void Picker::follow(const Edit& edit) {
    const Level& level = document_.level();
    scene_.apply(level, edit);
    selected_.reset();
    for (const Change& change : edit.changes)
        measure(change.handle);
    if (edit.changes.size() >= marked_.size()) {
        for (auto& [handle, bounds] : marked_)
            bounds = boundsWithMarks(level, level[handle]);
        return;
    }
    // A wire follows its target, which may be a joint that follows its bodies.
    for (const Change& change : edit.changes) {
        const Object& object = change.after ? *change.after : *change.before;
        for (const Handle referrer : isPlaced(object.kind()) ? level.referrers(object.id) : Handles{}) {
            measure(referrer);
            if (level[referrer].kind() == Kind::Joint)
                for (const Handle second : level.referrers(level[referrer].id))
                    measure(second);
        }
    }
    // Or a container, which follows what it holds.
    const auto isMember = [](const Change& change) {
        return (change.before && !change.before->parent.empty()) || (change.after && !change.after->parent.empty());
    };
    if (std::ranges::any_of(edit.changes, isMember))
        for (auto& [handle, bounds] : marked_)
            if (wiresAContainer(level, level[handle]))
                bounds = boundsWithMarks(level, level[handle]);
}

Handles Picker::markedNear(const Bounds& area) const {
    Handles found;
    for (const auto& [handle, bounds] : marked_)
        if (bounds.meets(area) && !scene_.isHidden(handle))
            found.push_back(handle);
    return found;
}

Bounds Picker::bounds() const {
    Bounds all = scene_.bounds();
    for (const auto& [handle, bounds] : marked_)
        if (!scene_.isHidden(handle))
            all.add(bounds);
    return all;
}

Handles Picker::at(Vec2 point, double reach) const {
    const Level& level = document_.level();
    Handles candidates = scene_.query(Bounds{point, point}.grown(reach));
    scene_.sortForDrawing(candidates);
    std::vector<std::tuple<bool, int, std::size_t, Handle>> hits;
    for (const Handle handle : candidates) {
        const Object& object = level[handle];
        const double away = isOpen(handle) ? distanceToObject(level, object, point) : Bounds::infinity;
        if (away > reach)
            continue;
        // Lines have no inside, so nearness must do for them.
        const Body* body = object.as<Body>();
        const bool thin = object.kind() == Kind::Joint ||
                          (body && !body->shapes.empty() && body->shapes.front().type == ShapeType::Chain);
        hits.emplace_back(away == 0 || thin, pickTier(object), hits.size(), handle);
    }
    std::ranges::sort(hits, std::greater{});
    Handles handles;
    for (const auto& hit : hits)
        handles.push_back(std::get<Handle>(hit));
    return handles;
}

Handle Picker::topmost(Vec2 point, double reach, const std::function<bool(const Object&)>& wanted) const {
    for (const Handle handle : at(point, reach))
        if (wanted(document_.level()[handle]))
            return handle;
    return Handle::None;
}

Handle Picker::topmostNamed(Vec2 point, double reach, const std::function<bool(const Object&)>& wanted) const {
    return topmost(point, reach, [&](const Object& object) {
        return document_.level().find(object.id) == &object && wanted(object);
    });
}

Handle Picker::choice(Handle object) const {
    const Level& level = document_.level();
    if (level[object].parent.empty() || document_.isSelected(object))
        return object;
    const Handles entered = document_.selection().empty() ? Handles{} : ancestors(level, document_.selection().front());
    Handle chosen = object;
    for (const Handle container : ancestors(level, object)) {
        if (std::ranges::find(entered, container) != entered.end())
            break;
        if (level[container].kind() == Kind::Layer)
            continue;
        chosen = container;
        if (document_.isSelected(container))
            break;
    }
    return chosen;
}

Handles Picker::inArea(const Bounds& area, bool touching) const {
    const Level& level = document_.level();
    WholeFinder wholes(level);
    Handles found;
    Handles groups;
    for (const Handle handle : scene_.query(area)) {
        const Object& object = level[handle];
        if (!isOpen(handle) || !(holdsBounds(area, objectBounds(level, object)) ||
                                 (touching && !object.is(Trait::Cells) && objectMeets(level, object, area))))
            continue;
        if (const Handle whole = wholes.around(handle); whole == Handle::None)
            found.push_back(handle);
        else
            groups.push_back(whole);
    }
    std::ranges::sort(groups);
    groups.erase(std::unique(groups.begin(), groups.end()), groups.end());
    for (const Handle group : groups)
        if (touching || holdsBounds(area, boundsWithContents(level, {&group, 1})))
            found.push_back(group);
    return found;
}

Bounds Picker::exactBounds(const Handles& objects) const {
    // The scene's boxes lie side by side in memory, and tell which few objects are worth reading.
    Bounds rough;
    for (const Handle handle : objects)
        rough.add(scene_.bounds(handle));
    const Bounds inside = rough.grown(-0.05);
    Bounds exact;
    for (const Handle handle : objects)
        if (!holdsBounds(inside, scene_.bounds(handle)))
            exact.add(objectBounds(document_.level(), document_.level()[handle]));
    return exact;
}

const Picker::Selected& Picker::selected() const {
    // Compared, not signalled: those who are told of a change before this object is must get the new answer.
    if (selected_ && selectedRevision_ == document_.revision() && selectedFrom_ == document_.selection())
        return *selected_;
    selectedRevision_ = document_.revision();
    selectedFrom_ = document_.selection();
    const Level& level = document_.level();
    Selected now;
    bool anyContainer = false;
    now.roots.reserve(selectedFrom_.size());
    for (const Handle handle : selectedFrom_) {
        const Kind kind = level.contains(handle) ? scene_.entry(handle).kind : Kind::Verbatim;
        if ((isPlaced(kind) || isContainer(kind)) && isOpen(handle)) {
            now.roots.push_back(handle);
            anyContainer = anyContainer || isContainer(kind);
        }
    }
    now.objects = anyContainer ? withDescendants(level, now.roots) : now.roots;
    if (anyContainer)
        std::erase_if(now.objects, [&](Handle handle) { return !isPlaced(scene_.entry(handle).kind); });
    now.bounds = exactBounds(now.objects);
    return selected_.emplace(std::move(now));
}

Handles Picker::all() const {
    const Level& level = document_.level();
    WholeFinder wholes(level);
    Handles found;
    const bool anyWholes = !level.ofKind(Kind::Group).empty() || !level.ofKind(Kind::Instance).empty();
    for (const Handle handle : level.handles()) {
        const Kind kind = scene_.entry(handle).kind;
        if ((isPlaced(kind) || kind == Kind::Group || kind == Kind::Instance) && isOpen(handle) &&
            (!anyWholes || wholes.around(handle) == Handle::None))
            found.push_back(handle);
    }
    return found;
}

} // namespace jw::inline tools
