#include "game/replay/terrain.h"

#include "game/level/geometry.h"
#include "game/replay/rewindable.h"
#include "game/sim/built_level.h"

#include <box2d/box2d.h>

namespace jw {
namespace {

constexpr double steepestTop = 1.2; ///< Rise over run: 50 degrees.

b2AABB terrainBox(const Bounds& box) {
    return {{static_cast<float>(box.min.x), static_cast<float>(box.min.y)},
            {static_cast<float>(box.max.x), static_cast<float>(box.max.y)}};
}

/// One child of a fixture, in the world.
Points fixturePoints(const b2Fixture& fixture, int child) {
    const auto inWorld = [&](b2Vec2 local) {
        const b2Vec2 point = fixture.GetBody()->GetWorldPoint(local);
        return Vec2{point.x, point.y};
    };
    const b2Shape* shape = fixture.GetShape();
    if (shape->GetType() == b2Shape::e_circle)
        return circlePoints(inWorld(static_cast<const b2CircleShape*>(shape)->m_p), shape->m_radius, 16);
    if (shape->GetType() == b2Shape::e_polygon) {
        const auto* polygon = static_cast<const b2PolygonShape*>(shape);
        Points points(static_cast<std::size_t>(polygon->m_count));
        std::transform(polygon->m_vertices, polygon->m_vertices + polygon->m_count, points.begin(), inWorld);
        return points;
    }
    b2EdgeShape edge;
    if (shape->GetType() == b2Shape::e_chain)
        static_cast<const b2ChainShape*>(shape)->GetChildEdge(&edge, child);
    else
        edge = *static_cast<const b2EdgeShape*>(shape);
    return {inWorld(edge.m_vertex1), inWorld(edge.m_vertex2)};
}

} // namespace

void Terrain::Piece::forEachTop(const std::function<void(Vec2, Vec2)>& visit) const {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 right = points[i];
        const Vec2 left = points[(i + 1) % points.size()];
        if (left.x < right.x && std::abs(right.y - left.y) <= steepestTop * (right.x - left.x))
            visit(left, right);
    }
}

bool Terrain::Piece::meets(const Bounds& box) const {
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

Terrain::Terrain(Rewindable& world, std::vector<Piece> others)
    : pieces_(std::move(others)), tree_(std::make_unique<b2DynamicTree>()) {
    const Simulation& simulation = world.simulation();
    for (const b2Body* body = world.world().GetBodyList(); body; body = body->GetNext()) {
        if (!body->IsEnabled())
            continue;
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            const FixtureSource* source = simulation.built().sourceOf(fixture);
            if (!source || !source->shape || fixture->IsSensor() || (fixture->GetFilterData().maskBits & 1) == 0)
                continue;
            const Body* model = simulation.level()[source->object].as<Body>();
            for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child)
                pieces_.push_back({fixturePoints(*fixture, child), source->object,
                                   model ? model->type : BodyType::Static, source->shape->oneWay,
                                   source->shape->springboard});
        }
    }
    for (Piece& piece : pieces_)
        tree_->CreateProxy(terrainBox(boundsOf(piece.points)), &piece);
}

Terrain::~Terrain() = default;

bool Terrain::any(const Bounds& box, const std::function<bool(const Piece&)>& test) const {
    struct Query {
        const b2DynamicTree& tree;
        const Bounds& box;
        const std::function<bool(const Piece&)>& test;
        bool found = false;

        bool QueryCallback(int32 proxy) {
            const Piece& piece = *static_cast<const Piece*>(tree.GetUserData(proxy));
            found = piece.meets(box) && test(piece);
            return !found;
        }
    } query{*tree_, box, test};
    tree_->Query(&query, terrainBox(box));
    return query.found;
}

std::optional<double> Terrain::floorUnder(Vec2 point, double depth) const {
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

} // namespace jw
