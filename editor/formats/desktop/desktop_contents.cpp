#include "editor/formats/desktop/desktop_contents.h"

#include "game/draw/atlas.h"
#include "game/hosts/qt/audio/sound_files.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"
#include "game/project/held_files.h"
#include "game/project/portable_paths.h"

#include <QSet>

namespace jw::inline formats {

std::string DesktopContents::add(const std::string& path, const QByteArray& bytes) {
    files_.push_back({"data" + toQt(path), bytes});
    return path;
}

void DesktopContents::addText(const std::string& path, const std::string& text) {
    add(path, QByteArray::fromStdString(text));
}

void DesktopContents::setStart(const std::string& path) { addText("/start.txt", nameFrom("/", path)); }

std::string DesktopContents::nameFrom(const std::string& folder, const std::string& path) const {
    return HeldFiles().relativePath(folder, path);
}

std::string DesktopContents::addImage(const Sprite& whole, int number) {
    const std::string stem = "/art/" + std::to_string(number);
    PictureSource& pictures = images_.pictures("/");
    const std::span<const int> times = pictures.frameTimes(whole);
    const int count = pictures.frameCount(whole);
    Atlas atlas;
    for (int index = 0; index < count; ++index) {
        const Result<QImage> frame = images_.frameImage("/", whole, index);
        if (!frame)
            break;
        const QByteArray bytes = shippedFrame(whole, *frame);
        if (count == 1)
            return add(stem + (bytes.startsWith("\x89PNG") ? ".png" : ".jpg"), bytes);
        const auto page = static_cast<std::size_t>(index);
        atlas.pages.push_back(
            {fileNameOf(add(stem + '-' + std::to_string(index) + ".png", bytes)), frame->width(), frame->height()});
        atlas.regions.push_back({.name = "frame",
                                 .index = index,
                                 .page = page,
                                 .bounds = {0, 0, frame->width(), frame->height()},
                                 .fullWidth = frame->width(),
                                 .fullHeight = frame->height(),
                                 .milliseconds = times.empty() ? 0 : times[page]});
    }
    return atlas.regions.empty() ? stem : add(stem + ".atlas", QByteArray::fromStdString(writeAtlas(atlas)));
}

std::string DesktopContents::addSound(const QString& file, int number) {
    std::string stem = "/sounds/" + std::to_string(number);
    if (const Result<QByteArray> bytes = readSoundFile(file); bytes && inspectSoundBytes(*bytes))
        return add(stem + (bytes->startsWith("OggS") ? ".ogg" : ".wav"), *bytes);
    return stem;
}

Failure DesktopContents::unfitForWindows() const {
    QSet<QString> seen;
    for (const OutputFile& file : files_) {
        const bool allowed = std::ranges::all_of(
            file.path.split('/'), [](const QString& step) { return windowsAllowsName(step.toStdString()); });
        if (!allowed || seen.contains(file.path.toCaseFolded()))
            return Problem{.code = "windows-name",
                           .message = {JW_TEXT("Windows does not allow the path of the level \"%1\", or cannot tell it "
                                               "from another that differs in letter case; rename it"),
                                       {fileNameOf(file.path.toStdString())}}};
        seen << file.path.toCaseFolded();
    }
    return std::nullopt;
}

} // namespace jw::inline formats
