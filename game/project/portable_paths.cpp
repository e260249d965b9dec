#include "game/project/portable_paths.h"

#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline project {

bool windowsAllowsName(std::string_view name) {
    const std::string_view stem = trimmed(name.substr(0, name.find('.')));
    const auto isOneOf = [](std::string_view word, std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [word](std::string_view each) { return equalIgnoringCase(word, each); });
    };
    const bool isPort =
        stem.size() == 4 && isOneOf(stem.substr(0, 3), {"com", "lpt"}) && stem[3] >= '0' && stem[3] <= '9';
    return !isPort && !isOneOf(stem, {"con", "prn", "aux", "nul", "conin$", "conout$"}) && !name.ends_with('.') &&
           !name.ends_with(' ') && name.find_first_of("<>:\"|?*\\") == std::string_view::npos &&
           std::ranges::none_of(name, [](unsigned char letter) { return letter < ' '; });
}

std::optional<PathWarning> pathWarning(const FileSystem& files, const std::string& folder, const std::string& stored) {
    if (const std::optional<std::string> spelled = files.respelled(folder, stored))
        return PathWarning{
            "path-case",
            {JW_TEXT("\"%1\" differs in letter case from the file \"%2\", so other programs may not find it"),
             {stored, *spelled}},
            spelled};
    // The first step may be a drive, or the program's own folder.
    const bool hasPrefix = stored.starts_with(shippedPrefix) || stored.find(':') == 1;
    for (std::size_t at = hasPrefix ? stored.find(':') + 1 : 0; at < stored.size();) {
        const std::size_t end = std::min(stored.find_first_of("/\\", at), stored.size());
        const std::string step = stored.substr(at, end - at);
        if (step != "." && step != ".." && !windowsAllowsName(step) && files.exists(files.resolvePath(folder, stored)))
            return PathWarning{"windows-name",
                               {JW_TEXT("Windows allows no file to be called \"%1\"; rename it"), {step}}};
        at = end + 1;
    }
    return std::nullopt;
}

} // namespace jw::inline project
