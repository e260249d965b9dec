#pragma once

#include "editor/formats/format.h"
#include "game/hosts/qt/fwd.h"

#include <QSize>

class QImage;

namespace jw::inline formats {

/// For the engines that count in pixels.
inline constexpr double defaultPixelsPerMetre = 64;

/// A script of resources/engines, which is built into the program.
QByteArray engineFile(const QString& path);

/// An image that lies beside an export.
struct ExportedImage {
    QString path; ///< Relative to the export's folder. Only ASCII letters, digits and "-_./".
    QSize size;   ///< In pixels.
};

/// A sprite's frames, which play at one even rate. One with a longer time of its own comes several times.
struct ExportedFrames {
    std::vector<ExportedImage> images;
    double fps = 0;
};

/// Collects the files and the losses of one export. The same calls in the same order give the same bytes.
class ExportBundle {
public:
    /// A format that is a folder names the `imageFolder` inside it. That of a file is "NAME_images", or
    /// "NAME_EXTENSION_images" if something else has that. An image whose name a file that is not ours has gets
    /// another.
    explicit ExportBundle(const ExportJob& job, QString imageFolder = {});
    ~ExportBundle();

    /// The name, without its folder, of the file that the job asks for.
    QString mainFileName() const;
    void addFile(QString path, QByteArray bytes);

    /// Copies an image that the object names, once for all who name it. One that is neither PNG nor JPEG becomes a
    /// PNG, but for the Aseprite file of a sprite, which needs its tags. If it cannot be read, that is noted as a loss
    /// of the object.
    std::optional<ExportedImage> copyImage(Handle user, const std::string& storedPath);
    /// The same for an atlas, with its pages. Gives the path of the copy.
    std::optional<QString> copyAtlas(Handle user, const std::string& storedPath);
    /// A file that holds just what the sprite shows in its first frame: a copy of its image or, for a crop, a sheet
    /// or an atlas region, a PNG of that part. Flips and tint are not applied.
    std::optional<ExportedImage> spritePicture(Handle handle);
    /// The same for each frame that plays, in order. A still has one; none if the image cannot be read.
    ExportedFrames spriteFrames(Handle handle);
    /// Adds a PNG under a safe name of its own that resembles `name`.
    ExportedImage addImage(const QString& name, const QImage& image);
    ImageStore& imageStore();

    /// Notes, as the warning "not-exported", what the format cannot carry of an object, or of the level for
    /// Handle::None. For an object, %1 in the text is its name, and `arguments` fill %2 and on.
    void lose(Handle handle, const char* text, std::vector<std::string> arguments = {});

    /// The losses so far, in the order of the level. The job may then be given another level.
    Problems endLevel();
    /// The files, and the losses in the order of the level.
    Exported finish();

private:
    struct Images;
    ExportedImage addImageFile(const QString& name, const char* extension, QByteArray bytes, QSize size);
    void claimImageFolder();
    std::optional<ExportedImage> spriteFrame(Handle handle, const Sprite& sprite, int index);

    const ExportJob& job_;
    QString folder_; ///< What the paths of its files are relative to.
    QString imageFolder_;
    Exported exported_;
    std::unique_ptr<Images> images_;
};

} // namespace jw::inline formats
