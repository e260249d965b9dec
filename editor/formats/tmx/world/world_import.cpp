#include "editor/formats/level_files.h"
#include "editor/formats/tmx/import/map_import.h"
#include "editor/formats/tmx/import/playable.h"
#include "editor/formats/tmx/world/map_world.h"
#include "editor/formats/tmx/world/passages.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/tiles/sprite_tiles.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace jw::inline formats::tmx {
namespace {

Failure checkSolidLayers(const MapWorld& world, const QStringList& asked) {
    QStringList names;
    for (const MapRoom& room : world.rooms)
        names += layerNames(room.map);
    names.removeDuplicates();
    return checkLayerNames(names, asked);
}

Result<PlacedLevel> importRoom(const MapWorld& world, const MapRoom& room, ImportOptions options, Problems& notes) {
    if (options.solidLayers)
        options.solidLayers->removeIf(
            [names = layerNames(room.map)](const QString& name) { return !names.contains(name); });
    const std::string source = room.map.path == world.path ? room.map.ownFile : room.map.path.toStdString();
    Result<Imported> imported = importMap(room.map, options);
    if (!imported)
        return foundIn(source, imported.problem());
    for (Problem& note : imported->notes) {
        if (note.code == noGoalCode)
            continue;
        note.handle = Handle::None;
        notes.push_back(foundIn(source, std::move(note)));
    }
    Level& level = imported->level;
    level.apply(rebasePaths(level, folderOfFile(room.map.path), folderOfFile(world.path)));
    const double scale = isOwnExport(room.map) ? defaultPixelsPerMetre(room.map) : *options.pixelsPerMetre;
    return PlacedLevel{std::move(level), room.file,
                       Scale{{}, *options.pixelsPerMetre}.toWorld(room.corner + room.map.parallaxOrigin),
                       areaOf(room.map, {room.map.parallaxOrigin, scale}), room.depth};
}

/// The player and its skin, which the other rooms take from the project.
Level heroOf(const Level& level) {
    Level shared;
    const Object& player = level[level.player()];
    shared.add(Object::make(player.id, player.position, *player.as<Player>()));
    for (const Handle rider : level.referrers(player.id)) {
        const Object& skin = level[rider];
        if (!skin.as<Sprite>() || skin.carrier() != player.id)
            continue;
        Sprite sprite = *skin.as<Sprite>();
        // In another room its own id may be that of another tileset.
        if (const Tileset* tileset = tilesetOf(level, sprite))
            shared.add(Object::make(sprite.region = skin.id + "-tiles", {}, *tileset));
        shared.add(Object::make(skin.id, skin.position, std::move(sprite)));
    }
    return shared;
}

void leadOn(Level& level, const std::string& next) {
    EditBuilder edit(level);
    for (const Handle handle : level.ofKind(Kind::Zone))
        if (isZoneOf(&level[handle], ZoneType::Goal) && level[handle].as<Zone>()->next.empty())
            edit.change(handle).as<Zone>()->next = next;
    level.apply(edit.finish());
}

/// A problem of every room is told once.
void dropRepeats(Problems& notes) {
    std::set<std::tuple<std::string, const char*, std::vector<std::string>>> told;
    std::erase_if(notes, [&](const Problem& note) {
        return !told.emplace(note.file, note.message.text, note.message.arguments).second;
    });
}

} // namespace

Result<Imported> importWorld(const MapWorld& world, const ImportOptions& options) {
    if (const Failure failure = checkSolidLayers(world, options.solidLayers.value_or(QStringList())))
        return *failure;
    const MapRoom& start = startOf(world);
    ImportOptions ofRoom = options;
    ofRoom.pixelsPerMetre = options.pixelsPerMetre.value_or(defaultPixelsPerMetre(start.map));
    Problems notes = world.notes;
    if (!options.roles.empty())
        std::ranges::move(idleChoices(options.roles, labelsOf(world)), std::back_inserter(notes));
    std::vector<PlacedLevel> levels;
    for (const MapRoom& room : world.rooms) {
        ofRoom.addsPlayer = &room == &start;
        Result<PlacedLevel> placed = importRoom(world, room, ofRoom, notes);
        if (!placed)
            return placed.problem();
        levels.push_back(std::move(*placed));
    }
    const Level first = levels[static_cast<std::size_t>(&start - world.rooms.data())].level;
    ImportedGame game{{.name = QFileInfo(world.path).completeBaseName().toStdString(), .start = start.file}};
    if (first.player() != Handle::None)
        game.project.shared = heroOf(first);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (Level& level = levels[i].level; level.player() == Handle::None && first.player() != Handle::None)
            addPlayer(level, Object::make("player", {}, *first[first.player()].as<Player>()), levels[i].area);
        if (world.inSequence && i + 1 < levels.size())
            leadOn(levels[i].level, levels[i + 1].file);
    }
    joinNeighbours(levels, std::min(start.map.tileSize.x, start.map.tileSize.y) / *ofRoom.pixelsPerMetre);
    for (PlacedLevel& placed : levels) {
        game.project.levels.push_back({placed.file, placed.origin.x, placed.origin.y});
        game.levels.push_back(std::move(placed.level));
    }
    if (options.addsPlayer && std::ranges::none_of(game.levels, hasGoal))
        notes.push_back(noGoalNote());
    dropRepeats(notes);
    const Level opened = game.levels[static_cast<std::size_t>(&start - world.rooms.data())];
    return Imported{opened, std::move(notes), std::move(game)};
}

} // namespace jw::inline formats::tmx
