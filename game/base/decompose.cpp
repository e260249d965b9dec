#include "game/base/geometry.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <queue>

namespace jw::inline base {
namespace {

using Corners = std::vector<std::size_t>;

double turnAt(Vec2 before, Vec2 at, Vec2 after) { return cross(at - before, after - at); }

/// Cuts ears off a counter-clockwise outline, the shortest cut first, which avoids long thin fans.
class EarCutter {
public:
    explicit EarCutter(const Points& points) : points_(points), nodes_(points.size()), left_(points.size()) {
        for (std::size_t i = 0; i < left_; ++i)
            nodes_[i] = {(i + left_ - 1) % left_, (i + 1) % left_};
        for (std::size_t i = 0; i < left_; ++i) {
            if (turn(i) <= 0)
                hollows_.push_back(i);
        }
        std::ranges::stable_sort(hollows_, {}, [this](std::size_t i) { return points_[i].x; });
    }

    std::vector<Corners> triangles() {
        for (std::size_t i = 0; i < nodes_.size(); ++i)
            offer(i);
        while (left_ > 2) {
            if (queue_.empty()) {
                cut(flattest()); // Only an outline that touches or crosses itself runs out of ears.
                continue;
            }
            const auto [closeness, tip, version] = queue_.top();
            queue_.pop();
            if (!nodes_[tip].gone && nodes_[tip].version == version && isEar(tip))
                cut(tip);
        }
        return std::move(triangles_);
    }

private:
    struct Node {
        std::size_t before = 0;
        std::size_t after = 0;
        std::size_t version = 0;
        bool gone = false;
    };

    double turn(std::size_t i) const { return turnAt(points_[nodes_[i].before], points_[i], points_[nodes_[i].after]); }

    /// The tip of a spike without width, or a repeated point, is cut off first and makes no triangle.
    bool isSpike(std::size_t i) const {
        return turn(i) == 0 && dot(points_[i] - points_[nodes_[i].before], points_[nodes_[i].after] - points_[i]) <= 0;
    }

    void offer(std::size_t i) {
        Node& node = nodes_[i];
        ++node.version;
        if (isSpike(i))
            queue_.emplace(1, i, node.version);
        else if (turn(i) > 0)
            queue_.emplace(-distance(points_[node.before], points_[node.after]), i, node.version);
    }

    bool isEar(std::size_t tip) const {
        if (isSpike(tip))
            return true;
        const std::array corners{points_[nodes_[tip].before], points_[tip], points_[nodes_[tip].after]};
        const auto [a, b, c] = corners;
        const Bounds bounds = boundsOf(corners);
        auto hollow =
            std::ranges::lower_bound(hollows_, bounds.min.x, {}, [this](std::size_t i) { return points_[i].x; });
        for (; hollow != hollows_.end() && points_[*hollow].x <= bounds.max.x; ++hollow) {
            const Vec2 p = points_[*hollow];
            if (!bounds.contains(p) || nodes_[*hollow].gone || p == a || p == b || p == c || turn(*hollow) > 0)
                continue;
            if (cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 && cross(a - c, p - c) >= 0)
                return false;
        }
        return true;
    }

    std::size_t flattest() const {
        std::size_t best = last_;
        for (std::size_t i = nodes_[last_].after; i != last_; i = nodes_[i].after) {
            if (std::abs(turn(i)) < std::abs(turn(best)))
                best = i;
        }
        return best;
    }

    void cut(std::size_t tip) {
        const Node node = nodes_[tip];
        if (turn(tip) > 0)
            triangles_.push_back({node.before, tip, node.after});
        nodes_[tip].gone = true;
        nodes_[node.before].after = node.after;
        nodes_[node.after].before = node.before;
        last_ = node.before;
        --left_;
        offer(node.before);
        offer(node.after);
    }

