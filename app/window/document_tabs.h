#pragma once

#include "editor/document/fwd.h"

#include <QTabBar>

#include <memory>

namespace jw::inline window {

/// The open documents, a tab for each.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    explicit DocumentTabs(QWidget* parent = nullptr);
    ~DocumentTabs() override;

    /// Puts it last. Only the first becomes current by itself.
    Document& add(std::unique_ptr<Document> document);
    /// There must be another.
    void remove(Document& document);
    void makeCurrent(const Document& document);
    /// The next tab, or with -1 the one before, round and round.
    void step(int by);

    Document& current() const { return *current_; }
    std::vector<Document*> documents() const;

signals:
    void switched(jw::Document& document);
    void closeRequested(jw::Document& document);

protected:
    /// A long title is cut short, and no more than that: the tabs scroll when they do not fit.
    QSize tabSizeHint(int tab) const override;
    QSize minimumTabSizeHint(int tab) const override { return tabSizeHint(tab); }
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int tabOf(const Document& document) const;
    Document& documentAt(int tab) const { return *documents_[static_cast<std::size_t>(tab)]; }
    void relabel(const Document& document);

    std::vector<std::unique_ptr<Document>> documents_;
    Document* current_ = nullptr;
};

} // namespace jw::inline window
