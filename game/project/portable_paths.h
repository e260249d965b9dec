#pragma once

#include "game/project/file_system.h"

/// What keeps a project opening on both Linux and Windows.
namespace jw::inline project {

/// False for a name that is reserved there, such as "aux.png", has one of <>:"|?* or a backslash, or ends in a dot or a
/// space.
bool windowsAllowsName(std::string_view name);

struct PathWarning {
    std::string_view code; ///< "path-case" or "windows-name".
    Message message;
    std::optional<std::string> better{}; ///< The path to store in its place.
};

/// About a path that a file in `folder` has, and that leads to a file.
std::optional<PathWarning> pathWarning(const FileSystem& files, const std::string& folder, const std::string& stored);

} // namespace jw::inline project
