#include "editor/formats/web/web_contents.h"

#include "game/audio/cues.h"
#include "game/hosts/qt/audio/sound_files.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"

#include <QJsonDocument>
#include <QResource>

namespace jw::inline formats {
namespace {

/// A browser holds it all in memory, and a phone's has little more.
constexpr qsizetype mostWebMegabytes = 512;

/// As vectors, which are a fraction of the size of pixels and sharp on any screen. It fills whatever box it is given.
QByteArray drawingOf(Art art) {
    return QResource(":/art/" + toQt(artName(art)) + ".svg")
        .uncompressedData()
        .replace("<svg ", R"(<svg width="64" height="64" preserveAspectRatio="none" )");
}

} // namespace

int WebContents::addPiece(const QByteArray& bytes) {
    if (!places_.contains(bytes)) {
        places_[bytes] = static_cast<int>(pieces_.size());
        pieces_ << bytes;
    }
    return places_[bytes];
}

void WebContents::addText(const std::string& path, const std::string& text) {
    files_[toQt(path)] = addPiece(QByteArray::fromStdString(text));
}

std::string WebContents::addImage(const Sprite& whole, int number) {
    std::string path = "/art/" + std::to_string(number);
    PictureSource& pictures = images_.pictures("/");
    const std::span<const int> times = pictures.frameTimes(whole);
    for (int index = 0; index < pictures.frameCount(whole); ++index) {
        const Result<QImage> frame = images_.frameImage("/", whole, index);
        if (!frame)
            break;
        sheets_ << QJsonObject{{"image", toQt(path)},
                               {"piece", addPiece(shippedFrame(whole, *frame))},
                               {"milliseconds", times.empty() ? 0 : times[static_cast<std::size_t>(index)]}};
    }
    return path;
}

std::string WebContents::addSound(const QString& file, int number) {
    std::string path = "/sounds/" + std::to_string(number);
    if (const Result<QByteArray> bytes = readSoundFile(file); bytes && inspectSoundBytes(*bytes))
        sounds_[toQt(path)] = addPiece(*bytes);
    return path;
}

void WebContents::addBuiltInSounds(const Level& level) {
    for (const std::string& name : builtInSoundsOf(level))
        sounds_[toQt(name)] = addPiece(QResource(toQt(name)).uncompressedData());
}

Result<QByteArray> WebContents::pack(const QByteArray& module) {
    QJsonArray art;
    for (int each = 0; each < static_cast<int>(Art::Count); ++each)
        art << addPiece(drawingOf(static_cast<Art>(each)));
    const int modulePiece = addPiece(module);
    QJsonArray sizes;
    qsizetype total = 0;
    for (const QByteArray& piece : pieces_) {
        sizes << piece.size();
        total += piece.size();
    }
    if (total >> 20 >= mostWebMegabytes)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("the game has %1 MB of levels, pictures and sounds, and a web game may have "
                                           "%2 MB"),
                                   {std::to_string(total >> 20), std::to_string(mostWebMegabytes)}}};
    const QJsonObject index{{"sizes", sizes}, {"module", modulePiece}, {"start", toQt(start_)}, {"files", files_},
                            {"art", art},     {"sheets", sheets_},     {"sounds", sounds_}};
    // Qt puts the length in front.
    return qCompress(QJsonDocument(index).toJson(QJsonDocument::Compact) + '\0' + pieces_.join()).mid(4);
}

} // namespace jw::inline formats
