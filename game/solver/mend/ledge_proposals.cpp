#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/ground.h"
#include "game/solver/mend/proposals.h"

/// Changes to the place and size of what is there.
namespace jw::inline solver {
namespace {

std::string metresIn(double length) { return formatRounded(std::abs(length)); }

/// What stands on a body or hovers just over it. Nothing if that is the player, a goal or a door.
std::optional<Handles> restingOn(const LevelFacts& facts, Handle body) {
    const Level& level = facts.level;
    const Bounds box = objectBounds(level, level[body]);
    Handles resting;
    for (const Handle handle : level[body].as<Body>() ? level.handles() : std::span<const Handle>{}) {
        const Object& object = level[handle];
        const Body* other = object.as<Body>();
        const Zone* zone = object.as<Zone>();
        if (!object.is(Trait::Walks) && !object.as<Turret>() && !(other && other->type == BodyType::Dynamic) &&
            !(zone && zone->type != ZoneType::Camera && zone->type != ZoneType::Wind && zone->on.empty()))
            continue;
        const Bounds own = objectBounds(level, object);
        const double above = own.min.y - box.max.y;
        if (own.centre().x < box.min.x || own.centre().x > box.max.x || above < -0.15 || above > facts.player.size.y)
            continue;
        if (object.as<Player>() || isZoneOf(&object, ZoneType::Goal) || isZoneOf(&object, ZoneType::Door))
            return {};
        resting.push_back(handle);
    }
    return resting;
}

/// A hidden body with no picture on it stands for art that would stay behind.
bool isSeenBody(const Level& level, Handle handle) {
    const Body* body = level[handle].as<Body>();
    return body && (!body->hidden || std::ranges::any_of(level.referrers(level[handle].id),
                                                         [&](Handle other) { return level[other].as<Sprite>(); }));
}

Message movedWords(const std::string& name, Vec2 by) {
    const std::string x = metresIn(by.x);
    const std::string y = metresIn(by.y);
    if (by.y == 0)
        return {by.x < 0 ? JW_TEXT("Move \"%1\" left by %2 m.") : JW_TEXT("Move \"%1\" right by %2 m."), {name, x}};
    if (by.x == 0)
        return {by.y < 0 ? JW_TEXT("Lower \"%1\" by %2 m.") : JW_TEXT("Raise \"%1\" by %2 m."), {name, y}};
    if (by.y < 0)
        return {by.x < 0 ? JW_TEXT("Move \"%1\" left by %2 m and down by %3 m.")
                         : JW_TEXT("Move \"%1\" right by %2 m and down by %3 m."),
                {name, x, y}};
    return {by.x < 0 ? JW_TEXT("Move \"%1\" left by %2 m and up by %3 m.")
                     : JW_TEXT("Move \"%1\" right by %2 m and up by %3 m."),
            {name, x, y}};
}

/// Moves one side of an upright box by `by`, which lies along an axis. `outwards` is that side's normal. Its pictures
/// stretch, and what is on its top stays on it.
std::optional<Proposal> sideMoved(const LevelFacts& facts, Handle handle, Vec2 outwards, Vec2 by) {
    const Level& level = facts.level;
    const Object& object = level[handle];
    if (!object.size() || object.angle != 0)
        return {};
    const Vec2 size = *object.size();
    const Vec2 grown = size + Vec2{outwards.x * by.x, outwards.y * by.y};
    std::optional<Handles> riders = outwards.y > 0 ? restingOn(facts, handle) : Handles{};
    if (grown.x < std::min(size.x, 0.5) || grown.y < std::min(size.y, 0.5) || !riders)
        return {};
    Handles pictures;
    for (const Handle other : level.referrers(object.id)) {
        if (level[other].as<Joint>())
            return {};
        if (level[other].carrier() == object.id && level[other].as<Sprite>())
            pictures.push_back(other);
        else if (level[other].carrier() == object.id && outwards.y > 0)
            riders->push_back(other);
    }
    const Transform stretch{.pivot = object.position, .scale = {grown.x / size.x, grown.y / size.y}, .offset = by / 2};
    const std::vector<Points> strip{
        outlineOfBox(Bounds::around(object.position + (Vec2{outwards.x * size.x, outwards.y * size.y} + by) / 2,
                                    by.x != 0 ? Vec2{std::abs(by.x), size.y} : Vec2{size.x, std::abs(by.y)}))};
    const bool widens = grown.x > size.x;
    const char* words = widens           ? JW_TEXT("Widen \"%1\" by %2 m.")
                        : by.x != 0      ? JW_TEXT("Narrow \"%1\" by %2 m.")
                        : outwards.y < 0 ? JW_TEXT("Raise the underside of \"%1\" by %2 m.")
                                         : JW_TEXT("Lower the top of \"%1\" by %2 m.");
    return Proposal{{{widens ? MendKind::Widen : MendKind::Resize,
                      object.id,
                      {words, {displayName(object), metresIn(length(by))}},
                      widens ? std::vector<Points>{} : strip,
                      widens ? strip : std::vector<Points>{}}},
                    length(by) * (1 + (by.x != 0 ? size.y : size.x) / 40),
                    [handle, by, change = grown - size, stretch, pictures, moved = *riders](EditBuilder& edit) {
                        Object& box = edit.change(handle);
                        box.position = tidy(box.position + by / 2);
                        *box.size() = tidy(*box.size() + change);
                        transformObjects(edit, pictures, stretch);
                        transformObjects(edit, moved, {.pivot = {}, .offset = by});
                    }};
}

/// Takes a mover that turns round at that spot further.
std::optional<Proposal> travelChanged(const Level& level, const Spot& spot, Vec2 by) {
    const Object& object = level[spot.body];
    const Path* path = object.path();
    if (spot.kind != SpotKind::Ride || !path || !path->moves() || distance(spot.offset, path->travel) > 0.1)
        return {};
    return Proposal{{{MendKind::Travel,
                      object.id,
                      {JW_TEXT("Move the end of the path of \"%1\" by %2 m."),
                       {displayName(object), metresIn(wholeDecimetres(length(by)))}},
                      outlinesOfObject(level, object, path->travel),
                      outlinesOfObject(level, object, path->travel + by)}},
                    0.9 * length(by),
                    [handle = spot.body, by](EditBuilder& edit) {
                        Path& changed = *edit.change(handle).path();
                        changed.travel = tidy(changed.travel + by);
                    }};
}

/// The least change that takes a box or a body out of a passage.
std::optional<Proposal> outOfTheWay(const LevelFacts& facts, Handle handle, const Bounds& passage) {
    const Bounds box = objectBounds(facts.level, facts.level[handle]);
    const std::array<std::pair<Vec2, double>, 4> sides{{{{0, -1}, passage.max.y - box.min.y},
                                                        {{0, 1}, box.max.y - passage.min.y},
                                                        {{-1, 0}, passage.max.x - box.min.x},
                                                        {{1, 0}, box.max.x - passage.min.x}}};
    std::optional<Proposal> best;
    for (const auto& [outwards, depth] : sides) {
        const Vec2 by = tidy(outwards * -wholeDecimetres(depth));
        std::optional<Proposal> proposal = sideMoved(facts, handle, outwards, by);
        // A wall that is moved along a passage is still in the way.
        if (!proposal && (by.x == 0) == (passage.size().x > passage.size().y || box.size().y >= box.size().x))
            proposal = objectMoved(facts, handle, by);
        if (proposal && (!best || proposal->size < best->size))
            best = std::move(proposal);
    }
    return best;
}

} // namespace

std::optional<Proposal> objectMoved(const LevelFacts& facts, Handle handle, Vec2 by) {
    const Object& object = facts.level[handle];
    std::optional<Handles> moved = restingOn(facts, handle);
    if (!moved)
        return {};
    moved->push_back(handle);
    return Proposal{
        {{MendKind::Move, object.id, movedWords(displayName(object), by), outlinesOfObject(facts.level, object),
          outlinesOfObject(facts.level, object, by)}},
        length(by) * (1.1 + objectBounds(facts.level, object).size().x / 20),
        [all = *moved, by](EditBuilder& edit) { transformObjects(edit, all, {.pivot = {}, .offset = by}); }};
}

void proposeLedges(const GapSite& site, Proposals& proposals) {
    const Vec2 excess = site.excess();
    const LevelFacts& facts = site.probe.facts();
    if (excess == Vec2{} || site.gap.blocked)
        return;
    for (const bool far : {true, false}) {
        const Spot* spot = site.spot(far);
        if (!spot || (spot->kind != SpotKind::Ground && spot->kind != SpotKind::Ride) ||
            !isSeenBody(site.level, spot->body))
            continue;
        const Vec2 by = tidy(far ? excess : -excess);
        const auto add = [&](std::optional<Proposal> proposal, bool shifts) {
            if (!proposal)
                return false;
            proposal->shift = far && shifts ? by : Vec2{};
            proposals.push_back(std::move(*proposal));
            return true;
        };
        const bool isTall = objectBounds(site.level, site.level[spot->body]).size().y > 1.5 * site.unit();
        if (!(by.x == 0 && by.y < 0 && isTall && add(sideMoved(facts, spot->body, {0, 1}, by), true)))
            add(objectMoved(facts, spot->body, by), true);
        if (by.y == 0)
            add(sideMoved(facts, spot->body, {by.x < 0 ? -1.0 : 1.0, 0}, by), false);
        add(travelChanged(site.level, *spot, by), true);
    }
}

void proposeOpenings(const GapSite& site, Proposals& proposals) {
    constexpr std::size_t mostObstacles = 3;
    if (!site.gap.blocked)
        return;
    const LevelFacts& facts = site.probe.facts();
    const Vec2 size = facts.player.size;
    const Vec2 from = site.gap.from;
    const Vec2 to = site.gap.to;
    const double y = std::max(from.y, to.y);
    const double room = 1.25 * size.y;
    std::vector<Bounds> passages{{{std::min(from.x, to.x), y + 0.05}, {std::max(from.x, to.x), y + room}}};
    if (const Vec2 low = from.y < to.y ? from : to; y - low.y > size.y)
        passages.push_back({low + Vec2{-0.8 * size.x, size.y}, {low.x + 0.8 * size.x, y + room}});

    std::map<Handle, Bounds> obstacles;
    for (const Bounds& passage : passages)
        site.probe.solids().any(passage, [&](const SolidShapes::Piece& piece) {
            if (!piece.oneWay && piece.type == BodyType::Static)
                obstacles[piece.object].add(passage);
            return false;
        });
    if (obstacles.empty() || obstacles.size() > mostObstacles)
        return;
    Proposal whole{{}, 0, [](EditBuilder&) {}};
    for (const auto& [handle, passage] : obstacles) {
        // To cut a gate open would mend the level by undoing its puzzle.
        const std::optional<Proposal> part = facts.gates.contains(handle)   ? std::nullopt
                                             : isGround(site.level[handle]) ? cellsChanged(site, handle, passages, {})
                                                                            : outOfTheWay(facts, handle, passage);
        if (!part)
            return;
        whole.changes.push_back(part->changes.front());
        whole.size += part->size;
        whole.apply = [first = whole.apply, then = part->apply](EditBuilder& edit) {
            first(edit);
            then(edit);
        };
    }
    proposals.push_back(std::move(whole));
}

} // namespace jw::inline solver
