#pragma once

#include "editor/document/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/project/game_source.h"

#include <QString>

/// The game as the editor has it, with the unsaved levels of its tabs.
namespace jw::inline playtest {

/// The path by which play knows an open level. An untitled one gets a name in its folder that no file has.
std::string playPathOf(Document& document);
/// Null if that level has no tab.
Document* documentPlayedAs(Workbench& workbench, const std::string& path);
/// What its tab or its file is called.
QString levelTitle(Workbench& workbench, const std::string& path);
/// A problem of another level, with its file and line.
QString placedWords(Workbench& workbench, const Problem& problem);

/// The game that begins in the level at `origin`, or the whole game if that is the open project's file. It is a
/// snapshot, and any thread may use it.
GameSource gameBeginningIn(Workbench& workbench, const std::string& origin);
/// The one that begins in the current level.
GameSource gameOfCurrentLevel(Workbench& workbench);

/// With the player that its project lends it, if it is a room that has none.
Level currentLevelAsPlayed(Workbench& workbench);
/// Whether that has a player.
bool currentLevelHasPlayer(Workbench& workbench);

/// The open project, if it lists the current level.
const ProjectFile* projectOfCurrentLevel(Workbench& workbench);
/// Changes the runs of the open project as a step of its history, or says why it cannot and returns false.
bool editProjectRuns(Workbench& workbench, const QString& label, const std::function<void(EditBuilder&)>& build);

} // namespace jw::inline playtest
