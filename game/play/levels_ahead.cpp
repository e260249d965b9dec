#include "game/play/levels_ahead.h"

#include "game/level/edits/references.h"

#include <algorithm>
#include <set>

namespace jw::inline play {
namespace {

std::vector<std::string> imageFilesOf(const Level& level, const std::string& folder, const FileSystem& files) {
    std::set<std::string> stored;
    for (const Kind kind : {Kind::Sprite, Kind::Tileset, Kind::Look}) {
        for (const Handle handle : level.ofKind(kind))
            forEachFile(level[handle], [&stored](const std::string& path) { stored.insert(path); });
    }
    std::vector<std::string> images;
    images.reserve(stored.size());
    for (const std::string& path : stored)
        images.push_back(files.resolvePath(folder, path));
    return images;
}

} // namespace

void LevelsAhead::poll(GameLevels& levels, const VisitPtr& visit, Vec2 player) {
    if (game_ != levels.game()) {
        game_ = levels.game();
        ready_.clear();
    }
    if (visit_ != visit) {
        visit_ = visit;
        findExits();
    }
    if (!reading_)
        readNearest(levels, player);
    if (!reading_ || !reading_->task.waitFor(std::chrono::milliseconds(0)))
        return;
    if (reading_->game == game_) {
        const Ready& ready = ready_[reading_->path] = std::move(*reading_->result);
        if (ready.blueprint)
            levels.offer(reading_->path, *ready.blueprint);
    }
    reading_.reset();
}

Scene LevelsAhead::takeScene(const Visit& visit) {
    auto found = ready_.extract(visit.entry.path);
    const bool fits = found && found.mapped().blueprint && &found.mapped().blueprint->level() == &visit.level();
    return fits ? std::move(found.mapped().scene) : Scene(visit.level());
}

std::vector<std::string> LevelsAhead::takeImages() {
    std::vector<std::string> all;
    for (auto& ready : ready_) {
        std::ranges::move(ready.second.images, std::back_inserter(all));
        ready.second.images.clear();
    }
    return all;
}

void LevelsAhead::findExits() {
    const Level& level = visit_->level();
    exits_.clear();
    for (const Handle handle : level.ofKind(Kind::Zone)) {
        if (!game_->whole && level[handle].as<Zone>()->type != ZoneType::Door)
            continue;
        if (std::string path = levelBehind(*game_, visit_->entry.path, level[handle]);
            !path.empty() && path != visit_->entry.path)
            exits_.push_back({level[handle].position, std::move(path)});
    }
    std::erase_if(ready_, [this](const auto& ready) {
        return std::ranges::find(exits_, ready.first, &Exit::path) == exits_.end();
    });
}

void LevelsAhead::readNearest(const GameLevels& levels, Vec2 player) {
    constexpr std::ptrdiff_t mostExits = 8;
    const auto end = exits_.begin() + std::min(mostExits, std::ssize(exits_));
    std::ranges::partial_sort(exits_, end, {}, [player](const Exit& exit) { return distance(exit.position, player); });
    const auto exit = std::find_if(exits_.begin(), end, [this](const Exit& it) { return !ready_.contains(it.path); });
    if (exit == end)
        return;
    const auto result = std::make_shared<Ready>();
    if (const Blueprint* known = levels.find(exit->path))
        result->blueprint = *known;
    BackgroundTask task([game = game_, path = exit->path, result](const Cancelled& cancelled) {
        if (!result->blueprint) {
            const Result<Blueprint> blueprint = readBlueprint(*game, path, cancelled);
            if (!blueprint)
                return;
            result->blueprint = *blueprint;
        }
        result->scene.reset(result->blueprint->level());
        result->images = imageFilesOf(result->blueprint->level(), folderOf(path), *game->files);
    });
    reading_.emplace(Reading{game_, exit->path, result, std::move(task)});
}

} // namespace jw::inline play
