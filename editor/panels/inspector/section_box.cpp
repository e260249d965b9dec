#include "editor/panels/inspector/section_box.h"

#include "editor/panels/inspector/field_row.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace jw::inline panels {

SectionBox::SectionBox(std::string_view key, QWidget* parent)
    : QWidget(parent), heading_(makeIconButton("chevron-down", {}, this)), changed_(makePlainLabel({}, this)),
      addButton_(makeIconButton("plus", tr("Add"), this)), layout_(new QVBoxLayout(this)) {
    const QString title = translated(std::string(key).c_str());
    heading_->setObjectName("section." + toQt(key));
    heading_->setText(title);
    describeControl(*heading_, title, tr("Folds or unfolds this section."));
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setIconSize({14, 14});
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont bold = font();
    bold.setBold(true);
    heading_->setFont(bold);
    changed_->setObjectName("changed." + toQt(key));
    changed_->setForegroundRole(QPalette::PlaceholderText);
    changed_->setContentsMargins(0, 0, 6, 0);
    changed_->setToolTip(tr("How many of its settings differ from their defaults."));
    addButton_->setObjectName("add." + toQt(key));
    addButton_->setIconSize({14, 14});
    auto* top = new QHBoxLayout;
    top->setContentsMargins(2, 1, 2, 0);
    top->setSpacing(0);
    top->addWidget(heading_, 1);
    top->addWidget(changed_);
    top->addWidget(addButton_);
    layout_->setSpacing(0);
    layout_->addLayout(top);
    connect(heading_, &QToolButton::clicked, this, [this] { emit opened(!open_.value_or(false)); });
    connect(addButton_, &QToolButton::clicked, this, [this] {
        emit opened(true);
        // A copy, since the section may be shown anew while a dialog is open.
        std::function<void(QWidget&)>{add_}(*addButton_);
    });
}

bool SectionBox::showSection(Document& document, FieldSection section, bool open) {
    if (std::exchange(open_, open) != open) {
        heading_->setIcon(themedIcon(open ? "chevron-down" : "chevron-right"));
        heading_->setProperty("folded", !open);
    }
    add_ = std::move(section.add);
    if (add_ && addButton_->accessibleName() != section.addLabel)
        describeControl(*addButton_, section.addLabel, section.addLabel);
    addButton_->setVisible(static_cast<bool>(add_));
    const auto changed =
        std::ranges::count_if(section.fields, [](const Field& field) { return field.reset != nullptr; });
    changed_->setText(QString("● %1").arg(changed));
    changed_->setVisible(!open && changed > 0);
    layout_->setContentsMargins(0, 0, 0, open && !section.fields.empty() ? 3 : 0);
    if (!open)
        section.fields.clear();

    std::vector<FieldRow*> spare = rows_;
    std::vector<FieldRow*> rows;
    for (Field& field : section.fields) {
        const auto kept = std::ranges::find_if(spare, [&](const FieldRow* row) { return row->suits(field); });
        if (kept == spare.end()) {
            rows.push_back(new FieldRow(document, std::move(field), this));
        } else {
            rows.push_back(*kept);
            spare.erase(kept);
            rows.back()->showField(document, std::move(field));
        }
    }
    if (rows == rows_)
        return false;
    for (FieldRow* row : std::exchange(rows_, rows))
        layout_->removeWidget(row);
    for (FieldRow* row : spare) {
        row->hide();
        row->deleteLater();
    }
    for (FieldRow* row : rows_) {
        layout_->addWidget(row);
        row->show();
    }
    return true;
}

void SectionBox::leave() {
    for (FieldRow* row : rows_)
        row->leave();
}

std::vector<QWidget*> SectionBox::controls() const {
    std::vector<QWidget*> all{heading_, addButton_};
    for (const FieldRow* row : rows_)
        for (QWidget* control : row->controls())
            if (control->focusPolicy() != Qt::NoFocus)
                all.push_back(control);
    return all;
}

void SectionBox::paintEvent(QPaintEvent*) { QPainter(this).fillRect(0, 0, width(), 1, palette().mid()); }

} // namespace jw::inline panels
