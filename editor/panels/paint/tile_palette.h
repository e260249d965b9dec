#pragma once

#include "editor/workbench/fwd.h"
#include "game/level/objects/pictures.h"

#include <QAbstractScrollArea>

namespace jw::inline panels {

/// The tiles of a tileset as they lie on its sheet. A click chooses one, and a drag a block of them.
class TilePalette : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TilePalette(Workbench& workbench);

    void setTileset(Tileset tileset);
    /// Draws each tile's collision over it.
    void showShapes() { showsShapes_ = true; }
    /// The chosen tiles' indices by rows of chosenColumns(), with -1 where there is none.
    std::vector<int> chosenTiles() const;
    int chosenColumns() const { return chosen_.width(); }
    /// Without a signal. An index that it lacks chooses nothing.
    void setChosenTile(int index);
    /// In the viewport.
    QRect rectOfTile(int index) const;
    QSize sizeHint() const override { return {220, 220}; }

signals:
    /// By the user.
    void chosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitTiles();
    int tileAt(QPoint slot) const;
    std::optional<QPoint> slotOf(int index) const;
    /// The nearest one.
    QPoint slotUnder(QPoint point) const;
    QRect rectOfSlots(const QRect& block) const;

    Workbench& workbench_;
    Tileset tileset_;
    std::vector<int> singles_; ///< Where it has no sheet: the tiles that have an image.
    QSize grid_{0, 0};
    QSize side_{1, 1};
    QRect chosen_;
    QPoint anchor_;
    bool showsShapes_ = false;
};

} // namespace jw::inline panels
