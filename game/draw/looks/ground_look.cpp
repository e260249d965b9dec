#include "game/draw/looks/ground_look.h"

#include "game/base/geometry.h"
#include "game/draw/looks/brush.h"
#include "game/level/objects/extent.h"

namespace jw::inline draw {
namespace {

/// With more pieces than this in view, each is too small for its edges to matter.
constexpr std::size_t mostTrimmedPieces = 3000;
/// Edge tests in one picture. Past them, as in a heap of huge outlines, edges count as open.
constexpr std::int64_t mostTerrainEffort = 1'000'000;
/// A neighbour this near covers an edge.
constexpr double seamGap = 0.02;

void addCoveredStretches(const GroundLook::Piece& cover, Vec2 a, Vec2 b, std::vector<Stretch>& covered) {
    const auto inBounds = clipSegment(a, b, cover.bounds);
    if (!inBounds)
        return;
    if (cover.outline.empty()) {
        covered.push_back(*inBounds);
        return;
    }
    std::vector<double> crossings;
    const Vec2 way = b - a;
    for (std::size_t i = 0; i < cover.outline.size(); ++i) {
        const Vec2 p = cover.outline[i] - a;
        const Vec2 q = cover.outline[(i + 1) % cover.outline.size()] - a;
        const double sideP = cross(way, p);
        const double sideQ = cross(way, q);
        if ((sideP > 0) != (sideQ > 0))
            crossings.push_back(dot(lerp(p, q, sideP / (sideP - sideQ)), way) / dot(way, way));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
        covered.push_back({crossings[i], crossings[i + 1]});
}

} // namespace

bool GroundLook::takes(const Body& body, const Shape& shape) {
    if (body.type != BodyType::Static || shape.sensor || shape.type == ShapeType::Chain)
        return false;
    const palette::Finish finish = palette::finishOf(body, shape);
    return finish == palette::Finish::Earth || finish == palette::Finish::Painted || finish == palette::Finish::Ice;
}

void GroundLook::add(Handle handle, const Object& object, const Body& body) {
    const Bounds view = list_.viewport().visible().grown(1);
    for (const Shape& shape : body.shapes) {
        if (!takes(body, shape))
            continue;
        Piece piece{handle, shapeBounds(shape, object.pose())};
        const Vec2 size = piece.bounds.size();
        if (!piece.bounds.meets(view) || !(size.x + size.y < 1e9))
            continue;
        if (shape.type != ShapeType::Rect || std::fmod(object.angle + shape.angle, 90) != 0) {
            const double sides = std::clamp(4 * std::sqrt(size.x * list_.viewport().scale), 12.0, 256.0);
            piece.outline = transformed(shapeOutline(shape, static_cast<int>(sides)), object.pose());
            if (piece.outline.size() < 3)
                continue;
            if (signedArea(piece.outline) < 0)
                std::ranges::reverse(piece.outline);
        }
        add(std::move(piece), body, shape);
    }
}

void GroundLook::add(Piece piece, const Body& body, const Shape& shape) {
    const palette::Finish finish = palette::finishOf(body, shape);
    piece.grassy = finish == palette::Finish::Earth;
    piece.icy = finish == palette::Finish::Ice;
    piece.colour = piece.grassy ? colours_.earth : palette::colourOf(body, shape);
    pieces_.push_back(std::move(piece));
}

void GroundLook::draw(Handle handle) {
    if (tree_.empty() && !pieces_.empty() && pieces_.size() <= mostTrimmedPieces) {
        std::vector<BoxTree::Entry> entries;
        entries.reserve(pieces_.size());
        for (const Piece& piece : pieces_)
            entries.push_back({piece.bounds, static_cast<int>(entries.size())});
        tree_ = BoxTree(std::move(entries));
    }
    for (; next_ < pieces_.size() && pieces_[next_].handle == handle; ++next_)
        drawPiece(pieces_[next_]);
}

const std::vector<Stretch>& GroundLook::exposed(const Piece& piece, Vec2 from, Vec2 to) {
    const Vec2 way = (to - from) / distance(from, to);
    const Vec2 outside = Vec2{way.y, -way.x} * seamGap;
    const std::array probe{from + outside, to + outside};
    covered_.clear();
    if (effort_ < mostTerrainEffort) {
        tree_.forEachIn(boundsOf(probe), [&](int index) {
            const Piece& other = pieces_[static_cast<std::size_t>(index)];
            if (&other == &piece)
                return;
            effort_ += 1 + std::ssize(other.outline);
            addCoveredStretches(other, probe[0], probe[1], covered_);
        });
    }
    std::ranges::sort(covered_, {}, &Stretch::from);
    covered_.push_back({1, 1});
    open_.clear();
    const double least = std::min(0.5, seamGap / distance(from, to));
    double reached = 0;
    for (const Stretch& stretch : covered_) {
        const double end = std::min(stretch.from, 1.0);
        if (end - reached > least)
            open_.push_back({reached, end});
        reached = std::max(reached, stretch.to);
    }
    return open_;
}

bool GroundLook::standsAlone(const Piece& piece) {
    return !tree_.anyIn(piece.bounds.grown(2 * seamGap),
                        [&](int i) { return &pieces_[static_cast<std::size_t>(i)] != &piece; });
}

void GroundLook::drawPiece(const Piece& piece) {
    if (piece.outline.empty()) {
        list_.block(piece.bounds, piece.colour);
    } else {
        list_.polygon(piece.outline, piece.colour);
        // Closes the hairline that two smoothed edges leave between them.
        if (piece.colour.a == 255 && !tree_.empty())
            list_.line(piece.outline, true, piece.colour, 1);
    }
    if (tree_.empty())
        return;
    drawSpecks(piece);
    const Bounds& b = piece.bounds;
    const std::array corners{b.min, Vec2{b.max.x, b.min.y}, b.max, Vec2{b.min.x, b.max.y}};
    const std::span<const Vec2> outline = piece.outline.empty() ? std::span<const Vec2>(corners) : piece.outline;
    const Bounds view = list_.viewport().visible().grown(0.5);
    const bool alone = standsAlone(piece);
    open_.assign(1, {});
    for (const bool tops : {false, true}) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 from = outline[i];
            const Vec2 to = outline[(i + 1) % outline.size()];
            const double length = distance(from, to);
            if (!(length > 1e-6) || ((from.x - to.x) / length > 0.55) != tops ||
                !(view.contains(from) || clipSegment(from, to, view)))
                continue;
            for (const Stretch& open : alone ? open_ : exposed(piece, from, to)) {
                if (tops)
                    drawTop(piece, lerp(from, to, open.to), lerp(from, to, open.from));
                else
                    drawRim(piece, lerp(from, to, open.from), lerp(from, to, open.to));
            }
        }
    }
}

