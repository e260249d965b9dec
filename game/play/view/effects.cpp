#include "game/play/view/effects.h"

#include "game/draw/looks/brush.h"

#include <algorithm>

namespace jw::inline play {
namespace {

constexpr int abilityLineTicks = 6 * ticksPerSecond;
constexpr int speckTicks = 24;
constexpr int shakeTicks = 18;
constexpr int squashTicks = 10;
constexpr int fadeTicks = 18;
constexpr int streakTicks = 9;
constexpr std::size_t mostSpecks = 600;
constexpr Colour dustColour = rgb(0xf3ead8);

/// The events of the last `ticks` ticks, up to the frame's.
std::span<const Event> recentEvents(const Trail& trail, int now, int ticks) {
    return {std::ranges::upper_bound(trail.events, now - ticks, {}, &Event::tick),
            std::ranges::upper_bound(trail.events, now, {}, &Event::tick)};
}

const PlayerFrame* playerAt(const Trail& trail, int tick) {
    const auto index = static_cast<std::size_t>(tick);
    return tick >= 0 && index < trail.player.size() ? &trail.player[index] : nullptr;
}

/// What the events add to one picture.
class EffectMaker {
public:
    EffectMaker(Effects& effects, const Trail& trail, Vec2 hero, double tick)
        : effects_(effects), trail_(trail), hero_(hero), tick_(tick) {}

    void add(const Event& event) {
        const PlayerFrame* player = playerAt(trail_, event.tick);
        const PlayerFrame* before = playerAt(trail_, event.tick - 1);
        const Vec2 feet = (player ? player->position : event.position) - Vec2{0, hero_.y / 2};
        switch (event.type) {
        case EventType::Jump:
            dust(event, feet, 4, 0.45);
            squash(event, -0.2);
            break;
        case EventType::Spring:
            dust(event, feet, 8, 0.9);
            squash(event, -0.3);
            break;
        case EventType::Land:
            if (const double force = before ? std::min(-before->velocity.y / 20, 1.0) : 0; force > 0.15) {
                dust(event, feet, 8, 0.4 + force);
                squash(event, 0.1 + 0.3 * force);
                shake(event, force > 0.95 ? 0.006 : 0);
            }
            break;
        case EventType::Dash: dust(event, feet, 4, 0.7); break;
        case EventType::Death:
            sparks(event, 14, 1.5, palette::hero);
            shake(event, 0.016);
            break;
        case EventType::Hurt:
            sparks(event, 8, 0.9, palette::danger);
            shake(event, 0.01);
            break;
        case EventType::Defeat:
        case EventType::Crumble:
        case EventType::Break:
        case EventType::Unlock:
            sparks(event, 8, 0.9, dustColour);
            shake(event, 0.004);
            break;
        case EventType::Pickup:
        case EventType::Key: sparks(event, 6, 0.7, palette::gold); break;
        case EventType::Hit: sparks(event, 4, 0.35, dustColour); break;
        case EventType::Teleport: sparks(event, 10, 1, palette::air); break;
        default: break;
        }
    }

    /// `since` is the first tick in this level.
    void streak(int now, int since) {
        for (int tick = std::max(now - streakTicks, since); tick < now; ++tick) {
            const PlayerFrame* player = playerAt(trail_, tick);
            const double left = 1 - (tick_ - tick) / streakTicks;
            if (!player || !player->dashing || left <= 0)
                continue;
            const double length = std::max(0.1, std::abs(player->velocity.x) * secondsPerTick * 1.4);
            for (const double row : {-0.3, 0.0, 0.3})
                effects_.specks.push_back({player->position + Vec2{0, row * hero_.y},
                                           {length, hero_.y * 0.14 * left},
                                           faded(palette::white, 0.8 * left)});
        }
    }

private:
    /// From 0 at the event to 1 after that many ticks.
    double progress(const Event& event, int ticks) const { return std::clamp((tick_ - event.tick) / ticks, 0.0, 1.0); }

    template <class Way> void scatterSpecks(const Event& event, Vec2 from, int count, Colour colour, Way way) {
        const double done = progress(event, speckTicks);
        const double flown = 1 - std::pow(1 - done, 3);
        for (int i = 0; i < count && done < 1 && effects_.specks.size() < mostSpecks; ++i) {
            const double side = (0.14 + 0.14 * scatter(event.tick, i + 100)) * (1 - 0.7 * done);
            effects_.specks.push_back(
                {from + way(i, scatter(event.tick, i)) * flown, {side, side}, faded(colour, 0.9 * (1 - done))});
        }
    }

    void dust(const Event& event, Vec2 feet, int count, double reach) {
        scatterSpecks(event, feet, count, dustColour, [reach](int i, double chance) {
            return Vec2{(i % 2 == 0 ? -reach : reach) * (0.4 + 0.6 * chance), 0.35 - 0.25 * chance};
        });
    }

    void sparks(const Event& event, int count, double reach, Colour colour) {
        scatterSpecks(event, event.position, count, colour, [reach, count](int i, double chance) {
            return rotated({reach * (0.6 + 0.4 * chance), 0}, 360.0 * (i + chance) / count);
        });
    }

    /// Below 0 it stretches.
    void squash(const Event& event, double amount) {
        const double now = amount * std::pow(1 - progress(event, squashTicks), 2);
        effects_.squash = {1 + now, 1 - now};
    }

    void shake(const Event& event, double strength) {
        const double age = tick_ - event.tick;
        const Vec2 offset =
            Vec2{std::sin(age * 1.9), std::cos(age * 1.3)} * strength * (1 - progress(event, shakeTicks));
        if (length(offset) > length(effects_.shake))
            effects_.shake = offset;
    }

    Effects& effects_;
    const Trail& trail_;
    Vec2 hero_;
    double tick_;
};

} // namespace

Effects effectsAt(const Level& level, const Frame& frame, const Trail& trail, double tick, bool seamless,
                  bool lessMotion) {
    Effects effects;
    const Vec2 hero = level.player() == Handle::None ? Vec2{} : level[level.player()].as<Player>()->size;
    EffectMaker maker(effects, trail, hero, tick);
    int since = 0;
    for (const Event& event : recentEvents(trail, frame.tick, abilityLineTicks)) {
        if (event.visit != frame.visit) {
            since = event.tick + 1;
            const bool left = event.type == EventType::Door || event.type == EventType::Won;
            if (left && !seamless)
                effects.fade = std::clamp(1 - (tick - event.tick) / fadeTicks, 0.0, 1.0) * (lessMotion ? 0.4 : 1);
            continue;
        }
        const Zone* zone = level.contains(event.object) ? level[event.object].as<Zone>() : nullptr;
        if (event.type == EventType::Pickup && zone && zone->gives != Ability::None &&
            frame.inventory.abilities.has(zone->gives))
            effects.gained = zone->gives;
        if (!lessMotion && frame.tick - event.tick <= speckTicks)
            maker.add(event);
    }
    if (!lessMotion)
        maker.streak(frame.tick, since);
    // Three blinks a second at most, for those whom flashes harm.
    if (frame.player && frame.player->mercyTicks > 0)
        effects.opacity = lessMotion ? 0.6 : frame.player->mercyTicks % 20 < 10 ? 0.35 : 0.85;
    return effects;
}

void drawSpecks(DrawList& list, const Effects& effects) {
    for (const Effects::Speck& speck : effects.specks)
        list.roundedRectangle({speck.centre}, speck.size, std::min(speck.size.x, speck.size.y) / 2, speck.colour);
}

} // namespace jw::inline play
