#include "editor/formats/atlas_packer.h"

#include "editor/formats/writing/project_folder.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"

#include <QBuffer>
#include <QDirIterator>
#include <QPainter>
#include <QRegularExpression>

#include <set>

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

namespace jw::inline formats {
namespace {

/// Round each picture its edge is repeated this far, so that filtering never reaches a neighbour.
constexpr int atlasBleed = 1;

Problem cannotPack(const QString& path, Message message) {
    return {.code = "cannot-pack", .message = std::move(message), .file = path.toStdString()};
}

/// The pages of the atlas that is about to be replaced, which are neither packed again nor in the way.
QStringList pagesOfOldAtlas(const QString& atlasPath) {
    QStringList pages;
    if (const Result<Atlas> old = loadAtlas(atlasPath)) {
        for (const AtlasPage& page : old->pages)
            pages << realPath(resolvePath(folderOfFile(atlasPath), page.image));
    }
    return pages;
}

QStringList imagesToPack(const QString& folder, const QStringList& skipped) {
    QStringList paths;
    for (QDirIterator it(folder, {"*.png", "*.jpg", "*.jpeg", "*.bmp", "*.aseprite", "*.ase"}, QDir::Files,
                         QDirIterator::Subdirectories);
         it.hasNext();) {
        if (const QFileInfo file(it.next()); !skipped.contains(file.canonicalFilePath()))
            paths << file.absoluteFilePath();
    }
    paths.sort();
    return paths;
}

AtlasRegion regionForFile(const QString& relative, QSize size) {
    static const QRegularExpression numbered("^(.+)_(\\d{1,9})$");
    QString name = relative.left(relative.lastIndexOf('.'));
    int index = -1;
    if (const auto match = numbered.match(name); match.hasMatch()) {
        index = match.captured(2).toInt();
        name = match.captured(1);
    }
    return {.name = name.trimmed().toStdString(),
            .index = index,
            .bounds = {0, 0, size.width(), size.height()},
            .fullWidth = size.width(),
            .fullHeight = size.height()};
}

bool fitsAnAtlasLine(std::string_view name) { return !name.empty() && name.find_first_of(":\r\n") == name.npos; }

/// Gives each region its page and place, and each page its size.
void placeRegions(Atlas& atlas, int side) {
    std::vector<stbrp_rect> waiting;
    for (const AtlasRegion& region : atlas.regions)
        waiting.push_back({static_cast<int>(waiting.size()), region.bounds.width + 2 * atlasBleed,
                           region.bounds.height + 2 * atlasBleed, 0, 0, 0});
    // The border may hang over the edge of a page, where nothing lies beyond it.
    const int room = side + 2 * atlasBleed;
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(room));
    while (!waiting.empty()) {
        stbrp_context context;
        stbrp_init_target(&context, room, room, nodes.data(), room);
        stbrp_pack_rects(&context, waiting.data(), static_cast<int>(waiting.size()));
        atlas.pages.push_back({.width = side, .height = side});
        std::erase_if(waiting, [&](const stbrp_rect& rect) {
            AtlasRegion& region = atlas.regions[static_cast<std::size_t>(rect.id)];
            region.page = atlas.pages.size() - 1;
            region.bounds.x = rect.x;
            region.bounds.y = rect.y;
            return rect.was_packed != 0;
        });
    }
}

QImage paintAtlasPage(const Atlas& atlas, std::size_t page, const std::vector<QImage>& images) {
    QImage pixels(atlas.pages[page].width, atlas.pages[page].height, QImage::Format_ARGB32_Premultiplied);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (std::size_t i = 0; i < images.size(); ++i) {
        if (atlas.regions[i].page != page)
            continue;
        for (const QPoint shift : {QPoint(-1, -1), {1, -1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}})
            painter.drawImage(QPoint(atlas.regions[i].bounds.x, atlas.regions[i].bounds.y) + shift * atlasBleed,
                              images[i]);
    }
    painter.end();
    return pixels;
}

/// Knows the pages that were packed there before. One that the record does not have is ours if packing its own regions
/// again gives the same pixels.
WriteGate gateForAtlas(const QString& atlasPath) {
    const QString folder = folderOfFile(atlasPath);
    const QString name = QFileInfo(atlasPath).fileName();
    WriteGate gate;
    const WrittenFiles record(folder + "/." + name + ".jumpwright-export", name);
    gate.keepRecord(record);
    const Result<Atlas> old = loadAtlas(atlasPath);
    for (std::size_t page = 0; old && page < old->pages.size(); ++page) {
        const QString path = resolvePath(folder, old->pages[page].image);
        if (record.has(path))
            continue;
        const Result<QImage> pixels = loadImage(path);
        if (!pixels || pixels->size() != QSize(old->pages[page].width, old->pages[page].height) ||
            pixels->width() != pixels->height())
            continue;
        std::vector<QImage> regions;
        for (const AtlasRegion& region : old->regions) {
            const QRect area(region.bounds.x, region.bounds.y, region.bounds.width, region.bounds.height);
            regions.push_back(region.page == page && pixels->rect().contains(area) ? pixels->copy(area) : QImage());
        }
        if (paintAtlasPage(*old, page, regions) == *pixels)
            gate.vouchFor(path);
    }
    return gate;
}

} // namespace

