#include "app/window/document_tabs.h"

#include "editor/document/document.h"
#include "editor/workbench/controls.h"
#include "game/hosts/qt/words.h"

#include <QDir>
#include <QMouseEvent>

namespace jw::inline window {

DocumentTabs::DocumentTabs(QWidget* parent) : QTabBar(parent) {
    setObjectName("tabs");
    setAccessibleName(tr("Open levels"));
    setTabsClosable(true);
    setMovable(true);
    setExpanding(false);
    setDrawBase(false);
    setUsesScrollButtons(true);
    setElideMode(Qt::ElideMiddle);
    connect(this, &QTabBar::currentChanged, this, [this](int tab) {
        if (tab >= 0 && std::exchange(current_, &documentAt(tab)) != &documentAt(tab))
            emit switched(*current_);
    });
    connect(this, &QTabBar::tabMoved, this, [this](int from, int to) {
        std::unique_ptr<Document> moved = std::move(documents_[static_cast<std::size_t>(from)]);
        documents_.erase(documents_.begin() + from);
        documents_.insert(documents_.begin() + to, std::move(moved));
    });
    connect(this, &QTabBar::tabCloseRequested, this, [this](int tab) { emit closeRequested(documentAt(tab)); });
}

DocumentTabs::~DocumentTabs() = default;

Document& DocumentTabs::add(std::unique_ptr<Document> document) {
    Document& added = *documents_.emplace_back(std::move(document));
    const int tab = addTab({});
    for (const ButtonPosition side : {LeftSide, RightSide})
        if (QWidget* button = tabButton(tab, side))
            describeControl(*button, tr("Close level"), tr("Close level"));
    relabel(added);
    connect(&added, &Document::fileChanged, this, [this, &added] { relabel(added); });
    return added;
}

void DocumentTabs::remove(Document& document) {
    const int tab = tabOf(document);
    if (&document == current_)
        setCurrentIndex(tab + 1 < count() ? tab + 1 : tab - 1);
    document.disconnect(this);
    const std::unique_ptr<Document> removed = std::move(documents_[static_cast<std::size_t>(tab)]);
    documents_.erase(documents_.begin() + tab);
    removeTab(tab);
}

void DocumentTabs::makeCurrent(const Document& document) { setCurrentIndex(tabOf(document)); }

void DocumentTabs::step(int by) { setCurrentIndex((currentIndex() + by + count()) % count()); }

std::vector<Document*> DocumentTabs::documents() const {
    std::vector<Document*> all;
    all.reserve(documents_.size());
    for (const auto& document : documents_)
        all.push_back(document.get());
    return all;
}

QSize DocumentTabs::tabSizeHint(int tab) const {
    const QSize whole = QTabBar::tabSizeHint(tab);
    return whole.boundedTo({17 * fontMetrics().height(), whole.height()});
}

void DocumentTabs::mouseReleaseEvent(QMouseEvent* event) {
    if (const int tab = tabAt(event->pos()); event->button() == Qt::MiddleButton && tab >= 0)
        emit closeRequested(documentAt(tab));
    else
        QTabBar::mouseReleaseEvent(event);
}

int DocumentTabs::tabOf(const Document& document) const {
    return static_cast<int>(std::ranges::find(documents_, &document, [](const auto& open) { return open.get(); }) -
                            documents_.begin());
}

void DocumentTabs::relabel(const Document& document) {
    const int tab = tabOf(document);
    setTabText(tab, withoutMnemonics(document.title()) + (document.isModified() ? " •" : ""));
    setTabToolTip(tab, plainTooltip(document.path().isEmpty() ? tr("Not saved in a file yet")
                                                              : QDir::toNativeSeparators(document.path())));
}

} // namespace jw::inline window
