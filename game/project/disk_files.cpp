#include "game/project/disk_files.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <typeindex>

namespace jw::inline project {

Result<std::string> DiskFiles::readText(const std::string& path) const {
    std::error_code failure;
    const std::uintmax_t size = sizeOf(path, failure);
    if (!failure && size > limits::fileBytes)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("the file is larger than the limit of %1 MB"),
                                   {std::to_string(limits::fileBytes >> 20)}},
                       .file = path};
    std::string text(failure ? 0 : size, '\0');
    if (!failure)
        failure = fill(text, path);
    if (failure)
        return Problem{.code = "cannot-read",
                       .message = {JW_TEXT("the file cannot be read: %1"), {failure.message()}},
                       .file = path};
    return text;
}

std::vector<std::string> DiskFiles::filesIn(const std::string& folder, std::string_view ending) const {
    std::vector<std::string> paths;
    for (const std::string& name : namesIn(folder)) {
        if (name.size() >= ending.size() &&
            equalIgnoringCase(std::string_view{name}.substr(name.size() - ending.size()), ending))
            paths.emplace_back(folder).append(folder.ends_with('/') ? "" : "/").append(name);
    }
    std::ranges::sort(paths);
    return paths;
}

std::string DiskFiles::caseFolded(std::string_view name) const {
    std::string folded(name);
    for (char& letter : folded)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return folded;
}

std::optional<std::string> DiskFiles::entryCalled(const std::string& folder, const std::string& name) const {
    struct Listing {
        std::optional<std::int64_t> stamp;
        std::multimap<std::string, std::string> byFolded;
    };
    // A level may name one missing file 100,000 times.
    static std::map<std::pair<std::type_index, std::string>, Listing> listings;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (constexpr std::size_t mostKept = 64; listings.size() > mostKept)
        listings.clear();
    Listing& listing = listings[{typeid(*this), folder}]; // Each class folds names in its own way.
    if (const std::int64_t stamp = stampOf(folder); listing.stamp != stamp) {
        listing = {stamp, {}};
        for (const std::string& each : namesIn(folder))
            listing.byFolded.emplace(caseFolded(each), each);
    }
    const auto [first, last] = listing.byFolded.equal_range(caseFolded(name));
    if (std::any_of(first, last, [&name](const auto& entry) { return entry.second == name; }))
        return name;
    return std::distance(first, last) == 1 ? std::optional(first->second) : std::nullopt;
}

std::optional<std::string> DiskFiles::respelled(const std::string& folder, std::string_view stored) const {
    std::string path(stored);
    std::ranges::replace(path, '\\', '/');
#ifdef __linux__
    if (exists(folder + '/' + path)) // There it is found by no other spelling.
        return std::nullopt;
#endif
    std::string spelled;
    for (std::size_t at = 0; at < path.size();) {
        const std::size_t end = std::min(path.find('/', at), path.size());
        std::optional<std::string> step = path.substr(at, end - at);
        if (*step != "." && *step != "..")
            step = entryCalled(std::string(folder).append("/").append(spelled), *step);
        if (!step)
            return std::nullopt;
        spelled.append(*step).append(end < path.size() ? "/" : "");
        at = end + 1;
    }
    return spelled == path ? std::nullopt : std::optional(spelled);
}

} // namespace jw::inline project
