#include "editor/formats/ldtk/ldtk_reading.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <algorithm>
#include <unordered_map>

namespace jw::inline formats::ldtk {
namespace {

void addCell(std::vector<tmx::CellRun>& runs, tmx::CellRun cell) {
    if (!runs.empty() && runs.back().row == cell.row && runs.back().gid == cell.gid &&
        runs.back().column + runs.back().count == cell.column)
        ++runs.back().count;
    else
        runs.push_back(cell);
}

/// LDtk piles tiles on one cell, and puts some between cells. They are dealt into as few layers as keep each above
/// those that it covers: tile layers, with a layer of objects after each for the tiles that fit no cell.
class TilePile {
public:
    explicit TilePile(double side) : side_(side) {}

    void addCell(Vec2 corner, std::uint32_t number) {
        const int column = cellAt(corner.x);
        const int row = cellAt(corner.y);
        int& top = tops_.try_emplace(keyOf(column, row), -1).first->second;
        top += top % 2 == 0 ? 2 : 1;
        passAt(top).cells.push_back({row, column, 1, number});
    }

    void addObject(MapObject object) {
        const Vec2 corner = object.figure.position;
        std::vector<int*> covered;
        for (int row = cellAt(corner.y); row * side_ < corner.y + side_; ++row)
            for (int column = cellAt(corner.x); column * side_ < corner.x + side_; ++column)
                covered.push_back(&tops_.try_emplace(keyOf(column, row), -1).first->second);
        int pass = 1;
        for (const int* top : covered)
            pass = std::max(pass, *top | 1);
        for (int* top : covered)
            *top = pass;
        passAt(pass).objects.push_back(std::move(object));
    }

    void finish(Map& map, MapLayer plain) {
        plain.cell = Vec2{side_, side_};
        for (Pass& pass : passes_) {
            if (pass.cells.empty() && pass.objects.empty())
                continue;
            MapLayer& layer = map.layers.emplace_back(plain);
            plain.continues = true;
            layer.kind = pass.cells.empty() ? tmx::LayerKind::Objects : tmx::LayerKind::Tiles;
            layer.objects = std::move(pass.objects);
            for (MapObject& object : layer.objects)
                object.figure.position += plain.offset;
            std::ranges::sort(pass.cells, {},
                              [](const tmx::CellRun& cell) { return std::pair(cell.row, cell.column); });
            for (const tmx::CellRun& cell : pass.cells)
                ldtk::addCell(layer.cells, cell);
            tmx::summariseCells(layer);
        }
    }

private:
    struct Pass {
        std::vector<tmx::CellRun> cells;
        std::vector<MapObject> objects;
    };

    int cellAt(double pixel) const { return static_cast<int>(std::floor(pixel / side_)); }
    static std::uint64_t keyOf(int column, int row) {
        return std::uint64_t{static_cast<std::uint32_t>(row)} << 32 | static_cast<std::uint32_t>(column);
    }
    Pass& passAt(int index) {
        passes_.resize(std::max(passes_.size(), static_cast<std::size_t>(index) + 1));
        return passes_[static_cast<std::size_t>(index)];
    }

