#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/export/plain_values.h"
#include "editor/formats/export/shared_claims.h"
#include "editor/formats/rube/rube_format.h"
#include "editor/formats/rube/write_parts.h"
#include "game/base/geometry.h"

#include <algorithm>

namespace jw::inline formats::rube {
namespace {

constexpr const char* stateNotCarried = JW_TEXT("%1: it shows in every state of the player.");
constexpr const char* zoneStays = JW_TEXT("%1: it does not ride on its body.");
constexpr const char* motorStaysOff = JW_TEXT("%1: its motor is off, since no button is bound to it.");
constexpr auto lines = DataWriter::Layout::Lines;

constexpr Claim sceneClaims[] = {
    {"level", "velocity-iterations position-iterations"},
    {"level", categoryKeys},
    {"sprite tiles terrain", "property"},
};

class SceneWriter {
public:
    explicit SceneWriter(const ExportJob& job)
        : job_(job), level_(job.level), bundle_(job), places_(level_.handleLimit(), -1) {}

    Exported write() {
        Claims{commonClaims(), footprintClaims(), box2dJointClaims(), sceneClaims}.loseTheRest(level_, bundle_);
        out_.beginObject(lines);
        writeWorld();
        writeBodies();
        writeJoints();
        writeImages();
        out_.end();
        bundle_.addFile(bundle_.mainFileName(), QByteArray::fromStdString(out_.finish() + '\n'));
        return bundle_.finish();
    }

private:
    void writeWorld() {
        const Settings& settings = level_.settings();
        members_.vector("gravity", settings.gravity);
        for (const char* key : {"allowSleep", "autoClearForces", "warmStarting", "continuousPhysics"})
            members_.flag(key, true);
        members_.flag("subStepping", false);
        members_.integer("stepsPerSecond", ticksPerSecond);
        members_.integer("velocityIterations", settings.velocityIterations);
        members_.integer("positionIterations", settings.positionIterations);
        members_.customProperties(settings.extras->properties);
        out_.key("collisionbitplanes").beginObject();
        out_.key("names").beginArray();
        for (std::size_t bit = 0; bit < settings.categories.size(); ++bit)
            out_.text(settings.categories[bit].empty() ? "bitplane" + std::to_string(bit + 1)
                                                       : settings.categories[bit]);
        out_.end();
        out_.end();
    }

    /// Loaders find things by name, so an object without one goes by its id.
    void writeNames(const Object& object, const std::vector<CustomProperty>& properties) {
        members_.text("name", displayName(object));
        if (const Object* parent = level_.find(object.parent))
            members_.text("path", displayName(*parent));
        members_.customProperties(properties);
    }

    void writeBodies() {
        out_.key("body").beginArray(lines);
        for (const Handle handle : level_.ofKind(Kind::Body))
            writeBodyOf(handle, *level_[handle].as<Body>(), level_[handle].extras->properties);
        const Claims marked{footprintClaims()};
        for (const Handle handle : level_.handles())
            if (marked.cover(level_[handle]))
                writeStandIn(handle, footprintOf(level_[handle]));
        const auto holdsToWorld = [&](Handle handle) {
            const Joint& joint = *level_[handle].as<Joint>();
            return joint.type != JointType::Gear && (joint.a.empty() || joint.b.empty());
        };
        if (std::ranges::any_of(level_.ofKind(Kind::Joint), holdsToWorld)) {
            out_.beginObject();
            members_.text("name", "world");
            members_.vector("position", {});
            writeBody(members_, {});
            out_.end();
        }
        out_.end();
    }

    void writeBodyOf(Handle handle, const Body& body, const std::vector<CustomProperty>& properties) {
        const Object& object = level_[handle];
        places_[indexOf(handle)] = bodies_++;
        out_.beginObject();
        writeNames(object, properties);
        members_.vector("position", object.position);
        members_.radians("angle", object.angle);
        writeBody(members_, body);
        out_.end();
    }

    /// A static sensor, with the property "kind", marks what the format has no word for.
    void writeStandIn(Handle handle, const Footprint& footprint) {
        const Object& object = level_[handle];
        Body body;
        if (footprint.size != Vec2{})
            body.shapes.push_back({.sensor = true, .position = footprint.offset, .size = footprint.size});
        std::vector<CustomProperty> properties{{.name = "kind", .value = std::string(elementName(object))}};
        if (const Object* type = entityTypeOf(level_, object))
            properties.push_back({.name = "type", .value = displayName(*type)});
        for (CustomProperty& field : fieldsOf(level_, object))
            properties.push_back(std::move(field));
        writeBodyOf(handle, body, properties);
        if (!object.carrier().empty())
            bundle_.lose(handle, zoneStays);
    }

