#include "game/base/digest.h"
#include "game/sim/aspects.h"

#include <algorithm>
#include <numeric>

/// on-death="reset". Contacts and joints are made anew, so every try starts alike, whatever happened in the last.
namespace jw::inline sim {

struct SavedRoom {
    SimState state;
    std::vector<BodyRecord> bodies; ///< Of the parts that have one, which come first.
};

void saveRoom(World& world) {
    if (world.level().settings().onDeath != OnDeath::Reset)
        return;
    const auto room = std::make_shared<SavedRoom>(SavedRoom{world.state, {}});
    room->state.savedRoom = nullptr;
    for (const Mover& mover : world.table.movers)
        room->state.movers[static_cast<std::size_t>(world.part(mover.part).mover)] = moverNow(world, mover.part);
    showDormantMovers(world);
    Digest digest{world.state.digest()};
    for (auto part = world.table.parts.begin(); part != world.table.parts.end() && part->body; ++part) {
        const BodyRecord& body = room->bodies.emplace_back(BodyRecord::of(*part->body));
        digest.add(fromB2(body.position), body.angle, fromB2(body.velocity), body.spin, body.awake);
    }
    world.state.savedRoom = room;
    world.state.savedDigest = digest.value();
}

void resetRoom(World& world) {
    const std::shared_ptr<const SavedRoom> room = world.state.savedRoom;
    if (!room)
        return;
    SimState& state = world.state;
    const int bodies = static_cast<int>(room->bodies.size());
    const auto recordOf = [&](int index) -> const BodyRecord& { return room->bodies[static_cast<std::size_t>(index)]; };
    dropDraggedBody(world);
    for (auto joint = state.joints.rbegin(); joint != state.joints.rend(); ++joint) // Gears first.
        if (*joint)
            world.physics->DestroyJoint(*joint);
    for (int index = 0; index < bodies; ++index)
        if (b2Body& body = *world.part(index).body; !isStatic(body) || !recordOf(index).enabled)
            body.SetEnabled(false);

    SimState next = room->state;
    next.tick = state.tick;
    next.deaths = state.deaths;
    next.shotsFired = state.shotsFired;
    next.turretShotsFired = state.turretShotsFired;
    next.held = state.held;
    next.dragging = state.dragging;
    next.hero = state.hero;
    next.savedRoom = room;
    next.savedDigest = state.savedDigest;
    next.mouse = nullptr;
    next.shots = {};
    next.lookTicks = 0;
    next.activeMovers.resize(next.movers.size());
    std::iota(next.activeMovers.begin(), next.activeMovers.end(), 0);
    std::ranges::fill(next.joints, nullptr);
    state = std::move(next);
    world.scratch.spawns.clear();
    world.scratch.teleport = nullptr;

    for (int index = 0; index < bodies; ++index) {
        world.set(index, Flag::Dormant, false);
        recordOf(index).putBack(*world.part(index).body);
        world.part(index).body->SetEnabled(recordOf(index).enabled);
    }
    for (const int joint : world.table.joints)
        if (!world.has(joint, Flag::Gone))
            remakeJoint(world, joint);
}

} // namespace jw::inline sim
