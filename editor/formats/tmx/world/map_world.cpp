#include "editor/formats/tmx/world/map_world.h"

#include "editor/formats/tmx/read/element.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace jw::inline formats::tmx {

std::string RoomNames::fileFor(const std::string& name) {
    static const QRegularExpression unfit("[^\\w\\- ]|^ | $", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression device("^(con|prn|aux|nul|com\\d|lpt\\d|)$",
                                           QRegularExpression::CaseInsensitiveOption);
    QString stem = toQt(name).left(60).replace(unfit, "_");
    if (device.match(stem).hasMatch())
        stem += "level";
    QString unique = stem;
    while (!taken_.try_emplace(unique.toLower(), 1).second)
        unique = stem + '-' + QString::number(++taken_[stem.toLower()]);
    return unique.toStdString() + ".jwl";
}

Failure WorldSize::add(std::size_t bytes, int line) {
    if (++rooms_ > limits::levels)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("The world has more than %1 maps."), {std::to_string(limits::levels)}},
                       .line = line};
    if ((bytes_ += bytes) > limits::fileBytes)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("The world's maps are larger than %1 MB in all."),
                                   {std::to_string(limits::fileBytes >> 20)}},
                       .line = line};
    return {};
}

Failure WorldSize::add(const Map& map, int line) {
    for (const MapLayer& layer : map.layers) {
        objects_ += 1 + layer.objects.size();
        for (const auto& use : layer.uses)
            cells_ += static_cast<std::size_t>(use.second);
    }
    if (objects_ > limits::objects)
        return tooManyObjects(line);
    if (cells_ > limits::tileCells)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("The world's maps have more than %1 cells in all."),
                                   {std::to_string(limits::tileCells)}},
                       .line = line};
    return {};
}

Failure chooseRoles(MapWorld& world, const ImportOptions& options) {
    std::map<QString, RoleChoices> keptByFolder;
    for (MapRoom& room : world.rooms) {
        const auto [known, isNew] = keptByFolder.try_emplace(folderOfFile(room.map.path));
        if (isNew) {
            Result<RoleChoices> kept = keptRoles(known->first);
            if (!kept)
                return kept.problem();
            known->second = std::move(*kept);
        }
        room.map.isRoom = world.rooms.size() > 1;
        chooseRoles(room.map, options, known->second);
    }
    return {};
}

std::vector<Label> labelsOf(const MapWorld& world) {
    std::vector<Label> all;
    std::map<std::string, std::size_t> places;
    for (const MapRoom& room : world.rooms) {
        for (Label& label : labelsOf(room.map)) {
            if (label.picture)
                label.picture->image = resolvePath(folderOfFile(room.map.path), label.picture->image).toStdString();
            const auto [place, isNew] = places.try_emplace(label.key(), all.size());
            if (isNew) {
                all.push_back(std::move(label));
                continue;
            }
            Label& known = all[place->second];
            known.count += label.count;
            known.picture = known.picture ? known.picture : label.picture;
        }
    }
    std::ranges::stable_sort(all, {}, &Label::sort);
    return all;
}

const MapRoom& startOf(const MapWorld& world) {
    const auto found =
        std::ranges::find_if(world.rooms, [](const MapRoom& room) { return playerOf(room.map) != nullptr; });
    return found == world.rooms.end() ? world.rooms.front() : *found;
}

} // namespace jw::inline formats::tmx
