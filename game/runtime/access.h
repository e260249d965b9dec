#pragma once

#include "game/project/game_source.h"

#include <jumpwright/project.h>

#include <map>
#include <unordered_map>

namespace jumpwright::detail {

struct LevelData {
    jw::Level level;
    std::unordered_map<std::string_view, jw::Handle> firstByName;
    std::string path;                      ///< Absolute.
    const jw::FileSystem* files = nullptr; ///< Null for a level that was only parsed.
};

/// A game's levels, each read once.
struct ProjectData {
    jw::GameSource source;
    std::map<std::string, Level> levels{};

    jw::Result<Level> level(const std::string& path);
};

/// Between the public types and the model behind them.
struct Access {
    static Level level(jw::Level model, std::string path = {}, const jw::FileSystem* files = nullptr);
    static const std::shared_ptr<ProjectData>& data(const Project& project) { return project.data_; }
    /// The game that begins in that level.
    static std::shared_ptr<ProjectData> data(const Level& level);
    static const jw::Level& model(const Level& level) { return level.data_->level; }
    /// Handle::None for an object of another level.
    static jw::Handle handleIn(const Level& level, const Object& object) {
        return object.level_ == level.data_ ? jw::handleAt(object.index_) : jw::Handle::None;
    }
    static std::optional<Object> object(const Level& level, jw::Handle handle) {
        return handle == jw::Handle::None ? std::nullopt : std::optional(Object(level.data_, jw::indexOf(handle)));
    }
};

inline Vec2 published(jw::Vec2 point) { return {point.x, point.y}; }
inline Pose published(const jw::Pose& pose) { return {published(pose.position), pose.angle}; }
inline Error published(const jw::Problem& problem) {
    return {problem.line, std::string(problem.code), problem.message.english(), problem.file};
}

} // namespace jumpwright::detail