void GroundLook::drawSpecks(const Piece& piece) {
    if (list_.viewport().scale < 16 || (!piece.grassy && !piece.icy) || effort_ > mostTerrainEffort)
        return;
    const Bounds view = list_.viewport().visible();
    const Bounds inner{piece.bounds.min + Vec2{0.24, 0.18}, piece.bounds.max - Vec2{0.24, piece.icy ? 0.24 : 0.5}};
    const std::int64_t right = cellOf(std::min(inner.max.x, view.max.x + 0.3));
    const std::int64_t top = cellOf(std::min(inner.max.y, view.max.y + 0.3));
    for (std::int64_t y = cellOf(std::max(inner.min.y, view.min.y - 0.3)); y <= top; ++y) {
        for (std::int64_t x = cellOf(std::max(inner.min.x, view.min.x - 0.3)); x <= right; ++x) {
            const double chance = scatter(x, y * 3);
            const Vec2 at{static_cast<double>(x) + 0.1 + 0.8 * scatter(x, y * 3 + 1),
                          static_cast<double>(y) + 0.1 + 0.8 * scatter(x, y * 3 + 2)};
            if (chance > 0.72 || !inner.contains(at))
                continue;
            effort_ += static_cast<std::int64_t>(piece.outline.size());
            const auto inside = [&](Vec2 offset) { return outlineContains(piece.outline, at + offset); };
            if (!piece.outline.empty() && !(inside({-0.3, 0.4}) && inside({0.3, 0.4}) && inside({0, -0.25})))
                continue;
            if (piece.icy)
                list_.art(Art::Sparkle, {at}, {0.24, 0.24}, rgb(0xffffff, 200));
            else
                list_.art(chance < 0.2 ? Art::Stone : Art::Pebbles, {at}, {chance < 0.45 ? 0.44 : -0.36, 0.3});
        }
    }
}

