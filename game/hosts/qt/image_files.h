#pragma once

#include "game/draw/atlas.h"
#include "game/hosts/qt/file_watch.h"

#include <QImage>

#include <map>

namespace jw::inline qt {

/// The image and atlas files that have been asked for, each read once and, if wished, watched.
class ImageFiles {
public:
    ImageFiles();
    ~ImageFiles();

    /// From now on a file that changes is forgotten, and then `changed` is called.
    void watch(std::function<void()> changed);

    struct IndexedAtlas {
        Atlas atlas;
        std::map<std::string, std::vector<std::size_t>, std::less<>> frames; ///< Each name's regions, by index.
    };
    const Result<QImage>& image(const QString& path);
    const Result<IndexedAtlas>& atlas(const QString& path);

    int frameCount(const QString& path, const Sprite& sprite);
    Result<QImage> frame(const QString& path, const Sprite& sprite, int index);

private:
    const std::vector<std::size_t>* regionsOf(const QString& path, const Sprite& sprite);
    Result<QImage> regionImage(const QString& path, const Atlas& atlas, const AtlasRegion& region);
    void note(const QString& path);

    std::map<QString, Result<QImage>> images_;
    std::map<QString, Result<IndexedAtlas>> atlases_;
    std::unique_ptr<FileWatch> watch_;
};

} // namespace jw::inline qt
