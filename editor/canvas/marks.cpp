#include "editor/canvas/marks.h"

#include "editor/canvas/rulers.h"
#include "editor/canvas/stroke.h"
#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/operations/links.h"
#include "editor/tools/grips/grip.h"
#include "editor/tools/picker.h"
#include "editor/tools/silhouette.h"
#include "game/base/geometry.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/path.h"

#include <QFileInfo>
#include <QLineF>
#include <QPainter>

namespace jw::inline canvas {
namespace {

constexpr std::size_t mostBadges = 200;
constexpr double badgeRadius = 7;

void paintPath(Overlay& overlay, const Object& object, const Path& path, bool selected) {
    const Points route = transformed(routePoints(path), {object.position});
    overlay.polyline(route, pathStroke.colour, selected ? Qt::SolidLine : pathStroke.style,
                     selected ? 2 : pathStroke.width);
    if (route.size() < 2)
        return;
    const Vec2 last = route[route.size() - 2];
    const double leg = distance(last, route.back());
    if (leg > overlay.view().metres(30)) {
        const auto back = [&](double pixels) { return lerp(route.back(), last, overlay.view().metres(pixels) / leg); };
        overlay.arrow(back(14), back(selected ? 8 : 0), ink::path);
    }
}

void paintLineOfFire(Overlay& overlay, const Object& object, const Turret& turret, bool selected) {
    QColor colour = ink::error;
    colour.setAlpha(selected ? 255 : 150);
    overlay.arrow(object.pose().toWorld(Vec2{turret.size.x * 0.6, 0}), turretReach(object, turret), colour,
                  Qt::DashLine);
    if (turret.aims && selected)
        overlay.outline(circlePoints(object.position, turret.range, 96), colour, 0.05);
}

/// An arrow to a door of the same level; otherwise words.
void paintDoorMarks(Overlay& overlay, const Level& level, const Object& door, bool selected) {
    constexpr double readableZoom = 14;
    const Zone& zone = *door.as<Zone>();
    if (const Object* other = doorWithin(level, door))
        return overlay.arrow(door.position, other->position, ink::path, selected ? Qt::SolidLine : Qt::DashLine);
    const Vec2 top{door.position.x, objectBounds(level, door).max.y};
    if ((selected || overlay.view().zoom >= readableZoom) && overlay.view().visible().contains(top))
        overlay.label(top,
                      zone.to.empty()
                          ? translated(JW_TEXT("To the start"))
                          : translated(JW_TEXT("To %1")).arg(QFileInfo(toQt(zone.to)).completeBaseName().left(40)),
                      {0, selected ? -52.0 : -28.0});
}

void paintMassCentre(Overlay& overlay, Vec2 at) {
    QPainter& painter = overlay.painter();
    const QRectF disc(overlay.view().toScreen(at) - QPointF(5, 5), QSizeF(10, 10));
    painter.setPen(QPen(QColor(30, 30, 40), 1));
    painter.setBrush(Qt::white);
    painter.drawEllipse(disc);
    painter.setBrush(QColor(30, 30, 40));
    painter.drawPie(disc, 0, 90 * 16);
    painter.drawPie(disc, 180 * 16, 90 * 16);
}

/// Calls `visit` for the first problems in view, with the place of each one's badge.
template <class Visit> void forEachBadge(const ToolContext& context, Visit visit) {
    const Level& level = context.document.level();
    const Bounds visible = context.view.visible();
    std::size_t count = 0;
    for (const Problem& problem : ProblemTracker::of(context.document).problems()) {
        const bool placed = level.contains(problem.handle) && !context.picker.scene().isHidden(problem.handle);
        const Bounds bounds = problem.where ? Bounds{*problem.where, *problem.where}
                              : placed      ? context.picker.scene().bounds(problem.handle)
                                            : Bounds{};
        if (!bounds.meets(visible))
            continue;
        const QPointF at =
            context.view.toScreen({bounds.min.x, bounds.max.y}) + (problem.where ? QPointF(0, -12) : QPointF(-10, -10));
        // A long floor's corner is seldom in view.
        constexpr double margin = rulerWidth + badgeRadius + 2;
        visit(problem, QPointF(std::max(at.x(), margin), std::max(at.y(), margin)));
        if (++count == mostBadges)
            return;
    }
}

} // namespace

void paintMarks(Overlay& overlay, const Level& level, const Object& object, bool selected) {
    if (const Path* path = object.path())
        paintPath(overlay, object, *path, selected);
    if (const Walker* walker = object.as<Walker>()) {
        const Vec2 way{walker->facesLeft ? -1.0 : 1.0, 0};
        overlay.arrow(object.position + way * (walker->size.x / 2 + 0.1),
                      object.position + way * (walker->size.x / 2 + 0.9), ink::path);
    }
    if (const Turret* turret = object.as<Turret>())
        paintLineOfFire(overlay, object, *turret, selected);
    if (isZoneOf(&object, ZoneType::Door))
        paintDoorMarks(overlay, level, object, selected);
}

void paintHitbox(Overlay& overlay, const Object& object, bool selected) {
    if (const Zone* zone = object.as<Zone>();
        zone && (zone->hitboxOffset != Vec2{} || zone->hitboxSize() != zone->size))
        overlay.outline(rectangleCorners(object.pose().toWorld(Pose{zone->hitboxOffset}), zone->hitboxSize()),
                        ink::error, selected ? 0.15 : 0, Qt::DotLine);
}

void paintSelectedMarks(Overlay& overlay, const Level& level, const Object& object) {
    const auto outlineOf = [&](std::string_view id) {
        if (const Object* other = id.empty() ? nullptr : level.find(id))
            for (const Contour& contour : silhouette(level, *other))
                paintContour(overlay, contour, ink::joint, 0, Qt::DashLine);
    };
    if (const Body* body = object.as<Body>(); body && body->type == BodyType::Dynamic)
        paintMassCentre(overlay, object.pose().toWorld(massOf(*body).centre));
    if (const Zone* zone = object.as<Zone>(); zone && zone->type == ZoneType::Wind)
        overlay.arrow(object.position, windTip(object, *zone), ink::path);
    if (const Joint* joint = object.as<Joint>()) {
        outlineOf(joint->a);
        outlineOf(joint->b);
        paintJointGuides(overlay, level, *joint);
    }
    outlineOf(object.carrier());
}

void paintLevelBounds(Overlay& overlay, const Settings& settings) {
    const Bounds far = overlay.view().visible().grown(overlay.view().metres(10));
    const Bounds inside{{settings.left.value_or(far.min.x), settings.bottom.value_or(far.min.y)},
                        {settings.right.value_or(far.max.x), settings.top.value_or(far.max.y)}};
    if (inside == far || inside.empty())
        return;
    const auto shade = [&](Vec2 min, Vec2 max) {
        if (min.x < max.x && min.y < max.y)
            overlay.painter().fillRect(QRectF(overlay.view().toScreen(min), overlay.view().toScreen(max)).normalized(),
                                       QColor(16, 18, 28, 60));
    };
    const double left = std::clamp(inside.min.x, far.min.x, far.max.x);
    const double right = std::clamp(inside.max.x, far.min.x, far.max.x);
    shade(far.min, {left, far.max.y});
    shade({right, far.min.y}, far.max);
    shade({left, far.min.y}, {right, std::min(inside.min.y, far.max.y)});
    shade({left, std::max(inside.max.y, far.min.y)}, {right, far.max.y});
    overlay.box(inside, QColor(16, 18, 28, 110));
    overlay.box(inside, QColor(255, 255, 255, 170), 0, Qt::DashLine);
}

void paintProblemMarks(Overlay& overlay, const ToolContext& context) {
    QPainter& painter = overlay.painter();
    std::vector<QPointF> drawn;
    forEachBadge(context, [&](const Problem& problem, QPointF at) {
        // Errors come first, and a warning must not cover one.
        if (std::ranges::find(drawn, at) != drawn.end())
            return;
        drawn.push_back(at);
        painter.setPen(QPen(Qt::white, 1.2));
        painter.setBrush(problem.severity == Severity::Error ? ink::error : ink::warning);
        painter.drawEllipse(at, badgeRadius, badgeRadius);
        painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at + QPointF(0, -3.5), at + QPointF(0, 0.5));
        painter.drawPoint(at + QPointF(0, 3.7));
    });
}

QString problemsAt(const ToolContext& context, QPointF point) {
    QStringList lines;
    forEachBadge(context, [&](const Problem& problem, QPointF at) {
        if (QLineF(at, point).length() <= badgeRadius + 2)
            lines << translated(problem.message);
    });
    return lines.join(u'\n');
}

} // namespace jw::inline canvas
