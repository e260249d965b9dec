#include "editor/panels/command_palette.h"

#include "editor/document/document.h"
#include "editor/panels/object_icon.h"
#include "editor/panels/outliner/outliner.h"
#include "editor/panels/search_popup.h"
#include "editor/workbench/action_menus.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"

namespace jw::inline panels {
namespace {

SearchPopup::Matches paletteItems(Workbench& workbench, const QStringList& words) {
    const auto hasWords = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    ActionEntries entries = sortedEntries(workbench.actions(), [&](const Actions::Entry& entry) {
        return entry.action->isEnabled() && hasWords(plainText(*entry.action) + ' ' + menuPath(entry.spec));
    });
    const QString phrase = words.join(' ');
    std::ranges::stable_sort(entries, {}, [&](const Actions::Entry* entry) {
        const QString text = plainText(*entry->action);
        return std::tuple(text.compare(phrase, Qt::CaseInsensitive) != 0, !text.startsWith(phrase, Qt::CaseInsensitive),
                          !hasWords(text));
    });
    std::vector<SearchPopup::Item> items;
    for (const Actions::Entry* entry : entries) {
        QAction* action = entry->action;
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        items.push_back({action->icon().isNull() ? themedIcon({}) : action->icon(), plainText(*action),
                         keys.isEmpty() ? menuPath(entry->spec) : menuPath(entry->spec) + "  ·  " + keys,
                         [action] { action->trigger(); }});
    }
    if (words.isEmpty())
        return {std::move(items)};
    const Level& level = workbench.document().level();
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        if (!objectMatches(level, object, words))
            continue;
        if (items.size() >= SearchPopup::mostItems)
            return {std::move(items), true};
        items.push_back(
            {objectIcon(object), objectTitle(level, object), objectDetail(level, object), [&workbench, id = object.id] {
                 workbench.showDocument(workbench.document());
                 jumpToObjects(workbench, workbench.document().level().withId(id));
             }});
    }
    return {std::move(items)};
}

} // namespace

void addCommandPalette(Workbench& workbench) {
    workbench.actions().add(
        {.id = "window.palette",
         .text = translated(JW_TEXT("&Command Palette…")),
         .tooltip = translated(JW_TEXT("Finds any command or object by its name.")),
         .menu = Menu::Window,
         .icon = "search",
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
         .toolbar = Toolbar::Main,
         .opensDialog = true,
         .duringPlay = true},
        [&workbench] {
            QWidget* window = workbench.window();
            workbench.actions().refresh();
            auto* popup =
                new SearchPopup(window, translated(JW_TEXT("Type a command or an object’s name")),
                                [&workbench](const QStringList& words) { return paletteItems(workbench, words); });
            const QSize size(620, 400);
            popup->showAt({window->mapToGlobal(QPoint((window->width() - size.width()) / 2, 70)), size});
        });
}

} // namespace jw::inline panels
