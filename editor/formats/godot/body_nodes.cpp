#include "editor/formats/export/plain_values.h"
#include "editor/formats/godot/nodes.h"
#include "game/base/geometry.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline formats::godot {
namespace {

constexpr const char* oneMaterial =
    JW_TEXT("%1: all of its shapes get the friction, bounce, conveyor and collision layers of the first.");
constexpr const char* layersDiffer =
    JW_TEXT("%1: Godot has no collision groups, and its masks do not filter both ways, so it may collide with more.");
constexpr const char* movingConveyor = JW_TEXT("%1: its conveyor stands still.");
constexpr const char* oneWayTurns = JW_TEXT("%1: its one-way side turns with it.");
constexpr const char* inertiaLost = JW_TEXT("%1: its inertia is taken from its shapes.");

void setDynamics(Target& target, Handle handle, const Body& body) {
    SceneFile& file = target.file;
    const Mass mass = massOf(body);
    const double area = file.pixelsPerMetre() * file.pixelsPerMetre();
    file.set("mass", real(std::max(mass.mass, 0.001)));
    if (file.isFour()) {
        file.set("center_of_mass_mode", "1");
        file.set("center_of_mass", file.vector(mass.centre));
        file.set("inertia", real(mass.inertia * area));
        file.set("lock_rotation", boolean(body.fixedRotation));
        file.set("freeze", boolean(!body.enabled));
        file.set("linear_damp_mode", "1");
        file.set("angular_damp_mode", "1");
    } else {
        file.set("mode", !body.enabled ? "1" : body.fixedRotation ? "2" : "0");
        if (body.mass > 0 && body.inertia > 0)
            target.bundle.lose(handle, inertiaLost);
    }
    file.set("gravity_scale", real(body.gravityScale));
    file.set("linear_damp", real(body.linearDamping));
    file.set("angular_damp", real(body.angularDamping));
    const bool asleep = startsAsleep(body);
    if (body.velocity != Vec2{} && !asleep)
        file.set("linear_velocity", file.vector(body.velocity));
    if (body.spin != 0 && !asleep)
        file.set("angular_velocity", real(-toRadians(body.spin)));
    if (body.force != Vec2{})
        file.set(file.word("applied_force", "constant_force"), file.vector(body.force));
    if (body.torque != 0)
        file.set(file.word("applied_torque", "constant_torque"), real(-body.torque * area));
    if (body.bullet)
        file.set("continuous_cd", "1");
    if (!body.canSleep)
        file.set("can_sleep", "false");
    if (asleep) {
        file.set("sleeping", "true");
        file.set("script", file.script("sleeper.gd"));
    }
}

/// To the right along the shape's widest side, in the world. Ours runs round the shape, and Godot's one way.
Vec2 beltDirection(const Shape& shape, const Pose& body) {
    const Points outline = transformed(shapeOutline(shape), body);
    Vec2 widest;
    for (std::size_t i = 0; shape.type != ShapeType::Circle && i + 1 < outline.size(); ++i)
        if (const Vec2 side = outline[i + 1] - outline[i]; std::abs(side.x) > widest.x)
            widest = side.x > 0 ? side : -side;
    return widest.x > 0 ? widest / length(widest) : Vec2{1, 0};
}

void setMaterial(SceneFile& file, const Material& material) {
    Assignments values{{"friction", real(std::abs(material.friction))}, {"bounce", real(std::abs(material.bounce))}};
    if (material.friction < 0)
        values.emplace_back("rough", "true");
    if (material.bounce < 0)
        values.emplace_back("absorbent", "true");
    file.set("physics_material_override", file.resource("PhysicsMaterial", values));
}

/// Godot keeps these for a whole body.
void setSurface(Target& target, Handle handle, const Body& body) {
    const Shape* first = firstSolidShape(body);
    if (!first)
        return;
    SceneFile& file = target.file;
    const auto surfaceOf = [](const Shape& s) {
        return std::tie(s.friction, s.restitution, s.conveyor, s.category, s.mask);
    };
    if (std::ranges::any_of(body.shapes,
                            [&](const Shape& s) { return !s.sensor && surfaceOf(s) != surfaceOf(*first); }))
        target.bundle.lose(handle, oneMaterial);
    if (std::ranges::any_of(body.shapes,
                            [](const Shape& s) { return s.group != 0 || s.category == 0 || s.mask != 0xffff; }))
        target.bundle.lose(handle, layersDiffer);
    file.set("collision_layer", std::to_string(first->category));
    file.set("collision_mask", std::to_string(first->mask));
    const Material& material = target.materials[indexOf(handle)];
    if (body.type != BodyType::Kinematic || file.isFour()) {
        setMaterial(file, material);
    } else {
        // Godot 3's kinematic bodies take no material, so the mover's script hands it to the physics.
        file.set("friction", real(material.friction));
        file.set("bounce", real(material.bounce));
    }
    if (first->conveyor != 0 && body.type == BodyType::Static)
        file.set("constant_linear_velocity",
                 file.vector(beltDirection(*first, target.level[handle].pose()) * first->conveyor));
    else if (first->conveyor != 0)
        target.bundle.lose(handle, movingConveyor);
}

/// `inNode` is the body's frame as its node sees it, and `angle` the node's own.
void addCollision(SceneFile& file, const std::string& parent, const Pose& inNode, double angle, const Shape& shape,
                  bool enabled) {
    // Godot's one-way side is the up of the shape's node, and ours the world's. So that node stands upright, and the
    // turn goes into the points.
    const Pose frame = shape.oneWay ? Pose{inNode.position, -angle} : inNode;
    const auto inFrame = [&](const Points& points) { return transformed(points, {{}, -frame.angle}); };
    const Pose centre = inNode.toWorld(shape.pose());
    const auto add = [&](const char* type, const Pose& pose, const char* key, const std::string& value) {
        file.node(parent, shape.name.empty() ? "Shape" : shape.name, type, file.placed(pose));
        file.set(key, value);
        if (shape.oneWay)
            file.set("one_way_collision", "true");
        if (!enabled)
            file.set("disabled", "true");
        if (!shape.extras->properties.empty())
            file.setMetadata({{"properties", propertyDictionary(shape.extras->properties)}});
    };
    if (shape.type == ShapeType::Rect && (!shape.oneWay || centre.angle == frame.angle)) {
        add("CollisionShape2D", centre, "shape", rectangleShape(file, shape.size));
    } else if (shape.type == ShapeType::Circle) {
        add("CollisionShape2D", {centre.position, frame.angle}, "shape",
            file.resource("CircleShape2D", {{"radius", file.pixels(shape.radius)}}));
    } else if (shape.type != ShapeType::Chain) {
        for (const Points& piece : shapePieces(shape))
            add("CollisionPolygon2D", frame, "polygon", file.vectors(inFrame(piece)));
    } else {
        for (const Points& line : shapePieces(shape)) {
            Points ends;
            for (std::size_t i = 0; i + (shape.loop ? 0 : 1) < line.size(); ++i)
                ends.insert(ends.end(), {line[i], line[(i + 1) % line.size()]});
            add("CollisionShape2D", frame, "shape",
                file.resource("ConcavePolygonShape2D", {{"segments", file.vectors(inFrame(ends))}}));
        }
    }
}

void addLook(SceneFile& file, const std::string& parent, const Pose& inNode, const Shape& shape, Colour fill) {
    Points outline = welded(transformed(shapeOutline(shape), inNode), shape.type != ShapeType::Chain);
    if (shape.type != ShapeType::Chain) {
        file.node(parent, "Look", "Polygon2D", {{"color", color(fill)}, {"polygon", file.vectors(outline)}});
        return;
    }
    if (shape.loop)
        outline.push_back(outline.front());
    file.node(parent, "Look", "Line2D",
              {{"points", file.vectors(outline)}, {"width", file.pixels(0.08)}, {"default_color", color(fill)}});
}

} // namespace

