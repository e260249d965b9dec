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

constexpr std::size_t maxInherited = std::size_t{512} << 20;

} // namespace

std::optional<Colour> parseTiledColour(std::string_view text) {
    std::string digits(trimmed(text));
    if (digits.starts_with('#'))
        digits.erase(0, 1);
    return parseColour('#' + (digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits));
}

std::size_t bytesOf(const Fields& fields) {
    std::size_t bytes = 0;
    for (const auto& [name, field] : fields)
        bytes += 160 + name.size() + field.value.size() + field.choices.size();
    return bytes;
}

std::size_t bytesOf(const MapObject& object) {
    return bytesOf(object.fields) + object.figure.points.size() * sizeof(Vec2) + object.name.size() +
           object.type.size() + (object.text ? object.text->size() : 0);
}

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

void FileReader::object(const Element& element, MapObject& object) const {
    object.name = std::string(element.find("name").value_or(object.name));
    object.type = std::string(classOf(element).value_or(object.type));
    object.visible = flag(element, "visible", object.visible);
    object.opacity = std::clamp(number(element, "opacity", object.opacity), 0.0, 1.0);
    figure(element, object.figure);
    fields(element, object.fields);
    if (const Element* text = element.child("text"))
        object.text = text->text;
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

bool FileReader::inherit(const Element& at, std::size_t bytes) const {
    if ((reading_.inherited += bytes) > maxInherited)
        fail(at, "too-large", {JW_TEXT("The map is too large once its templates and tiles are filled in.")});
    return !failed();
}

QString FileReader::resolved(std::string_view stored) const { return resolvePath(folder_, stored); }

std::string FileReader::fromMap(std::string_view stored) const {
    return storedPath(reading_.mapFolder, resolved(stored));
}

FileReader::Image FileReader::image(const Element& owner) const {
    const Element* image = owner.child("image");
    if (!image)
        return {};
    const std::string source = image->get("source");
    if (source.empty()) {
        if (image->child("data"))
            note(*image, {JW_TEXT("An image that is stored inside the map is left out. Save it as a file.")});
        return {};
    }
    const QSize saved(integer(*image, "width", 0, 0, 1 << 24), integer(*image, "height", 0, 0, 1 << 24));
    const QSize real = imageSize(resolved(source));
    const QSize size = real.isEmpty() ? saved : real;
    return {fromMap(source),
            {1.0 * size.width(), 1.0 * size.height()},
            !real.isEmpty(),
            colour(*image, "trans").value_or(Image().transparent)};
}

std::optional<Element> FileReader::open(const Element& at, std::string_view key, std::string_view rootName) const {
    if (failed())
        return {};
    const QString path = resolved(at.get(key));
    if (!QFileInfo(path).isFile()) {
        note(at, {JW_TEXT("The map needs the file \"%1\", which is not there."), {at.get(key)}});
        reading_.notes.back().code = "missing-file";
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
