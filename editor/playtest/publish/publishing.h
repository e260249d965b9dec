#pragma once

#include "editor/playtest/publish/published_game.h"
#include "game/solver/game/game_proof.h"

/// The slow steps of publishing, for any thread.
namespace jw::inline playtest {

/// A problem, and its line in the dialog.
struct Finding {
    Problem problem;
    QString words;
};

struct PublishReport {
    std::vector<Finding> findings; ///< Errors first; only the first few hundred.
    int errors = 0;
    int warnings = 0;
    QStringList outsideFolders; ///< Of the files that lie outside the project folder.
    qint64 bytes = 0;
    int files = 0;
    Failure unwritten; ///< Why a game without errors is not on the disk.
    QString page;      ///< What to open once it is written: index.html, or a desktop game's folder.
};

/// Writes nothing.
PublishReport checkPublishing(const PublishedGame& game, const PublishChoice& choice, const Cancelled& cancelled);
/// Checks it afresh, and writes it unless it has errors or is cancelled by then. A browser cannot open an archive, so
/// its page is written into `previewFolder`, if that is not empty.
PublishReport publishGame(const PublishedGame& game, const PublishChoice& choice, const QString& previewFolder,
                          const Cancelled& cancelled);
/// Where a search got stuck, the levels that it did not reach, and those that it could not leave.
std::vector<Finding> findingsOfProof(const GameSource& game, const GameProof& proof);

} // namespace jw::inline playtest
