#pragma once

#include "game/base/math.h"

#include <cstdint>
#include <string>

namespace jw::inline json {

/// Streams nested values as JSON or as a Lua table, in the order given. Any text stays text.
/// It builds no tree, since an export may hold a million bodies, and spells each number in its shortest form.
class DataWriter {
public:
    enum class Syntax : std::uint8_t { Json, Lua };
    /// One item a line, all on the line, or that without spaces. What lies inside a container is at least as tight.
    enum class Layout : std::uint8_t { Lines, Inline, Compact };

    explicit DataWriter(Syntax syntax = Syntax::Json) : syntax_(syntax) {}

    /// Names the next value inside an object.
    DataWriter& key(std::string_view name);
    void beginObject(Layout layout = Layout::Inline) { begin('{', layout); }
    void beginArray(Layout layout = Layout::Inline) { begin('[', layout); }
    void end();

    void null();
    void flag(bool value);
    /// What is not finite is written as null.
    void number(double value);
    /// In JSON, bytes that are not UTF-8 become U+FFFD.
    void text(std::string_view utf8);
    /// [x, y].
    void point(Vec2 value);
    void points(const Points& values);

    /// The text, without a line end.
    std::string finish();

private:
    struct Container {
        char bracket;
        Layout layout;
        bool empty = true;
        bool inChunk = false;
        std::size_t tablesOutside = 0;
    };
    void begin(char bracket, Layout layout);
    void separate();
    void beginValue();
    void newLine();
    void quote(std::string_view utf8);

    Syntax syntax_;
    std::string out_;
    std::vector<Container> open_;
    bool afterKey_ = false;
    std::size_t tables_ = 0; ///< In the Lua function that is being written.
};

} // namespace jw::inline json
