#pragma once

#include "game/project/project_files.h"

#include <QByteArray>
#include <QString>

/// Changes to several files of a project that are made together or not at all. Paths are absolute.
namespace jw::inline document {

struct FileMove {
    QString from;
    QString to;

    /// How a file in `folder` is to name what it has named as `stored`.
    std::string renamed(const QString& folder, const std::string& stored) const;
    bool moves(const QString& path) const;
};

struct FileRewrite {
    QString path; ///< After any move.
    QByteArray before;
    QByteArray after;
};

Project withFileMoved(const ProjectFile& project, const FileMove& move);
/// Mends the levels, prefabs, libraries of types, atlases and other projects in the project's folder. Fails if the move
/// cannot be made, or if a file that names what moves cannot be mended. Changes nothing.
Result<std::vector<FileRewrite>> rewritesFor(const ProjectFile& project, const FileMove& move);
/// If any of it fails, all is put back.
Failure carryOut(const std::vector<FileRewrite>& rewrites, const std::optional<FileMove>& move);

} // namespace jw::inline document
