#include "game/level/edits/transform.h"
#include "game/solver/mend/proposals.h"

/// Changes that bring a key or a pickup to where the player can go.
namespace jw::inline solver {
namespace {

/// What the search was after, and the keys of the gates that are still shut.
Handles keysWanted(const Probe& probe) {
    constexpr std::size_t mostKeys = 4;
    const LevelFacts& facts = probe.facts();
    Handles keys;
    if (const Object* wanted = &facts.level[probe.wanted()]; isPickup(wanted) || isZoneOf(wanted, ZoneType::Key))
        keys.push_back(probe.wanted());
    for (const LevelFacts::Switch& each : facts.switches) {
        const Zone& zone = facts.zone(each.handle);
        const auto opens = [&](const Need& need) {
            const Body* gate = need.kind == Need::Kind::Cleared ? facts.level[need.object].as<Body>() : nullptr;
            return gate && gate->key == zone.colour;
        };
        if (zone.type == ZoneType::Key && each.handle != probe.wanted() && keys.size() < mostKeys &&
            !isAmong(probe.furthest().milestones->switched, each.handle) &&
            std::ranges::any_of(probe.barriers().unmet, opens))
            keys.push_back(each.handle);
    }
    return keys;
}

} // namespace

void proposeKeys(const Probe& probe, const EasyJump& jump, Proposals& proposals) {
    constexpr std::size_t mostSpots = 60;
    const LevelFacts& facts = probe.facts();
    const SpotMap& map = probe.map();
    for (const Handle key : keysWanted(probe)) {
        const Bounds box = facts.hitboxBounds(key);
        const Vec2 touching{box.centre().x, box.min.y - 0.9 * facts.player.size.y};
        Points places;
        for (int spot = 0; spot < map.size(); ++spot)
            if (map[spot].kind == SpotKind::Ground && probe.hasReached(map[spot]))
                places.push_back(map[spot].feet);
        std::ranges::stable_sort(places, {}, [&](Vec2 feet) { return distance(feet, touching); });
        places.resize(std::min(places.size(), mostSpots));

        // To where a jump just gets it; or, since that may be over a pit, to above the ground.
        for (const bool overGround : {false, true}) {
            std::optional<Vec2> best;
            for (const Vec2 feet : places) {
                const double lowest = feet.y + 0.2 - box.min.y;
                const Vec2 over{wholeDecimetres(feet.x - touching.x), 0};
                Vec2 by = overGround ? over + jump.excess(feet, touching + over) : jump.excess(feet, touching);
                by.y = overGround && by.y < lowest ? wholeDecimetres(lowest) : by.y;
                const Vec2 end{touching.x + by.x, std::max(touching.y + by.y, feet.y)};
                if (by != Vec2{} && (!best || length(by) < length(*best)) &&
                    map.clearance(feet, end, jump.jumps.height()) == Handle::None &&
                    !probe.solids().any({box.min + by, box.max + by}, [](const SolidShapes::Piece&) { return true; }))
                    best = tidy(by);
            }
            if (std::optional<Proposal> proposal = best ? objectMoved(facts, key, *best) : std::nullopt) {
                // A key is light: moving it far changes less than building a way to it.
                proposal->size = std::min(length(*best), 1.5 + length(*best) / 4);
                proposal->crossing = {touching + *best, touching + *best};
                proposals.push_back(std::move(*proposal));
            }
        }
    }
}

} // namespace jw::inline solver
