#include "game/draw/role_looks.h"

#include "game/draw/looks/picture_looks.h"
#include "game/draw/looks/tokens.h"

namespace jw::inline draw {
namespace {

std::optional<LookRole> roleOfZone(const Zone& zone, bool active) {
    switch (zone.type) {
    case ZoneType::Goal: return LookRole::Goal;
    case ZoneType::Hazard: return LookRole::Hazard;
    case ZoneType::Checkpoint: return active ? LookRole::CheckpointLit : LookRole::Checkpoint;
    case ZoneType::Pickup: return LookRole::Pickup;
    case ZoneType::Plate: return active ? LookRole::PlatePressed : LookRole::Plate;
    case ZoneType::Ladder: return LookRole::Ladder;
    case ZoneType::Door: return LookRole::Door;
    case ZoneType::Key: return LookRole::Key;
    case ZoneType::Lever: return active ? LookRole::LeverPulled : LookRole::Lever;
    case ZoneType::Sign: return LookRole::Sign;
    case ZoneType::Trigger:
    case ZoneType::Wind:
    case ZoneType::Camera: break;
    }
    return {};
}

/// Near `square`, such that whole copies fill the length.
double copyAlong(double length, double square) { return length / std::max(1.0, std::round(length / square)); }

} // namespace

std::optional<LookRole> roleOf(const Object& object, bool active) {
    if (const Zone* zone = object.as<Zone>())
        return roleOfZone(*zone, active);
    if (const Body* body = object.as<Body>(); body && object.size()) {
        if (body->key != KeyColour::None)
            return LookRole::Gate;
        if (body->type != BodyType::Static)
            return body->type == BodyType::Dynamic ? LookRole::Crate : LookRole::Platform;
    }
    if (object.as<Enemy>())
        return LookRole::Enemy;
    if (object.as<Walker>())
        return LookRole::Walker;
    return object.as<Turret>() ? std::optional(LookRole::Turret) : std::nullopt;
}

RoleLooks::RoleLooks(const Level& level, PictureSource& pictures) : pictures_(pictures) {
    for (const Handle handle : level.ofKind(Kind::Look)) {
        const Look& look = *level[handle].as<Look>();
        looks_[static_cast<std::size_t>(look.role)] = look.picture.image.empty() ? nullptr : &look.picture;
        empty_ = false;
    }
}

void RoleLooks::drawOver(const Brush& brush, Sprite picture, Vec2 size, Vec2 copy, bool mirrored) const {
    const Vec2 scale = picture.size;
    picture.repeat = {copy.x * scale.x, copy.y * scale.y};
    picture.size = {size.x * (copy.x > 0 ? 1 : scale.x), size.y * (copy.y > 0 ? 1 : scale.y)};
    picture.opacity *= brush.opacity;
    drawSprite(brush.list, pictures_, picture, brush.frame, brush.seconds, mirrored);
}

bool RoleLooks::draw(const Brush& brush, const Object& object, bool active, bool facesLeft) const {
    const std::optional<LookRole> role = roleOf(object, active);
    if (!role)
        return false;
    if (!pictureFor(*role))
        return active && draw(brush, object, false, facesLeft);
    const Vec2 size = *object.size();
    const Vec2 copy{role == LookRole::Hazard ? copyAlong(size.x, size.y) : 0,
                    role == LookRole::Ladder ? copyAlong(size.y, size.x) : 0};
    Sprite picture = *pictureFor(*role);
    // A turret that points left would hang upside down.
    picture.flipY = role == LookRole::Turret && std::abs(std::remainder(brush.frame.angle, 360)) > 90;
    drawOver(brush, std::move(picture), size, copy, facesLeft);

    // One picture serves every colour and ability, which the player must still tell apart.
    const Zone* zone = object.as<Zone>();
    const double side = std::min({size.x, size.y, 1.0}) * 0.55;
    const Brush corner = brush.at({{size.x * 0.4, size.y * -0.4}});
    if (role == LookRole::Gate)
        drawKeyBadge(brush, object.as<Body>()->key, std::max(side, 0.4));
    else if (role == LookRole::Key)
        drawKeyBadge(corner, zone->colour, side);
    else if (role == LookRole::Pickup && zone->gives != Ability::None)
        drawAbility(corner, zone->gives, side);
    return true;
}

bool RoleLooks::drawShot(const Brush& brush, double radius) const {
    const Sprite* picture = pictureFor(LookRole::Shot);
    if (picture)
        drawOver(brush, *picture, Vec2{2, 2} * radius, {}, false);
    return picture;
}

bool RoleLooks::drawIcon(const Brush& brush, LookRole role, double side) const {
    if (!pictureFor(role))
        return false;
    Sprite icon = *pictureFor(role);
    icon.size = icon.size / std::max(icon.size.x, icon.size.y);
    icon.origin = {};
    drawOver(brush, std::move(icon), {side, side}, {}, false);
    return true;
}

} // namespace jw::inline draw