    double side_;
    std::unordered_map<std::uint64_t, int>
        tops_; ///< By cell: the last pass that has anything on it. Even ones are cells.
    std::vector<Pass> passes_;
};

/// The tile whose picture begins there; nothing if that is no whole tile's corner.
std::optional<int> tileAt(const tmx::TileSource& source, Vec2 pixel) {
    const Tileset& sheet = source.sheet;
    const Vec2 cell = (pixel - Vec2{1.0 * sheet.margin, 1.0 * sheet.margin}) / (sheet.tileWidth + sheet.spacing);
    const double id = cell.y * sheet.columns + cell.x;
    const bool whole = cell.x == std::floor(cell.x) && cell.y == std::floor(cell.y) && cell.x >= 0 && cell.y >= 0;
    return whole && cell.x < sheet.columns && id < source.count ? std::optional(static_cast<int>(id)) : std::nullopt;
}

} // namespace

void readTiles(Room& room, const Json& instance, const MapLayer& plain) {
    Reading& reading = room.reading;
    JsonFields& json = reading.json;
    const auto sheet = reading.sheets.find(reading.uid(instance, "__tilesetDefUid"));
    const std::array lists{json.list(instance, "autoLayerTiles"), json.list(instance, "gridTiles")};
    if (sheet == reading.sheets.end()) {
        if (!lists[0].empty() || !lists[1].empty())
            room.map.notes.push_back(
                {Severity::Warning,
                 "not-imported",
                 {JW_TEXT("The tiles of the layer \"%1\" are left out: their tileset has no image file."),
                  {plain.name}},
                 instance.line});
        return;
    }
    const tmx::TileSource& source = *sheet->second.source;
    const int side = source.sheet.tileWidth;
    // LDtk's parallax is about the middle of the level, and shrinks a layer as it slows it.
    const Json& definition = reading.definition(reading.layers, instance, "layerDefUid");
    const Vec2 lag{json.number(definition, "parallaxFactorX", 0, 1), json.number(definition, "parallaxFactorY", 0, 1)};
    const double shrink = json.flag(definition, "parallaxScaling", true) ? std::max(0.01, 1 - lag.x) : 1;
    const Vec2 middle = room.map.size / 2;
    MapLayer layer = plain;
    layer.parallax = Vec2{1, 1} - lag;
    layer.offset += middle * (1 - shrink) - Vec2{lag.x * middle.x, lag.y * middle.y};

    TilePile pile(side * shrink);
    int number = 0;
    for (const std::span<const Json> tiles : lists) {
        for (const Json& tile : tiles) {
            const Vec2 corner = json.pair(tile, "px");
            const Vec2 from = json.pair(tile, "src");
            const int flips = json.integer(tile, "f", 0, 0, 3);
            const double opacity = std::clamp(json.number(tile, "a", 1), 0.0, 1.0);
            if (std::max(std::abs(corner.x), std::abs(corner.y)) > 1e7 || std::min(from.x, from.y) < 0)
                json.fail(tile, "bad-value", {JW_TEXT("A tile lies farther out than a level can reach.")});
            if (json.failure)
                return;
            const std::optional<int> id = tileAt(source, from);
            const Cell flipped{.flipX = (flips & 1) != 0, .flipY = (flips & 2) != 0};
            if (id && opacity == 1 && shrink == 1 && std::fmod(corner.x, side) == 0 && std::fmod(corner.y, side) == 0) {
                pile.addCell(corner, tmx::gid::of(*id, flipped) + room.map.tilesets[sheet->second.place].firstGid);
                continue;
            }
            MapObject object{
                .line = tile.line, .key = plain.key + "-tile-" + std::to_string(++number), .opacity = opacity};
            object.figure = {tmx::Form::Rect, corner * shrink, Vec2{1, 1} * (side * shrink)};
            object.tile =
                id ? tmx::TileUse{sheet->second.place, *id}
                   : room.partOf(source.sheet.image, {static_cast<int>(from.x), static_cast<int>(from.y), side, side});
            object.tile->flipX = flipped.flipX;
            object.tile->flipY = flipped.flipY;
            pile.addObject(std::move(object));
        }
    }
    pile.finish(room.map, std::move(layer));
}

void readValues(Room& room, const Json& instance, MapLayer layer) {
    Reading& reading = room.reading;
    JsonFields& json = reading.json;
    const Json& definition = reading.definition(reading.layers, instance, "layerDefUid");
    const auto nameOf = [&layer](std::uint32_t value) { return layer.name + ' ' + std::to_string(value); };
    const std::span<const Json> values = json.list(definition, "intGridValues");
    if (!reading.spend(instance, 16 * values.size()))
        return;
    for (const Json& value : values) {
        const auto number = static_cast<std::uint32_t>(
            json.integer(value, "value", static_cast<int>(layer.values.size()) + 1, 0, 1'000'000));
        const std::string name = json.text(value, "identifier").substr(0, 200);
        layer.values[number] = {name.empty() ? nameOf(number) : name,
                                parseColour(json.text(value, "color")).value_or(Colour())};
    }

    const int columns = json.integer(instance, "__cWid", 1, 1, 10'000'000);
    const auto put = [&](const Json& at, double place, double value) {
        if (value != std::trunc(value) || !(value >= 0 && value <= 1e6) || !(place >= 0 && place < 1e9))
            return json.fail(at, "bad-value", {JW_TEXT("The layer \"%1\" has a cell that is no value."), {layer.name}});
        const auto index = static_cast<int>(place);
        const tmx::CellRun cell{index / columns, index % columns, 1, static_cast<std::uint32_t>(value)};
        const bool inOrder = layer.cells.empty() || std::pair(cell.row, cell.column) >=
                                                        std::pair(layer.cells.back().row,
                                                                  layer.cells.back().column + layer.cells.back().count);
        if (value != 0 && inOrder)
            addCell(layer.cells, cell);
    };
    const std::span<const Json> cells = json.list(instance, "intGridCsv");
    for (std::size_t i = 0; i < cells.size() && !json.failure; ++i)
        put(cells[i], static_cast<double>(i), cells[i].type == Json::Type::Number ? cells[i].number : -1);
    // Before LDtk 1.0, only the cells that have a value were listed, each with one less.
    for (const Json& cell : cells.empty() ? json.list(instance, "intGrid") : std::span<const Json>())
        put(cell, json.number(cell, "coordId"), json.number(cell, "v") + 1);
    if (layer.cells.empty())
        return;
    tmx::summariseCells(layer);
    for (const auto& use : layer.uses)
        if (!layer.values.contains(use.first))
            layer.values[use.first] = {nameOf(use.first), Colour()};
    layer.kind = tmx::LayerKind::Values;
    layer.key += "-values";
    layer.visible = layer.visible && json.list(instance, "autoLayerTiles").empty() &&
                    !reading.shownValues.contains(reading.uid(instance, "layerDefUid"));
    room.map.layers.push_back(std::move(layer));
}

} // namespace jw::inline formats::ldtk
