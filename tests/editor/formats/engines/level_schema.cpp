#include "tests/editor/formats/engines/level_schema.h"

#include "game/hosts/qt/words.h"
#include "game/level/objects/parts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw::test {
namespace {

QJsonObject ofType(const char* type) { return {{"type", type}}; }
QJsonObject listOf(const QJsonObject& item) { return {{"type", "array"}, {"items", item}}; }
QJsonObject numbers(int count) {
    return {{"type", "array"}, {"items", ofType("number")}, {"minItems", count}, {"maxItems", count}};
}
QJsonObject defined(const QString& name) { return {{"$ref", "#/$defs/" + name}}; }

QJsonObject valueSchema(const PropertyInfo& property) {
    switch (property.type) {
    case ValueType::Number:
        return property.optional ? QJsonObject{{"type", QJsonArray{"number", "null"}}} : ofType("number");
    case ValueType::Integer:
    case ValueType::Bits: return ofType("integer");
    case ValueType::Flag: return ofType("boolean");
    case ValueType::Colour: return defined("colour");
    case ValueType::Points: return defined("points");
    case ValueType::References:
    case ValueType::Words: return listOf(ofType("string"));
    case ValueType::Cells: return defined("cells");
    case ValueType::Choice: break;
    default: return ofType("string");
    }
    QJsonArray keys;
    for (const Choice& choice : property.choices)
        keys += toQt(choice.key);
    return {{"enum", keys}};
}

/// An object that has no members but those named.
class Record {
public:
    Record() = default;
    template <class Owner> explicit Record(const Owner& owner) {
        for (const Property<Owner>& property : propertiesOf(owner)) {
            const QString unit = property.unit == Unit::None ? "" : unitSymbol(property.unit);
            add(toQt(property.key), valueSchema(property),
                QString(property.label) + (unit.isEmpty() ? "" : " (" + unit + ')') + ". " + property.tooltip,
                !property.relevant);
        }
    }

    Record& add(const QString& key, QJsonObject schema, const QString& description, bool always = true) {
        schema["description"] = description;
        members_[key] = schema;
        if (always)
            required_ += key;
        return *this;
    }
    Record& withFields() { return add("properties", defined("properties"), "The designer's own data."); }
    QJsonObject schema() const {
        return {{"type", "object"}, {"properties", members_}, {"required", required_}, {"additionalProperties", false}};
    }

private:
    QJsonObject members_;
    QJsonArray required_;
};

void addBodyMembers(Record& record) {
    const Record mass = Record()
                            .add("mass", ofType("number"), "Kilograms.")
                            .add("centre", numbers(2), "In the body's frame.")
                            .add("inertia", ofType("number"), "About the centre.");
    const Record shape =
        Record(Shape{})
            .add("type", {{"enum", QJsonArray{"rect", "circle", "polygon", "chain"}}}, "The kind of shape.")
            .add("pieces", listOf(defined("points")),
                 "In the body's frame: convex counter-clockwise polygons of at most 8 points, or a "
                 "chain's one line, which is solid from both sides. None for a circle.")
            .withFields();
    record.add("fill", defined("colour"), "A colour to draw its shapes in; clear if they are not drawn.")
        .add("mass-data", mass.schema(), "Of a dynamic body, from its densities and overrides.", false)
        .add("shapes", listOf(shape.schema()), "Its shapes.");
}

QJsonObject objectSchema(Kind kind) {
    Record record(Object::of(kind));
    if (kind == Kind::Body)
        addBodyMembers(record);
    if (findProperty(Object::of(kind), "travel-x"))
        record.add("timeline", defined("timeline"), "Its path, if it has one, as places at times.", false);
    if (kind == Kind::Joint)
        record.add("length-a", ofType("number"), "Of a pulley's side A.", false)
            .add("length-b", ofType("number"), "Of a pulley's side B.", false);
    if (kind == Kind::Zone) {
        QJsonArray types;
        for (const std::string_view element : objectElements())
            if (objectForElement(element)->kind() == Kind::Zone)
                types += toQt(element);
        record.add("type", {{"enum", types}}, "The kind of zone.")
            .add("wires", listOf(Record(Wire{}).schema()), "What it does when it is tripped or collected.");
    }
    if (kind == Kind::Sprite)
        record.add("frame-images", listOf(ofType("string")), "A file for each frame, relative to this one.");
    if (kind == Kind::Tiles)
        record.add("rows", listOf(Record(TileRow{}).schema()), "Its cells.");
    if (kind == Kind::Terrain) {
        const Record row =
            Record(TileRow{}).add("pinned", {{"const", true}}, "Its cells are tiles, not materials.", false);
        record.add("rows", listOf(row.schema()), "Its cells. Their collision is among the bodies and zones.");
    }
    if (kind == Kind::Material)
        record.add("rules", listOf(Record(TileRule{}).schema()), "Which tile it shows where.");
    if (kind == Kind::Tileset)
        record.add("tiles", listOf(Record(TileImage{}).schema()),
                   "The tiles that have an image, an animation or a collision of their own.");
    if (kind == Kind::Run)
        record.add("drags", listOf(Record(Drag{}).schema()), "Pulls with the mouse.");
    if (isPlaced(kind))
        record.add("visible", ofType("boolean"), "False inside a hidden layer or group.")
            .add("depth", ofType("integer"), "Lower is drawn first.")
            .add("index", ofType("integer"), "Its place in the level's file: the drawing order within a depth.");
    return record.withFields().schema();
}

QJsonObject definitions() {
    const Record timeline = Record()
                                .add("start", ofType("number"), "The time on it at tick 0, in seconds.")
                                .add("loops", ofType("boolean"), "Whether it starts again after the last key.")
                                .add("keys", listOf(numbers(3)),
                                     "[seconds, x, y]: offsets from the object's place, with even motion between.");
    const Record field = Record()
                             .add("name", ofType("string"), "Its name.")
                             .add("type", valueSchema(*findProperty(CustomProperty{}, "type")), "Its type.")
                             .add("value", {{"type", QJsonArray{"string", "number", "boolean"}}}, "Its value.");
    QJsonObject run = numbers(3);
    run["maxItems"] = 4;
    QJsonObject cells = listOf(run);
    cells["$comment"] =
        "[tile, count, flips]. Tile 0 is empty. Flips add up: 1 horizontal, 2 vertical, 4 diagonal. A slope "
        "of terrain has a fourth number: 1 whole, 2 the low half, 3 the high half. An animation's "
        "counts are milliseconds.";
    return {{"colour", QJsonObject{{"type", "string"}, {"pattern", "^#([0-9a-f]{2}){3,4}$"}}},
            {"points", listOf(numbers(2))},
            {"cells", cells},
            {"timeline", timeline.schema()},
            {"properties", listOf(field.schema())}};
}

} // namespace

