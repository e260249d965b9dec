#include "editor/outlines/booleans.h"

#include "game/base/geometry.h"
#include "game/level/limits.h"

#include <clipper.hpp>

#include <algorithm>

namespace jw::inline outlines {
namespace {

namespace clip = ClipperLib;

constexpr double stepsPerMetre = 10'000;

/// Counter-clockwise, so that overlapping outlines add up instead of cancelling.
clip::Paths toPaths(const Outlines& outlines) {
    const auto steps = [](double metres) {
        constexpr double reach = 100 * limits::coordinate;
        return std::llround(std::fmin(std::fmax(metres, -reach), reach) * stepsPerMetre);
    };
    clip::Paths paths;
    for (const Points& outline : outlines) {
        clip::Path& path = paths.emplace_back();
        for (const Vec2 point : outline)
            path.emplace_back(steps(point.x), steps(point.y));
        if (!clip::Orientation(path))
            clip::ReversePath(path);
    }
    return paths;
}

void addSimplePieces(const clip::Path& path, Outlines& pieces) {
    // An outline may still touch itself at a corner, as where two tiles meet diagonally.
    clip::Paths simple;
    clip::SimplifyPolygon(path, simple, clip::pftNonZero);
    const bool pinchesOffAHole = !std::ranges::all_of(simple, clip::Orientation);
    for (const clip::Path& part : pinchesOffAHole ? clip::Paths{path} : simple) {
        Points outline;
        for (const clip::IntPoint& point : part)
            outline.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / stepsPerMetre);
        if (!decompose(outline).empty())
            pieces.push_back(std::move(outline));
    }
}

void combine(clip::ClipType operation, const clip::Paths& subject, const clip::Paths& tool, Outlines& pieces);

/// Cuts upright through the middle hole, or the middle corner, so that each half has at most half as many.
void addHalves(const clip::PolyNode& node, Outlines& pieces) {
    clip::Paths whole{node.Contour};
    std::vector<clip::cInt> places;
    for (const clip::PolyNode* hole : node.Childs) {
        whole.push_back(hole->Contour);
        const auto [first, last] = std::ranges::minmax(hole->Contour, {}, &clip::IntPoint::X);
        places.push_back((first.X + last.X) / 2);
    }
    if (places.empty())
        std::ranges::transform(node.Contour, std::back_inserter(places), &clip::IntPoint::X);
    std::ranges::sort(places);
    const clip::cInt cut = places[places.size() / 2];
    const auto [left, right] = std::ranges::minmax(node.Contour, {}, &clip::IntPoint::X);
    const auto [low, high] = std::ranges::minmax(node.Contour, {}, &clip::IntPoint::Y);
    if (cut <= left.X || cut >= right.X) {
        addSimplePieces(node.Contour, pieces);
        return;
    }
    for (const auto& [from, to] : {std::pair(left.X - 1, cut), std::pair(cut, right.X + 1)})
        combine(clip::ctIntersection, whole,
                {{{from, low.Y - 1}, {to, low.Y - 1}, {to, high.Y + 1}, {from, high.Y + 1}}}, pieces);
}

void combine(clip::ClipType operation, const clip::Paths& subject, const clip::Paths& tool, Outlines& pieces) {
    clip::Clipper clipper;
    clipper.AddPaths(subject, clip::ptSubject, true);
    clipper.AddPaths(tool, clip::ptClip, true);
    clip::PolyTree tree;
    clipper.Execute(operation, tree, clip::pftNonZero, clip::pftNonZero);
    for (clip::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole())
            continue;
        if (node->Childs.empty() && node->Contour.size() <= limits::outlineVertices / 2)
            addSimplePieces(node->Contour, pieces);
        else
            addHalves(*node, pieces);
    }
}

} // namespace

Outlines unite(const Outlines& outlines) {
    Outlines pieces;
    combine(clip::ctUnion, toPaths(outlines), {}, pieces);
    return pieces;
}

Outlines subtract(const Outlines& from, const Outlines& cut) {
    Outlines pieces;
    combine(clip::ctDifference, toPaths(from), toPaths(cut), pieces);
    return pieces;
}

} // namespace jw::inline outlines
