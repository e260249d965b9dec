#include "app/window/tutorial/steps.h"

#include "editor/document/document.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/prove/prover.h"
#include "editor/playtest/publish/published_game.h"
#include "editor/tools/silhouette.h"
#include "editor/workbench/action_menus.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/keyboard.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline window {
namespace {

/// The gap between them is too wide to jump.
constexpr Bounds nearBank{{0, -1}, {7, 0}};
constexpr Bounds farBank{{15, -3}, {22, 0}};

const Object* firstThatIs(const Level& level, Kind kind, const std::function<bool(const Object&)>& wanted) {
    for (const Handle handle : level.ofKind(kind))
        if (wanted(level[handle]))
            return &level[handle];
    return nullptr;
}

const Object* zoneOfType(const Level& level, ZoneType type) {
    return firstThatIs(level, Kind::Zone, [type](const Object& zone) { return isZoneOf(&zone, type); });
}

/// The platform that goes furthest to the right.
const Object* ferryIn(const Level& level) {
    const auto end = [](const Object& mover) { return mover.position.x + mover.path()->travel.x; };
    const Object* ferry = nullptr;
    for (const Handle handle : level.ofKind(Kind::Body))
        if (level[handle].path() && (!ferry || end(level[handle]) > end(*ferry)))
            ferry = &level[handle];
    return ferry;
}

/// Whether all of the bank's top row is painted, but for one cell.
bool isBankPainted(const Level& level, const Bounds& bank) {
    int missing = 0;
    for (int column = 0; column < bank.size().x; ++column) {
        const Vec2 cell{bank.min.x + column + 0.5, bank.max.y - 0.5};
        const auto covers = [&](const Object& terrain) { return distanceToObject(level, terrain, cell) == 0; };
        missing += firstThatIs(level, Kind::Terrain, covers) ? 0 : 1;
    }
    return missing <= 1;
}

auto strokeOver(const Bounds& bank) {
    return [bank](const Level&) {
        return StepMark{bank, Vec2{bank.min.x + 0.5, bank.max.y - 0.5}, {bank.max.x - 0.5, bank.min.y + 0.5}};
    };
}

auto clickIn(Vec2 centre, Vec2 size) {
    return [=](const Level&) { return StepMark{Bounds::around(centre, size)}; };
}

std::optional<StepMark> ghostMark(const Level& level) {
    const Object* ferry = ferryIn(level);
    if (!ferry)
        return std::nullopt;
    const Vec2 size = objectBounds(level, *ferry).size();
    return StepMark{Bounds::around({farBank.min.x - size.x / 2, farBank.max.y - size.y / 2}, size),
                    ferry->position + ferry->path()->travel};
}

bool reachesFarBank(const Level& level) {
    const Object* ferry = ferryIn(level);
    return ferry && objectBounds(level, *ferry).max.x + ferry->path()->travel.x > farBank.min.x - 1;
}

std::optional<StepMark> wireMark(const Level& level) {
    const Object* ferry = ferryIn(level);
    const Object* lever = zoneOfType(level, ZoneType::Lever);
    return ferry && lever ? std::optional(StepMark{objectBounds(level, *ferry), lever->position}) : std::nullopt;
}

bool isFerryWired(const Level& level) {
    const Object* ferry = ferryIn(level);
    return ferry && firstThatIs(level, Kind::Zone, [ferry](const Object& zone) {
               return zone.wires() && std::ranges::count(*zone.wires(), ferry->id, &Wire::target) > 0;
           });
}

bool hasLeftNearBank(Workbench& workbench) {
    const std::optional<PlayerFrame>& player = workbench.findChild<CurrentRun*>()->frame().player;
    return workbench.findChild<Playback*>()->isPlaying() && player &&
           (player->dead || player->position.x > nearBank.max.x + 2);
}

bool isRewound(Workbench& workbench) {
    const CurrentRun& run = *workbench.findChild<CurrentRun*>();
    return run.tick() < run.length();
}

bool showsWinningRoute(Workbench& workbench) {
    Prover& prover = *workbench.findChild<Prover*>();
    return prover.proof().routeShown && prover.winningRoute();
}

bool isPublished(Workbench& workbench) {
    return std::ranges::any_of(publishableGames(workbench),
                               [&](const PublishedGame& game) { return game.choice(workbench.settings()).usedBefore; });
}

QString keyOfStep(std::string_view id, Workbench& workbench) {
    if (const QAction* action = workbench.actions().find(toQt(std::string(id))))
        return action->shortcut().isEmpty() ? plainText(*action) : shortcutText({action->shortcut()});
    const Control control = id == "jump" ? Control::Jump : id == "up" ? Control::Up : Control::Rewind;
    const KeyCodes keys = savedKeys(workbench.settings()).keysOf(control);
    return keys.empty() ? translated(controlLabel(control)) : KeyboardLayout::current().cap(keys.front());
}

} // namespace

