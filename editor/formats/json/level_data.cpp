#include "editor/formats/json/level_data.h"

#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/export/plain_values.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/property.h"
#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline formats {
namespace {

struct DataValueWriter {
    DataWriter& out;

    void operator()(std::monostate) const { out.null(); }
    void operator()(double value) const { out.number(value); }
    void operator()(bool value) const { out.flag(value); }
    void operator()(const std::string& value) const { out.text(value); }
    void operator()(Colour value) const { out.text(formatColour(value)); }
    void operator()(const Points& value) const { out.points(value); }
    void operator()(const TileRun& run) const {
        out.beginArray();
        out.number(run.tile);
        out.number(run.count);
        out.number((run.flipX ? 1 : 0) + (run.flipY ? 2 : 0) + (run.flipDiagonal ? 4 : 0));
        out.end();
    }
    template <class Item> void operator()(const std::vector<Item>& items) const {
        out.beginArray();
        for (const Item& item : items)
            (*this)(item);
        out.end();
    }
};

} // namespace

std::span<const LevelData::List> LevelData::lists() {
    static constexpr List all[] = {
        {Kind::Body, "bodies"},        {Kind::Joint, "joints"},      {Kind::Player, "players"},
        {Kind::Zone, "zones"},         {Kind::Enemy, "enemies"},     {Kind::Snake, "snakes"},
        {Kind::Sprite, "sprites"},     {Kind::Tiles, "tile-layers"}, {Kind::Tileset, "tilesets"},
        {Kind::Marker, "markers"},     {Kind::Region, "regions"},    {Kind::EntityType, "entity-types"},
        {Kind::Note, "notes"},         {Kind::Layer, "layers"},      {Kind::Group, "groups"},
        {Kind::Instance, "instances"}, {Kind::Run, "runs"}};
    return all;
}

LevelData::LevelData(const Level& level, const Scene& scene, ExportBundle& bundle, DataWriter& out)
    : level_(level), scene_(scene), bundle_(bundle), out_(out), order_(creationOrder(level)),
      depths_(drawingDepths(level, scene)), places_(level.handleLimit()) {
    int place = 0;
    for (const Handle handle : level.handles())
        places_[indexOf(handle)] = place++;
}

template <class Owner> void LevelData::writeProperties(const Owner& owner) {
    for (const Property<Owner>& property : propertiesOf(owner))
        if (property.appliesTo(owner))
            std::visit(DataValueWriter{out_.key(property.key)}, property.get(owner));
}

template <class Owner> void LevelData::writeEach(std::string_view key, const std::vector<Owner>& owners) {
    out_.key(key).beginArray();
    for (const Owner& owner : owners) {
        out_.beginObject();
        writeProperties(owner);
        out_.end();
    }
    out_.end();
}

void LevelData::writeHeader() {
    out_.key("format").text("jumpwright");
    out_.key("version").number(1);
    out_.key("settings").beginObject();
    writeProperties(level_.settings());
    writeFields(level_.settings().extras->properties);
    out_.end();
}

void LevelData::writeList(Kind kind) {
    const Handles handles = kind == Kind::Body    ? order_.bodies
                            : kind == Kind::Joint ? order_.joints
                            : kind == Kind::Zone  ? order_.zones
                                                  : level_.ofKind(kind);
    out_.key(std::ranges::find(lists(), kind, &List::kind)->key).beginArray(DataWriter::Layout::Lines);
    for (const Handle handle : handles) {
        out_.beginObject();
        writeObject(handle);
        out_.end();
    }
    out_.end();
}

void LevelData::writeObject(Handle handle) {
    const Object& object = level_[handle];
    switch (object.kind()) {
    case Kind::Joint: writeJoint(object); break;
    case Kind::Zone: writeZone(object); break;
    case Kind::Sprite: writeSprite(handle); break;
    case Kind::Tileset: writeTileset(handle); break;
    default: writeProperties(object); break;
    }
    if (const Body* body = object.as<Body>())
        writeBody(handle, *body);
    if (const Tiles* tiles = object.as<Tiles>())
        writeEach("rows", tiles->rows);
    if (const Run* run = object.as<Run>())
        writeEach("drags", run->drags);
    if (object.path() && object.path()->moves())
        writeTimeline(*object.path());
    if (isPlaced(object.kind())) {
        out_.key("visible").flag(!scene_.isHidden(handle));
        out_.key("depth").number(depthOf(handle));
        out_.key("index").number(placeInFile(handle));
    }
    writeFields(fieldsOf(level_, object));
}

