#include "game/project/played_level.h"
#include "game/runtime/access.h"
#include "game/session/entry.h"

namespace jumpwright {

jw::Result<Level> detail::ProjectData::level(const std::string& path) {
    if (const auto known = levels.find(path); known != levels.end())
        return known->second;
    jw::Result<jw::Level> loaded = jw::loadPlayedLevel(source, path);
    if (!loaded)
        return jw::foundIn(path, loaded.problem());
    return levels.emplace(path, Access::level(std::move(*loaded), path, source.files)).first->second;
}

std::shared_ptr<detail::ProjectData> detail::Access::data(const Level& level) {
    const LevelData& data = *level.data_;
    auto around = std::make_shared<ProjectData>(ProjectData{
        data.files ? jw::gameOfLevel(data.path, data.level, *data.files) : jw::gameWithoutFiles(data.level)});
    around->levels.emplace(around->source.start, level);
    return around;
}

const std::string& Project::name() const { return data_->source.project->name; }
std::string Project::start() const { return data_->source.nameOf(data_->source.start); }

std::vector<std::string> Project::levels() const {
    std::vector<std::string> names;
    names.reserve(data_->source.levels.size());
    for (const std::string& path : data_->source.levels)
        names.push_back(data_->source.nameOf(path));
    return names;
}

Result<Level> Project::level(std::string_view path) const {
    jw::Result<Level> level = data_->level(data_->source.pathFrom(data_->source.path, path));
    if (!level)
        return detail::published(level.problem());
    return *level;
}

} // namespace jumpwright
