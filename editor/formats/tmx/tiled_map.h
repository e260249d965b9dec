#pragma once

#include "editor/formats/role_choices.h"
#include "game/level/tiles/cell_grid.h"

#include <QString>

#include <map>
#include <memory>

/// A map as Tiled means it: pixels, y down, degrees clockwise. Templates and classes are filled in, groups are
/// flattened, and every path is relative to the map's folder.
namespace jw::inline formats::tmx {

enum class FieldType : std::uint8_t { String, Number, Bool, Colour, File, Object };

/// One of Tiled's custom properties. Its value is spelled as in a level; an object is its number in the map.
struct Field {
    FieldType type = FieldType::String;
    std::string value;
    std::string choices{};    ///< Of an enum: its values, parted by "|".
    std::string customType{}; ///< The name of its class or enum.
    bool operator==(const Field&) const = default;
};
/// By name. A member of a class is named "Outer.inner", and the items of a list "List.1" and so on; the list itself has
/// them all as text.
using Fields = std::map<std::string, Field, std::less<>>;
/// Empty if it is absent.
std::string_view valueOf(const Fields& fields, std::string_view name);

enum class Form : std::uint8_t { Rect, Ellipse, Point, Polygon, Polyline };

/// Where an object lies. It turns about `position`, which is the top left of a rectangle or an ellipse.
struct Figure {
    Form form = Form::Rect;
    Vec2 position;
    Vec2 size;
    double rotation = 0;
    Points points;
    bool operator==(const Figure&) const = default;
};

/// The bits of a global tile number.
namespace gid {
inline constexpr std::uint32_t flipX = 0x80000000;
inline constexpr std::uint32_t flipY = 0x40000000;
inline constexpr std::uint32_t flipDiagonal = 0x20000000;
inline constexpr std::uint32_t number = 0x0fffffff;

/// That number with the cell's flips.
inline std::uint32_t of(int tile, const Cell& cell) {
    return static_cast<std::uint32_t>(tile) | (cell.flipX ? flipX : 0) | (cell.flipY ? flipY : 0) |
           (cell.flipDiagonal ? flipDiagonal : 0);
}
} // namespace gid

/// A tile as it is used.
struct TileUse {
    std::size_t tileset = 0; ///< In Map::tilesets.
    int id = 0;
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false;
};

struct MapObject {
    int id = 0;
    int line = 0;
    std::string key; ///< Its id in the level, where its number would not last.
    std::string name;
    std::string type;
    Figure figure; ///< With its layer's offset, and from the top left even for a tile.
    std::optional<TileUse> tile;
    std::shared_ptr<const Figure> picture; ///< Where its tile shows, if that is not all of its figure.
    std::shared_ptr<const Figure> patrol;  ///< The line that it follows, if it moves and no property names one.
    std::optional<std::string> text;
    bool visible = true;
    double opacity = 1;
    Fields fields;
};

struct TileInfo {
    std::string type;
    std::string image; ///< In a collection of images.
    PixelRect crop;
    Vec2 size;
    std::vector<TileRun> frames;   ///< Its animation: tiles, each with its milliseconds as the count.
    std::vector<Figure> collision; ///< From the top left of its picture.
    Fields fields;

    /// About how many its collision shapes have.
    std::size_t corners() const;
};

struct TileSource {
    std::string name;
    Tileset sheet;        ///< Without `first` or `tiles`.
    int count = 0;        ///< Of a sheet's tiles; 0 if it is not known.
    Vec2 alignment{0, 1}; ///< The point of an object's picture that lies on its position, in shares from the top left.
    bool keepsShape = false; ///< An object's picture is fitted into its box, not stretched.
    std::map<int, TileInfo> tiles;
    Fields fields;

