#pragma once

#include "game/draw/picture_source.h"
#include "game/level/problem.h"

#include <QImage>
#include <QObject>

#include <memory>

namespace jw::inline qt {

/// Decodes a regular file, within the limit on an image's size. Premultiplied ARGB. Of an Aseprite file, the first
/// frame.
Result<QImage> loadImage(const QString& path);
/// From the file's header alone; 0 by 0 if it is no regular file or no image.
QSize imageSize(const QString& path);

/// Images and atlases, each read once, when first needed. It belongs to one thread; another makes its own.
class ImageStore : public QObject {
    Q_OBJECT

public:
    explicit ImageStore(QObject* parent = nullptr);
    ~ImageStore() override;

    /// From now on a file that changes, appears or goes is read again. Needs an event loop.
    void watchFiles();
    /// Drops all that was cut or drawn from the files and the art, as a changed file does.
    void forgetPictures();
    /// Goes up each time, so that a painter can drop what it has made from the old pictures.
    int generation() const;
    /// For drawing a level whose paths are relative to `folder`. Lives as long as the store.
    PictureSource& pictures(const QString& folder);

    /// Decodes those files in the background, for a later use. Call it for each picture, with no files if need be.
    /// Gives whether any are left.
    bool readAhead(const std::vector<std::string>& paths);
    /// The whole of an image file.
    Result<QImage> image(const QString& path);
    /// Decodes it, to be sure that it can be. The pixels are kept for a later use as long as there is room.
    Result<QSize> checkedSize(const QString& path);

    /// The frames of a sprite's region or grid, before `frame` and `frames` choose among them; at least 1.
    int frameCount(const QString& folder, const Sprite& sprite);
    /// One of those, upright and untrimmed, without tint or flips.
    Result<QImage> frameImage(const QString& folder, const Sprite& sprite, int index);
    /// The names of an atlas's regions or an Aseprite file's tags, each once, in the order of the file.
    Result<QStringList> regionNames(const QString& atlasPath);

    /// The picture, at the smallest of its prepared sizes that is at least `wanted`, or else at the largest.
    /// Good until the next call.
    const QImage& pixels(PictureId picture, QSizeF wanted);

signals:
    /// A file has changed on disk: draw again.
    void changed();

private:
    class Folder;
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace jw::inline qt
