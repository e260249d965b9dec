/// Tells the JavaScript package which files to fetch. See js/library/source.js.

#include "game/hosts/web/bridge.h"
#include "game/hosts/web/opened_game.h"
#include "game/json/data_writer.h"
#include "game/level/edits/references.h"

#include <set>

namespace jw::inline web {
namespace {

/// The files that are held, with a note of what else was asked for.
class WatchedFiles : public HeldFiles {
public:
    explicit WatchedFiles(const HeldFiles& held) : HeldFiles(held) {}

    Result<std::string> readText(const std::string& path) const override {
        exists(path);
        return HeldFiles::readText(path);
    }
    bool exists(const std::string& path) const override {
        if (HeldFiles::exists(path))
            return true;
        missed.insert(path);
        return false;
    }
    std::vector<std::string> filesIn(const std::string& folder, std::string_view ending) const override {
        folders.insert(folder);
        return HeldFiles::filesIn(folder, ending);
    }

    mutable std::set<std::string> missed;
    mutable std::set<std::string> folders;
};

void writePaths(DataWriter& out, std::string_view key, const std::set<std::string>& paths) {
    out.key(key).beginArray();
    for (const std::string& path : paths)
        out.text(path);
    out.end();
}

} // namespace

/// Takes the path of a level or a project, and loads all of its levels. Answers with the files that this missed, the
/// folders in which it looked for a project, and the images that the levels name.
JW_EXPORT(surveyFiles) void jwSurveyFiles() {
    const WatchedFiles files(openedGame().files);
    std::set<std::string> images;
    const auto addImages = [&](const std::string& path, const Result<Level>& level) {
        for (const Kind kind : {Kind::Sprite, Kind::Tileset, Kind::Look})
            for (const Handle handle : level ? level->ofKind(kind) : Handles())
                forEachFile((*level)[handle],
                            [&](const std::string& image) { images.insert(files.resolvePath(folderOf(path), image)); });
    };
    if (const Result<GameSource> game = openGame(takeText(), files))
        forEachLevel(*game, addImages);
    DataWriter out;
    out.beginObject();
    writePaths(out, "missed", files.missed);
    writePaths(out, "folders", files.folders);
    writePaths(out, "images", images);
    out.end();
    answer(out.finish());
}

} // namespace jw::inline web
