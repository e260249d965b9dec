#include "game/session/level_digest.h"

#include "game/base/digest.h"
#include "game/level/limits.h"
#include "game/level/objects/parts.h"

#include <algorithm>

namespace jw::inline session {
namespace {

bool isOnlyForLooks(const PropertyInfo& property) {
    constexpr std::array<std::string_view, 12> keys{"source", "overrides", "required",    "name",
                                                    "parent", "text",      "hidden",      "opacity",
                                                    "smooth", "tilesets",  "view-height", "starts-hidden"};
    return property.type == ValueType::File || property.type == ValueType::Colour ||
           std::ranges::count(keys, property.key) > 0;
}

/// Defaults are left out, so that a release with further properties gives the same digest.
template <class Owner> void digestProperties(Digest& digest, const Owner& owner) {
    for (const Property<Owner>& property : propertiesOf(owner)) {
        if (!isOnlyForLooks(property) && !property.same(owner, defaultsOf(owner)))
            digest.add(textDigest(property.key), textDigest(formatValue(property.get(owner))));
    }
}

void digestWithParts(Digest& digest, const Object& object) {
    // What a shape carries for the designer decides how its body is spelled, and nothing else.
    if (const Body* body = object.as<Body>();
        body && body->shapes.size() == 1 && *body->shapes.front().extras != Extras()) {
        Object plain = object;
        plain.as<Body>()->shapes.front().extras = {};
        return digestWithParts(digest, plain);
    }
    digest.add(textDigest(elementName(object)));
    digestProperties(digest, object);
    visitParts(object, [&digest](const auto& parts) {
        for (const auto& part : parts) {
            if (partElement(part) == "pinned")
                continue;
            digest.add(textDigest(partElement(part)));
            digestProperties(digest, part);
        }
    });
}

int spawnsOf(const Object& object) {
    if (const Group* group = object.as<Group>())
        return group->spawns;
    const Instance* instance = object.as<Instance>();
    return instance ? instance->spawns : 0;
}

/// With what it takes from its materials, its tilesets and the groups that spawn it.
std::uint64_t playDigestOf(const Level& level, const Object& object) {
    Digest digest;
    digestWithParts(digest, object);
    if (const Terrain* terrain = object.as<Terrain>()) {
        for (const std::string& id : terrain->materials) {
            const Object* found = level.find(id);
            const Surface s = found && found->as<Material>() ? found->as<Material>()->surface : Surface{};
            digest.add(s.acts, s.oneWay, s.friction, s.restitution, s.grip, s.conveyor, s.springboard);
        }
    } else if (const Tiles* tiles = object.as<Tiles>()) {
        for (const std::string& id : tiles->tilesets) {
            if (const Object* tileset = level.find(id))
                digestWithParts(digest, *tileset);
        }
    }
    const Object* parent = level.find(object.parent);
    for (std::size_t depth = 0; parent && depth < limits::nesting; ++depth, parent = level.find(parent->parent)) {
        if (spawnsOf(*parent) > 0)
            digest.add(textDigest(parent->id), spawnsOf(*parent));
    }
    return digest.value();
}

} // namespace

std::uint64_t textDigest(std::string_view text) {
    Digest digest;
    for (const char c : text)
        digest.add(static_cast<unsigned char>(c));
    return digest.value();
}

std::uint64_t playDigest(const Level& level) {
    std::uint64_t objects = 0;
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        if (object.is(Trait::Simulated) || (object.as<Tiles>() && object.as<Tiles>()->solid))
            objects += playDigestOf(level, object);
    }
    const Settings& s = level.settings();
    return Digest()
        .add(objects, s.gravity, s.velocityIterations, s.positionIterations, s.left, s.right, s.top, s.bottom,
             s.onDeath)
        .value();
}

std::uint64_t zonesDigest(const Level& level) {
    std::uint64_t sum = 0;
    for (const Handle handle : level.ofKind(Kind::Zone))
        sum += textDigest(level[handle].id);
    return sum;
}

} // namespace jw::inline session
