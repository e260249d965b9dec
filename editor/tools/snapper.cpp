#include "editor/tools/snapper.h"

#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/picker.h"
#include "editor/tools/silhouette.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

/// In a more crowded view, only the largest are snapped to.
constexpr std::size_t mostSnapObjects = 2000;
constexpr double snapPixels = 6;
/// An object wins over a grid line that is this little nearer.
constexpr double objectBiasPixels = 1.5;

bool isMultipleOf(double value, double step) { return std::abs(std::remainder(value, step)) < 1e-6; }

/// The line of a box that goes on the grid: one that is on it already, so that a move keeps round numbers round.
double gridLineOf(std::span<const double> lines, double grid) {
    for (const double step : {grid, 0.001})
        for (const double line : lines)
            if (isMultipleOf(line, step))
                return line;
    return lines[1];
}

} // namespace

Snapper::Snapper(const ToolContext& context, std::span<const Handle> ignored) : context_(context) {
    const Level& level = context.document.level();
    std::vector<bool> skipped(level.handleLimit());
    for (const Handle handle : ignored)
        skipped[indexOf(handle)] = true;
    const Scene& scene = context.picker.scene();
    const auto extent = [&](Handle handle) {
        const Vec2 size = scene.bounds(handle).size();
        return std::max(size.x, size.y);
    };
    Handles near = scene.query(context.view.visible());
    std::erase_if(near, [&](Handle handle) {
        return skipped[indexOf(handle)] || extent(handle) < context.view.metres(snapPixels) ||
               scene.entry(handle).kind == Kind::Joint;
    });
    if (near.size() > mostSnapObjects) {
        std::ranges::nth_element(near, near.begin() + mostSnapObjects, std::greater{}, extent);
        near.resize(mostSnapObjects);
    }
    for (const Handle handle : near) {
        const Object& object = level[handle];
        boxes_.push_back(objectBounds(level, object));
        vertices_.push_back(object.position);
        for (const Contour& contour : silhouette(level, object, 4))
            vertices_.insert(vertices_.end(), contour.points.begin(), contour.points.end());
    }
}

bool Snapper::usesObjects(const Pointer& pointer) const {
    const Snapping& snapping = context_.snapping;
    return pointer.control ? !snapping.toObjects && !snapping.toGrid : snapping.toObjects;
}

std::optional<Snapper::Match> Snapper::nearestLine(double Vec2::*axis, std::span<const double> values,
                                                   double within) const {
    // A corner that is being drawn wants edges: the middle of a thin ledge would pull it just off the level.
    const bool centres = values.size() > 1 || !context_.snapping.toGrid;
    std::optional<Match> best;
    for (const Bounds& box : boxes_)
        for (const double line : {box.min.*axis, centres ? box.centre().*axis : box.min.*axis, box.max.*axis})
            for (const double value : values)
                if (std::abs(line - value) <= within) {
                    within = std::abs(line - value);
                    best = Match{line - value, line, box};
                }
    return best;
}

void Snapper::addGuide(double Vec2::*axis, const Match& match, const Bounds& own) {
    Bounds both = own;
    both.add(match.other);
    both = both.grown(context_.view.metres(12));
    both.min.*axis = both.max.*axis = match.line;
    guides_.emplace_back(both.min, both.max);
}

Vec2 Snapper::point(const Pointer& pointer) {
    guides_.clear();
    vertex_.reset();
    Vec2 result = context_.onGrid(pointer);
    if (!usesObjects(pointer))
        return result;
    const bool onGrid = context_.snapping.toGrid != pointer.control;
    const auto within = [&](double toGrid) {
        const double reach = context_.view.metres(snapPixels);
        return onGrid ? std::min(reach, toGrid + context_.view.metres(objectBiasPixels)) : reach;
    };
    double nearest = within(distance(result, pointer.at));
    for (const Vec2 vertex : vertices_) {
        if (distance(vertex, pointer.at) <= nearest) {
            nearest = distance(vertex, pointer.at);
            vertex_ = neat(vertex);
        }
    }
    if (vertex_)
        return *vertex_;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double value = pointer.at.*axis;
        if (const auto match = nearestLine(axis, {&value, 1}, within(std::abs(result.*axis - value)))) {
            result.*axis = neat(match->line);
            addGuide(axis, *match, {pointer.at, pointer.at});
        }
    }
    return result;
}

Vec2 Snapper::offset(const Bounds& bounds, const Pointer& wanted) {
    guides_.clear();
    vertex_.reset();
    const bool onGrid = context_.snapping.toGrid != wanted.control;
    const double step = onGrid ? context_.snapping.grid : context_.view.finestStep();
    Vec2 result;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double way = wanted.at.*axis;
        if (way == 0 || ((onGrid || usesObjects(wanted)) && std::abs(way) < context_.view.metres(2)))
            continue;
        std::array lines{bounds.min.*axis, bounds.centre().*axis, bounds.max.*axis};
        const double line = onGrid && !bounds.empty() ? gridLineOf(lines, step) : 0;
        result.*axis = std::round((line + way) / step) * step - line;
        if (!usesObjects(wanted) || bounds.empty())
            continue;
        for (double& each : lines)
            each += way;
        double within = context_.view.metres(snapPixels);
        if (onGrid)
            within = std::min(within, std::abs(result.*axis - way) + context_.view.metres(objectBiasPixels));
        if (const auto match = nearestLine(axis, lines, within)) {
            result.*axis = way + match->shift;
            addGuide(axis, *match, {bounds.min + wanted.at, bounds.max + wanted.at});
        }
    }
    const Handle sole = context_.soleSelection();
    return neatMove(sole == Handle::None ? Vec2{} : context_.document.base()[sole].position, tidy(result));
}

void Snapper::paint(Overlay& overlay) const {
    for (const auto& guide : guides_)
        overlay.line(guide.first, guide.second, ink::guide, Qt::SolidLine, 1);
    if (vertex_)
        overlay.grip(*vertex_, GripLook::Cross, ink::guide);
}

} // namespace jw::inline tools
