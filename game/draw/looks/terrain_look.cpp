#include "game/draw/looks/terrain_look.h"

#include "game/base/geometry.h"
#include "game/draw/looks/looks.h"
#include "game/draw/looks/terrain_art.h"

namespace jw::inline draw {
namespace {

/// A cell under this many pixels is a block of colour.
constexpr double tinyCellPixels = 5;

Body bodyLike(const Material& material) { return {.colour = material.colour, .shapes = {shapeWith(material.surface)}}; }

bool isTrimmed(const Material& material) {
    const Body body = bodyLike(material);
    return material.surface.acts == Acts::Solid && GroundLook::takes(body, body.shapes.front());
}

bool fillsItsCells(const Material& material) {
    const Surface& surface = material.surface;
    return surface.acts == Acts::None || (surface.acts == Acts::Solid && !surface.oneWay && surface.springboard == 0);
}

/// Under the surface of a material that is no earth.
Colour colourOfBulk(const Material& material, Sky sky) {
    const Colour colour = colourOf(material, sky);
    if (material.surface.acts == Acts::Hazard)
        return palette::darker(colour, 0.55);
    return material.surface.springboard > 0 ? rgb(0x757784) : palette::lighter(colour, 0.25);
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

TerrainLook::TerrainLook(DrawList& list, PictureSource& pictures, const Level& level, Handle handle)
    : list_(list), pictures_(pictures), level_(level), handle_(handle), sky_(level.settings().sky),
      ground_(level, level[handle]) {
    const CellFrame& frame = ground_.frame();
    const double side = std::min(frame.cell.x, frame.cell.y);
    tiny_ = side * list.viewport().scale < tinyCellPixels;
    const Terrain& terrain = *level[handle].as<Terrain>();
    if (side > 0)
        view_ = frame.cellsIn(list.viewport().visible()).grown(1).within(paintedCellsOf(terrain));
    for (const std::string& id : terrain.materials) {
        materials_.push_back(level.find(id) ? level.find(id)->as<Material>() : nullptr);
        artColours_.push_back(materials_.back() ? colourOfArt(pictures, level, *materials_.back()) : std::nullopt);
    }
}

bool TerrainLook::hasArt(int place) const { return materialAt(place) && artColours_[static_cast<std::size_t>(place)]; }

const Material* TerrainLook::materialAt(int place) const {
    return place >= 0 && place < std::ssize(materials_) ? materials_[static_cast<std::size_t>(place)] : nullptr;
}

void TerrainLook::addTo(GroundLook& ground) const {
    if (tiny_)
        return;
    std::vector<std::optional<Body>> bodies;
    bodies.reserve(materials_.size());
    for (const Material* material : materials_)
        bodies.push_back(material && !artColours_[bodies.size()] && isTrimmed(*material)
                             ? std::optional(bodyLike(*material))
                             : std::nullopt);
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
        if (material && (span.cell.shape != CellShape::Full || !fillsItsCells(*material)))
            drawBehind(span);
        if (hasArt(span.cell.tile - 1))
            return;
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
    forEachTerrainPicture(level_, level_[handle_], view_, [&](const TerrainPicture& picture) {
        if (picture.material == 0 || hasArt(picture.material - 1))
            drawTerrainPicture(list_, pictures_, picture, seconds);
    });
}

void TerrainLook::drawFromAfar() const {
    const CellFrame& frame = ground_.frame();
    std::vector<Colour> colours;
    colours.reserve(materials_.size() + 1);
    for (const Material* material : materials_)
        colours.push_back(material ? artColours_[colours.size()].value_or(colourOf(*material, sky_))
                                   : Picture().average);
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

void TerrainLook::drawBehind(const CellSpan& span) const {
    const auto wallAt = [&](int column, int row) -> const Material* {
        const Cell cell = ground_.grid().at({column, row});
        const Material* material =
            cell.tile == span.cell.tile || hasArt(cell.tile - 1) ? nullptr : materialAt(cell.tile - 1);
        return material && material->surface.acts == Acts::None ? material : nullptr;
    };
    const bool slope = span.cell.shape != CellShape::Full;
    const Material* beside = slope && span.cell.flipX ? nullptr : wallAt(span.column - 1, span.row);
    if (!beside && (!slope || span.cell.flipX))
        beside = wallAt(span.column + span.count, span.row);
    const int open = span.row + (slope && span.cell.flipY ? 1 : -1);
    for (int column = std::max(span.column, view_.left); column < std::min(span.column + span.count, view_.right);
         ++column)
        if (const Material* wall = beside ? beside : wallAt(column, open))
            drawBackdrop({column, span.row}, colourOf(*wall, sky_));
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
    const Surface& surface = material.surface;
    const int end = span.column + span.count;
    if (surface.acts != Acts::Solid || span.cell.shape != CellShape::Full) {
        for (int column = std::max(span.column, view_.left); column < std::min(end, view_.right); ++column)
            drawCell({column, span.row}, span.cell, material, seconds);
        return;
    }
    Body body = bodyLike(material);
    const auto drawStretch = [&](int from, int to, bool buried) {
        Bounds bounds = frame.boundsOf({from, span.row, to, span.row + 1});
        if (surface.oneWay)
            bounds.min.y = bounds.max.y - plankShare * frame.cell.y;
        body.shapes.front().size = bounds.size();
        if (from < to && buried)
            list_.block(bounds, colourOfBulk(material, sky_));
        else if (from < to)
            drawShape({list_, {bounds.centre()}, 1, seconds}, body, body.shapes.front(), 0);
    };
    // A belt or a spring shows only where it can be stood on.
    int drawnTo = span.column;
    ground_.grid().forEachSpanIn({span.column, span.row - 1, end, span.row}, [&](const CellSpan& above) {
        if (above.cell.tile != span.cell.tile || surface.oneWay)
            return;
        drawStretch(drawnTo, above.column, false);
        drawnTo = above.column + above.count;
        drawStretch(above.column, drawnTo, true);
    });
    drawStretch(drawnTo, end, false);
}

void TerrainLook::drawCell(CellPlace place, const Cell& cell, const Material& material, double seconds) const {
    const CellFrame& frame = ground_.frame();
    const Bounds bounds = frame.boundsOf({place.column, place.row, place.column + 1, place.row + 1});
    if (material.surface.acts == Acts::Ladder)
        return drawZone({list_, {bounds.centre()}, 1, seconds}, {.type = ZoneType::Ladder, .size = bounds.size()}, {});
    const Colour bulk = colourOfBulk(material, sky_);
    if (cell.shape != CellShape::Full) {
        const Points outline = outlineAt(frame, cell, place.column, place.row);
        list_.polygon(outline, bulk);
        for (std::size_t i = 0; i < outline.size(); ++i)
            if (const Vec2 next = outline[(i + 1) % outline.size()]; next.x != outline[i].x && next.y != outline[i].y)
                Brush{list_, {}}.line(outline[i], next, 0.1 * frame.cell.y, colourOf(material, sky_));
        return;
    }
    // Spikes stand on the ground or hang from it, and only on the surface of a deep hazard.
    const int above = ground_.grid().at({place.column, place.row - 1}).tile;
    const int below = ground_.grid().at({place.column, place.row + 1}).tile;
    const bool hangs = above != 0 && above != cell.tile && below == 0;
    if (above == cell.tile)
        return list_.block(bounds, bulk);
    const Brush brush{list_, {bounds.centre(), hangs ? 180.0 : 0.0}, 1, seconds};
    for (const double side : {-0.25, 0.25})
        brush.art(Art::Spike, {side * frame.cell.x, 0}, {frame.cell.x / 2, frame.cell.y});
}

} // namespace jw::inline draw
