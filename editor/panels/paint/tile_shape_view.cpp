#include "editor/panels/paint/tile_shape_view.h"

#include "editor/tools/overlay.h"
#include "game/base/geometry.h"
#include "game/level/tiles/ground.h"

#include <QMouseEvent>
#include <QPainter>

namespace jw::inline panels {
namespace {

Points boxBetween(Vec2 a, Vec2 b) { return {a, {b.x, a.y}, b, {a.x, b.y}}; }

Vec2 middleOfSide(const Points& outline, std::size_t side) {
    return (outline[side] + outline[(side + 1) % outline.size()]) / 2;
}

} // namespace

void paintTileShape(QPainter& painter, const TileShape& shape, QSize tile, const QRectF& place) {
    const Acts acts = shape.surface.acts;
    QColor colour = acts == Acts::Hazard   ? ink::error
                    : acts == Acts::Ladder ? ink::wire
                    : acts == Acts::None   ? QColor(Qt::gray)
                    : shape.surface.oneWay ? ink::path
                                           : ink::selection;
    const Vec2 whole{1.0 * tile.width(),
                     tile.height() * (shape.surface.oneWay && acts == Acts::Solid ? plankShare : 1)};
    QPolygonF polygon;
    for (const Vec2 p : shape.outline.empty() ? boxBetween({}, whole) : shape.outline)
        polygon << place.topLeft() + QPointF(p.x * place.width() / tile.width(), p.y * place.height() / tile.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, acts == Acts::None ? Qt::DashLine : Qt::SolidLine));
    colour.setAlpha(acts == Acts::None ? 0 : 90);
    painter.setBrush(colour);
    painter.drawPolygon(polygon);
    painter.restore();
}

