#pragma once

#include "editor/panels/outliner/outliner_model.h"
#include "editor/workbench/refresher.h"

#include <QWidget>

#include <set>

class QLineEdit;

namespace jw::inline panels {

class ObjectListView;

/// Every object of the level, to find, select, rename and rearrange.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Workbench& workbench);
    QSize sizeHint() const override;

private:
    /// A row across resets of the model: its object or container, and its page or -1.
    using RowKey = std::pair<Handle, int>;
    RowKey keyOf(const QModelIndex& index) const;
    void addActions();
    void refreshSoon();
    void refresh();
    void unfoldAgain();
    void foldPagesAwayFrom(const QModelIndex& index);
    void showSelection();
    void takeSelection();
    void renameSelected();
    void showMenu(QPoint at);

    Workbench& workbench_;
    OutlinerModel* model_;
    ObjectListView* view_;
    QLineEdit* search_;
    /// The one object that the step under way has changed; Handle::None if there are more.
    std::optional<Handle> renoted_;
    Refresher refresher_;
    std::set<RowKey> unfolded_;
    bool syncing_ = false; ///< The selection is being copied, one way or the other.
    bool selectionStale_ = true;
    bool wasReset_ = false;
};

/// Selects the objects and brings them into view on the canvas.
void jumpToObjects(Workbench& workbench, const Handles& handles);

} // namespace jw::inline panels
