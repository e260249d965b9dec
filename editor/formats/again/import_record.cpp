#include "editor/formats/again/import_record.h"

#include "editor/formats/level_format.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QFileInfo>

#include <algorithm>

namespace jw::inline formats {
namespace {

/// Begins the names of the stored level's custom properties that are the record's own.
constexpr std::string_view recordPrefix = "jumpwright-import-";

/// Whether it is an entry that a record can have.
bool takeRecordEntry(ImportRecord& record, std::string_view name, const std::string& value, const QString& folder) {
    const std::size_t colon = std::min(name.find(':'), name.size());
    const std::string_view sort = name.substr(0, colon);
    const std::string key(name.substr(std::min(colon + 1, name.size())));
    ImportOptions& options = record.options;
    if (sort == "source") {
        record.source = resolvePath(folder, value);
    } else if (sort == "room") {
        record.room = value;
    } else if (sort == "file") {
        record.rooms[key].file = value;
    } else if (sort == "place") {
        const Points place = parsePoints(value).value_or(Points());
        record.rooms[key].place = place.empty() ? Vec2() : place.front();
        return place.size() == 1;
    } else if (sort == "scale") {
        options.pixelsPerMetre = parseNumber(value);
        return options.pixelsPerMetre.has_value();
    } else if (sort == "solid") {
        options.solidLayers = options.solidLayers.value_or(QStringList()) << toQt(value);
    } else {
        return sort == "role" && !addRoleChoice(options.roles, key + '=' + value);
    }
    return true;
}

std::string keyOfRoom(const ImportedGame& game, std::size_t place) {
    const std::vector<CustomProperty>& properties = game.levels[place].settings().extras->properties;
    const auto iid = std::ranges::find(properties, "iid", &CustomProperty::name);
    return iid == properties.end() ? game.project.levels[place].path : iid->value;
}

} // namespace

QString importRecordPath(const QString& file) {
    return folderOfFile(file) + "/." + QFileInfo(file).fileName() + ".import";
}

Result<ImportRecord> readImportRecord(const QString& file) {
    const QString path = importRecordPath(file);
    Result<LoadedLevel> loaded = loadStoredLevel(path);
    if (!loaded)
        return foundIn(path.toStdString(), loaded.problem());
    ImportRecord record{std::move(loaded->level)};
    std::vector<CustomProperty>& properties = record.level.editSettings().extras.edit().properties;
    const auto isEntry = [](const CustomProperty& it) { return it.name.starts_with(recordPrefix); };
    for (const CustomProperty& entry : properties)
        if (isEntry(entry) && !takeRecordEntry(record, std::string_view{entry.name}.substr(recordPrefix.size()),
                                               entry.value, loaded->folder))
            return Problem{.code = "bad-value",
                           .message = {JW_TEXT("the record of the last import is damaged at \"%1\""), {entry.name}},
                           .file = path.toStdString()};
    std::erase_if(properties, isEntry);
    return record;
}

Level storedRecord(const ImportRecord& record, const QString& file) {
    Level level = record.level;
    const auto put = [&level](const std::string& name, const std::string& value) {
        level.editSettings().extras.edit().properties.push_back(
            {std::string(recordPrefix) + name, CustomType::String, value});
    };
    if (!record.source.isEmpty())
        put("source", storedPath(folderOfFile(file), record.source));
    if (!record.room.empty())
        put("room", record.room);
    if (record.options.pixelsPerMetre)
        put("scale", formatNumber(*record.options.pixelsPerMetre));
    int number = 0;
    for (const QString& layer : record.options.solidLayers.value_or(QStringList()))
        put("solid:" + std::to_string(++number), layer.toStdString());
    for (const auto& [word, role] : record.options.roles)
        put("role:" + word, role);
    for (const auto& [key, room] : record.rooms) {
        put("file:" + key, room.file);
        put("place:" + key, formatPoints({room.place}));
    }
    return level;
}

Result<OutputFile> importRecordFile(const ImportRecord& record, const QString& file) {
    const Result<QByteArray> text = reopenableText(storedRecord(record, file));
    if (!text)
        return text.problem();
    return OutputFile{QFileInfo(importRecordPath(file)).fileName(), *text};
}

std::optional<ImportRecord> recordOfImport(const LoadedLevel& loaded) {
    if (!loaded.game && loaded.format->key != "tmx" && loaded.format->key != "tiled-json")
        return std::nullopt;
    ImportRecord record{loaded.game ? loaded.game->project.shared : loaded.level, absolutePath(loaded.inputs.value(0)),
                        loaded.options};
    for (std::size_t i = 0; loaded.game && i < loaded.game->levels.size(); ++i) {
        const ListedLevel& listed = loaded.game->project.levels[i];
        record.rooms[keyOfRoom(*loaded.game, i)] = {listed.path, {listed.x.value_or(0), listed.y.value_or(0)}};
    }
    return record;
}

std::vector<ImportRecord> recordsOfRooms(const ImportedGame& game) {
    std::vector<ImportRecord> records;
    for (std::size_t i = 0; i < game.levels.size(); ++i)
        records.push_back({.level = game.levels[i], .room = keyOfRoom(game, i)});
    return records;
}

Failure addImportRecords(Exported& exported, const LoadedLevel& loaded, const QString& path) {
    std::vector<ImportRecord> records = loaded.game ? recordsOfRooms(*loaded.game) : std::vector<ImportRecord>();
    const std::size_t rooms = records.size();
    if (std::optional<ImportRecord> whole = recordOfImport(loaded))
        records.push_back(std::move(*whole));
    for (std::size_t i = 0; i < records.size(); ++i) {
        const QString file = i < rooms ? resolvePath(folderOfFile(path), loaded.game->project.levels[i].path) : path;
        Result<OutputFile> stored = importRecordFile(records[i], file);
        if (!stored)
            return stored.problem();
        // One that has outlived its level is of no use to anybody.
        if (readImportRecord(file))
            exported.gate.vouchFor(importRecordPath(file));
        exported.files.push_back(std::move(*stored));
    }
    return {};
}

} // namespace jw::inline formats
