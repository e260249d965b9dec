#include "editor/formats/tmx/import/level_builder.h"
#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/records.h"
#include "game/base/geometry.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/sprite_tiles.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

bool isBodyRole(std::string_view role) { return isGroundRole(role) || role == "crate" || role == "gate"; }

std::string importedId(const MapObject& object) {
    return object.key.empty() ? "object-" + std::to_string(object.id) : object.key;
}

/// Turns one of Tiled's objects into one of ours, with a sprite on it if it shows a tile.
class ObjectImport {
public:
    ObjectImport(LevelBuilder& builder, const MapLayer& layer, const MapObject& source, const ObjectIndex& index)
        : builder_(builder), scale_(builder.scale), layer_(layer), source_(source), index_(index),
          pose_(scale_.poseOf(source.figure)) {}

    void run(const std::string& parent, const ObjectRole& found, bool solid) {
        std::string_view role = found.role;
        if (role == "player" &&
            (builder_.level.player() != Handle::None || (builder_.player && builder_.player != &source_)))
            role = {};
        else if (role.empty() && solid && !found.refused && canBeGround(source_.figure) && !source_.text)
            role = roleOfLayer(builder_.map, layer_) == "one-way" ? "one-way" : "ground";

        Object object = role.empty() ? plainObject() : isBodyRole(role) ? bodyObject(role) : actorObject(role);
        object.id = importedId(source_);
        object.name = source_.name;
        object.parent = parent;
        object.line = source_.line;
        const Vec2 placedAt = object.position;
        takeFields(object);
        const Vec2 moved = object.position - placedAt;
        if (auto* body = object.as<Body>();
            body && role == "platform" && !body->path.moves() && body->spin == 0 && body->velocity == Vec2{}) {
            body->type = BodyType::Static;
            body->hidden = body->hidden || isShownByTiles();
        }
        if (!source_.type.empty() && elementName(object) != source_.type && role != source_.type &&
            !object.as<Marker>() && !object.as<Region>())
            object.extras.edit().properties.push_back({"class", CustomType::String, source_.type});

        const std::string id = builder_.add(std::move(object));
        const std::string& word = found.from == LabelSort::Class  ? classOf(source_)
                                  : found.from == LabelSort::Name ? source_.name
                                                                  : layer_.name;
        if (role == "goal" && namesMereDoor(word) && !builder_.failure)
            builder_.mereDoors.push_back(builder_.level.handleOf(id));
        if (!role.empty() && hasPicture()) {
            Object picture = spriteObject();
            picture.position = tidied(picture.position + moved);
            picture.id = id + "-picture";
            picture.parent = parent;
            picture.as<Sprite>()->on = id;
            builder_.add(std::move(picture));
        }
    }

private:
    /// If it stands still, it is only the collision of what the map's tiles show.
    bool isShownByTiles() const { return !source_.tile && !builder_.map.tilesets.empty(); }

    bool hasPicture() const {
        if (source_.tile && !builder_.map.sourceOf(*source_.tile).hasPicture(source_.tile->id)) {
            noteMissingTile(builder_, source_.line, *source_.tile);
            return false;
        }
        return source_.tile.has_value();
    }

    template <class Data> Object placed(Data data) const {
        Object object = Object::make({}, pose_.position, std::move(data));
        object.angle = pose_.angle;
        return object;
    }

    Vec2 size() const { return scale_.sizeToWorld({std::abs(source_.figure.size.x), std::abs(source_.figure.size.y)}); }

    Object spriteObject() const {
        Sprite sprite = spriteFor(builder_.map, *source_.tile,
                                  source_.picture ? scale_.sizeToWorld(source_.picture->size) : size());
        sprite.tint = layer_.tint;
        sprite.opacity = source_.visible ? layer_.opacity * source_.opacity : 0;
        if (const TileUse& tile = *source_.tile;
            builder_.map.infoOf(tile).frames.size() > 1 && !playFromSheet(sprite, builder_.map, tile)) {
            sprite.region = builder_.tilesets.idFor(tile.tileset);
            sprite.frame = tile.id;
            sprite.fps = tilesOwnRate;
        }
        Object object = placed(std::move(sprite));
        if (source_.picture)
            object.position = scale_.poseOf(*source_.picture).position;
        return object;
    }

