#pragma once

#include "game/base/cancelled.h"
#include "game/level/fwd.h"
#include "game/level/problem.h"

#include <unordered_map>

class b2Body;
class b2Contact;
class b2Fixture;
class b2Joint;
class b2World;

namespace jw::inline sim {

class Blueprint;

/// Where a fixture came from. The shape lives as long as the BuiltLevel.
struct FixtureSource {
    Handle object = Handle::None; ///< Of a spawned copy, its original.
    const Shape* shape = nullptr; ///< For painted ground it has only the surface.
    const b2Body* body = nullptr;
    const Ground* ground = nullptr; ///< If it was painted.
};

/// A hazard or a ladder that was painted.
struct GroundZone {
    Handle layer = Handle::None;
    ObjectPtr zone;
};

/// The origin of the b2Body that holds what is static near that point.
Vec2 chunkOrigin(Vec2 point);

/// Which static bodies keep a b2Body of their own. The others merge into chunks, which makes a step far quicker.
enum class KeepApart : std::uint8_t {
    Named,  ///< Those with a name, and those that anything refers to.
    Needed, ///< Only those that a joint or a wire names, or that can go.
};

/// A level's bodies and joints in a b2World, which owns them. It uses the user data of all that it makes.
class BuiltLevel {
public:
    /// Adds them to a game's own world, and sets its gravity. Fails with the level's first error, adding nothing.
    /// There is no player and there are no rules; to move a platform, see moverPose().
    static Result<BuiltLevel> build(const Level& level, b2World& physics, KeepApart keep = KeepApart::Named);

    const Level& level() const { return level_; }
    /// A merged body gives its chunk. Null for what is no body.
    b2Body* body(Handle handle) const { return indexOf(handle) < bodies_.size() ? bodies_[indexOf(handle)] : nullptr; }
    /// Null for what is no joint. It dangles once the joint is destroyed: in play, ask Simulation::joint().
    b2Joint* joint(Handle handle) const;
    /// Makes a joint as it is placed. A gear takes its two joints, and is null unless they and their bodies are there.
    b2Joint* makeJoint(Handle handle, b2World& physics, b2Joint* first, b2Joint* second) const;
    /// Where a body is now. Its b2Body has the same origin, unless it is static or its mass lies far from there.
    Pose pose(Handle handle) const;
    /// Whose b2Body it is; nobody's for a chunk or the anchor.
    static Handle ownerOf(const b2Body* body);
    /// Has no fixtures, and stands for the world in joints.
    b2Body* anchor() const { return anchor_; }
    /// Null for a fixture that is not the level's.
    const FixtureSource* sourceOf(const b2Fixture* fixture) const;
    /// Call it from b2ContactListener::PreSolve, for one-way shapes, conveyors and sliding over seams.
    void preSolve(b2Contact& contact) const;
    std::span<const GroundZone> groundZones() const { return groundZones_; }
    /// Of all painted ground; infinite without any.
    double lowestGround() const { return lowestGround_; }
    bool hasSpringboards() const { return hasSpringboards_; }
    /// What it takes beside the world.
    std::size_t bytes() const;

private:
    friend struct World;
    /// After an interrupt it is fit only to be destroyed.
    BuiltLevel(const Blueprint& blueprint, b2World& physics, KeepApart keep, Interrupt& interrupt);
    void addBody(Handle handle, Handle original, b2World& physics);
    void addShapes(Handle handle, Handle original, b2Body& body, const Pose& frame);
    void addGround(Handle handle, b2World& physics, Interrupt& interrupt);
    /// Returns the number by which its fixtures name it.
    std::size_t addSource(const FixtureSource& source);
    static void addFixtures(const Shape& shape, std::size_t source, b2Body& body, const Pose& frame);
    /// Whether a body has met a corner of a piece of painted ground that lies within a smooth surface.
    bool meetsHiddenCorner(const b2Contact& contact) const;
    void addJoints(const Handles& order, b2World& physics, Interrupt& interrupt);
    /// Where a body that is not merged lies in its b2Body.
    Pose frameOf(Handle handle) const;

    struct BuiltGround;
    Level level_;
    std::vector<std::shared_ptr<const BuiltGround>> grounds_;
    std::vector<GroundZone> groundZones_;
    double lowestGround_ = Bounds::infinity;
    std::vector<b2Body*> bodies_;
    std::unordered_map<Handle, b2Joint*> joints_;
    std::unordered_map<Handle, Pose> frames_;
    std::vector<FixtureSource> sources_;
    b2Body* anchor_ = nullptr;
    bool hasSurfaces_ = false;
    bool hasSpringboards_ = false;
};

} // namespace jw::inline sim
