#pragma once

#include "game/base/math.h"
#include "game/level/objects/extras.h"

#include <QByteArray>

#include <map>
#include <unordered_map>

namespace jw::inline formats::godot {

enum class Version : std::uint8_t { Three, Four };

/// Keys with their values, as the file spells them.
using Assignments = std::vector<std::pair<std::string, std::string>>;

std::string quotedText(std::string_view utf8);
/// Always with a decimal point, since Godot tells a float from an int by that.
std::string real(double value);
std::string boolean(bool value);
std::string color(Colour colour);
std::string dictionary(const Assignments& entries);

/// A .tscn file that is being written. It takes a level's metres, degrees and y up, and writes Godot's pixels, radians
/// and y down.
class SceneFile {
public:
    SceneFile(Version version, double pixelsPerMetre) : version_(version), scale_(pixelsPerMetre) {}

    bool isFour() const { return version_ == Version::Four; }
    /// The one of two spellings that this version has.
    const char* word(const char* three, const char* four) const { return isFour() ? four : three; }
    double pixelsPerMetre() const { return scale_; }

    std::string pixels(double metres) const { return real(metres * scale_); }
    std::string size(Vec2 metres) const;
    std::string vector(Vec2 metres) const { return size({metres.x, -metres.y}); }
    std::string vectors(const Points& metres) const;
    /// "position" and "rotation", where they are not 0.
    Assignments placed(const Pose& pose) const;

    /// These give a reference, which is the same for equal resources.
    std::string texture(const std::string& path);
    std::string resource(std::string_view type, const Assignments& assignments);
    /// One of resources/engines, built into the scene.
    std::string script(const char* name);

    /// Starts a node, under a name like `name` that is valid and new in its parent, and gives its path. The first is
    /// the root, whose path is ".".
    std::string node(const std::string& parent, std::string_view name, std::string_view type,
                     const Assignments& assignments = {}, std::string_view group = {});
    /// These add to the last node.
    void set(std::string_view key, std::string_view value);
    void setMetadata(const Assignments& entries);

    QByteArray finish() const;

private:
    std::string reference(const char* kind, std::size_t id) const;
    std::string idText(std::size_t id) const;

    Version version_;
    double scale_;
    std::string textureText_;
    std::string resourceText_;
    std::string nodeText_;
    std::unordered_map<std::string, std::size_t> textures_;
    std::unordered_map<std::string, std::size_t> resources_;
    std::map<std::string, std::string> scripts_;
    std::unordered_map<std::string, int> paths_; ///< With the last number that made a namesake unique.
};

} // namespace jw::inline formats::godot
