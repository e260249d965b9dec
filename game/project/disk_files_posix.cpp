#include "game/project/disk_files.h"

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

std::uintmax_t DiskFiles::sizeOf(const std::string& path, std::error_code& failure) {
    return std::filesystem::file_size(nativePath(path), failure);
}

std::error_code DiskFiles::fill(std::string& bytes, const std::string& path) {
    if (std::ifstream(nativePath(path), std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        return {};
    return {errno != 0 ? errno : EIO, std::generic_category()};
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

std::vector<std::string> DiskFiles::namesIn(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(nativePath(folder), failure), end; entry != end;
         entry.increment(failure))
        names.push_back(portablePath(entry->path().filename()));
    return names;
}

std::int64_t DiskFiles::stampOf(const std::string& folder) {
    std::error_code ignored;
    return std::filesystem::last_write_time(nativePath(folder), ignored).time_since_epoch().count();
}

std::string DiskFiles::absolutePath(const std::string& path) const {
    std::error_code ignored;
    return tidyPath(portablePath(std::filesystem::absolute(nativePath(path.empty() ? "." : path), ignored)));
}

} // namespace jw::inline project
