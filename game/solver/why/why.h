#pragma once

#include "game/solver/solver.h"

/// Says what stands in the way where no route was found.
namespace jw::inline solver {

enum class BlockKind : std::uint8_t {
    TooHigh,
    TooFar,
    TooLow, ///< An opening.
    Hazard, ///< Or a foe.
    Wall,
    Unknown, ///< By its measures the jump should do, yet the search never made it.
};

/// The jump, or the few steps, that cannot be made.
struct BlockedJump {
    BlockKind kind = BlockKind::Unknown;
    Vec2 from;                        ///< The feet, where the player can stand.
    Vec2 to;                          ///< The feet, where it would land or touch what it is after.
    Handle fromObject = Handle::None; ///< Stood on: a body, or a layer, whose cell is the one just under `from`.
    Handle toObject = Handle::None;   ///< Likewise, or the zone that it is after.
    Handle obstacle = Handle::None;   ///< The roof of the opening, the hazard or the wall: a body, a zone or a layer.
    Bounds obstacleBox{};             ///< The part of that which is in the way; of a layer, whole cells.
    double shortBy = 0;               ///< The metres of height, width or headroom that are missing; 0 if unknown.
};

/// One sentence of a chain.
struct Reason {
    std::string_view key;         ///< A literal such as "behind" or "too-high". Scripts depend on it.
    Handle object = Handle::None; ///< What the sentence points to.
    Vec2 place;
    Message words;
};

/// Leads from what is wanted to the first thing that would have to change. It is empty if nothing is known.
struct Why {
    std::vector<Reason> chain;
    std::optional<BlockedJump> jump; ///< If the chain ends at one. It may end at a missing key or wire instead.
};

struct WhyOptions {
    /// When they are met, it goes by what it has seen so far.
    SearchLimits limits{.seconds = 3, .ticks = 400'000};
    RouteAim aim{};         ///< That of the search that failed. RouteTarget::Object explains a pickup out of reach.
    InputScript furthest{}; ///< The input of its Solution.
    Abilities elsewhere{};  ///< Those that other levels of the game give.
    Handles targets{};      ///< Any of these would do. By default, those of the aim.
};

/// Blocks until it ends. Fails only with the level's first error.
Result<Why> explainNoRoute(const Level& level, const WhyOptions& options = {}, const Cancelled& cancelled = {});

/// For explaining a search that had those limits: a small share of them.
SearchLimits limitsForWhy(SearchLimits search);

} // namespace jw::inline solver
