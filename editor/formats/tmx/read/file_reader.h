#pragma once

#include "editor/formats/tmx/read/element.h"
#include "editor/formats/tmx/tiled_map.h"

namespace jw::inline formats::tmx {

/// What the files of one map share while they are read. After a failure, readers give defaults and stop soon.
struct Reading {
    QString mapFolder;
    Failure failure{};
    Problems notes{};
    std::size_t cells = 0;
    std::size_t runs = 0;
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
    /// Overrides what the element states, and leaves the rest.
    void figure(const Element& object, Figure& figure) const;
    void fields(const Element& owner, Fields& fields, const std::string& prefix = {}) const;

    /// The file that a path in this file names.
    QString resolved(std::string_view stored) const;
    /// The path and pixel size of the owner's <image>; an empty path if it has none.
    std::pair<std::string, Vec2> image(const Element& owner) const;
    /// Reads the file that an attribute names, whose root must be `rootName`.
    std::optional<Element> open(const Element& at, std::string_view key, std::string_view rootName) const;

private:
    void badValue(const Element& element, std::string_view key, const char* text) const;
    std::string fromMap(std::string_view stored) const;

    Reading& reading_;
    std::string file_;
    QString folder_;
};

/// From a <tileset> that holds its definition.
TileSource readTileSource(const FileReader& file, const Element& tileset);
/// Checks the data of a <layer>, in any encoding, and counts it against the map's limits, without keeping it.
std::size_t countRuns(const FileReader& file, const Element& layer);
/// `runCount` is what countRuns() gave.
std::vector<CellRun> readCells(const FileReader& file, const Element& layer, std::size_t runCount);

} // namespace jw::inline formats::tmx
