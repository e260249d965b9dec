#include "game/project/project_files.h"

#include "game/level/properties/values.h"
#include "game/xml/project_xml.h"

#include <algorithm>
#include <utility>

namespace jw::inline project {
namespace {

constexpr std::string_view projectEnding = ".jwp";

std::optional<ProjectFile> projectAbove(const std::string& level, const FileSystem& files, Problems* warnings) {
    for (std::string folder = folderOf(level), last; folder != last; last = std::exchange(folder, folderOf(folder))) {
        for (const std::string& path : files.filesIn(folder, projectEnding)) {
            Result<ProjectFile> project = loadProject(path, files);
            if (project && placeAmong(listedFiles(*project, files), level, files))
                return std::move(*project);
            if (project || !warnings)
                continue;
            if (const Result<std::string> text = files.readText(path);
                text && text->find(fileNameOf(level)) != std::string::npos)
                warnings->emplace_back(project.problem()).severity = Severity::Warning;
        }
    }
    return std::nullopt;
}

} // namespace

bool isProjectPath(std::string_view path) {
    return equalIgnoringCase(path.substr(path.size() - std::min(path.size(), projectEnding.size())), projectEnding);
}

Result<ProjectFile> loadProject(const std::string& path, const FileSystem& files) {
    const Result<std::string> text = files.readText(path);
    Result<Project> project = text ? readProject(*text) : text.problem();
    if (!project)
        return foundIn(path, project.problem());
    return ProjectFile{path, std::move(*project)};
}

std::vector<std::string> listedFiles(const ProjectFile& project, const FileSystem& files) {
    const std::string folder = project.folder();
    std::vector<std::string> paths;
    paths.reserve(project.project.levels.size());
    for (const ListedLevel& level : project.project.levels)
        paths.push_back(level.path.empty() ? std::string() : files.resolvePath(folder, level.path));
    return paths;
}

std::optional<std::size_t> placeAmong(std::span<const std::string> listed, const std::string& level,
                                      const FileSystem& files) {
    auto found = std::ranges::find(listed, level);
    if (found == listed.end()) {
        const std::string real = files.realPath(level);
        found = std::ranges::find_if(
            listed, [&](const std::string& path) { return !path.empty() && files.realPath(path) == real; });
    }
    return found == listed.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - listed.begin()));
}

std::optional<ProjectFile> findProject(const std::string& level, const FileSystem& files, Problems* warnings) {
    if (std::optional<ProjectFile> found = projectAbove(level, files, warnings))
        return found;
    const std::string real = files.realPath(level);
    return real == level ? std::nullopt : projectAbove(real, files, nullptr);
}

} // namespace jw::inline project
