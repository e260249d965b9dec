#pragma once

#include "game/project/file_system.h"

namespace jw::inline project {

bool namesFiles(const Object& object);
/// As rewriteFiles(), but an object that is inherited stays so.
void rewritePaths(Object& object, const std::function<void(std::string& path)>& rewrite);
/// Keeps the object's paths naming the same files once it lies in another folder.
void rebasePaths(Object& object, const std::string& fromFolder, const std::string& toFolder, const FileSystem& files);
/// The edit that does so for a whole level.
Edit rebasePaths(const Level& level, const std::string& fromFolder, const std::string& toFolder,
                 const FileSystem& files);
/// The edit that gives each path of the level the one that `replace` has for it, which is asked once for each.
Edit replacePaths(const Level& level, const std::function<std::string(const std::string& stored)>& replace);

} // namespace jw::inline project
