#include "editor/panels/assets/assets_panel.h"

#include "editor/document/document.h"
#include "editor/document/project/project_link.h"
#include "editor/panels/assets/asset_model.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QSortFilterProxyModel>

namespace jw::inline panels {
namespace {

/// Matches what has each of the words, in any order.
QRegularExpression holdingEachWord(const QString& words) {
    QString pattern = "^";
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts))
        pattern += "(?=.*" + QRegularExpression::escape(word) + ')';
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::DotMatchesEverythingOption);
}

} // namespace

AssetsPanel::AssetsPanel(Workbench& workbench, const std::function<void(const QString&)>& use)
    : workbench_(workbench), model_(new AssetModel(this)), list_(new QListView), note_(makeQuietLabel({})) {
    auto* found = new QSortFilterProxyModel(this);
    found->setSourceModel(model_);
    found->setFilterRole(AssetModel::placeRole);
    QLineEdit* search = makeSearchField(tr("Search assets"));
    search->setObjectName("assetSearch");
    note_->setObjectName("assetNote");
    note_->setMargin(4);
    list_->setObjectName("assetList");
    list_->setAccessibleName(tr("Assets"));
    list_->setModel(found);
    list_->setViewMode(QListView::IconMode);
    list_->setResizeMode(QListView::Adjust);
    list_->setMovement(QListView::Static);
    list_->setUniformItemSizes(true);
    list_->setDragDropMode(QListView::DragOnly);
    list_->setIconSize(AssetModel::thumbnailSize);
    list_->setGridSize(AssetModel::cellSize());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(search);
    layout->addWidget(list_);
    layout->addWidget(note_);

    connect(search, &QLineEdit::textChanged, this, [this, found](const QString& words) {
        found->setFilterRegularExpression(holdingEachWord(words));
        showNote();
    });
    connect(list_, &QListView::activated, this,
            [use](const QModelIndex& index) { use(index.data(AssetModel::pathRole).toString()); });
    connect(model_, &AssetModel::scanned, this, &AssetsPanel::showNote);
    connect(&workbench, &Workbench::documentSwitched, this, &AssetsPanel::scan);
    connect(&workbench, &Workbench::documentSaved, this, &AssetsPanel::scan);
}

bool AssetsPanel::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        scan();
    else if (event->type() == QEvent::Hide)
        model_->rest();
    return QWidget::event(event);
}

void AssetsPanel::scan() {
    if (isVisible())
        model_->scan(workbench_.document().path().isEmpty() ? QString() : workbench_.document().folder(),
                     ProjectLink::projectPathOf(workbench_.document()));
}

void AssetsPanel::showNote() {
    const AssetLimits limits;
    if (workbench_.document().path().isEmpty())
        note_->setText(tr("Save the level to see the art, sounds and prefabs of its project folder."));
    else if (!model_->isWhole())
        note_->setText(tr("Not all are listed: the limit is %L1 assets, among the %L2 files nearest to the level.")
                           .arg(limits.assets)
                           .arg(limits.entries));
    else if (model_->rowCount() == 0)
        note_->setText(tr("The project folder has no images, sounds or prefabs yet."));
    else if (list_->model()->rowCount() == 0)
        note_->setText(tr("No asset has that in its name or its folder’s."));
    else
        note_->setText(tr("Drag one to the canvas, or onto objects to dress them."));
}

} // namespace jw::inline panels
