#include "editor/formats/export/part_painter.h"

#include "game/hosts/qt/image_store.h"
#include "game/level/edits/references.h"
#include "game/level/properties/property.h"
#include "game/level/tiles/terrain_pictures.h"

#include <algorithm>

namespace jw::inline formats {
namespace {

void addDefinitions(const Level& level, const Object& user, Level& alone) {
    forEachReference(user, [&](const std::string& id) {
        const Object* used = alone.find(id) ? nullptr : level.find(id);
        if (used && (used->as<Tileset>() || used->as<Material>()))
            alone.add(withoutParent(*used));
    });
}

} // namespace

PartPainter::PartPainter(Level level, const QString& folder, ImageStore& images)
    : level_(std::move(level)), scene_(level_), pictures_(images.pictures(folder)), painter_(images) {}

QImage PartPainter::paint(const Viewport& viewport, const DrawOptions& options) {
    list_.begin(viewport);
    drawScene(list_, level_, scene_, pictures_, options);
    QImage image(list_.width(), list_.height(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    painter_.paint(list_, image);
    return image;
}

QRect paintedPart(const QImage& image) {
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)),
                            static_cast<std::size_t>(image.width()));
        const auto painted = [](QRgb pixel) { return qAlpha(pixel) != 0; };
        const auto left = static_cast<int>(std::ranges::find_if(row, painted) - row.begin());
        const auto end = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), painted));
        if (left < end)
            part |= QRect(left, y, end - left, 1);
    }
    return part;
}

Object withoutParent(Object object) {
    object.parent.clear();
    return object;
}

Level aloneWithItsArt(const Level& level, const Object& layer) {
    Level alone;
    alone.editSettings().sky = level.settings().sky; // It colours the earth.
    addDefinitions(level, layer, alone);
    for (const Handle material : alone.ofKind(Kind::Material))
        addDefinitions(level, *level.find(alone[material].id), alone);
    Object shown = withoutParent(layer);
    setProperty(shown, *findProperty(shown, "starts-hidden"), false);
    alone.add(std::move(shown));
    return alone;
}

const Tileset* artOfMaterial(const Level& level, std::string_view id) {
    const Material* material = level.find(id) ? level.find(id)->as<Material>() : nullptr;
    return material ? artOf(level, *material) : nullptr;
}

double naturalScale(const Level& level, const Object& layer) {
    constexpr double ofDefaultLook = 32;
    const Terrain* terrain = layer.as<Terrain>();
    if (!terrain)
        return layer.as<Tiles>()->pixelsPerMetre;
    if (!(terrain->cell.x > 0))
        return ofDefaultLook;
    int pixels = 0;
    for (const std::string& id : terrain->materials)
        if (const Tileset* art = artOfMaterial(level, id))
            pixels = std::max(pixels, art->tileWidth);
    return (pixels > 0 ? pixels : std::clamp(std::round(ofDefaultLook * terrain->cell.x), 16.0, 256.0)) /
           terrain->cell.x;
}

} // namespace jw::inline formats
