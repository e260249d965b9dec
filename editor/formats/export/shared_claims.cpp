#include "editor/formats/export/shared_claims.h"

namespace jw::inline formats {

std::span<const Claim> commonClaims() {
    static constexpr Claim claims[] = {
        {"level", "gravity-x gravity-y property"},
        {bodyElements, "type=kinematic,dynamic velocity-x velocity-y spin mass inertia centre-x centre-y gravity-scale "
                       "linear-damping angular-damping fixed-rotation bullet can-sleep asleep enabled hidden property"},
        {shapeElements, "name x y angle width height radius points loop density friction restitution sensor category "
                        "mask group property"},
        {"sprite", "width height image region on origin-x origin-y flip-x flip-y order repeat-x repeat-y fill columns "
                   "rows frame frames state=idle,walk,jump,fall"},
        {"sprite tile", "crop-x crop-y crop-width crop-height"},
        {"sprite tiles", "tint opacity smooth"},
        {"sprite tileset", "transparent"},
        {"tiles terrain", "tilesets cell-width cell-height"},
        {"tiles", "pixels-per-metre solid"},
        {"terrain", "materials"},
        {"row pinned", "column row cells"},
        // What a format loses of a surface, it loses of the plain shapes that are made of it.
        {"material tile", "acts=hazard,ladder,none one-way grip conveyor springboard friction restitution"},
        {"material", "colour tileset grid=dual seed"},
        {"rule",
         "mask shape=slope,low,high falls ceiling serves=nw,ne,sw,se tile takes=nw,ne,sw,se flip-x flip-y weight"},
        {"tileset", "first image tile-width tile-height columns margin spacing offset-x offset-y fit=stretch,contain"},
        {"tile", "index image outline"},
        {"layer group", "hidden locked"},
        {"entity-type", "icon=star,flag,heart,key,door,bolt,skull,speech,camera colour library property"},
        {"instance", {}, JW_TEXT("%1: its objects are carried, but not their link to the prefab.")},
    };
    return claims;
}

std::span<const Claim> footprintClaims() {
    static constexpr Claim claims[] = {
        {"marker", "type property"},
        {"region", "type width height property"},
        {"player", {}, JW_TEXT("%1: only the player's starting place is carried; moving it is up to your game.")},
        {zoneElements, {}, JW_TEXT("%1: only the zone's area is carried; what it does is up to your game.")},
        {"door key lever sign camera-zone",
         {},
         JW_TEXT("%1: only the zone's area is carried; what it does is up to your game.")},
        {"enemy walker turret", {}, JW_TEXT("%1: only the enemy's area is carried; what it does is up to your game.")},
        {"snake", {}, JW_TEXT("%1: only the snake's head is carried, without its segments or its chase.")},
    };
    return claims;
}

std::span<const Claim> box2dJointClaims() {
    static constexpr Claim claims[] = {
        {"revolute prismatic distance rope pulley weld wheel motor friction", "a b ax ay bx by collide property"},
        {"revolute prismatic weld motor", "reference-angle"},
        {"revolute prismatic", "limit lower upper"},
        {"revolute prismatic wheel", "motor motor-speed button=left,right,fire,left-right"},
        {"revolute wheel motor friction", "max-torque"},
        {"prismatic motor friction", "max-force"},
        {"prismatic wheel", "axis"},
        {"distance weld wheel", "frequency damping-ratio"},
        {"distance rope pulley", "length"},
        {"pulley", "pulley-ax pulley-ay pulley-bx pulley-by ratio"},
        {"gear", "joint1 joint2 ratio collide property"},
        {"motor", "correction"},
    };
    return claims;
}

} // namespace jw::inline formats
