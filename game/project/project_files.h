#pragma once

#include "game/level/project_file.h"
#include "game/project/file_system.h"

/// Projects among files. Paths are absolute.
namespace jw::inline project {

struct ProjectFile {
    std::string path;
    Project project;

    std::string folder() const { return folderOf(path); }
};

bool isProjectPath(std::string_view path);
/// A problem names the file.
Result<ProjectFile> loadProject(const std::string& path, const FileSystem& files);

/// The file of each of the project's `levels`, in their order; empty for one without a path.
std::vector<std::string> listedFiles(const ProjectFile& project, const FileSystem& files);
/// The place of the first of `listed` that is that file, by whichever link it is reached.
std::optional<std::size_t> placeAmong(std::span<const std::string> listed, const std::string& level,
                                      const FileSystem& files);

/// The nearest project, in the level's folder or above, that lists it. `warnings` gets one for each project on the way
/// that has the level's name in it but cannot be read.
std::optional<ProjectFile> findProject(const std::string& level, const FileSystem& files, Problems* warnings = nullptr);

} // namespace jw::inline project
