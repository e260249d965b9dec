#pragma once

#include "editor/document/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/level/fwd.h"

#include <QStringList>

#include <optional>

class QWidget;

/// An export takes no art from outside the project folder, so art from elsewhere is copied in as it is added. A level
/// that is in no file has no such folder until it is saved.
namespace jw::inline workbench {

/// Offers to copy in those of the images, atlases and sounds that lie elsewhere. Gives the file to use for each, or
/// nothing if the user cancels or the copying fails.
std::optional<QStringList> offerToCopyArt(QWidget* parent, const Document& document, const QStringList& chosen);
/// The same for objects whose paths are relative to the document's folder, which then name the files to use. False if
/// the user cancels or the copying fails.
bool offerToCopyArt(QWidget* parent, const Document& document, Level& objects);
/// The same for a prefab that has art from elsewhere. Gives the prefab to use: it, or a copy that names the copies.
std::optional<QString> offerToCopyPrefab(QWidget* parent, const Document& document, const QString& prefab);
/// On a level's first save, copies what its import brings along, and offers to copy the rest.
void addArtCopyingOnFirstSave(Workbench& workbench);

} // namespace jw::inline workbench
