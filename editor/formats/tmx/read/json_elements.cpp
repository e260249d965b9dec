#include "editor/formats/tmx/read/element.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

namespace jw::inline formats::tmx {
namespace {

std::string scalarText(const Json& value) {
    if (value.type == Json::Type::Bool)
        return value.number != 0 ? "true" : "false";
    if (value.type != Json::Type::Number)
        return value.text;
    const bool whole = value.number == std::trunc(value.number) && std::abs(value.number) < 1e15;
    return whole ? std::to_string(static_cast<std::int64_t>(value.number)) : formatNumber(value.number);
}

std::string memberText(const Json& json, std::string_view key) {
    const Json* member = json.find(key);
    return member ? scalarText(*member) : std::string();
}

bool isScalar(const Json& value) {
    return value.type == Json::Type::Bool || value.type == Json::Type::Number || value.type == Json::Type::String;
}

Element emptyElement(std::string name, const Json& json) {
    Element element;
    element.name = std::move(name);
    element.line = json.line;
    return element;
}

Element itemElement(const char* name, const Json& item);

/// Gives a property its value, which tells its type where the file does not.
void putValue(Element& property, const Json& value) {
    if (value.type == Json::Type::Object) {
        property.set("type", "class");
        property.children.push_back(propertiesElement(value));
    } else if (value.type == Json::Type::Array) {
        property.set("type", "list");
        for (const Json& item : value.items)
            property.children.push_back(itemElement("item", item));
    } else {
        if (value.type != Json::Type::String)
            property.set("type", value.type == Json::Type::Bool ? "bool" : "float");
        property.set("value", scalarText(value));
    }
}

/// A property, or an item of a list.
Element itemElement(const char* name, const Json& item) {
    Element property = emptyElement(name, item);
    for (const auto& [member, key] : {std::pair{"name", "name"},
                                      {"type", "type"},
                                      {"propertytype", "propertytype"},
                                      {"propertyType", "propertytype"}})
        if (item.find(member))
            property.set(key, memberText(item, member));
    if (const Json* value = item.type == Json::Type::Object ? item.find("value") : &item)
        putValue(property, *value);
    return property;
}

Element elementFor(std::string name, const Json& json);

void putCells(Element& element, const Json& data) {
    element.text = data.text;
    element.set("encoding", data.type == Json::Type::Array ? "csv" : "base64");
    for (const Json& cell : data.items)
        element.text += (&cell == data.items.data() ? "" : ",") + scalarText(cell);
}

Element dataElement(const Json& layer) {
    Element data = emptyElement("data", layer);
    data.set("compression", memberText(layer, "compression"));
    if (const Json* cells = layer.find("data"))
        putCells(data, *cells);
    if (const Json* chunks = layer.find("chunks")) {
        for (const Json& chunk : chunks->items) {
            data.children.push_back(elementFor("chunk", chunk));
            if (const Json* cells = chunk.find("data"))
                putCells(data.children.back(), *cells);
        }
    }
    return data;
}

Element imageElement(const Json& owner) {
    Element image = emptyElement("image", owner);
    for (const auto& [member, key] : {std::pair{"image", "source"},
                                      {"imagewidth", "width"},
                                      {"imageheight", "height"},
                                      {"transparentcolor", "trans"}}) {
        if (owner.find(member))
            image.set(key, memberText(owner, member));
    }
    return image;
}

Element pointsElement(const Json& list) {
    std::string points;
    for (const Json& point : list.items)
        points += memberText(point, "x") + ',' + memberText(point, "y") + ' ';
    Element element = emptyElement(list.key, list);
    element.set("points", points);
    return element;
}

void addMember(Element& element, const Json& owner, const Json& member) {
    const std::string& key = member.key;
    std::vector<Element>& children = element.children;
    if (key == "properties") {
        children.push_back(propertiesElement(member));
    } else if (key == "layers") {
        for (const Json& layer : member.items) {
            const std::string type = memberText(layer, "type");
            children.push_back(elementFor(type == "tilelayer" ? "layer" : type, layer));
        }
    } else if (key == "tilesets" || key == "objects" || key == "tiles") {
        for (const Json& item : member.items) {
            children.push_back(elementFor(key.substr(0, key.size() - 1), item));
            if (member.type == Json::Type::Object)
                children.back().set("id", item.key);
        }
    } else if (key == "tileproperties") {
        for (const Json& item : member.items) {
            children.push_back(emptyElement("tile", item));
            children.back().set("id", item.key);
            children.back().children.push_back(propertiesElement(item));
        }
    } else if (key == "animation") {
        Element& animation = children.emplace_back(emptyElement(key, member));
        for (const Json& frame : member.items)
            animation.children.push_back(elementFor("frame", frame));
    } else if (key == "polygon" || key == "polyline") {
        children.push_back(pointsElement(member));
    } else if (key == "image") {
        children.push_back(imageElement(owner));
    } else if (key == "ellipse" || key == "point" || key == "capsule") {
        if (member.number != 0)
            children.push_back(emptyElement(key, member));
    } else if (member.type == Json::Type::Object) {
        children.push_back(elementFor(key, member));
        children.back().text = memberText(member, "text");
    } else if (isScalar(member) && key != "data") {
        element.set(key, scalarText(member));
    }
}

Element elementFor(std::string name, const Json& json) {
    Element element = emptyElement(std::move(name), json);
    for (const Json& member : json.items)
        addMember(element, json, member);
    if (element.name == "layer")
        element.children.push_back(dataElement(json));
    return element;
}

} // namespace

Element propertiesElement(const Json& json) {
    Element properties = emptyElement("properties", json);
    for (const Json& item : json.items) {
        if (json.type != Json::Type::Object) {
            properties.children.push_back(itemElement("property", item));
            continue;
        }
        // A member of a class, or a property as Tiled wrote it before 1.2.
        Element& property = properties.children.emplace_back(emptyElement("property", item));
        property.set("name", item.key);
        property.set(Element::untyped, {});
        putValue(property, item);
    }
    return properties;
}

Result<Element> elementsFromJson(std::string_view utf8) {
    // A first pass builds nothing, so that a map past a limit is refused quickly.
    std::size_t objects = 0;
    const Result<Json> counted = parseJson(utf8, [&objects](const JsonPlace& place) -> Result<JsonChoice> {
        if (place.listKey == "objects" && ++objects > limits::objects)
            return tooManyObjects(0);
        return JsonChoice::Skip;
    });
    const Result<Json> json = counted ? parseJson(utf8) : counted.problem();
    if (!json)
        return json.problem();
    std::string type = memberText(*json, "type");
    if (type.empty())
        type = json->find("layers") ? "map" : json->find("object") ? "template" : "tileset";
    return elementFor(std::move(type), *json);
}

} // namespace jw::inline formats::tmx