std::span<const TutorialStep> tutorialSteps() {
    static const std::vector<TutorialStep> steps{
        {.id = "paint",
         .title = JW_TEXT("Paint the ground"),
         .words = JW_TEXT("Press %1 for the Paint tool, and drag along the arrow. %2 takes back anything that goes "
                          "wrong."),
         .keys = {"tool.paint", "edit.undo"},
         .tool = "tool.paint",
         .mark = strokeOver(nearBank),
         .isBuilt = [](const Level& level) { return isBankPainted(level, nearBank); }},
        {.id = "rectangle",
         .title = JW_TEXT("Paint the far bank"),
         .words = JW_TEXT("Click the rectangle brush in the Paint panel, and drag along the arrow to fill the far bank "
                          "in one go."),
         .tool = "tool.paint",
         .control = "paint.rectangle",
         .mark = strokeOver(farBank),
         .isBuilt = [](const Level& level) { return isBankPainted(level, farBank); }},
        {.id = "art",
         .title = JW_TEXT("Give it your own art"),
         .words = JW_TEXT("Click Add Sheet, open ruins.png, and click OK. Jumpwright works out how the tiles are laid "
                          "out, as it will for a sheet that you draw."),
         .tool = "tool.paint",
         .control = "paint.addSheet",
         .isBuilt =
             [](const Level& level) {
                 return firstThatIs(level, Kind::Material,
                                    [](const Object& it) { return !it.as<Material>()->rules.empty(); }) != nullptr;
             }},
        {.id = "player",
         .title = JW_TEXT("Place the player"),
         .words = JW_TEXT("Click Player among the tools on the left, then click in the mark. The player stands on the "
                          "ground below."),
         .tool = "tool.player",
         .mark = clickIn({1.5, 0.5}, {1, 1}),
         .isBuilt = [](const Level& level) { return level.player() != Handle::None; }},
        {.id = "goal",
         .title = JW_TEXT("Plant the goal"),
         .words = JW_TEXT("Press %1 for the Goal tool, and click in the mark. The status bar always says what the "
                          "mouse will do."),
         .keys = {"tool.goal"},
         .tool = "tool.goal",
         .mark = clickIn({20.5, 0.6}, {1, 1.2}),
         .isBuilt = [](const Level& level) { return zoneOfType(level, ZoneType::Goal) != nullptr; }},
        {.id = "platform",
         .title = JW_TEXT("Add a ferry"),
         .words = JW_TEXT("The gap is too wide to jump. Press %1 for a moving platform, and click in the mark."),
         .keys = {"tool.platform"},
         .tool = "tool.platform",
         .mark = clickIn({8, -0.25}, {2, 0.5}),
         .isBuilt = [](const Level& level) { return ferryIn(level) != nullptr; }},
        {.id = "ghost",
         .title = JW_TEXT("Send it across"),
         .words = JW_TEXT("The pale ghost shows where the platform turns back. Drag the ghost into the mark."),
         .tool = "tool.platform",
         .mark = ghostMark,
         .isBuilt = reachesFarBank},
        {.id = "lever",
         .title = JW_TEXT("Add a lever"),
         .words = JW_TEXT("The ferry should wait until it is called. Press %1 for a lever, and click in the mark."),
         .keys = {"tool.lever"},
         .tool = "tool.lever",
         .mark = clickIn({5.5, 0.5}, {1, 1}),
         .isBuilt = [](const Level& level) { return zoneOfType(level, ZoneType::Lever) != nullptr; }},
        {.id = "wire",
         .title = JW_TEXT("Wire it up"),
         .words = JW_TEXT("Press %1 for the Wire tool, and drag from the lever to the platform. The lever then starts "
                          "it."),
         .keys = {"tool.wire"},
         .tool = "tool.wire",
         .mark = wireMark,
         .isBuilt = isFerryWired},
        {.id = "play",
         .title = JW_TEXT("Play it"),
         .words = JW_TEXT("Press %1. The arrows run and %2 jumps. Press %3 at the lever to pull it, then hop on the "
                          "ferry."),
         .keys = {"play.start", "jump", "up"},
         .control = "play.start",
         .hasHappened = hasLeftNearBank},
        {.id = "rewind",
         .title = JW_TEXT("Turn back time"),
         .words = JW_TEXT("Fell in, or want another go? Hold %1 while you play, and time runs backwards. The timeline "
                          "below can be dragged too."),
         .keys = {"rewind"},
         .control = "play.start",
         .hasHappened = isRewound},
        {.id = "prove",
         .title = JW_TEXT("Prove that it can be won"),
         .words = JW_TEXT(
             "When you have played enough, press %1, then %2. Jumpwright searches for a way to the goal and draws it. "
             "If there is none, it says what is in the way."),
         .keys = {"play.stop", "prove.route"},
         .control = "prove.route",
         .hasHappened = showsWinningRoute},
        {.id = "save",
         .title = JW_TEXT("Save it"),
         .words = JW_TEXT("Press %1 to save the level. The badge in the status bar goes on saying whether it can be "
                          "won as you edit."),
         .keys = {"file.save"},
         .control = "file.save",
         .hasHappened = [](Workbench& workbench) { return !workbench.document().isModified(); }},
        {.id = "publish",
         .title = JW_TEXT("Publish it"),
         .words = JW_TEXT("Click the globe on the toolbar, then Publish. Your game opens in the browser, from a folder "
                          "that you can put on any web host."),
         .control = "file.publish",
         .hasHappened = isPublished},
        {.id = "end",
         .title = JW_TEXT("You have made a game"),
         .words = JW_TEXT("Go on with it: the Project panel adds rooms, %1 places a door between them, and %2 opens "
                          "the manual."),
         .keys = {"tool.door", "help.manual"}}};
    return steps;
}

QString wordsOfStep(const TutorialStep& step, Workbench& workbench) {
    QString words = translated(step.words).toHtmlEscaped();
    for (const char* id : step.keys)
        words = words.arg("<b>" + keyOfStep(id, workbench).toHtmlEscaped() + "</b>");
    return words;
}

} // namespace jw::inline window
