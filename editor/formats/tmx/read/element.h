#pragma once

#include "editor/formats/json/json_tree.h"

#include <QString>

namespace jw::inline formats::tmx {

/// An element of one of Tiled's files. Its JSON is brought into the shape of its XML, so that one reader serves both.
class Element {
public:
    /// The key that marks a property whose type is only a guess from its value.
    static constexpr std::string_view untyped = "#untyped";

    std::string name;
    std::string text;
    std::vector<Element> children;
    int line = 0;

    void set(std::string_view key, std::string_view value);
    std::optional<std::string_view> find(std::string_view key) const;
    /// Empty if it is absent.
    std::string get(std::string_view key) const { return std::string(find(key).value_or("")); }
    /// The first of that name, or null.
    const Element* child(std::string_view childName) const;

private:
    std::string attributes_; ///< Keys and values in turn, each ended by a zero byte: a large map has millions.
};

/// The refusal of a map with more objects than a level can have.
Problem tooManyObjects(int line);

/// A <tile> for each cell of a layer comes back as the layer's text, in the "csv" encoding.
Result<Element> elementsFromXml(std::string_view utf8);
/// A map, a tileset or a template.
Result<Element> elementsFromJson(std::string_view utf8);
/// A list of properties, or the members of a class, as a <properties> element.
Element propertiesElement(const Json& json);
/// Either, as the text's first character says, or else the file's extension.
Result<Element> elementsFrom(const QString& path, std::string_view utf8);

} // namespace jw::inline formats::tmx
