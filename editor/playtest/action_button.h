#pragma once

#include "editor/workbench/fwd.h"

class QString;
class QToolButton;

namespace jw::inline playtest {

/// A flat button for a declared action. A click leaves the keyboard where it is, such as with the game.
QToolButton* makeActionButton(Workbench& workbench, const QString& id, bool withText = false);
/// A flat button with an icon and a text, for a panel's row.
QToolButton* makeTextButton(const char* id, const QString& icon, const QString& text, const QString& tip);
/// The keys that a declared action is bound to now, for a hint.
QString shortcutText(Workbench& workbench, const QString& id);

} // namespace jw::inline playtest
