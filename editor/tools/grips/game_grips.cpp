#include "editor/document/document.h"
#include "editor/operations/links.h"
#include "editor/tools/figures.h"
#include "editor/tools/grips/grip.h"
#include "editor/tools/picker.h"
#include "editor/tools/silhouette.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/wires.h"

namespace jw::inline tools {
namespace {

/// How long a wind zone's arrow is for each m/s².
constexpr double metresPerWind = 0.05;

/// Waypoints count from 0, the start.
void setWaypoint(Path& path, std::size_t index, Vec2 offset) {
    (index > path.via.size() ? path.travel : path.via[index - 1]) = tidy(offset);
}

/// The grid and Shift work from the point before, so that a level leg stays level whatever the mover's height.
Vec2 legEnd(const ToolContext& context, Vec2 from, Pointer to) {
    to.at -= from;
    return from + lockedDirection({}, context.onGrid(to), to);
}

Grip waypointGrip(const ToolContext& context, Handle handle, const Points& points, std::size_t index) {
    const bool last = index + 1 == points.size();
    Grip grip{.at = points[index],
              .look = last ? GripLook::Diamond : GripLook::Round,
              .colour = ink::path,
              .step = JW_TEXT("Edit path"),
              .hint = last ? JW_TEXT("Drag to set where it travels to. Shift locks the direction.")
                           : JW_TEXT("Drag to move this waypoint. Double-click to remove it."),
              .snaps = false};
    grip.move = [context, handle, index, start = points[0], from = points[index - 1]](EditBuilder& edit,
                                                                                      const Pointer& to) {
        const Vec2 end = legEnd(context, from, to);
        setWaypoint(*edit.change(handle).path(), index, end - start);
        return metresText(distance(from, end));
    };
    grip.remove = [handle, index, last](EditBuilder& edit) {
        Path& path = *edit.change(handle).path();
        if (last)
            path.travel = path.via.empty() ? Vec2{} : path.via.back();
        if (!path.via.empty())
            path.via.erase(path.via.begin() + static_cast<std::ptrdiff_t>(index - (last ? 2 : 1)));
    };
    return grip;
}

Grip newWaypointGrip(const ToolContext& context, Handle handle, const Points& points, std::size_t index) {
    Grip grip{.at = lerp(points[index - 1], points[index], 0.5),
              .look = GripLook::Plus,
              .colour = ink::path,
              .step = JW_TEXT("Add waypoint"),
              .hint = JW_TEXT("Drag to add a waypoint."),
              .snaps = false};
    grip.move = [context, handle, index, start = points[0], from = points[index - 1]](EditBuilder& edit,
                                                                                      const Pointer& to) {
        Points& via = edit.change(handle).path()->via;
        const Vec2 end = legEnd(context, from, to);
        via.insert(via.begin() + static_cast<std::ptrdiff_t>(index - 1), tidy(end - start));
        return metresText(distance(from, end));
    };
    return grip;
}

void dropWire(EditBuilder& edit, Handle zone, std::size_t index) {
    std::vector<Wire>& wires = edit.change(zone).as<Zone>()->wires;
    wires.erase(wires.begin() + static_cast<std::ptrdiff_t>(index));
}

Handle wireTargetAt(const ToolContext& context, const Object& zone, Vec2 point) {
    return context.picker.topmostNamed(point, context.reach(),
                                       [&](const Object& each) { return canTakeWire(each, zone); });
}

QString wireTo(const ToolContext& context, EditBuilder& edit, Handle zone, Vec2 point) {
    const Handle target = wireTargetAt(context, edit.level()[zone], point);
    if (target == Handle::None)
        return {};
    addWire(edit, zone, target);
    return translated(wireLabel(edit.peek(zone)->as<Zone>()->wires.back().action));
}

} // namespace

void addPathGrips(Grips& grips, const ToolContext& context, Handle handle) {
    const Object& object = context.document.level()[handle];
    if (!object.path())
        return;
    const Points points = waypointsOf(object);
    const Bounds own = objectBounds(context.document.level(), object).grown(context.reach());
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (distance(points[i - 1], points[i]) > context.view.metres(40) &&
            !own.contains(lerp(points[i - 1], points[i], 0.5)))
            grips.push_back(newWaypointGrip(context, handle, points, i));
        grips.push_back(waypointGrip(context, handle, points, i));
    }
    // On the centre it would take the press that is meant to move the object.
    if (distance(points.back(), object.position) < context.reach())
        grips.back().at = {own.max.x + context.view.metres(12), object.position.y};
}

void addWireGrips(Grips& grips, const ToolContext& context, Handle handle) {
    const Level& level = context.document.level();
    const Object& object = level[handle];
    if (!canSendWire(object))
        return;
    grips.push_back({.at = objectBounds(level, object).max + Vec2{1, 1} * context.view.metres(14),
                     .look = GripLook::Plus,
                     .colour = ink::wire,
                     .step = JW_TEXT("Add wire"),
                     .hint = JW_TEXT("Drag a wire from here to a platform, a joint or a body."),
                     .move = [=](EditBuilder& edit, const Pointer& to) { return wireTo(context, edit, handle, to.at); },
                     .snaps = false,
                     .drawsLead = true});
    const std::vector<Wire>& wires = object.as<Zone>()->wires;
    for (std::size_t i = 0; i < wires.size(); ++i) {
        const Object* target = level.find(wires[i].target);
        if (!target)
            continue;
        Grip grip{.at = wireEnd(level, *target),
                  .colour = ink::wire,
                  .step = JW_TEXT("Edit wire"),
                  .hint = JW_TEXT("Drag the wire to another target, or to empty space to remove it."),
                  .remove = [=](EditBuilder& edit) { dropWire(edit, handle, i); },
                  .snaps = false};
        grip.move = [=, old = level.handleOf(wires[i].target)](EditBuilder& edit, const Pointer& to) {
            if (wireTargetAt(context, edit.level()[handle], to.at) == old)
                return QString();
            dropWire(edit, handle, i);
            return wireTo(context, edit, handle, to.at);
        };
        grips.push_back(std::move(grip));
    }
}

Vec2 windTip(const Object& object, const Zone& zone) { return object.pose().toWorld(zone.wind * metresPerWind); }

void addWindGrip(Grips& grips, const ToolContext& context, Handle handle) {
    const Object& object = context.document.level()[handle];
    const Zone* zone = object.as<Zone>();
    if (!zone || zone->type != ZoneType::Wind)
        return;
    Grip grip{.at = windTip(object, *zone),
              .look = GripLook::Diamond,
              .colour = ink::path,
              .step = JW_TEXT("Set wind"),
              .hint = JW_TEXT("Drag to set the wind's direction and strength."),
              .snaps = false};
    grip.move = [context, handle, pose = object.pose()](EditBuilder& edit, Pointer to) {
        to.at = pose.toLocal(to.at);
        const Vec2 wind = tidy(lockedDirection({}, context.onGrid(to), to) / metresPerWind);
        edit.change(handle).as<Zone>()->wind = wind;
        return translated(JW_TEXT("%1 m/s²")).arg(std::lround(length(wind)));
    };
    grips.push_back(std::move(grip));
}

} // namespace jw::inline tools
