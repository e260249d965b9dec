#include "editor/formats/export/export_bundle.h"

#include "editor/formats/writing/project_folder.h"
#include "editor/formats/writing/released_files.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/tiles/sprite_tiles.h"
#include "game/project/portable_paths.h"

#include <QBuffer>
#include <QDir>
#include <QResource>

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <set>

namespace jw::inline formats {
namespace {

constexpr const char* imageNotCopied = JW_TEXT("%1: the image \"%2\" cannot be read, so it is left out.");
constexpr const char* framesLeftOut = JW_TEXT("%1: only the first %2 frames of its animation are carried.");
constexpr const char* frameTimesRounded = JW_TEXT("%1: the times of its frames are rounded to steps of %2 ms.");
constexpr int maxExportedFrames = 1024;
constexpr const char* exportRecordName = "/.jumpwright-export";

/// A name that every file system and engine takes, and that cannot lead out of its folder.
QString safeFileStem(const QString& name) {
    QString safe;
    for (const QChar letter : name.left(60))
        safe += letter.unicode() < 128 && (letter.isLetterOrNumber() || letter == '-') ? letter : QChar('_');
    return safe.count('_') == safe.size() ? "image" : windowsAllowsName(safe.toStdString()) ? safe : safe + '_';
}

/// These two give each frame's number, with its milliseconds as the count. There is at least one.
std::vector<TileRun> framesOfTile(const Tileset& tileset, int index) {
    for (const TileImage& tile : tileset.tiles)
        if (tile.index == index && !tile.frames.runs().empty())
            return tile.frames.runs();
    return {{index, millisecondsPerBeat}};
}

/// Stops at one more than an export takes.
std::vector<TileRun> framesOfGrid(PictureSource& pictures, const Sprite& sprite) {
    const int available = pictures.frameCount(sprite);
    const int first = frameAt(sprite, available, 0);
    const int count =
        std::min({available - first, sprite.frames > 0 ? sprite.frames : available, maxExportedFrames + 1});
    const std::span<const int> times = pictures.frameTimes(sprite);
    std::vector<TileRun> frames;
    for (int index = first; index < first + count; ++index)
        frames.push_back({index, times.empty() ? millisecondsPerBeat : times[static_cast<std::size_t>(index)]});
    return frames;
}

} // namespace

QByteArray engineFile(const QString& path) { return QResource(":/engines/" + path).uncompressedData(); }

struct ExportBundle::Images {
    ImageStore store;
    std::map<std::pair<QString, bool>, std::optional<ExportedImage>>
        copies;                                           ///< By the original, and whether with tags.
    std::map<QString, std::optional<ExportedImage>> cuts; ///< By all that chooses the part.
    std::map<QString, std::optional<QString>> atlases;    ///< By the path of the original.
    std::set<QString> taken;                              ///< In lower case, for file systems that ignore it.
    std::map<QString, int> nextNumber;
};

ExportBundle::ExportBundle(const ExportJob& job, QString imageFolder)
    : job_(job), folder_(imageFolder.isEmpty() ? folderOfFile(job.path) : absolutePath(job.path)),
      imageFolder_(std::move(imageFolder)), images_(std::make_unique<Images>()) {
    exported_.gate.protect(job.inputs);
    exported_.gate.protect({job.ownFile});
    exported_.gate.protectFilesOf(job.level, job.levelFolder);
    if (imageFolder_.isEmpty())
        claimImageFolder();
    else
        exported_.gate.keepRecord({folder_ + exportRecordName, "."});
}

void ExportBundle::claimImageFolder() {
    const auto recordIn = [this](const QString& name) {
        return WrittenFiles(folder_ + '/' + name + exportRecordName, mainFileName());
    };
    const auto isOurs = [&](const QString& name) {
        if (const WrittenFiles record = recordIn(name); record.exists())
            return !record.isForeign();
        if (const QFileInfo place(folder_ + '/' + name); !place.isDir() || QDir(place.filePath()).isEmpty())
            return !place.exists() || place.isDir();
        const Result<QByteArray> before = readFile(job_.path);
        return before && before->contains('"' + name.toUtf8() + '/');
    };
    // Two exports in one folder must not share images, even if their names have only letters that get replaced.
    const QFileInfo file(job_.path);
    QString stem = safeFileStem(file.completeBaseName());
    if (stem != file.completeBaseName())
        stem += '-' + QString::number(qChecksum(file.completeBaseName().toUtf8()), 16);
    imageFolder_ = isOurs(stem + "_images") ? stem + "_images"
                                            : firstName(stem + '_' + safeFileStem(file.suffix()) + "_images", isOurs);
    exported_.gate.keepRecord(recordIn(imageFolder_));
}

ExportBundle::~ExportBundle() = default;

QString ExportBundle::mainFileName() const { return QFileInfo(job_.path).fileName(); }

void ExportBundle::addFile(QString path, QByteArray bytes) {
    if (isReleasedLoveFile(folder_ + '/' + path))
        exported_.gate.vouchFor(folder_ + '/' + path);
    exported_.files.push_back({std::move(path), std::move(bytes)});
}

ExportedImage ExportBundle::addImageFile(const QString& name, const char* extension, QByteArray bytes, QSize size) {
    const QString stem = safeFileStem(name);
    QString unique = stem;
    const auto pathOf = [&](const QString& each) -> QString { return imageFolder_ + '/' + each + extension; };
    while (!images_->taken.insert(unique.toLower()).second ||
           !exported_.gate.mayPlace(folder_ + '/' + pathOf(unique), bytes))
        unique = stem + '-' + QString::number(++images_->nextNumber[stem.toLower()] + 1);
    const QString path = pathOf(unique);
    addFile(path, std::move(bytes));
    return {path, size};
}

ExportedImage ExportBundle::addImage(const QString& name, const QImage& image) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, "PNG");
    return addImageFile(name, ".png", std::move(bytes), image.size());
}

