#include "editor/formats/tmx/import/map_import.h"

#include "editor/formats/tmx/import/level_builder.h"
#include "editor/formats/tmx/import/level_restore.h"
#include "editor/formats/tmx/import/playable.h"
#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/records.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace jw::inline formats::tmx {
namespace {

void importSettings(const Map& map, const Scale& scale, Settings& settings) {
    if (const double height = scale.sizeToWorld(map.size).y; height >= 5)
        settings.viewHeight = std::min(settings.viewHeight, height);
    settings.name = map.name.empty() ? QFileInfo(map.path).completeBaseName().toStdString() : map.name;
    if (map.background) {
        settings.sky = Sky::Plain;
        settings.background = *map.background;
    }
    for (const auto& [name, field] : map.fields) {
        const Property<Settings>* property = findProperty(settings, name);
        if (const std::optional<Value> value = property ? fittingValue(*property, field.value) : std::nullopt)
            setProperty(settings, *property, *value);
        else
            settings.extras.edit().properties.push_back(customPropertyFor(name, field));
    }
}

std::string addLayer(LevelBuilder& builder, const MapLayer& layer, std::size_t number) {
    Object object = Object::make(layer.key.empty() ? "layer-" + std::to_string(number) : layer.key, {},
                                 Layer{.hidden = !layer.visible, .locked = layer.locked, .parallax = layer.parallax});
    object.name = layer.name;
    object.line = layer.line;
    for (const auto& [name, field] : layer.fields)
        object.extras.edit().properties.push_back(customPropertyFor(name, field));
    return builder.add(std::move(object));
}

void importImageLayer(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, const Bounds& content) {
    if (layer.image.empty())
        return;
    const Vec2 copy = layer.imageSize.x > 0 && layer.imageSize.y > 0 ? layer.imageSize : builder.map.tileSize;
    const Vec2 centre = layer.offset + copy / 2;
    // An odd number of copies keeps the middle one in place. They reach half a screen past the map.
    const auto copies = [&](bool repeats, double side, double middle, double low, double high) {
        const double reach = std::max(middle - low, high - middle) + 12 * builder.scale.pixelsPerMetre;
        return repeats ? 1 + 2 * std::ceil(reach / side - 0.5) : 1;
    };
    const Vec2 one = builder.scale.sizeToWorld(copy);
    Sprite sprite;
    sprite.image = layer.image;
    sprite.size = {one.x * copies(layer.repeatX, copy.x, centre.x, content.min.x, content.max.x),
                   one.y * copies(layer.repeatY, copy.y, centre.y, content.min.y, content.max.y)};
    sprite.repeat = {layer.repeatX ? one.x : 0, layer.repeatY ? one.y : 0};
    sprite.tint = layer.tint;
    sprite.transparent = layer.transparent;
    sprite.opacity = layer.opacity;
    Object object = Object::make(parent + "-image", builder.scale.toWorld(centre), std::move(sprite));
    object.parent = parent;
    object.line = layer.line;
    builder.add(std::move(object));
}

/// All of a map made elsewhere, and what was added in Tiled to one of ours.
void importLayers(LevelBuilder& builder, const QStringList& solidNames) {
    const Map& map = builder.map;
    const bool own = isOwnExport(map);
    const auto isNew = [&](const MapObject& object) { return !own || !isRecord(object); };
    ObjectIndex index;
    for (const MapLayer& layer : map.layers)
        for (const MapObject& object : layer.objects)
            if (isNew(object))
                index.try_emplace(object.id, &object);
    const std::set<QString> solidSet(solidNames.begin(), solidNames.end());
    // The pictures that show a layer of values have its name.
    std::set<std::string> valueNames;
    for (const MapLayer& layer : map.layers)
        if (layer.kind == LayerKind::Values)
            valueNames.insert(layer.name);
    const auto isSolid = [&](const MapLayer& layer) {
        return solidSet.contains(toQt(layer.name)) && !(layer.onlyPictures && valueNames.contains(layer.name));
    };
    const auto hasNewTiles = [&](const MapLayer& layer) {
        return layer.kind == LayerKind::Tiles &&
               !(own && layer.fields.contains(field::layer) && holdsRestoredTiles(builder.level, layer));
    };
    for (const MapLayer& layer : map.layers) {
        const bool solid = isSolid(layer);
        if (hasNewTiles(layer) && !builder.failure)
            measureTileLayer(builder, layer, solid);
        for (const MapObject& object : layer.objects)
            if (isNew(object) && !builder.failure)
                measureObject(builder, layer, object, solid);
    }
    const Bounds content = builder.failure ? Bounds() : contentOf(map);

    std::string parent;
    for (std::size_t i = 0; i < map.layers.size() && !builder.failure; ++i) {
        const MapLayer& layer = map.layers[i];
        const bool restored = own && layer.fields.contains(field::layer);
        if (!layer.continues)
            parent = restored ? unescaped(valueOf(layer.fields, field::layer)) : addLayer(builder, layer, i + 1);
        const bool solid = isSolid(layer);
        if (layer.kind == LayerKind::Values)
            importValueLayer(builder, layer, parent, solid);
        if (layer.kind == LayerKind::Image)
            importImageLayer(builder, layer, parent, content);
        if (hasNewTiles(layer))
            importTileLayer(builder, layer, parent, solid);
        // Where pictures say by a property that they are bodies, those that do not are decoration.
        const bool picturesSay =
            solid && std::ranges::any_of(layer.objects, [](const MapObject& o) { return o.tile && statesBody(o); });
        for (const MapObject& object : layer.objects)
            if (isNew(object))
                importObject(builder, layer, object, parent, solid && !(object.tile && picturesSay), index);
    }
}

} // namespace

