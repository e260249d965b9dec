#include "game/project/moving_file.h"

#include <algorithm>

namespace jw::inline project {
namespace {

constexpr const char* movingFromKey = "moving";
constexpr const char* movingToKey = "moving-to";

} // namespace

std::optional<MovingFile> movingFileOf(const Project& project) {
    const std::vector<ForeignAttribute>& kept = project.shared.settings().extras->foreign.attributes;
    const auto from = std::ranges::find(kept, movingFromKey, &ForeignAttribute::key);
    const auto to = std::ranges::find(kept, movingToKey, &ForeignAttribute::key);
    if (from == kept.end() || to == kept.end() || from->text.empty() || to->text.empty())
        return std::nullopt;
    return MovingFile{from->text, to->text};
}

Project withMovingFile(Project project, const std::optional<MovingFile>& moving) {
    if (!moving && !movingFileOf(project))
        return project;
    std::vector<ForeignAttribute>& kept = project.shared.editSettings().extras.edit().foreign.attributes;
    std::erase_if(kept, [](const ForeignAttribute& it) { return it.key == movingFromKey || it.key == movingToKey; });
    if (moving)
        kept.insert(kept.end(), {{movingFromKey, moving->from}, {movingToKey, moving->to}});
    return project;
}

} // namespace jw::inline project
