#pragma once

#include "game/level/problem.h"

#include <jumpwright/level.h>

#include <unordered_map>

namespace jumpwright::detail {

struct LevelData {
    jw::Level level;
    std::unordered_map<std::string_view, jw::Handle> firstByName;
};

/// Between the public types and the model behind them.
struct Access {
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
    return {problem.line, std::string(problem.code), problem.message.english()};
}

} // namespace jumpwright::detail
