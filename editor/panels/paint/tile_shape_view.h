#pragma once

#include "editor/operations/cells/tile_details.h"

#include <QImage>
#include <QWidget>

namespace jw::inline panels {

/// In the colour of what it acts as, for a tile of that many pixels that is shown in `place`.
void paintTileShape(QPainter& painter, const TileShape& shape, QSize tile, const QRectF& place);

/// One tile, large, with its collision shapes to draw and to reshape. Corners lie on whole pixels.
class TileShapeView : public QWidget {
    Q_OBJECT

public:
    TileShapeView();

    /// There must be at least one shape.
    void setTile(QImage picture, std::vector<TileShape> shapes);
    const std::vector<TileShape>& shapes() const { return shapes_; }
    /// The place in shapes() of the one that is chosen.
    std::size_t current() const { return current_; }
    /// From the tile's pixels to the widget's.
    QPointF toWidget(Vec2 pixel) const;

signals:
    /// By the user: the shapes, or which is chosen.
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF place() const;
    Vec2 toTile(QPointF point) const;
    Vec2 nearestPixel(QPointF point) const;
    bool isNear(Vec2 pixel, QPointF point) const;
    /// Of the current shape.
    std::optional<std::size_t> cornerAt(QPointF point) const;
    bool chooseShapeAt(QPointF point);
    void addShape(Points outline);
    void removeAt(QPointF point);
    void removeCurrent();
    void announce();

    QImage picture_;
    std::vector<TileShape> shapes_{TileShape{}};
    std::size_t current_ = 0;
    Points clicked_; ///< The corners of a polygon that is not closed yet.
    std::optional<std::size_t> heldCorner_;
    std::optional<Vec2> boxStart_;
    Vec2 pointer_;
};

} // namespace jw::inline panels
