#include "game/draw/poses.h"

#include "game/level/objects/extent.h"
#include "game/level/objects/path.h"
#include "game/sim/frame.h"

#include <algorithm>

namespace jw::inline draw {
namespace {

std::optional<double> shareOf(std::span<const ObjectShare> shares, Handle handle) {
    const auto found = std::ranges::lower_bound(shares, handle, {}, &ObjectShare::handle);
    return found != shares.end() && found->handle == handle ? std::optional(found->share) : std::nullopt;
}

} // namespace

Handle Poses::carrierOf(const Object& object) const {
    return object.carrier().empty() ? Handle::None : level_.handleOf(object.carrier());
}

bool Poses::isGone(Handle handle) const {
    if (!frame_ || frame_->gone.empty())
        return false;
    // A sprite goes with the zone that it rides on, and that with its body.
    for (int depth = 0; depth < 3 && handle != Handle::None; ++depth) {
        if (frame_->isGone(handle))
            return true;
        const Kind kind = scene_.entry(handle).kind;
        handle = kind == Kind::Sprite || kind == Kind::Zone ? carrierOf(level_[handle]) : Handle::None;
    }
    return false;
}

Pose Poses::of(Handle handle, int depth) const {
    const Object& object = level_[handle];
    if (!moving() || !scene_.entry(handle).live)
        return object.pose();
    if (frame_ && frame_->player && object.kind() == Kind::Player)
        return {frame_->player->position - Vec2{0, frame_->player->sink}, object.angle};
    if (const Pose* pose = frame_ ? frame_->poseOf(handle) : nullptr)
        return *pose;
    if (const Handle carrier = carrierOf(object); carrier != Handle::None && depth < 2)
        return of(carrier, depth + 1).toWorld(level_[carrier].pose().toLocal(object.pose()));
    return frame_ ? object.pose() : moverPose(object, seconds_);
}

double Poses::opacityOf(Handle handle) const { return shareOf(frame_->opacities, handle).value_or(1); }

double Poses::chargeOf(Handle handle) const { return shareOf(frame_->charges, handle).value_or(0); }

bool Poses::facesLeft(Handle handle) const {
    const Object& object = level_[handle];
    if (const Player* player = object.as<Player>())
        return frame_ && frame_->player ? frame_->player->facesLeft : player->facesLeft;
    if (const Walker* walker = object.as<Walker>())
        return frame_ ? !frame_->headsRight(handle) : walker->facesLeft;
    if (!object.is(Trait::Actor))
        return false;
    const Path& path = *object.path();
    if (!path.moves())
        return true;
    if (frame_)
        return !frame_->headsRight(handle);
    const Route route(path);
    const double now = path.paused ? 0 : seconds_;
    const double step = route.offsetAt(now + 0.05).x - route.offsetAt(now - 1e-3).x;
    return step < 0 || (step == 0 && route.offsetAt(now).x > 0);
}

Points Poses::snakePoints(Handle snake) const {
    if (frame_) {
        const auto found = std::ranges::lower_bound(frame_->snakes, snake, {}, &SnakeFrame::handle);
        if (found != frame_->snakes.end() && found->handle == snake)
            return found->points;
    }
    const Object& object = level_[snake];
    const Vec2 shift = of(snake).position - object.position;
    Points points = snakeAtStart(object, *object.as<Snake>());
    for (Vec2& point : points)
        point += shift;
    return points;
}

JointPlaces Poses::anchorsOf(const Joint& joint) const {
    const auto frameNamed = [this](const std::string& id) {
        const Handle handle = id.empty() ? Handle::None : level_.handleOf(id);
        return handle == Handle::None ? Pose{} : of(handle);
    };
    const Pose a = frameNamed(joint.a);
    const Pose b = frameNamed(joint.b);
    return {a, b, a.toWorld(joint.anchorA), b.toWorld(joint.type == JointType::Motor ? Vec2{} : joint.anchorB)};
}

JointPlaces Poses::placesOf(const Joint& joint) const {
    if (joint.type != JointType::Gear) {
        JointPlaces places = anchorsOf(joint);
        if (joint.type == JointType::Rope || joint.type == JointType::Distance)
            places.length = jointLength(level_, joint);
        return places;
    }
    const auto driven = [this](const std::string& id) {
        const Object* object = level_.find(id);
        return object && object->as<Joint>() ? anchorsOf(*object->as<Joint>()) : JointPlaces{};
    };
    const JointPlaces first = driven(joint.joint1);
    const JointPlaces second = driven(joint.joint2);
    return {first.frameB, second.frameB, first.anchorB, second.anchorB};
}

} // namespace jw::inline draw
