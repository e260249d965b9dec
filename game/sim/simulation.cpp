#include "game/sim/simulation.h"

#include "game/sim/aspects.h"
#include "game/sim/digest.h"

namespace jw {
namespace {

void digestHero(Digest& digest, const HeroState& h) {
    digest.add(h.position, h.velocity, h.carry, h.drift, h.load, h.footing.fixture != nullptr, h.footing.point,
               h.coyoteTicks, h.bufferTicks, h.sustainTicks, h.dropTicks, h.wallTicks, h.kickTicks, h.reloadTicks,
               h.deadTicks, h.airJumps, h.wallSide, h.blockedSide, h.wedgedTicks, h.rising, h.cut, h.climbing,
               h.facesLeft, h.burdened);
}

} // namespace

Result<Simulation> Simulation::create(const Level& level, const SimulationOptions& options) {
    const Result<Blueprint> blueprint = Blueprint::of(level, options.cancelled);
    if (!blueprint)
        return blueprint.problem();
    return create(*blueprint, options);
}

Result<Simulation> Simulation::create(const Blueprint& blueprint, const SimulationOptions& options) {
    Interrupt interrupt(options.cancelled);
    auto stage = std::make_unique<Stage>(blueprint, options.start, interrupt);
    if (interrupt.happened())
        return cancelledProblem();
    return Simulation(std::move(stage));
}

Simulation::Simulation(std::unique_ptr<Stage> stage) : stage_(std::move(stage)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::tick(const Input& input) { stage_->tick(input); }
const Level& Simulation::level() const { return stage_->level(); }
const Blueprint& Simulation::blueprint() const { return stage_->blueprint; }
int Simulation::ticks() const { return state().tick; }
std::span<const Event> Simulation::events() const { return stage_->scratch.events; }
bool Simulation::won() const { return state().wonTick != 0; }
int Simulation::deaths() const { return state().deaths; }
int Simulation::pickups() const { return state().pickups; }
std::optional<PlayerFrame> Simulation::player() const { return playerFrameOf(*stage_); }
double Simulation::deathHeight() const { return stage_->cast.deathHeight; }
Frame Simulation::frame() const { return frameOf(*stage_); }
DebugView Simulation::debugView(const Bounds& view) const { return debugViewOf(*stage_, view); }
const SimState& Simulation::state() const { return stage_->state; }
const BuiltLevel& Simulation::built() const { return stage_->built; }

std::size_t Simulation::bytes() const {
    constexpr std::size_t listsAndTrees = 96; // A part's share of the rest of the cast.
    const Cast& cast = stage_->cast;
    return built().bytes() + state().bytes() + cast.partOf.size() * (sizeof(int) + sizeof(Handle)) +
           cast.parts.capacity() * sizeof(Part) + cast.parts.size() * (sizeof(Pose) + listsAndTrees) +
           cast.movers.capacity() * 2 * sizeof(Mover);
}

b2World& Simulation::world() {
    stage_->world->SetAutoClearForces(true); // It is off in a level that applies none itself.
    wakeDisturbedMovers(*stage_);
    showDormantMovers(*stage_);
    return *stage_->world;
}

void Simulation::restore(const SimState& state) {
    stage_->state = state;
    stage_->scratch.events.clear();
}

std::uint64_t Simulation::hash() const {
    const SimState& s = state();
    Digest digest;
    digest.add(s.tick, s.wonTick, s.deaths, s.pickups, s.shotsFired, s.checkpoint, s.goal, s.held.bits, s.dragging,
               s.mouse != nullptr, s.flags, s.trails);
    digestHero(digest, s.hero);
    for (const ShotState& shot : s.shots)
        digest.add(shot.position, shot.velocity, shot.ticksLeft);
    for (const Mover& mover : stage_->cast.movers) {
        const MoverState now = moverNow(*stage_, mover.part);
        digest.add(now.position, now.clock, now.age, now.running, now.backwards);
    }
    for (const CrumbleState& crumble : s.crumbles)
        digest.add(crumble.part, crumble.ticks);
    for (const b2Body* body = stage_->world->GetBodyList(); body; body = body->GetNext())
        if (!isStatic(*body) && dormantPartOf(*stage_, *body) == noPart)
            digest.add(fromB2(body->GetPosition()), body->GetAngle(), fromB2(body->GetLinearVelocity()),
                       body->GetAngularVelocity(), body->IsAwake());
    return digest.value();
}

std::uint64_t Simulation::progress() const {
    Digest digest;
    for (std::size_t i = 0; i < stage_->flagWords() * static_cast<std::size_t>(Flag::Pressed); ++i)
        digest.add(state().flags[i]);
    const std::vector<MoverState>& movers = state().movers;
    for (std::size_t i = 0; i < movers.size(); ++i)
        if (!movers[i].running || movers[i].backwards)
            digest.add(i, movers[i].running, movers[i].backwards);
    return digest.value();
}

bool Simulation::isGone(Handle handle) const {
    const int part = stage_->partOf(handle);
    return part != noPart && !stage_->present(part);
}

bool Simulation::isPressed(Handle zone) const {
    const int part = stage_->partOf(zone);
    return part != noPart && stage_->has(part, Flag::Pressed);
}

std::optional<BodyMotion> Simulation::motion(Handle handle) const {
    if (const auto hero = player(); hero && handle == stage_->hero.handle)
        return BodyMotion{{hero->position, 0}, hero->velocity, 0, true};
    const int index = stage_->partOf(handle);
    if (index == noPart)
        return std::nullopt;
    const Part& part = stage_->part(index);
    if (stage_->has(index, Flag::Dormant)) {
        const Vec2 velocity = moverNow(*stage_, index).velocity;
        return BodyMotion{stage_->poseOf(index), velocity, 0, velocity != Vec2{}};
    }
    if (const b2Body* body = part.body; body && !isStatic(*body))
        return BodyMotion{stage_->poseOf(index), fromB2(body->GetLinearVelocity()),
                          toDegrees(body->GetAngularVelocity()), body->IsAwake()};
    if (part.body || part.mover < 0)
        return std::nullopt;
    return BodyMotion{stage_->poseOf(index), stage_->moverState(index).velocity, 0, stage_->present(index)};
}

std::optional<JointReaction> Simulation::reaction(Handle joint) const {
    const int index = stage_->partOf(joint);
    if (index == noPart || !stage_->part(index).joint || !stage_->present(index))
        return std::nullopt;
    return reactionOf(*stage_, index);
}

Handle Simulation::draggableAt(Vec2 point) const {
    const b2Body* body = draggableBody(*stage_, point);
    return body ? BuiltLevel::ownerOf(body) : Handle::None;
}

} // namespace jw