TileShapeView::TileShapeView() {
    setAccessibleName(tr("Collision shapes"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(260, 260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TileShapeView::setTile(QImage picture, std::vector<TileShape> shapes) {
    picture_ = std::move(picture);
    shapes_ = std::move(shapes);
    current_ = std::min(current_, shapes_.size() - 1);
    clicked_.clear();
    heldCorner_.reset();
    update();
}

QRectF TileShapeView::place() const {
    QRectF place({}, QSizeF(picture_.size()).scaled(QSizeF(size()) - QSizeF(24, 24), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(rect()).center());
    return place;
}

QPointF TileShapeView::toWidget(Vec2 pixel) const {
    return place().topLeft() + QPointF(pixel.x, pixel.y) * place().width() / picture_.width();
}

Vec2 TileShapeView::toTile(QPointF point) const {
    const QPointF pixel = (point - place().topLeft()) * picture_.width() / place().width();
    return {pixel.x(), pixel.y()};
}

Vec2 TileShapeView::nearestPixel(QPointF point) const {
    const Vec2 pixel = toTile(point);
    return {std::round(std::clamp<double>(pixel.x, 0, picture_.width())),
            std::round(std::clamp<double>(pixel.y, 0, picture_.height()))};
}

bool TileShapeView::isNear(Vec2 pixel, QPointF point) const { return QLineF(toWidget(pixel), point).length() <= 7; }

std::optional<std::size_t> TileShapeView::cornerAt(QPointF point) const {
    const Points& outline = shapes_[current_].outline;
    for (std::size_t i = 0; i < outline.size(); ++i)
        if (isNear(outline[i], point))
            return i;
    return std::nullopt;
}

bool TileShapeView::chooseShapeAt(QPointF point) {
    for (std::size_t i = shapes_.size(); i-- > 0;) {
        if (!shapes_[i].outline.empty() && outlineContains(shapes_[i].outline, toTile(point))) {
            current_ = i;
            return true;
        }
    }
    return false;
}

void TileShapeView::announce() {
    update();
    emit edited();
}

void TileShapeView::addShape(Points outline) {
    if (!isFitTileOutline(outline))
        return;
    const Surface surface = shapes_[current_].surface;
    // A shape that is drawn takes the place of the whole cell.
    std::erase_if(shapes_, [](const TileShape& shape) { return shape.outline.empty(); });
    shapes_.push_back({std::move(outline), surface.acts == Acts::None ? Surface{} : surface});
    current_ = shapes_.size() - 1;
    clicked_.clear();
    announce();
}

void TileShapeView::removeCurrent() {
    shapes_.erase(shapes_.begin() + static_cast<std::ptrdiff_t>(current_));
    if (shapes_.empty())
        shapes_.push_back({.surface = {.acts = Acts::None}});
    current_ = shapes_.size() - 1;
    announce();
}

void TileShapeView::removeAt(QPointF point) {
    if (!clicked_.empty()) {
        clicked_.pop_back();
    } else if (const std::optional<std::size_t> corner = cornerAt(point)) {
        Points outline = shapes_[current_].outline;
        outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(*corner));
        if (isFitTileOutline(outline))
            shapes_[current_].outline = std::move(outline);
    } else if (chooseShapeAt(point)) {
        removeCurrent();
    }
    announce();
}

void TileShapeView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (picture_.isNull())
        return;
    if (event->button() != Qt::LeftButton)
        return event->button() == Qt::RightButton ? removeAt(point) : void();
    pointer_ = nearestPixel(point);
    if (!clicked_.empty()) {
        if (isNear(clicked_.front(), point) || pointer_ == clicked_.front())
            addShape(clicked_);
        else if (pointer_ != clicked_.back())
            clicked_.push_back(pointer_);
        return update();
    }
    heldCorner_ = cornerAt(point);
    Points& outline = shapes_[current_].outline;
    for (std::size_t side = 0; side < outline.size() && !heldCorner_; ++side) {
        if (!isNear(middleOfSide(outline, side), point))
            continue;
        Points more = outline;
        more.insert(more.begin() + static_cast<std::ptrdiff_t>(side + 1), middleOfSide(outline, side));
        if (isFitTileOutline(more)) {
            outline = std::move(more);
            heldCorner_ = side + 1;
        }
    }
    if (!heldCorner_)
        boxStart_ = pointer_;
}

void TileShapeView::mouseMoveEvent(QMouseEvent* event) {
    if (picture_.isNull())
        return;
    pointer_ = nearestPixel(event->position());
    if (heldCorner_) {
        Points outline = shapes_[current_].outline;
        outline[*heldCorner_] = pointer_;
        if (isFitTileOutline(outline) && std::ranges::count(outline, pointer_) == 1)
            shapes_[current_].outline = std::move(outline);
    }
    update();
}

void TileShapeView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    mouseMoveEvent(event);
    const std::optional<Vec2> start = std::exchange(boxStart_, {});
    if (start && *start != pointer_)
        addShape(boxBetween(*start, pointer_));
    else if (start && !chooseShapeAt(event->position()))
        clicked_ = {pointer_};
    heldCorner_.reset();
    announce();
}

void TileShapeView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (clicked_.size() >= 3 && event->button() == Qt::LeftButton)
        addShape(clicked_);
    else
        mousePressEvent(event);
}

void TileShapeView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (heldCorner_)
        return;
    if (!clicked_.empty() && key == Qt::Key_Escape)
        clicked_.clear();
    else if (!clicked_.empty() && (key == Qt::Key_Return || key == Qt::Key_Enter))
        addShape(clicked_);
    else if (key == Qt::Key_Delete)
        removeCurrent();
    else
        QWidget::keyPressEvent(event);
    update();
}

void TileShapeView::paintEvent(QPaintEvent*) {
    if (picture_.isNull())
        return;
    QPainter painter(this);
    painter.fillRect(place(), QColor(128, 128, 128, 45));
    painter.drawImage(place(), picture_);
    for (const TileShape& shape : shapes_)
        paintTileShape(painter, shape, picture_.size(), place());
    painter.setRenderHint(QPainter::Antialiasing);
    const auto dot = [&](Vec2 at, double radius, const QColor& inside) {
        painter.setPen(QPen(ink::selection, 1.5));
        painter.setBrush(inside);
        painter.drawEllipse(toWidget(at), radius, radius);
    };
    const Points& outline = shapes_[current_].outline;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        dot(middleOfSide(outline, i), 2.5, ink::selection);
        dot(outline[i], 4.5, Qt::white);
    }
    if (!boxStart_ && clicked_.empty())
        return;
    QPolygonF line;
    for (const Vec2 corner : boxStart_ ? boxBetween(*boxStart_, pointer_) : clicked_)
        line << toWidget(corner);
    painter.setPen(QPen(ink::guide, 2));
    painter.drawPolyline(line << toWidget(boxStart_.value_or(pointer_)));
    for (const Vec2 corner : clicked_)
        dot(corner, 4.5, Qt::white);
}

} // namespace jw::inline panels
