#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Jumpwright's levels for a game of your own. Metres, seconds, degrees counter-clockwise, y up. Text is UTF-8.
/// Nothing here throws, apart from running out of memory.
namespace jumpwright {

namespace detail {
struct LevelData;
struct Access;
} // namespace detail

struct Vec2 {
    double x = 0;
    double y = 0;
};

struct Pose {
    Vec2 position;
    double angle = 0;
};

/// Why a level cannot be read or played.
struct Error {
    int line = 0;        ///< In the level's file; 0 if it has none.
    std::string code;    ///< As `jumpwright check` prints it, such as "missing-body".
    std::string message; ///< In English.
    std::string file{};  ///< The one that `line` is in, if there can be any doubt.
};

/// A value, or the error that stood in its way. Test it before you take the value.
template <class T> class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

/// A custom property, as the designer typed it.
struct Property {
    std::string name;
    std::string type; ///< "string", "number", "bool", "colour", "choice" or "object" (an id).
    std::string value;

    /// Nothing if the value is no number.
    std::optional<double> number() const;
    /// Nothing if it is neither true nor false.
    std::optional<bool> flag() const;
};

/// One object of a level, as it was placed. It is cheap to copy, and keeps its level alive.
class Object {
public:
    const std::string& id() const;
    const std::string& name() const;
    /// Its element in the file: "box", "crate", "platform", "body", "player", "joint", "goal", "marker" and so on.
    std::string_view element() const;
    Pose pose() const;
    /// The full size of whatever is one rectangle, such as a box, a zone, a sprite or the player.
    std::optional<Vec2> size() const;
    /// Any attribute of its element, defaults included, spelled as in the file. Nothing if there is no such attribute.
    std::optional<std::string> attribute(std::string_view key) const;

    /// Its custom properties. A marker or region also has the defaults of its type.
    std::vector<Property> properties() const;
    std::optional<Property> property(std::string_view name) const;

    bool operator==(const Object& other) const { return level_ == other.level_ && index_ == other.index_; }
    bool operator!=(const Object& other) const { return !(*this == other); }

private:
    friend struct detail::Access;
    Object(std::shared_ptr<const detail::LevelData> level, std::size_t index)
        : level_(std::move(level)), index_(index) {}

    std::shared_ptr<const detail::LevelData> level_;
    std::size_t index_;
};

/// A level that has been read. It never changes, so copies are cheap and any thread may use one.
class Level {
public:
    /// Reads a .jwl file, and brings its prefab instances and shared types up to date with the files that are there.
    static Result<Level> load(const std::string& path);
    /// Reads the text of one, with its instances as they are stored in it.
    static Result<Level> parse(std::string_view text);

    const std::string& name() const;
    /// The custom properties of the level as a whole.
    std::vector<Property> properties() const;
    /// In the order of the file.
    std::vector<Object> objects() const;
    /// The object with that id, or else the first with that name.
    std::optional<Object> find(std::string_view idOrName) const;
    /// All that stands in the way of playing it.
    std::vector<Error> errors() const;

private:
    friend struct detail::Access;
    explicit Level(std::shared_ptr<const detail::LevelData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::LevelData> data_;
};

} // namespace jumpwright
