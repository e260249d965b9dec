#include "editor/formats/json/level_data.h"

#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/export/plain_values.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/parts.h"
#include "game/level/properties/values.h"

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
        if (run.shape != CellShape::Full)
            out.number(static_cast<int>(run.shape));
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

template <class Part> void LevelData::writeParts(const std::vector<Part>& parts) {
    out_.key(std::string(partElement(Part())) + 's').beginArray();
    for (const Part& part : parts) {
        out_.beginObject();
        writeProperties(part);
        if constexpr (std::is_same_v<Part, TileRow>) {
            if (part.pinned)
                out_.key("pinned").flag(true);
        }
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
    out_.key(traitsOf(kind).list).beginArray(DataWriter::Layout::Lines);
    for (const Handle handle : handles) {
        out_.beginObject();
        writeObject(handle);
        out_.end();
    }
    out_.end();
}

void LevelData::writeObject(Handle handle) {
    Object object = level_[handle];
    if (Joint* joint = object.as<Joint>()) {
        resolveJoint(*joint);
    } else if (Zone* zone = object.as<Zone>()) {
        zone->hitboxWidth = zone->hitboxSize().x;
        zone->hitboxHeight = zone->hitboxSize().y;
        out_.key("type").text(elementName(object));
    } else if (Sprite* sprite = object.as<Sprite>()) {
        resolveSprite(handle, *sprite);
    } else if (Tileset* tileset = object.as<Tileset>()) {
        resolveTileset(handle, *tileset);
    }
    writeProperties(object);
    if (const Body* body = object.as<Body>())
        writeBodyDetails(handle, *body);
    visitParts(object, [this](const auto& parts) { writeParts(parts); });
    if (object.path() && object.path()->moves())
        writeTimeline(*object.path());
    if (isPlaced(object.kind())) {
        out_.key("visible").flag(!scene_.isHidden(handle));
        out_.key("depth").number(depthOf(handle));
        out_.key("index").number(placeInFile(handle));
    }
    writeFields(fieldsOf(level_, object));
}

void LevelData::writeBodyDetails(Handle handle, const Body& body) {
    out_.key("fill").text(formatColour(plainColour(level_, scene_, handle)));
    if (body.type == BodyType::Dynamic) {
        const Mass mass = massOf(body);
        out_.key("mass-data").beginObject();
        out_.key("mass").number(mass.mass);
        out_.key("centre").point(mass.centre);
        out_.key("inertia").number(mass.inertia);
        out_.end();
    }
}

void LevelData::writeParts(const std::vector<Shape>& shapes) {
    out_.key("shapes").beginArray();
    for (const Shape& shape : shapes) {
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

void LevelData::resolveJoint(Joint& joint) {
    joint.length = jointLength(level_, joint);
    joint.referenceAngle = jointReferenceAngle(level_, joint);
    joint.axis = joint.axisAngle();
    joint.frequency = joint.springFrequency();
    if (joint.type == JointType::Pulley) {
        const std::array<double, 2> sides = pulleySides(level_, joint);
        out_.key("length-a").number(sides[0]);
        out_.key("length-b").number(sides[1]);
    }
}

/// Its frames are cut out, so what chose them in the image goes back to its default.
void LevelData::resolveSprite(Handle handle, Sprite& sprite) {
    const auto [frames, fps] = bundle_.spriteFrames(handle);
    sprite.fps = fps;
    sprite.image = frames.empty() ? std::string() : frames.front().path.toStdString();
    sprite.region.clear();
    sprite.crop = {};
    sprite.columns = sprite.rows = 1;
    sprite.frame = sprite.frames = 0;
    out_.key("frame-images").beginArray();
    for (const ExportedImage& frame : frames)
        out_.text(frame.path.toStdString());
    out_.end();
}

void LevelData::resolveTileset(Handle handle, Tileset& tileset) {
    const auto copy = [&](std::string& image) {
        if (!image.empty())
            image = bundle_.copyImage(handle, image).value_or(ExportedImage{}).path.toStdString();
    };
    copy(tileset.image);
    for (TileImage& tile : tileset.tiles)
        copy(tile.image);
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