Failure checkLayerNames(const QStringList& names, const QStringList& asked) {
    const std::set<QString> known(names.begin(), names.end());
    for (const QString& name : asked)
        if (!known.contains(name))
            return Problem{.code = "bad-option",
                           .message = {JW_TEXT("The map has no layer \"%1\". Its layers are: %2."),
                                       {name.toStdString(), names.mid(0, 40).join(", ").toStdString()}}};
    return {};
}

bool isOwnExport(const Map& map) { return map.fields.contains(field::exact); }

double defaultPixelsPerMetre(const Map& map) {
    if (const std::optional<double> stated = parseNumber(valueOf(map.fields, field::pixelsPerMetre)))
        return *stated;
    if (const MapObject* player = playerOf(map); player && player->tile)
        if (const double height = collidingSize(map, *player).y; height > 2 * map.tileSize.y)
            return std::min(std::round(height), 10'000.0);
    return std::min(map.tileSize.y, 10'000.0);
}

Result<Imported> importMap(const Map& map, const ImportOptions& options) {
    const bool own = isOwnExport(map);
    const double pixelsPerMetre = options.pixelsPerMetre && !own ? *options.pixelsPerMetre : defaultPixelsPerMetre(map);
    const QStringList solidNames = options.solidLayers ? *options.solidLayers : defaultSolidLayers(map);
    if (Failure failure = checkPixelsPerMetre(pixelsPerMetre))
        return *failure;
    if (Failure failure = checkLayerNames(layerNames(map), solidNames))
        return *failure;

    LevelBuilder builder(map, {map.parallaxOrigin, pixelsPerMetre});
    builder.notes = map.notes;
    if (own)
        restoreLevel(builder);
    else
        importSettings(map, builder.scale, builder.level.editSettings());
    importLayers(builder, solidNames);
    if (!own && !builder.failure)
        makePlayable(builder, options.addsPlayer);
    if (builder.failure)
        return *builder.failure;
    return Imported{std::move(builder.level), std::move(builder.notes)};
}

} // namespace jw::inline formats::tmx
