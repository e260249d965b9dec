#pragma once

#include "editor/workbench/actions.h"

namespace jw::inline workbench {

using ActionEntries = std::vector<const Actions::Entry*>;

/// The wanted actions by menu, then by section, then in the order of adding. Good until the next one is added.
ActionEntries sortedEntries(const Actions& actions, const std::function<bool(const Actions::Entry&)>& wanted);
/// With their submenus, and a line between sections.
void fillMenu(QMenu& menu, const ActionEntries& entries);
/// With its mnemonic mark.
QString menuTitle(Menu menu);
/// Where the action is found, such as "Object › Align".
QString menuPath(const ActionSpec& spec);
/// Without a mnemonic mark or closing dots.
QString plainLabel(QString text);
/// All of an action's shortcuts as the user's system writes them.
QString shortcutText(const QList<QKeySequence>& shortcuts);

} // namespace jw::inline workbench
