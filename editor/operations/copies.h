#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/level/problem.h"

#include <QString>

/// Copies of objects, for duplicating and for the clipboard.
namespace jw::inline operations {

/// The objects as a level of their own, with their contents, what rides on them, the joints between them, and the
/// types and tilesets that they use.
Level excerpt(const Level& level, std::span<const Handle> handles);

/// Adds a copy of an excerpt, moved by `offset`, and returns its outermost objects. Copies get new ids, and links
/// between them point at the copies. Links to other objects stay if the level has those. With `parent`, the outermost
/// go there; without, beside their originals. A second player is left out.
Handles addCopies(EditBuilder& edit, const Level& excerpt, Vec2 offset,
                  const std::optional<std::string>& parent = std::nullopt);

/// Level XML with absolute paths, so that it can be pasted into a level in any folder.
std::string clipboardXml(const Level& level, std::span<const Handle> handles, const QString& folder);
/// The excerpt that such text holds, with its paths relative to `folder`.
Result<Level> readClipboardXml(std::string_view xml, const QString& folder);

/// Makes a copy of a prefab instance's member an ordinary object.
void leavePrefab(Object& object);

} // namespace jw::inline operations
