#include "game/project/file_system.h"

#include "game/xml/level_xml.h"

#include <algorithm>

namespace jw::inline project {
namespace {

/// The length of the "/", "C:/" or "//server/share/" that an absolute path begins with; 0 for a relative one.
std::size_t rootLength(std::string_view path) {
#ifdef _WIN32
    if (path.size() > 2 && path.substr(1, 2) == ":/")
        return 3;
    if (const std::size_t share = path.starts_with("//") ? path.find('/', 2) : 0; share > 2 && share < path.size())
        return std::min(path.find('/', share + 1), path.size() - 1) + 1;
#endif
    return path.starts_with('/') ? 1 : 0;
}

std::vector<std::string_view> stepsOf(std::string_view path) {
    std::vector<std::string_view> steps;
    for (std::size_t at = rootLength(path); at < path.size();) {
        const std::size_t end = std::min(path.find('/', at), path.size());
        if (const std::string_view step = path.substr(at, end - at); !step.empty() && step != ".")
            steps.push_back(step);
        at = end + 1;
    }
    return steps;
}

void appendStep(std::string& path, std::string_view step) {
    path.append(path.empty() || path.ends_with('/') ? "" : "/").append(step);
}

/// The path without "." and "..". With `links`, ".." leaves the folder that a link leads to.
std::string walked(std::string_view path, const FileSystem* links) {
    std::string place(path.substr(0, rootLength(path)));
    for (const std::string_view step : stepsOf(path)) {
        if (step == "..")
            place = folderOf(links && links->isLink(place) ? links->realPath(place) : place);
        else
            appendStep(place, step);
    }
    return place;
}

struct Route {
    std::string path;
    std::ptrdiff_t stepsUp = 0;
};

Route routeBetween(std::string_view folder, std::string_view path) {
    if (folder.substr(0, rootLength(folder)) != path.substr(0, rootLength(path)))
        return {std::string(path)};
    const std::vector<std::string_view> from = stepsOf(folder);
    const std::vector<std::string_view> to = stepsOf(path);
    const auto parting = std::mismatch(from.begin(), from.end(), to.begin(), to.end());
    Route route{{}, from.end() - parting.first};
    for (std::ptrdiff_t up = 0; up < route.stepsUp; ++up)
        appendStep(route.path, "..");
    for (auto step = parting.second; step != to.end(); ++step)
        appendStep(route.path, *step);
    if (route.path.empty())
        route.path = ".";
    return route;
}

std::string resolvedAsSpelled(const FileSystem& files, const std::string& folder, std::string_view stored) {
    std::string path(stored);
    std::ranges::replace(path, '\\', '/');
    if (const std::string shipped = path.starts_with(shippedPrefix) ? files.shippedFolder() : ""; !shipped.empty())
        return files.tidyPath(shipped + '/' + path.substr(shippedPrefix.size()));
    if (rootLength(path) == 0)
        path = folder + '/' + path;
    if (path.find("/.") == std::string::npos && path.find("//") == std::string::npos && !path.ends_with('/'))
        return path; // It is tidy already.
    std::string file = files.tidyPath(path);
    std::string besideLink = walked(path, nullptr);
    return file != besideLink && !files.exists(file) && files.exists(besideLink) ? std::move(besideLink)
                                                                                 : std::move(file);
}

} // namespace

Result<Level> FileSystem::storedLevel(const std::string& path) const {
    const Result<std::string> text = readText(path);
    return text ? readLevel(*text) : Result<Level>(text.problem());
}

std::string FileSystem::tidyPath(const std::string& path) const {
    std::string asWritten = walked(path, nullptr);
    std::string throughLinks = walked(path, this);
    const bool writtenServes = asWritten == throughLinks || realPath(asWritten) == realPath(throughLinks);
    return writtenServes ? std::move(asWritten) : std::move(throughLinks);
}

std::string FileSystem::resolvePath(const std::string& folder, std::string_view stored) const {
    std::string file = resolvedAsSpelled(*this, folder, stored);
    const std::optional<std::string> other = exists(file) ? std::nullopt : respelled(folder, stored);
    return other ? resolvedAsSpelled(*this, folder, *other) : std::move(file);
}

std::string FileSystem::relativePath(const std::string& folder, const std::string& path) const {
    Route plain = routeBetween(folder, path);
    if (plain.stepsUp == 0)
        return std::move(plain.path);
    std::string real = realPath(folderOf(path));
    const bool plainHolds = realPath(folderOf(walked(folder + '/' + plain.path, this))) == real;
    appendStep(real, fileNameOf(path));
    Route direct = routeBetween(realPath(folder), real);
    return std::move(plainHolds && plain.stepsUp <= direct.stepsUp ? plain.path : direct.path);
}

std::string FileSystem::storedPath(const std::string& folder, const std::string& path) const {
    if (const std::string shipped = shippedFolder(); liesIn(shipped, path) && !liesIn(shipped, folder))
        return std::string(shippedPrefix) + routeBetween(shipped, path).path;
    const std::string relative = relativePath(folder, path);
    return relative.starts_with(shippedPrefix) ? "./" + relative : relative;
}

std::string folderOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return std::string(path.substr(0, slash == std::string_view::npos ? 0 : std::max(slash, rootLength(path))));
}

std::string fileNameOf(std::string_view path) { return std::string(path.substr(path.rfind('/') + 1)); }

bool liesIn(std::string_view folder, std::string_view path) {
    return !folder.empty() && path.starts_with(folder) &&
           (folder.ends_with('/') || path.size() == folder.size() || path[folder.size()] == '/');
}

} // namespace jw::inline project
