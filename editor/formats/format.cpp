#include "editor/formats/format.h"

#include "editor/formats/level_format.h"

#include <QFileInfo>

#include <algorithm>

namespace jw {

std::span<const Format> formats() {
    static const std::array all{
        levelFormat(),
    };
    return all;
}

const Format* formatByKey(std::string_view key) {
    const auto found = std::ranges::find(formats(), key, &Format::key);
    return found == formats().end() ? nullptr : &*found;
}

const Format* formatForOutput(const QString& path) {
    const auto found = std::ranges::find_if(formats(), [extension = QFileInfo(path).suffix()](const Format& format) {
        return format.write && format.extensions.contains(extension, Qt::CaseInsensitive);
    });
    return found == formats().end() ? nullptr : &*found;
}

} // namespace jw
