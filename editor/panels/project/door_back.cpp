#include "editor/panels/project/door_back.h"

#include "editor/document/document.h"
#include "editor/document/project/project_edits.h"
#include "editor/document/project/project_link.h"
#include "editor/panels/project/sharing_actions.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"

#include <algorithm>

namespace jw::inline panels {
namespace {

/// That door of the current level, and the one at which it arrives, if that one could lead back and does not.
std::optional<std::array<DoorEnd, 2>> halfJoinedDoors(Workbench& workbench, Handle handle) {
    Document& document = workbench.document();
    const Object* door = document.level().contains(handle) ? &document.level()[handle] : nullptr;
    if (!isZoneOf(door, ZoneType::Door) || !workbench.project().file() || !ProjectLink::of(document).project())
        return std::nullopt;
    const Zone& way = *door->as<Zone>();
    if (way.to.empty() || way.at.empty())
        return std::nullopt;
    const GameSource game = workbench.project().game();
    const std::string here = game.pathFrom(document.path().toStdString(), "");
    const std::string there = game.pathFrom(here, way.to);
    if (there == here || std::ranges::count(game.levels, there) == 0)
        return std::nullopt;
    const Result<Level> level = game.load(there);
    const Object* other = level ? level->find(way.at) : nullptr;
    if (!isZoneOf(other, ZoneType::Door))
        return std::nullopt;
    const Zone& back = *other->as<Zone>();
    if (!back.at.empty() || (!back.to.empty() && game.pathFrom(there, back.to) != here))
        return std::nullopt;
    return std::array{DoorEnd{toQt(here), *door}, DoorEnd{toQt(there), *other}};
}

void joinBothWays(Workbench& workbench, Handle door) {
    if (const auto ends = halfJoinedDoors(workbench, door))
        tellIfProjectRefused(workbench, connectDoors(workbench.project(), ends->front(), ends->back()));
}

void offerDoorBack(Workbench& workbench, const Edit& edit) {
    if (edit.changes.size() != 1)
        return;
    const Change& change = edit.changes.front();
    if (!isZoneOf(change.before.get(), ZoneType::Door) || !isZoneOf(change.after.get(), ZoneType::Door))
        return;
    const Zone& before = *change.before->as<Zone>();
    const Zone& after = *change.after->as<Zone>();
    if ((before.to != after.to || before.at != after.at) && halfJoinedDoors(workbench, change.handle))
        workbench.offerInBanner(translated(JW_TEXT("The door at the other end does not lead back to this one.")),
                                translated(JW_TEXT("Join Both Ways")),
                                [&workbench, door = change.handle] { joinBothWays(workbench, door); });
}

} // namespace

void offerDoorsBack(Workbench& workbench) {
    QObject::connect(&workbench, &Workbench::documentAdded, &workbench, [&workbench](Document& document) {
        QObject::connect(&document, &Document::stepMade, &workbench, [&workbench, &document](const Edit& edit) {
            if (&document == &workbench.document())
                offerDoorBack(workbench, edit);
        });
    });
}

} // namespace jw::inline panels
