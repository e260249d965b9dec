#include "editor/formats/ldtk/ldtk_reading.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline formats::ldtk {
namespace {

using tmx::Field;
using tmx::FieldType;

std::string numbersOf(JsonFields& json, const Json& value, std::initializer_list<const char*> keys) {
    std::string text;
    for (const char* key : keys)
        text.append(text.empty() ? "" : ",").append(formatNumber(json.number(value, key)));
    return text;
}

/// An entity of another level is named by that level's file and its id there.
Field referenceField(Room& room, const Json& value) {
    JsonFields& json = room.reading.json;
    const std::string entity = json.text(value, "entityIid");
    const std::string level = json.text(value, "levelIid");
    if (level == room.iid)
        return {FieldType::Object, std::to_string(room.numberOf(entity))};
    const auto file = room.reading.files.find(level);
    return {FieldType::String, (file == room.reading.files.end() ? level : file->second) + '#' + entity};
}

Field fieldOf(Room& room, std::string_view type, const Json& value) {
    Reading& reading = room.reading;
    if (value.type == Json::Type::Number)
        return {FieldType::Number, formatNumber(value.number)};
    if (value.type == Json::Type::Bool)
        return {FieldType::Bool, value.number != 0 ? "true" : "false"};
    if (value.find("entityIid"))
        return referenceField(room, value);
    if (value.type == Json::Type::Object)
        return {FieldType::String, value.find("cx") ? numbersOf(reading.json, value, {"cx", "cy"})
                                                    : numbersOf(reading.json, value, {"x", "y", "w", "h"})};
    if (const std::optional<Colour> colour = type == "Color" ? parseColour(value.text) : std::nullopt)
        return {FieldType::Colour, formatColour(*colour)};
    if (type == "FilePath" && !value.text.empty())
        return {FieldType::File, reading.fromProject(value.text)};
    const auto choices = reading.enums.find(std::string(type.substr(type.find('.') + 1)));
    if (type.find("Enum.") == std::string_view::npos || choices == reading.enums.end() ||
        !reading.spend(value, choices->second.size() / 16))
        return {FieldType::String, value.text};
    const bool listed =
        !value.text.empty() && ('|' + choices->second + '|').find('|' + value.text + '|') != std::string::npos;
    return {FieldType::String, value.text, listed ? choices->second : std::string()};
}

/// In the entity's box, as its definition says.
void placePicture(MapObject& object, const std::string& mode, Vec2 natural, Vec2 pivot) {
    const Vec2 box = object.figure.size;
    Vec2 size = natural;
    if (mode == "FitInside" || mode.empty())
        size = natural * std::min(box.x / natural.x, box.y / natural.y);
    else if (mode != "FullSizeUncropped")
        return;
    object.picture = std::make_shared<tmx::Figure>(tmx::Figure{
        tmx::Form::Rect, object.figure.position + Vec2{(box.x - size.x) * pivot.x, (box.y - size.y) * pivot.y}, size});
}

/// From the entity through the cells of its first field of points; nothing without any.
std::optional<tmx::Figure> patrolOf(JsonFields& json, const Json& entity, const MapObject& object, double side) {
    const Vec2 own = json.pair(entity, "__grid");
    for (const Json& field : json.list(entity, "fieldInstances")) {
        const Json* value = field.find("__value");
        if (!value || !json.text(field, "__type").ends_with(value->type == Json::Type::Array ? "<Point>" : "Point"))
            continue;
        tmx::Figure line{tmx::Form::Polyline, object.figure.position + object.figure.size / 2, {}, 0, Points(1)};
        for (const Json& point : value->type == Json::Type::Array ? std::span(value->items) : std::span(value, 1))
            if (point.find("cx") && line.points.size() < limits::outlineVertices)
                line.points.push_back((Vec2{json.number(point, "cx"), json.number(point, "cy")} - own) * side);
        if (line.points.size() > 1)
            return line;
    }
    return {};
}

} // namespace

void readFields(Room& room, const Json& owner, tmx::Fields& fields) {
    JsonFields& json = room.reading.json;
    for (const Json& field : json.list(owner, "fieldInstances")) {
        const std::string name = json.text(field, "__identifier").substr(0, 200);
        std::string type = json.text(field, "__type").substr(0, 200);
        const Json* value = field.find("__value");
        if (value && value->type != Json::Type::Array) {
            fields[name] = fieldOf(room, type, *value);
        } else if (value) {
            if (type.starts_with("Array<") && type.ends_with('>'))
                type = type.substr(6, type.size() - 7);
            std::string all;
            for (std::size_t i = 0; i < value->items.size(); ++i) {
                const Field& item = fields[name + '.' + std::to_string(i + 1)] = fieldOf(room, type, value->items[i]);
                all.append(i == 0 ? "" : ", ")
                    .append(item.type == FieldType::Object ? json.text(value->items[i], "entityIid") : item.value);
            }
            fields[name] = {FieldType::String, all};
        }
    }
}

void readEntities(Room& room, const Json& instance, MapLayer layer) {
    Reading& reading = room.reading;
    JsonFields& json = reading.json;
    for (const Json& entity : json.list(instance, "entityInstances")) {
        MapObject object{
            .line = entity.line, .key = json.text(entity, "iid"), .type = json.text(entity, "__identifier")};
        object.id = object.key.empty() ? ++room.lastNumber : room.numberOf(object.key);
        if (object.key.empty())
            object.key = "object-" + std::to_string(object.id);
        const Json& definition = reading.definition(reading.entities, entity, "defUid");
        const Vec2 pivot = json.pair(entity, "__pivot");
        const Vec2 size{json.number(entity, "width", json.number(definition, "width")),
                        json.number(entity, "height", json.number(definition, "height"))};
        object.figure = {tmx::Form::Rect,
                         layer.offset + json.pair(entity, "px") - Vec2{size.x * pivot.x, size.y * pivot.y}, size};
        readFields(room, entity, object.fields);
        for (const Json& tag : json.list(entity, "__tags"))
            if (const std::string_view role = tmx::roleNamed(tag.text);
                !role.empty() && tmx::roleNamed(object.type).empty())
                room.map.guesses.try_emplace(roleChoiceKey("class:" + object.type), role);

        const Json* tile = entity.find("__tile");
        if (const auto sheet = tile ? reading.sheets.find(reading.uid(*tile, "tilesetUid")) : reading.sheets.end();
            sheet != reading.sheets.end()) {
            const auto pixels = [&](const char* key, int least) {
                return json.integer(*tile, key, least, least, limits::imageSide);
            };
            const PixelRect crop{pixels("x", 0), pixels("y", 0), pixels("w", 1), pixels("h", 1)};
            object.tile = room.partOf(sheet->second.source->sheet.image, crop);
            placePicture(object, json.text(definition, "tileRenderMode"), {1.0 * crop.width, 1.0 * crop.height}, pivot);
        }
        if (std::optional<tmx::Figure> line = patrolOf(json, entity, object, layer.cell->x))
            object.patrol = std::make_shared<tmx::Figure>(std::move(*line));
        layer.objects.push_back(std::move(object));
    }
    if (!layer.objects.empty())
        room.map.layers.push_back(std::move(layer));
}

} // namespace jw::inline formats::ldtk
