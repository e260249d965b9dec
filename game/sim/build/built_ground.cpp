// Terrain and solid tile layers in Box2D.
#include "game/level/tiles/baked_ground.h"
#include "game/sim/box2d_values.h"
#include "game/sim/build/built_level.h"
#include "game/sim/build/fixture_shapes.h"

namespace jw::inline sim {

struct BuiltLevel::BuiltGround {
    Ground ground;
    std::vector<Shape> surfaces;
};

void BuiltLevel::addGround(Handle handle, b2World& physics, Interrupt& interrupt) {
    const auto built = std::make_shared<BuiltGround>(BuiltGround{Ground(level_, level_[handle])});
    grounds_.push_back(built);
    const Ground& ground = built->ground;
    std::ranges::transform(ground.surfaces(), std::back_inserter(built->surfaces), shapeWith);

    std::map<std::pair<double, double>, b2Body*> chunks;
    std::map<std::pair<b2Body*, int>, std::size_t> numbers;
    ground.forEachPiece([&](const GroundPiece& piece) {
        if (interrupt.due())
            return;
        lowestGround_ = std::min(lowestGround_, piece.bounds.min.y);
        if (ground.surfaceOf(piece).acts != Acts::Solid) {
            groundZones_.push_back({handle, std::make_shared<const Object>(zoneOfPiece(ground, piece))});
            return;
        }
        const Vec2 origin = chunkOrigin(piece.bounds.centre());
        b2Body*& chunk = chunks[{origin.x, origin.y}];
        if (!chunk) {
            b2BodyDef definition;
            definition.position = toB2(origin);
            chunk = physics.CreateBody(&definition);
        }
        std::size_t& number = numbers[{chunk, piece.surface}];
        if (number == 0)
            number = addSource({handle, &built->surfaces[static_cast<std::size_t>(piece.surface)], chunk, &ground});
        addFixtures(shapeOfPiece(ground, piece, origin), number, *chunk, {});
    });
}

bool BuiltLevel::meetsHiddenCorner(const b2Contact& contact) const {
    const bool groundIsA = isStatic(*contact.GetFixtureA()->GetBody());
    const b2Fixture& piece = *(groundIsA ? contact.GetFixtureA() : contact.GetFixtureB());
    const b2Fixture& other = *(groundIsA ? contact.GetFixtureB() : contact.GetFixtureA());
    const FixtureSource* source = sourceOf(&piece);
    if (!source || !source->ground)
        return false;

    b2DistanceInput input;
    input.proxyA.Set(piece.GetShape(), 0);
    input.proxyB.Set(other.GetShape(), groundIsA ? contact.GetChildIndexB() : contact.GetChildIndexA());
    input.transformA.SetIdentity();
    input.transformB = b2MulT(piece.GetBody()->GetTransform(), other.GetBody()->GetTransform());
    input.useRadii = false;
    b2SimplexCache cache{};
    b2DistanceOutput nearest{};
    b2Distance(&nearest, &cache, &input);
    const std::span corners(input.proxyA.m_vertices, static_cast<std::size_t>(input.proxyA.m_count));
    const auto corner =
        std::ranges::find_if(corners, [&](b2Vec2 it) { return b2Distance(it, nearest.pointA) < 1e-3F; });
    if (corner == corners.end() || nearest.distance < 1e-3F)
        return false;

    // A true corner of the ground has nothing solid beyond the line along which it is touched. A box that lies flat
    // tilts a little, and must keep its support; a wheel would feel the least bump.
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const Vec2 out = fromB2(manifold.normal) * (groundIsA ? 1 : -1);
    const Vec2 along{-out.y, out.x};
    const double tilt = other.GetType() == b2Shape::e_circle ? 0.002 : 0.05;
    constexpr double reach = 0.02;
    const Vec2 at = fromB2(piece.GetBody()->GetPosition()) + fromB2(*corner);
    return std::ranges::any_of(std::array{out * tilt + along, out * tilt - along}, [&](Vec2 way) {
        const Surface* solid = source->ground->solidAt(at + way * reach);
        return solid && (!solid->oneWay || out.y > 0.5);
    });
}

} // namespace jw::inline sim
