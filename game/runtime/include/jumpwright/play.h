#pragma once

#include <jumpwright/project.h>

class b2Body;
class b2Contact;
class b2Fixture;
class b2Joint;
class b2World;

/// Two ways to bring a level to life: Game runs all of it, and Physics builds it into a Box2D world of yours.
/// Each belongs to one thread at a time. An Object of another level counts as nothing.
namespace jumpwright {

inline constexpr int ticksPerSecond = 60;

/// What is held down during one tick.
struct Buttons {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    bool fire = false;
    bool dash = false;
};

struct Player {
    Vec2 position; ///< Its centre.
    Vec2 velocity;
    std::string_view state; ///< "idle", "walk", "jump" or "fall".
    bool grounded = false;
    bool facesLeft = false;
    bool dead = false; ///< Waiting to respawn.
    bool dashing = false;
    int hitPoints = 1; ///< Those that it has left.
};

struct Event {
    std::string_view type;        ///< As `jumpwright simulate` prints it: "pickup", "death", "door", "won" and others.
    std::optional<Object> object; ///< Of the level in which it happened.
    Vec2 position;
};

/// A kinematic or dynamic body, an enemy or a walker.
struct MovingBody {
    Object object;
    Pose pose;
    Vec2 velocity;
    double spin = 0; ///< Degrees a second.
    int copy = 0;    ///< From 1 for each further copy that a spawn has made of `object`. Those give only their pose.
};

/// The whole game as the editor plays it: physics, the player, movers and rules. The same level and buttons give the
/// same result as they do there. A door leads on to its level within the tick: see level().
class Game {
public:
    /// Fails with the level's first error.
    static Result<Game> start(const Level& level);
    /// Starts a `run` that the level stores, given by its id or name. Step it with tickRun().
    static Result<Game> startRun(const Level& level, std::string_view run);
    /// From the project's start. A goal with `next` then leads on as a door does, and one without wins.
    static Result<Game> start(const Project& project);
    /// Starts a `run` that the project file stores.
    static Result<Game> startRun(const Project& project, std::string_view run);
    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    /// Advances by a sixtieth of a second.
    void tick(const Buttons& buttons = {});
    /// The same with the run's next input. False, doing nothing, once the run is over.
    bool tickRun();

    /// The level that the player is in. Each "door" event begins another world, even in the same level: all that
    /// world(), body() and joint() gave is then gone.
    const Level& level() const;
    /// Its path, as its project lists it, or else from the first level's folder.
    std::string levelPath() const;
    /// Why the door that the player took leads nowhere. The level then goes on without the player.
    std::optional<Error> error() const;

    int ticks() const;
    /// Of the last tick.
    std::vector<Event> events() const;
    bool won() const;
    int deaths() const;
    int pickups() const;
    /// Whether a pickup has given "air-jump", "wall-jump", "dash" or "shot".
    bool hasAbility(std::string_view ability) const;
    /// How many it holds of a colour, such as "gold" or "red".
    int keys(std::string_view colour) const;
    /// Nothing in a level without one.
    std::optional<Player> player() const;
    /// Where an object is now. A sprite or zone follows what it rides on.
    Pose pose(const Object& object) const;
    /// Whether it has been collected, removed, defeated or broken, or rides on something that has.
    bool isGone(const Object& object) const;
    /// Whether a trigger or plate is tripped, a lever pulled, or a logic gate on.
    bool isOn(const Object& object) const;
    /// All that can move and is not gone, apart from the player, snakes and shots.
    std::vector<MovingBody> movingBodies() const;
    /// The centres of the shots in flight.
    std::vector<Vec2> shots() const;
    /// A snake's head, then each of its segments.
    std::vector<Vec2> segments(const Object& snake) const;
    /// The `hash` of `jumpwright simulate`.
    std::string hash() const;

    /// Look at it, or push its bodies. Do not step it, destroy what is in it, or replace its listeners.
    b2World& world();
    /// Null for what is no body. Static bodies share their b2Body with their neighbours, unless a joint or wire names
    /// them.
    b2Body* body(const Object& object) const;
    /// Null for what is no joint, and once it has broken.
    b2Joint* joint(const Object& object) const;
    /// The body of the level that a fixture belongs to.
    std::optional<Object> objectOf(const b2Fixture* fixture) const;

private:
    struct State;
    explicit Game(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// A level's bodies and joints in your own world, which owns them. There is no player and there are no rules.
class Physics {
public:
    /// Also sets the world's gravity, and takes the user data of the bodies, fixtures and joints that it makes. Fails
    /// with the level's first error, leaving the world as it was.
    static Result<Physics> build(const Level& level, b2World& world);
    Physics(Physics&&) noexcept;
    Physics& operator=(Physics&&) noexcept;
    ~Physics();

    /// Null for what is no body. Static bodies share their b2Body with their neighbours, unless they have a name or
    /// something refers to them.
    b2Body* body(const Object& object) const;
    /// Null for what is no joint.
    b2Joint* joint(const Object& object) const;
    /// The body of the level that a fixture belongs to; nothing for a fixture of yours.
    std::optional<Object> objectOf(const b2Fixture* fixture) const;

    /// Where a body is now. Use it for drawing: a b2Body's own origin is not always the object's.
    Pose pose(const Object& object) const;

    /// Call it before each step, with the time since the start and the step's length: it steers the moving platforms
    /// and applies the constant forces. A `paused` platform stands still.
    void drive(double seconds, double step);
    /// Call it from b2ContactListener::PreSolve, for one-way shapes and conveyors.
    void preSolve(b2Contact& contact) const;

private:
    struct State;
    explicit Physics(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

} // namespace jumpwright
