#pragma once

#include "editor/formats/format.h"
#include "editor/formats/writing/project_folder.h"

namespace jw::inline formats {

inline constexpr std::string_view outsideProjectCode = "outside-project";

ProjectFolder projectFolderOf(const ExportJob& job, const QStringList& alsoAllowed = {});
/// The levels that play can come to, with their art and sounds, and the icon.
QStringList filesOfGame(const GameSource& game);
/// The art that the export would take from outside the project folder and the folders that the job allows. Of a game,
/// also the levels and the sounds.
QStringList artOutsideProject(const ExportJob& job);
/// The error about one such file.
Problem outsideProject(const QString& file);

/// With its level standing alone, and naming no file by a path that gives the designer's folders away.
ExportJob shareableJob(const ExportJob& job);
/// What `format` makes of the job, in which no path tells where the project lies. Fails if it has art from outside,
/// unless the format is the level's own. Writes nothing.
Result<Exported> makeExport(const Format& format, const ExportJob& job);
/// Writes the files of an export to `path`'s folder, or into `path` for a format that is a folder.
Failure writeExport(const Format& format, const QString& path, const Exported& exported);

/// Paths for a format that names the level's files where they lie.
class ExportLinks {
public:
    explicit ExportLinks(const ExportJob& job) : job_(job), project_(projectFolderOf(job)) {}
    /// How a file in the export's folder names the one that the level names as `stored`. Nothing if that would spell
    /// out the folders above the project's.
    const std::optional<std::string>& fromExport(const std::string& stored);
    /// For art that has no copy: that path, or the level's own, or only the name of a file outside the project folder.
    std::string toUnreadableArt(const std::string& stored);

private:
    const ExportJob& job_;
    ProjectFolder project_;
    std::map<std::string, std::optional<std::string>> known_;
};

} // namespace jw::inline formats
