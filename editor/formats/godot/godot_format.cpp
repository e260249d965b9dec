#include "editor/formats/godot/godot_format.h"

#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/export/plain_ground.h"
#include "editor/formats/export/plain_values.h"
#include "editor/formats/export/shared_claims.h"
#include "editor/formats/godot/nodes.h"

#include <algorithm>
#include <utility>

namespace jw::inline formats::godot {
namespace {

constexpr const char* filterIsImported =
    JW_TEXT("%1: for sharp pixels, turn off Filter for its image in Godot's Import dock.");
constexpr const char* oneStateShown = JW_TEXT("%1: it is invisible until your game shows it for the player's state.");

constexpr Claim nodeClaims[] = {
    {"level", "name"},
    {bodyElements, "force-x force-y torque colour"},
    {bodyElements, pathKeys},
    {shapeElements, "one-way conveyor"},
    {"revolute prismatic distance weld wheel", "a b ax ay bx by collide reference-angle property"},
    {"prismatic wheel", "axis limit lower upper"},
    {"distance wheel", "length frequency damping-ratio"},
    {"sprite tiles terrain", "fps property"},
    {"note", "width height text in-play property"},
};

/// Godot's z_index ends here.
int depthInRange(int depth) { return std::clamp(depth, -4096, 4096); }

const NodePlace& placeOfCarrier(const Target& target, Handle carrier) {
    static const NodePlace root;
    return carrier == Handle::None ? root : target.places[indexOf(carrier)];
}

/// An area, or for the player and what has no size a point.
void addFootprint(Target& target, Handle handle, const Footprint& footprint) {
    SceneFile& file = target.file;
    const Object& object = target.level[handle];
    const bool isPoint = object.as<Player>() || footprint.size == Vec2{};
    const NodePlace& parent = placeOfCarrier(target, target.level.handleOf(object.carrier()));
    const std::string path =
        target.startNode(handle, parent, object.pose(), isPoint ? file.word("Position2D", "Marker2D") : "Area2D").path;
    if (isPoint)
        return;
    file.set("collision_mask", "65535"); // A zone sees every category.
    target.setMotion(object);
    file.node(path, "Shape", "CollisionShape2D", file.placed({footprint.offset}));
    file.set("shape", rectangleShape(file, footprint.size));
}

void addNote(Target& target, Handle handle, const Note& note) {
    SceneFile& file = target.file;
    const std::string path = target.startNode(handle, {}, target.level[handle].pose(), "Node2D").path;
    file.set("visible", boolean(note.inPlay));
    const std::string edge = file.word("margin_", "offset_");
    file.node(path, "Label", "Label",
              {{edge + "left", file.pixels(-note.size.x / 2)},
               {edge + "top", file.pixels(-note.size.y / 2)},
               {edge + "right", file.pixels(note.size.x / 2)},
               {edge + "bottom", file.pixels(note.size.y / 2)},
               {"text", quotedText(note.text)},
               {file.word("align", "horizontal_alignment"), "1"},
               {file.word("valign", "vertical_alignment"), "1"},
               {file.word("autowrap", "autowrap_mode"), file.word("true", "3")}});
}

void setAnimation(SceneFile& file, const FlatPicture& picture) {
    std::string frames;
    for (const ExportedImage& frame : picture.frames) {
        const std::string texture = file.texture(frame.path.toStdString());
        frames += (frames.empty() ? "" : ", ") +
                  (file.isFour() ? dictionary({{"duration", "1.0"}, {"texture", texture}}) : texture);
    }
    const std::string animation = dictionary({{"frames", '[' + frames + ']'},
                                              {"loop", "true"},
                                              {"name", file.word("\"default\"", "&\"default\"")},
                                              {"speed", real(picture.fps)}});
    file.set(file.word("frames", "sprite_frames"),
             file.resource("SpriteFrames", {{"animations", '[' + animation + ']'}}));
    file.set(file.word("playing", "autoplay"), file.word("true", "\"default\""));
}

void addPicture(Target& target, const FlatPicture& picture, int depth) {
    SceneFile& file = target.file;
    const bool animated = picture.frames.size() > 1;
    const ExportedImage& image = picture.frames.front();
    target.startNode(picture.source, placeOfCarrier(target, picture.carrier), picture.centre,
                     animated ? file.word("AnimatedSprite", "AnimatedSprite2D") : file.word("Sprite", "Sprite2D"));
    file.set("scale", file.size({picture.size.x / image.size.width(), picture.size.y / image.size.height()}));
    file.set("z_index", std::to_string(depth));
    file.set("z_as_relative", "false");
    if (animated)
        setAnimation(file, picture);
    else
        file.set("texture", file.texture(image.path.toStdString()));
    if (picture.tint != Colour{})
        file.set("modulate", color(picture.tint));
    if (picture.flipX)
        file.set("flip_h", "true");
    if (picture.flipY)
        file.set("flip_v", "true");
    if (!picture.smooth && file.isFour())
        file.set("texture_filter", "1");
    if (picture.state != SpriteState::Any && picture.state != SpriteState::Idle) {
        file.set("visible", "false");
        target.bundle.lose(picture.source, oneStateShown);
    }
}

template <Version TheVersion> Result<Exported> writeScene(const ExportJob& job) {
    const Level& level = job.level;
    ExportBundle bundle(job);
    const Claims claims{commonClaims(), footprintClaims(), nodeClaims};
    claims.loseTheRest(level, bundle);
    SceneFile file(TheVersion, job.options.pixelsPerMetre.value_or(defaultPixelsPerMetre));
    Target target{level, file, bundle, std::vector<NodePlace>(level.handleLimit()), mixedMaterials(level, bundle)};
    const Settings& settings = level.settings();
    file.node({}, settings.name.empty() ? "Level" : settings.name, "Node2D",
              {{"script", file.script("level.gd")}, {"gravity", file.vector(settings.gravity)}});
    file.setMetadata({{"name", quotedText(settings.name)},
                      {"pixels_per_metre", real(file.pixelsPerMetre())},
                      {"properties", propertyDictionary(settings.extras->properties)}});

    const Scene scene(level);
    const std::vector<int> depths = drawingDepths(level, scene);
    for (const Handle handle : level.ofKind(Kind::Body))
        addBody(target, handle, depthInRange(depths[indexOf(handle)]), plainColour(level, scene, handle));
    const Claims marked{footprintClaims()};
    for (const Handle handle : level.handles()) {
        if (marked.cover(level[handle]))
            addFootprint(target, handle, footprintOf(level[handle]));
        else if (const Note* note = level[handle].as<Note>())
            addNote(target, handle, *note);
    }
    Handle previous = Handle::None;
    for (const FlatPicture& picture : flatPictures(job, scene, bundle, PictureKinds::FramesAndTileMaps)) {
        (picture.tiles ? addTileMap : addPicture)(target, picture, depthInRange(depths[indexOf(picture.source)]));
        if (std::exchange(previous, picture.source) != picture.source && !picture.smooth && !file.isFour())
            bundle.lose(picture.source, filterIsImported);
    }
    addJoints(target, claims);
    bundle.addFile(bundle.mainFileName(), file.finish());
    return bundle.finish();
}

} // namespace
} // namespace jw::inline formats::godot

namespace jw::inline formats {

Format godot3Format() {
    return {.key = "godot3",
            .label = JW_TEXT("Godot 3 scene"),
            .extensions = {"tscn"},
            .write = forEngine<godot::writeScene<godot::Version::Three>>,
            .usesPixels = true};
}

Format godot4Format() {
    return {.key = "godot4",
            .label = JW_TEXT("Godot 4 scene"),
            .extensions = {"tscn"},
            .write = forEngine<godot::writeScene<godot::Version::Four>>,
            .usesPixels = true};
}

} // namespace jw::inline formats
