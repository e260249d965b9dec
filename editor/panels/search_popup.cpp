#include "editor/panels/search_popup.h"

#include "editor/workbench/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>

namespace jw::inline panels {

SearchPopup::SearchPopup(QWidget* parent, const QString& prompt, Search search)
    : QFrame(parent, Qt::Popup), search_(std::move(search)), field_(makeSearchField(prompt)), list_(new QTreeWidget),
      cutNotice_(makeQuietLabel(tr("There are more matches. Type more to narrow the list."))) {
    setObjectName("search");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    list_->setAccessibleName(tr("Matches"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(field_);
    layout->addWidget(list_);
    layout->addWidget(cutNotice_);
    cutNotice_->setObjectName("search.cut");
    connect(field_, &QLineEdit::textChanged, this, &SearchPopup::fill);
    connect(list_, &QTreeWidget::itemClicked, this, &SearchPopup::pickCurrent);
    fill();
}

void SearchPopup::showAt(QRect place) {
    const QRect room = parentWidget()->screen()->availableGeometry();
    place.moveBottomRight({std::min(place.right(), room.right()), std::min(place.bottom(), room.bottom())});
    place.moveTopLeft({std::max(place.left(), room.left()), std::max(place.top(), room.top())});
    setGeometry(place);
    show();
    field_->setFocus();
}

void SearchPopup::fill() {
    Matches matches = search_(field_->text().split(' ', Qt::SkipEmptyParts));
    items_ = std::move(matches.items);
    cutNotice_->setVisible(matches.cut);
    list_->clear();
    for (const Item& item : items_) {
        auto* row = new QTreeWidgetItem(list_, {item.text, item.detail});
        row->setIcon(0, item.icon);
        row->setForeground(1, palette().placeholderText());
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (items_.empty())
        (new QTreeWidgetItem(list_, {tr("Nothing matches")}))->setDisabled(true);
    else
        list_->setCurrentItem(list_->topLevelItem(0));
}

void SearchPopup::pickCurrent() {
    const auto row = static_cast<std::size_t>(list_->currentIndex().row());
    if (row >= items_.size())
        return;
    const std::function<void()> pick = items_[row].pick;
    close();
    pick();
}

void SearchPopup::keyPressEvent(QKeyEvent* event) {
    const auto step = [this](int rows) {
        const int last = list_->topLevelItemCount() - 1;
        list_->setCurrentItem(list_->topLevelItem(std::clamp(list_->currentIndex().row() + rows, 0, last)));
    };
    switch (event->key()) {
    case Qt::Key_Up: step(-1); break;
    case Qt::Key_Down: step(1); break;
    case Qt::Key_PageUp: step(-10); break;
    case Qt::Key_PageDown: step(10); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: pickCurrent(); break;
    default: QFrame::keyPressEvent(event);
    }
}

} // namespace jw::inline panels
