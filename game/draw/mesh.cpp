#include "game/draw/mesh.h"

namespace jw::inline draw {
namespace {

Vec2 asVector(PixelPoint point) { return {point.x, point.y}; }

MeshPoint meshPoint(Vec2 at, float cover = 1) { return {{static_cast<float>(at.x), static_cast<float>(at.y)}, cover}; }

void addMeshQuad(Mesh& mesh, MeshPoint a, MeshPoint b, MeshPoint c, MeshPoint d) {
    mesh.insert(mesh.end(), {a, b, c, a, c, d});
}

bool isConvexOutline(std::span<const PixelPoint> outline) {
    bool left = false;
    bool right = false;
    int reversals = 0;
    double lastX = 0;
    for (std::size_t i = 0, n = outline.size(); i < n; ++i) {
        const Vec2 in = asVector(outline[(i + 1) % n]) - asVector(outline[i]);
        const double turn = cross(in, asVector(outline[(i + 2) % n]) - asVector(outline[(i + 1) % n]));
        left = left || turn > 0.01;
        right = right || turn < -0.01;
        reversals += in.x * lastX < 0 ? 1 : 0;
        lastX = in.x != 0 ? in.x : lastX;
    }
    return !(left && right) && reversals <= 2;
}

/// Cuts the outline into upright strips at each of its points; in a strip, edges pair off from the top.
void addTrapezoids(Mesh& mesh, std::span<const PixelPoint> outline) {
    struct Edge {
        PixelPoint left;
        PixelPoint right;
        float at(float x) const { return left.y + (right.y - left.y) * ((x - left.x) / (right.x - left.x)); }
    };
    std::vector<Edge> edges;
    std::vector<float> cuts;
    // Quarters of a pixel bound the number of strips, however many points there are.
    const auto snapped = [](PixelPoint point) { return PixelPoint{std::round(point.x * 4) / 4, point.y}; };
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const PixelPoint a = snapped(outline[i]);
        const PixelPoint b = snapped(outline[(i + 1) % outline.size()]);
        cuts.push_back(a.x);
        if (a.x != b.x)
            edges.push_back(a.x < b.x ? Edge{a, b} : Edge{b, a});
    }
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.left.x; });
    std::vector<Edge> open;
    std::size_t next = 0;
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
        const float from = cuts[i];
        const float to = cuts[i + 1];
        std::erase_if(open, [from](const Edge& edge) { return edge.right.x <= from; });
        for (; next < edges.size() && edges[next].left.x <= from; ++next)
            open.push_back(edges[next]);
        std::ranges::sort(open, {}, [middle = (from + to) / 2](const Edge& edge) { return edge.at(middle); });
        for (std::size_t k = 0; k + 1 < open.size(); k += 2)
            addMeshQuad(mesh, {{from, open[k].at(from)}}, {{to, open[k].at(to)}}, {{to, open[k + 1].at(to)}},
                        {{from, open[k + 1].at(from)}});
    }
}

/// For each point, the step that moves both of its edges one pixel to their right.
Points mitresOf(std::span<const PixelPoint> points, bool closed) {
    const std::size_t n = points.size();
    const auto normal = [&](std::size_t i) {
        const Vec2 way = asVector(points[(i + 1) % n]) - asVector(points[i]);
        return Vec2{way.y, -way.x} / std::max(length(way), 1e-6);
    };
    Points mitres(n);
    for (std::size_t i = 0; i < n; ++i) {
        const Vec2 mean = (normal(i > 0 ? i - 1 : closed ? n - 1 : 0) + normal(i + 1 < n || closed ? i : n - 2)) / 2;
        mitres[i] = mean / std::max(dot(mean, mean), 0.3);
    }
    return mitres;
}

struct Rail {
    double offset;
    float cover;
};

void addStrip(Mesh& mesh, std::span<const PixelPoint> points, const Points& mitres, bool closed, Rail a, Rail b) {
    const auto on = [&](std::size_t i, Rail rail) {
        return meshPoint(asVector(points[i]) + mitres[i] * rail.offset, rail.cover);
    };
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
        const std::size_t j = (i + 1) % points.size();
        addMeshQuad(mesh, on(i, a), on(j, a), on(j, b), on(i, b));
    }
}

} // namespace

void addFill(Mesh& mesh, std::span<const PixelPoint> outline) {
    if (!isConvexOutline(outline)) {
        addTrapezoids(mesh, outline);
        return;
    }
    for (std::size_t i = 1; i + 1 < outline.size(); ++i)
        mesh.insert(mesh.end(), {{outline[0]}, {outline[i]}, {outline[i + 1]}});
}

void addFringe(Mesh& mesh, std::span<const PixelPoint> outline) {
    double area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i)
        area += cross(asVector(outline[i]), asVector(outline[(i + 1) % outline.size()]));
    addStrip(mesh, outline, mitresOf(outline, true), true, {0, 0.85F}, {area > 0 ? 0.8 : -0.8, 0});
}

void addStroke(Mesh& mesh, std::span<const PixelPoint> points, bool closed, float width) {
    const Points mitres = mitresOf(points, closed);
    const double core = std::max(width - 1.0, 0.0) / 2;
    const float cover = std::min(width, 1.0F);
    addStrip(mesh, points, mitres, closed, {-core - 1, 0}, {-core, cover});
    if (core > 0)
        addStrip(mesh, points, mitres, closed, {-core, cover}, {core, cover});
    addStrip(mesh, points, mitres, closed, {core, cover}, {core + 1, 0});
}

} // namespace jw::inline draw
