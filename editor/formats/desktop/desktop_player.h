#pragma once

#include "editor/formats/writing/write_gate.h"

namespace jw::inline formats {

/// "windows" and "linux", as --system takes them.
QStringList desktopSystems();
/// The one that this program runs on.
QString thisSystem();

/// The files that play a game on one system, as "players/SYSTEM.json" of an installation lists them.
struct DesktopPlayer {
    QString program;
    std::map<QString, QString> files; ///< By the path that each has in a game: libraries and their licences.
};

/// It is this installation's own, or that of the same version for the other system, unpacked beside this one or in the
/// user's data folder. Fails with "no-desktop-player", also if it lacks a file.
Result<DesktopPlayer> findDesktopPlayer(const QString& system);
/// The program comes last, and has no path yet.
Result<std::vector<OutputFile>> readDesktopPlayer(const DesktopPlayer& player);

} // namespace jw::inline formats
