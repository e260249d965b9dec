#include "editor/formats/love/love_format.h"

#include "editor/formats/export/features.h"
#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/export/plain_values.h"
#include "editor/formats/json/level_data.h"
#include "game/level/properties/values.h"

#include <QDir>

namespace jw::inline formats {
namespace {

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
    out.key("parallax").point(scene.contextOf(picture.source).parallax);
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
    for (const Kind kind : {Kind::Body, Kind::Joint, Kind::Player, Kind::Zone, Kind::Enemy, Kind::Snake, Kind::Marker,
                            Kind::Region, Kind::EntityType, Kind::Note})
        data.writeList(kind);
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
    return "-- Written by Jumpwright; each export replaces it. Metres and degrees, with y up.\nreturn " + out.finish();
}

Result<Exported> writeLoveGame(const ExportJob& job) {
    if (const Failure error = errorBeforeExport(job.level))
        return *error;
    ExportBundle bundle(job, "images");
    // love.physics.setMeter takes no less.
    if (job.options.pixelsPerMetre.value_or(1) < 1)
        return Problem{.code = "bad-option", .message = {JW_TEXT("LÖVE needs at least 1 pixel for each metre.")}};
    using enum Feature;
    loseFeatures(job.level, bundle, {SpringLimits, WallJump, NextLevel, ImpactTriggers, Snakes, Runs, PrefabLinks});
    for (const QString& name : QDir(":/engines/love/jumpwright").entryList(QDir::Files, QDir::Name))
        bundle.addFile("jumpwright/" + name, engineFile("love/jumpwright/" + name));
    // These two are the designer's to change.
    for (const QString name : {"main.lua", "conf.lua"})
        if (!QDir(job.path).exists(name))
            bundle.addFile(name, engineFile("love/" + name));
    bundle.addFile("level.lua", levelAsLua(job, bundle));
    return bundle.finish();
}

} // namespace

Format loveFormat() {
    return {.key = "love", .label = JW_TEXT("LÖVE game"), .write = writeLoveGame, .isFolder = true, .usesPixels = true};
}

} // namespace jw::inline formats
