#pragma once

#include "game/hosts/qt/fwd.h"
#include "game/level/problem.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace jw::inline formats {

/// All that a published game loads, as game/hosts/web/js/page/contents.js reads it. Its paths are the game's own, and
/// tell nothing of the designer's folders.
class WebContents {
public:
    explicit WebContents(ImageStore& images) : images_(images) {}

    void addText(const std::string& path, const std::string& text);
    /// The level or project that the player opens.
    void setStart(const std::string& path) { start_ = path; }
    /// The game's path for those pictures, which need neither region nor key colour there. `file` is absolute.
    std::string addImage(const QString& file, const std::string& region, Colour transparent);
    /// Likewise.
    std::string addSound(const QString& file);
    /// Those that the level has no sound of its own in place of.
    void addBuiltInSounds(const Level& level);

    /// With the player's module and the built-in art, as one zlib stream.
    Result<QByteArray> pack(const QByteArray& module);

private:
    int addPiece(const QByteArray& bytes);
    void addSheets(const QString& path, const Sprite& whole);

    ImageStore& images_;
    std::string start_;
    QByteArrayList pieces_;
    QHash<QByteArray, int> places_;
    QJsonObject files_;
    QJsonArray sheets_;
    QJsonObject sounds_;
    std::map<std::tuple<QString, std::string, std::uint32_t>, std::string> imagePaths_;
    std::map<QString, std::string> soundPaths_;
};

} // namespace jw::inline formats