    int placeOf(const std::string& id) const { return id.empty() ? bodies_ : places_[indexOf(level_.handleOf(id))]; }

    void writeJoints() {
        Handles joints = level_.ofKind(Kind::Joint);
        std::stable_partition(joints.begin(), joints.end(),
                              [&](Handle h) { return level_[h].as<Joint>()->type != JointType::Gear; });
        out_.key("joint").beginArray(lines);
        int place = 0;
        for (const Handle handle : joints) {
            const Joint& joint = *level_[handle].as<Joint>();
            const bool gear = joint.type == JointType::Gear;
            places_[indexOf(handle)] = place++;
            out_.beginObject();
            writeNames(level_[handle], level_[handle].extras->properties);
            members_.integer("bodyA", placeOf(gear ? level_.find(joint.joint1)->as<Joint>()->b : joint.a));
            members_.integer("bodyB", placeOf(gear ? level_.find(joint.joint2)->as<Joint>()->b : joint.b));
            if (gear) {
                members_.integer("joint1", placeOf(joint.joint1));
                members_.integer("joint2", placeOf(joint.joint2));
            }
            writeJoint(members_, level_, joint);
            out_.end();
            if (joint.button != MotorButton::None && findProperty(level_[handle], "button")->appliesTo(level_[handle]))
                bundle_.lose(handle, motorStaysOff);
        }
        out_.end();
    }

    void writeImages() {
        const Scene scene(level_);
        const std::vector<int> depths = drawingDepths(level_, scene);
        out_.key("image").beginArray(lines);
        for (const FlatPicture& picture : flatPictures(job_, scene, bundle_, PictureKinds::StillImages))
            if (picture.size.x > 0 && picture.size.y > 0)
                writeImage(picture, depths[indexOf(picture.source)]);
        out_.end();
    }

    void writeImage(const FlatPicture& picture, int depth) {
        const bool carried = picture.carrier != Handle::None;
        Pose pose = carried ? level_[picture.carrier].pose().toLocal(picture.centre) : picture.centre;
        // The format mirrors only left to right; the other mirror is that and half a turn.
        pose.angle += picture.flipY ? 180 : 0;
        const bool flip = picture.flipX != picture.flipY;
        const ExportedImage& image = picture.frames.front();
        out_.beginObject();
        writeNames(level_[picture.source], level_[picture.source].extras->properties);
        members_.text("file", image.path.toStdString());
        members_.integer("body", carried ? places_[indexOf(picture.carrier)] : -1);
        members_.vector("center", pose.position);
        members_.radians("angle", pose.angle);
        members_.number("scale", picture.size.y);
        members_.number("aspectScale", picture.size.x / picture.size.y * image.size.height() / image.size.width());
        members_.flag("flip", flip);
        members_.number("opacity", picture.tint.a / 255.0);
        members_.colour("colorTint", {picture.tint.r, picture.tint.g, picture.tint.b, 255});
        members_.number("renderOrder", depth);
        members_.integer("filter", picture.smooth ? 1 : 0);
        writeQuad(rectangleCorners(pose, {flip ? -picture.size.x : picture.size.x, picture.size.y}));
        out_.end();
        if (picture.state != SpriteState::Any)
            bundle_.lose(picture.source, stateNotCarried);
    }

    /// The placement once more, as renderers take it.
    void writeQuad(const Points& corners) {
        const auto list = [&](std::string_view key, std::initializer_list<double> numbers) {
            out_.key(key).beginArray();
            for (const double number : numbers)
                out_.number(std::round(number * 1e6) / 1e6);
            out_.end();
        };
        members_.points("corners", corners);
        list("glVertexPointer", {corners[0].x, corners[0].y, corners[1].x, corners[1].y, corners[2].x, corners[2].y,
                                 corners[3].x, corners[3].y});
        list("glTexCoordPointer", {0, 0, 1, 0, 1, 1, 0, 1});
        list("glDrawElements", {0, 1, 2, 2, 3, 0});
    }

    const ExportJob& job_;
    const Level& level_;
    ExportBundle bundle_;
    DataWriter out_;
    Members members_{out_};
    std::vector<int> places_; ///< Of each body and joint in its list.
    int bodies_ = 0;          ///< In the end, the place of the body that stands for the world.
};

} // namespace

Result<Exported> writeScene(const ExportJob& job) {
    ExportJob centred = job;
    centred.level = withMassesNearOrigins(job.level);
    return SceneWriter(centred).write();
}

} // namespace jw::inline formats::rube
