#include "game/hosts/web/page_painter.h"

#include "game/hosts/web/bridge.h"

#include <bit>

namespace jw::inline web {

// js/page/painter.js reads and writes these by their offsets.
static_assert(sizeof(TriangleBatches::Vertex) == 20 && sizeof(TriangleBatches::Batch) == 12);
static_assert(sizeof(TextureSlot) == 24 && sizeof(SheetPart) == 20);

JW_IMPORT(placeArt) void hostPlaceArt(TextureSlot& slot, PictureId art, int width, int height, bool repeats);
JW_IMPORT(placePart) void hostPlacePart(TextureSlot& slot, const SheetPart& part, int halvings, bool repeats);
JW_IMPORT(placeText)
void hostPlaceText(TextureSlot& slot, const HostText& text, int width, int height, int fontPixels, bool bold,
                   bool centred);
JW_IMPORT(paint)
void hostPaint(const TriangleBatches::Vertex* vertices, std::size_t vertexCount, const TriangleBatches::Batch* batches,
               std::size_t batchCount);

void PagePainter::paint(const DrawList& list) {
    triangles_.build(list, *this);
    hostPaint(triangles_.vertices().data(), triangles_.vertices().size(), triangles_.batches().data(),
              triangles_.batches().size());
}

void PagePainter::forgetTextures() {
    pictureSlots_.clear();
    textSlots_.clear();
}

TextureSlot PagePainter::pictureSlot(PictureId picture, Vec2 pixels, bool repeats) {
    const auto slotAt = [&](int size) -> TextureSlot& {
        return pictureSlots_[static_cast<std::uint64_t>(picture) << 32 | static_cast<unsigned>(2 * size + repeats)];
    };
    if (isArt(picture)) {
        const int width = artSide(pixels.x);
        const int height = artSide(pixels.y);
        TextureSlot& slot = slotAt(width << 16 | height);
        if (slot.texture == 0)
            hostPlaceArt(slot, picture, width, height, repeats);
        return slot;
    }
    const SheetPart& part = pictures_.partOf(picture);
    int halvings = 0;
    while (part.area.width >> (halvings + 1) >= std::max(pixels.x, 1.0) &&
           part.area.height >> (halvings + 1) >= std::max(pixels.y, 1.0))
        ++halvings;
    TextureSlot& slot = slotAt(halvings);
    if (slot.texture == 0)
        hostPlacePart(slot, part, halvings, repeats);
    return slot;
}

TextureSlot PagePainter::textSlot(const DrawText& text, Vec2 box) {
    const auto whole = [](double pixels) { return static_cast<int>(std::clamp(std::round(pixels), 1.0, 1e6)); };
    const std::array<int, 5> layout{whole(box.x), whole(box.y), whole(text.style.height), text.style.bold,
                                    text.style.centred};
    const auto bytes = std::bit_cast<std::array<char, sizeof layout>>(layout);
    const std::string shown = text.text.substr(0, longestShownText);
    TextureSlot& slot = textSlots_[std::string(bytes.begin(), bytes.end()) + shown];
    if (slot.texture == 0)
        hostPlaceText(slot, shown, layout[0], layout[1], layout[2], text.style.bold, text.style.centred);
    return slot;
}

} // namespace jw::inline web