void GroundLook::drawRim(const Piece& piece, Vec2 from, Vec2 to) {
    const Vec2 size = piece.bounds.size();
    const double thickness = std::min({0.07, size.x / 5, size.y / 5});
    const double pixels = thickness * list_.viewport().scale;
    if (pixels < 0.6)
        return;
    const Colour colour = piece.icy ? mixed(piece.colour, rgb(0x3f8fd0), 0.45) : palette::darker(piece.colour, 0.3);
    const Vec2 way = (to - from) / distance(from, to);
    const Vec2 inward = Vec2{-way.y, way.x} * thickness;
    if (piece.outline.empty())
        list_.block(boundsOf(std::array{from, to + inward}), colour);
    else
        list_.line(from + inward * 0.4, to + inward * 0.4, colour, pixels * 1.1);
}

void GroundLook::drawTop(const Piece& piece, Vec2 left, Vec2 right) {
    const double scale = list_.viewport().scale;
    const double depth = std::min(piece.grassy ? std::max(0.15, 1.5 / scale) : 0.09, piece.bounds.size().y * 0.4);
    const bool level = std::abs(left.y - right.y) < 1e-9;
    const auto band = [&](double thickness, Colour colour) {
        // Slanted bands overlap their neighbours a little, or the earth would show between them.
        const Vec2 over = level ? Vec2{} : (right - left) * (0.6 / scale / distance(left, right));
        const Vec2 lift{0, level ? 0 : 0.8 / scale};
        const Vec2 down{0, -thickness};
        if (level)
            list_.block({left + down, right}, colour);
        else
            list_.polygon(std::array{left - over + lift, left - over + down, right + over + down, right + over + lift},
                          colour);
    };
    if (!piece.grassy) {
        band(depth, palette::lighter(piece.colour, piece.icy ? 0.85 : 0.3));
        return;
    }
    const Vec2 way = right - left;
    const Brush along{list_, {(left + right) / 2}};
    if (scale >= 16 && way.x > 0.12) {
        along.steps(&Vec2::x, way.x, 0.55, [&](double x, double each) {
            const Vec2 start = left + way * ((x - each / 2) / way.x + 0.5);
            list_.picture(pictureOf(Art::GrassEdge),
                          {start - Vec2{0, depth * 0.8}, way * (each / way.x), {0, -depth * 1.35}}, colours_.grass,
                          true);
        });
    }
    band(depth, colours_.grass);
    if (scale < 16)
        return;
    band(depth / 3, palette::lighter(colours_.grass, 0.35));
    const Bounds view = list_.viewport().visible().grown(0.3);
    const std::int64_t last = cellOf(std::min(right.x, view.max.x));
    for (std::int64_t i = cellOf(std::max(left.x, view.min.x)); i <= last; ++i) {
        const double x = static_cast<double>(i) + scatter(i, 77);
        const double y = left.y + way.y * (x - left.x) / way.x;
        const double chance = scatter(i, cellOf(y + 0.37));
        if (x < left.x + 0.15 || x > right.x - 0.15 || chance > 0.55)
            continue;
        if (chance < 0.13 && colours_.flowers)
            list_.art(Art::Flower, {{x, y + 0.14}}, {0.2, 0.3});
        else
            list_.art(Art::Tuft, {{x, y + 0.07}}, {chance < 0.35 ? 0.3 : -0.24, 0.2}, colours_.grass);
    }
}

} // namespace jw::inline draw
