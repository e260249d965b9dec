#include "editor/formats/export/features.h"

#include <algorithm>

namespace jw::inline formats {
namespace {

template <class T, class Test> bool partHas(const Object& object, Test test) {
    const T* part = object.as<T>();
    return part && test(*part);
}

template <class Test> bool anyShapeHas(const Object& object, Test test) {
    return partHas<Body>(object, [&](const Body& body) { return std::ranges::any_of(body.shapes, test); });
}

/// The words for its loss, or null if the object does not have the feature.
const char* lossOf(Feature feature, const Object& object) {
    const auto when = [](bool has, const char* text) { return has ? text : nullptr; };
    const Joint* joint = object.as<Joint>();
    switch (feature) {
    case Feature::Path: return when(object.path() && object.path()->moves(), JW_TEXT("%1: its path is left out."));
    case Feature::OneWay:
        return when(anyShapeHas(object, [](const Shape& shape) { return shape.oneWay; }),
                    JW_TEXT("%1: a one-way shape becomes solid from every side."));
    case Feature::Conveyor:
        return when(anyShapeHas(object, [](const Shape& shape) { return shape.conveyor != 0; }),
                    JW_TEXT("%1: its conveyor stands still."));
    case Feature::Springboard:
        return when(anyShapeHas(object, [](const Shape& shape) { return shape.springboard != 0; }),
                    JW_TEXT("%1: its springboard throws nothing."));
    case Feature::Grip:
        return when(anyShapeHas(object, [](const Shape& shape) { return shape.grip != 1; }),
                    JW_TEXT("%1: its grip for the player is left out."));
    case Feature::ConstantForce:
        return when(partHas<Body>(object, [](const Body& body) { return body.force != Vec2{} || body.torque != 0; }),
                    JW_TEXT("%1: its constant force and torque are left out."));
    case Feature::Crumbling:
        return when(partHas<Body>(object, [](const Body& body) { return body.crumble > 0; }),
                    JW_TEXT("%1: it does not crumble."));
    case Feature::Breaking:
        return when(joint && (joint->breakForce > 0 || joint->breakTorque > 0), JW_TEXT("%1: the joint never breaks."));
    case Feature::MotorButton:
        return when(joint && joint->button != MotorButton::None,
                    JW_TEXT("%1: its motor is off, since no button is bound to it."));
    case Feature::SpringLimits:
        return when(joint && joint->limit && (joint->type == JointType::Wheel || joint->type == JointType::Distance),
                    JW_TEXT("%1: its limits are left out."));
    case Feature::PlayerControl:
        return when(object.kind() == Kind::Player,
                    JW_TEXT("%1: only the player's starting place is carried; moving it is up to your game."));
    case Feature::WallJump:
        return when(partHas<Player>(object, [](const Player& player) { return player.wallJump; }),
                    JW_TEXT("%1: the simple hero does not jump off walls."));
    case Feature::ZoneRules:
        return when(object.kind() == Kind::Zone,
                    JW_TEXT("%1: only the zone's area is carried; what it does is up to your game."));
    case Feature::NextLevel:
        return when(
            partHas<Zone>(object, [](const Zone& zone) { return zone.type == ZoneType::Goal && !zone.next.empty(); }),
            JW_TEXT("%1: the game ends here; going on to the next level is up to your game."));
    case Feature::ImpactTriggers:
        return when(partHas<Zone>(object,
                                  [](const Zone& zone) {
                                      return (zone.type == ZoneType::Trigger || zone.type == ZoneType::Plate) &&
                                             zone.by == Tripper::Impact;
                                  }),
                    JW_TEXT("%1: impacts do not trip it."));
    case Feature::EnemyRules:
        return when(object.kind() == Kind::Enemy,
                    JW_TEXT("%1: only the enemy's area is carried; what it does is up to your game."));
    case Feature::Snakes:
        return when(object.kind() == Kind::Snake,
                    JW_TEXT("%1: only the snake's head is carried, without its segments or its chase."));
    case Feature::Animation:
        return when(partHas<Sprite>(object, [](const Sprite& sprite) { return sprite.fps > 0; }),
                    JW_TEXT("%1: only the first frame of its animation is carried."));
    case Feature::Parallax:
        return when(partHas<Layer>(object,
                                   [](const Layer& layer) {
                                       return layer.parallax != Vec2{1, 1};
                                   }),
                    JW_TEXT("%1: its parallax is left out."));
    case Feature::Notes: return when(object.kind() == Kind::Note, JW_TEXT("%1: the note is left out."));
    case Feature::Runs: return when(object.kind() == Kind::Run, JW_TEXT("%1: the stored run is left out."));
    case Feature::PrefabLinks:
        return when(object.kind() == Kind::Instance,
                    JW_TEXT("%1: its objects are carried, but not their link to the prefab."));
    case Feature::LevelBounds: break;
    }
    return nullptr;
}

} // namespace

void loseFeatures(const Level& level, ExportBundle& bundle, std::initializer_list<Feature> lacking) {
    const Settings& settings = level.settings();
    if (std::ranges::count(lacking, Feature::LevelBounds) > 0 &&
        (settings.left || settings.right || settings.top || settings.bottom))
        bundle.lose(Handle::None, JW_TEXT("The level's bounds are left out."));
    for (const Handle handle : level.handles())
        for (const Feature feature : lacking)
            if (const char* text = lossOf(feature, level[handle]))
                bundle.lose(handle, text);
}

} // namespace jw::inline formats
