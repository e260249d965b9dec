#include "editor/panels/history_panel.h"

#include "editor/document/document.h"
#include "editor/workbench/workbench.h"

#include <QScopedValueRollback>

namespace jw::inline panels {

class HistoryPanel::Steps : public QAbstractListModel {
public:
    explicit Steps(HistoryPanel& panel) : QAbstractListModel(&panel), panel_(panel) {}

    void catchUp() {
        if (const int rows = static_cast<int>(panel_.workbench_.document().stepCount()) + 1; rows != rows_) {
            beginResetModel();
            rows_ = rows;
            endResetModel();
        }
        emit dataChanged(index(0), index(rows_ - 1));
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Document& document = panel_.workbench_.document();
        const auto done = static_cast<std::size_t>(index.row());
        if (role == Qt::DisplayRole && done <= document.stepCount())
            return done == 0 ? HistoryPanel::tr("As it was opened") : document.stepLabel(done - 1);
        if (role == Qt::ForegroundRole && done > document.stepsDone())
            return panel_.palette().placeholderText();
        return {};
    }

private:
    HistoryPanel& panel_;
    int rows_ = 0;
};

HistoryPanel::HistoryPanel(Workbench& workbench)
    : workbench_(workbench), steps_(new Steps(*this)), refresher_(*this, [this] { refresh(); }) {
    setObjectName("history");
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setModel(steps_);
    connect(&workbench, &Workbench::historyChanged, this, [this] { refresher_.request(); });
    connect(&workbench, &Workbench::documentSwitched, this, [this] { refresher_.request(); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& chosen) {
        Document& document = workbench_.document();
        if (!refreshing_ && !chosen.isEmpty())
            document.goToStep(std::min(static_cast<std::size_t>(chosen.front().top()), document.stepCount()));
    });
}

void HistoryPanel::refresh() {
    const QScopedValueRollback refreshing(refreshing_, true);
    steps_->catchUp();
    setCurrentIndex(steps_->index(static_cast<int>(workbench_.document().stepsDone())));
}

} // namespace jw::inline panels
