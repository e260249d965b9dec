#include "game/level/validators/live_problems.h"

#include "game/level/edits/references.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/spawns.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw::inline level {
namespace {

void appendHandles(Handles& to, const Handles& more) { to.insert(to.end(), more.begin(), more.end()); }

/// Round the rows in which two versions of a layer differ, or round both if more than their cells does.
Bounds changedGround(const Object& before, const Object& after) {
    Object same = before;
    *rowsOf(same) = *rowsOf(after);
    const TileRows& old = *rowsOf(before);
    const TileRows& now = *rowsOf(after);
    const bool onlyCells = same == after && old.size() == now.size();
    Bounds changed;
    for (const Object* layer : {&before, &after}) {
        const CellFrame frame = cellFrameOf(*layer);
        for (std::size_t i = 0; i < rowsOf(*layer)->size(); ++i) {
            if (onlyCells && old[i] == now[i])
                continue;
            const TileRow& row = (*rowsOf(*layer))[i];
            changed.add(frame.corner(row.column, row.row));
            changed.add(frame.corner(static_cast<double>(row.column + row.cells.summary().width), row.row + 1.0));
        }
    }
    return changed;
}

} // namespace

LiveProblems::LiveProblems(const Level& level, ExtraCheck extra, const Cancelled& cancelled)
    : extra_(std::move(extra)), around_(level), ofSettings_(validateSettings(level)) {
    for (const Handle handle : level.handles()) {
        if (cancelled())
            return;
        recheck(level, handle);
    }
}

bool LiveProblems::recheck(const Level& level, Handle handle) {
    Problems found;
    if (level.contains(handle)) {
        validateObject(level, handle, around_, found);
        if (extra_)
            std::ranges::move(extra_(level, handle), std::back_inserter(found));
    }
    if (found.empty())
        return ofObjects_.erase(handle) > 0;
    ofObjects_[handle] = std::move(found);
    return true;
}

void LiveProblems::addAffected(const Level& level, const Change& change, Handles& affected) const {
    affected.push_back(change.handle);
    const Object* before = change.before.get();
    const Object* after = change.after.get();
    const auto addCratesIn = [&](const Bounds& area, bool withOtherBodies = false) {
        around_.bodies.query(area, [&](Handle near) {
            if (withOtherBodies || level[near].as<Body>()->type == BodyType::Dynamic)
                affected.push_back(near);
            return true;
        });
    };
    const bool sameIdentity = before && after && before->id == after->id && before->kind() == after->kind();
    for (const Object* object : {before, after}) {
        if (!object)
            continue;
        if (!sameIdentity)
            appendHandles(affected, level.withId(object->id));
        // What a container holds depends only on its being there and on how deep it lies.
        if (!isContainer(object->kind()) || !sameIdentity || before->parent != after->parent ||
            spawnsOf(*before) != spawnsOf(*after)) {
            const Handles referrers = level.referrers(object->id);
            appendHandles(affected, isContainer(object->kind()) ? withDescendants(level, referrers) : referrers);
            for (const Handle referrer : referrers) {
                if (level[referrer].kind() == Kind::Joint)
                    appendHandles(affected, level.referrers(level[referrer].id));
            }
        }
        if (object->wires())
            for (const Wire& wire : *object->wires())
                if (wire.action == WireAction::Signal || wire.action == WireAction::Spawn || !around_.grounds.empty())
                    appendHandles(affected, level.withId(wire.target));
        if (object->kind() == Kind::Sound || object->kind() == Kind::Look)
            affected.insert(affected.end(), around_.theme.begin(), around_.theme.end());
        if (const auto* joint = object->as<Joint>())
            appendHandles(affected, {level.handleOf(joint->a), level.handleOf(joint->b)});
        if (object->kind() == Kind::Body)
            addCratesIn(objectBounds(level, *object));
    }
    if (!changesGround(change))
        return;
    // Any body may cover a painted hazard, or have covered one until now.
    const auto hasHazard = [](const auto& layer) {
        return std::ranges::count(layer.second.surfaces(), Acts::Hazard, &Surface::acts) > 0;
    };
    const bool mayBury = std::ranges::any_of(around_.grounds, hasHazard);
    for (const auto& [handle, problems] : ofObjects_)
        if (std::ranges::count(problems, "buried-hazard", &Problem::code) > 0)
            affected.push_back(handle);
    if (before && after && isGround(*before) && isGround(*after))
        return addCratesIn(changedGround(*before, *after), mayBury);
    addCratesIn(Bounds{{}, {}}.grown(limits::coordinate), mayBury);
}

bool LiveProblems::update(const Level& level, const Edit& edit) {
    const auto supply = [this] { return std::array{around_.pickups, around_.doors, around_.spawningGroups}; };
    const auto supplyBefore = supply();
    around_.update(level, edit);
    Handles affected = level.ofKind(Kind::Player);
    for (const Change& change : edit.changes)
        addAffected(level, change, affected);
    if (supply() != supplyBefore) {
        std::ranges::copy_if(level.ofKind(Kind::Zone), std::back_inserter(affected),
                             [&level](Handle handle) { return level[handle].as<Zone>()->pickups > 0; });
    }
    const auto endangers = [](const ObjectPtr& object) {
        return isZoneOf(ZoneType::Hazard, object.get()) || (object && object->kind() == Kind::Player);
    };
    if (std::ranges::any_of(edit.changes, [&](const Change& it) {
            return endangers(it.before) || endangers(it.after) || changesGround(it);
        })) {
        std::ranges::copy_if(level.ofKind(Kind::Zone), std::back_inserter(affected),
                             [&level](Handle handle) { return isZoneOf(ZoneType::Checkpoint, &level[handle]); });
    }
    std::ranges::sort(affected);
    affected.erase(std::unique(affected.begin(), affected.end()), affected.end());

    bool changed = edit.settingsAfter != nullptr;
    const auto addsGate = [](const Change& it) {
        return it.after && it.after->as<Logic>() && !(it.before && it.before->as<Logic>());
    };
    if (changed || !ofSettings_.empty() || around_.spawningGroups > 0 || std::ranges::any_of(edit.changes, addsGate)) {
        changed = changed || !ofSettings_.empty();
        ofSettings_ = validateSettings(level);
        changed = changed || !ofSettings_.empty();
    }
    for (const Handle handle : affected)
        changed = recheck(level, handle) || changed;
    return changed;
}

Problems LiveProblems::all(const Level& level) const {
    Handles handles;
    for (const auto& entry : ofObjects_) {
        if (level.contains(entry.first))
            handles.push_back(entry.first);
    }
    level.sortByRank(handles);
    Problems found = ofSettings_;
    for (const Handle handle : handles)
        std::ranges::copy(ofObjects_.at(handle), std::back_inserter(found));
    std::stable_partition(found.begin(), found.end(),
                          [](const Problem& problem) { return problem.severity == Severity::Error; });
    return found;
}

} // namespace jw::inline level
