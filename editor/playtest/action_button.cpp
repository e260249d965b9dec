#include "editor/playtest/action_button.h"

#include "editor/workbench/icons.h"
#include "editor/workbench/workbench.h"

#include <QToolButton>

namespace jw::inline playtest {

QToolButton* makeActionButton(Workbench& workbench, const QString& id, bool withText) {
    QAction* action = workbench.actions().find(id);
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    QObject::connect(action, &QAction::changed, button,
                     [button, action] { button->setAccessibleName(action->iconText()); });
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return button;
}

QToolButton* makeTextButton(const char* id, const QString& icon, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(tip);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QString shortcutText(Workbench& workbench, const QString& id) {
    return workbench.actions().find(id)->shortcut().toString(QKeySequence::NativeText);
}

} // namespace jw::inline playtest
