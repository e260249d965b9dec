#include "editor/formats/tmx/read/file_reader.h"

#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <QFileInfo>

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// Far past any map, and small enough that sums and products stay finite.
constexpr double largestNumber = 1e12;

/// Tiled puts the alpha first, and sometimes leaves out the "#".
std::optional<Colour> parseTiledColour(std::string_view text) {
    std::string digits(trimmed(text));
    if (digits.starts_with('#'))
        digits.erase(0, 1);
    return parseColour('#' + (digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits));
}

/// A value that does not fit its type stays the text that it is.
Field typedField(std::string_view type, const std::string& text) {
    if (type == "int" || type == "float" || type == "object") {
        if (const std::optional<double> number = parseNumber(text))
            return {type == "object" ? FieldType::Object : FieldType::Number, formatNumber(*number)};
    } else if (type == "bool") {
        if (const std::optional<bool> flag = parseFlag(text))
            return {FieldType::Bool, *flag ? "true" : "false"};
    } else if (type == "color") {
        if (const std::optional<Colour> colour = parseTiledColour(text))
            return {FieldType::Colour, formatColour(*colour)};
    }
    return {FieldType::String, text};
}

} // namespace

FileReader::FileReader(Reading& reading, const QString& path)
    : reading_(reading), file_(path.toStdString()), folder_(path.isEmpty() ? reading.mapFolder : folderOfFile(path)) {}

void FileReader::fail(const Element& at, std::string_view code, Message message) const {
    if (!failed())
        reading_.failure = Problem{.code = code, .message = std::move(message), .line = at.line, .file = file_};
}

void FileReader::note(const Element& at, Message message) const {
    reading_.notes.push_back({.severity = Severity::Warning,
                              .code = "not-imported",
                              .message = std::move(message),
                              .line = at.line,
                              .file = file_});
}

void FileReader::badValue(const Element& element, std::string_view key, const char* text) const {
    fail(element, "bad-value", {text, {std::string(key), excerpt(element.get(key))}});
}

double FileReader::number(const Element& element, std::string_view key, double fallback) const {
    const std::optional<std::string_view> text = element.find(key);
    const std::optional<double> value = text ? parseNumber(*text) : fallback;
    if (value && std::abs(*value) <= largestNumber)
        return *value;
    badValue(element, key, JW_TEXT("\"%1\" is \"%2\", which is not a number that a map can have."));
    return fallback;
}

std::int64_t FileReader::wholeNumber(const Element& element, std::string_view key, std::int64_t fallback,
                                     std::int64_t low, std::int64_t high) const {
    const double value = number(element, key, static_cast<double>(fallback));
    if (value == std::trunc(value) && value >= static_cast<double>(low) && value <= static_cast<double>(high))
        return static_cast<std::int64_t>(value);
    fail(element, "bad-value",
         {JW_TEXT("\"%1\" is \"%2\", but must be a whole number from %3 to %4."),
          {std::string(key), excerpt(element.get(key)), std::to_string(low), std::to_string(high)}});
    return low;
}

int FileReader::integer(const Element& element, std::string_view key, int fallback, int low, int high) const {
    return static_cast<int>(wholeNumber(element, key, fallback, low, high));
}

bool FileReader::flag(const Element& element, std::string_view key, bool fallback) const {
    const std::optional<std::string_view> text = element.find(key);
    const std::optional<bool> value = text ? parseFlag(*text) : fallback;
    if (!value)
        badValue(element, key, JW_TEXT("\"%1\" is \"%2\", which is neither 1 nor 0."));
    return value.value_or(fallback);
}

std::optional<Colour> FileReader::colour(const Element& element, std::string_view key) const {
    const std::string text = element.get(key);
    const std::optional<Colour> value = parseTiledColour(text);
    if (!value && !text.empty())
        badValue(element, key, JW_TEXT("\"%1\" is \"%2\", which is not a colour."));
    return value;
}

std::optional<std::string_view> FileReader::classOf(const Element& element) {
    for (const char* key : {"class", "type"})
        if (const auto text = element.find(key); text && !text->empty())
            return text;
    return {};
}

