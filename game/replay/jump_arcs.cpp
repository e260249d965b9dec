#include "game/replay/jump_arcs.h"

#include "game/level/edits/edit_builder.h"
#include "game/replay/reach.h"
#include "game/replay/rewindable.h"
#include "game/replay/solid_shapes.h"

#include <algorithm>

namespace jw::inline replay {
namespace {

constexpr int longestArc = 240;
constexpr double gapLookAhead = 8; ///< A ledge's end further than this is of no interest.

/// Plays jumps from the spot where the player of `world` starts.
class ArcMaker {
public:
    ArcMaker(Rewindable& world, const SolidShapes& solids, const Player& player, const Cancelled& cancelled)
        : world_(world), solids_(solids), player_(player), cancelled_(cancelled), home_(feet()) {}

    JumpArc arc(int direction, bool running, bool held, bool dashes = false) {
        const InputScript lead = running ? runUp(direction) : InputScript(settleTicks);
        play(lead);
        JumpArc result = fly(direction, held, dashes);
        result.running = running;
        return result;
    }

    std::optional<Gap> gap(int direction, const Reach& reach, bool dashes) {
        InputScript lead = runUp(direction);
        play(lead);
        Vec2 last = feet();
        while (now().grounded) {
            last = feet();
            if (std::abs(last.x - home_.x) > gapLookAhead || lead.size() > 600 || cancelled_())
                return {};
            lead.push_back(towards(direction));
            world_.tick(lead.back());
        }
        const Vec2 from = ledgeEnd(last, direction);
        const std::optional<Vec2> to = farSide(from, direction, reach);
        if (!to)
            return {};

        Gap result{direction, from, *to};
        result.needsDash = dashes;
        const std::size_t edge = lead.size();
        lead.resize(edge + static_cast<std::size_t>(player_.coyoteTime * ticksPerSecond) + 1, towards(direction));
        const auto marginFrom = [&](Vec2 takeOff) {
            const Vec2 offset = *to - takeOff;
            const double spare = reach.to(offset.y).across + player_.size.x / 2 - offset.x * direction;
            return offset.y > reach.height() ? std::min(reach.height() - offset.y, spare) : spare;
        };
        result.marginMetres = marginFrom(last);
        for (; lead.size() > settleTicks && !cancelled_(); lead.pop_back()) {
            play(lead);
            const JumpArc jump = fly(direction, true, dashes);
            if (jump.feet.empty())
                continue;
            result.marginMetres = std::max(result.marginMetres, marginFrom(jump.feet.front()));
            const bool across = jump.landing && (jump.landing->x - to->x) * direction > -player_.size.x &&
                                jump.landing->y > to->y - 0.5;
            if (across)
                ++result.marginTicks;
            else if (result.marginTicks > 0 || lead.size() + 60 < edge)
                break;
        }
        return result;
    }

private:
    static constexpr std::size_t settleTicks = 3;

    static Buttons towards(int direction) { return direction < 0 ? Button::Left : Button::Right; }
    PlayerFrame now() const { return world_.simulation().player().value_or(PlayerFrame{}); }
    Vec2 feet() const { return now().position - Vec2{0, player_.size.y / 2}; }

    void play(const InputScript& script) {
        if (!cancelled_())
            world_.restart();
        for (std::size_t i = 0; i < script.size() && !cancelled_(); ++i)
            world_.tick(script[i]);
    }

    /// Backs off as far as the ledge allows, up to a few metres, and runs back to the spot.
    InputScript runUp(int direction) {
        InputScript script(settleTicks);
        for (int back = 45; back > 0; back -= 3) {
            script.assign(settleTicks, {});
            script.resize(settleTicks + static_cast<std::size_t>(back), towards(-direction));
            play(script);
            const auto isShort = [&] {
                const double speed = now().velocity.x * direction;
                return speed <= 0 || (home_.x - feet().x) * direction > speed * secondsPerTick / 2;
            };
            while (now().grounded && !now().dead && isShort() && script.size() < 300 && !cancelled_()) {
                script.push_back(towards(direction));
                world_.tick(script.back());
            }
            if (now().grounded && !now().dead && !isShort())
                return script;
        }
        return InputScript(settleTicks);
    }

    /// Has no points if the player can no longer jump.
    JumpArc fly(int direction, bool held, bool dashes) {
        JumpArc result{.direction = direction, .held = held, .feet = {feet()}, .dashes = dashes};
        for (int tick = 0; tick < longestArc && !cancelled_(); ++tick) {
            Buttons buttons = towards(direction);
            buttons.set(Button::Jump, held || tick == 0);
            buttons.set(Button::Dash, dashes && tick > 0 && now().velocity.y <= 0);
            world_.tick(buttons);
            const auto events = world_.simulation().events();
            if (tick == 0 && std::ranges::find(events, EventType::Jump, &Event::type) == events.end())
                return {.direction = direction, .held = held};
            result.feet.push_back(feet());
            result.dies = now().dead;
            if (!result.dies && now().grounded)
                result.landing = feet();
            if (result.dies || result.landing)
                break;
        }
        return result;
    }

