#include "game/level/properties/surface_rows.h"

namespace jw::inline level {
namespace rows {
namespace {

template <auto... Crop, class Owner> void addCropRows(Table<Owner>& table) {
    table
        .template row<Crop..., &PixelRect::x>("crop-x", JW_TEXT("Crop X"),
                                              JW_TEXT("Of the part of the image to use, from its left."))
        .in(Unit::Pixels, pixels);
    table
        .template row<Crop..., &PixelRect::y>("crop-y", JW_TEXT("Crop Y"),
                                              JW_TEXT("Of the part of the image to use, from its top."))
        .in(Unit::Pixels, pixels);
    table
        .template row<Crop..., &PixelRect::width>("crop-width", JW_TEXT("Crop width"),
                                                  JW_TEXT("0 uses the whole image."))
        .in(Unit::Pixels, pixels);
    table
        .template row<Crop..., &PixelRect::height>("crop-height", JW_TEXT("Crop height"),
                                                   JW_TEXT("0 uses the whole image."))
        .in(Unit::Pixels, pixels);
}

template <class Picture> void addPaintRows(Table<Object>& table) {
    table.row<&Picture::tint>("tint", JW_TEXT("Tint"), JW_TEXT("Multiplies the picture's colours."));
    table.row<&Picture::opacity>("opacity", JW_TEXT("Opacity"), JW_TEXT("0 is invisible and 1 is solid."))
        .in(Unit::None, share);
    table.row<&Picture::smooth>("smooth", JW_TEXT("Smooth filtering"),
                                JW_TEXT("Blends between pixels. Turn it off for pixel art."));
    addStartsHiddenRow<Picture>(table);
}

template <class Picture> void addTransparentRow(Table<Object>& table) {
    table
        .row<&Picture::transparent>("transparent", JW_TEXT("Transparent colour"),
                                    JW_TEXT("Pixels of this colour are left out. A clear one leaves out none."))
        .since(2);
}

/// These two serve a sprite, and the one that `Holder` leads to.
template <auto... Holder> void addImageRows(Table<Object>& table) {
    table
        .row<Holder..., &Sprite::image>("image", JW_TEXT("Image"),
                                        JW_TEXT("An image, an Aseprite file or a libGDX atlas."))
        .as(ValueType::File);
    table.row<Holder..., &Sprite::region>(
        "region", JW_TEXT("Atlas region"),
        JW_TEXT("An Aseprite tag, or a name in the atlas. Regions that share a name are frames."));
}

template <auto... Holder> void addFrameRows(Table<Object>& table) {
    table.section(JW_TEXT("Animation"));
    table
        .row<Holder..., &Sprite::columns>("columns", JW_TEXT("Columns"),
                                          JW_TEXT("Cuts the picture into a grid of frames."))
        .in(Unit::None, {1, 16'384});
    table.row<Holder..., &Sprite::rows>("rows", JW_TEXT("Rows"), JW_TEXT("Cuts the picture into a grid of frames."))
        .in(Unit::None, {1, 16'384});
    table
        .row<Holder..., &Sprite::frame>("frame", JW_TEXT("First frame"),
                                        JW_TEXT("Counted from 0, by rows from the top left."))
        .in(Unit::None, {0, 1e6});
    table
        .row<Holder..., &Sprite::frames>("frames", JW_TEXT("Frames"),
                                         JW_TEXT("How many play. 0 is all that follow the first."))
        .in(Unit::None, {0, 1e6});
    table.row<Holder..., &Sprite::fps>("fps", JW_TEXT("Frame rate"), JW_TEXT("0 is a still picture."))
        .in(Unit::PerSecond, {0, 240});
}

} // namespace

template <> std::span<const Choice> choicesOf<SpriteState>() {
    static constexpr std::array choices{Choice{"any", JW_TEXT("Always")}, Choice{"idle", JW_TEXT("Standing")},
                                        Choice{"walk", JW_TEXT("Walking")}, Choice{"jump", JW_TEXT("Jumping")},
                                        Choice{"fall", JW_TEXT("Falling")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<TileFit>() {
    static constexpr std::array choices{Choice{"own", JW_TEXT("At its own size")},
                                        Choice{"stretch", JW_TEXT("Stretched to its cell")},
                                        Choice{"contain", JW_TEXT("Fitted into its cell")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<LookRole>() {
    static constexpr std::array choices{Choice{"pickup", JW_TEXT("Pickup")},
                                        Choice{"goal", JW_TEXT("Goal")},
                                        Choice{"hazard", JW_TEXT("Hazard")},
                                        Choice{"checkpoint", JW_TEXT("Checkpoint")},
                                        Choice{"checkpoint-lit", JW_TEXT("Reached checkpoint")},
                                        Choice{"key", JW_TEXT("Key")},
                                        Choice{"gate", JW_TEXT("Locked gate")},
                                        Choice{"door", JW_TEXT("Door")},
                                        Choice{"lever", JW_TEXT("Lever")},
                                        Choice{"lever-pulled", JW_TEXT("Pulled lever")},
                                        Choice{"plate", JW_TEXT("Pressure plate")},
                                        Choice{"plate-pressed", JW_TEXT("Pressed plate")},
                                        Choice{"sign", JW_TEXT("Sign")},
                                        Choice{"ladder", JW_TEXT("Ladder")},
                                        Choice{"enemy", JW_TEXT("Enemy")},
                                        Choice{"walker", JW_TEXT("Walker")},
                                        Choice{"turret", JW_TEXT("Turret")},
                                        Choice{"shot", JW_TEXT("Shot")},
                                        Choice{"crate", JW_TEXT("Crate")},
                                        Choice{"platform", JW_TEXT("Moving platform")}};
    return choices;
}

void addRows(Table<TileImage>& table) {
    table.section(JW_TEXT("Tile"));
    table.row<&TileImage::index>("index", JW_TEXT("Index"), JW_TEXT("Counted from 0 in its tileset."))
        .in(Unit::None, {0, 1e9})
        .always();
    table.row<&TileImage::image>("image", JW_TEXT("Image"), JW_TEXT("The tile's picture.")).as(ValueType::File);
    addCropRows<&TileImage::crop>(table);
    const std::size_t released = table.rows().size();
    table.row<&TileImage::frames>("frames", JW_TEXT("Animation"),
                                  JW_TEXT("The index of each tile that shows in turn, with * and its milliseconds."));
    table.section(JW_TEXT("Collision"));
    table
        .row<&TileImage::outline>("outline", JW_TEXT("Outline"),
                                  JW_TEXT("What collides, from its picture's top left. None is its whole cell."))
        .in(Unit::Pixels, {-1.0 * limits::imageSide, 2.0 * limits::imageSide});
    addSurfaceRows<&TileImage::surface>(table);
    table.allSince(released, 2);
}

void addRows(Table<TileRow>& table) {
    table.section(JW_TEXT("Row of tiles"));
    table.row<&TileRow::column>("column", JW_TEXT("Column"), JW_TEXT("Of its first cell.")).in(Unit::None, {-1e8, 1e8});
    table.row<&TileRow::row>("row", JW_TEXT("Row"), JW_TEXT("Counted downwards from the layer's position."))
        .in(Unit::None, {-1e8, 1e8});
    table.row<&TileRow::cells>("cells", JW_TEXT("Cells"),
                               JW_TEXT("Numbers, each with a slope s, l or u in terrain, any of the flips d, h and v, "
                                       "and * with a count. 0 is empty."));
}

} // namespace rows

using namespace rows;

void Sprite::describe(ObjectRows& table) {
    table.section(JW_TEXT("Size"));
    addSizeRows<&Sprite::size>(table, {0, 100'000});
    table.section(JW_TEXT("Picture"));
    addImageRows(table);
    table.row<&Sprite::on>("on", JW_TEXT("Rides on"), JW_TEXT("The object that carries it."))
        .naming(kindsWith(Trait::Carrier));
    table
        .row<&Sprite::origin, &Vec2::x>(
            "origin-x", JW_TEXT("Origin X"),
            JW_TEXT("The point that lies on its position: -0.5 is the left edge, 0.5 the right."))
        .in(Unit::None, {-1000, 1000});
    table
        .row<&Sprite::origin, &Vec2::y>(
            "origin-y", JW_TEXT("Origin Y"),
            JW_TEXT("The point that lies on its position: -0.5 is the bottom edge, 0.5 the top."))
        .in(Unit::None, {-1000, 1000});
    table.row<&Sprite::flipX>("flip-x", JW_TEXT("Flip horizontally"), JW_TEXT("Mirrors left and right."));
    table.row<&Sprite::flipY>("flip-y", JW_TEXT("Flip vertically"), JW_TEXT("Mirrors top and bottom."));
    table
        .row<&Sprite::order>("order", JW_TEXT("Order"),
                             JW_TEXT("Within its layer, lower is drawn first. Other objects stand at 0."))
        .in(Unit::None, {-1e9, 1e9});
    addPaintRows<Sprite>(table);
    addTransparentRow<Sprite>(table);
    table.section(JW_TEXT("Repeating"));
    table
        .row<&Sprite::repeat, &Vec2::x>("repeat-x", JW_TEXT("Repeat width"),
                                        JW_TEXT("Above 0, the picture repeats sideways, each copy this wide."))
        .in(Unit::Metres, {0, 100'000});
    table
        .row<&Sprite::repeat, &Vec2::y>("repeat-y", JW_TEXT("Repeat height"),
                                        JW_TEXT("Above 0, the picture repeats upwards, each copy this high."))
        .in(Unit::Metres, {0, 100'000});
    table.row<&Sprite::fill>("fill", JW_TEXT("Fill the body"),
                             JW_TEXT("Repeats across the shapes of the body that carries it."));
    addFrameRows(table);
    table.row<&Sprite::state>("state", JW_TEXT("Shown while"), JW_TEXT("On the player: the state in which it shows."));
    table.section(JW_TEXT("Crop"));
    addCropRows<&Sprite::crop>(table);
}

void Tiles::describe(ObjectRows& table) {
    table.section(JW_TEXT("Tile layer"));
    table.row<&Tiles::tilesets>("tilesets", JW_TEXT("Tilesets"), JW_TEXT("What gives pictures to its tile numbers."))
        .naming(kindSet(Kind::Tileset));
    addCellSizeRows<&Tiles::cell>(table);
    table
        .row<&Tiles::pixelsPerMetre>("pixels-per-metre", JW_TEXT("Pixels per metre"),
                                     JW_TEXT("The scale of the tiles' pictures."))
        .in(Unit::None, {0.01, 100'000});
    table
        .row<&Tiles::solid>("solid", JW_TEXT("Solid"),
                            JW_TEXT("Its tiles collide as their tileset says, or else fill their cells."))
        .since(2);
    addPaintRows<Tiles>(table);
}

void Tileset::describe(ObjectRows& table) {
    table.section(JW_TEXT("Tileset"));
    table.row<&Tileset::first>("first", JW_TEXT("First tile"), JW_TEXT("The number of its first tile."))
        .in(Unit::None, {1, 1e9});
    table.row<&Tileset::image>("image", JW_TEXT("Image"), JW_TEXT("A sheet of tiles; none if each tile has its own."))
        .as(ValueType::File);
    table.row<&Tileset::tileWidth>("tile-width", JW_TEXT("Tile width"), JW_TEXT("On the sheet."))
        .in(Unit::Pixels, pixels);
    table.row<&Tileset::tileHeight>("tile-height", JW_TEXT("Tile height"), JW_TEXT("On the sheet."))
        .in(Unit::Pixels, pixels);
    table
        .row<&Tileset::columns>("columns", JW_TEXT("Columns"),
                                JW_TEXT("How many tiles stand side by side on the sheet."))
        .in(Unit::None, pixels);
    table.row<&Tileset::margin>("margin", JW_TEXT("Margin"), JW_TEXT("Round the sheet.")).in(Unit::Pixels, pixels);
    table.row<&Tileset::spacing>("spacing", JW_TEXT("Spacing"), JW_TEXT("Between tiles on the sheet."))
        .in(Unit::Pixels, pixels);
    table
        .row<&Tileset::offset, &Vec2::x>("offset-x", JW_TEXT("Offset X"),
                                         JW_TEXT("Of each picture from its cell's bottom left."))
        .in(Unit::Pixels, place);
    table
        .row<&Tileset::offset, &Vec2::y>("offset-y", JW_TEXT("Offset Y"),
                                         JW_TEXT("Of each picture from its cell's bottom left."))
        .in(Unit::Pixels, place);
    table.row<&Tileset::fit>("fit", JW_TEXT("Tiles are drawn"), JW_TEXT("How large each picture is in a layer."))
        .since(2);
    addTransparentRow<Tileset>(table);
}

void Look::describe(ObjectRows& table) {
    table.section(JW_TEXT("Look"));
    table.row<&Look::role>("for", JW_TEXT("Look of"), JW_TEXT("The objects that show this picture.")).always();
    addImageRows<&Look::picture>(table);
    table
        .row<&Look::picture, &Sprite::size, &Vec2::x>("scale-x", JW_TEXT("Scale X"),
                                                      JW_TEXT("1 is the object's own width."))
        .in(Unit::None, {0.01, 100});
    table
        .row<&Look::picture, &Sprite::size, &Vec2::y>("scale-y", JW_TEXT("Scale Y"),
                                                      JW_TEXT("1 is the object's own height."))
        .in(Unit::None, {0.01, 100});
    table.row<&Look::picture, &Sprite::smooth>("smooth", JW_TEXT("Smooth filtering"),
                                               JW_TEXT("Blends between pixels. Turn it off for pixel art."));
    addFrameRows<&Look::picture>(table);
    table.section(JW_TEXT("Crop"));
    addCropRows<&Look::picture, &Sprite::crop>(table);
}

} // namespace jw::inline level
