#pragma once

#include "editor/document/fwd.h"
#include "editor/formats/format.h"
#include "editor/workbench/fwd.h"
#include "game/base/cancelled.h"

class QSettings;

namespace jw::inline playtest {

/// Where and how a game is published.
struct PublishChoice {
    QString path; ///< A folder, or an archive if it ends in ".zip".
    QStringList assetFolders{};
    bool usedBefore = false; ///< The path holds this game, which may be replaced unasked.
    QString target = "web";  ///< Or one of desktopSystems().
};

/// Something that can be published, as it is in the editor at one moment. Any thread may use `game`.
struct PublishedGame {
    GameSource game;
    QString title;
    QString file{}; ///< Empty for an untitled level.
    QStringList importedFiles{};

    /// Loads the first level. Once it is cancelled, no other can be loaded.
    ExportJob job(const PublishChoice& choice, const Cancelled& cancelled) const;
    /// The last one, or else a place beside the game, in the form that was last chosen for any.
    PublishChoice choice(const QSettings& settings) const;
    void remember(QSettings& settings, const PublishChoice& choice) const;
};

/// The open project, if there is one, and then the current level.
std::vector<PublishedGame> publishableGames(Workbench& workbench);
/// The name of a level's file, or the one that it would be saved under.
std::string publishedFileName(const Document& document);

/// The place for the same game's other target: "cave-web.zip" becomes "cave-windows.zip".
QString forTarget(const QString& path, const QString& from, const QString& to);
bool isArchivePath(const QString& path);
/// The same place as an archive, or as a folder.
QString inPublishedForm(const QString& path, bool archive);

} // namespace jw::inline playtest
