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

/// tinyxml2 has no callbacks while it parses, and its tree takes up to 16 times the size of the text. So this checks
/// the limits first, and cuts the root's content into batches that are parsed apart, which takes matching the tags. It
/// also refuses what tinyxml2 drops without a word: all after a NUL or after the root, and a DOCTYPE's definitions. The
/// rest of what makes XML well-formed is left to the parser.
Result<Markup> outlineMarkup(std::string_view text);

} // namespace jw::inline xml
