#include "game/level/properties/property.h"
#include "game/runtime/access.h"
#include "game/session/readout.h"
#include "game/session/session.h"
#include "game/sim/build/built_level.h"
#include "game/sim/recording.h"

#include <jumpwright/play.h>

#include <cinttypes>
#include <cstdio>
#include <utility>

namespace jumpwright {

struct Game::State {
    std::shared_ptr<detail::ProjectData> project;
    jw::Session session;
    Level level;
    jw::Recording run;
    std::optional<jw::Frame> lastFrame{};
    bool worldIsOut = false; ///< The game may hold pointers into it.

    static Result<Game> begin(const std::shared_ptr<detail::ProjectData>& project, jw::Recording run) {
        jw::GameSource source = project->source;
        source.load = [project](const std::string& path) -> jw::Result<jw::Level> {
            const jw::Result<Level> level = project->level(path);
            if (!level)
                return level.problem();
            return detail::Access::model(*level);
        };
        jw::Result<jw::Session> session = jw::Session::create(source, jw::firstEntry(source, run.abilities), run.start);
        if (!session) {
            Error error = detail::published(session.problem());
            if (!source.whole)
                error.file.clear();
            return error;
        }
        return Game(std::make_unique<State>(
            State{project, std::move(*session), project->levels.at(source.start), std::move(run)}));
    }

    /// `holder` stores the run.
    static Result<Game> beginRun(const std::shared_ptr<detail::ProjectData>& project, const Level& holder,
                                 std::string_view run) {
        const std::optional<Object> found = holder.find(run);
        const jw::Run* stored =
            found ? detail::Access::model(holder)[detail::Access::handleIn(holder, *found)].as<jw::Run>() : nullptr;
        if (!stored)
            return Error{0, "missing-run",
                         (project->source.whole ? "the project has no run \"" : "the level has no run \"") +
                             std::string(run) + '"'};
        const jw::Result<Level> first = project->level(project->source.start);
        jw::Result<jw::Recording> recording =
            first ? jw::recordingOf(detail::Access::model(*first), *stored) : first.problem();
        if (!recording)
            return detail::published(recording.problem());
        return begin(project, std::move(*recording));
    }

    jw::Simulation& simulation() { return session.simulation(); }
    const jw::Simulation& simulation() const { return session.simulation(); }

    void tick(const jw::Input& input) {
        session.tick(input);
        lastFrame.reset();
        if (session.visit() != session.eventsVisit())
            level = project->levels.at(session.entry().path);
        if (worldIsOut)
            simulation().world();
    }

    /// Simulation::world() brings far platforms up to date, so from now on every tick calls it.
    void handOutWorld() {
        if (!std::exchange(worldIsOut, true))
            simulation().world();
    }

    const jw::Frame& frame() {
        if (!lastFrame)
            lastFrame = simulation().frame();
        return *lastFrame;
    }

    jw::Handle handleOf(const Object& object) const { return detail::Access::handleIn(level, object); }

    jw::Handle carrierOf(jw::Handle handle) const {
        const std::string_view id = simulation().level()[handle].carrier();
        return id.empty() ? jw::Handle::None : simulation().level().handleOf(id);
    }

