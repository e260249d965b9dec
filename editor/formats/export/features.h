#pragma once

#include "editor/formats/export/export_bundle.h"

namespace jw::inline formats {

/// What a level can have beyond plain bodies, joints and pictures, and an engine may lack.
enum class Feature : std::uint8_t {
    Path,
    OneWay,
    Conveyor,
    Springboard,
    Grip,
    ConstantForce,
    Crumbling,
    Breaking,
    MotorButton,
    SpringLimits, ///< Of a wheel or distance joint.
    PlayerControl,
    WallJump,
    ZoneRules,
    NextLevel,
    ImpactTriggers,
    EnemyRules,
    Snakes,
    Animation,
    Parallax,
    Notes,
    Runs,
    PrefabLinks,
    LevelBounds,
};

/// Notes a loss for each object that has one of these features.
void loseFeatures(const Level& level, ExportBundle& bundle, std::initializer_list<Feature> lacking);

} // namespace jw::inline formats