void LevelData::writeBody(Handle handle, const Body& body) {
    out_.key("fill").text(formatColour(plainColour(level_, scene_, handle)));
    if (body.type == BodyType::Dynamic) {
        const Mass mass = massOf(body);
        out_.key("mass-data").beginObject();
        out_.key("mass").number(mass.mass);
        out_.key("centre").point(mass.centre);
        out_.key("inertia").number(mass.inertia);
        out_.end();
    }
    out_.key("shapes").beginArray();
    for (const Shape& shape : body.shapes) {
        out_.beginObject();
        out_.key("type").text(elementName(shape.type));
        writeProperties(shape);
        out_.key("pieces").beginArray();
        for (const Points& piece : shapePieces(shape))
            out_.points(piece);
        out_.end();
        writeFields(shape.extras->properties);
        out_.end();
    }
    out_.end();
}

void LevelData::writeJoint(Object object) {
    Joint& joint = *object.as<Joint>();
    joint.length = jointLength(level_, joint);
    joint.referenceAngle = jointReferenceAngle(level_, joint);
    joint.axis = joint.axisAngle();
    joint.frequency = joint.springFrequency();
    writeProperties(object);
    if (joint.type == JointType::Pulley) {
        const std::array<double, 2> sides = pulleySides(level_, joint);
        out_.key("length-a").number(sides[0]);
        out_.key("length-b").number(sides[1]);
    }
}

void LevelData::writeZone(Object object) {
    Zone& zone = *object.as<Zone>();
    const Vec2 hitbox = zone.hitboxSize();
    zone.hitboxWidth = hitbox.x;
    zone.hitboxHeight = hitbox.y;
    out_.key("type").text(elementName(object));
    writeProperties(object);
    writeEach("wires", zone.wires);
}

/// Its frames are cut out, so what chose them in the image goes back to its default.
void LevelData::writeSprite(Handle handle) {
    const std::vector<ExportedImage> frames = bundle_.spriteFrames(handle);
    Object object = level_[handle];
    Sprite& sprite = *object.as<Sprite>();
    sprite.image = frames.empty() ? std::string() : frames.front().path.toStdString();
    sprite.region.clear();
    sprite.crop = {};
    sprite.columns = sprite.rows = 1;
    sprite.frame = sprite.frames = 0;
    writeProperties(object);
    out_.key("frame-images").beginArray();
    for (const ExportedImage& frame : frames)
        out_.text(frame.path.toStdString());
    out_.end();
}

void LevelData::writeTileset(Handle handle) {
    const auto copy = [&](std::string& image) {
        if (!image.empty())
            image = bundle_.copyImage(handle, image).value_or(ExportedImage{}).path.toStdString();
    };
    Object object = level_[handle];
    Tileset& tileset = *object.as<Tileset>();
    copy(tileset.image);
    for (TileImage& tile : tileset.tiles)
        copy(tile.image);
    writeProperties(object);
    writeEach("tiles", tileset.tiles);
}

void LevelData::writeTimeline(const Path& path) {
    const PathKeys timeline = timelineOf(path);
    if (timeline.keys.empty())
        return;
    out_.key("timeline").beginObject();
    out_.key("start").number(timeline.start);
    out_.key("loops").flag(timeline.loops);
    out_.key("keys").beginArray();
    for (const PathKeys::Key& key : timeline.keys)
        DataValueWriter{out_}(std::vector{key.time, key.offset.x, key.offset.y});
    out_.end();
    out_.end();
}

void LevelData::writeFields(const std::vector<CustomProperty>& fields) {
    out_.key("properties").beginArray();
    for (const CustomProperty& field : fields) {
        out_.beginObject();
        out_.key("name").text(field.name);
        out_.key("type").text(formatValue(findProperty(field, "type")->get(field)));
        std::visit(DataValueWriter{out_.key("value")}, typedValueOf(field));
        out_.end();
    }
    out_.end();
}

} // namespace jw::inline formats