    /// Riding ends after two steps: a sprite on a zone on a body.
    jw::Pose poseOf(jw::Handle handle) {
        const jw::Object& object = simulation().level()[handle];
        if (const jw::Pose* pose = frame().poseOf(handle))
            return *pose;
        if (frame().player && object.as<jw::Player>())
            return {frame().player->position, 0};
        const jw::Handle carrier = carrierOf(handle);
        if (carrier == jw::Handle::None)
            return object.pose();
        return poseOf(carrier).toWorld(simulation().level()[carrier].pose().toLocal(object.pose()));
    }
};

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

Result<Game> Game::start(const Level& level) { return State::begin(detail::Access::data(level), {}); }
Result<Game> Game::start(const Project& project) { return State::begin(detail::Access::data(project), {}); }

Result<Game> Game::startRun(const Level& level, std::string_view run) {
    return State::beginRun(detail::Access::data(level), level, run);
}

Result<Game> Game::startRun(const Project& project, std::string_view run) {
    const std::shared_ptr<detail::ProjectData>& data = detail::Access::data(project);
    return State::beginRun(data, detail::Access::level(data->source.project->shared), run);
}

void Game::tick(const Buttons& buttons) {
    jw::Buttons held;
    held.set(jw::Button::Left, buttons.left);
    held.set(jw::Button::Right, buttons.right);
    held.set(jw::Button::Up, buttons.up);
    held.set(jw::Button::Down, buttons.down);
    held.set(jw::Button::Jump, buttons.jump);
    held.set(jw::Button::Fire, buttons.fire);
    held.set(jw::Button::Dash, buttons.dash);
    state_->tick({held});
}

bool Game::tickRun() {
    if (ticks() >= state_->run.ticks())
        return false;
    state_->tick(state_->run.at(ticks()));
    return true;
}

const Level& Game::level() const { return state_->level; }
std::string Game::levelPath() const { return state_->session.game().nameOf(state_->session.entry().path); }

std::optional<Error> Game::error() const {
    const jw::Failure& failure = state_->session.failure();
    return failure ? std::optional(detail::published(*failure)) : std::nullopt;
}

int Game::ticks() const { return state_->session.ticks(); }
bool Game::won() const { return state_->session.won(); }
int Game::deaths() const { return state_->simulation().deaths(); }
int Game::pickups() const { return state_->simulation().pickups(); }

bool Game::hasAbility(std::string_view ability) const {
    return state_->simulation().inventory().abilities.has(jw::abilityNamed(ability));
}

int Game::keys(std::string_view colour) const {
    for (std::size_t index = 1; index < jw::keyColourCount; ++index)
        if (jw::choiceOf(static_cast<jw::KeyColour>(index)).key == colour)
            return state_->simulation().inventory().keys[index];
    return 0;
}

std::vector<Event> Game::events() const {
    const Level& where = state_->project->levels.at(state_->session.eventsVisit()->entry.path);
    std::vector<Event> events;
    for (const jw::Event& event : state_->session.events())
        events.push_back({jw::eventName(event.type), detail::Access::object(where, event.object),
                          detail::published(event.position)});
    return events;
}

std::optional<Player> Game::player() const {
    const std::optional<jw::PlayerFrame> player = state_->simulation().player();
    if (!player)
        return {};
    return Player{detail::published(player->position),
                  detail::published(player->velocity),
                  jw::stateName(player->state),
                  player->grounded,
                  player->facesLeft,
                  player->dead,
                  player->dashing,
                  player->hitPoints};
}

Pose Game::pose(const Object& object) const {
    const jw::Handle handle = state_->handleOf(object);
    return handle == jw::Handle::None ? object.pose() : detail::published(state_->poseOf(handle));
}

bool Game::isGone(const Object& object) const {
    for (jw::Handle handle = state_->handleOf(object); handle != jw::Handle::None; handle = state_->carrierOf(handle))
        if (state_->simulation().isGone(handle))
            return true;
    return false;
}

bool Game::isOn(const Object& object) const {
    const jw::Handle handle = state_->handleOf(object);
    return handle != jw::Handle::None && state_->frame().isPressed(handle);
}

std::vector<MovingBody> Game::movingBodies() const {
    std::vector<MovingBody> bodies;
    for (const jw::MovingBody& body : jw::movingBodies(state_->simulation(), state_->frame()))
        bodies.push_back({*detail::Access::object(state_->level, body.handle), detail::published(body.pose),
                          detail::published(body.velocity), body.spin, body.copy});
    return bodies;
}

std::vector<Vec2> Game::shots() const {
    std::vector<Vec2> shots;
    for (const jw::ShotFrame& shot : state_->frame().shots)
        shots.push_back(detail::published(shot.position));
    return shots;
}

std::vector<Vec2> Game::segments(const Object& snake) const {
    std::vector<Vec2> segments;
    for (const jw::SnakeFrame& frame : state_->frame().snakes)
        if (frame.handle == state_->handleOf(snake))
            for (const jw::Vec2 point : frame.points)
                segments.push_back(detail::published(point));
    return segments;
}

std::string Game::hash() const {
    std::array<char, 17> digits{};
    std::snprintf(digits.data(), digits.size(), "%016" PRIx64, state_->session.hash());
    return digits.data();
}

b2World& Game::world() {
    state_->handOutWorld();
    return state_->simulation().world();
}

b2Body* Game::body(const Object& object) const {
    state_->handOutWorld();
    return state_->simulation().built().body(state_->handleOf(object));
}

b2Joint* Game::joint(const Object& object) const {
    state_->handOutWorld();
    return state_->simulation().joint(state_->handleOf(object));
}

std::optional<Object> Game::objectOf(const b2Fixture* fixture) const {
    const jw::FixtureSource* source = state_->simulation().built().sourceOf(fixture);
    return detail::Access::object(state_->level, source ? source->object : jw::Handle::None);
}

} // namespace jumpwright
