#pragma once

#include "game/project/project_files.h"

namespace jw::inline project {

struct ProjectProblem {
    Problem problem; ///< Its `fix` is empty.
    const char* fixLabel = "";
    std::function<void(Project&)> fix{};
};

/// What is wrong with the project's own file, in its order. It reads no level. `ofShared` is all that the checks of a
/// level find in `shared`, of which this keeps what holds for a project.
std::vector<ProjectProblem> projectProblems(const ProjectFile& file, const FileSystem& files, Problems ofShared);

} // namespace jw::inline project
