#pragma once

#include "game/draw/picture_source.h"
#include "game/project/file_system.h"

#include <array>
#include <map>

namespace jw::inline web {

/// A part of one of the images that JavaScript holds. Those are numbered as they were added.
struct SheetPart {
    int sheet = 0;
    PixelRect area;
};

/// The pictures of a published game. An image there is one sheet, or one for each frame of what was an atlas's region
/// or an Aseprite file's tag.
class SheetPictures : public PictureSource {
public:
    explicit SheetPictures(const FileSystem& files) : files_(files) {}

    /// For drawing a level that lies in that folder.
    PictureSource& in(const std::string& folder);
    /// Gives the image one more frame. `milliseconds` is 0 if its file has no times.
    void addSheet(const std::string& image, int width, int height, int milliseconds);

    int frameCount(const Sprite& sprite) override;
    Picture frame(const Sprite& sprite, int index) override;
    std::span<const int> frameTimes(const Sprite& sprite) override;

    /// Of a picture that is no art.
    const SheetPart& partOf(PictureId picture) const;

private:
    struct Image {
        std::vector<SheetPart> frames;
        std::vector<int> milliseconds;
        std::map<std::array<int, 5>, Picture> cuts; ///< By frame and area.
    };

    /// Null if there is none.
    Image* imageOf(const Sprite& sprite);

    const FileSystem& files_;
    std::string folder_;
    std::map<std::string, Image> images_;
    std::vector<SheetPart> parts_;
    int nextSheet_ = 0;
};

} // namespace jw::inline web
