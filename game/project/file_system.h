#pragma once

#include "game/level/problem.h"

namespace jw::inline project {

/// Begins the stored path of a file that ships with the program.
inline constexpr std::string_view shippedPrefix = "jumpwright:";

/// Where levels and what they name are read from: a disk, or the contents of a published game. Paths are absolute, in
/// UTF-8, with "/". Any thread may use it.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// As UTF-8. Fails with "cannot-read" if there is no such file.
    virtual Result<std::string> readText(const std::string& path) const = 0;
    /// The level as that file has it.
    virtual Result<Level> storedLevel(const std::string& path) const;
    virtual bool exists(const std::string& path) const = 0;
    virtual bool isLink(const std::string& path) const = 0;
    /// With every link followed, as far as the path exists.
    virtual std::string realPath(const std::string& path) const = 0;
    /// The paths of the files in that folder whose names end so, sorted.
    virtual std::vector<std::string> filesIn(const std::string& folder, std::string_view ending) const = 0;
    /// Where "jumpwright:" leads; empty if the program's resources are not at hand.
    virtual std::string shippedFolder() const { return {}; }
    /// A relative path from `folder` in the letter case that its files have, if `stored` is in another.
    virtual std::optional<std::string> respelled(const std::string& /*folder*/, std::string_view /*stored*/) const {
        return std::nullopt;
    }

    /// The path without "." and "..". A step out of a linked folder leads where the system would take it.
    std::string tidyPath(const std::string& path) const;
    /// The file that `stored`, a path with either slash, names when it stands in a file in `folder`. If ".." out of a
    /// linked folder finds nothing, a file beside the link serves. So does the one file whose name differs only in
    /// letter case, as on Windows.
    std::string resolvePath(const std::string& folder, std::string_view stored) const;
    /// A path from `folder` to `path` that holds by whichever link the folder is reached.
    std::string relativePath(const std::string& folder, const std::string& path) const;
    /// How a file in `folder` names `path`: relatively, or as "jumpwright:prefabs/car.jwl" if it ships with the
    /// program, which is then found in any installation.
    std::string storedPath(const std::string& folder, const std::string& path) const;
};

std::string folderOf(std::string_view path);
std::string fileNameOf(std::string_view path);
/// Whether `path` is the folder or lies under it, going by the two texts alone.
bool liesIn(std::string_view folder, std::string_view path);

} // namespace jw::inline project
