#include "editor/panels/inspector/door_directory.h"

#include "editor/workbench/object_words.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QLocale>

namespace jw::inline panels {

void DoorDirectory::forget() {
    game_.reset();
    doors_.clear();
}

const GameSource& DoorDirectory::game() {
    if (!game_)
        game_ = currentGame_();
    return *game_;
}

const std::vector<std::string>& DoorDirectory::levels() { return game().levels; }

QString DoorDirectory::nameOf(const std::string& path) { return toQt(game().nameOf(path)); }

std::vector<DoorDirectory::Door> DoorDirectory::doorsOf(const Level& level, const QString& folder) {
    std::vector<Door> doors;
    for (const Handle handle : level.ofKind(Kind::Zone)) {
        const Object& object = level[handle];
        const Zone& zone = *object.as<Zone>();
        if (zone.type != ZoneType::Door || object.id.empty())
            continue;
        const QString label =
            QString("%1  (%2; %3)")
                .arg(objectTitle(level, object).left(60), QLocale().toString(object.position.x, 'f', 1),
                     QLocale().toString(object.position.y, 'f', 1));
        doors.push_back({object.id, label, zone.to.empty() ? QString() : resolvePath(folder, zone.to), zone.at});
    }
    return doors;
}

const std::vector<DoorDirectory::Door>& DoorDirectory::doorsIn(const QString& path) {
    const auto [place, added] = doors_.try_emplace(path);
    if (added && game().load)
        if (const Result<Level> level = game().load(path.toStdString()))
            place->second = doorsOf(*level, folderOfFile(path));
    return place->second;
}

} // namespace jw::inline panels
