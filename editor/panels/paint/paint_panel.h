#pragma once

#include "editor/canvas/fwd.h"
#include "editor/tools/paint/paint_tool.h"
#include "editor/workbench/fwd.h"
#include "editor/workbench/refresher.h"

#include <QWidget>

class QComboBox;

namespace jw::inline panels {

class MaterialList;
class TilePalette;

/// Chooses what the paint tool paints with, and on what. The actions that it has buttons for must be declared first.
class PaintPanel : public QWidget {
    Q_OBJECT

public:
    PaintPanel(Workbench& workbench, Canvas& canvas, PaintTool& tool);

    /// Makes a material, a tileset or a layer the current one; passes over any other object.
    void makeCurrent(Handle handle);
    /// Handle::None if the level has none.
    Handle currentTileset() const;
    /// The index of the first tile that is chosen in it, or 0.
    int currentTile() const;
    /// The level's materials or tilesets, or their pictures, have changed.
    void redrawSwatches();

private:
    QLayout* makeLayerRow();
    QLayout* makeBrushButtons();
    QLayout* makeMaterialRow();
    QWidget* makeTileSection();
    void addMaterial(Object object);
    void chooseMaterial(const ObjectPtr& material);
    void chooseTiles();
    void takeFirstTile(Handle tileset);
    void refresh();
    void showBrush();

    Workbench& workbench_;
    Canvas& canvas_;
    PaintTool& tool_;
    QComboBox* layers_;
    MaterialList* materials_;
    QComboBox* tilesets_;
    TilePalette* palette_;
    QWidget* tileSection_ = nullptr;
    Handle tileset_ = Handle::None;
    bool swatchesStale_ = true;
    Refresher refresher_;
};

} // namespace jw::inline panels
