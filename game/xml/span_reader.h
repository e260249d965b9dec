#pragma once

#include "game/level/project_file.h"
#include "game/xml/markup.h"

namespace jw::inline xml {

enum class RootElement : std::uint8_t { Level, Project };

/// What a stretch of the root element's content holds.
struct Batch {
    std::vector<std::shared_ptr<Object>> objects; ///< Their ids are empty where the file gives none.
    std::vector<CustomProperty> properties;       ///< Of the level itself.
    std::vector<ListedLevel> levels;              ///< Of a project.
    std::vector<std::size_t> objectsBefore;       ///< For each of `levels`.
};

struct RootTag {
    Settings settings;
    int version = 1; ///< Says which names are ours in the rest of the file.
};

/// The attributes of the root element's start tag. Fails if that is no level of a version that we read.
Result<RootTag> readRootTag(const SourceSpan& tag);
/// The same for a project, of which it gives all but the levels and the shared objects.
Result<Project> readProjectTag(const SourceSpan& tag);
Result<Batch> readBatch(const SourceSpan& span, int version, RootElement root);

} // namespace jw::inline xml
