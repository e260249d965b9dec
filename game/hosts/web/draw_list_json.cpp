#include "game/hosts/web/draw_list_json.h"

#include "game/json/data_writer.h"
#include "game/level/properties/values.h"

namespace jw::inline web {
namespace {

/// Leaves the object open.
void beginDrawItem(DataWriter& out, std::string_view type, Colour colour, std::span<const PixelPoint> points) {
    out.beginObject();
    out.key("type").text(type);
    out.key("colour").text(formatColour(colour));
    out.key("points").beginArray();
    for (const PixelPoint point : points)
        out.point({point.x, point.y});
    out.end();
}

void writePictureOf(DataWriter& out, const DrawItem& item, const SheetPictures& pictures) {
    out.key("smooth").flag(item.smooth);
    if (isArt(item.picture)) {
        out.key("art").text(artName(static_cast<Art>(item.picture)));
        return;
    }
    const SheetPart& part = pictures.partOf(item.picture);
    out.key("sheet").number(part.sheet);
    out.key("area").beginArray();
    for (const int pixels : {part.area.x, part.area.y, part.area.width, part.area.height})
        out.number(pixels);
    out.end();
}

void writeDrawItem(DataWriter& out, const DrawList& list, const DrawItem& item, const SheetPictures& pictures) {
    using enum DrawItem::Type;
    if (item.type == Blocks) {
        for (const Block& block : list.blocksOf(item)) {
            const auto corner = [](float x, float y) { return PixelPoint{x, y}; };
            beginDrawItem(out, "block", block.colour,
                          std::array{corner(block.left, block.top), corner(block.right, block.bottom)});
            out.end();
        }
        return;
    }
    constexpr std::array<std::string_view, 6> names{"", "polygon", "line", "picture", "pattern", "text"};
    beginDrawItem(out, names[static_cast<std::size_t>(item.type)],
                  item.type == Text ? list.textOf(item).style.colour : item.colour, list.pointsOf(item));
    if (item.type == Line) {
        out.key("width").number(item.width);
    } else if (item.type == Text) {
        const DrawText& text = list.textOf(item);
        out.key("text").text(text.text);
        out.key("height").number(text.style.height);
        out.key("bold").flag(text.style.bold);
        out.key("centred").flag(text.style.centred);
    } else if (item.type != Polygon) {
        writePictureOf(out, item, pictures);
    }
    out.end();
}

} // namespace

std::string drawListJson(const DrawList& list, const SheetPictures& pictures) {
    DataWriter out;
    out.beginArray(DataWriter::Layout::Compact);
    for (const DrawItem& item : list.items())
        writeDrawItem(out, list, item, pictures);
    out.end();
    return out.finish();
}

} // namespace jw::inline web
