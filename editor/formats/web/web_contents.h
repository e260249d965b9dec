#pragma once

#include "editor/formats/publishing/shipped_game.h"

#include <QJsonArray>
#include <QJsonObject>

namespace jw::inline formats {

/// All that a web game loads, as game/hosts/web/js/page/contents.js reads it.
class WebContents final : public ShippedContents {
public:
    explicit WebContents(ImageStore& images) : images_(images) {}

    void addText(const std::string& path, const std::string& text) override;
    void setStart(const std::string& path) override { start_ = path; }
    void addBuiltInSounds(const Level& level) override;
    std::string nameFrom(const std::string& /*folder*/, const std::string& path) const override { return path; }
    std::string addImage(const Sprite& whole, int number) override;
    std::string addSound(const QString& file, int number) override;

    /// With the player's module and the built-in art, as one zlib stream.
    Result<QByteArray> pack(const QByteArray& module);

private:
    int addPiece(const QByteArray& bytes);

    ImageStore& images_;
    std::string start_;
    QByteArrayList pieces_;
    QHash<QByteArray, int> places_;
    QJsonObject files_;
    QJsonArray sheets_;
    QJsonObject sounds_;
};

} // namespace jw::inline formats
