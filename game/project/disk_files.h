#pragma once

#include "game/project/file_system.h"

namespace jw::inline project {

/// The computer's own files. No other unit of this room needs a disk.
class DiskFiles : public FileSystem {
public:
    /// Takes the bytes to be UTF-8. Refuses a folder, a pipe, a device, and a file past the size limit.
    Result<std::string> readText(const std::string& path) const override;
    bool exists(const std::string& path) const override;
    bool isLink(const std::string& path) const override;
    std::string realPath(const std::string& path) const override;
    std::vector<std::string> filesIn(const std::string& folder, std::string_view ending) const override;

    /// The tidy form of a path that may be relative to the working folder.
    std::string absolutePath(const std::string& path) const;
};

} // namespace jw::inline project
