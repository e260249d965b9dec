#include "game/draw/looks/terrain_look.h"

#include "game/base/geometry.h"
#include "game/draw/looks/looks.h"

namespace jw::inline draw {
namespace {

/// A cell under this many pixels is a block of colour.
constexpr double tinyCellPixels = 5;

Body bodyLike(const Material& material) { return {.colour = material.colour, .shapes = {shapeWith(material.surface)}}; }

bool isTrimmed(const Material& material) {
    const Body body = bodyLike(material);
    return material.surface.acts == Acts::Solid && GroundLook::takes(body, body.shapes.front());
}

Points outlineAt(const CellFrame& frame, const Cell& cell, int column, int row) {
    Points outline = outlineOfCell(cell);
    for (Vec2& point : outline)
        point = frame.corner(column + point.x, row + 1 - point.y);
    return outline;
}

} // namespace

Colour colourOf(const Material& material, Sky sky) {
    const Colour earth = groundUnder(sky).earth;
    switch (material.surface.acts) {
    case Acts::Hazard: return palette::danger;
    case Acts::Ladder: return palette::wood;
    case Acts::None: return material.colour.a > 0 ? material.colour : palette::darker(earth, 0.45);
    case Acts::Solid: break;
    }
    const Body body = bodyLike(material);
    const Colour colour = palette::colourOf(body, body.shapes.front());
    return colour == palette::earth ? earth : colour;
}

TerrainLook::TerrainLook(DrawList& list, const Level& level, Handle handle)
    : list_(list), handle_(handle), sky_(level.settings().sky), ground_(level, level[handle]) {
    const CellFrame& frame = ground_.frame();
    const double side = std::min(frame.cell.x, frame.cell.y);
    tiny_ = side * list.viewport().scale < tinyCellPixels;
    if (side > 0)
        view_ = frame.cellsIn(list.viewport().visible()).grown(1).within(ground_.grid().bounds());
    for (const std::string& id : level[handle].as<Terrain>()->materials)
        materials_.push_back(level.find(id) ? level.find(id)->as<Material>() : nullptr);
}

const Material* TerrainLook::materialAt(int place) const {
    return place >= 0 && place < std::ssize(materials_) ? materials_[static_cast<std::size_t>(place)] : nullptr;
}

void TerrainLook::addTo(GroundLook& ground) const {
    if (tiny_)
        return;
    std::vector<std::optional<Body>> bodies;
    bodies.reserve(materials_.size());
    for (const Material* material : materials_)
        bodies.push_back(material && isTrimmed(*material) ? std::optional(bodyLike(*material)) : std::nullopt);
    const Bounds shown = ground_.frame().boundsOf(view_);
    ground_.forEachPiece(view_, [&](const GroundPiece& piece) {
        if (const std::optional<Body>& body = bodies[static_cast<std::size_t>(piece.surface)];
            body && piece.bounds.meets(shown))
            ground.add({handle_, piece.bounds, piece.outline}, *body, body->shapes.front());
    });
}

void TerrainLook::draw(GroundLook& ground, double seconds) const {
    if (tiny_)
        return drawFromAfar();
    std::vector<CellSpan> over;
    std::vector<bool> trimmed;
    trimmed.reserve(materials_.size());
    for (const Material* material : materials_)
        trimmed.push_back(material && isTrimmed(*material));
    // Whole spans, so that a pattern along one stays in place as the view moves.
    ground_.grid().forEachSpanMeeting(view_, [&](const CellSpan& span) {
        const Material* material = materialAt(span.cell.tile - 1);
        if (!material)
            drawBackdrop(span, Picture().average);
        else if (material->surface.acts == Acts::None)
            drawBackdrop(span, colourOf(*material, sky_));
        else if (!trimmed[static_cast<std::size_t>(span.cell.tile - 1)])
            over.push_back(span);
    });
    ground.draw(handle_);
    for (const CellSpan& span : over)
        drawSpan(span, *materialAt(span.cell.tile - 1), seconds);
}

void TerrainLook::drawFromAfar() const {
    const CellFrame& frame = ground_.frame();
    std::vector<Colour> colours;
    colours.reserve(materials_.size() + 1);
    for (const Material* material : materials_)
        colours.push_back(material ? colourOf(*material, sky_) : Picture().average);
    colours.push_back(Picture().average);
    // Only one row and one span in `stride` cells is looked at.
    const double pixels = std::min(frame.cell.x, frame.cell.y) * list_.viewport().scale;
    const auto stride = static_cast<int>(std::clamp<std::int64_t>(cellOf(std::ceil(1.5 / pixels)), 1, farthestCell));
    for (int row = view_.top; row < view_.bottom; row += stride) {
        int drawnTo = view_.left;
        ground_.grid().forEachSpanIn({view_.left, row, view_.right, row + 1}, [&](const CellSpan& span) {
            const int start = std::max(span.column, drawnTo);
            if (start >= span.column + span.count)
                return;
            drawnTo = std::max(span.column + span.count, start + stride);
            list_.block(frame.boundsOf({start, row, drawnTo, row + stride}),
                        colours[std::min(static_cast<std::size_t>(span.cell.tile - 1), materials_.size())]);
        });
    }
}

void TerrainLook::drawBackdrop(const CellSpan& span, Colour colour) const {
    const CellFrame& frame = ground_.frame();
    const CellRect cells = CellRect{span.column, span.row, span.column + span.count, span.row + 1}.within(view_);
    if (span.cell.shape == CellShape::Full)
        return list_.block(frame.boundsOf(cells), colour);
    for (int column = cells.left; column < cells.right; ++column)
        list_.polygon(outlineAt(frame, span.cell, column, span.row), colour);
}

void TerrainLook::drawSpan(const CellSpan& span, const Material& material, double seconds) const {
    const CellFrame& frame = ground_.frame();
    Bounds bounds = frame.boundsOf({span.column, span.row, span.column + span.count, span.row + 1});
    const Surface& surface = material.surface;
    if (surface.acts != Acts::Solid) {
        const ZoneType type = surface.acts == Acts::Ladder ? ZoneType::Ladder : ZoneType::Hazard;
        return drawZone({list_, {bounds.centre()}, 1, seconds}, {.type = type, .size = bounds.size()}, {});
    }
    if (span.cell.shape != CellShape::Full)
        return drawBackdrop(span, colourOf(material, sky_));
    if (surface.oneWay)
        bounds.min.y = bounds.max.y - plankShare * frame.cell.y;
    Body body = bodyLike(material);
    body.shapes.front().size = bounds.size();
    drawShape({list_, {bounds.centre()}, 1, seconds}, body, body.shapes.front(), 0);
}

} // namespace jw::inline draw
