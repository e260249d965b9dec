#include "editor/formats/json/json_fields.h"
#include "editor/formats/tmx/world/map_world.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace jw::inline formats::tmx {
namespace {

constexpr std::size_t mostPatterns = 100;

class WorldReader {
public:
    explicit WorldReader(const QString& path) : world_{path}, folder_(folderOfFile(path)) {}

    Result<MapWorld> read(const Json& root) {
        if (!root.find("maps") && !root.find("patterns"))
            json_.fail(root, "wrong-file", {JW_TEXT("This is not a Tiled world: it has neither maps nor patterns.")});
        for (const Json& entry : json_.list(root, "maps"))
            addRoom(entry, json_.text(entry, "fileName"), {json_.number(entry, "x"), json_.number(entry, "y")});
        const std::span<const Json> patterns = json_.list(root, "patterns");
        if (patterns.size() > mostPatterns)
            json_.fail(root, "too-large",
                       {JW_TEXT("The world has more than %1 patterns."), {std::to_string(mostPatterns)}});
        for (const Json& pattern : patterns)
            addMatches(pattern);
        if (json_.failure)
            return *json_.failure;
        if (!world_.rooms.empty())
            return std::move(world_);
        if (world_.notes.empty())
            return Problem{.code = "wrong-file", .message = {JW_TEXT("The world has no maps.")}, .line = root.line};
        world_.notes.front().severity = Severity::Error;
        return world_.notes.front();
    }

private:
    /// A pattern's two captures are the map's place in a grid.
    void addMatches(const Json& pattern) {
        const QRegularExpression names(toQt(json_.text(pattern, "regexp")));
        if (!names.isValid() || names.captureCount() != 2)
            json_.fail(pattern, "bad-value",
                       {JW_TEXT("\"%1\" is not a regular expression with two captures."),
                        {excerpt(names.pattern().toStdString())}});
        const Vec2 step{json_.number(pattern, "multiplierX", 1), json_.number(pattern, "multiplierY", 1)};
        const Vec2 offset{json_.number(pattern, "offsetX"), json_.number(pattern, "offsetY")};
        if (json_.failure)
            return;
        for (const QString& name : QDir(folder_).entryList(QDir::Files, QDir::Name))
            if (const QRegularExpressionMatch match = names.match(name); match.hasMatch())
                addRoom(pattern, name.toStdString(),
                        offset + Vec2{match.captured(1).toInt() * step.x, match.captured(2).toInt() * step.y});
    }

    void addRoom(const Json& at, const std::string& stored, Vec2 corner) {
        const QString path = resolvePath(folder_, stored);
        if (json_.failure || !read_.insert(realPath(path)).second)
            return;
        const QFileInfo file(path);
        if ((json_.failure = size_.add(file.isFile() ? static_cast<std::size_t>(file.size()) : 0, at.line)))
            return;
        if (!file.isFile()) {
            world_.notes.push_back({Severity::Warning,
                                    "missing-file",
                                    {JW_TEXT("The world needs the map \"%1\", which is not there."), {stored}},
                                    at.line});
            return;
        }
        const Result<QByteArray> text = readTextFile(path);
        Result<Map> map = text ? readMap(path, viewOf(*text)) : text.problem();
        if (!map) {
            world_.notes.push_back(foundIn(path.toStdString(), map.problem()));
            world_.notes.back().severity = Severity::Warning;
            // It may have cost as much as a whole world may.
            if (map.problem().code == "too-large")
                json_.failure = foundIn(path.toStdString(), map.problem());
            return;
        }
        json_.failure = size_.add(*map, at.line);
        world_.rooms.push_back({std::move(*map), names_.fileFor(file.completeBaseName().toStdString()), corner});
    }

    MapWorld world_;
    QString folder_;
    JsonFields json_;
    RoomNames names_;
    WorldSize size_;
    std::set<QString> read_;
};

} // namespace

Result<MapWorld> readWorld(const QString& path, std::string_view utf8) {
    const Result<Json> root = parseJson(utf8);
    return root ? WorldReader(path).read(*root) : root.problem();
}

} // namespace jw::inline formats::tmx
