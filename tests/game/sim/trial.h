#pragma once

#include "game/sim/simulation.h"
#include "tests/support/testing.h"

namespace jw::test {

/// A floor 200 m wide whose top is at height 0, and a player who stands on it at 0.
inline const std::string wideFloor = "<box id='floor' y='-0.5' width='200'/>";
inline const std::string heroOnFloor = wideFloor + "<player id='hero' y='0.4'/>";

/// A level in play, with all that has happened in it.
class Trial {
public:
    /// Ends the test program if the level has errors.
    explicit Trial(const Level& level, const SimulationOptions& options = {});
    explicit Trial(std::string_view objects, std::string_view rootAttributes = {});

    /// Plays an input script, calling `eachTick` after every tick.
    Trial& play(std::string_view script, const std::function<void()>& eachTick = {});
    Trial& wait(int ticks, const std::function<void()>& eachTick = {});

    PlayerFrame hero() const { return sim.player().value_or(PlayerFrame{}); }
    Vec2 at() const { return hero().position; }
    double feet() const { return at().y - 0.4; }
    Handle handle(std::string_view id) const { return sim.level().handleOf(id); }
    BodyMotion motion(std::string_view id) const;
    Vec2 at(std::string_view id) const { return motion(id).pose.position; }
    bool gone(std::string_view id) const { return sim.isGone(handle(id)); }
    /// The greatest height of the feet while the script plays.
    double apex(std::string_view script);

    int count(EventType type) const;
    /// -1 if there was none.
    int firstTick(EventType type) const;
    /// Of the objects of such events, parted by spaces.
    QString ids(EventType type) const;

    Simulation sim;
    std::vector<Event> events;
};

} // namespace jw::test
