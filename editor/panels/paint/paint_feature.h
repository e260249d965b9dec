#pragma once

#include "editor/canvas/fwd.h"
#include "editor/tools/paint/paint_tool.h"
#include "editor/workbench/fwd.h"

#include <QImage>

namespace jw::inline panels {

class PaintPanel;

/// The Paint tool with its actions and its panel, and the tileset editor.
class PaintFeature : public QObject {
    Q_OBJECT

public:
    PaintFeature(Workbench& workbench, Canvas& canvas);

private:
    void followEdit(const Edit& edit);
    void followSelection();
    void followDocument();
    void selectCurrentMaterial();
    void editTileset();
    void paintBrush(Overlay& overlay);

    Workbench& workbench_;
    Canvas& canvas_;
    PaintTool* tool_ = nullptr;
    PaintPanel* panel_ = nullptr;
    CellStamp pictured_; ///< What `picture_` shows.
    QImage picture_;
    std::size_t stepsDone_ = 0; ///< As last announced.
    bool tilesetJustAdded_ = false;
};

} // namespace jw::inline panels
