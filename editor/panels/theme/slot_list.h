#pragma once

#include "editor/panels/theme/theme_slot.h"
#include "editor/workbench/fwd.h"

#include <QTreeWidget>

namespace jw::inline panels {

/// A row for each cue, with a button that plays it, or for each role, with its picture. Files can be dropped on a row.
class SlotList : public QTreeWidget {
    Q_OBJECT

public:
    SlotList(Workbench& workbench, Kind kind);

    /// There is always one.
    const ThemeSlot& currentSlot() const;
    /// Shows the current level's. The first call makes the rows.
    void refresh();
    /// Plays the current sound once, or starts or stops the current music.
    void preview();

signals:
    /// On the row that is current by then.
    void filesDropped(const QStringList& paths);
    /// Its button to stop the music is out of reach.
    void hiddenWithMusic();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addRows();
    void showRow(QTreeWidgetItem& row, const ThemeSlot& slot);
    QStringList filesOf(const QDropEvent& event) const;

    Workbench& workbench_;
    Kind kind_;
    std::vector<ThemeSlot> rows_;
    std::size_t turn_ = 0;
    const ThemeSlot* previewed_ = nullptr; ///< Whose music was last started.
};

} // namespace jw::inline panels