    /// Defaults for a tile that the file says nothing of.
    const TileInfo& info(int id) const;
    bool hasPicture(int id) const;
    Vec2 sizeOf(int id) const;
    /// The tile whose picture stands for it: the first frame of its animation.
    int shownFor(int id) const;
};

struct MapTileset {
    std::uint32_t firstGid = 0; ///< Past every tile number for one that only a template uses.
    std::shared_ptr<const TileSource> source;
};

/// Equal cells side by side, never empty ones.
struct CellRun {
    int row = 0;
    int column = 0;
    int count = 1;
    std::uint32_t gid = 0;
    bool operator==(const CellRun&) const = default;
};

enum class LayerKind : std::uint8_t {
    Tiles,
    Objects,
    Image,
    Values, ///< Its cells are numbers that stand for what is there, and have no pictures.
};

/// What a number means in a layer of values.
struct CellValue {
    std::string name;
    Colour colour;
};

struct MapLayer {
    LayerKind kind = LayerKind::Objects;
    int line = 0;
    std::string name;
    std::string type;          ///< Its class.
    std::string key;           ///< As of an object.
    bool continues = false;    ///< It is a further part of the layer before it.
    bool onlyPictures = false; ///< Nothing in it has a role, unless the designer makes it solid.
    std::optional<Vec2> cell;  ///< If it is not the map's.
    std::map<std::uint32_t, CellValue> values;
    Vec2 offset;
    Vec2 parallax{1, 1};
    Colour tint;
    double opacity = 1;
    bool visible = true;
    bool locked = false;
    Fields fields;
    std::vector<CellRun> cells;                 ///< By row, then by column.
    CellRect bounds;                            ///< Round the cells of a map that was read.
    std::map<std::uint32_t, std::int64_t> uses; ///< Likewise, how many of them have each number.
    std::vector<MapObject> objects;             ///< In drawing order.
    std::string image;
    Vec2 imageSize;
    Colour transparent{0, 0, 0, 0};
    bool repeatX = false;
    bool repeatY = false;
};

struct Map {
    QString path;
    Vec2 tileSize;
    Vec2 size;                              ///< In pixels. It says nothing of an infinite map.
    Vec2 parallaxOrigin;                    ///< As the version of Tiled that saved it showed it.
    std::string renderOrder = "right-down"; ///< In which tiles that overlap are drawn.
    std::optional<Colour> background;
    std::vector<MapTileset> tilesets; ///< By first number.
    std::vector<MapLayer> layers;     ///< From the back.
    Fields fields;
    Problems notes;      ///< What the reader left out.
    std::string ownFile; ///< Where its lines are, if that is not `path`.
    std::string name;    ///< Empty for its file's.
    RoleChoices roles;   ///< See chooseRoles().
    RoleChoices guesses; ///< What more than a word alone tells. They count where the designer has not chosen.
    /// The places of its layer and of the object in that. See playerOf().
    std::optional<std::pair<std::size_t, std::size_t>> player;
    bool isRoom = false; ///< It is one of several that make a world.

    /// Nothing for an empty cell, or a number below every tileset's.
    std::optional<TileUse> tileFor(std::uint32_t globalId) const;
    Vec2 cellOf(const MapLayer& layer) const { return layer.cell.value_or(tileSize); }
    const TileSource& sourceOf(const TileUse& tile) const { return *tilesets[tile.tileset].source; }
    const TileInfo& infoOf(const TileUse& tile) const { return sourceOf(tile).info(tile.id); }
};

/// Each counts once for each layer that has it, and for each way in which it is flipped there.
inline constexpr std::size_t maxDifferentTiles = 750'000;
/// Fills a layer's `bounds` and `uses` from its cells.
void summariseCells(MapLayer& layer);
/// Round the map and all its cells and objects, in pixels.
Bounds contentOf(const Map& map);

/// Reads TMX or JSON, with the tilesets and templates that it names. `path` says where they are found.
Result<Map> readMap(const QString& path, std::string_view utf8);

} // namespace jw::inline formats::tmx
