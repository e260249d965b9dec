#include "editor/panels/theme/look_thumbnail.h"

#include "game/hosts/qt/render.h"
#include "game/sim/frame.h"

namespace jw::inline panels {
namespace {

/// A shot is no object, and has a bare one in its place.
Object sampleInRole(LookRole role) {
    const auto zone = [](ZoneType type, Vec2 size = {1, 1}) {
        return Object::make({}, {}, Zone{.type = type, .size = size});
    };
    switch (role) {
    case LookRole::Pickup: return zone(ZoneType::Pickup);
    case LookRole::Goal: return zone(ZoneType::Goal, {1, 1.5});
    case LookRole::Hazard: return zone(ZoneType::Hazard, {1, 0.5});
    case LookRole::Checkpoint:
    case LookRole::CheckpointLit: return zone(ZoneType::Checkpoint, {1, 1.5});
    case LookRole::Key: return zone(ZoneType::Key);
    case LookRole::Door: return zone(ZoneType::Door, {1, 1.5});
    case LookRole::Lever:
    case LookRole::LeverPulled: return zone(ZoneType::Lever);
    case LookRole::Plate:
    case LookRole::PlatePressed: return zone(ZoneType::Plate, {1, 0.3});
    case LookRole::Sign: return zone(ZoneType::Sign);
    case LookRole::Ladder: return zone(ZoneType::Ladder, {0.8, 1.2});
    case LookRole::Enemy: return Object::of(Kind::Enemy);
    case LookRole::Walker: return Object::of(Kind::Walker);
    case LookRole::Turret: return Object::of(Kind::Turret);
    case LookRole::Shot: return Object::of(Kind::Group);
    case LookRole::Crate: return makeBox({}, BodyType::Dynamic, {});
    case LookRole::Platform: return makeBox({}, BodyType::Kinematic, {}, {1.5, 0.5});
    case LookRole::Gate: break;
    }
    Object gate = makeBox({}, BodyType::Static, {}, {1, 1.5});
    gate.as<Body>()->key = KeyColour::Gold;
    return gate;
}

} // namespace

QImage lookThumbnail(LookRole role, const Level& level, const QString& folder, ImageStore& images, QSize size) {
    Level stage;
    for (const Handle look : level.ofKind(Kind::Look))
        stage.add(level[look]);
    const Handle sample = stage.add(sampleInRole(role));
    Frame frame;
    if (role == LookRole::CheckpointLit)
        frame.checkpoint = sample;
    else if (role == LookRole::LeverPulled || role == LookRole::PlatePressed)
        frame.pressed = {sample};
    else if (role == LookRole::Shot)
        frame.shots = {{.velocity = {1, 0}}};
    const Vec2 extent = stage[sample].size() ? *stage[sample].size() : Vec2{6, 6} * shotRadius;
    const double room = role == LookRole::Turret ? 1.7 : 1.1; // For its barrel.
    const Viewport view =
        Viewport::fitting(Bounds::around({}, extent * room),
                          {static_cast<double>(size.width()), static_cast<double>(size.height())}, 0, 1000);
    return renderLevel(stage, folder, images, view, {.sky = false, .frame = &frame});
}

} // namespace jw::inline panels
