#include "game/replay/solid_shapes.h"

#include "game/base/geometry.h"
#include "game/replay/rewindable.h"
#include "game/sim/player/ground.h"

#include <algorithm>

namespace jw::inline replay {
namespace {

/// One child of a fixture, in the world.
Points fixturePoints(const b2Fixture& fixture, int child) {
    const auto inWorld = [&](b2Vec2 local) { return fromB2(fixture.GetBody()->GetWorldPoint(local)); };
    const b2Shape* shape = fixture.GetShape();
    if (shape->GetType() == b2Shape::e_circle)
        return circlePoints(inWorld(static_cast<const b2CircleShape*>(shape)->m_p), shape->m_radius, 16);
    if (shape->GetType() == b2Shape::e_polygon) {
        const auto* polygon = static_cast<const b2PolygonShape*>(shape);
        Points points(static_cast<std::size_t>(polygon->m_count));
        std::transform(polygon->m_vertices, polygon->m_vertices + polygon->m_count, points.begin(), inWorld);
        return points;
    }
    const b2EdgeShape edge = edgeOf(*shape, child);
    return {inWorld(edge.m_vertex1), inWorld(edge.m_vertex2)};
}

} // namespace

void SolidShapes::Piece::forEachTop(const std::function<void(Vec2, Vec2)>& visit) const {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 right = points[i];
        const Vec2 left = points[(i + 1) % points.size()];
        if (left.x < right.x && std::abs(right.y - left.y) <= steepestGround * (right.x - left.x))
            visit(left, right);
    }
}

bool SolidShapes::Piece::meets(const Bounds& box) const {
    if (!boundsOf(points).meets(box))
        return false;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 edge = points[(i + 1) % points.size()] - points[i];
        const Vec2 innermost{edge.y > 0 ? box.min.x : box.max.x, edge.x > 0 ? box.max.y : box.min.y};
        if (cross(edge, innermost - points[i]) < 0)
            return false;
    }
    return true;
}

SolidShapes::SolidShapes(Rewindable& world, std::vector<Piece> others, const Cancelled& cancelled)
    : pieces_(std::move(others)) {
    const Simulation& simulation = world.simulation();
    const b2World& physics = world.world();
    Interrupt interrupt(cancelled);
    pieces_.reserve(pieces_.size() + static_cast<std::size_t>(physics.GetProxyCount()));
    for (const b2Body* body = physics.GetBodyList(); body; body = body->GetNext()) {
        if (!body->IsEnabled())
            continue;
        const BodyType type = isStatic(*body)    ? BodyType::Static
                              : isDynamic(*body) ? BodyType::Dynamic
                                                 : BodyType::Kinematic;
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            const FixtureSource* source = simulation.built().sourceOf(fixture);
            if (!source || !stopsHero(*fixture))
                continue;
            for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
                if (interrupt.due())
                    return;
                pieces_.push_back({fixturePoints(*fixture, child), source->object, type, source->shape->oneWay,
                                   source->shape->springboard});
            }
        }
    }
    std::vector<BoxTree::Entry> entries;
    entries.reserve(pieces_.size());
    for (const Piece& piece : pieces_)
        entries.push_back({boundsOf(piece.points), static_cast<int>(entries.size())});
    tree_ = BoxTree(std::move(entries));
}

std::size_t SolidShapes::bytesFor(Rewindable& world, std::size_t others) {
    constexpr std::size_t pointsBytes = 6 * sizeof(Vec2);
    const std::size_t pieces = static_cast<std::size_t>(world.world().GetProxyCount()) + others;
    return pieces * (sizeof(Piece) + pointsBytes + BoxTree::bytesPerEntry);
}

bool SolidShapes::any(const Bounds& box, const std::function<bool(const Piece&)>& test) const {
    return tree_.anyIn(box, [&](int index) {
        const Piece& piece = pieces_[static_cast<std::size_t>(index)];
        return piece.meets(box) && test(piece);
    });
}

std::optional<double> SolidShapes::floorUnder(Vec2 point, double depth) const {
    std::optional<double> best;
    const auto consider = [&](Vec2 left, Vec2 right) {
        if (point.x < left.x || point.x > right.x)
            return;
        const double y = lerp(left, right, (point.x - left.x) / (right.x - left.x)).y;
        if (y > point.y || y < point.y - depth || (best && y <= *best))
            return;
        if (!any(Bounds::around({point.x, y + 0.15}, {0.01, 0.2}), [](const Piece& over) { return !over.oneWay; }))
            best = y;
    };
    any({{point.x, point.y - depth}, point}, [&](const Piece& piece) {
        piece.forEachTop(consider);
        return false;
    });
    return best;
}

} // namespace jw::inline replay
