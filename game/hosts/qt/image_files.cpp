#include "game/hosts/qt/image_files.h"

#include "game/draw/frame_grid.h"
#include "game/hosts/qt/aseprite/aseprite.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <mutex>
#include <numeric>

namespace jw::inline qt {
namespace {

/// Qt takes the fourth byte of a plain 32-bit BMP for padding. Games take it for alpha, unless it is 0 throughout.
QImage withBmpAlpha(QImage image, const QByteArray& file) {
    const auto field = [&](qsizetype at) { return qFromLittleEndian<qint32>(file.constData() + at); };
    if (file.size() < 54 || !file.startsWith("BM") || field(14) < 40 || field(26) >> 16 != 32 || field(30) != 0 ||
        field(10) < 0 || file.size() - field(10) < qsizetype{4} * image.width() * image.height())
        return image;
    QImage stored(image.size(), QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<QRgb*>(stored.bits()), static_cast<std::size_t>(stored.sizeInBytes() / 4));
    qFromLittleEndian<QRgb>(file.constData() + field(10), std::ssize(pixels), pixels.data());
    const bool hasAlpha = std::ranges::any_of(pixels, [](QRgb pixel) { return qAlpha(pixel) != 0; });
    return hasAlpha ? std::move(stored).mirrored(false, field(22) > 0) : std::move(image);
}

QImage withoutColour(QImage image, Colour key) {
    for (int y = 0; key.a != 0 && y < image.height(); ++y)
        std::replace(reinterpret_cast<QRgb*>(image.scanLine(y)),
                     reinterpret_cast<QRgb*>(image.scanLine(y)) + image.width(), qRgb(key.r, key.g, key.b), QRgb{0});
    return image;
}

Result<QImage> cutFrame(const QString& path, const QImage& image, const Sprite& sprite, int cell) {
    const std::optional<PixelRect> cut = gridCell(sprite, image.width(), image.height(), cell);
    if (!cut)
        return badImage(path, {JW_TEXT("The crop or the grid leaves nothing of the picture.")});
    const QRect area(cut->x, cut->y, cut->width, cut->height);
    return withoutColour(area == image.rect() ? image : image.copy(area), sprite.transparent);
}

Result<Aseprite> loadAseprite(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? readAseprite(*bytes, path) : bytes.problem();
}

Result<ImageFiles::IndexedAtlas> indexAseprite(const QString& path) {
    Result<Aseprite> file = loadAseprite(path);
    if (!file)
        return file.problem();
    ImageFiles::IndexedAtlas indexed{.drawn = std::move(file->frames)};
    ImageFiles::IndexedAtlas::Region& all = indexed.regions[""];
    all = {std::vector<std::size_t>(indexed.drawn.size()), file->milliseconds};
    std::iota(all.frames.begin(), all.frames.end(), 0);
    for (Aseprite::Tag& tag : file->tags) {
        const auto [place, added] = indexed.regions.try_emplace(tag.name);
        if (!added)
            continue;
        indexed.names << toQt(tag.name);
        for (const std::size_t frame : tag.frames)
            place->second.milliseconds.push_back(file->milliseconds[frame]);
        place->second.frames = std::move(tag.frames);
    }
    return indexed;
}

Result<ImageFiles::IndexedAtlas> indexAtlas(const QString& path) {
    const Result<QByteArray> text = readTextFile(path);
    Result<Atlas> read = text ? readAtlas(viewOf(*text)) : text.problem();
    if (!read) {
        Problem problem = read.problem();
        problem.file = path.toStdString();
        return problem;
    }
    ImageFiles::IndexedAtlas indexed{std::move(*read)};
    const std::vector<AtlasRegion>& regions = indexed.atlas.regions;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        std::vector<std::size_t>& frames = indexed.regions[regions[i].name].frames;
        if (frames.empty())
            indexed.names << toQt(regions[i].name);
        frames.push_back(i);
    }
    for (auto& named : indexed.regions) {
        std::vector<std::size_t>& frames = named.second.frames;
        std::ranges::stable_sort(frames, {}, [&](std::size_t i) { return regions[i].index; });
        const auto timeOf = [&](std::size_t i) { return regions[i].milliseconds; };
        if (std::ranges::all_of(frames, timeOf))
            std::ranges::transform(frames, std::back_inserter(named.second.milliseconds), timeOf);
    }
    indexed.regions[""] = indexed.regions[regions.front().name];
    return indexed;
}

} // namespace

