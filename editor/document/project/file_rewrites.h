#pragma once

#include "game/project/project_files.h"

#include <QByteArray>
#include <QString>

/// Changes to several files of a project that are made together or not at all, and in such an order that a kill
/// between any two writes leaves a whole game. Paths are absolute.
namespace jw::inline document {

struct FileMove {
    QString from;
    QString to;

    /// How a file in `folder` is to name what it has named as `stored`.
    std::string renamed(const QString& folder, const std::string& stored) const;
    bool moves(const QString& path) const;
    bool operator==(const FileMove&) const = default;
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
/// In their order. If any of it fails, all is put back.
Failure carryOut(const std::vector<FileRewrite>& rewrites);
/// The same with a move. `own` is that of the project's file, which notes the move until the old file is gone.
Failure carryOut(const FileMove& move, const std::vector<FileRewrite>& rewrites, const FileRewrite& own);
/// The move that the project notes, if it has come as far as the new file. Making it again finishes it.
std::optional<FileMove> unfinishedMove(const ProjectFile& project);

} // namespace jw::inline document
