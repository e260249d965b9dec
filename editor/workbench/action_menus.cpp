#include "editor/workbench/action_menus.h"

#include "game/hosts/qt/words.h"

#include <QMenu>
#include <QRegularExpression>

#include <array>
#include <map>

namespace jw::inline workbench {

ActionEntries sortedEntries(const Actions& actions, const std::function<bool(const Actions::Entry&)>& wanted) {
    ActionEntries entries;
    for (const Actions::Entry& entry : actions.entries())
        if (wanted(entry))
            entries.push_back(&entry);
    std::ranges::stable_sort(entries, {},
                             [](const Actions::Entry* e) { return std::pair(e->spec.menu, e->spec.section); });
    return entries;
}

void fillMenu(QMenu& menu, const ActionEntries& entries) {
    std::map<QString, QMenu*> submenus;
    std::map<QMenu*, std::pair<Menu, int>> lastSection;
    const auto part = [&](QMenu* into, const ActionSpec& spec) {
        const std::pair section(spec.menu, spec.section);
        const auto last = lastSection.try_emplace(into, section).first;
        if (std::exchange(last->second, section) != section)
            into->addSeparator();
    };
    menu.setToolTipsVisible(true);
    for (const Actions::Entry* entry : entries) {
        QMenu* into = &menu;
        if (!entry->spec.submenu.isEmpty()) {
            QMenu*& submenu = submenus[entry->spec.submenu];
            if (!submenu) {
                part(&menu, entry->spec);
                submenu = menu.addMenu(entry->spec.submenu);
                submenu->setToolTipsVisible(true);
            }
            into = submenu;
        }
        part(into, entry->spec);
        into->addAction(entry->action);
    }
}

QString menuTitle(Menu menu) {
    static constexpr std::array titles{JW_TEXT("&File"),   JW_TEXT("&Edit"), JW_TEXT("&View"),  JW_TEXT("&Tools"),
                                       JW_TEXT("&Object"), JW_TEXT("&Play"), JW_TEXT("P&rove"), JW_TEXT("&Window"),
                                       JW_TEXT("&Help"),   JW_TEXT("Other")};
    static_assert(titles.size() == static_cast<std::size_t>(Menu::None) + 1);
    return translated(titles[static_cast<std::size_t>(menu)]);
}

QString menuPath(const ActionSpec& spec) {
    const QString menu = plainLabel(menuTitle(spec.menu));
    return spec.submenu.isEmpty() ? menu : menu + " › " + plainLabel(spec.submenu);
}

QString plainLabel(QString text) {
    // Chinese marks its mnemonics as "(&F)".
    static const QRegularExpression marks(QString::fromUtf8("\\(&[^&]\\)|&|(\\.\\.\\.|…)$"));
    const QChar ampersand(1);
    return text.replace("&&", ampersand).remove(marks).replace(ampersand, '&');
}

QString shortcutText(const QList<QKeySequence>& shortcuts) {
    QStringList texts;
    for (const QKeySequence& shortcut : shortcuts)
        texts << shortcut.toString(QKeySequence::NativeText);
    return texts.join(", ");
}

} // namespace jw::inline workbench
