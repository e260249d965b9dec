#include "game/play/game.h"

#include <utility>

namespace jw::inline play {
namespace {

constexpr int noticeTicks = 4 * ticksPerSecond;
constexpr int ticksBeforeEnding = ticksPerSecond / 2;

} // namespace

Game::Game(GameSource source, GameHost host, std::vector<std::string> following)
    : source_(std::move(source)), host_(std::move(host)), following_(std::move(following)),
      progress_(source_, host_.storage), optionsFile_(host_.storage, optionsName), run_(host_.clock),
      loop_(GameLoop::Purpose::Game, *this, run_, host_.words) {
    loop_.sound().attach(host_.audio, *source_.files);
}

void Game::start() {
    const std::optional<Message> aboutOptions = loadOptions();
    if (!source_.whole) {
        newGame();
        return;
    }
    if (host_.showTitle)
        host_.showTitle(name());
    std::optional<Message> note = progress_.load();
    if (!host_.storage)
        note = Message{JW_TEXT("Your progress cannot be saved here.")};
    showTitle();
    if (note || aboutOptions)
        menus_.front().note = host_.words.say(note ? *note : *aboutOptions);
}

std::string Game::name() const {
    const std::string& own = source_.whole ? source_.project->name : run_.level().settings().name;
    if (!own.empty())
        return own;
    const std::string file = fileNameOf(source_.whole || !run_.visit() ? source_.path : run_.visit()->entry.path);
    return source_.whole ? file.substr(0, file.rfind('.')) : file;
}

Failure Game::load(const Entry& entry) {
    Result<Timeline> timeline = Timeline::create(source_, entry, {}, {.snapshotBytes = 0});
    if (!timeline)
        return foundIn(entry.path, timeline.problem());
    inRun_ = false;
    saveFailed_.reset();
    run_.reset();
    run_.adopt(std::make_shared<Timeline>(std::move(*timeline)));
    touch_.releaseAll();
    loop_.begin();
    loop_.setMode(true, true);
    return std::nullopt;
}

void Game::play(const Entry& entry, bool afresh) {
    if (const Failure failure = load(entry)) {
        failed(*failure);
        return;
    }
    if (afresh)
        progress_.forget();
    inRun_ = true;
    menus_.clear();
    loop_.setMode(true, false);
    visitChanged();
    noteSave(true);
}

void Game::newGame() {
    next_ = 0;
    play(firstEntry(source_), true);
}

void Game::restart() {
    const bool losesCheckpoint = source_.whole && run_.frame().checkpoint != Handle::None;
    if (!losesCheckpoint) {
        restartVisit();
        return;
    }
    ask({.heading = say(JW_TEXT("Restart this level?")),
         .text = say(JW_TEXT("You will lose its checkpoint.")),
         .items = {{say(JW_TEXT("Cancel")), [this] { close(); }},
                   {say(JW_TEXT("Restart level")), [this] { restartVisit(); }}}});
}

void Game::restartVisit() {
    const Timeline* run = settledRun();
    if (!run) {
        newGame();
        return;
    }
    Entry entry = run->entry();
    entry.arrival.checkpoint.clear();
    if (source_.whole) {
        // The clock and the deaths are the whole game's.
        const Memory now = entryNow(source_, entry, run->simulation()).memory;
        entry.memory.ticks = now.ticks;
        entry.memory.inventory.deaths = entry.arrival.inventory.deaths = now.inventory.deaths;
    }
    play(entry);
}

std::string Game::nextPath() const {
    const std::string named = run_.level().contains(run_.frame().goal)
                                  ? levelBehind(source_, run_.visit()->entry.path, run_.level()[run_.frame().goal])
                                  : std::string();
    return named.empty() && !source_.whole && next_ < following_.size() ? following_[next_] : named;
}

void Game::playOn() {
    const std::string next = nextPath();
    if (next.empty()) {
        if (host_.quit && !source_.whole)
            quit();
        else
            showEnding();
        return;
    }
    // If it lies further down the list, the game goes on from there.
    for (std::size_t i = next_; i < following_.size(); ++i) {
        if (source_.files->realPath(following_[i]) == source_.files->realPath(next)) {
            next_ = i + 1;
            break;
        }
    }
    play(entryInto(source_, next));
}

void Game::showTitle() {
    save();
    // First, or the level behind the title would start its own music.
    loop_.sound().cutEffects();
    loop_.sound().setMenu(Soundtrack::Menu::Title);
    const Failure failure = load(firstEntry(source_));
    inRun_ = false;
    menus_.clear();
    open(Screen::Title);
    if (failure)
        failed(*failure);
}

void Game::showEnding() {
    loop_.sound().setMenu(Soundtrack::Menu::Title);
    menus_.clear();
    open(Screen::Ending);
    endingSince_ = run_.now();
}

void Game::failed(const Problem& problem) {
    if (host_.quit && !source_.whole) {
        loop_.end();
        host_.quit(problem);
        return;
    }
    Problem told = problem;
    told.file = problem.file.empty() ? name() : source_.nameOf(problem.file);
    MenuPage page{.heading = say(JW_TEXT("This level cannot be played")),
                  .text = problemLine(told, {}, host_.words.say(problem.message))};
    if (menus_.empty() || !source_.whole)
        page.items.push_back({say(JW_TEXT("Restart level")), [this] { restartVisit(); }});
    else
        page.items.push_back({say(JW_TEXT("Back")), [this] { close(); }});
    if (menus_.empty() && source_.whole)
        page.items.push_back({say(JW_TEXT("Title screen")), [this] { showTitle(); }});
    page.back = page.items.front().choose;
    ask(std::move(page));
}

void Game::quit() {
    save();
    keepOptions();
    host_.quit({});
}

void Game::hide() {
    releaseAll();
    loop_.hide();
    if (screen() == Screen::Playing && loop_.isLive())
        open(Screen::Paused);
    keepOptions();
}

void Game::frame() {
    loop_.sound().setMenu(menuToHear());
    loop_.frame();
    noteSave(false);
    const Frame& shown = run_.frame();
    if (source_.whole && screen() == Screen::Playing && shown.won && shown.tick - shown.playTicks >= ticksBeforeEnding)
        showEnding();
}

void Game::played(const PlayedTick& tick) {
    // A tick through a door is saved as the next visit begins.
    if (tick.frame.visit == tick.visit.entry.visit &&
        std::ranges::count(tick.events, EventType::Checkpoint, &Event::type) > 0)
        beginSave();
}

void Game::visitChanged() {
    if (inRun_ && !source_.whole && host_.showTitle)
        host_.showTitle(name());
    beginSave();
}

const Timeline* Game::settledRun() {
    while (run_.isMoving())
        run_.poll();
    return run_.timeline();
}

void Game::beginSave() {
    if (inRun_ && source_.whole)
        progress_.keep(*settledRun());
}

void Game::noteSave(bool waits) {
    if (const std::optional<bool> kept = progress_.takeOutcome(waits))
        saveFailed_ = *kept || !host_.storage ? std::nullopt : std::optional(run_.tick());
}

void Game::save() {
    beginSave();
    noteSave(true);
}

void Game::saveAttempt() {
    const std::string file = fileNameOf(source_.path);
    const std::optional<std::string> where = host_.saveFile(file.substr(0, file.rfind('.')) + "-attempt.jwa",
                                                            writeAttempt(attemptOf(source_, *settledRun())));
    menus_.back().note = where ? host_.words.say({JW_TEXT("Saved as %1. Send it to the game's designer."), {*where}})
                               : say(JW_TEXT("Your attempt could not be saved."));
}

bool Game::dragsFrom(Vec2 world) {
    return run_.level().settings().mouseDrag &&
           (!run_.timeline() || run_.timeline()->simulation().draggableAt(world) != Handle::None);
}

Hud Game::hud() const {
    Hud hud{.counters = menus_.empty(), .winScreen = menus_.empty() && !source_.whole};
    if (!menus_.empty() || !run_.visit())
        return hud;
    const int tick = run_.frame().tick;
    if (saveFailed_ && tick - *saveFailed_ < noticeTicks)
        hud.notice = say(JW_TEXT("The game could not be saved."));
    else if (loop_.isLagging())
        hud.notice = host_.words.say(slowedDownNotice());
    else if (tick - run_.visit()->firstTick < noticeTicks && !run_.visit()->entry.arrival.seamless)
        hud.notice = run_.level().settings().name;
    if (tick < noticeTicks && loop_.input().device() == Device::Keyboard)
        hud.hint = hintLine({run_.level().settings().mouseDrag ? say(JW_TEXT("Drag bodies with the mouse")) : "",
                             keyPhrase(say(JW_TEXT("%1 pauses")), loop_.keyCap(Control::Pause)),
                             keyPhrase(say(JW_TEXT("%1 restarts")), loop_.keyCap(Control::Rewind)),
                             host_.quit && !source_.whole ? say(JW_TEXT("Esc quits")) : ""});
    if (run_.frame().won)
        hud.winHint = say(nextPath().empty() ? JW_TEXT("That was the last level. Jump to finish.")
                                             : JW_TEXT("Jump for the next level."));
    return hud;
}

} // namespace jw::inline play
