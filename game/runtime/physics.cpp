#include "game/level/objects/path.h"
#include "game/runtime/access.h"
#include "game/sim/box2d_values.h"
#include "game/sim/build/built_level.h"

#include <jumpwright/play.h>

namespace jumpwright {

struct Physics::State {
    struct Mover {
        jw::Handle handle;
        jw::Route route;
    };
    Level level;
    jw::BuiltLevel built;
    std::vector<Mover> movers{};
    jw::Handles pushed{};
};

Physics::Physics(std::unique_ptr<State> state) : state_(std::move(state)) {}
Physics::Physics(Physics&&) noexcept = default;
Physics& Physics::operator=(Physics&&) noexcept = default;
Physics::~Physics() = default;

Result<Physics> Physics::build(const Level& level, b2World& world) {
    const jw::Level& model = detail::Access::model(level);
    jw::Result<jw::BuiltLevel> built = jw::BuiltLevel::build(model, world);
    if (!built)
        return detail::published(built.problem());
    auto state = std::make_unique<State>(State{level, std::move(*built)});
    for (const jw::Handle handle : model.handles()) {
        const auto* body = state->built.body(handle) ? model[handle].as<jw::Body>() : nullptr;
        if (!body)
            continue;
        if (body->type == jw::BodyType::Kinematic && body->path.paused) {
            state->built.body(handle)->SetLinearVelocity({0, 0});
            state->built.body(handle)->SetAngularVelocity(0);
        } else if (body->type == jw::BodyType::Kinematic && body->path.moves()) {
            state->movers.push_back({handle, jw::Route(body->path)});
        } else if (body->type == jw::BodyType::Dynamic && (body->force != jw::Vec2{} || body->torque != 0)) {
            state->pushed.push_back(handle);
        }
    }
    return Physics(std::move(state));
}

b2Body* Physics::body(const Object& object) const {
    return state_->built.body(detail::Access::handleIn(state_->level, object));
}

b2Joint* Physics::joint(const Object& object) const {
    return state_->built.joint(detail::Access::handleIn(state_->level, object));
}

std::optional<Object> Physics::objectOf(const b2Fixture* fixture) const {
    const jw::FixtureSource* source = state_->built.sourceOf(fixture);
    return detail::Access::object(state_->level, source ? source->object : jw::Handle::None);
}

Pose Physics::pose(const Object& object) const {
    const jw::Handle handle = detail::Access::handleIn(state_->level, object);
    return handle == jw::Handle::None ? object.pose() : detail::published(state_->built.pose(handle));
}

void Physics::drive(double seconds, double step) {
    if (!(step > 0) || !std::isfinite(seconds + step))
        return;
    const jw::Level& model = state_->built.level();
    for (const State::Mover& mover : state_->movers) {
        const jw::Object& object = model[mover.handle];
        b2Body& body = *state_->built.body(mover.handle);
        const jw::Vec2 target =
            object.position + mover.route.offsetAt(seconds + step) + object.as<jw::Body>()->velocity * (seconds + step);
        body.SetLinearVelocity(jw::toB2((target - jw::fromB2(body.GetPosition())) / step));
    }
    for (const jw::Handle handle : state_->pushed) {
        const jw::Body& source = *model[handle].as<jw::Body>();
        state_->built.body(handle)->ApplyForceToCenter(jw::toB2(source.force), true);
        state_->built.body(handle)->ApplyTorque(jw::toFloat(source.torque), true);
    }
}

void Physics::preSolve(b2Contact& contact) const { state_->built.preSolve(contact); }

} // namespace jumpwright
