#pragma once

#include "game/level/objects/object.h"

#include <span>

namespace jw::inline tools {

/// The ready-made bodies and zones that are placed with a click or a drag.
enum class Piece : std::uint8_t {
    Box,
    Circle,
    Platform,
    Crate,
    Ball,
    Ice,
    Conveyor,
    Springboard,
    Crumbling,
    OneWay,
    Goal,
    Checkpoint,
    Pickup,
    Hazard,
    Ladder,
    Wind,
    Trigger,
    Plate,
    Door,
    Key,
    Gate,
    Ability,
    Lever,
    Sign,
    Camera,
};

/// A logic gate as the tools and a wire's menu offer it.
struct GatePiece {
    const char* name; ///< Of its tool, after "tool.logic.".
    const char* text; ///< A JW_TEXT, as is `tooltip`.
    const char* tooltip;
    Logic logic;
};
std::span<const GatePiece> gatePieces();

/// At the origin and its default size, without an id.
Object makePiece(Piece piece);
Object makePiece(Kind kind);
/// Whether a click just above the ground puts it on the ground.
bool standsOnGround(const Object& piece);

} // namespace jw::inline tools
