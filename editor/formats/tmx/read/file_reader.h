#pragma once

#include "editor/formats/tmx/read/element.h"
#include "editor/formats/tmx/tiled_map.h"

namespace jw::inline formats::tmx {

/// The classes and enums of the Tiled project that a map belongs to.
struct CustomTypes {
    struct Class {
        Element members;                  ///< Holds its <properties>.
        std::optional<Fields> defaults{}; ///< Worked out on first use.
    };
    struct Enum {
        std::vector<std::string> values;
        bool flags = false;
    };
    QString path;
    std::map<std::string, Class, std::less<>> classes;
    std::map<std::string, Enum, std::less<>> enums;
    int depth = 0; ///< Of the classes whose defaults are being worked out.
};

/// What the files of one map share while they are read. After a failure, readers give defaults and stop soon.
struct Reading {
    QString mapFolder;
    Failure failure{};
    Problems notes{};
    std::size_t cells = 0;
    std::size_t runs = 0;
    std::size_t inherited = 0;
    CustomTypes types{};
    std::map<QString, MapObject> shapeTemplates{}; ///< Those that tiles' collision shapes use.
};

/// Reads values from the elements of one file, and blames that file for a bad one.
class FileReader {
public:
    /// `path` is empty for the map itself.
    FileReader(Reading& reading, const QString& path);

    Reading& reading() const { return reading_; }
    bool failed() const { return reading_.failure.has_value(); }
    void fail(const Element& at, std::string_view code, Message message) const;
    void note(const Element& at, Message message) const;

    double number(const Element& element, std::string_view key, double fallback = 0) const;
    std::int64_t wholeNumber(const Element& element, std::string_view key, std::int64_t fallback, std::int64_t low,
                             std::int64_t high) const;
    int integer(const Element& element, std::string_view key, int fallback, int low, int high) const;
    bool flag(const Element& element, std::string_view key, bool fallback) const;
    std::optional<Colour> colour(const Element& element, std::string_view key) const;
    /// The class of an object or tile, under either of its names.
    static std::optional<std::string_view> classOf(const Element& element);
    /// Overrides what the element states, and leaves the rest and the tile.
    void object(const Element& element, MapObject& object) const;
    void fields(const Element& owner, Fields& fields, const std::string& prefix = {}) const;
    /// Adds those members of a class that the fields lack.
    void addDefaults(const Element& at, std::string_view className, Fields& fields,
                     const std::string& prefix = {}) const;
    /// The properties of a map, a layer or a tileset, with its class as one more.
    void fieldsWithClass(const Element& owner, Fields& fields) const;
    /// Counts what is taken over from templates, tiles and classes, which a small file could multiply without end.
    /// False once that is past the limit.
    bool inherit(const Element& at, std::size_t bytes) const;

    /// The file that a path in this file names.
    QString resolved(std::string_view stored) const;
    /// The path that a file in the map's folder would give for it.
    std::string fromMap(std::string_view stored) const;
    struct Image {
        std::string path; ///< Empty if there is none.
        Vec2 size;
        bool measured = false; ///< The size is the file's own, not the one that was last saved.
        Colour transparent{0, 0, 0, 0};
    };
    /// The owner's <image>.
    Image image(const Element& owner) const;
    /// Reads the file that an attribute names, whose root must be `rootName`. A missing one is only noted.
    std::optional<Element> open(const Element& at, std::string_view key, std::string_view rootName) const;

private:
    void badValue(const Element& element, std::string_view key, const char* text) const;
    void figure(const Element& object, Figure& figure) const;
    void field(const Element& property, const std::string& name, Fields& fields) const;

    Reading& reading_;
    std::string file_;
    QString folder_;
};

/// Tiled puts the alpha first, and sometimes leaves out the "#".
std::optional<Colour> parseTiledColour(std::string_view text);
/// About what a copy takes.
std::size_t bytesOf(const Fields& fields);
std::size_t bytesOf(const MapObject& object);
/// Fills Reading::types from the nearest .tiled-project that has the map among its folders.
void readCustomTypes(Reading& reading);

/// From a <tileset> that holds its definition.
TileSource readTileSource(const FileReader& file, const Element& tileset);
/// Checks the data of a <layer>, in any encoding, and counts it against the map's limits, without keeping it.
std::size_t countRuns(const FileReader& file, const Element& layer);
/// `runCount` is what countRuns() gave.
std::vector<CellRun> readCells(const FileReader& file, const Element& layer, std::size_t runCount);

} // namespace jw::inline formats::tmx
