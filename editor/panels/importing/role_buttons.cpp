#include "editor/panels/importing/role_buttons.h"

#include "editor/formats/role_choices.h"
#include "editor/workbench/icons.h"
#include "game/hosts/qt/words.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace jw::inline panels {
namespace {

struct RoleButton {
    std::string_view role;
    const char* icon;
};
constexpr std::array usualRoles{RoleButton{"none", "kind-sprite"},     RoleButton{"ground", "kind-terrain"},
                                RoleButton{"one-way", "tool-one-way"}, RoleButton{"ladder", "tool-ladder"},
                                RoleButton{"hazard", "tool-hazard"},   RoleButton{"enemy", "tool-enemy"},
                                RoleButton{"pickup", "tool-pickup"},   RoleButton{"checkpoint", "tool-checkpoint"},
                                RoleButton{"goal", "tool-goal"},       RoleButton{"player", "tool-player"}};
constexpr int roleButtonSide = 24;

} // namespace

RoleButtons::RoleButtons(QObject* parent) : QStyledItemDelegate(parent) {
    for (const RoleButton& button : usualRoles)
        icons_.push_back(themedIcon(button.icon));
}

int RoleButtons::width() { return roleButtonSide * static_cast<int>(usualRoles.size()); }

std::string_view RoleButtons::roleAt(int x) {
    return x >= 0 && x < width() ? usualRoles[static_cast<std::size_t>(x / roleButtonSide)].role : std::string_view();
}

void RoleButtons::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const QVariant chosen = index.data(Qt::UserRole);
    if (!chosen.isValid())
        return;
    const bool pointed = option.state.testFlag(QStyle::State_MouseOver);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    QRect place(option.rect.left(), option.rect.center().y() - roleButtonSide / 2 + 1, roleButtonSide, roleButtonSide);
    for (std::size_t i = 0; i < usualRoles.size(); ++i, place.translate(roleButtonSide, 0)) {
        const bool on = chosen == toQt(usualRoles[i].role);
        const bool lit = on || (pointed && usualRoles[i].role == hovered);
        painter->setOpacity(on ? 0.4 : 0.15);
        painter->setBrush(on && !selected ? option.palette.highlight() : option.palette.text());
        if (lit)
            painter->drawRoundedRect(place.adjusted(1, 1, -1, -1), 4, 4);
        painter->setOpacity(lit ? 1 : pointed || selected ? 0.7 : 0.35);
        icons_[i].paint(painter, place.adjusted(4, 4, -4, -4));
    }
    painter->restore();
}

bool RoleButtons::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                            const QModelIndex& index) {
    const auto role = std::ranges::find(importRoles(), roleAt(event->pos().x() - option.rect.left()), &ImportRole::key);
    if (role == importRoles().end() || !index.data(Qt::UserRole).isValid())
        return false;
    QToolTip::showText(event->globalPos(), translated(role->label), view);
    return true;
}

} // namespace jw::inline panels