    /// What has no part in the game keeps its picture, its words or its place.
    Object plainObject() const {
        if (hasPicture())
            return spriteObject();
        if (source_.text)
            return placed(hasExtent(source_.figure) ? Note{*source_.text, size()} : Note{*source_.text});
        if (!hasExtent(source_.figure))
            return placed(Marker{builder_.entityType(source_.type)});
        if (source_.figure.form == Form::Rect)
            return placed(Region{builder_.entityType(source_.type), size()});
        Object object = bodyObject("ground");
        if (auto* body = object.as<Body>()) {
            body->enabled = false;
            body->hidden = true;
        }
        return object;
    }

    /// The shapes of its tile, stretched and flipped as it is, about its centre.
    std::vector<Shape> tileShapes() const {
        std::vector<Shape> shapes;
        if (!source_.tile)
            return shapes;
        const TileUse& tile = *source_.tile;
        const Vec2 natural = builder_.map.sourceOf(tile).sizeOf(tile.id);
        const Vec2 stretch{source_.figure.size.x / natural.x * (tile.flipX ? -1 : 1),
                           source_.figure.size.y / natural.y * (tile.flipY ? -1 : 1)};
        const auto stretched = [&](Vec2 p) {
            return Vec2{(p.x - natural.x / 2) * stretch.x, (p.y - natural.y / 2) * stretch.y};
        };
        for (const Figure& figure : builder_.map.infoOf(tile).collision) {
            if (!builder_.spend(source_.line, 16 + figure.points.size()))
                break;
            Figure local{isClosed(figure) ? Form::Polygon : Form::Polyline, {}, {}, 0, pixelOutline(figure)};
            std::ranges::transform(local.points, local.points.begin(), stretched);
            if (figure.points.empty() && figure.rotation == 0) {
                const Bounds box = boundsOf(local.points);
                local = {figure.form, box.min, tidied(box.size()), 0, {}};
            }
            Shape& shape = shapes.emplace_back();
            scale_.reshape(shape, local);
            shape.position = scale_.offsetToWorld(local.position + local.size / 2);
        }
        return shapes;
    }

    std::vector<Shape> shapes() const {
        std::vector<Shape> shapes = tileShapes();
        if (!shapes.empty())
            return shapes;
        Shape& shape = shapes.emplace_back();
        if (hasExtent(source_.figure) || !canBeGround(source_.figure)) {
            scale_.reshape(shape, hasExtent(source_.figure) ? source_.figure : Figure{.form = Form::Point});
        } else {
            constexpr double lineThickness = 0.1;
            shape.size = {std::max(size().x, lineThickness), std::max(size().y, lineThickness)};
            shape.position.y = size().y == 0 ? -lineThickness / 2 : 0;
        }
        return shapes;
    }

    /// Makes an outline one that can be simulated; false if nothing is left of it.
    bool mend(Shape& shape) const {
        if (shape.type == ShapeType::Rect || shape.type == ShapeType::Circle)
            return true;
        shape.points = welded(shape.points, shape.type == ShapeType::Polygon);
        if (shape.type == ShapeType::Polygon && (selfCrossing(shape.points) || decompose(shape.points).empty())) {
            builder_.note(
                source_.line,
                {JW_TEXT("The outline of object %1 crosses itself or has no inside, so it is imported as a chain."),
                 {std::to_string(source_.id)}});
            shape.type = ShapeType::Chain;
            shape.loop = shape.points.size() > 2;
        }
        return shape.points.size() > 1;
    }

