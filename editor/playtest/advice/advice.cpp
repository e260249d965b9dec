#include "editor/playtest/advice/advice.h"

#include "editor/playtest/advice/difficulty_panel.h"
#include "editor/playtest/advice/mend_bar.h"
#include "editor/playtest/advice/mend_ghosts.h"
#include "editor/playtest/advice/mend_offers.h"

namespace jw::inline playtest {

QWidget* addAdvice(Workbench& workbench, Canvas& canvas, Prover& prover) {
    auto* offers = new MendOffers(workbench, prover);
    offers->setParent(&workbench);
    workbench.addDock("difficulty", DifficultyPanel::tr("Difficulty"), new DifficultyPanel(workbench, canvas, prover),
                      Qt::BottomDockWidgetArea, false);
    (new MendGhosts(canvas, *offers))->setParent(offers);
    return new MendBar(workbench, *offers);
}

} // namespace jw::inline playtest
