#include "editor/operations/sprites.h"

#include "game/hosts/qt/alpha_trace.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/level/objects/extent.h"

#include <QDir>
#include <QRegularExpression>

#include <map>
#include <set>

namespace jw::inline operations {
namespace {

bool namesImages(const Object& object) { return object.as<Sprite>() || object.as<Tileset>() || object.as<Look>(); }

double toMillimetres(double metres) { return std::round(metres * 1000) / 1000; }

} // namespace

Object fittedSprite(Sprite sprite, QSize pixels, Vec2 at, const Object* carrier) {
    // A small image, or one from Aseprite, is taken for pixel art, with fewer pixels to the metre.
    const bool pixelArt = std::max(pixels.width(), pixels.height()) <= 32 || isAsepritePath(sprite.image);
    const double aspect = 1.0 * pixels.width() / pixels.height();
    sprite.smooth = !pixelArt;
    sprite.size = Vec2{1.0 * pixels.width(), 1.0 * pixels.height()} / (pixelArt ? 32 : 64);
    Pose pose{at};
    if (carrier) {
        sprite.on = carrier->id;
        pose = carrier->pose();
        if (const Body* body = carrier->as<Body>(); body && !body->shapes.empty()) {
            Bounds bounds;
            for (const Shape& shape : body->shapes)
                bounds.add(shapeBounds(shape, {}));
            const double stretch = bounds.size().x / bounds.size().y / aspect;
            sprite.fill = !(stretch > 0.5 && stretch < 2);
            if (!sprite.fill)
                sprite.size = bounds.size();
            pose.position = pose.toWorld(Vec2{bounds.min.x + sprite.size.x / 2, bounds.max.y - sprite.size.y / 2});
        } else if (const Vec2* size = carrier->size()) {
            sprite.size = {toMillimetres(size->y * aspect), size->y};
        }
    }
    Object object = Object::make({}, pose.position, std::move(sprite));
    object.angle = pose.angle;
    if (carrier)
        object.parent = carrier->parent;
    return object;
}

Handles spritesOn(const Level& level, const Object& carrier) {
    Handles sprites = level.referrers(carrier.id);
    std::erase_if(sprites,
                  [&](Handle h) { return level[h].kind() != Kind::Sprite || level[h].carrier() != carrier.id; });
    return sprites;
}

QString regionForState(const QStringList& regions, SpriteState state) {
    const char* words = state == SpriteState::Walk   ? "walk|run"
                        : state == SpriteState::Jump ? "jump"
                        : state == SpriteState::Fall ? "fall"
                                                     : "idle|stand";
    return regions.filter(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption)).value(0);
}

void setAtlasRegion(EditBuilder& edit, Handle handle, const std::string& region, PictureSource& pictures) {
    Sprite& sprite = *edit.change(handle).as<Sprite>();
    const Picture old = pictures.frame(sprite, 0);
    sprite.region = region;
    const Picture now = pictures.frame(sprite, 0);
    if (sprite.on.empty() && !old.missing() && !now.missing())
        sprite.size = {sprite.size.x * now.width / old.width, sprite.size.y * now.height / old.height};
}

void setPlayerAnimations(EditBuilder& edit, std::vector<Sprite> sprites, PictureSource& pictures) {
    const Level& level = edit.level();
    const Object& player = level[level.player()];
    Handles replaced = spritesOn(level, player);
    std::erase_if(replaced, [&](Handle handle) {
        const Sprite& old = *level[handle].as<Sprite>();
        return old.state == SpriteState::Any || std::erase(sprites, old) > 0;
    });
    removeWithDependants(edit, replaced);
    for (const Sprite& sprite : sprites) {
        const Picture picture = pictures.frame(sprite, 0);
        Object object = fittedSprite(sprite, {picture.width, picture.height}, {}, &player);
        object.id = randomIdFor(object);
        edit.add(std::move(object));
    }
}

Handle traceSprite(EditBuilder& edit, Handle handle, const QImage& picture) {
    const std::vector<Points> outlines = traceAlpha(picture);
    if (outlines.empty())
        return Handle::None;
    const Level& level = edit.level();
    const Object& object = level[handle];
    const Sprite& sprite = *object.as<Sprite>();
    const Pose centre = spriteCentre(object, sprite);
    Handle carrier = sprite.on.empty() ? Handle::None : level.handleOf(sprite.on);
    if (carrier == Handle::None || level[carrier].kind() != Kind::Body) {
        Object body = Object::make(randomId("body"), centre.position, Body{});
        body.angle = centre.angle;
        body.parent = object.parent;
        edit.change(handle).as<Sprite>()->on = body.id;
        carrier = edit.add(std::move(body));
    }
    Object& owner = edit.change(carrier);
    std::vector<Shape>& shapes = owner.as<Body>()->shapes;
    const Shape material = shapes.empty() ? Shape{} : shapes.front();
    shapes.clear();
    for (const Points& outline : outlines) {
        Shape& shape = shapes.emplace_back(material);
        const Shape plain;
        shape.type = ShapeType::Polygon;
        shape.position = plain.position;
        shape.angle = plain.angle;
        shape.size = plain.size;
        shape.radius = plain.radius;
        shape.loop = plain.loop;
        shape.points.clear();
        for (const Vec2 share : outline) {
            const Vec2 point = owner.pose().toLocal(centre.toWorld(Vec2{
                share.x * sprite.size.x * (sprite.flipX ? -1 : 1), share.y * sprite.size.y * (sprite.flipY ? -1 : 1)}));
            shape.points.push_back({toMillimetres(point.x), toMillimetres(point.y)});
        }
    }
    return carrier;
}

std::vector<std::string> missingImages(const Level& level, const QString& folder) {
    std::set<std::string> seen;
    std::vector<std::string> missing;
    for (const Handle handle : level.handles()) {
        if (!namesImages(level[handle]))
            continue;
        forEachFile(level[handle], [&](const std::string& path) {
            if (seen.insert(path).second && !QFileInfo(resolvePath(folder, path)).isFile())
                missing.push_back(path);
        });
    }
    return missing;
}

QMap<std::string, QString> movedImages(const Level& level, const QString& folder, const std::string& missing,
                                       const QString& found) {
    const QDir from = QFileInfo(resolvePath(folder, missing)).absoluteDir();
    const QDir to = QFileInfo(found).absoluteDir();
    QMap<std::string, QString> moves{{missing, found}};
    for (const std::string& path : missingImages(level, folder)) {
        // Where it lay from the located one, or else beside it.
        const QString before = resolvePath(folder, path);
        for (const QString& relative : {from.relativeFilePath(before), QFileInfo(before).fileName()}) {
            if (const QString now = absolutePath(to.filePath(relative));
                QFileInfo(now).isFile() && !moves.contains(path))
                moves.insert(path, now);
        }
    }
    return moves;
}

void relinkImages(EditBuilder& edit, const QString& folder, const QMap<std::string, QString>& moves) {
    const Level& level = edit.level();
    for (const Handle handle : level.handles()) {
        bool moved = false;
        if (namesImages(level[handle]))
            forEachFile(level[handle], [&](const std::string& path) { moved = moved || moves.contains(path); });
        if (moved) {
            rewriteFiles(edit.change(handle), [&](std::string& path) {
                if (const auto move = moves.find(path); move != moves.end())
                    path = storedPath(folder, *move);
            });
        }
    }
}

} // namespace jw::inline operations
