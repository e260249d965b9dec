#include "editor/formats/publishing/shipped_game.h"

#include "editor/formats/publishing/plain_images.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/objects/parts.h"
#include "game/level/tiles/sprite_tiles.h"
#include "game/project/held_files.h"
#include "game/project/inheritance.h"
#include "game/session/saved_game.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"

#include <QDir>

#include <bit>

namespace jw::inline formats {
namespace {

/// Where the levels lie in the published game.
class ShippedPaths {
public:
    ShippedPaths(const ExportJob& job, std::span<const GameLevel> levels) : game_(*job.game) {
        const ProjectFolder project = projectFolderOf(job);
        std::vector<std::string> names;
        qsizetype depth = 0;
        for (const GameLevel& each : levels) {
            std::string name = game_.nameOf(each.path);
            if (QDir::isAbsolutePath(toQt(name)))
                name = game_.files->storedPath(game_.folder, each.path);
            // The way to any other would tell of folders that are no part of the project.
            if ((name.find("..") != std::string::npos || name.starts_with(shippedPrefix) ||
                 QDir::isAbsolutePath(toQt(name))) &&
                !project.holds(toQt(each.path)))
                name = ".elsewhere/" + std::to_string(names.size()) + '/' + fileNameOf(each.path);
            depth = std::max(depth, toQt(name).count(".."));
            names.push_back(std::move(name));
        }
        folder_ = "/game" + QString("/_").repeated(depth).toStdString();
        for (std::size_t i = 0; i < levels.size(); ++i)
            names_[levels[i].path] = names[i];
    }

    const std::string& folder() const { return folder_; }
    bool has(const std::string& level) const { return names_.contains(level); }
    /// From folder(). Only the file's name of a level that is not shipped.
    std::string nameOf(const std::string& level) const {
        return has(level) ? names_.at(level) : ".missing/" + fileNameOf(level);
    }
    std::string pathOf(const std::string& level) const { return files_.resolvePath(folder_, nameOf(level)); }
    /// A door's `to` or a goal's `next` in the level `from`.
    std::string wayOn(const std::string& from, const std::string& stored) const {
        return files_.storedPath(folderOf(pathOf(from)), pathOf(game_.pathFrom(from, stored)));
    }

private:
    const GameSource& game_;
    HeldFiles files_;
    std::string folder_;
    std::map<std::string, std::string> names_;
};

/// Takes out what only the editor, or the designer's own engine, has a use for.
void dropEditorData(Object& object) {
    object.extras = {};
    visitParts(object, [](auto& parts) {
        for (auto& part : parts) {
            if constexpr (requires { part.foreign; })
                part.foreign = {};
            else
                part.extras = {};
        }
    });
    if (const Instance* instance = object.as<Instance>())
        object.data = Group{.spawns = instance->spawns};
    else if (EntityType* type = object.as<EntityType>())
        type->library.clear();
    else if (Note* note = object.as<Note>(); note && !note->inPlay) {
        note->text.clear();
        object.name.clear();
    }
}

class LevelShipper {
public:
    LevelShipper(const GameSource& game, const ShippedPaths& paths, ShippedContents& contents)
        : game_(game), paths_(paths), contents_(contents) {}

    /// `path` is that of the level's file, or of the project for what that shares.
    Level shipped(const Level& level, const std::string& path) {
        Level result;
        Settings& settings = result.editSettings() = level.settings();
        settings.extras = {};
        settings.prologue.clear();
        settings.epilogue.clear();
        for (const Handle handle : level.handles()) {
            Object object = level[handle];
            const Note* note = object.as<Note>();
            // A note that something names stays, without its words.
            if (object.as<Run>() || object.as<Verbatim>() || (note && !note->inPlay && !level.isReferredTo(object.id)))
                continue;
            dropEditorData(object);
            relink(object, path);
            result.add(std::move(object));
        }
        return result;
    }

