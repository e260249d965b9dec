#pragma once

#include "game/xml/markup.h"

namespace jw::inline xml {

/// What a stretch of the root element's content holds.
struct Batch {
    std::vector<std::shared_ptr<Object>> objects; ///< Their ids are empty where the file gives none.
    std::vector<CustomProperty> properties;       ///< Of the level itself.
};

struct RootTag {
    Settings settings;
    int version = 1; ///< Says which names are ours in the rest of the file.
};

/// The attributes of the root element's start tag. Fails if that is no level of a version that we read.
Result<RootTag> readRootTag(const SourceSpan& tag);
Result<Batch> readBatch(const SourceSpan& span, int version);

} // namespace jw::inline xml
