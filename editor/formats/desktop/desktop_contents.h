#pragma once

#include "editor/formats/publishing/shipped_game.h"

namespace jw::inline formats {

/// The folder "data" of a desktop game, as app/player reads it: plain levels, pictures and sounds, and "start.txt" with
/// the path of the one to open.
class DesktopContents final : public ShippedContents {
public:
    explicit DesktopContents(ImageStore& images) : images_(images) {}

    void addText(const std::string& path, const std::string& text) override;
    void setStart(const std::string& path) override;
    /// The player has them all.
    void addBuiltInSounds(const Level&) override {}
    std::string nameFrom(const std::string& folder, const std::string& path) const override;
    std::string addImage(const Sprite& whole, int number) override;
    std::string addSound(const QString& file, int number) override;

    const std::vector<OutputFile>& files() const { return files_; }
    /// A level whose name Windows does not allow, or cannot tell from another's.
    Failure unfitForWindows() const;

private:
    std::string add(const std::string& path, const QByteArray& bytes);

    ImageStore& images_;
    std::vector<OutputFile> files_;
};

} // namespace jw::inline formats