    const Points& points_;
    std::vector<Node> nodes_;
    std::size_t left_;
    std::size_t last_ = 0;
    Corners hollows_; ///< The corners that did not bulge at the start, by x. Only they can lie in an ear.
    std::priority_queue<std::tuple<double, std::size_t, std::size_t>> queue_;
    std::vector<Corners> triangles_;
};

Points counterClockwise(Points outline) {
    if (signedArea(outline) < 0)
        std::ranges::reverse(outline);
    return outline;
}

Points pointsAt(const Points& points, const Corners& corners) {
    Points picked;
    for (const std::size_t corner : corners)
        picked.push_back(points[corner]);
    return picked;
}

bool isConvex(const Points& outline) {
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (turnAt(outline[i], outline[(i + 1) % count], outline[(i + 2) % count]) < -1e-12)
            return false;
    }
    return true;
}

/// Takes away the cuts between pieces, the longest first, wherever the joined piece is convex and small enough.
void joinPieces(const Points& points, std::vector<Corners>& pieces) {
    using Edge = std::pair<std::size_t, std::size_t>;
    std::map<Edge, std::size_t> owners;
    const auto own = [&](std::size_t piece) {
        for (std::size_t i = 0; i < pieces[piece].size(); ++i)
            owners[{pieces[piece][i], pieces[piece][(i + 1) % pieces[piece].size()]}] = piece;
    };
    for (std::size_t piece = 0; piece < pieces.size(); ++piece)
        own(piece);
    std::vector<Edge> cuts;
    for (const auto& owned : owners) {
        if (const Edge edge = owned.first; edge.first < edge.second && owners.contains({edge.second, edge.first}))
            cuts.push_back(edge);
    }
    std::ranges::stable_sort(cuts, std::greater(),
                             [&](Edge edge) { return distance(points[edge.first], points[edge.second]); });
    for (const auto& [from, to] : cuts) {
        const std::size_t one = owners[{from, to}];
        const std::size_t other = owners[{to, from}];
        if (one == other || pieces[one].size() + pieces[other].size() - 2 > maxConvexVertices)
            continue;
        Corners joined = pieces[one];
        Corners rest = pieces[other];
        std::rotate(joined.begin(), std::ranges::find(joined, to), joined.end());
        std::rotate(rest.begin(), std::ranges::find(rest, from), rest.end());
        joined.insert(joined.end(), rest.begin() + 1, rest.end() - 1);
        if (!isConvex(pointsAt(points, joined)))
            continue;
        pieces[one] = std::move(joined);
        pieces[other].clear();
        own(one);
    }
}

/// The convex piece without corners that Box2D would weld or find flat; empty if too little is left.
Points fitForBox2D(const Points& convex) {
    constexpr double leastBulge = 1e-4;
    constexpr double leastThickness = 5e-4;
    Points piece = welded(convex, true);
    for (std::size_t i = 0; i < piece.size() && piece.size() >= 3;) {
        const Vec2 before = piece[(i + piece.size() - 1) % piece.size()];
        const Vec2 after = piece[(i + 1) % piece.size()];
        if (turnAt(before, piece[i], after) > leastBulge * distance(before, after) &&
            distance(before, after) >= weldDistance / 2) {
            ++i;
        } else {
            piece.erase(piece.begin() + static_cast<std::ptrdiff_t>(i));
            i = 0;
        }
    }
    if (piece.size() < 3 || 2 * signedArea(piece) < leastThickness * length(boundsOf(piece).size()))
        return {};
    return piece;
}

bool isFiniteOutline(std::span<const Vec2> outline) {
    return outline.size() >= 3 && std::ranges::all_of(outline, [](Vec2 p) { return std::isfinite(dot(p, p) * 8); });
}

} // namespace

std::vector<Points> decompose(std::span<const Vec2> outline) {
    const Points points = counterClockwise(welded(outline, true));
    if (!isFiniteOutline(points))
        return {};
    std::vector<Corners> pieces;
    if (points.size() <= maxConvexVertices && isConvex(points)) {
        pieces.emplace_back(points.size());
        std::iota(pieces[0].begin(), pieces[0].end(), std::size_t{0});
    } else {
        pieces = EarCutter(points).triangles();
        joinPieces(points, pieces);
    }
    std::vector<Points> fit;
    for (const Corners& corners : pieces) {
        if (Points piece = fitForBox2D(pointsAt(points, corners)); !piece.empty())
            fit.push_back(std::move(piece));
    }
    return fit;
}

} // namespace jw::inline base