    Object bodyObject(std::string_view role) const {
        Body body;
        body.type = role == "crate" ? BodyType::Dynamic : role == "platform" ? BodyType::Kinematic : BodyType::Static;
        body.key = role == "gate" ? KeyColour::Gold : KeyColour::None;
        body.hidden = !source_.visible ||
                      (isShownByTiles() && body.type == BodyType::Static && role != "gate" && role != "springboard");
        for (Shape& shape : shapes()) {
            takeMaterial(shape, layer_.fields);
            takeGroundRole(shape, role);
            if (mend(shape))
                body.shapes.push_back(std::move(shape));
        }
        return body.shapes.empty() ? placed(Marker()) : placed(std::move(body));
    }

    /// A zone, the player or an enemy: one upright rectangle about what the object covers.
    Object actorObject(std::string_view role) const {
        Object object = *objectForElement(role);
        object.position = pose_.position;
        object.angle = object.as<Zone>() ? pose_.angle : 0;
        if (!object.size())
            return object;
        if (!hasExtent(source_.figure)) {
            if (!object.as<Zone>())
                object.position.y = tidied(object.position.y + object.size()->y / 2);
            return object;
        }
        Bounds covered;
        for (const Shape& shape : shapes())
            covered.add(shapeBounds(shape, {}));
        object.position = tidied(pose_.toWorld(covered.centre()));
        *object.size() = tidied(Vec2{std::max(covered.size().x, 0.1), std::max(covered.size().y, 0.1)});
        // A box that is only a picture's or an icon's must not keep the player out of a shaft one cell wide.
        const Vec2 cell = scale_.sizeToWorld(builder_.map.tileSize);
        if (auto* player = object.as<Player>();
            player && (source_.tile || !source_.key.empty()) && tileShapes().empty() && player->size.y <= 2 * cell.y)
            player->size.x = std::min(player->size.x, tidied(0.8 * cell.x));
        return object;
    }

    const MapObject* targetOf(const Field& field) const {
        const double number = field.type == FieldType::Object ? parseNumber(field.value).value_or(0) : 0;
        const auto found = number >= 1 && number < 2e9 ? index_.find(static_cast<int>(number)) : index_.end();
        return found == index_.end() ? nullptr : found->second;
    }

    /// A mover that names a line follows it, and starts on it at the point that is nearest to where it was placed.
    /// To a point it goes straight, or level if the point lies beside it.
    void takePath(Object& object, const Figure& figure) const {
        if (figure.form == Form::Point && !object.path()->moves()) {
            const Vec2 way = scale_.toWorld(figure.position) - object.position;
            object.path()->travel = tidied(Vec2{way.x, std::abs(way.y) <= 0.55 * size().y ? 0 : way.y});
        }
        if (figure.points.size() < 2 || !builder_.spend(source_.line, figure.points.size()))
            return;
        Points line = pixelOutline(figure);
        for (Vec2& point : line)
            point = scale_.toWorld(point);
        Path& path = *object.path();
        path.via.clear();
        for (std::size_t i = 1; i + 1 < line.size(); ++i)
            path.via.push_back(tidied(line[i] - line.front()));
        path.travel = tidied(line.back() - line.front());
        if (figure.form == Form::Polygon) {
            path.mode = PathMode::Loop;
            line.push_back(line.front());
        }
        Vec2 nearest = line.front();
        double along = 0;
        double whole = 0;
        for (std::size_t i = 1; i < line.size(); whole += distance(line[i - 1], line[i]), ++i) {
            if (const Vec2 point = nearestOnSegment(line[i - 1], line[i], object.position);
                distance(point, object.position) < distance(nearest, object.position)) {
                nearest = point;
                along = whole + distance(line[i - 1], point);
            }
        }
        if (path.phase == 0 && whole > 0 && (path.mode == PathMode::Loop || path.mode == PathMode::Return))
            path.phase = tidied(along / whole / (path.mode == PathMode::Loop ? 1 : 2));
        // A line that was drawn along its feet or its side keeps it there.
        const Vec2 off = object.position - nearest;
        const Vec2 half = object.size() ? *object.size() * 0.55 : Vec2{};
        object.position =
            tidied(line.front() + (std::abs(off.x) <= half.x && std::abs(off.y) <= half.y ? off : Vec2{}));
    }

