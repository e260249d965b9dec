#include "editor/playtest/play/settle_action.h"

#include "editor/document/document.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/level/edits/references.h"
#include "game/sim/settle.h"

namespace jw::inline playtest {

SettleAction::SettleAction(Workbench& workbench) : workbench_(workbench) {
    workbench.actions().add(
        {.id = "object.settle",
         .text = tr("Se&ttle"),
         .tooltip = tr("Lets the selected bodies fall until they rest, and leaves them there."),
         .menu = Menu::Object,
         .section = 70,
         .icon = "settle",
         .shortcuts = {QKeySequence(Qt::SHIFT | Qt::Key_F4)},
         .inContextMenu = true},
        [this] { start(); }, [this] { return !workbench_.document().selection().empty(); });
    connect(&workbench, &Workbench::levelChanged, this, &SettleAction::callOff);
    connect(&workbench, &Workbench::documentSwitched, this, &SettleAction::callOff);
}

void SettleAction::start() {
    Document& document = workbench_.document();
    document.cancel();
    workbench_.showHint(tr("Settling…"));
    job_.start([this, level = document.level(), selection = document.selection()](const Job::Link& link) {
        link.post([this, edit = settle(level, withDescendants(level, selection), link.cancelled)] {
            job_.cancel();
            if (!edit) {
                workbench_.showHint({});
                workbench_.showBanner(Severity::Error,
                                      tr("Nothing can settle while the level has an error: %1")
                                          .arg(wordsAbout(workbench_.document().level(), edit.problem().message)));
                return;
            }
            workbench_.document().apply(tr("Settle"), *edit);
            workbench_.showHint(edit->empty() ? tr("Nothing in the selection came to rest anywhere else.")
                                              : tr("Settled."));
        });
    });
}

void SettleAction::callOff() {
    if (!job_.isBusy())
        return;
    job_.cancel();
    workbench_.showHint(tr("Settling was called off, since the level changed."));
}

} // namespace jw::inline playtest
