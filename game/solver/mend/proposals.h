#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/solver/mend/mend.h"
#include "game/solver/mend/probe.h"

namespace jw::inline solver {

/// A change that may close one gap, by its measures. Only a search can tell.
struct Proposal {
    std::vector<MendChange> changes;
    double size = 0;
    std::function<void(EditBuilder&)> apply;
    Vec2 shift{};                 ///< By which it moves the gap's far side.
    Bounds crossing{};            ///< Round the gap, or empty if the change needs no jump.
    std::optional<Vec2> beyond{}; ///< Where the feet should then get to.
    double rest = 0;              ///< See Gap.
};
using Proposals = std::vector<Proposal>;

/// For the gaps of a probe that failed, the smallest first. None touches what a Mend leaves alone.
Proposals proposalsFor(const Probe& probe);

/// A jump with room to spare.
struct EasyJump {
    const Jumps& jumps;
    double width = 0; ///< The player's.
    int ease = 0;     ///< From 0 up, each with more room.

    double highest() const { return jumps.height() * (0.88 - 0.1 * ease); }
    double across(double rise) const;
    /// How far `to` would have to move, in whole decimetres; nothing if the jump will do.
    Vec2 excess(Vec2 from, Vec2 to, double boost = 0) const;
};

/// One gap, with all that is known round it.
struct GapSite {
    const Probe& probe;
    const Level& level;
    const Gap& gap;
    EasyJump jump;

    /// What is stood on at that end; null for the far end of a gap that ends at what is wanted.
    const Spot* spot(bool far) const;
    /// 1 if the far side lies to the right, or else -1.
    double side() const;
    /// Of the gap itself.
    Vec2 excess() const;
    /// A metre for a player of the usual size.
    double unit() const { return probe.facts().player.size.x / Player{}.size.x; }
    bool isFree(const Bounds& box) const;
};

void proposeLedges(const GapSite& site, Proposals& proposals);
void proposeOpenings(const GapSite& site, Proposals& proposals);
void proposePlatforms(const GapSite& site, Proposals& proposals);
void proposeCells(const GapSite& site, Proposals& proposals);
void proposeTimings(const GapSite& site, Proposals& proposals);
void proposeKeys(const Probe& probe, const EasyJump& jump, Proposals& proposals);

/// Paints over the cells of a layer that the boxes meet, with what lies under `sample`, or without one erases them.
/// Nothing if that changes none, or more than a few.
std::optional<Proposal> cellsChanged(const GapSite& site, Handle layer, std::span<const Bounds> boxes,
                                     std::optional<Vec2> sample);
/// Moves an object with what rides or rests on it. Nothing if the player, a goal or a door does.
std::optional<Proposal> objectMoved(const LevelFacts& facts, Handle handle, Vec2 by);

Points outlineOfBox(const Bounds& box);
std::vector<Points> outlinesOfObject(const Level& level, const Object& object, Vec2 moved = {});
/// Away from 0, to a whole decimetre.
double wholeDecimetres(double metres);

} // namespace jw::inline solver
