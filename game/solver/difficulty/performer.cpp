#include "game/solver/difficulty/performer.h"

#include "game/solver/search/pilot.h"

namespace jw::inline solver {
namespace {

class Performer {
    using Verdict = Performance::Verdict;

public:
    Performer(SearchContext& context, const Solution& route, const Stunt& stunt, const Manner& manner)
        : worker_(context.worker()), facts_(context.facts()), map_(context.map()), route_(route), stunt_(stunt),
          manner_(manner), landing_(at(stunt.end)), needs_(stunt.needs) {}

    Performance run() {
        constexpr int longestFall = 300;
        // Where the landing lies on its body, which may move.
        worker_.play(std::span(route_.input).first(static_cast<std::size_t>(stunt_.end)));
        worker_.remember();
        aim_ = aimAtLanding();
        worker_.play(std::span(route_.input).first(static_cast<std::size_t>(stunt_.begin)));
        worker_.remember();

        const InputScript script = slipped();
        const auto size = static_cast<int>(script.size());
        bool flown = false;
        for (int tick = 0; tick < size + longestFall; ++tick) {
            if (!step(buttonsAt(script, tick)))
                return std::move(result_);
            const bool stands = isOnItsFeet(worker_.moment().player);
            flown = flown || (!stands && tick >= firstCue_);
            if (stands && (stunt_.flies ? flown || tick > size + 30 : tick + 1 >= size))
                break;
        }
        for (int tick = 0; tick < stunt_.rest && stunt_.flies; ++tick)
            if (!step(manner_.aiming == Aiming::Blind ? input(stunt_.end + tick) : steer()))
                return std::move(result_);
        for (int tick = 0; tick < longestFall && !isOnItsFeet(worker_.moment().player); ++tick)
            if (!step(steer()))
                return std::move(result_);
        const PlayerFrame& now = worker_.moment().player;
        result_.place = now.position;
        result_.surface = surfaceUnder(facts_, map_, now);
        result_.verdict = hasLanded(now) ? Verdict::Made : Verdict::Missed;
        return std::move(result_);
    }

private:
    const PlayerFrame& at(int tick) const { return route_.trail.player[static_cast<std::size_t>(tick)]; }
    Buttons input(int tick) const { return route_.input[static_cast<std::size_t>(tick)]; }
    bool arrives() const { return stunt_.end == route_.trail.ticks; }

    /// Of the body that the route lands on; 0 if that is fixed.
    BodyMotion groundMotion() const {
        const bool moves = landing_.grounded && landing_.ground != Handle::None;
        return (moves ? worker_.simulation().motion(landing_.ground) : std::nullopt).value_or(BodyMotion{});
    }

    /// From groundMotion()'s position. The worker is at the end of the stunt.
    double aimAtLanding() const {
        const double x = landing_.position.x - groundMotion().pose.position.x;
        if (manner_.aiming != Aiming::Inside || !landing_.grounded)
            return x;
        Bounds top;
        if (const std::span<const int> rides = map_.ridesOn(landing_.ground); !rides.empty()) {
            const Spot& spot = map_[rides.front()];
            top = Bounds::around(spot.feet - spot.offset - facts_.level[spot.body].position, {2 * spot.halfWidth, 0});
        } else if (stunt_.toSurface >= 0 && !worker_.simulation().motion(landing_.ground)) {
            top = map_.extent(stunt_.toSurface);
        } else {
            return x;
        }
        const double margin = std::min(0.2 * facts_.player.runSpeed, top.size().x / 2);
        return std::clamp(x, top.min.x + margin, std::max(top.max.x - margin, top.min.x + margin));
    }

    /// The route's buttons, with time lost or gained just before each cue.
    InputScript slipped() {
        InputScript script;
        std::size_t fixed = 0; // No later slip takes these back.
        std::size_t cue = 0;
        for (int tick = stunt_.begin; tick < stunt_.end; ++tick) {
            Buttons buttons = input(tick);
            if (stunt_.jumps && tick <= stunt_.cues.front())
                buttons.set(Button::Jump, tick == stunt_.cues.front());
            if (cue < stunt_.cues.size() && tick == stunt_.cues[cue]) {
                Buttons waiting = script.empty() ? (tick > 0 ? input(tick - 1) : Buttons{}) : script.back();
                if (script.empty() && stunt_.jumps)
                    waiting.set(Button::Jump, false);
                const std::ptrdiff_t wanted = std::ssize(script) + manner_.slips[cue];
                // A press needs a tick without the button before it.
                const bool mustLift = stunt_.jumps && cue == 0 && worker_.simulation().state().held.has(Button::Jump);
                script.resize(std::max(static_cast<std::size_t>(std::max<std::ptrdiff_t>(wanted, mustLift)), fixed),
                              waiting);
                if (cue++ == 0)
                    firstCue_ = static_cast<int>(script.size());
                fixed = script.size() + 1;
                if (tick <= stunt_.commit)
                    steersFrom_ = static_cast<int>(script.size()) + manner_.reaction;
            }
            if (tick == stunt_.commit)
                steersFrom_ = std::max(steersFrom_, static_cast<int>(script.size()) + 1);
            script.push_back(buttons);
        }
        return script;
    }

