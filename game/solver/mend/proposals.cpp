#include "game/solver/mend/proposals.h"

#include "game/base/geometry.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"

namespace jw::inline solver {
namespace {

bool isLeftAlone(const Level& level, Handle handle) {
    const Object& object = level[handle];
    return object.as<Player>() || isZoneOf(&object, ZoneType::Goal) || isZoneOf(&object, ZoneType::Door) ||
           std::ranges::any_of(ancestors(level, handle), [&](Handle container) {
               const Layer* layer = level[container].as<Layer>();
               const Group* group = level[container].as<Group>();
               return (layer && layer->locked) || (group && group->locked);
           });
}

bool buriesSomething(const Level& level, const EditBuilder& edit, const MendChange& change) {
    const auto covers = [](const std::vector<Points>& outlines, Vec2 point) {
        return std::ranges::any_of(outlines, [&](const Points& outline) { return outlineContains(outline, point); });
    };
    const Object* changed = level.find(change.id);
    if (changed && changed->as<Zone>())
        return false;
    Handles things = level.ofKind(Kind::Zone);
    things.push_back(level.player());
    return std::ranges::any_of(things, [&](Handle thing) {
        const Zone* zone = level[thing].as<Zone>();
        const bool isArea = zone && (zone->type == ZoneType::Camera || zone->type == ZoneType::Wind ||
                                     zone->type == ZoneType::Hazard || zone->type == ZoneType::Ladder);
        return !isArea && covers(change.after, edit.peek(thing)->position) &&
               !covers(change.before, level[thing].position);
    });
}

/// The edit, unless it breaks a Mend's promises.
std::optional<Edit> allowedEdit(const Level& level, const Proposal& proposal) {
    EditBuilder builder(level);
    proposal.apply(builder);
    if (std::ranges::any_of(proposal.changes,
                            [&](const MendChange& it) { return buriesSomething(level, builder, it); }))
        return {};
    Edit edit = builder.finish();
    const auto isForbidden = [&](const Change& change) { return change.before && isLeftAlone(level, change.handle); };
    return edit.empty() || std::ranges::any_of(edit.changes, isForbidden) ? std::nullopt
                                                                          : std::optional(std::move(edit));
}

bool doTheSame(const Edit& a, const Edit& b) {
    return std::ranges::equal(a.changes, b.changes, [](const Change& one, const Change& other) {
        return one.handle == other.handle && *one.after == *other.after;
    });
}

void proposeAt(const GapSite& site, Proposals& proposals) {
    const std::size_t first = proposals.size();
    proposeLedges(site, proposals);
    proposeCells(site, proposals);
    proposePlatforms(site, proposals);
    if (site.jump.ease == 0) {
        proposeOpenings(site, proposals);
        proposeTimings(site, proposals);
    }
    for (Proposal& proposal : std::span(proposals).subspan(first)) {
        proposal.crossing.add(site.gap.from);
        proposal.crossing.add(site.gap.to);
        if (const Spot* far = site.spot(true))
            proposal.beyond = far->feet + proposal.shift;
        proposal.rest = site.gap.rest;
        proposal.size += 0.01 * site.jump.ease;
    }
}

} // namespace

Proposals proposalsFor(const Probe& probe) {
    constexpr int eases = 3;
    const Level& level = probe.facts().level;
    const Jumps& jumps = probe.map().jumps(probe.barriers().abilities);
    Proposals all;
    for (int ease = 0; ease < eases; ++ease) {
        for (const Gap& gap : probe.gaps())
            proposeAt({probe, level, gap, {jumps, probe.facts().player.size.x, ease}}, all);
        proposeKeys(probe, {jumps, probe.facts().player.size.x, ease}, all);
    }
    std::ranges::stable_sort(all, {}, [](const Proposal& proposal) { return proposal.size + proposal.rest; });
    Proposals kept;
    std::vector<Edit> edits;
    for (Proposal& proposal : all) {
        std::optional<Edit> edit = allowedEdit(level, proposal);
        if (!edit || std::ranges::any_of(edits, [&](const Edit& known) { return doTheSame(known, *edit); }))
            continue;
        edits.push_back(std::move(*edit));
        kept.push_back(std::move(proposal));
    }
    return kept;
}

double EasyJump::across(double rise) const {
    return jumps.carry(std::min(rise + 0.1 * jumps.height(), jumps.height())).value_or(0) * (1 - 0.14 * ease) +
           0.7 * width;
}

Vec2 EasyJump::excess(Vec2 from, Vec2 to, double boost) const {
    const Vec2 off = to - from - Vec2{0, boost};
    const double down = wholeDecimetres(std::max(off.y - highest(), 0.0));
    const double nearer = wholeDecimetres(std::max(std::abs(off.x) - across(off.y - down), 0.0));
    return tidy(Vec2{off.x < 0 ? nearer : -nearer, -down});
}

const Spot* GapSite::spot(bool far) const {
    const int index = far ? gap.toSpot : gap.fromSpot;
    return index < 0 ? nullptr : &probe.map()[index];
}

double GapSite::side() const {
    const double off = gap.to.x - gap.from.x;
    const bool isAbove = std::abs(off) < 0.05 && spot(true);
    return (isAbove ? probe.map().extent(spot(true)->surface).centre().x - gap.to.x : off) < 0 ? -1 : 1;
}

Vec2 GapSite::excess() const { return jump.excess(gap.from, gap.to, probe.map().boostAt(gap.fromSpot, jump.jumps)); }

bool GapSite::isFree(const Bounds& box) const {
    return !probe.solids().any(box.grown(-0.02), [](const SolidShapes::Piece&) { return true; });
}

Points outlineOfBox(const Bounds& box) { return rectangleCorners({box.centre()}, box.size()); }

std::vector<Points> outlinesOfObject(const Level& level, const Object& object, Vec2 moved) {
    const Body* body = object.as<Body>();
    if (!body)
        return {transformed(outlineOfBox(objectBounds(level, object)), {moved})};
    std::vector<Points> outlines;
    for (const Shape& shape : body->shapes)
        outlines.push_back(transformed(shapeOutline(shape), {object.position + moved, object.angle}));
    return outlines;
}

double wholeDecimetres(double metres) {
    return tidy(std::copysign(std::ceil(std::abs(metres) * 10 - 1e-6) / 10, metres));
}

} // namespace jw::inline solver
