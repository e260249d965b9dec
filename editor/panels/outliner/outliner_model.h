#pragma once

#include "editor/panels/outliner/level_tree.h"
#include "editor/workbench/fwd.h"

#include <QAbstractItemModel>

namespace jw::inline panels {

/// The current level's objects as a tree, the frontmost first, with riders under their carriers. Where one holds more
/// than a page of them, a row stands for each page, so that a view never lays out more rows than have been unfolded. It
/// notes the level's changes, and shows them at the next refresh().
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    static constexpr int pageSize = 500;
    /// The quiet words at the end of a row.
    static constexpr int noteRole = Qt::UserRole;

    explicit OutlinerModel(Workbench& workbench, QObject* parent = nullptr);
    void refresh();
    /// Whether a very large edit has come since the last refresh.
    bool isFarBehind() const { return farBehind_; }
    /// With any words, it lists what matches them instead.
    void setSearch(const QStringList& words);

    /// Handle::None for a page.
    Handle handleFor(const QModelIndex& index) const;
    /// The object, or all of the page.
    Handles handlesFor(const QModelIndex& index) const;
    QModelIndex indexFor(Handle handle) const;
    /// The object, or the container that the page is part of.
    Handle ownerOf(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    /// A refresh() is due.
    void outdated();

private:
    void note(const Edit& edit);
    void noteEverything();
    QString noteFor(Handle handle) const;
    QModelIndex pageIndex(Handle container, int page, int column = 0) const;
    bool isPaged(Handle container) const { return tree_.childCount(container) > pageSize; }
    Handles draggedIn(const QMimeData* data) const;

    Workbench& workbench_;
    LevelTree tree_;
    QStringList search_;
    Handles moved_;
    bool allStale_ = true;
    bool looksStale_ = false;
    bool farBehind_ = false;
    mutable bool ridersDragged_ = false; ///< In the last drag, and nothing else.
};

} // namespace jw::inline panels
