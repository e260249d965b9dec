#include "game/sim/frame.h"

#include <algorithm>

namespace jw::inline sim {

namespace {

/// Further than anything travels in a tick: it was put there.
bool isLeap(Vec2 from, Vec2 to) { return distance(from, to) > 2.5; }

void easeBack(Pose& pose, const Pose& before, double share) {
    if (!isLeap(before.position, pose.position))
        pose = {lerp(before.position, pose.position, share), std::lerp(before.angle, pose.angle, share)};
}

} // namespace

std::string_view eventName(EventType type) {
    switch (type) {
    case EventType::Jump: return "jump";
    case EventType::Land: return "land";
    case EventType::Death: return "death";
    case EventType::Respawn: return "respawn";
    case EventType::Pickup: return "pickup";
    case EventType::Checkpoint: return "checkpoint";
    case EventType::Trigger: return "trigger";
    case EventType::Release: return "release";
    case EventType::Won: return "won";
    case EventType::Break: return "break";
    case EventType::Shot: return "shot";
    case EventType::Hit: return "hit";
    case EventType::Defeat: return "defeat";
    case EventType::Spring: return "spring";
    case EventType::Crumble: return "crumble";
    case EventType::Door: return "door";
    case EventType::Dash: return "dash";
    case EventType::Hurt: return "hurt";
    case EventType::Key: return "key";
    case EventType::Unlock: return "unlock";
    case EventType::TurretShot: return "turret-shot";
    case EventType::Spawn: return "spawn";
    case EventType::Teleport: return "teleport";
    case EventType::Sound: return "sound";
    }
    return {};
}

std::string_view stateName(PlayerState state) {
    switch (state) {
    case PlayerState::Idle: return "idle";
    case PlayerState::Walk: return "walk";
    case PlayerState::Jump: return "jump";
    case PlayerState::Fall: return "fall";
    }
    return {};
}

const Pose* Frame::poseOf(Handle handle) const {
    const auto found = std::lower_bound(poses.begin(), poses.end(), handle,
                                        [](const ObjectPose& it, Handle wanted) { return it.handle < wanted; });
    return found != poses.end() && found->handle == handle ? &found->pose : nullptr;
}

bool Frame::isGone(Handle handle) const { return std::binary_search(gone.begin(), gone.end(), handle); }

bool Frame::isPressed(Handle handle) const { return std::binary_search(pressed.begin(), pressed.end(), handle); }

bool Frame::headsRight(Handle enemy) const {
    return std::binary_search(headingRight.begin(), headingRight.end(), enemy);
}

Frame interpolated(const Frame& from, const Frame& to, double share) {
    Frame frame = to;
    const bool respawned = from.player && to.player && from.player->dead && !to.player->dead;
    if (from.player && frame.player && !respawned && !isLeap(from.player->position, to.player->position)) {
        frame.player->position = lerp(from.player->position, to.player->position, share);
        frame.player->sink = std::lerp(from.player->sink, to.player->sink, share);
    }
    for (ObjectPose& moved : frame.poses)
        if (const Pose* before = from.poseOf(moved.handle))
            easeBack(moved.pose, *before, share);
    const auto keyOf = [](const CopyFrame& copy) { return std::pair(copy.original, copy.number); };
    for (CopyFrame& copy : frame.copies)
        if (const auto before = std::ranges::lower_bound(from.copies, keyOf(copy), {}, keyOf);
            before != from.copies.end() && keyOf(*before) == keyOf(copy))
            easeBack(copy.pose, before->pose, share);
    for (ShotFrame& shot : frame.shots)
        for (const ShotFrame& before : from.shots)
            if (before.serial == shot.serial)
                shot.position = lerp(before.position, shot.position, share);
    for (std::size_t i = 0; !respawned && i < std::min(from.snakes.size(), frame.snakes.size()); ++i) {
        const Points& before = from.snakes[i].points;
        Points& points = frame.snakes[i].points;
        if (from.snakes[i].handle == frame.snakes[i].handle && before.size() == points.size())
            for (std::size_t k = 0; k < points.size(); ++k)
                points[k] = lerp(before[k], points[k], share);
    }
    if (from.drag && frame.drag)
        frame.drag->front() = lerp(from.drag->front(), frame.drag->front(), share);
    return frame;
}

} // namespace jw::inline sim
