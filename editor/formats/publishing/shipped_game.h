#pragma once

#include "editor/formats/format.h"

class QImage;

namespace jw::inline formats {

struct GameLevel {
    std::string path; ///< Absolute.
    Level level;
};

/// What a published game loads, in the form that its player reads. Its paths are the game's own: they begin with "/",
/// and tell nothing of the designer's folders.
class ShippedContents {
public:
    virtual ~ShippedContents() = default;

    virtual void addText(const std::string& path, const std::string& text) = 0;
    /// The level or project that the player opens.
    virtual void setStart(const std::string& path) = 0;
    /// Those that the level has no sound of its own in place of.
    virtual void addBuiltInSounds(const Level& level) = 0;
    /// How a file in that folder of the game names the one at `path`.
    virtual std::string nameFrom(const std::string& folder, const std::string& path) const = 0;
    /// The game's path for all frames of that picture, which need neither region nor key colour there. Its `image` is
    /// absolute. What cannot be read gets a path too, and so shows as the placeholder, as it does in the editor.
    virtual std::string addImage(const Sprite& whole, int number) = 0;
    /// The game's path for that file.
    virtual std::string addSound(const QString& file, int number) = 0;
};

/// The file of one frame: its own bytes without their metadata if they serve, or else a PNG.
QByteArray shippedFrame(const Sprite& whole, const QImage& frame);

/// Adds the levels, and the project if there is one, with the images and sounds that they name, each once and with a
/// number of its own. Each level stands alone, and has only what play needs. Their names stay as `simulate` prints
/// them.
void shipGame(const ExportJob& job, std::span<const GameLevel> levels, ShippedContents& contents);

} // namespace jw::inline formats
