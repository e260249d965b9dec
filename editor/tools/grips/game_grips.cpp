#include "editor/document/document.h"
#include "editor/operations/links.h"
#include "editor/tools/figures.h"
#include "editor/tools/grips/grip.h"
#include "editor/tools/picker.h"
#include "editor/tools/silhouette.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/property.h"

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

std::optional<Grip> ghostGripAt(const ToolContext& context, Vec2 point, const GripSet::Ghosts& wanted) {
    const Level& level = context.document.level();
    const auto areaOf = [&](const Object& object) {
        const Vec2 size = objectBounds(level, object).size();
        return size.x * size.y;
    };
    for (const Handle handle : context.picker.markedNear({point, point})) {
        const Object& object = level[handle];
        const Path* path = object.path();
        if (!path || !path->moves() || !wanted(object) || !context.picker.isOpen(handle) ||
            context.picker.choice(handle) != handle)
            continue;
        const bool ahead = distanceToObject(level, object, point - path->travel) == 0;
        const bool behind = path->mode == PathMode::Swing && distanceToObject(level, object, point + path->travel) == 0;
        const auto isAsSmall = [&](const Object& other) { return areaOf(other) <= areaOf(object); };
        if ((!ahead && !behind) || context.picker.topmost(point, 0, isAsSmall) != Handle::None)
            continue;
        const Points points = waypointsOf(object);
        Grip grip = waypointGrip(context, handle, points, points.size() - 1);
        grip.hint = JW_TEXT("Drag the ghost to set where it travels to. Shift locks the direction.");
        grip.remove = {};
        grip.cursor = Qt::SizeAllCursor;
        grip.selects = handle;
        if (!ahead) {
            grip.at = object.position - path->travel;
            grip.move = [move = grip.move, middle = object.position](EditBuilder& edit, Pointer to) {
                to.at = middle * 2 - to.at;
                return move(edit, to);
            };
        }
        return grip;
    }
    return std::nullopt;
}

Vec2 turretReach(const Object& object, const Turret& turret) { return object.pose().toWorld(Vec2{turret.range, 0}); }

QString aimTurret(const ToolContext& context, Object& object, Pointer to) {
    const Vec2 way = to.at - object.position;
    const Range range = findProperty(object, "range")->range;
    to.at = {length(way), 0};
    double& reach = object.as<Turret>()->range;
    reach = std::clamp(tidy(context.onGrid(to).x), range.min, range.max);
    object.angle = tidyAngle(to.control ? std::round(angleOf(way)) : toAngleStep(angleOf(way)));
    return metresText(reach) + "   " + degreesText(object.angle);
}

void addTurretGrip(Grips& grips, const ToolContext& context, Handle handle) {
    const Object& object = context.document.level()[handle];
    if (!object.as<Turret>())
        return;
    Grip grip{.at = turretReach(object, *object.as<Turret>()),
              .look = GripLook::Diamond,
              .colour = ink::error,
              .step = JW_TEXT("Aim turret"),
              .hint = JW_TEXT("Drag to set where it fires, and how far. Ctrl frees the angle."),
              .snaps = false};
    grip.move = [context, handle](EditBuilder& edit, const Pointer& to) {
        const Object& before = edit.level()[handle];
        Object aimed = before;
        QString figure = aimTurret(context, aimed, to);
        transformObjects(edit, {&handle, 1}, {.pivot = before.position, .angle = aimed.angle - before.angle});
        edit.change(handle) = std::move(aimed);
        return figure;
    };
    grips.push_back(std::move(grip));
}

void addDoorGrip(Grips& grips, const ToolContext& context, Handle handle) {
    const Level& level = context.document.level();
    if (!isZoneOf(&level[handle], ZoneType::Door))
        return;
    Grip grip{
        .at = objectBounds(level, level[handle]).max + Vec2{1, 1} * context.view.metres(14),
        .look = GripLook::Plus,
        .colour = ink::path,
        .step = JW_TEXT("Connect doors"),
        .hint = JW_TEXT("Drag to another door of this level. The inspector and the world map lead it to other levels."),
        .snaps = false,
        .drawsLead = true};
    grip.move = [context, handle](EditBuilder& edit, const Pointer& to) {
        const std::string& id = edit.level()[handle].id;
        const Handle other = context.picker.topmostNamed(to.at, context.reach(), [&id](const Object& each) {
            return isZoneOf(&each, ZoneType::Door) && each.id != id;
        });
        if (other != Handle::None)
            connectDoors(edit, handle, other);
        return QString();
    };
    grips.push_back(std::move(grip));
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