ImageStore& ExportBundle::imageStore() { return job_.images ? *job_.images : images_->store; }

std::optional<ExportedImage> ExportBundle::copyImage(Handle user, const std::string& storedPath) {
    const QString path = resolvePath(job_.levelFolder, storedPath);
    const bool withTags = isAsepritePath(storedPath) && user != Handle::None && job_.level[user].kind() == Kind::Sprite;
    const auto [copy, isNew] = images_->copies.try_emplace({path, withTags});
    if (isNew) {
        const Result<QSize> size = imageStore().checkedSize(path);
        const Result<QByteArray> bytes = readFile(path);
        const QString name = QFileInfo(path).completeBaseName();
        if (size && bytes && bytes->startsWith("\x89PNG"))
            copy->second = addImageFile(name, ".png", *bytes, *size);
        else if (size && bytes && bytes->startsWith("\xff\xd8\xff"))
            copy->second = addImageFile(name, ".jpg", *bytes, *size);
        else if (size && bytes && withTags)
            copy->second = addImageFile(name, ".aseprite", *bytes, *size);
        else if (const Result<QImage> image = imageStore().image(path))
            copy->second = addImage(name, *image);
    }
    if (!copy->second)
        lose(user, imageNotCopied, {storedPath});
    return copy->second;
}

std::optional<QString> ExportBundle::copyAtlas(Handle user, const std::string& storedPath) {
    const QString path = resolvePath(job_.levelFolder, storedPath);
    const auto [copy, isNew] = images_->atlases.try_emplace(path);
    if (!isNew)
        return copy->second;
    Result<Atlas> atlas = loadAtlas(path);
    if (!atlas) {
        lose(user, imageNotCopied, {storedPath});
        return std::nullopt;
    }
    for (AtlasPage& page : atlas->pages) {
        const std::string original = resolvePath(folderOfFile(path), page.image).toStdString();
        const std::optional<ExportedImage> image = copyImage(user, original);
        page.image = fileNameOf(image ? image->path.toStdString() : original);
    }
    const QByteArray text = QByteArray::fromStdString(writeAtlas(*atlas));
    copy->second = addImageFile(QFileInfo(path).completeBaseName() + "_atlas", ".atlas", text, {}).path;
    return copy->second;
}

