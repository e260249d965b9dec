#include "editor/playtest/play/play_words.h"

#include "editor/playtest/action_button.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"

namespace jw::inline playtest {

Hud playtestHud(Workbench& workbench, const CurrentRun& run, const Playback& playback) {
    Hud hud;
    if (!playback.isPlaying())
        return hud;
    const GameLoop& loop = playback.loop();
    const auto inGame = [&](const QString& phrase, Control control) {
        return keyPhrase(phrase.toStdString(), loop.keyCap(control));
    };
    const auto inWindow = [&](const QString& phrase, const QString& action) {
        return keyPhrase(phrase.toStdString(), shortcutText(workbench, action).toStdString());
    };
    const auto rewinds = [&] { return inGame(Playback::tr("Hold %1 to rewind"), Control::Rewind); };
    const auto stops = [] { return Playback::tr("Esc stops").toStdString(); };

    const Frame& frame = run.frame();
    const bool atTheEnd = run.tick() == run.length();
    const bool justBegun = frame.tick < 4 * ticksPerSecond;
    hud.winScreen = !loop.isRewinding() && (loop.isLive() || atTheEnd);
    if (frame.won) {
        const QString next =
            playback.nextLevel().isEmpty() ? Playback::tr("%1 plays again") : Playback::tr("%1 plays the next level");
        hud.winHint = hintLine(
            {inGame(next, Control::Confirm), inWindow(Playback::tr("%1 keeps this run"), "play.keep"), stops()});
    }
    QString notice;
    if (!run.isCurrent()) {
        notice =
            run.trail() ? Playback::tr("Replaying your inputs in the changed level…") : Playback::tr("Getting ready…");
    } else if (loop.isRewinding()) {
        notice = Playback::tr("Rewinding");
    } else if (frame.won && hud.winScreen) {
        return hud;
    } else if (run.failure()) {
        notice = Playback::tr("This door leads nowhere");
        hud.hint = hintLine({rewinds(), inWindow(Playback::tr("%1 edits from here"), "play.edit"), stops()});
    } else if (loop.isPaused()) {
        notice = !loop.isLive() && atTheEnd ? Playback::tr("End of the run") : Playback::tr("Paused");
        hud.hint = hintLine({inWindow(Playback::tr("%1 goes on"), "play.pause"),
                             inGame(Playback::tr("%1 takes over"), Control::Confirm),
                             inWindow(Playback::tr("%1 edits from here"), "play.edit")});
    } else if (loop.isLagging()) {
        notice = translated(slowedDownNotice());
    } else if (!loop.isLive()) {
        notice = Playback::tr("Replay");
        hud.hint = Playback::tr("Move or jump to take over").toStdString();
    } else if (justBegun && !frame.player) {
        hud.hint = hintLine({translated(JW_TEXT("Drag bodies with the mouse")).toStdString(), rewinds(), stops()});
    } else if (justBegun) {
        const QString left = toQt(loop.keyCap(Control::Left));
        const QString right = toQt(loop.keyCap(Control::Right));
        const QString runs = left.isEmpty() || right.isEmpty() ? "" : Playback::tr("%1 and %2 run").arg(left, right);
        hud.hint = hintLine({runs.toStdString(), inGame(Playback::tr("%1 jumps"), Control::Jump), rewinds(), stops()});
    } else if (frame.player && frame.player->dead) {
        hud.hint = hintLine({rewinds(), inWindow(Playback::tr("%1 pauses"), "play.pause"), stops()});
    }
    hud.notice = notice.toStdString();
    return hud;
}

void refuseToPlay(Workbench& workbench, const Problems& problems) {
    constexpr int mostNamed = 3;
    const Level& level = workbench.document().level();
    if (const Problem& first = problems.front();
        !first.file.empty() && first.file != playPathOf(workbench.document())) {
        workbench.showBanner(Severity::Error,
                             Playback::tr("The game cannot start. %1").arg(placedWords(workbench, first)));
        return;
    }
    QStringList lines;
    int errors = 0;
    for (const Problem& problem : problems) {
        if (problem.severity != Severity::Error || ++errors > mostNamed)
            continue;
        const QString words = wordsAbout(level, problem.message);
        const Object* object = problem.id.empty() ? nullptr : level.find(problem.id);
        lines << (object ? Playback::tr("%1: %2").arg(objectTitle(level, *object), words) : words);
    }
    lines.prepend(Playback::tr("The level cannot be played until %n error(s) in it are mended.", nullptr, errors));
    workbench.showBanner(Severity::Error, lines.join('\n'));
    workbench.showDock("problems");
}

} // namespace jw::inline playtest
