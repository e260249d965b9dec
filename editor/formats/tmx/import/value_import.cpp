#include "editor/formats/tmx/import/level_builder.h"
#include "editor/formats/tmx/import/roles.h"

namespace jw::inline formats::tmx {
namespace {

Material materialFor(const CellValue& value, std::string_view role, bool solid) {
    Shape shape;
    takeGroundRole(shape, role);
    Material material{.surface = surfaceOfShape(shape), .colour = value.colour};
    const bool ground = solid && (isGroundRole(role) || (role.empty() && !namesScenery(value.name)));
    material.surface.acts = role == "hazard"   ? Acts::Hazard
                            : role == "ladder" ? Acts::Ladder
                            : ground           ? Acts::Solid
                                               : Acts::None;
    return material;
}

bool standsForObjects(std::string_view role) {
    return !role.empty() && role != "none" && role != "hazard" && role != "ladder" && !isGroundRole(role);
}

} // namespace

void importValueLayer(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid) {
    const Vec2 cell = builder.map.cellOf(layer);
    Terrain terrain{.cell = cell / builder.scale.pixelsPerMetre};
    CellsByGid cells;
    std::map<std::uint32_t, std::string_view> objects;
    for (const auto& [number, value] : layer.values) {
        std::string_view role = roleOfWord(builder.map, LabelSort::Class, value.name);
        if (const std::string_view ofLayer = roleOfLayer(builder.map, layer); role.empty() && ofLayer != "ground")
            role = ofLayer;
        if (standsForObjects(role)) {
            objects[number] = role;
            builder.expectObjects(layer.line,
                                  layer.uses.contains(number) ? static_cast<std::size_t>(layer.uses.at(number)) : 0);
            continue;
        }
        Object material = Object::make(parent + '-' + std::to_string(number), {}, materialFor(value, role, solid));
        material.name = value.name;
        terrain.materials.push_back(builder.add(std::move(material)));
        cells[number] = {static_cast<int>(terrain.materials.size())};
    }
    terrain.rows = rowsFor(layer, cells);
    Object object = Object::make(parent + "-terrain", builder.scale.toWorld(layer.offset), std::move(terrain));
    object.name = layer.name;
    object.parent = parent;
    object.line = layer.line;
    builder.add(std::move(object));

    for (const CellRun& run : layer.cells) {
        const auto role = objects.find(run.gid);
        for (int column = run.column; role != objects.end() && column < run.column + run.count && !builder.failure;
             ++column) {
            const MapObject stoodFor{
                .line = layer.line,
                .key = parent + '-' + std::to_string(column) + '-' + std::to_string(run.row),
                .type = layer.values.at(run.gid).name,
                .figure = {Form::Rect, layer.offset + Vec2{column * cell.x, run.row * cell.y}, cell}};
            importCellObject(builder, layer, stoodFor, layer.visible ? parent : std::string(), role->second);
        }
    }
}

} // namespace jw::inline formats::tmx
