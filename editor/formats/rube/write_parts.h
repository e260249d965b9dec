#pragma once

#include "game/json/data_writer.h"
#include "game/level/level.h"

namespace jw::inline formats::rube {

/// Writes members of the object that is open, by the format's conventions.
class Members {
public:
    explicit Members(DataWriter& out) : out_(out) {}

    DataWriter& out() const { return out_; }
    void number(std::string_view key, double value) const;
    void radians(std::string_view key, double degrees) const { number(key, toRadians(degrees)); }
    void integer(std::string_view key, std::int64_t value) const { out_.key(key).number(static_cast<double>(value)); }
    void flag(std::string_view key, bool value) const { out_.key(key).flag(value); }
    void text(std::string_view key, std::string_view value) const { out_.key(key).text(value); }
    void vector(std::string_view key, Vec2 value) const;
    void points(std::string_view key, const Points& values) const;
    void colour(std::string_view key, Colour value) const;
    void customProperties(const std::vector<CustomProperty>& properties) const;

private:
    DataWriter& out_;
};

/// Each writes what is the body's or joint's own: not its name, its place or what it names.
void writeBody(const Members& members, const Body& body);
void writeJoint(const Members& members, const Level& level, const Joint& joint);

} // namespace jw::inline formats::rube
