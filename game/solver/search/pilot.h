#pragma once

#include "game/solver/search/decision_state.h"

namespace jw::inline solver {

/// What came of one move.
struct Outcome {
    /// A state on the way from which other moves may start.
    struct Stop {
        DecisionState state;
        bool passing = false; ///< The move went on from here, so it need not be tried here again.
    };
    InputScript inputs;
    std::vector<Stop> stops;
    std::vector<Event> touched; ///< Pickups, keys, checkpoints, a door and the win.
    Vec2 end{};                 ///< The player's centre after the last tick.
    bool died = false;
    bool won = false;
    Standing standing = Standing::Going; ///< Towards the context's objective.
    bool atGoal = false;      ///< It went through a door, or touched a goal, perhaps without the pickups that it needs.
    bool interrupted = false; ///< By the budget. Then the rest means nothing.
};

/// Presses the buttons during one move, and notes what happens.
class Pilot {
public:
    /// The worker is at `start`.
    Pilot(Worker& worker, const LevelFacts& facts, const DecisionState& start);

    /// Plays one tick. False once the move is over, or once a teleport or a death has taken the player elsewhere.
    bool step(Buttons buttons);
    /// Lets it take steps again after it was taken elsewhere. False if the move is over.
    bool goOn();
    /// Notes the present state as a stop.
    void stop();
    /// Notes the state of one tick ago, when it stood at an edge.
    void stopAtEdge();
    /// Says that a jump is a little more than JumpTightness::most ticks away, which will be measured from here.
    void expectJump() { worker_.expectReturns(); }
    /// Ends with a stop, unless the move is over. After a death that is at the respawn.
    Outcome finish();

    bool over() const { return outcome_.standing != Standing::Going || outcome_.interrupted; }
    int ticks() const { return static_cast<int>(outcome_.inputs.size()); }
    const LevelFacts& facts() const { return facts_; }
    /// With the abilities that it holds.
    Abilities abilities() const { return milestones_->abilities; }
    const Player& feel() const { return facts_.feel(abilities()); }
    const Simulation& simulation() const { return worker_.simulation(); }
    const HeroState& hero() const { return simulation().state().hero; }
    const PlayerFrame& now() const { return now_; }
    Vec2 feet() const { return now_.position - Vec2{0, facts_.player.size.y / 2}; }
    bool supported() const { return now_.grounded || now_.climbing; }
    /// Whether the last tick had such an event.
    bool saw(EventType type) const;

    /// How far it would slide, over ground that moves at `groundSpeed`, if no button were held from now on.
    double coast(double groundSpeed = 0) const;
    /// The direction to hold so as to come to rest at `x`, which moves at `speed`. A miss of `slack` is let be.
    Buttons steer(double x, double speed = 0, double slack = 0.2) const;
    /// Presses a button anew, letting go first if it is held. False if the move is over.
    bool press(Button button, Buttons with = {});
    /// Stays in the air with the buttons that `buttons` gives for each tick of the flight, until it lands, bounces or
    /// has flown for long. Notes a stop wherever it could jump again, dash or take hold of a ladder.
    void fly(const std::function<Buttons(int)>& buttons);

private:
    Worker& worker_;
    const LevelFacts& facts_;
    Outcome outcome_;
    MilestonesPtr milestones_;
    MilestonesPtr milestonesBefore_;
    PlayerFrame now_;
    PlayerFrame before_;
    Worker::Key keyBefore_ = Worker::startKey;
    int lastStop_; ///< Its tick.
    bool displaced_ = false;
};

inline Buttons towards(double direction) {
    return direction == 0 ? Buttons{} : Buttons(direction < 0 ? Button::Left : Button::Right);
}

} // namespace jw::inline solver