    /// The corner of the ground that the feet last stood on.
    Vec2 ledgeEnd(Vec2 last, int direction) const {
        const auto floorAt = [&](double x) { return solids_.floorUnder({x, last.y + 0.5}, 1); };
        double inside = last.x - direction * player_.size.x / 2;
        double outside = last.x + direction * 0.05;
        for (int i = 0; i < 16; ++i) {
            const double middle = (inside + outside) / 2;
            (solids_.floorUnder({middle, last.y + 0.1}, 0.3) ? inside : outside) = middle;
        }
        return {inside, floorAt(inside).value_or(last.y)};
    }

    /// The nearest ground past the edge that is not far below it, or failing that any within a long drop.
    std::optional<Vec2> farSide(Vec2 from, int direction, const Reach& reach) const {
        constexpr double stride = 0.05;
        const double over = reach.height() + 1;
        for (const double drop : {0.6, 2.5, 8.0}) {
            const auto floorAt = [&](double x) { return solids_.floorUnder({x, from.y + over}, over + drop); };
            const auto strides = static_cast<int>(std::min(reach.to(-drop).across * 1.6 + 1, 100.0) / stride);
            for (int i = 2; i < strides; ++i) {
                double inside = from.x + direction * i * stride;
                if (!floorAt(inside))
                    continue;
                // Ground that goes on from the edge is a step or a roof, and no far side.
                if (i == 2)
                    return {};
                double outside = inside - direction * stride;
                for (int halving = 0; halving < 12; ++halving) {
                    const double middle = (inside + outside) / 2;
                    (floorAt(middle) ? inside : outside) = middle;
                }
                return Vec2{inside, floorAt(inside).value_or(from.y)};
            }
        }
        return {};
    }

    Rewindable& world_;
    const SolidShapes& solids_;
    const Player& player_;
    const Cancelled& cancelled_;
    Vec2 home_;
};

/// The height of the ground under a point, or of the top of the ground that it is in.
std::optional<double> ledgeAt(const SolidShapes& solids, Vec2 point) {
    if (!solids.any({point, point}, [](const SolidShapes::Piece&) { return true; }))
        return solids.floorUnder(point, 30);
    std::optional<double> floor = solids.floorUnder(point, 0.05);
    for (int step = 1; !floor && step <= 8; ++step)
        floor = solids.floorUnder(point + Vec2{0, step * 0.5}, step * 0.5);
    return floor;
}

} // namespace

Result<JumpArcs> computeJumpArcs(const Level& level, Vec2 point, const Cancelled& cancelled, bool withDash) {
    Level played = level;
    if (played.player() == Handle::None) {
        std::string id = "player";
        while (played.find(id))
            id += '_';
        played.add(Object::make(id, point, Player{}));
    }
    if (withDash || std::ranges::any_of(level.ofKind(Kind::Zone), [&](Handle it) {
            return isPickup(&level[it]) && level[it].as<Zone>()->gives == Ability::Dash;
        })) {
        EditBuilder edit(played);
        edit.change(played.player()).as<Player>()->dashes = true;
        played.apply(edit.finish());
    }
    const Player player = *played[played.player()].as<Player>();
    Result<std::unique_ptr<Rewindable>> world = Rewindable::create(played, {.cancelled = cancelled});
    if (!world)
        return world.problem();
    const Blueprint blueprint = (*world)->simulation().blueprint();
    const SolidShapes solids(**world, {}, cancelled);
    world->reset();
    if (cancelled())
        return cancelledProblem();
    const std::optional<double> floor = ledgeAt(solids, point);
    if (!floor)
        return JumpArcs{.feet = point};

    JumpArcs result{.feet = {point.x, *floor}};
    world = Rewindable::create(blueprint, {result.feet + Vec2{0, player.size.y / 2}, cancelled});
    if (!world)
        return world.problem();
    Player plain = player;
    plain.airJumps = 0;
    const std::optional<Reach> dashing =
        player.dashes ? std::optional(Reach(plain, played.settings().gravity)) : std::nullopt;
    plain.dashes = false;
    const Reach reach(plain, played.settings().gravity);
    ArcMaker maker(**world, solids, player, cancelled);
    for (const int direction : {-1, 1}) {
        for (const bool running : {false, true})
            for (const bool held : {false, true})
                if (JumpArc arc = maker.arc(direction, running, held); !arc.feet.empty())
                    result.arcs.push_back(std::move(arc));
        std::optional<Gap> gap = maker.gap(direction, reach, false);
        if (dashing) {
            if (JumpArc arc = maker.arc(direction, true, true, true); !arc.feet.empty())
                result.arcs.push_back(std::move(arc));
            if (!gap || gap->marginTicks == 0)
                gap = maker.gap(direction, *dashing, true);
        }
        if (gap)
            result.gaps.push_back(*gap);
    }
    if (cancelled())
        return cancelledProblem();
    return result;
}

} // namespace jw::inline replay