void FileReader::figure(const Element& object, Figure& figure) const {
    figure.position = {number(object, "x", figure.position.x), number(object, "y", figure.position.y)};
    figure.size = {number(object, "width", figure.size.x), number(object, "height", figure.size.y)};
    figure.rotation = number(object, "rotation", figure.rotation);
    for (const Element& child : object.children) {
        if (child.name == "ellipse" || child.name == "point") {
            figure.form = child.name == "point" ? Form::Point : Form::Ellipse;
        } else if (child.name == "capsule") {
            note(child, {JW_TEXT("A capsule is imported as a rectangle.")});
        } else if (child.name == "polygon" || child.name == "polyline") {
            figure.form = child.name == "polygon" ? Form::Polygon : Form::Polyline;
            const std::optional<Points> points = parsePoints(child.get("points"));
            const auto isTame = [](Vec2 p) { return std::abs(p.x) + std::abs(p.y) <= largestNumber; };
            if (!points || !std::ranges::all_of(*points, isTame))
                badValue(child, "points", JW_TEXT("\"%1\" is \"%2\", which is not a list of points."));
            else if (points->size() > limits::outlineVertices)
                fail(child, "too-large",
                     {JW_TEXT("An outline has more than %1 vertices."), {std::to_string(limits::outlineVertices)}});
            else
                figure.points = *points;
        }
    }
}

void FileReader::fields(const Element& owner, Fields& fields, const std::string& prefix) const {
    const Element* list = owner.child("properties");
    if (!list)
        return;
    if (prefix.size() > 1000)
        return fail(owner, "too-large", {JW_TEXT("The name of a property with members is too long.")});
    for (const Element& property : list->children) {
        const std::string name = prefix + property.get("name");
        const std::string type = property.get("type");
        const std::string text(property.find("value").value_or(property.text));
        if (type == "class") {
            fields[name] = {FieldType::String, property.get("propertytype")};
            this->fields(property, fields, name + '.');
        } else if (type == "file" && !text.empty()) {
            fields[name] = {FieldType::File, fromMap(text)};
        } else {
            fields[name] = typedField(type, text);
        }
    }
}

QString FileReader::resolved(std::string_view stored) const { return resolvePath(folder_, stored); }

std::string FileReader::fromMap(std::string_view stored) const {
    return storedPath(reading_.mapFolder, resolved(stored));
}

std::pair<std::string, Vec2> FileReader::image(const Element& owner) const {
    const Element* image = owner.child("image");
    if (!image)
        return {};
    const std::string source = image->get("source");
    if (source.empty()) {
        if (image->child("data"))
            note(*image, {JW_TEXT("An image that is stored inside the map is left out. Save it as a file.")});
        return {};
    }
    if (image->find("trans"))
        note(*image,
             {JW_TEXT("The transparent colour of \"%1\" stays visible. Give the image an alpha channel."), {source}});
    QSize size(integer(*image, "width", 0, 0, 1 << 24), integer(*image, "height", 0, 0, 1 << 24));
    if (size.isEmpty() && QFileInfo(resolved(source)).isFile())
        size = imageSize(resolved(source));
    return {fromMap(source), Vec2{1.0 * size.width(), 1.0 * size.height()}};
}

std::optional<Element> FileReader::open(const Element& at, std::string_view key, std::string_view rootName) const {
    if (failed())
        return {};
    const QString path = resolved(at.get(key));
    if (!QFileInfo(path).isFile()) {
        fail(at, "missing-file", {JW_TEXT("The map needs the file \"%1\", which is not there."), {at.get(key)}});
        return {};
    }
    const Result<QByteArray> text = readTextFile(path);
    Result<Element> root = text ? elementsFrom(path, viewOf(*text)) : text.problem();
    if (!root) {
        reading_.failure = root.problem();
        reading_.failure->file = path.toStdString();
        return {};
    }
    if (root->name != rootName) {
        fail(at, "wrong-file",
             {JW_TEXT("\"%1\" holds a \"%2\", where a \"%3\" is needed."),
              {at.get(key), root->name, std::string(rootName)}});
        return {};
    }
    return std::move(*root);
}

} // namespace jw::inline formats::tmx
