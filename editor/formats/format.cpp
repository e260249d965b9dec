#include "editor/formats/format.h"

#include "editor/formats/desktop/desktop_format.h"
#include "editor/formats/godot/godot_format.h"
#include "editor/formats/json/json_format.h"
#include "editor/formats/ldtk/ldtk_format.h"
#include "editor/formats/level_format.h"
#include "editor/formats/love/love_format.h"
#include "editor/formats/project_format.h"
#include "editor/formats/rube/rube_format.h"
#include "editor/formats/svg/svg_format.h"
#include "editor/formats/tmx/tmx_format.h"
#include "editor/formats/web/web_format.h"

#include <QFileInfo>

#include <algorithm>

namespace jw::inline formats {

std::span<const Format> allFormats() {
    static const std::array all{
        levelFormat(), jsonFormat(),    tmxFormat(),    tiledJsonFormat(), tiledWorldFormat(),
        ldtkFormat(),  rubeFormat(),    godot4Format(), godot3Format(),    loveFormat(),
        svgFormat(),   projectFormat(), webFormat(),    desktopFormat(),
    };
    return all;
}

const Format* formatByKey(std::string_view key) {
    const auto found = std::ranges::find(allFormats(), key, &Format::key);
    return found == allFormats().end() ? nullptr : &*found;
}

bool writesFolder(const Format& format, const QString& path) {
    return format.isFolder && !format.extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

const Format* formatForOutput(const QString& path) {
    const auto found = std::ranges::find_if(allFormats(), [extension = QFileInfo(path).suffix()](const Format& format) {
        return format.write && format.extensions.contains(extension, Qt::CaseInsensitive);
    });
    return found == allFormats().end() ? nullptr : &*found;
}

} // namespace jw::inline formats
