#pragma once

#include "game/draw/looks/looks.h"
#include "game/draw/scene.h"
#include "game/sim/fwd.h"

namespace jw::inline draw {

/// Where a level's objects stand in one picture: as a frame of play has them, or else as their paths put them at a
/// time.
class Poses {
public:
    /// `frame` may be null.
    Poses(const Level& level, const Scene& scene, const Frame* frame, double seconds)
        : level_(level), scene_(scene), frame_(frame), seconds_(seconds) {}

    /// Whether anything can be elsewhere than where it was placed.
    bool moving() const { return frame_ || seconds_ > 0; }
    Pose of(Handle handle) const { return of(handle, 0); }
    /// Whether it, or what it rides on, has left the game.
    bool isGone(Handle handle) const;
    /// What it rides on, or Handle::None.
    Handle carrierOf(const Object& object) const;

    /// False for what has no face.
    bool facesLeft(Handle handle) const;
    /// In play: how much of a picture shows, from 0 to 1.
    double opacityOf(Handle handle) const;
    /// In play: how near a logic gate is to going on, from 0 to 1.
    double chargeOf(Handle handle) const;
    /// Head first.
    Points snakePoints(Handle snake) const;
    JointPlaces placesOf(const Joint& joint) const;

private:
    Pose of(Handle handle, int depth) const;
    JointPlaces anchorsOf(const Joint& joint) const;

    const Level& level_;
    const Scene& scene_;
    const Frame* frame_;
    double seconds_;
};

} // namespace jw::inline draw
