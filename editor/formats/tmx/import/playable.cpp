#include "editor/formats/tmx/import/playable.h"

#include "editor/formats/tmx/import/footing.h"
#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/import/standing_place.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/edits/references.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

bool hasBackdrop(const Map& map) {
    return std::ranges::any_of(map.layers, [&](const MapLayer& layer) {
        return layer.visible && (!layer.image.empty() || (layer.kind == LayerKind::Tiles && fillsMap(map, layer)));
    });
}

/// The camera stays inside the map, on each side beyond which there is nothing to go to.
void keepInside(Level& level, const Bounds& area) {
    Bounds wanted;
    for (const Handle handle : level.handles())
        if (const Object& object = level[handle];
            object.as<Player>() || (object.as<Zone>() && !isZoneOf(&object, ZoneType::Hazard)))
            wanted.add(object.position);
    Settings& settings = level.editSettings();
    const auto bound = [](std::optional<double>& side, double edge, bool holdsAll) {
        if (!side && holdsAll)
            side = edge;
    };
    bound(settings.left, area.min.x, wanted.min.x >= area.min.x);
    bound(settings.right, area.max.x, wanted.max.x <= area.max.x);
    bound(settings.bottom, area.min.y, wanted.min.y >= area.min.y);
    bound(settings.top, area.max.y, wanted.max.y <= area.max.y);
}

/// A door at which the player starts is the way in.
void openEntrances(LevelBuilder& builder) {
    constexpr double nearStart = 1.5;
    Level& level = builder.level;
    if (level.player() == Handle::None)
        return;
    EditBuilder edit(level);
    std::size_t opened = 0;
    for (const Handle handle : builder.mereDoors) {
        if (objectBounds(level, level[handle]).grown(nearStart).contains(level[level.player()].position)) {
            edit.change(handle).data = Region{.size = *level[handle].size()};
            ++opened;
        }
    }
    if (opened < builder.mereDoors.size())
        level.apply(edit.finish());
}

/// On safe ground at the end of the area that is further from the player, or else in its middle.
Fix addingGoal(const Bounds& area) {
    return {JW_TEXT("Add a goal at the far end"), [area](EditBuilder& edit) {
                const Level& level = edit.level();
                Object goal = *objectForElement("goal");
                const Vec2 size = *goal.size();
                const Vec2 start = level.player() == Handle::None ? area.min : level[level.player()].position;
                const std::optional<Vec2> foot = placeFarFrom(level, start, area, size);
                goal.id = level.find("goal") ? randomIdFor(goal) : "goal";
                goal.position = tidied(foot ? *foot + Vec2{0, size.y / 2} : area.centre());
                edit.add(std::move(goal));
            }};
}

} // namespace

bool hasGoal(const Level& level) {
    return std::ranges::any_of(level.ofKind(Kind::Zone),
                               [&](Handle zone) { return isZoneOf(&level[zone], ZoneType::Goal); });
}

Problem noGoalNote() {
    return {
        Severity::Warning,
        noGoalCode,
        {JW_TEXT("Nothing is a goal, so the game cannot be won yet. Give the role of goal to what ends it, or place "
                 "a goal after the import.")}};
}

Bounds areaOf(const Map& map, const Scale& scale) {
    const Bounds pixels = map.size.x > 0 && map.size.y > 0 ? Bounds{{}, map.size} : contentOf(map);
    return {scale.toWorld({pixels.min.x, pixels.max.y}), scale.toWorld({pixels.max.x, pixels.min.y})};
}

bool addPlayer(Level& level, Object player, const Bounds& area) {
    const Vec2 size = *player.size();
    const Vec2 low = area.min - Vec2{0, 0.01};
    std::optional<Vec2> feet = standingPlace(level, {low, area.max}, size);
    if (!feet && !level.settings().top)
        feet = standingPlace(level, {low, area.max + Vec2{0, 2 * size.y}}, size);
    player.position = tidied(feet ? *feet + Vec2{0, size.y / 2} : area.centre());
    while (level.find(player.id))
        player.id += "-2";
    level.add(std::move(player));
    if (!feet)
        freePlayer(level);
    return feet.has_value();
}

void makePlayable(LevelBuilder& builder, bool addsPlayer) {
    const Map& map = builder.map;
    Level& level = builder.level;
    const Bounds area = areaOf(map, builder.scale);
    if (const Bounds world = Bounds::around({}, Vec2{2, 2} * limits::coordinate);
        !world.contains(area.min) || !world.contains(area.max))
        return;
    if (level.player() != Handle::None)
        freePlayer(level);
    openEntrances(builder);
    // From a room one may fall into the next.
    if (addsPlayer && !map.isRoom && addFloor(builder, area))
        builder.notes.push_back(
            {Severity::Warning,
             "added-floor",
             {JW_TEXT("Nothing in the map is ground, so a floor is laid under it. Give a layer the role of ground.")}});
    if (level.player() == Handle::None && addsPlayer) {
        const bool safe = addPlayer(level, Object::make("player", {}, Player()), area);
        builder.notes.push_back(problemAbout(
            level, level.player(), Severity::Warning, "added-player",
            {safe ? JW_TEXT("The map has no player, so one is put on safe ground.")
                  : JW_TEXT("The map has no player, and no safe ground for one. One is put in its middle.")}));
    }
    if (addsPlayer && !hasGoal(level))
        builder.notes.emplace_back(noGoalNote()).fix = addingGoal(area);
    addLadderLedges(builder, area);
    if (hasBackdrop(map) && !map.fields.contains("sky"))
        level.editSettings().sky = Sky::Plain;
    if (map.isRoom || (hasBackdrop(map) && map.size.x > 0))
        keepInside(level, area);
}

} // namespace jw::inline formats::tmx