    Buttons buttonsAt(const InputScript& script, int tick) const {
        Buttons buttons = script[std::min(static_cast<std::size_t>(tick), script.size() - 1)];
        if (manner_.holds && tick > firstCue_ && worker_.player().velocity.y > 0 &&
            worker_.simulation().state().held.has(Button::Jump))
            buttons.set(Button::Jump, true);
        if (!stunt_.flies || manner_.aiming == Aiming::Blind || tick < steersFrom_)
            return buttons;
        buttons.set(Button::Left, false);
        buttons.set(Button::Right, false);
        return buttons | steer();
    }

    /// So as to come to rest over its aim.
    Buttons steer() const {
        const PlayerFrame now = worker_.player();
        const Player& feel = facts_.player;
        const BodyMotion ground = groundMotion();
        const double onward = landing_.position.x < at(stunt_.begin).position.x ? -1 : 1;
        const double speed = now.velocity.x - ground.velocity.x;
        const double braking = std::max(feel.acceleration, feel.braking) * (now.grounded ? 1 : feel.airControl);
        const double miss = ground.pose.position.x + aim_ + onward * manner_.steering * feel.runSpeed * secondsPerTick -
                            now.position.x - speed * std::abs(speed) / (2 * std::max(braking, 1e-3));
        return std::abs(miss) > 0.08 ? towards(miss) : Buttons{};
    }

    /// False once the verdict is known.
    bool step(Buttons buttons) {
        if (!worker_.probe(buttons))
            return false;
        result_.inputs.push_back(buttons);
        const Moment& moment = worker_.moment();
        if (moment.player.position.y > std::min(at(stunt_.begin).position.y, landing_.position.y) - 1.5)
            result_.place = moment.player.position;
        for (const Event& event : worker_.simulation().events()) {
            std::erase(needs_, event.object);
            if (event.type == EventType::Death) {
                result_.verdict = Verdict::Died;
                result_.place = event.object == Handle::None ? result_.place : event.position;
                return false;
            }
            if (stunt_.bounce && event.type == stunt_.bounce->type && event.object == stunt_.bounce->object)
                result_.verdict = Verdict::Made;
        }
        if (moment.standing == Standing::Arrived)
            result_.verdict = Verdict::Made;
        return result_.verdict != Verdict::Made && moment.standing == Standing::Going;
    }

    bool hasLanded(const PlayerFrame& now) const {
        if (!needs_.empty() || (stunt_.flies && (stunt_.bounce || (arrives() && !isOnItsFeet(landing_)))))
            return false;
        const double off = now.position.x - landing_.position.x;
        if (stunt_.toSurface < 0)
            return now.ground == landing_.ground || distance(now.position, landing_.position) < 1;
        // A hop along one floor is over something, and may come down before it.
        const double onward = landing_.position.x - at(stunt_.begin).position.x;
        const bool fellShort = stunt_.flies && stunt_.fromSurface == stunt_.toSurface && off * onward < 0 &&
                               std::abs(off) > std::abs(onward) / 2 + 0.5;
        return result_.surface == stunt_.toSurface && !fellShort;
    }

    Worker& worker_;
    const LevelFacts& facts_;
    const SpotMap& map_;
    const Solution& route_;
    const Stunt& stunt_;
    const Manner& manner_;
    const PlayerFrame& landing_;
    Handles needs_;
    double aim_ = 0;
    int firstCue_ = 0; ///< These two are ticks of this try.
    int steersFrom_ = 0;
    Performance result_;
};

} // namespace

Performance perform(SearchContext& context, const Solution& route, const Stunt& stunt, const Manner& manner) {
    Performance performance = Performer(context, route, stunt, manner).run();
    if (performance.verdict != Performance::Verdict::Missed)
        performance.inputs = {};
    return performance;
}

} // namespace jw::inline solver
