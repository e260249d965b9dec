#include "editor/formats/love/love_format.h"

#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/export/plain_ground.h"
#include "editor/formats/export/plain_values.h"
#include "editor/formats/export/shared_claims.h"
#include "editor/formats/json/level_data.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/ground.h"

#include <QDir>

namespace jw::inline formats {
namespace {

/// What the scripts read from the lists of level.lua.
constexpr Claim scriptClaims[] = {
    {"level", "name sky=dusk,night,cave,plain background velocity-iterations position-iterations left right top bottom "
              "view-height"},
    {"level", categoryKeys},
    {bodyElements, "force-x force-y torque crumble regrow colour"},
    {bodyElements, pathKeys},
    {shapeElements, "one-way grip conveyor springboard"},
    {"revolute prismatic distance rope pulley gear weld wheel motor friction", "break-force break-torque"},
    {"player", "width height run-speed acceleration braking drag air-control climb-speed jump-height tap-height "
               "coyote-time jump-buffer jump-speed jump-sustain fall-gravity max-fall-speed air-jumps mass faces-left "
               "shoots shot-speed shot-mass property"},
    {zoneElements, "width height on hitbox-x hitbox-y hitbox-width hitbox-height property"},
    {"goal", "pickups"},
    {"trigger plate", "by=player,crate,platform,shot,anything count once hold"},
    {"wind", "wind-x wind-y"},
    {"wire", "target action=pause,reverse,motor-on,motor-off,motor-toggle,break,remove"},
    {"enemy", "width height stompable shootable property"},
    {"enemy", pathKeys},
    {"snake", {}, JW_TEXT("%1: only the snake's head is carried, without its segments or its chase.")},
    {"marker region entity-type", "type width height property"},
    {"note", "width height text in-play property"},
};
constexpr Claim lovePictureClaims[] = {{"sprite", "fps"}, {"layer", "parallax-x parallax-y"}};

void writeLovePicture(DataWriter& out, const Level& level, const Scene& scene, const FlatPicture& picture) {
    const Object& source = level[picture.source];
    out.key("id").text(source.id);
    out.key("name").text(source.name);
    if (picture.carrier != Handle::None)
        out.key("on").text(level[picture.carrier].id);
    out.key("x").number(picture.centre.position.x);
    out.key("y").number(picture.centre.position.y);
    out.key("angle").number(picture.centre.angle);
    out.key("width").number(picture.flipX ? -picture.size.x : picture.size.x);
    out.key("height").number(picture.flipY ? -picture.size.y : picture.size.y);
    out.key("tint").text(formatColour(picture.tint));
    out.key("smooth").flag(picture.smooth);
    out.key("fps").number(picture.fps);
    if (picture.state != SpriteState::Any)
        out.key("state").text(formatValue(findProperty(source, "state")->get(source)));
    out.key("parallax").point(isGround(source) ? Vec2{1, 1} : scene.contextOf(picture.source).parallax);
    out.key("frames").beginArray();
    for (const ExportedImage& frame : picture.frames)
        out.text(frame.path.toStdString());
    out.end();
}

QByteArray levelAsLua(const ExportJob& job, ExportBundle& bundle) {
    DataWriter out(DataWriter::Syntax::Lua);
    const Scene scene(job.level);
    LevelData data(job.level, scene, bundle, out);
    out.beginObject(DataWriter::Layout::Lines);
    data.writeHeader();
    out.key("pixels-per-metre").number(job.options.pixelsPerMetre.value_or(defaultPixelsPerMetre));
    const Claims listed{scriptClaims};
    for (const KindTraits& kind : kindTable)
        if (listed.cover(kind.kind))
            data.writeList(kind.kind);
    out.key("pictures").beginArray(DataWriter::Layout::Lines);
    for (const FlatPicture& picture : flatPictures(job, scene, bundle, true)) {
        out.beginObject();
        writeLovePicture(out, job.level, scene, picture);
        out.key("depth").number(data.depthOf(picture.source));
        out.key("index").number(data.placeInFile(picture.source));
        out.end();
    }
    out.end();
    out.end();
    return "-- Written by Jumpwright; each export replaces it. Metres and degrees, with y up.\nreturn " +
           QByteArray::fromStdString(out.finish() + '\n');
}

Result<Exported> writeLoveGame(const ExportJob& job) {
    ExportBundle bundle(job, "images");
    // love.physics.setMeter takes no less.
    if (job.options.pixelsPerMetre.value_or(1) < 1)
        return Problem{.code = "bad-option", .message = {JW_TEXT("LÖVE needs at least 1 pixel for each metre.")}};
    Claims{commonClaims(), box2dJointClaims(), scriptClaims, lovePictureClaims}.loseTheRest(job.level, bundle);
    for (const QString& name : QDir(":/engines/love/jumpwright").entryList(QDir::Files, QDir::Name))
        bundle.addFile("jumpwright/" + name, engineFile("love/jumpwright/" + name));
    // These two are the designer's to change.
    for (const QString name : {"main.lua", "conf.lua"})
        if (!QDir(job.path).exists(name))
            bundle.addFile(name, engineFile("love/" + name));
    ExportJob centred = job;
    centred.level = withMassesNearOrigins(job.level);
    bundle.addFile("level.lua", levelAsLua(centred, bundle));
    return bundle.finish();
}

} // namespace

Format loveFormat() {
    return {.key = "love",
            .label = JW_TEXT("LÖVE game"),
            .write = forEngine<writeLoveGame>,
            .isFolder = true,
            .usesPixels = true};
}

} // namespace jw::inline formats
