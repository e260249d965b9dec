#include "editor/formats/tmx/records.h"

#include "editor/formats/tmx/record_fields.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"
#include "game/level/properties/versions.h"
#include "game/xml/level_xml.h"

#include <algorithm>
#include <utility>

namespace jw::inline formats::tmx {
namespace {

constexpr std::string_view verbatimClass = "comment";

bool isBookkeeping(std::string_view name) { return name.starts_with(field::exact) || name == field::pixelsPerMetre; }

IsTaken takenBy(const Object& object) {
    return [&object](std::string_view name) {
        return isBookkeeping(name) || (!isFigureKey(name) && (findProperty(object, name) ||
                                                              (object.as<Body>() && findProperty(Shape(), name))));
    };
}

bool takenBySettings(std::string_view name) { return isBookkeeping(name) || findProperty(Settings(), name); }

/// The shape that the object's own figure stands for: a body's only, centred one, or a rectangle of its size.
std::optional<Shape> ownShape(const Object& object) {
    if (const auto* body = object.as<Body>()) {
        const bool single = body->shapes.size() == 1 && body->shapes[0].pose() == Pose();
        const bool drawable = single && Scale().figureOf(body->shapes[0], {}).form != Form::Point;
        return drawable ? std::optional(body->shapes[0]) : std::nullopt;
    }
    if (!object.size())
        return {};
    Shape rectangle;
    rectangle.size = *object.size();
    return rectangle;
}

Pose figurePose(const Object& object) {
    const auto* sprite = object.as<Sprite>();
    return sprite ? spriteCentre(object, *sprite) : object.pose();
}

bool sameExtent(const Figure& a, const Figure& b) {
    return a.form == b.form && a.size == b.size && a.points == b.points;
}

/// Keeps the exact digits of whatever was not touched.
Pose editedPose(const Pose& exact, const Figure& now, const Figure& before, const Scale& scale) {
    const Pose shown = scale.poseOf(now);
    const Pose was = scale.poseOf(before);
    return {{shown.position.x == was.position.x ? exact.position.x : shown.position.x,
             shown.position.y == was.position.y ? exact.position.y : shown.position.y},
            shown.angle == was.angle ? exact.angle : shown.angle};
}

MapObject shapeRecord(const Shape& shape, const Pose& body, const Scale& scale) {
    MapObject part{
        .name = shownText(shape.name), .type = "shape", .figure = scale.figureOf(shape, body.toWorld(shape.pose()))};
    putOwnFields(part.fields, shape, Shape());
    return part;
}

/// What Tiled shows of it.
Record shownRecord(const Object& object, const Scale& scale) {
    Record record;
    MapObject& main = record.main;
    if (object.as<Verbatim>()) {
        main = {.type = std::string(verbatimClass), .figure = scale.pointAt({})};
        return record;
    }
    main.name = shownText(object.name);
    main.type = elementName(object);
    putOwnFields(main.fields, object, *objectForElement(main.type));
    putCustomFields(main.fields, *object.extras, takenBy(object));
    const std::optional<Shape> shape = ownShape(object);
    main.figure = shape ? scale.figureOf(*shape, figurePose(object)) : scale.pointAt(object.pose());
    if (const auto* body = object.as<Body>(); body && shape) {
        putOwnFields(main.fields, *shape, Shape());
    } else if (body) {
        for (const Shape& part : body->shapes) {
            record.shapes.push_back(shapeRecord(part, object.pose(), scale));
            record.shapes.back().fields[std::string(field::shape)] = {FieldType::Number,
                                                                      std::to_string(record.shapes.size())};
        }
    }
    return record;
}

void editShape(Shape& shape, const MapObject& now, const MapObject& before, const Scale& scale) {
    takeOwnFields(shape, Shape(), now.fields, before.fields);
    if (!sameExtent(now.figure, before.figure) || valueOf(now.fields, "loop") != valueOf(before.fields, "loop"))
        scale.reshape(shape, now.figure);
}

void editShapes(Object& object, const Pose& poseBefore, const Record& now, const Record& before, const Scale& scale) {
    const std::vector<Shape> old = std::exchange(object.as<Body>()->shapes, {});
    std::vector<Shape>& shapes = object.as<Body>()->shapes;
    const MapObject nothing{.figure = {.form = Form::Point}};
    if (now.main.figure.form != Form::Point) {
        const bool had = before.main.figure.form != Form::Point;
        editShape(shapes.emplace_back(had ? old[0] : Shape()), now.main, had ? before.main : nothing, scale);
    }
    for (const MapObject& part : now.shapes) {
        const double number = parseNumber(valueOf(part.fields, field::shape)).value_or(0);
        const bool known = number >= 1 && number <= static_cast<double>(before.shapes.size());
        const std::size_t index = known ? static_cast<std::size_t>(number) - 1 : 0;
        const MapObject& was = known ? before.shapes[index] : nothing;
        Shape& shape = shapes.emplace_back(known ? old[index] : Shape());
        editShape(shape, part, was, scale);
        if (part.name != was.name)
            shape.name = part.name;
        if (!known || part.figure != was.figure || object.pose() != poseBefore) {
            const Pose local = object.pose().toLocal(scale.poseOf(part.figure));
            shape.position = tidied(local.position);
            shape.angle = tidied(local.angle);
        }
    }
}

/// Makes `object`, which Tiled was shown as `before`, what it is `now`.
void applyEdits(Object& object, const Record& now, const Record& before, const Scale& scale) {
    const Pose poseBefore = object.pose();
    const Pose figureBefore = figurePose(object);
    if (now.main.name != before.main.name)
        object.name = now.main.name;
    takeOwnFields(object, *objectForElement(before.main.type), now.main.fields, before.main.fields);
    takeCustomFields(object.extras, now.main.fields, before.main.fields, takenBy(object));

    const Figure& figure = now.main.figure;
    if (figure != before.main.figure) {
        if (!object.as<Body>() && object.size() && figure.form == Form::Rect && figure.size != before.main.figure.size)
            *object.size() = scale.sizeToWorld(figure.size);
        const Pose pose = editedPose(figureBefore, figure, before.main.figure, scale);
        object.angle = pose.angle;
        object.position = {};
        object.position = pose.position - figurePose(object).position;
    }
    if (object.as<Body>())
        editShapes(object, poseBefore, now, before, scale);
}

std::string exactText(const Object& object) {
    Level alone;
    alone.add(object);
    const std::string text = writeLevel(alone);
    // Without the root element, it is of version 1.
    if (versionOf(alone) > 1)
        return escaped(trimmed(text));
    const std::size_t start = text.find('>', text.find("<level")) + 1;
    return escaped(trimmed(std::string_view{text}.substr(start, text.rfind("</level>") - start)));
}

Problem damaged(int line) {
    return {.code = "damaged-export",
            .message = {JW_TEXT(
                "The property \"jumpwright\" is damaged. Restore it, or remove it to import only what Tiled shows.")},
            .line = line};
}

} // namespace

Record toRecord(const Object& object, const Scale& scale) {
    Record record = shownRecord(object, scale);
    const Result<Object> back = fromRecord(record, scale);
    if (!back || *back != object || !isRecord(record.main))
        record.main.fields[std::string(field::exact)] = {FieldType::String, exactText(object)};
    return record;
}

Result<Object> fromRecord(const Record& record, const Scale& scale) {
    const MapObject& main = record.main;
    std::optional<Object> object;
    if (main.fields.contains(field::exact)) {
        const std::string text = unescaped(valueOf(main.fields, field::exact));
        const Result<Level> alone = readLevel(text.starts_with("<?xml ") ? text : "<level>" + text + "</level>");
        if (!alone || alone->size() != 1)
            return damaged(main.line);
        object = (*alone)[alone->handles().front()];
    }
    if (!object || (!object->as<Verbatim>() && elementName(*object) != main.type))
        object = objectForElement(main.type);
    if (!object)
        return Problem{
            .code = "unknown-class",
            .message = {JW_TEXT(
                            "An object with the property \"id\" has the class \"%1\", which is no element of a level."),
                        {main.type}},
            .line = main.line};
    object->line = main.line;
    if (!object->as<Verbatim>())
        applyEdits(*object, record, shownRecord(*object, scale), scale);
    return std::move(*object);
}

bool isRecord(const MapObject& object) {
    return object.fields.contains("id") || object.fields.contains(field::exact) || object.fields.contains(field::body);
}

void putVersion(Fields& fields, int version) {
    if (version > 1)
        fields[std::string(field::version)] = {FieldType::Number, std::to_string(version)};
}

int versionIn(const Fields& fields) {
    return static_cast<int>(std::clamp(parseNumber(valueOf(fields, field::version)).value_or(1), 1.0, 1e6));
}

Fields toFields(const Settings& settings) {
    Fields fields;
    putOwnFields(fields, settings, Settings());
    putCustomFields(fields, *settings.extras, takenBySettings);
    Level empty;
    empty.editSettings() = settings;
    fields[std::string(field::exact)] = {FieldType::String, escaped(trimmed(writeLevel(empty)))};
    return fields;
}

Result<Settings> settingsFrom(const Fields& fields) {
    const Result<Level> empty = readLevel(unescaped(valueOf(fields, field::exact)));
    if (!empty)
        return damaged(0);
    Settings settings = empty->settings();
    const Fields before = toFields(settings);
    takeOwnFields(settings, Settings(), fields, before);
    takeCustomFields(settings.extras, fields, before, takenBySettings);
    return settings;
}

} // namespace jw::inline formats::tmx
