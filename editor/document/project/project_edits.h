#pragma once

#include "editor/document/open_project.h"

/// The changes to a project that reach into levels or make files. Each on an open project is one step of it.
namespace jw::inline document {

/// The level that File > New makes.
Level blankLevel();
/// Copies the project `model` and all that lies beside or below it into that folder, which is made if need be. The copy
/// is named after the folder, and has saved games of its own. Gives its file. It replaces no file.
Result<QString> makeProject(const QString& folder, const QString& model);

/// Writes a level with a floor and a player, and lists it. It replaces no file.
Failure addNewLevel(OpenProject& project, const QString& path);
/// Lists those that it does not list yet. They must be levels of ours inside its folder.
Failure addLevels(OpenProject& project, const QStringList& paths);
/// The file stays, and is given the project's materials, tilesets and types that it uses.
Failure removeLevel(OpenProject& project, std::size_t place);

/// Makes those objects of a listed level the project's, in place of any that it had for the same. See canShare().
Failure shareWithProject(OpenProject& project, Document& document, std::span<const Handle> handles);
/// Gives them up for the project's, as an undo step of the level. See canUseProjects().
void useProjects(Document& document, std::span<const Handle> handles);

struct DoorEnd {
    QString level;
    Object door; ///< As it is now; one that the level does not have is added.
    bool isNew = false;
};
/// Makes each lead to the other.
Failure connectDoors(OpenProject& project, const DoorEnd& one, const DoorEnd& other);

} // namespace jw::inline document
