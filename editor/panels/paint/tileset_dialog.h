#pragma once

#include "editor/operations/cells/tile_details.h"
#include "editor/workbench/fwd.h"

#include <QDialog>
#include <QElapsedTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace jw::inline panels {

class TilePalette;
class TileShapeView;

/// Edits the collision shapes and the animations of a copy of a tileset.
class TilesetDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts on the tile with that index.
    TilesetDialog(Workbench& workbench, Tileset tileset, int index);
    const Tileset& tileset() const { return tileset_; }
    /// Has the box for a level of a project, which is hidden at first.
    QCheckBox& sharing() { return *sharing_; }

private:
    QLayout* makeCollisionColumn();
    QLayout* makePresets();
    QLayout* makeAnimationColumn();
    void takeChosenTiles();
    /// For each of the tiles in hand, with the size of its picture.
    void changeShapes(const std::function<void(std::vector<TileShape>&, QSize)>& change);
    void changeFrames(const std::function<void(std::vector<TileRun>&)>& change);
    void showShapes();
    void showSurface();
    void showFrames();
    void playAnimation();

    Workbench& workbench_;
    Tileset tileset_;
    std::vector<int> tiles_; ///< Those in hand, of which the first is shown. Never empty.
    std::vector<Surface> surfaces_;
    TilePalette* palette_;
    TileShapeView* shapes_;
    QLabel* title_;
    QComboBox* acts_;
    QListWidget* frames_;
    QPushButton* addFrames_;
    QSpinBox* milliseconds_;
    QLabel* preview_;
    QCheckBox* sharing_ = nullptr;
    QElapsedTimer clock_;
};

} // namespace jw::inline panels
