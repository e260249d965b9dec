#pragma once

#include "game/project/file_system.h"

#include <system_error>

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
    std::optional<std::string> respelled(const std::string& folder, std::string_view stored) const override;

    /// The tidy form of a path that may be relative to the working folder.
    std::string absolutePath(const std::string& path) const;

protected:
    /// The same for all spellings of a name. This one knows only the letters of ASCII.
    virtual std::string caseFolded(std::string_view name) const;

private:
    /// The entry of that folder that has this name, or else the only one that has it in another case.
    std::optional<std::string> entryCalled(const std::string& folder, const std::string& name) const;

    // Each system has its own of these, as of exists(), isLink(), realPath() and absolutePath().
    static std::uintmax_t sizeOf(const std::string& path, std::error_code& failure);
    static std::error_code fill(std::string& bytes, const std::string& path);
    static std::vector<std::string> namesIn(const std::string& folder);
    /// Differs once the folder has other entries.
    static std::int64_t stampOf(const std::string& folder);
};

} // namespace jw::inline project
