#pragma once

#include "game/level/project_file.h"

/// While the editor moves a file, the project's root says so, since that takes several writes and a kill may come
/// between any two. The note is no part of the game, so it lies among the attributes that are only kept.
namespace jw::inline project {

/// Both are relative to the project.
struct MovingFile {
    std::string from;
    std::string to;
};

std::optional<MovingFile> movingFileOf(const Project& project);
/// Nothing takes the note away.
Project withMovingFile(Project project, const std::optional<MovingFile>& moving);

} // namespace jw::inline project
