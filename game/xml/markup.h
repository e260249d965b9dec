#pragma once

#include "game/level/problem.h"

namespace jw::inline xml {

/// A stretch of a file, and the line that it starts on.
struct SourceSpan {
    std::string_view text;
    int line = 1;
};

/// The outline of an XML document.
struct Markup {
    std::vector<SourceSpan> prologue; ///< The comments and instructions before the root, without the XML declaration.
    SourceSpan rootTag;
    std::vector<SourceSpan> batches; ///< The root's content, cut between its children.
    std::vector<SourceSpan> epilogue;
};

/// Refuses what tinyxml2 would let through or take long over: a NUL, an entity that XML does not have, a DOCTYPE
/// that defines things, anything but comments outside the one root, too many attributes or children, deep nesting.
/// The batches let a large file be parsed a part at a time, in little memory.
Result<Markup> outlineMarkup(std::string_view text);

/// An attribute's value as XML means it: a line break or tab that is not written as a reference is a space.
std::string unescapeXml(std::string_view text);
/// Content as it stood, but for an "&" that starts no entity.
void appendContent(std::string& out, std::string_view text);

} // namespace jw::inline xml