Result<int> packAtlas(const QString& folder, const QString& atlasPath, int pageSide, const Cancelled& cancelled) {
    if (!QFileInfo(folder).isDir())
        return cannotPack(folder, {JW_TEXT("This is not a folder.")});
    const QStringList oldPages = pagesOfOldAtlas(atlasPath);
    const QStringList paths = imagesToPack(folder, oldPages);
    if (paths.isEmpty())
        return cannotPack(folder, {JW_TEXT("The folder has no PNG, JPEG or BMP images.")});
    Atlas atlas;
    std::vector<QImage> images;
    std::set<std::pair<std::string, int>> names;
    for (const QString& path : paths) {
        if (cancelled())
            return 0;
        const Result<QImage> image = loadImage(path);
        if (!image)
            return image.problem();
        if (std::max(image->width(), image->height()) > pageSide)
            return cannotPack(path,
                              {JW_TEXT("The image is larger than a page of %1 pixels."), {std::to_string(pageSide)}});
        const AtlasRegion region = regionForFile(QDir(folder).relativeFilePath(path), image->size());
        if (!fitsAnAtlasLine(region.name) || !names.emplace(region.name, region.index).second)
            return cannotPack(path, {JW_TEXT("A region needs a name of its own, without a colon or a line break.")});
        atlas.regions.push_back(region);
        images.push_back(*image);
    }
    placeRegions(atlas, pageSide);

    const QFileInfo out(atlasPath);
    std::vector<OutputFile> files;
    for (std::size_t page = 0; page < atlas.pages.size() && !cancelled(); ++page) {
        const QString name = out.completeBaseName().trimmed() + (page == 0 ? "" : QString::number(page + 1)) + ".png";
        atlas.pages[page].image = name.toStdString();
        if (!fitsAnAtlasLine(atlas.pages[page].image))
            return cannotPack(atlasPath, {JW_TEXT("The name of an atlas cannot have a colon or a line break.")});
        QBuffer png;
        paintAtlasPage(atlas, page, images).save(&png, "PNG");
        files.push_back({name, png.data()});
    }
    if (cancelled())
        return 0;
    files.push_back({out.fileName(), QByteArray::fromStdString(writeAtlas(atlas))});
    WriteGate gate = gateForAtlas(atlasPath);
    gate.protect(paths);
    if (const Failure failure = gate.write(atlasPath, files))
        return *failure;
    return static_cast<int>(atlas.pages.size());
}

} // namespace jw::inline formats
