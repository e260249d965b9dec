#include "game/play/game.h"
#include "game/play/view/status.h"

namespace jw::inline play {

MenuPage Game::page() {
    MenuPage page;
    switch (screen()) {
    case Screen::Title: page = titlePage(); break;
    case Screen::Paused: page = pausePage(); break;
    case Screen::Options: page = optionsPage(); break;
    case Screen::Keys: page = keysPage(); break;
    case Screen::Levels: page = levelsPage(); break;
    case Screen::Question: page = question_; break;
    case Screen::Ending: page = endingPage(); break;
    case Screen::Playing: return page;
    }
    if (!menus_.back().note.empty())
        page.note = menus_.back().note;
    return page;
}

MenuItem Game::opener(const char* label, Screen screen) {
    return {say(label), [this, screen] { open(screen); }};
}

MenuPage Game::withBack(MenuPage page) {
    page.back = [this] { close(); };
    page.items.push_back({say(JW_TEXT("Back")), page.back});
    return page;
}

void Game::addWaysOut(MenuPage& page) {
    if (inRun_ && source_.whole)
        page.items.push_back({say(JW_TEXT("Title screen")), [this] { showTitle(); }});
    if (inRun_ && host_.saveFile)
        page.items.push_back({say(JW_TEXT("Save my attempt")), [this] { saveAttempt(); }});
    if (host_.quit)
        page.items.push_back({say(JW_TEXT("Quit")), [this] { quit(); }});
    if (saveFailed_)
        page.note = say(JW_TEXT("The game could not be saved."));
}

MenuPage Game::titlePage() {
    MenuPage page{.style = MenuPage::Style::Title, .heading = name()};
    if (const std::string& icon = source_.project->icon; !icon.empty() && !folder().empty())
        page.icon = source_.files->relativePath(folder(), source_.files->resolvePath(source_.folder, icon));
    const std::optional<SavedGame>& saved = progress_.saved();
    if (saved) {
        page.items.push_back({say(JW_TEXT("Continue")), [this] { play(progress_.saved()->entryIn(source_)); }});
        page.items.push_back({say(JW_TEXT("New game")), [this] { askForNewGame(); }});
    } else {
        page.items.push_back({say(JW_TEXT("New game")), [this] { newGame(); }});
    }
    if (saved && saved->visited.size() > 1)
        page.items.push_back(opener(JW_TEXT("Levels"), Screen::Levels));
    page.items.push_back(opener(JW_TEXT("Options"), Screen::Options));
    addWaysOut(page);
    return page;
}

void Game::askForNewGame() {
    ask({.heading = say(JW_TEXT("Start a new game?")),
         .text = say(JW_TEXT("It will replace your saved game.")),
         .items = {{say(JW_TEXT("Cancel")), [this] { close(); }}, {say(JW_TEXT("New game")), [this] { newGame(); }}}});
}

MenuPage Game::pausePage() {
    MenuPage page{.heading = say(JW_TEXT("Paused")), .back = [this] { close(); }};
    if (run_.frame().player)
        page.score = scoreOf(*run_.visit(), run_.frame());
    page.items = {{say(JW_TEXT("Resume")), page.back}, {say(JW_TEXT("Restart level")), [this] { restart(); }}};
    if (progress_.saved() && progress_.saved()->visited.size() > 1)
        page.items.push_back(opener(JW_TEXT("Levels"), Screen::Levels));
    page.items.push_back(opener(JW_TEXT("Options"), Screen::Options));
    addWaysOut(page);
    return page;
}

MenuPage Game::levelsPage() {
    MenuPage page{.heading = say(JW_TEXT("Levels"))};
    std::map<std::string_view, const VisitedLevel*> visited;
    for (const VisitedLevel& level : progress_.saved()->visited)
        visited[level.name] = &level;
    for (const ListedLevel& listed : source_.project->levels) {
        const auto found = visited.extract(listed.path);
        if (!found)
            continue;
        const VisitedLevel& level = *found.mapped();
        const std::string file = fileNameOf(level.name);
        page.items.push_back({level.title.empty() ? file.substr(0, file.rfind('.')) : level.title,
                              [this, name = level.name] { play(progress_.saved()->entryIn(source_, name)); }});
    }
    return withBack(std::move(page));
}

MenuPage Game::endingPage() {
    MenuPage page{.style = MenuPage::Style::Ending,
                  .heading = say(JW_TEXT("The end")),
                  .text = source_.whole ? source_.project->ending : "",
                  .score = scoreOf(*run_.visit(), run_.frame())};
    if (!source_.whole)
        page.items.push_back({say(JW_TEXT("Play again")), [this] { newGame(); }});
    addWaysOut(page);
    return page;
}

} // namespace jw::inline play