Result<QImage> loadImage(const QString& path) {
    if (isAsepritePath(path.toStdString())) {
        const Result<Aseprite> file = loadAseprite(path);
        return file ? Result<QImage>(file->frames.front()) : file.problem();
    }
    Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.problem();
    // Qt's own limit, in megabytes, would refuse half of what ours allows. A pixel may take eight bytes.
    static std::once_flag raised;
    std::call_once(raised, [] { QImageReader::setAllocationLimit(512); });
    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    if (!withinImageLimits(reader.size()))
        return imageTooLarge(path, reader.size());
    QImage image = reader.read();
    if (image.isNull())
        return badImage(path, {JW_TEXT("The file is damaged, or is not an image.")});
    image.setDevicePixelRatio(1);
    return withBmpAlpha(std::move(image), *bytes).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QSize imageSize(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {0, 0};
    if (QFile file(path); isAsepritePath(path.toStdString()) && file.open(QIODevice::ReadOnly))
        return asepriteSize(file.read(128));
    return QImageReader(path).size().expandedTo({0, 0});
}

ImageFiles::ImageFiles() = default;
ImageFiles::~ImageFiles() = default;

const Result<QImage>& ImageFiles::image(const QString& path) {
    if (const auto known = images_.find(path); known != images_.end())
        return known->second;
    note(path);
    return images_.emplace(path, loadImage(path)).first->second;
}

const Result<ImageFiles::IndexedAtlas>& ImageFiles::atlas(const QString& path) {
    if (const auto known = atlases_.find(path); known != atlases_.end())
        return known->second;
    note(path);
    return atlases_.emplace(path, isAsepritePath(path.toStdString()) ? indexAseprite(path) : indexAtlas(path))
        .first->second;
}

bool ImageFiles::readAhead(const std::vector<std::string>& paths) {
    // Rooms that the player may never enter must not fill the memory.
    constexpr qsizetype room = qsizetype{512} << 20;
    for (const std::string& path : paths)
        wanted_ << toQt(path);
    if (reading_ && !reading_->waitFor(std::chrono::milliseconds(0)))
        return true;
    reading_.reset();
    if (const std::shared_ptr<ImageFiles> read = std::move(ahead_)) {
        for (const auto& image : read->images_)
            note(image.first);
        images_.merge(read->images_);
        atlases_.merge(read->atlases_);
    }
    wanted_.removeIf([this](const QString& path) { return images_.contains(path) || atlases_.contains(path); });
    if (wanted_.isEmpty() || bytesHeld() > room) {
        wanted_.clear();
        return false;
    }
    note(wanted_.front());
    ahead_ = std::make_shared<ImageFiles>();
    reading_.emplace([read = ahead_, path = wanted_.takeFirst()](const Cancelled&) { read->readWithPages(path); });
    return true;
}

void ImageFiles::readWithPages(const QString& path) {
    if (!hasRegions(path.toStdString())) {
        image(path);
    } else if (const Result<IndexedAtlas>& indexed = atlas(path)) {
        for (const AtlasPage& page : indexed->atlas.pages)
            image(resolvePath(QFileInfo(path).absolutePath(), page.image));
    }
}

qsizetype ImageFiles::bytesHeld() const {
    qsizetype bytes = 0;
    for (const auto& image : images_)
        bytes += image.second ? image.second->sizeInBytes() : 0;
    for (const auto& atlas : atlases_) {
        if (atlas.second && !atlas.second->drawn.empty())
            bytes += atlas.second->drawn.front().sizeInBytes() * std::ssize(atlas.second->drawn);
    }
    return bytes;
}

const ImageFiles::IndexedAtlas::Region* ImageFiles::regionOf(const QString& path, const Sprite& sprite) {
    if (!hasRegions(sprite.image))
        return nullptr;
    const Result<IndexedAtlas>& indexed = atlas(path);
    if (!indexed)
        return nullptr;
    const auto found = indexed->regions.find(sprite.region);
    return found == indexed->regions.end() ? nullptr : &found->second;
}

int ImageFiles::frameCount(const QString& path, const Sprite& sprite) {
    const IndexedAtlas::Region* region = regionOf(path, sprite);
    return region && region->frames.size() > 1 ? static_cast<int>(region->frames.size()) : gridCells(sprite);
}

std::span<const int> ImageFiles::frameTimes(const QString& path, const Sprite& sprite) {
    const IndexedAtlas::Region* region = regionOf(path, sprite);
    return region && region->frames.size() > 1 ? std::span(region->milliseconds) : std::span<const int>();
}

Result<QImage> ImageFiles::frame(const QString& path, const Sprite& sprite, int index) {
    index = std::clamp(index, 0, frameCount(path, sprite) - 1);
    if (!hasRegions(sprite.image)) {
        const Result<QImage>& whole = image(path);
        return whole ? cutFrame(path, *whole, sprite, index) : whole;
    }
    const Result<IndexedAtlas>& indexed = atlas(path);
    if (!indexed)
        return indexed.problem();
    const bool packed = indexed->drawn.empty();
    const IndexedAtlas::Region* region = regionOf(path, sprite);
    if (!region)
        return badImage(
            path, {packed ? JW_TEXT("The atlas has no region “%1”.") : JW_TEXT("The Aseprite file has no tag “%1”."),
                   {sprite.region}});
    const bool several = region->frames.size() > 1;
    const std::size_t place = region->frames[several ? static_cast<std::size_t>(index) : 0];
    const Result<QImage> whole =
        packed ? regionImage(path, indexed->atlas, indexed->atlas.regions[place]) : indexed->drawn[place];
    return whole ? cutFrame(path, *whole, sprite, several ? 0 : index) : whole;
}

Result<QImage> ImageFiles::regionImage(const QString& path, const Atlas& atlas, const AtlasRegion& region) {
    const AtlasPage& page = atlas.pages[region.page];
    const Result<QImage>& pixels = image(resolvePath(QFileInfo(path).absolutePath(), page.image));
    if (!pixels)
        return pixels;
    const QSize upright(region.bounds.width, region.bounds.height);
    const QSize full(region.fullWidth, region.fullHeight);
    const QRect area({region.bounds.x, region.bounds.y}, region.rotation % 180 != 0 ? upright.transposed() : upright);
    if (!pixels->rect().contains(area))
        return badImage(path, {JW_TEXT("The region “%1” lies outside its page."), {region.name}});
    if (!withinImageLimits(full))
        return imageTooLarge(path, full);
    QImage cut = pixels->copy(area).transformed(QTransform().rotate(region.rotation));
    if (page.premultiplied) {
        // Loading multiplied it a second time.
        cut.convertTo(QImage::Format_ARGB32);
        cut.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
    }
    return cut.copy({{-region.trimLeft, upright.height() + region.trimBottom - full.height()}, full});
}

void ImageFiles::watch(std::function<void()> changed) {
    watch_ = std::make_unique<FileWatch>();
    QObject::connect(watch_.get(), &FileWatch::changed, watch_.get(),
                     [this, changed = std::move(changed)](const QStringList& paths) {
                         for (const QString& path : paths) {
                             images_.erase(path);
                             atlases_.erase(path);
                         }
                         ahead_.reset();
                         changed();
                     });
    for (const auto& image : images_)
        note(image.first);
    for (const auto& atlas : atlases_)
        note(atlas.first);
}

void ImageFiles::note(const QString& path) {
    if (watch_)
        watch_->add(path);
}

} // namespace jw::inline qt
