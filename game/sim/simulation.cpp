#include "game/sim/simulation.h"

#include "game/base/digest.h"
#include "game/sim/aspects.h"

namespace jw::inline sim {

Result<Simulation> Simulation::create(const Level& level, const SimulationOptions& options) {
    const Result<Blueprint> blueprint = Blueprint::of(level, options.cancelled);
    if (!blueprint)
        return blueprint.problem();
    return create(*blueprint, options);
}

Result<Simulation> Simulation::create(const Blueprint& blueprint, const SimulationOptions& options) {
    Interrupt interrupt(options.cancelled);
    auto world = std::make_unique<World>(blueprint, options, interrupt);
    if (interrupt.happened())
        return cancelledProblem();
    return Simulation(std::move(world));
}

Simulation::Simulation(std::unique_ptr<World> world) : world_(std::move(world)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::tick(const Input& input) { world_->tick(input); }
const Level& Simulation::level() const { return world_->blueprint.level(); }
const Blueprint& Simulation::blueprint() const { return world_->blueprint; }
int Simulation::ticks() const { return state().tick; }
std::span<const Event> Simulation::events() const { return world_->scratch.events; }
bool Simulation::won() const { return state().wonTick != 0; }
int Simulation::deaths() const { return state().deaths; }
int Simulation::pickups() const { return state().pickups; }
Inventory Simulation::inventory() const { return inventoryOf(*world_); }
Handle Simulation::door() const { return world_->handleOf(state().door); }
Handle Simulation::goal() const { return world_->handleOf(state().goal); }
Arrival Simulation::departure() const { return departureOf(*world_); }
bool Simulation::touches(Handle handle) const { return std::ranges::count(world_->scratch.touched, handle) > 0; }
b2Joint* Simulation::joint(Handle handle) const { return world_->jointOf(world_->partOf(handle)); }
std::optional<PlayerFrame> Simulation::player() const { return playerFrameOf(*world_); }
double Simulation::deathHeight() const { return world_->table.deathHeight; }
Frame Simulation::frame() const { return frameOf(*world_); }
DebugView Simulation::debugView(const Bounds& view) const { return debugViewOf(*world_, view); }
const SimState& Simulation::state() const { return world_->state; }
const BuiltLevel& Simulation::built() const { return world_->built; }

std::size_t Simulation::bytes() const {
    constexpr std::size_t listsAndTrees = 96; // A part's share of the rest of the table.
    const PartTable& table = world_->table;
    return built().bytes() + state().bytes() + table.partOf.size() * (sizeof(int) + sizeof(Handle)) +
           table.parts.capacity() * sizeof(Part) + table.parts.size() * (sizeof(Pose) + listsAndTrees) +
           table.movers.capacity() * 2 * sizeof(Mover) + table.wiring.links.capacity() * sizeof(Link);
}

b2World& Simulation::world() {
    world_->physics->SetAutoClearForces(true); // It is off in a level that applies none itself.
    wakeDisturbedMovers(*world_);
    showDormantMovers(*world_);
    return *world_->physics;
}

void Simulation::restore(const SimState& state) {
    world_->state = state;
    world_->scratch.events.clear();
    world_->scratch.touched.clear();
}

std::uint64_t Simulation::hash() const {
    Digest digest{state().digest()};
    for (const b2Body* body = world_->physics->GetBodyList(); body; body = body->GetNext())
        if (!isStatic(*body) && dormantPartOf(*world_, *body) == noPart)
            digest.add(fromB2(body->GetPosition()), body->GetAngle(), fromB2(body->GetLinearVelocity()),
                       body->GetAngularVelocity(), body->IsAwake());
    return digest.value();
}

std::uint64_t Simulation::progress() const {
    Digest digest;
    for (std::size_t i = 0; i < state().flagWords() * static_cast<std::size_t>(Flag::Pressed); ++i)
        digest.add(state().flags[i]);
    const std::vector<MoverState>& movers = state().movers;
    for (std::size_t i = 0; i < movers.size(); ++i)
        if (!movers[i].running || movers[i].backwards)
            digest.add(i, movers[i].running, movers[i].backwards);
    return digest.value();
}

bool Simulation::isGone(Handle handle) const {
    const int part = world_->partOf(handle);
    return part != noPart && !world_->present(part);
}

bool Simulation::isPressed(Handle zone) const {
    const int part = world_->partOf(zone);
    return part != noPart && (world_->has(part, Flag::Pressed) || world_->has(part, Flag::Pulled));
}

std::optional<BodyMotion> Simulation::motion(Handle handle) const {
    if (const auto hero = player(); hero && handle == world_->hero.handle)
        return BodyMotion{{hero->position, 0}, hero->velocity, 0, true};
    const int index = world_->partOf(handle);
    if (index == noPart)
        return std::nullopt;
    const Part& part = world_->part(index);
    if (world_->has(index, Flag::Dormant)) {
        const Vec2 velocity = moverNow(*world_, index).velocity;
        return BodyMotion{world_->poseOf(index), velocity, 0, velocity != Vec2{}};
    }
    if (const b2Body* body = part.body; body && !isStatic(*body))
        return BodyMotion{world_->poseOf(index), fromB2(body->GetLinearVelocity()),
                          toDegrees(body->GetAngularVelocity()), body->IsAwake()};
    if (part.object->kind() == Kind::Walker)
        return BodyMotion{world_->poseOf(index), world_->walkerState(index).velocity, 0, world_->present(index)};
    if (part.body || part.mover < 0)
        return std::nullopt;
    return BodyMotion{world_->poseOf(index), world_->moverState(index).velocity, 0, world_->present(index)};
}

std::optional<JointReaction> Simulation::reaction(Handle joint) const {
    const int index = world_->partOf(joint);
    if (!world_->jointOf(index))
        return std::nullopt;
    return reactionOf(*world_, index);
}

Handle Simulation::draggableAt(Vec2 point) const {
    const b2Body* body = draggableBody(*world_, point);
    return body ? blueprint().copies().originalOf(BuiltLevel::ownerOf(body)) : Handle::None;
}

} // namespace jw::inline sim
