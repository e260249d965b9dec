#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/level/problem.h"

#include <QString>

/// Copies of objects, for duplicating and for the clipboard.
namespace jw::inline operations {

/// The objects as a level of their own, with their contents, what rides on them, the joints between them, and the
/// types and tilesets that they use.
Level excerpt(const Level& level, std::span<const Handle> handles);

struct CopyOptions {
    Vec2 offset;
    /// Where the outermost go if the excerpt does not say which layers they were in. Without it, beside their
    /// originals.
    std::optional<std::string> parent{};
    /// The excerpt is of this level, so the ids of its types, tilesets and layers name the level's own. Otherwise those
    /// are matched by content, and added where the level has no equal.
    bool atHome = true;
    bool keepsIds = false; ///< Each that is free, as for what was cut.
};
/// Adds a copy of an excerpt, and returns its outermost objects. Copies get new ids, and links between them point at
/// the copies. Links to other objects stay if the level has those. A second player is left out.
Handles addCopies(EditBuilder& edit, const Level& excerpt, const CopyOptions& options);
/// How many links of the excerpt lead to something that neither it nor the level has.
std::size_t linksLeftOut(const Level& level, const Level& excerpt);

/// An excerpt with the layers round it, as level XML. Its paths are absolute, so that it can be pasted in any folder.
std::string clipboardXml(const Level& level, std::span<const Handle> handles, const QString& folder);
/// The excerpt that such text holds, with its paths relative to `folder`.
Result<Level> readClipboardXml(std::string_view xml, const QString& folder);

} // namespace jw::inline operations