QByteArray levelJsonSchema() {
    Record root;
    root.add("format", {{"const", "jumpwright"}}, "Tells this format from other JSON.")
        .add("version", {{"const", 1}}, "Of the format.")
        .add("settings", Record(Settings{}).withFields().schema(), "What belongs to the level as a whole.");
    for (const KindTraits& kind : kindTable)
        if (!kind.list.empty())
            root.add(toQt(kind.list), listOf(objectSchema(kind.kind)), "Each has every property that applies to it.");
    Record row;
    row.add("column", ofType("integer"), "Of its first cell.")
        .add("row", ofType("integer"), "Counted downwards.")
        .add("tiles", listOf(ofType("integer")),
             "Of cells side by side; counted from 0 by rows, through one sheet after another.");
    Record tiles;
    tiles.add("terrain", ofType("string"), "The id of the terrain that it shows.")
        .add("x", ofType("number"), "Of the top left corner of cell 0, 0.")
        .add("y", ofType("number"), "Of that corner.")
        .add("cell-width", ofType("number"), "Metres.")
        .add("cell-height", ofType("number"), "Metres.")
        .add("tile-width", ofType("integer"), "Pixels.")
        .add("tile-height", ofType("integer"), "Pixels.")
        .add("margin", ofType("integer"), "Pixels round each sheet.")
        .add("spacing", ofType("integer"), "Pixels between tiles.")
        .add("columns", ofType("integer"), "Tiles side by side on a full sheet.")
        .add("tiles-per-sheet", ofType("integer"), "On a full sheet.")
        .add("sheets", listOf(ofType("string")), "Files, relative to this one.")
        .add("rows", listOf(row.schema()), "Each unbroken stretch of cells.");
    root.add("terrain-tiles", listOf(tiles.schema()), "Each terrain, as a tile map.");
    QJsonObject schema = root.schema();
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema";
    schema["title"] = "A Jumpwright level as JSON";
    schema["description"] =
        "Metres, seconds, kilograms and degrees counter-clockwise, with y up. Bodies and joints are "
        "in the order in which Jumpwright creates them. An empty id names nothing, or the world.";
    schema["$defs"] = definitions();
    return QJsonDocument(schema).toJson();
}

} // namespace jw::test
