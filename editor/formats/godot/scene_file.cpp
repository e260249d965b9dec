#include "editor/formats/godot/scene_file.h"

#include "editor/formats/export/export_bundle.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/properties/values.h"

namespace jw::inline formats::godot {
namespace {

std::string shortNumber(double value) { return formatNumber(std::round(value * 1e6) / 1e6 + 0.0); }

/// Without what has a meaning in a node path.
std::string nodeName(std::string_view wanted) {
    std::string name(trimmed(wanted));
    for (char& letter : name)
        if (static_cast<unsigned char>(letter) < 0x20 || std::string_view(".:@/\"%\\").find(letter) != name.npos)
            letter = '_';
    return name.empty() ? "_" : name;
}

} // namespace

std::string quotedText(std::string_view utf8) {
    std::string out = "\"";
    for (const char letter : utf8) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') {
            out += {'\\', letter};
        } else if (letter == '\n') {
            out += "\\n";
        } else if (letter == '\t') {
            out += "\\t";
        } else if (code >= 0x20) {
            out += letter;
        } else if (code != 0) {
            out += {'\\', 'u', '0', '0', "01"[code >> 4], "0123456789abcdef"[code & 15]};
        }
    }
    return out + '"';
}

std::string real(double value) {
    const std::string text = formatNumber(std::abs(value) > 1e9 ? value : std::round(value * 1e9) / 1e9 + 0.0);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string boolean(bool value) { return value ? "true" : "false"; }

std::string color(Colour colour) {
    std::string out;
    for (const std::uint8_t part : {colour.r, colour.g, colour.b, colour.a})
        out += (out.empty() ? "Color(" : ", ") + shortNumber(part / 255.0);
    return out + ')';
}

std::string dictionary(const Assignments& entries) {
    std::string out;
    for (const auto& [key, value] : entries)
        out += (out.empty() ? "" : ", ") + quotedText(key) + ": " + value;
    return '{' + out + '}';
}

std::string SceneFile::size(Vec2 metres) const {
    return "Vector2(" + shortNumber(metres.x * scale_) + ", " + shortNumber(metres.y * scale_) + ')';
}

std::string SceneFile::vectors(const Points& metres) const {
    std::string out;
    for (const Vec2 point : metres)
        out += (out.empty() ? "" : ", ") + shortNumber(point.x * scale_) + ", " + shortNumber(-point.y * scale_);
    return word("PoolVector2Array(", "PackedVector2Array(") + out + ')';
}

Assignments SceneFile::placed(const Pose& pose) const {
    Assignments assignments;
    if (pose.position != Vec2{})
        assignments.emplace_back("position", vector(pose.position));
    if (pose.angle != 0)
        assignments.emplace_back("rotation", real(-toRadians(pose.angle)));
    return assignments;
}

std::string SceneFile::idText(std::size_t id) const {
    return isFour() ? quotedText(std::to_string(id)) : std::to_string(id);
}

std::string SceneFile::reference(const char* kind, std::size_t id) const { return kind + ('(' + idText(id) + ')'); }

std::string SceneFile::texture(const std::string& path) {
    const auto [entry, isNew] = textures_.emplace(path, textures_.size() + 1);
    if (isNew)
        textureText_ += "\n[ext_resource path=" + quotedText(path) + " type=\"" + word("Texture", "Texture2D") +
                        "\" id=" + idText(entry->second) + "]\n";
    return reference("ExtResource", entry->second);
}

std::string SceneFile::resource(std::string_view type, const Assignments& assignments) {
    std::string lines;
    for (const auto& [key, value] : assignments)
        lines.append(key).append(" = ").append(value).append("\n");
    const auto [entry, isNew] = resources_.emplace(std::string(type) + lines, resources_.size() + 1);
    if (isNew)
        resourceText_ += "\n[sub_resource type=" + quotedText(type) + " id=" + idText(entry->second) + "]\n" + lines;
    return reference("SubResource", entry->second);
}

std::string SceneFile::script(const char* name) {
    const auto [entry, isNew] = scripts_.try_emplace(name);
    if (isNew) {
        const QByteArray source = engineFile(QString(word("godot3/", "godot4/")) + name);
        entry->second = resource("GDScript", {{"script/source", quotedText(viewOf(source))}});
    }
    return entry->second;
}

std::string SceneFile::node(const std::string& parent, std::string_view name, std::string_view type,
                            const Assignments& assignments, std::string_view group) {
    const bool isRoot = nodeText_.empty();
    const std::string folder = parent == "." ? "" : parent + '/';
    const std::string stem = nodeName(name);
    std::string unique = stem;
    while (!isRoot && !paths_.emplace(folder + unique, 1).second)
        unique.assign(stem).append(std::to_string(++paths_[folder + stem]));

    nodeText_ += "\n[node name=" + quotedText(unique) + " type=" + quotedText(type);
    if (!isRoot)
        nodeText_ += " parent=" + quotedText(parent);
    if (!group.empty())
        nodeText_ += " groups=[" + quotedText(group) + ']';
    nodeText_ += "]\n";
    for (const auto& [key, value] : assignments)
        set(key, value);
    return isRoot ? "." : folder + unique;
}

void SceneFile::set(std::string_view key, std::string_view value) {
    nodeText_.append(key).append(" = ").append(value).append("\n");
}

void SceneFile::setMetadata(const Assignments& entries) {
    if (!isFour())
        return set("__meta__", dictionary(entries));
    for (const auto& [key, value] : entries)
        set("metadata/" + key, value);
}

QByteArray SceneFile::finish() const {
    const std::string header = "[gd_scene load_steps=" + std::to_string(textures_.size() + resources_.size() + 1) +
                               " format=" + word("2", "3") + "]\n";
    return QByteArray::fromStdString(header + textureText_ + resourceText_ + nodeText_);
}

} // namespace jw::inline formats::godot
