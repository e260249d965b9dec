#pragma once

#include "game/level/problem.h"

namespace tinyxml2 {
class XMLDocument;
}

/// Entities are ours to expand: tinyxml2 garbles the text round one that it does not know.
namespace jw::inline xml {

/// Refuses the first entity that XML does not have.
Failure checkEntities(const tinyxml2::XMLDocument& document, int linesBefore);
/// An attribute's value as XML means it: a line break or tab that is not written as a reference is a space.
std::string unescapeXml(std::string_view text);
/// Content as it stood, but for an "&" that starts no entity.
void appendContent(std::string& out, std::string_view text);

} // namespace jw::inline xml
