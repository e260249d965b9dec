#include "game/draw/atlas.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <charconv>

namespace jw::inline draw {
namespace {

Problem badAtlas(int line, Message message) { return {Severity::Error, "bad-atlas", std::move(message), line}; }

/// Fills the fields from whole numbers parted by commas; there must be just as many.
bool readAtlasNumbers(std::string_view text, std::initializer_list<int*> fields) {
    bool more = true;
    for (int* field : fields) {
        const std::size_t comma = text.find(',');
        const std::string_view word = trimmed(text.substr(0, comma));
        if (!more || word.empty())
            return false;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), *field);
        if (error != std::errc() || end != word.data() + word.size())
            return false;
        more = comma != std::string_view::npos;
        text.remove_prefix(more ? comma + 1 : text.size());
    }
    return !more;
}

bool readRotation(std::string_view value, int& rotation) {
    if (equalIgnoringCase(value, "true") || equalIgnoringCase(value, "false")) {
        rotation = equalIgnoringCase(value, "true") ? 90 : 0;
        return true;
    }
    if (!readAtlasNumbers(value, {&rotation}) || rotation % 90 != 0)
        return false;
    rotation = (rotation % 360 + 360) % 360;
    return true;
}

bool readRegionKey(AtlasRegion& region, std::string_view key, std::string_view value) {
    PixelRect& bounds = region.bounds;
    if (key == "xy")
        return readAtlasNumbers(value, {&bounds.x, &bounds.y});
    if (key == "size")
        return readAtlasNumbers(value, {&bounds.width, &bounds.height});
    if (key == "bounds")
        return readAtlasNumbers(value, {&bounds.x, &bounds.y, &bounds.width, &bounds.height});
    if (key == "offset")
        return readAtlasNumbers(value, {&region.trimLeft, &region.trimBottom});
    if (key == "orig")
        return readAtlasNumbers(value, {&region.fullWidth, &region.fullHeight});
    if (key == "offsets")
        return readAtlasNumbers(value, {&region.trimLeft, &region.trimBottom, &region.fullWidth, &region.fullHeight});
    if (key == "index")
        return readAtlasNumbers(value, {&region.index});
    if (key == "jumpwright-ms")
        return readAtlasNumbers(value, {&region.milliseconds}) && region.milliseconds > 0 &&
               region.milliseconds < 65536;
    return key != "rotate" || readRotation(value, region.rotation);
}

bool readPageKey(AtlasPage& page, std::string_view key, std::string_view value) {
    if (key == "pma") {
        const auto flag = parseFlag(value);
        page.premultiplied = flag.value_or(false);
        return flag.has_value();
    }
    return key != "size" || readAtlasNumbers(value, {&page.width, &page.height});
}

Failure finishRegion(AtlasRegion& region, int line) {
    if (region.fullWidth == 0 && region.fullHeight == 0) {
        region.fullWidth = region.bounds.width;
        region.fullHeight = region.bounds.height;
    }
    const auto within = [](int least, std::initializer_list<int> values) {
        return std::min(values) >= least && std::max(values) <= limits::imageSide;
    };
    if (within(0, {region.bounds.x, region.bounds.y}) &&
        within(-limits::imageSide, {region.trimLeft, region.trimBottom}) &&
        within(1, {region.bounds.width, region.bounds.height, region.fullWidth, region.fullHeight}))
        return {};
    return badAtlas(line, {JW_TEXT("The region “%1” needs a place and a size, each within %2 pixels."),
                           {region.name, std::to_string(limits::imageSide)}});
}

} // namespace

Result<Atlas> readAtlas(std::string_view text) {
    Atlas atlas;
    std::vector<int> regionLines;
    enum class In : std::uint8_t { Gap, Page, Region } in = In::Gap;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
        const std::size_t colon = line.find(':');
        if (atlas.pages.size() + atlas.regions.size() > limits::objects)
            return badAtlas(number,
                            {JW_TEXT("The atlas has more than %1 regions."), {std::to_string(limits::objects)}});
        if (line.empty()) {
            in = In::Gap;
        } else if (colon != std::string_view::npos) {
            const std::string_view key = trimmed(line.substr(0, colon));
            const std::string_view value = trimmed(line.substr(colon + 1));
            if (in == In::Gap && !atlas.pages.empty())
                return badAtlas(number, {JW_TEXT("After a blank line an atlas needs the name of a page’s image.")});
            if ((in == In::Page && !readPageKey(atlas.pages.back(), key, value)) ||
                (in == In::Region && !readRegionKey(atlas.regions.back(), key, value)))
                return badAtlas(number, {JW_TEXT("“%1” is no value for “%2” in an atlas."),
                                         {std::string(value), std::string(key)}});
        } else if (in == In::Gap) {
            atlas.pages.push_back({std::string(line)});
            in = In::Page;
        } else {
            atlas.regions.push_back({.name = std::string(line), .page = atlas.pages.size() - 1});
            regionLines.push_back(number);
            in = In::Region;
        }
    }
    if (atlas.regions.empty())
        return badAtlas(0, {JW_TEXT("The atlas has no regions.")});
    for (std::size_t i = 0; i < atlas.regions.size(); ++i) {
        if (Failure failure = finishRegion(atlas.regions[i], regionLines[i]))
            return *failure;
    }
    return atlas;
}

std::string writeAtlas(const Atlas& atlas) {
    const auto entry = [](const char* key, std::initializer_list<int> values) {
        std::string line = key;
        for (const int value : values)
            line += (line.back() == ':' ? "" : ",") + std::to_string(value);
        return line + '\n';
    };
    std::vector<std::string> pages;
    for (const AtlasPage& page : atlas.pages)
        pages.push_back(page.image + '\n' + entry("size:", {page.width, page.height}) + "filter:Linear,Linear\n" +
                        (page.premultiplied ? "pma:true\n" : ""));
    for (const AtlasRegion& region : atlas.regions) {
        std::string& out = pages[region.page];
        const PixelRect& bounds = region.bounds;
        out += region.name + '\n' + entry("bounds:", {bounds.x, bounds.y, bounds.width, bounds.height});
        if (region.trimLeft != 0 || region.trimBottom != 0 || region.fullWidth != bounds.width ||
            region.fullHeight != bounds.height)
            out += entry("offsets:", {region.trimLeft, region.trimBottom, region.fullWidth, region.fullHeight});
        if (region.rotation != 0)
            out += entry("rotate:", {region.rotation});
        if (region.index != -1)
            out += entry("index:", {region.index});
        if (region.milliseconds != 0)
            out += entry("jumpwright-ms:", {region.milliseconds});
    }
    std::string text;
    for (const std::string& page : pages)
        text += (text.empty() ? "" : "\n") + page;
    return text;
}

bool isAtlasPath(std::string_view path) {
    constexpr std::string_view extension = ".atlas";
    return path.size() >= extension.size() && equalIgnoringCase(path.substr(path.size() - extension.size()), extension);
}

} // namespace jw::inline draw
