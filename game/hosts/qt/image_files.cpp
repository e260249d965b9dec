#include "game/hosts/qt/image_files.h"

#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <mutex>

namespace jw::inline qt {
namespace {

Problem badImage(const QString& path, Message message) {
    return {.code = "bad-image", .message = std::move(message), .file = path.toStdString()};
}

Problem imageTooLarge(const QString& path, QSize size) {
    return badImage(path,
                    {JW_TEXT("The picture is %1 by %2 pixels. The limit is %3 a side, and 64 megapixels in all."),
                     {std::to_string(size.width()), std::to_string(size.height()), std::to_string(limits::imageSide)}});
}

bool withinImageLimits(QSize size) {
    return std::max(size.width(), size.height()) <= limits::imageSide &&
           qint64{size.width()} * size.height() <= 64'000'000;
}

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

int gridCells(const Sprite& sprite) {
    return std::clamp(sprite.columns, 1, limits::imageSide) * std::clamp(sprite.rows, 1, limits::imageSide);
}

Result<QImage> cutFrame(const QString& path, const QImage& image, const Sprite& sprite, int cell) {
    const auto along = [](int start, int length, int whole) {
        const qint64 end = length > 0 ? std::min<qint64>(qint64{start} + length, whole) : whole;
        return start < 0 ? 0 : static_cast<int>(std::max<qint64>(end - start, 0));
    };
    const int columns = std::max(sprite.columns, 1);
    const QSize size(along(sprite.crop.x, sprite.crop.width, image.width()) / columns,
                     along(sprite.crop.y, sprite.crop.height, image.height()) / std::max(sprite.rows, 1));
    if (size.isEmpty())
        return badImage(path, {JW_TEXT("The crop or the grid leaves nothing of the picture.")});
    if (size == image.size())
        return image;
    return image.copy(sprite.crop.x + cell % columns * size.width(), sprite.crop.y + cell / columns * size.height(),
                      size.width(), size.height());
}

} // namespace

Result<QImage> loadImage(const QString& path) {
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
    return QFileInfo(path).isFile() ? QImageReader(path).size().expandedTo({0, 0}) : QSize(0, 0);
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
    const Result<QByteArray> text = readTextFile(path);
    Result<Atlas> read = text ? readAtlas(viewOf(*text)) : text.problem();
    if (!read) {
        Problem problem = read.problem();
        problem.file = path.toStdString();
        return atlases_.emplace(path, problem).first->second;
    }
    IndexedAtlas indexed{std::move(*read), {}};
    const std::vector<AtlasRegion>& regions = indexed.atlas.regions;
    for (std::size_t i = 0; i < regions.size(); ++i)
        indexed.frames[regions[i].name].push_back(i);
    for (auto& named : indexed.frames)
        std::ranges::stable_sort(named.second, {}, [&](std::size_t i) { return regions[i].index; });
    return atlases_.emplace(path, std::move(indexed)).first->second;
}

const std::vector<std::size_t>* ImageFiles::regionsOf(const QString& path, const Sprite& sprite) {
    const Result<IndexedAtlas>& indexed = atlas(path);
    if (!indexed)
        return nullptr;
    const auto found =
        indexed->frames.find(sprite.region.empty() ? indexed->atlas.regions.front().name : sprite.region);
    return found == indexed->frames.end() ? nullptr : &found->second;
}

int ImageFiles::frameCount(const QString& path, const Sprite& sprite) {
    const std::vector<std::size_t>* regions = isAtlasPath(sprite.image) ? regionsOf(path, sprite) : nullptr;
    return regions && regions->size() > 1 ? static_cast<int>(regions->size()) : gridCells(sprite);
}

Result<QImage> ImageFiles::frame(const QString& path, const Sprite& sprite, int index) {
    index = std::clamp(index, 0, frameCount(path, sprite) - 1);
    if (!isAtlasPath(sprite.image)) {
        const Result<QImage>& whole = image(path);
        return whole ? cutFrame(path, *whole, sprite, index) : whole;
    }
    const Result<IndexedAtlas>& indexed = atlas(path);
    if (!indexed)
        return indexed.problem();
    const std::vector<std::size_t>* regions = regionsOf(path, sprite);
    if (!regions)
        return badImage(path, {JW_TEXT("The atlas has no region “%1”."), {sprite.region}});
    const bool several = regions->size() > 1;
    const std::size_t region = (*regions)[several ? static_cast<std::size_t>(index) : 0];
    const Result<QImage> whole = regionImage(path, indexed->atlas, indexed->atlas.regions[region]);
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
