#include "app/window/preferences/shortcut_editor.h"

#include "editor/workbench/action_menus.h"
#include "editor/workbench/controls.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace jw::inline window {

ShortcutEditor::ShortcutEditor(Actions& actions)
    : actions_(actions), list_(new QTreeWidget), keys_(new QKeySequenceEdit) {
    QLineEdit* search = makeSearchField(tr("Search commands and shortcuts"));
    list_->setObjectName("shortcuts");
    list_->setAccessibleName(tr("Commands"));
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const Actions::Entry* entry : sortedEntries(actions, [](const auto&) { return true; })) {
        auto* item = new QTreeWidgetItem(list_, {plainLabel(entry->spec.text), menuPath(entry->spec)});
        item->setData(0, Qt::UserRole, entry->spec.id);
        item->setToolTip(0, plainTooltip(entry->spec.tooltip));
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    keys_->setObjectName("shortcuts.keys");
    for (QWidget* part : {static_cast<QWidget*>(keys_), keys_->findChild<QWidget*>()})
        describeControl(*part, tr("Shortcut"), tr("Press the keys for the selected command."));
    auto* clear = new QPushButton(tr("Clear"));
    auto* reset = new QPushButton(tr("Default"));
    reset->setObjectName("shortcuts.default");
    describeControl(*clear, clear->text(), tr("Leaves the selected command without a shortcut."));
    describeControl(*reset, reset->text(), tr("Gives the selected command the shortcut that it had at first."));
    auto* row = new QHBoxLayout;
    row->addWidget(makePlainLabel(tr("Shortcut")));
    row->addWidget(keys_, 1);
    row->addWidget(clear);
    row->addWidget(reset);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(search);
    layout->addWidget(list_);
    layout->addLayout(row);
    showShortcuts();

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (QTreeWidgetItemIterator item(list_); *item; ++item)
            (*item)->setHidden(!QStringList{(*item)->text(0), (*item)->text(1), (*item)->text(2)}.join(' ').contains(
                text, Qt::CaseInsensitive));
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, &ShortcutEditor::showShortcuts);
    connect(list_, &QTreeWidget::itemActivated, this, [this] { keys_->setFocus(); });
    // Only the first keys count: a longer sequence would clash with every shortcut that it starts with.
    connect(
        keys_, &QKeySequenceEdit::editingFinished, this,
        [this] {
            if (!keys_->keySequence().isEmpty())
                bind({QKeySequence(keys_->keySequence()[0])});
        },
        Qt::QueuedConnection);
    connect(clear, &QPushButton::clicked, this, [this] { bind({}); });
    connect(reset, &QPushButton::clicked, this, [this] {
        for (const Actions::Entry& entry : actions_.entries())
            if (entry.spec.id == currentId())
                bind(entry.spec.shortcuts);
    });
}

QString ShortcutEditor::currentId() const {
    return list_->currentIndex().siblingAtColumn(0).data(Qt::UserRole).toString();
}

void ShortcutEditor::bind(const QList<QKeySequence>& shortcuts) {
    keys_->clear();
    const QString id = currentId();
    const bool agreed = std::ranges::all_of(shortcuts, [&](const QKeySequence& shortcut) {
        const Actions::Entry* holder = actions_.holderOf(shortcut, id);
        return !holder ||
               askUser(this, Severity::Warning,
                       tr("%1 is the shortcut of “%2”.").arg(shortcutText({shortcut}), plainLabel(holder->spec.text)),
                       tr("Take it away from that command?"), QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
    });
    if (agreed) {
        for (const QKeySequence& shortcut : shortcuts) {
            if (const Actions::Entry* holder = actions_.holderOf(shortcut, id)) {
                QList<QKeySequence> left = holder->action->shortcuts();
                left.removeAll(shortcut);
                actions_.setShortcuts(holder->spec.id, left);
            }
        }
        actions_.setShortcuts(id, shortcuts);
    }
    showShortcuts();
    list_->setFocus();
}

void ShortcutEditor::showShortcuts() {
    for (QTreeWidgetItemIterator item(list_); *item; ++item)
        (*item)->setText(2, shortcutText(actions_.find((*item)->data(0, Qt::UserRole).toString())->shortcuts()));
}

} // namespace jw::inline window
