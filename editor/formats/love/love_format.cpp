#include "editor/formats/love/love_format.h"

#include "editor/formats/export/plain_ground.h"
#include "editor/formats/export/plain_values.h"
#include "editor/formats/export/shared_claims.h"
#include "editor/formats/json/level_data.h"
#include "editor/formats/love/built_in_look.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/ground.h"

#include <QDir>

#include <algorithm>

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
    {"door", "width height on hitbox-x hitbox-y hitbox-width hitbox-height seamless property"},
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
constexpr Claim lovePictureClaims[] = {
    {"sprite", "fps"},
    {"layer", "parallax-x parallax-y"},
    {bodyElements, "material"},
    {"look", "for=goal,hazard,checkpoint,checkpoint-lit,gate,door,plate,plate-pressed,ladder,enemy,crate,platform "
             "image region scale-x scale-y smooth columns rows frame crop-x crop-y crop-width crop-height"},
};
/// Where the game has the levels that they name.
constexpr Claim projectClaims[] = {{"goal", "next"}, {"door", "to at"}};

void writeLovePicture(DataWriter& out, const LevelData& data, const Level& level, const Scene& scene,
                      const LookPicture& shown) {
    const FlatPicture& picture = shown.picture;
    const Object& source = level[picture.source];
    out.beginObject();
    out.key("id").text(source.id);
    out.key("name").text(source.name);
    out.key("smooth").flag(picture.smooth);
    const bool slides = source.as<Sprite>() || (source.as<Tiles>() && !isGround(source));
    out.key("parallax").point(slides ? scene.contextOf(picture.source).parallax : Vec2{1, 1});
    out.key("depth").number(data.depthOf(picture.source));
    out.key("index").number(data.placeInFile(picture.source));
    if (picture.tiles) {
        writeTileMap(out, *picture.tiles);
        out.end();
        return;
    }
    if (picture.carrier != Handle::None)
        out.key("on").text(level[picture.carrier].id);
    out.key("x").number(picture.centre.position.x);
    out.key("y").number(picture.centre.position.y);
    out.key("angle").number(picture.centre.angle);
    out.key("width").number(picture.flipX ? -picture.size.x : picture.size.x);
    out.key("height").number(picture.flipY ? -picture.size.y : picture.size.y);
    out.key("tint").text(formatColour(picture.tint));
    out.key("fps").number(picture.fps);
    if (picture.state != SpriteState::Any)
        out.key("state").text(formatValue(findProperty(source, "state")->get(source)));
    else if (!shown.state.empty())
        out.key("state").text(shown.state);
    out.key("frames").beginArray();
    for (const ExportedImage& frame : picture.frames)
        out.text(frame.path.toStdString());
    out.end();
    out.end();
}

QByteArray luaFile(DataWriter& out) {
    return "-- Written by Jumpwright; each export replaces it. Metres and degrees, with y up.\nreturn " +
           QByteArray::fromStdString(out.finish() + '\n');
}

/// `job` is the bundle's.
QByteArray levelAsLua(const ExportJob& job, ExportBundle& bundle, bool inProject) {
    Claims{commonClaims(), box2dJointClaims(), scriptClaims, lovePictureClaims,
           std::span<const Claim>(projectClaims).first(inProject ? std::size(projectClaims) : 0)}
        .loseTheRest(job.level, bundle);
    ExportJob centred = job;
    centred.level = withMassesNearOrigins(job.level);
    const Level& level = centred.level;
    DataWriter out(DataWriter::Syntax::Lua);
    const Scene scene(level);
    LevelData data(level, scene, bundle, out);
    out.beginObject(DataWriter::Layout::Lines);
    data.writeHeader();
    out.key("pixels-per-metre").number(job.options.pixelsPerMetre.value_or(defaultPixelsPerMetre));
    const Claims listed{scriptClaims};
    for (const KindTraits& kind : kindTable)
        if (listed.cover(kind.kind))
            data.writeList(kind.kind);
    const BuiltInLook look =
        paintBuiltInLook(centred, scene, bundle, [&listed](const Object& object) { return listed.cover(object); });
    out.key("pictures").beginArray(DataWriter::Layout::Lines);
    for (const LookPicture& picture : look.pictures)
        writeLovePicture(out, data, level, scene, picture);
    for (const FlatPicture& picture : flatPictures(centred, scene, bundle, PictureKinds::FramesAndTileMaps))
        writeLovePicture(out, data, level, scene, {picture});
    out.end();
    out.key("painted").beginArray();
    for (const Handle body : look.inTileMaps)
        out.text(level[body].id);
    out.end();
    if (look.sky)
        out.key("sky").text(look.sky->path.toStdString());
    out.end();
    return luaFile(out);
}

