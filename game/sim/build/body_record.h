#pragma once

#include "game/sim/box2d_values.h"

namespace jw::inline sim {

/// Where a b2Body is and how it moves, to put it back there later.
struct BodyRecord {
    b2Vec2 position{0, 0};
    b2Vec2 velocity{0, 0};
    float angle = 0;
    float spin = 0;
    bool awake = false;
    bool enabled = false;

    static BodyRecord of(const b2Body& body) {
        return {body.GetPosition(),        body.GetLinearVelocity(), body.GetAngle(),
                body.GetAngularVelocity(), body.IsAwake(),           body.IsEnabled()};
    }
    /// Leaves it to the caller to enable the body.
    void putBack(b2Body& body) const {
        if (isStatic(body))
            return;
        body.SetTransform(position, angle);
        body.SetLinearVelocity(velocity);
        body.SetAngularVelocity(spin);
        body.SetAwake(awake);
    }
};

} // namespace jw::inline sim
