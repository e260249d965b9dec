#pragma once

#include "editor/workbench/fwd.h"

#include <QWidget>

#include <functional>

class QLabel;
class QListView;

namespace jw::inline panels {

class AssetModel;

/// The project folder's images, sheets, sounds and prefabs, to search and to drag to the canvas. It scans only while
/// shown.
class AssetsPanel : public QWidget {
    Q_OBJECT

public:
    /// `use` puts in the file that is double-clicked.
    AssetsPanel(Workbench& workbench, const std::function<void(const QString& path)>& use);

protected:
    bool event(QEvent* event) override;

private:
    void scan();
    void showNote();

    Workbench& workbench_;
    AssetModel* model_;
    QListView* list_;
    QLabel* note_;
};

} // namespace jw::inline panels
