#pragma once

#include "editor/document/fwd.h"
#include "editor/panels/inspector/field.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace jw::inline panels {

class FieldRow;

/// A heading that folds, over its rows. Rows are kept from one showing to the next wherever they still fit.
class SectionBox : public QWidget {
    Q_OBJECT

public:
    SectionBox(std::string_view key, QWidget* parent);
    /// Gives whether it has other controls than before.
    bool showSection(Document& document, FieldSection section, bool open);
    void leave();
    /// In the order of the Tab key.
    std::vector<QWidget*> controls() const;

signals:
    void opened(bool open);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* heading_;
    QLabel* changed_; ///< Tells of what a folded section hides.
    QToolButton* addButton_;
    QBoxLayout* layout_;
    std::vector<FieldRow*> rows_;
    std::function<void(QWidget&)> add_;
    std::optional<bool> open_;
};

} // namespace jw::inline panels
