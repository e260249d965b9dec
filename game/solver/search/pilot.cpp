#include "game/solver/search/pilot.h"

#include "game/sim/build/built_level.h"

#include <algorithm>
#include <utility>

namespace jw::inline solver {

Pilot::Pilot(Worker& worker, const LevelFacts& facts, const DecisionState& start)
    : worker_(worker), facts_(facts), milestones_(start.milestones), now_(worker.player()), lastStop_(start.tick) {}

bool Pilot::step(Buttons buttons) {
    if (over() || displaced_)
        return false;
    keyBefore_ = worker_.key();
    if (!worker_.tick(buttons)) {
        outcome_.interrupted = true;
        return false;
    }
    outcome_.inputs.push_back(buttons);
    before_ = std::exchange(now_, worker_.moment().player);
    outcome_.standing = worker_.moment().standing;
    if (milestonesBefore_ != milestones_)
        milestonesBefore_ = milestones_;
    if (simulation().events().empty())
        return !over();
    milestones_ = withEvents(milestones_, facts_, simulation());
    for (const Event& event : simulation().events()) {
        const EventType type = event.type;
        outcome_.died = outcome_.died || type == EventType::Death;
        outcome_.won = outcome_.won || type == EventType::Won;
        outcome_.atGoal = outcome_.atGoal || type == EventType::Won || type == EventType::Door;
        displaced_ = displaced_ || type == EventType::Death || type == EventType::Teleport;
        if (type == EventType::Pickup && facts_.gainable.bits != 0)
            milestones_ = withReadings(milestones_, facts_, simulation());
        if (type == EventType::Pickup || type == EventType::Key || type == EventType::Checkpoint ||
            type == EventType::Won || type == EventType::Door)
            outcome_.touched.push_back(event);
    }
    return !over() && !displaced_;
}

bool Pilot::goOn() {
    displaced_ = false;
    return !over();
}

bool Pilot::saw(EventType type) const {
    const std::span<const Event> events = simulation().events();
    return ticks() > 0 && std::ranges::find(events, type, &Event::type) != events.end();
}

void Pilot::stop() {
    if (over() || now_.dead || simulation().ticks() == lastStop_)
        return;
    lastStop_ = simulation().ticks();
    outcome_.stops.push_back({decisionStateOf(worker_, facts_, milestones_), true});
    milestones_ = outcome_.stops.back().state.milestones;
    const Bounds body = bodyAt(facts_, feet());
    if (facts_.pickupsNeeded > 0)
        outcome_.atGoal = outcome_.atGoal || std::ranges::any_of(facts_.goals, [&](Handle goal) {
                              return facts_.hitboxBounds(goal).meets(body);
                          });
}

void Pilot::stopAtEdge() {
    if (over() || displaced_ || !before_.grounded || simulation().ticks() - 1 <= lastStop_)
        return;
    // The surroundings are those of a tick later, which is close enough to tell one state from another.
    DecisionState state = decisionStateOf(worker_, facts_, milestonesBefore_);
    state.key = keyBefore_;
    lastStop_ = --state.tick;
    state.feet += before_.position - now_.position;
    state.velocity = before_.velocity;
    state.support = Support::Ground;
    state.ground = before_.ground;
    state.ride = rideOffset(facts_, simulation(), before_.ground);
    state.canJump = true;
    state.atEdge = true;
    outcome_.stops.push_back({std::move(state), true});
}

Outcome Pilot::finish() {
    if (displaced_) {
        while (goOn() && now_.dead)
            step({});
        // It may have to steer at once.
        stop();
        fly([](int) { return Buttons{}; });
        while (goOn() && now_.dead)
            step({});
    }
    stop();
    if (!over() && !outcome_.stops.empty())
        outcome_.stops.back().passing = false;
    outcome_.end = now_.position;
    return std::move(outcome_);
}

double Pilot::coast(double groundSpeed) const {
    const Player& player = facts_.player;
    double share = player.airControl;
    if (now_.grounded) {
        const FixtureSource* ground =
            hero().footing.fixture ? simulation().built().sourceOf(hero().footing.fixture) : nullptr;
        share = ground && ground->shape ? ground->shape->grip : 1;
    }
    const double speed = now_.velocity.x - groundSpeed;
    const double braked = speed * speed / (2 * std::max(player.braking * share, 1e-3));
    const double dragged = std::abs(speed) * secondsPerTick / std::max(player.drag * share, 1e-6);
    const double countered = speed * speed / (2 * std::max(player.acceleration * share, 1e-3));
    return std::copysign(std::min({braked, dragged, std::max(2 * countered, 0.7)}), speed);
}

Buttons Pilot::steer(double x, double speed, double slack) const {
    const double miss = x - feet().x - coast(speed);
    const Buttons held = simulation().state().held;
    // A button that is down stays down until the mark, and one that is up stays up while it is near: no dithering.
    const bool keeps = held.has(miss < 0 ? Button::Left : Button::Right);
    return std::abs(miss) > (keeps ? 0.03 : slack) ? towards(miss) : Buttons{};
}

bool Pilot::press(Button button, Buttons with) {
    if (simulation().state().held.has(button))
        step(with);
    return step(with | button);
}

void Pilot::fly(const std::function<Buttons(int)>& buttons) {
    constexpr int longest = 130;
    const double startY = feet().y;
    int quiet = 0; // Ticks since the last stop.
    bool atWall = feel().wallJump && hero().wallTicks > 0;
    for (int tick = 0; tick < longest && !supported() && step(buttons(tick)) && !supported(); ++tick) {
        if (saw(EventType::Spring) || (saw(EventType::Defeat) && now_.velocity.y > before_.velocity.y))
            return;
        const bool wasAtWall = std::exchange(atWall, feel().wallJump && hero().wallTicks > 0);
        const bool peaks = before_.velocity.y > 0 && now_.velocity.y <= 0;
        const bool sinks = before_.position.y - now_.position.y + feet().y >= startY && feet().y < startY;
        const bool spareJump = hero().airJumps < feel().airJumps || (feel().dashes && !hero().dashed);
        const auto onLadder = [&](const Bounds& box) { return box.grown(0.1).contains(now_.position); };
        if ((atWall && (!wasAtWall || peaks)) || (spareJump && (peaks || sinks)) ||
            (++quiet > 10 && std::ranges::any_of(facts_.ladderBounds, onLadder))) {
            stop();
            quiet = 0;
        }
    }
}

} // namespace jw::inline solver
