#include "game/project/held_files.h"

namespace jw::inline project {

Result<std::string> HeldFiles::readText(const std::string& path) const {
    if (const auto found = texts_.find(path); found != texts_.end())
        return found->second;
    return Problem{.code = "cannot-read", .message = {JW_TEXT("the game has no such file")}, .file = path};
}

std::vector<std::string> HeldFiles::filesIn(const std::string& folder, std::string_view ending) const {
    std::vector<std::string> paths;
    for (const auto& file : texts_) {
        if (file.first.ends_with(ending) && folderOf(file.first) == folder)
            paths.push_back(file.first);
    }
    return paths;
}

} // namespace jw::inline project
