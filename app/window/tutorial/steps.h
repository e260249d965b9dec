#pragma once

#include "editor/workbench/fwd.h"
#include "game/level/level.h"

#include <QString>

#include <functional>
#include <span>

namespace jw::inline window {

/// The part of the world in which the tutorial builds.
inline constexpr Bounds tutorialStage{{0, -3}, {22, 7}};

/// Where a step is to be done on the canvas.
struct StepMark {
    Bounds area;
    std::optional<Vec2> from{}; ///< For a drag, which ends at `to`; otherwise `to` is clicked.
    Vec2 to = area.centre();
};

struct TutorialStep {
    const char* id = "";
    const char* title = ""; ///< A JW_TEXT, as is `words`.
    const char* words = "";
    /// Actions by their ids, or the game's "jump", "up" and "rewind", whose keys stand for %1, %2 and so on.
    std::vector<const char*> keys{};
    const char* tool = "";    ///< Its button is pointed at until it is in hand.
    const char* control = ""; ///< And then the button of this action.
    std::function<std::optional<StepMark>(const Level&)> mark{};
    /// One of these two says whether it is done. What is built can also be told from a level that is opened again.
    std::function<bool(const Level&)> isBuilt{};
    std::function<bool(Workbench&)> hasHappened{};
};

/// The last only closes the tutorial, and is never done.
std::span<const TutorialStep> tutorialSteps();
/// As rich text, with the keys as they are bound now in bold.
QString wordsOfStep(const TutorialStep& step, Workbench& workbench);

} // namespace jw::inline window