    /// How the file at `path` names its copy of that picture.
    std::string image(const std::string& path, const std::string& stored, const std::string& region,
                      Colour transparent) {
        const Sprite whole{.image = game_.files->resolvePath(folderOf(path), stored),
                           .region = hasRegions(stored) ? region : "",
                           .transparent = transparent};
        const auto [known, added] =
            images_.try_emplace({whole.image, whole.region, std::bit_cast<std::uint32_t>(transparent)});
        if (added)
            known->second = contents_.addImage(whole, static_cast<int>(images_.size()) - 1);
        return contents_.nameFrom(shippedFolderOf(path), known->second);
    }

private:
    std::string shippedFolderOf(const std::string& path) const {
        return paths_.has(path) ? folderOf(paths_.pathOf(path)) : paths_.folder();
    }

    std::string sound(const std::string& path, const std::string& stored) {
        const auto [known, added] = sounds_.try_emplace(game_.files->resolvePath(folderOf(path), stored));
        if (added)
            known->second = contents_.addSound(toQt(known->first), static_cast<int>(sounds_.size()) - 1);
        return contents_.nameFrom(shippedFolderOf(path), known->second);
    }

    void relink(Object& object, const std::string& path) {
        Sprite* sprite = object.as<Look>() ? &object.as<Look>()->picture : object.as<Sprite>();
        Tileset* tileset = object.as<Tileset>();
        rewriteFiles(object, [&](std::string& stored) {
            if (sprite && namesTileset(*sprite))
                stored = image(path, stored, {}, sprite->transparent);
            else if (sprite)
                stored = image(path, stored, std::exchange(sprite->region, {}), sprite->transparent);
            else if (tileset)
                stored = image(path, stored, {}, tileset->transparent);
            else
                stored = object.as<Zone>() ? paths_.wayOn(path, stored) : sound(path, stored);
        });
    }

    const GameSource& game_;
    const ShippedPaths& paths_;
    ShippedContents& contents_;
    std::map<std::tuple<std::string, std::string, std::uint32_t>, std::string> images_;
    std::map<std::string, std::string> sounds_;
};

/// What it shares is in the levels already. The menus' sounds are of no level, and stay.
Project shippedProject(const GameSource& game, const ShippedPaths& paths, LevelShipper& shipper) {
    const Project& own = *game.project;
    Project project{.name = own.name, .id = gameId(game)};
    for (const std::string& level : game.levels) {
        if (paths.has(level))
            project.levels.push_back({paths.nameOf(level)});
    }
    if (!game.whole)
        return project;
    project.start = paths.nameOf(game.start);
    project.ending = own.ending;
    if (!own.icon.empty())
        project.icon = shipper.image(game.path, own.icon, {}, Sprite().transparent);
    Level sounds;
    for (const Handle handle : own.shared.ofKind(Kind::Sound))
        sounds.add(own.shared[handle]);
    project.shared = shipper.shipped(sounds, game.path);
    return project;
}

} // namespace

QByteArray shippedFrame(const Sprite& whole, const QImage& frame) {
    QByteArray bytes;
    if (!hasRegions(whole.image) && whole.transparent.a == 0) {
        const Result<QByteArray> file = readFile(toQt(whole.image));
        bytes = file ? withoutMetadata(*file) : QByteArray();
    }
    return bytes.isEmpty() ? pngOf(frame) : bytes;
}

void shipGame(const ExportJob& job, std::span<const GameLevel> levels, ShippedContents& contents) {
    const GameSource& game = *job.game;
    const ShippedPaths paths(job, levels);
    LevelShipper shipper(game, paths, contents);
    for (const GameLevel& each : levels) {
        contents.addText(paths.pathOf(each.path), writeLevel(shipper.shipped(standingAlone(each.level), each.path)));
        contents.addBuiltInSounds(each.level);
    }
    if (!game.whole)
        contents.setStart(paths.pathOf(game.start));
    if (!game.project)
        return;
    const std::string project =
        paths.folder() + '/' + QFileInfo(toQt(game.projectPath)).completeBaseName().toStdString() + ".jwp";
    contents.addText(project, writeProject(shippedProject(game, paths, shipper)));
    if (game.whole)
        contents.setStart(project);
}

} // namespace jw::inline formats
