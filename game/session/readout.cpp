#include "game/session/readout.h"

#include "game/level/properties/property.h"
#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline session {
namespace {

template <class Owner> std::optional<std::string> attributeText(const Owner& owner, std::string_view key) {
    const Property<Owner>* property = findProperty(owner, key);
    return property ? std::optional(formatValue(property->get(owner))) : std::nullopt;
}

} // namespace

std::vector<MovingBody> movingBodies(const Simulation& simulation, const Frame& frame) {
    const auto isListed = [&](Handle handle) {
        const Kind kind = simulation.level()[handle].kind();
        return kind == Kind::Body || kind == Kind::Enemy || kind == Kind::Walker;
    };
    std::vector<MovingBody> bodies;
    for (const ObjectPose& moved : frame.poses) {
        if (!isListed(moved.handle) || simulation.isGone(moved.handle))
            continue;
        if (const std::optional<BodyMotion> motion = simulation.motion(moved.handle))
            bodies.push_back({moved.handle, motion->pose, motion->velocity, motion->spin});
    }
    for (const CopyFrame& copy : frame.copies)
        if (isListed(copy.original))
            bodies.push_back({.handle = copy.original, .pose = copy.pose, .copy = copy.number});
    return bodies;
}

std::optional<std::string> attributeOf(const Object& object, std::string_view key) {
    if (std::optional<std::string> own = attributeText(object, key))
        return own;
    const auto* body = object.as<Body>();
    return body && body->shapes.size() == 1 ? attributeText(body->shapes.front(), key) : std::nullopt;
}

std::vector<CustomProperty> customPropertiesWithDefaults(const Level& level, const Object& object) {
    std::vector<CustomProperty> properties = object.extras->properties;
    const auto* marker = object.as<Marker>();
    const auto* region = object.as<Region>();
    if (const Object* type = marker || region ? level.find(marker ? marker->type : region->type) : nullptr)
        for (const CustomProperty& field : type->extras->properties)
            if (std::ranges::find(properties, field.name, &CustomProperty::name) == properties.end())
                properties.push_back(field);
    return properties;
}

} // namespace jw::inline session