    /// Whether the field is one of the object's own properties, or of its shapes'.
    bool takeOwn(Object& object, const std::string& name, const Field& field) const {
        const std::string key = keyFor(name);
        const Property<Object>* property = findProperty(object, key);
        const Property<Shape>* ofShape = object.as<Body>() && !property ? findProperty(Shape(), key) : nullptr;
        const PropertyInfo* info = property ? static_cast<const PropertyInfo*>(property) : ofShape;
        if (!info || isFigureKey(key) || info->internal || info->targets != 0 || key == "id" ||
            (info->type == ValueType::File && field.type != FieldType::File))
            return false;
        const std::optional<Value> value = fittingValue(*info, field.value);
        if (!value) {
            builder_.note(source_.line,
                          {JW_TEXT("The property \"%1\" cannot be \"%2\" here, so it stays a custom property."),
                           {name, excerpt(field.value)}});
            return false;
        }
        if (property)
            setProperty(object, *property, *value);
        else
            for (Shape& shape : object.as<Body>()->shapes)
                setProperty(shape, *ofShape, *value);
        return true;
    }

    void takeFields(Object& object) const {
        for (const auto& [name, field] : source_.fields) {
            if (takeOwn(object, name, field))
                continue;
            const MapObject* target = targetOf(field);
            object.extras.edit().properties.push_back(
                target ? CustomProperty{name, CustomType::Object, importedId(*target)}
                       : customPropertyFor(name, field));
        }
        for (const auto& [name, field] : source_.fields)
            if (const MapObject* target = targetOf(field); target && object.path())
                takePath(object, target->figure);
        if (source_.patrol && object.path())
            takePath(object, *source_.patrol);
        if (auto* body = object.as<Body>(); body && source_.visible && body->type != BodyType::Static)
            body->hidden = false;
    }

    LevelBuilder& builder_;
    const Scale& scale_;
    const MapLayer& layer_;
    const MapObject& source_;
    const ObjectIndex& index_;
    Pose pose_;
};

} // namespace

Vec2 collidingSize(const Map& map, const MapObject& object) {
    Bounds shapes;
    for (const Figure& figure : map.infoOf(*object.tile).collision)
        shapes.add(boundsOf(pixelOutline(figure)));
    const Vec2 natural = map.sourceOf(*object.tile).sizeOf(object.tile->id);
    const Vec2 size = object.figure.size;
    return shapes.empty() ? size : Vec2{shapes.size().x * size.x / natural.x, shapes.size().y * size.y / natural.y};
}

void measureObject(LevelBuilder& builder, const MapLayer& layer, const MapObject& object, bool solid) {
    const bool carriesPicture = object.tile && (solid || !roleOf(builder.map, layer, object).role.empty());
    builder.expectObjects(object.line, carriesPicture ? 2 : 1);
}

void importObject(LevelBuilder& builder, const MapLayer& layer, const MapObject& object, const std::string& parent,
                  bool solid, const ObjectIndex& index) {
    if (!builder.failure)
        ObjectImport(builder, layer, object, index).run(parent, roleOf(builder.map, layer, object), solid);
}

void importCellObject(LevelBuilder& builder, const MapLayer& layer, const MapObject& object, const std::string& parent,
                      std::string_view role) {
    ObjectImport(builder, layer, object, {})
        .run(parent, {role, object.type.empty() ? LabelSort::Layer : LabelSort::Class}, false);
}

} // namespace jw::inline formats::tmx
