#include "editor/panels/importing/role_list.h"

#include "editor/panels/importing/role_buttons.h"
#include "editor/workbench/controls.h"
#include "game/hosts/qt/words.h"

#include <QActionGroup>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <algorithm>

namespace jw::inline panels {
namespace {

enum RoleColumn : std::uint8_t { WordColumn, CountColumn, RoleKeyColumn, ButtonsColumn };
constexpr int roleIconSide = 24;

/// Every row gets one of the same size, so that the words line up.
QIcon iconOfLabel(const PreviewedLabel& shown) {
    QPixmap pixmap(2 * roleIconSide, 2 * roleIconSide);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    if (const std::optional<Colour>& colour = shown.label.colour) {
        painter.fillRect(pixmap.rect().adjusted(6, 6, -6, -6), QColor(colour->r, colour->g, colour->b));
    } else if (!shown.picture.isNull()) {
        QRect place({}, shown.picture.size().scaled(pixmap.size(), Qt::KeepAspectRatio));
        place.moveCenter(pixmap.rect().center());
        painter.drawImage(place, shown.picture);
    }
    painter.end();
    return pixmap;
}

std::string keyOfRoleRow(const QTreeWidgetItem& row) {
    return row.data(WordColumn, Qt::UserRole).toString().toStdString();
}

} // namespace

RoleList::RoleList(QWidget* parent) : QTreeWidget(parent), buttons_(new RoleButtons(this)) {
    setObjectName("roles");
    setHeaderLabels({tr("In the map"), tr("Count"), "    " + tr("Becomes"), tr("Change to")});
    setItemDelegateForColumn(ButtonsColumn, buttons_);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    headerItem()->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(0);
    setIconSize({roleIconSide, roleIconSide});
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(WordColumn, QHeaderView::Stretch);
    header()->resizeSection(CountColumn, fontMetrics().horizontalAdvance("000,000"));
    header()->resizeSection(RoleKeyColumn, fontMetrics().horizontalAdvance("0") * 22);
    header()->resizeSection(ButtonsColumn, RoleButtons::width());
}

void RoleList::addRows(const std::vector<PreviewedLabel>& labels) {
    const std::array titles{tr("Classes"), tr("Names"), tr("Layers")};
    std::array<QTreeWidgetItem*, 3> headings{};
    for (const PreviewedLabel& shown : labels) {
        const auto sort = static_cast<std::size_t>(shown.label.sort);
        QTreeWidgetItem*& heading = headings.at(sort);
        if (!heading) {
            heading = new QTreeWidgetItem(this, {titles.at(sort)});
            heading->setFlags(Qt::ItemIsEnabled);
            heading->setForeground(WordColumn, palette().placeholderText());
            heading->setFirstColumnSpanned(true);
        }
        const QString word = toQt(shown.label.word);
        auto* row = new QTreeWidgetItem(heading, {word.isEmpty() ? tr("(no name)") : word.simplified(),
                                                  locale().toString(static_cast<qlonglong>(shown.label.count))});
        row->setData(WordColumn, Qt::UserRole, toQt(shown.label.key()));
        // What it says without a role.
        row->setData(CountColumn, Qt::UserRole, shown.label.colour ? tr("As its layer") : tr("No role of its own"));
        row->setToolTip(WordColumn, plainTooltip(word));
        row->setIcon(WordColumn, iconOfLabel(shown));
        row->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
        rows_.push_back(row);
    }
    expandAll();
}

void RoleList::showLabels(const std::vector<PreviewedLabel>& labels) {
    if (rows_.empty())
        addRows(labels);
    for (std::size_t i = 0; i < std::min(rows_.size(), labels.size()); ++i)
        showRole(*rows_[i], labels[i].label.role);
}

void RoleList::showRole(QTreeWidgetItem& row, std::string_view role) {
    const auto choice = choices_.find(keyOfRoleRow(row));
    const bool changed = choice != choices_.end();
    const auto known = std::ranges::find(importRoles(), changed ? choice->second : role, &ImportRole::key);
    const bool has = known != importRoles().end();
    row.setText(RoleKeyColumn,
                "    ▾  " + (has ? translated(known->label) : row.data(CountColumn, Qt::UserRole).toString()));
    row.setData(ButtonsColumn, Qt::UserRole, has ? toQt(known->key) : QString());
    row.setData(RoleKeyColumn, Qt::ForegroundRole, has ? QVariant() : QVariant::fromValue(palette().placeholderText()));
    QFont weight = font();
    weight.setBold(changed);
    row.setFont(RoleKeyColumn, weight);
}

void RoleList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentItem())
        offerRoles(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

/// A press on a role or a button acts at once, and leaves the selection as it is.
bool RoleList::viewportEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseMove && type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick &&
        type != QEvent::MouseButtonRelease)
        return QTreeWidget::viewportEvent(event);
    const auto& mouse = static_cast<const QMouseEvent&>(*event);
    const QPoint point = mouse.position().toPoint();
    QTreeWidgetItem* row = itemAt(point);
    const std::string_view role = RoleButtons::roleAt(point.x() - columnViewportPosition(ButtonsColumn));
    if (std::exchange(buttons_->hovered, role) != role)
        viewport()->update();
    if (!row || !row->parent() || columnAt(point.x()) < RoleKeyColumn)
        return QTreeWidget::viewportEvent(event);
    if (type == QEvent::MouseButtonPress && mouse.button() == Qt::LeftButton) {
        const auto choice = choices_.find(keyOfRoleRow(*row));
        if (role.empty())
            offerRoles(row);
        else
            choose(rowsWith(row), choice != choices_.end() && choice->second == role ? std::string_view() : role);
    }
    return true;
}

QList<QTreeWidgetItem*> RoleList::rowsWith(QTreeWidgetItem* row) const {
    return row->isSelected() ? selectedItems() : QList{row};
}

void RoleList::offerRoles(QTreeWidgetItem* row) {
    if (!row->parent())
        return;
    const QList<QTreeWidgetItem*> rows = rowsWith(row);
    auto* menu = new QMenu(this);
    menu->setObjectName("role-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (choices_.contains(keyOfRoleRow(*row))) {
        menu->addAction(tr("As it was"), this, [this, rows] { choose(rows, {}); });
        menu->addSeparator();
    }
    auto* oneOf = new QActionGroup(menu);
    for (const ImportRole& role : importRoles()) {
        QAction* action = menu->addAction(withoutMnemonics(translated(role.label)), this,
                                          [this, rows, key = role.key] { choose(rows, key); });
        action->setObjectName(toQt(role.key));
        action->setActionGroup(oneOf);
        action->setCheckable(true);
        action->setChecked(row->data(ButtonsColumn, Qt::UserRole) == toQt(role.key));
    }
    menu->popup(viewport()->mapToGlobal(visualRect(indexFromItem(row, RoleKeyColumn)).bottomLeft()));
}

/// An empty role takes the choice back.
void RoleList::choose(const QList<QTreeWidgetItem*>& rows, std::string_view role) {
    for (QTreeWidgetItem* row : rows) {
        if (role.empty())
            choices_.erase(keyOfRoleRow(*row));
        else
            choices_[keyOfRoleRow(*row)] = role;
        showRole(*row, role);
    }
    emit chosen();
}

} // namespace jw::inline panels
