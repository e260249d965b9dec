#include "editor/panels/paint/tile_palette.h"

#include "editor/document/document.h"
#include "editor/panels/paint/stamp_picture.h"
#include "editor/panels/paint/tile_shape_view.h"
#include "editor/tools/overlay.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/image_store.h"
#include "game/level/tiles/cell_grid.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace jw::inline panels {

TilePalette::TilePalette(Workbench& workbench) : workbench_(workbench) {
    setAccessibleName(tr("Tiles"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(48);
}

void TilePalette::setTileset(Tileset tileset) {
    constexpr int columnsOfSingles = 6;
    tileset_ = std::move(tileset);
    singles_.clear();
    const QSize before = grid_;
    if (tileset_.image.empty()) {
        for (const TileImage& tile : tileset_.tiles)
            if (!tile.image.empty())
                singles_.push_back(tile.index);
        grid_ = {columnsOfSingles, (static_cast<int>(singles_.size()) + columnsOfSingles - 1) / columnsOfSingles};
    } else {
        const Picture sheet = workbench_.images()
                                  .pictures(workbench_.document().folder())
                                  .part({tileset_.image, {}, tileset_.transparent});
        const auto tilesIn = [&](int pixels, int side) {
            return std::max(pixels - tileset_.margin + tileset_.spacing, 0) / std::max(side + tileset_.spacing, 1);
        };
        grid_ = {std::min(tileset_.columns, tilesIn(sheet.width, tileset_.tileWidth)),
                 sheet.missing() ? 0 : tilesIn(sheet.height, tileset_.tileHeight)};
    }
    if (grid_ != before)
        chosen_ = {};
    fitTiles();
}

void TilePalette::fitTiles() {
    // Room is always left for the scroll bar, so that its coming and going changes nothing.
    const int room = width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width();
    const int side = std::clamp(room / std::max(grid_.width(), 1), 17, 56);
    const double shape = std::clamp(1.0 * tileset_.tileHeight / std::max(tileset_.tileWidth, 1), 0.25, 4.0);
    side_ = {side, static_cast<int>(side * shape)};
    for (const bool across : {true, false}) {
        QScrollBar& bar = across ? *horizontalScrollBar() : *verticalScrollBar();
        const int shown = across ? viewport()->width() : viewport()->height();
        bar.setRange(0,
                     std::max((across ? grid_.width() * side_.width() : grid_.height() * side_.height()) - shown, 0));
        bar.setPageStep(shown);
        bar.setSingleStep(side);
    }
    viewport()->update();
}

int TilePalette::tileAt(QPoint slot) const {
    if (!tileset_.image.empty())
        return static_cast<int>(
            std::min<std::int64_t>(std::int64_t{slot.y()} * tileset_.columns + slot.x(), farthestCell));
    const int place = slot.y() * grid_.width() + slot.x();
    return place < std::ssize(singles_) ? singles_[static_cast<std::size_t>(place)] : -1;
}

std::optional<QPoint> TilePalette::slotOf(int index) const {
    const bool onSheet = !tileset_.image.empty();
    const int place = onSheet ? index : static_cast<int>(std::ranges::find(singles_, index) - singles_.begin());
    const int columns = std::max(onSheet ? tileset_.columns : grid_.width(), 1);
    const QPoint slot(place % columns, place / columns);
    return index >= 0 && QRect({}, grid_).contains(slot) && !grid_.isEmpty() && tileAt(slot) == index
               ? std::optional(slot)
               : std::nullopt;
}

QPoint TilePalette::slotUnder(QPoint point) const {
    return {std::clamp((point.x() + horizontalScrollBar()->value()) / side_.width(), 0, grid_.width() - 1),
            std::clamp((point.y() + verticalScrollBar()->value()) / side_.height(), 0, grid_.height() - 1)};
}

QRect TilePalette::rectOfSlots(const QRect& block) const {
    return {block.x() * side_.width() - horizontalScrollBar()->value(),
            block.y() * side_.height() - verticalScrollBar()->value(), block.width() * side_.width(),
            block.height() * side_.height()};
}

QRect TilePalette::rectOfTile(int index) const {
    const std::optional<QPoint> slot = slotOf(index);
    return slot ? rectOfSlots({*slot, *slot}) : QRect();
}

std::vector<int> TilePalette::chosenTiles() const {
    std::vector<int> indices;
    for (int y = chosen_.top(); y <= chosen_.bottom(); ++y)
        for (int x = chosen_.left(); x <= chosen_.right(); ++x)
            indices.push_back(tileAt({x, y}));
    return indices;
}

void TilePalette::setChosenTile(int index) {
    const std::optional<QPoint> slot = slotOf(index);
    anchor_ = slot.value_or(QPoint());
    chosen_ = slot ? QRect(anchor_, anchor_) : QRect();
    viewport()->update();
}

void TilePalette::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    if (grid_.isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Its pictures are missing."));
        return;
    }
    const QRect shown(slotUnder({}), slotUnder(viewport()->rect().bottomRight()));
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        for (int x = shown.left(); x <= shown.right(); ++x) {
            const int index = tileAt({x, y});
            if (index < 0)
                continue;
            const QRect slot = rectOfSlots({x, y, 1, 1}).adjusted(0, 0, -1, -1);
            const QImage picture = tilePicture(workbench_, tileset_, index);
            const QRect place(slot.topLeft(), picture.size().scaled(slot.size(), Qt::KeepAspectRatio));
            painter.fillRect(slot, QColor(128, 128, 128, 45));
            painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.width() > place.width());
            painter.drawImage(place, picture);
            if (const std::vector<TileShape> shapes = shapesOfTile(tileset_, index);
                showsShapes_ && shapes.front() != TileShape{})
                for (const TileShape& shape : shapes)
                    paintTileShape(painter, shape, picture.size(), place);
        }
    }
    if (chosen_.isEmpty())
        return;
    const QRect frame = rectOfSlots(chosen_).adjusted(1, 1, -2, -2);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(ink::selection, 2)}) {
        painter.setPen(pen);
        painter.drawRect(frame);
    }
}

void TilePalette::resizeEvent(QResizeEvent*) { fitTiles(); }

void TilePalette::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !grid_.isEmpty()) {
        anchor_ = slotUnder(event->pos());
        mouseMoveEvent(event);
    }
}

void TilePalette::mouseMoveEvent(QMouseEvent* event) {
    if ((event->buttons().testFlag(Qt::LeftButton) || event->button() == Qt::LeftButton) && !grid_.isEmpty()) {
        chosen_ = QRect::span(anchor_, slotUnder(event->pos()));
        viewport()->update();
    }
}

void TilePalette::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && !chosen_.isEmpty())
        emit chosen();
}

void TilePalette::keyPressEvent(QKeyEvent* event) {
    const auto pressed = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const QPoint way(pressed(Qt::Key_Right) - pressed(Qt::Key_Left), pressed(Qt::Key_Down) - pressed(Qt::Key_Up));
    if (way.isNull() || grid_.isEmpty())
        return QAbstractScrollArea::keyPressEvent(event);
    anchor_ = slotUnder(rectOfSlots({anchor_ + way, anchor_ + way}).center());
    chosen_ = {anchor_, anchor_};
    const QRect at = rectOfSlots(chosen_);
    const auto reveal = [](QScrollBar& bar, int from, int to) {
        bar.setValue(bar.value() + std::min(from, 0) + std::max(to - bar.pageStep(), 0));
    };
    reveal(*horizontalScrollBar(), at.left(), at.right());
    reveal(*verticalScrollBar(), at.top(), at.bottom());
    viewport()->update();
    emit chosen();
}

} // namespace jw::inline panels
