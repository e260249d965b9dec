#pragma once

#include "editor/workbench/fwd.h"
#include "editor/workbench/refresher.h"
#include "game/level/level.h"

#include <QWidget>

class QStandardItemModel;

namespace jw::inline panels {

class ObjectListView;

/// The level's layers, the frontmost first. The current row is the one that new objects go to.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Workbench& workbench);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addActions();
    void refresh();
    Handle layerAt(int row) const;
    /// Handle::None while new objects go to no layer.
    Handle active() const;
    /// The layer in front of the active one, or with -1 behind it; Handle::None if there is none.
    Handle neighbour(int direction) const;
    void addLayer();
    void deleteLayer();
    void shiftLayer(int direction);
    void moveSelectionHere();

    Workbench& workbench_;
    QStandardItemModel* model_;
    ObjectListView* view_;
    Refresher refresher_;
    Handles rows_;
    bool filling_ = false;
};

} // namespace jw::inline panels
