#pragma once

#include "game/draw/triangle_batches.h"
#include "game/hosts/web/sheet_pictures.h"

#include <unordered_map>

namespace jw::inline web {

/// Hands a draw list to the page's WebGL as triangles, and remembers where the page has put each picture and text.
class PagePainter : private Textures {
public:
    explicit PagePainter(const SheetPictures& pictures) : pictures_(pictures) {}

    void paint(const DrawList& list);
    /// The page has dropped or lost its textures.
    void forgetTextures();

private:
    TextureSlot pictureSlot(PictureId picture, Vec2 pixels, bool repeats) override;
    TextureSlot textSlot(const DrawText& text, Vec2 box) override;

    const SheetPictures& pictures_;
    TriangleBatches triangles_;
    std::unordered_map<std::uint64_t, TextureSlot> pictureSlots_;
    std::unordered_map<std::string, TextureSlot> textSlots_;
};

} // namespace jw::inline web