std::string rectangleShape(SceneFile& file, Vec2 size) {
    return file.resource("RectangleShape2D",
                         {{file.word("extents", "size"), file.size(file.isFour() ? size : size / 2)}});
}

void addBody(Target& target, Handle handle, int depth, Colour fill) {
    SceneFile& file = target.file;
    const Object& object = target.level[handle];
    const Body& body = *object.as<Body>();
    const bool dynamic = body.type == BodyType::Dynamic;
    // In Godot 3 a body's centre of mass is its node's position.
    const Vec2 origin = dynamic && !file.isFour() ? massOf(body).centre : Vec2{};
    const char* type = dynamic                         ? "RigidBody2D"
                       : body.type == BodyType::Static ? "StaticBody2D"
                                                       : file.word("KinematicBody2D", "AnimatableBody2D");
    const std::string path = target.startNode(handle, {}, object.pose().toWorld(Pose{origin}), type).path;
    if (depth != 0)
        file.set("z_index", std::to_string(depth));
    if (dynamic)
        setDynamics(target, handle, body);
    if (body.type == BodyType::Kinematic) {
        file.set(file.word("motion/sync_to_physics", "sync_to_physics"), "true");
        target.setMotion(object, !file.isFour());
    }
    setSurface(target, handle, body);
    const bool turns = dynamic ? !body.fixedRotation : body.type == BodyType::Kinematic && body.spin != 0;
    if (turns && std::ranges::any_of(body.shapes, &Shape::oneWay))
        target.bundle.lose(handle, oneWayTurns);

    const Pose inNode{-origin};
    for (const Shape& shape : body.shapes) {
        const std::string parent = !shape.sensor ? path
                                                 : file.node(path, shape.name.empty() ? "Sensor" : shape.name, "Area2D",
                                                             {{"collision_layer", std::to_string(shape.category)},
                                                              {"collision_mask", std::to_string(shape.mask)}});
        addCollision(file, parent, inNode, object.angle, shape, body.enabled);
        if (fill.a != 0 && !shape.sensor)
            addLook(file, path, inNode, shape, fill);
    }
}

} // namespace jw::inline formats::godot