std::optional<ExportedImage> ExportBundle::spriteFrame(Handle handle, const Sprite& sprite, int index) {
    const bool wholeImage = sprite.crop == PixelRect{} && sprite.columns == 1 && sprite.rows == 1 &&
                            sprite.transparent.a == 0 && !hasRegions(sprite.image);
    if (wholeImage)
        return copyImage(handle, sprite.image);

    QString key = resolvePath(job_.levelFolder, sprite.image) + '\n' + toQt(sprite.region);
    for (const int number : {sprite.crop.x, sprite.crop.y, sprite.crop.width, sprite.crop.height, sprite.columns,
                             sprite.rows, index, std::bit_cast<int>(sprite.transparent)})
        key += '\n' + QString::number(number);
    const auto [cut, isNew] = images_->cuts.try_emplace(key);
    if (isNew) {
        if (const Result<QImage> image = imageStore().frameImage(job_.levelFolder, sprite, index)) {
            const QString name = sprite.region.empty() || namesTileset(sprite)
                                     ? QFileInfo(toQt(sprite.image)).completeBaseName()
                                     : toQt(sprite.region);
            cut->second = addImage(name + '_' + QString::number(index), *image);
        }
    }
    if (!cut->second)
        lose(handle, imageNotCopied, {sprite.image});
    return cut->second;
}

std::optional<ExportedImage> ExportBundle::spritePicture(Handle handle) {
    const Sprite& sprite = *job_.level[handle].as<Sprite>();
    return spriteFrame(handle, sprite, frameAt(sprite, imageStore().frameCount(job_.levelFolder, sprite), 0));
}

ExportedFrames ExportBundle::spriteFrames(Handle handle) {
    const Sprite& sprite = *job_.level[handle].as<Sprite>();
    const Tileset* tileset = tilesetOf(job_.level, sprite);
    std::vector<TileRun> played =
        tileset ? framesOfTile(*tileset, sprite.frame) : framesOfGrid(imageStore().pictures(job_.levelFolder), sprite);
    if (sprite.fps <= 0 || played.size() == 1)
        played = {{played.front().tile, millisecondsPerBeat}};
    if (std::ssize(played) > maxExportedFrames) {
        played.resize(maxExportedFrames);
        lose(handle, framesLeftOut, {std::to_string(maxExportedFrames)});
    }
    std::vector<int> times;
    times.reserve(played.size());
    for (const TileRun& frame : played)
        times.push_back(std::clamp(frame.count, 1, std::numeric_limits<int>::max() / (2 * maxExportedFrames)));
    int step = std::accumulate(times.begin(), times.end(), 0, [](int a, int b) { return std::gcd(a, b); });
    if (const int total = std::accumulate(times.begin(), times.end(), 0); total / step > maxExportedFrames) {
        step = total / maxExportedFrames + 1;
        lose(handle, frameTimesRounded, {std::to_string(step)});
    }
    ExportedFrames frames{.fps = sprite.fps * (1.0 * millisecondsPerBeat / step)};
    for (std::size_t i = 0; i < played.size(); ++i) {
        const int time = times[i];
        const std::optional<ExportedImage> frame =
            tileset ? spriteFrame(handle, showingTile(sprite, *tileset, played[i].tile), 0)
                    : spriteFrame(handle, sprite, played[i].tile);
        if (!frame)
            return {.fps = sprite.fps};
        frames.images.insert(frames.images.end(), static_cast<std::size_t>(std::max((time + step / 2) / step, 1)),
                             *frame);
    }
    return frames;
}

void ExportBundle::lose(Handle handle, const char* text, std::vector<std::string> arguments) {
    if (handle == Handle::None) {
        exported_.losses.push_back({Severity::Warning, "not-exported", {text, std::move(arguments)}});
        return;
    }
    arguments.insert(arguments.begin(), displayName(job_.level[handle]));
    exported_.losses.push_back(
        problemAbout(job_.level, handle, Severity::Warning, "not-exported", {text, std::move(arguments)}));
}

Problems ExportBundle::endLevel() {
    const auto rank = [&](const Problem& loss) {
        return loss.handle == Handle::None ? std::numeric_limits<std::int64_t>::min() : job_.level[loss.handle].rank;
    };
    std::ranges::stable_sort(exported_.losses, {}, rank);
    return std::exchange(exported_.losses, {});
}

Exported ExportBundle::finish() {
    exported_.losses = endLevel();
    // The main file goes last, so that it is replaced only once all that it names is there.
    std::stable_partition(exported_.files.begin(), exported_.files.end(),
                          [&](const OutputFile& file) { return file.path.startsWith(imageFolder_ + '/'); });
    return std::move(exported_);
}

} // namespace jw::inline formats
