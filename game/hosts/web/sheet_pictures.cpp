#include "game/hosts/web/sheet_pictures.h"

#include "game/draw/frame_grid.h"
#include "game/hosts/web/bridge.h"

#include <bit>

namespace jw::inline web {

/// The four bytes of a Colour.
JW_IMPORT(averageColour) std::uint32_t hostAverageColour(const SheetPart& part);

void SheetPictures::addSheet(const std::string& image, int width, int height, int milliseconds) {
    Image& known = images_[files_.resolvePath("/", image)];
    known.frames.push_back({nextSheet_++, {0, 0, width, height}});
    if (milliseconds > 0)
        known.milliseconds.push_back(milliseconds);
}

PictureSource& SheetPictures::in(const std::string& folder) {
    folder_ = folder;
    return *this;
}

SheetPictures::Image* SheetPictures::imageOf(const Sprite& sprite) {
    auto found = images_.find(sprite.image);
    if (found == images_.end())
        found = images_.find(files_.resolvePath(folder_, sprite.image));
    return found == images_.end() ? nullptr : &found->second;
}

int SheetPictures::frameCount(const Sprite& sprite) {
    const Image* image = imageOf(sprite);
    return image && image->frames.size() > 1 ? static_cast<int>(image->frames.size()) : gridCells(sprite);
}

std::span<const int> SheetPictures::frameTimes(const Sprite& sprite) {
    const Image* image = imageOf(sprite);
    return image ? image->milliseconds : std::span<const int>();
}

Picture SheetPictures::frame(const Sprite& sprite, int index) {
    Image* found = imageOf(sprite);
    if (!found)
        return {};
    Image& image = *found;
    const bool several = image.frames.size() > 1;
    index = std::clamp(index, 0, (several ? static_cast<int>(image.frames.size()) : gridCells(sprite)) - 1);
    const SheetPart& whole = image.frames[several ? static_cast<std::size_t>(index) : 0];
    const std::optional<PixelRect> area = gridCell(sprite, whole.area.width, whole.area.height, several ? 0 : index);
    if (!area)
        return {};
    const auto [cut, added] = image.cuts.try_emplace({whole.sheet, area->x, area->y, area->width, area->height});
    if (added) {
        const auto id = static_cast<PictureId>(static_cast<std::size_t>(Art::Count) + parts_.size());
        parts_.push_back({whole.sheet, *area});
        cut->second = {id, area->width, area->height, std::bit_cast<Colour>(hostAverageColour(parts_.back()))};
    }
    return cut->second;
}

const SheetPart& SheetPictures::partOf(PictureId picture) const {
    return parts_[static_cast<std::size_t>(picture) - static_cast<std::size_t>(Art::Count)];
}

} // namespace jw::inline web
