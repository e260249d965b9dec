#include "game/play/view/framing.h"

#include "game/sim/frame.h"

namespace jw::inline play {
namespace {

Pose poseInFrame(const Level& level, const Frame& frame, Handle handle) {
    if (frame.player && handle == level.player())
        return {frame.player->position};
    const Pose* moved = frame.poseOf(handle);
    return moved ? *moved : level[handle].pose();
}

Handle zoneAtPlayer(const Level& level, const Handles& zones, const Frame& frame, Handle current) {
    Handle best = Handle::None;
    double least = Bounds::infinity;
    for (const Handle handle : zones) {
        const Vec2 size = level[handle].as<Zone>()->size;
        const double area = size.x * size.y;
        const bool better = area > 0 && (area < least || (area == least && handle == current));
        if (better && !frame.isGone(handle) &&
            Bounds::around({}, size).contains(poseInFrame(level, frame, handle).toLocal(frame.player->position))) {
            best = handle;
            least = area;
        }
    }
    return best;
}

Framing framingOfZone(const Zone& zone, const Pose& pose, Handle handle) {
    Framing framing{.source = handle, .viewHeight = zone.viewHeight};
    if (zone.camera == CameraMode::Lock) {
        framing.centre = pose.position;
        framing.keepsPlayer = true;
    } else if (zone.camera == CameraMode::Room) {
        Bounds& room = framing.room.emplace();
        for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
            room.add(pose.toWorld(Vec2{side.x * zone.size.x, side.y * zone.size.y} / 2));
    }
    return framing;
}

} // namespace

Handles cameraZonesOf(const Level& level) {
    Handles zones = level.ofKind(Kind::Zone);
    std::erase_if(zones, [&level](Handle handle) { return !isZoneOf(&level[handle], ZoneType::Camera); });
    return zones;
}

Framing framingOf(const Level& level, const Handles& zones, const Frame& frame, Handle current) {
    const Handle zone = frame.player ? zoneAtPlayer(level, zones, frame, current) : Handle::None;
    const Framing around = zone == Handle::None
                               ? Framing{}
                               : framingOfZone(*level[zone].as<Zone>(), poseInFrame(level, frame, zone), zone);
    if (!level.contains(frame.lookAt))
        return around;
    const Object& target = level[frame.lookAt];
    const Vec2 place = poseInFrame(level, frame, frame.lookAt).position;
    const bool inRoom = around.room && around.room->contains(place);
    return {.source = frame.lookAt,
            .viewHeight = isZoneOf(&target, ZoneType::Camera) ? target.as<Zone>()->viewHeight : around.viewHeight,
            .room = inRoom ? around.room : std::nullopt,
            .centre = place};
}

} // namespace jw::inline play