/// All but the levels, of which it names the modules in their order.
Failure addScripts(const ExportJob& job, ExportBundle& bundle, const std::vector<std::string>& modules) {
    // love.physics.setMeter takes no less.
    if (job.options.pixelsPerMetre.value_or(1) < 1)
        return Problem{.code = "bad-option", .message = {JW_TEXT("LÖVE needs at least 1 pixel for each metre.")}};
    for (const QString& name : QDir(":/engines/love/jumpwright").entryList(QDir::Files, QDir::Name))
        bundle.addFile("jumpwright/" + name, engineFile("love/jumpwright/" + name));
    // These two are the designer's to change.
    for (const QString name : {"main.lua", "conf.lua"})
        if (!QDir(job.path).exists(name))
            bundle.addFile(name, engineFile("love/" + name));
    DataWriter out(DataWriter::Syntax::Lua);
    out.beginArray();
    for (const std::string& name : modules)
        out.text(name);
    out.end();
    bundle.addFile("jumpwright/levels.lua", luaFile(out));
    return {};
}

Result<Exported> writeLoveLevel(const ExportJob& job) {
    ExportBundle bundle(job, "images");
    if (const Failure failure = addScripts(job, bundle, {"level"}))
        return *failure;
    bundle.addFile("level.lua", levelAsLua(job, bundle, false));
    return bundle.finish();
}

/// Each door's `to` and each goal's `next` becomes the module of the level that it names in `stored`.
void nameModules(Level& level, const Level& stored, const std::function<std::string(const std::string&)>& moduleOf) {
    EditBuilder edit(level);
    for (const Handle handle : level.ofKind(Kind::Zone)) {
        const Zone& zone = *stored.find(level[handle].id)->as<Zone>();
        if (!zone.to.empty())
            edit.change(handle).as<Zone>()->to = moduleOf(zone.to);
        if (!zone.next.empty())
            edit.change(handle).as<Zone>()->next = moduleOf(zone.next);
    }
    level.apply(edit.finish());
}

Result<Exported> writeLoveProject(const ExportJob& job) {
    const GameSource& game = *job.game;
    std::vector<std::string> paths = game.levels;
    std::stable_partition(paths.begin(), paths.end(), [&game](const std::string& path) { return path == game.start; });
    std::vector<std::string> modules;
    std::map<std::string, std::string> moduleOfPath;
    for (const std::string& path : paths)
        moduleOfPath[path] =
            modules.emplace_back(modules.empty() ? "level" : "level-" + std::to_string(modules.size() + 1));

    ExportJob current = job;
    ExportBundle bundle(current, "images");
    if (const Failure failure = addScripts(job, bundle, modules))
        return *failure;
    Problems losses;
    for (const std::string& path : paths) {
        const Result<Level> level = game.load(path);
        if (!level)
            return foundIn(path, level.problem());
        ExportJob ofLevel = job;
        ofLevel.level = *level;
        ofLevel.levelFolder = toQt(folderOf(path));
        ofLevel = shareableJob(ofLevel);
        nameModules(ofLevel.level, *level, [&](const std::string& stored) {
            const auto found = moduleOfPath.find(game.pathFrom(path, stored));
            return found == moduleOfPath.end() ? std::string() : found->second;
        });
        const Result<Exported> written = exportForEngine(ofLevel, [&](const ExportJob& plain) -> Result<Exported> {
            current = plain;
            bundle.addFile(toQt(moduleOfPath.at(path)) + ".lua", levelAsLua(current, bundle, true));
            return Exported{{}, bundle.endLevel()};
        });
        if (!written)
            return foundIn(path, written.problem());
        for (const Problem& loss : written->losses)
            losses.push_back(foundIn(path, loss));
    }
    Exported exported = bundle.finish();
    exported.losses = std::move(losses);
    for (const std::string& path : paths)
        exported.gate.protect({toQt(path)});
    return exported;
}

} // namespace

Format loveFormat() {
    return {.key = "love",
            .label = JW_TEXT("LÖVE game"),
            .write = forEngine<writeLoveLevel>,
            .isFolder = true,
            .usesPixels = true,
            .writeProject = writeLoveProject};
}

} // namespace jw::inline formats
