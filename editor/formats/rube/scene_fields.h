#pragma once

#include "editor/formats/json/json_fields.h"

namespace jw::inline formats::rube {

/// What reading a scene has to say. Reading goes on with defaults after a failure, and the first one is kept.
struct Findings : JsonFields {
    Problems notes;
};

/// One JSON object of a scene, read by the format's conventions: an absent key is 0, false or empty.
class Fields {
public:
    /// `id` is that of the object of the level that it becomes or belongs to.
    Fields(const Json& json, Findings& findings, std::string id);

    const std::string& id() const { return id_; }
    int line() const { return json_.line; }
    bool has(std::string_view key) const { return json_.find(key) != nullptr; }

    double number(std::string_view key, double absent = 0) const;
    /// The file has radians.
    double degrees(std::string_view key) const;
    int integer(std::string_view key, int absent = 0) const;
    /// The 16 bits of a collision filter.
    std::uint16_t bits(std::string_view key, std::uint16_t absent) const;
    bool flag(std::string_view key, bool absent = false) const { return findings_.flag(json_, key, absent); }
    std::string text(std::string_view key) const { return findings_.text(json_, key); }
    std::vector<std::string> texts(std::string_view key) const { return findings_.texts(json_, key); }
    Vec2 vector(std::string_view key) const;
    Points points(std::string_view key) const;
    Colour colour(std::string_view key) const;
    /// A place in a list of `count` things; nothing, and a failure, if there is no such place.
    std::optional<std::size_t> index(std::string_view key, std::size_t count) const;
    Fields object(std::string_view key) const;
    std::span<const Json> list(std::string_view key) const { return findings_.list(json_, key); }
    /// An item of one of its lists.
    Fields inner(const Json& item) const { return {item, findings_, id_}; }

    /// Fills in the "customProperties".
    void readCustomProperties(SharedValue<Extras>& extras) const;

    /// Says what was dropped or approximated, at the key's line if it is there.
    void note(std::string_view key, Message message) const;
    void fail(std::string_view key, std::string_view code, Message message) const;

private:
    int lineOf(std::string_view key) const;
    double numberIn(const Json& value, std::string_view key) const;
    double wholeNumber(std::string_view key, double absent, double low, double high) const;

    const Json& json_;
    Findings& findings_;
    std::string id_;
};

} // namespace jw::inline formats::rube
