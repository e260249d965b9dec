#include "game/sim/build/fixture_shapes.h"

#include "game/base/geometry.h"
#include "game/sim/box2d_values.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

/// Filled by hand from 64-bit corners: b2PolygonShape::Set aborts on a piece that rounding has flattened.
b2PolygonShape convexShape(std::span<const Vec2> corners, const Pose& frame) {
    b2PolygonShape polygon;
    polygon.m_count = static_cast<int32>(corners.size());
    const Pose turn{{}, frame.angle};
    Vec2 sum;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 edge = corners[(i + 1) % corners.size()] - corners[i];
        polygon.m_vertices[i] = toB2(frame.toWorld(corners[i]));
        polygon.m_normals[i] = toB2(turn.toWorld(Vec2{edge.y, -edge.x} / length(edge)));
        sum += corners[i];
    }
    polygon.m_centroid = toB2(frame.toWorld(sum / static_cast<double>(corners.size())));
    return polygon;
}

/// Welded once more after rounding, since Box2D aborts on near neighbours.
std::vector<b2Vec2> chainVertices(const Shape& shape, const Pose& frame) {
    const auto apart = [](b2Vec2 a, b2Vec2 b) { return b2Distance(a, b) > 1.1F * b2_linearSlop; };
    std::vector<b2Vec2> vertices;
    for (const Vec2 point : shape.points)
        if (const b2Vec2 vertex = toB2(frame.toWorld(point)); vertices.empty() || apart(vertices.back(), vertex))
            vertices.push_back(vertex);
    while (shape.loop && vertices.size() > 1 && !apart(vertices.back(), vertices.front()))
        vertices.pop_back();
    return vertices;
}

/// Box2D's chains have one side, so each of ours is laid both ways. An open one is a loop that goes out and back.
void forEachChainSide(const Shape& shape, const Pose& frame, const std::function<void(const b2Shape&)>& visit) {
    std::vector<b2Vec2> vertices = chainVertices(shape, frame);
    const auto visitLoop = [&] {
        b2ChainShape chain;
        chain.CreateLoop(vertices.data(), static_cast<int32>(vertices.size()));
        visit(chain);
    };
    if (vertices.size() == 2) {
        b2EdgeShape edge;
        edge.SetTwoSided(vertices[0], vertices[1]);
        visit(edge);
    } else if (vertices.size() > 2 && shape.loop) {
        visitLoop();
        std::reverse(vertices.begin(), vertices.end());
        visitLoop();
    } else if (vertices.size() > 2) {
        const std::vector<b2Vec2> back(vertices.rbegin() + 1, vertices.rend() - 1);
        vertices.insert(vertices.end(), back.begin(), back.end());
        visitLoop();
    }
}

} // namespace

void forEachFixtureShape(const Shape& shape, const Pose& frame, const std::function<void(const b2Shape&)>& visit) {
    const Pose pose = frame.toWorld(shape.pose());
    switch (shape.type) {
    case ShapeType::Rect: {
        const Vec2 half = shape.size / 2;
        const Vec2 corners[] = {-half, {half.x, -half.y}, half, {-half.x, half.y}};
        visit(convexShape(corners, pose));
        break;
    }
    case ShapeType::Circle: {
        b2CircleShape circle;
        circle.m_p = toB2(pose.position);
        circle.m_radius = toFloat(shape.radius);
        visit(circle);
        break;
    }
    case ShapeType::Polygon:
        for (const Points& piece : decompose(shape.points))
            visit(convexShape(piece, pose));
        break;
    case ShapeType::Chain: forEachChainSide(shape, pose, visit); break;
    }
}

} // namespace jw::inline sim
