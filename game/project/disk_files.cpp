#include "game/project/disk_files.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace jw::inline project {
namespace {

std::filesystem::path nativePath(const std::string& path) { return std::u8string(path.begin(), path.end()); }

std::string portablePath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace

Result<std::string> DiskFiles::readText(const std::string& path) const {
    const auto unreadable = [&path](const std::error_code& why) {
        return Problem{
            .code = "cannot-read", .message = {JW_TEXT("the file cannot be read: %1"), {why.message()}}, .file = path};
    };
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(nativePath(path), failure);
    if (failure)
        return unreadable(failure);
    if (size > limits::fileBytes)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("the file is larger than the limit of %1 MB"),
                                   {std::to_string(limits::fileBytes >> 20)}},
                       .file = path};
    std::string text(size, '\0');
    if (!std::ifstream(nativePath(path), std::ios::binary).read(text.data(), static_cast<std::streamsize>(size)))
        return unreadable({errno, std::generic_category()});
    return text;
}

bool DiskFiles::exists(const std::string& path) const {
    std::error_code ignored;
    return std::filesystem::exists(nativePath(path), ignored);
}

bool DiskFiles::isLink(const std::string& path) const {
    std::error_code ignored;
    return std::filesystem::is_symlink(nativePath(path), ignored);
}

std::string DiskFiles::realPath(const std::string& path) const {
    std::error_code failure;
    const std::filesystem::path real = std::filesystem::weakly_canonical(nativePath(path), failure);
    return failure ? path : portablePath(real);
}

std::vector<std::string> DiskFiles::filesIn(const std::string& folder, std::string_view ending) const {
    std::vector<std::string> paths;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(nativePath(folder), failure), end; entry != end;
         entry.increment(failure)) {
        if (std::string path = portablePath(entry->path());
            path.size() >= ending.size() &&
            equalIgnoringCase(std::string_view{path}.substr(path.size() - ending.size()), ending))
            paths.push_back(std::move(path));
    }
    std::ranges::sort(paths);
    return paths;
}

std::string DiskFiles::absolutePath(const std::string& path) const {
    std::error_code ignored;
    return tidyPath(portablePath(std::filesystem::absolute(nativePath(path.empty() ? "." : path), ignored)));
}

} // namespace jw::inline project
