#pragma once

#include "game/base/tasks.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/file_watch.h"

#include <QImage>

#include <map>
#include <span>

namespace jw::inline qt {

/// The image and atlas files that have been asked for, each read once and, if wished, watched.
class ImageFiles {
public:
    ImageFiles();
    ~ImageFiles();

    /// From now on a file that changes is forgotten, and then `changed` is called.
    void watch(std::function<void()> changed);

    /// Of an atlas, or of an Aseprite file with its tags for regions.
    struct IndexedAtlas {
        struct Region {
            std::vector<std::size_t> frames; ///< In the order of playing: places in the atlas's regions, or in `drawn`.
            std::vector<int> milliseconds;   ///< Of each, in an Aseprite file.
        };
        Atlas atlas;
        std::vector<QImage> drawn; ///< An Aseprite file's frames.
        QStringList names;
        std::map<std::string, Region, std::less<>> regions; ///< The empty name has what a sprite without one shows.
    };
    const Result<QImage>& image(const QString& path);
    const Result<IndexedAtlas>& atlas(const QString& path);
    /// See ImageStore::readAhead().
    bool readAhead(const std::vector<std::string>& paths);

    int frameCount(const QString& path, const Sprite& sprite);
    std::span<const int> frameTimes(const QString& path, const Sprite& sprite);
    Result<QImage> frame(const QString& path, const Sprite& sprite, int index);

private:
    const IndexedAtlas::Region* regionOf(const QString& path, const Sprite& sprite);
    Result<QImage> regionImage(const QString& path, const Atlas& atlas, const AtlasRegion& region);
    void note(const QString& path);
    void readWithPages(const QString& path);
    qsizetype bytesHeld() const;

    std::map<QString, Result<QImage>> images_;
    std::map<QString, Result<IndexedAtlas>> atlases_;
    std::unique_ptr<FileWatch> watch_;
    QStringList wanted_;
    std::shared_ptr<ImageFiles> ahead_; ///< What `reading_` fills; null if that has become stale.
    std::optional<BackgroundTask> reading_;
};

} // namespace jw::inline qt
