#include "game/play/game.h"

namespace jw::inline play {
namespace {

/// Sooner than this, the last jump of a game would skip its ending.
constexpr double shortestEnding = 0.75;
/// For so many seconds after the mouse has moved, there is a button to pause with.
constexpr double mouseLingers = 3;

} // namespace

void Game::open(Screen screen) {
    if (menus_.empty()) {
        loop_.setMode(true, true);
        // Keys stay held, so that a run goes on as it was.
        touch_.releaseAll();
        loop_.input().liftAll();
        save();
    }
    menus_.push_back({screen});
}

void Game::close() {
    keepOptions();
    menus_.pop_back();
    if (menus_.empty())
        loop_.resume();
}

void Game::ask(MenuPage question) {
    question_ = std::move(question);
    if (!question_.back)
        question_.back = [this] { close(); };
    if (screen() == Screen::Question)
        menus_.back() = {Screen::Question};
    else
        open(Screen::Question);
}

bool Game::menuListens() const {
    return !menus_.empty() && (screen() != Screen::Ending || run_.now() - endingSince_ >= shortestEnding);
}

void Game::steer(const std::function<MenuCursor::Deed(MenuCursor&, const MenuPage&)>& input) {
    const MenuPage shown = page();
    MenuCursor& cursor = menus_.back().cursor;
    const int before = cursor.selected();
    const MenuCursor::Deed deed = input(cursor, shown);
    const auto selected = static_cast<std::size_t>(cursor.selected());
    const bool moved = cursor.selected() != before;
    const bool onSlider = selected < shown.items.size() && shown.items[selected].share;
    const std::size_t depth = menus_.size();
    const long loudness = std::lround(10 * options_.effects);
    if (deed)
        deed();
    // Afterwards, since a level that begins cuts the effects short.
    if (deed && (!onSlider || menus_.size() != depth))
        loop_.sound().play(SoundCue::MenuPick);
    else if (moved || std::lround(10 * options_.effects) != loudness)
        loop_.sound().play(SoundCue::MenuMove);
}

Soundtrack::Menu Game::menuToHear() const {
    if (!menus_.empty() && (menus_.front().screen == Screen::Title || menus_.front().screen == Screen::Ending))
        return Soundtrack::Menu::Title;
    return screen() == Screen::Options ? Soundtrack::Menu::Options : Soundtrack::Menu::None;
}

void Game::act(MenuAction action) {
    if (menuListens())
        steer([&](MenuCursor& cursor, const MenuPage& shown) { return cursor.act(shown, action); });
}

void Game::pressKey(const KeyCode& key, bool repeated) {
    loop_.input().setDevice(Device::Keyboard);
    const KeyBindings& keys = loop_.input().bindings();
    if (rebinding_) {
        if (!repeated)
            takeNewKey(key);
    } else if (key == "F11" && !keys.controlOf(key)) {
        if (!repeated)
            toggleFullScreen();
    } else if (!menus_.empty()) {
        const std::optional<MenuAction> action = menuActionOf(key, keys);
        if (action && !(repeated && (action == MenuAction::Choose || action == MenuAction::Back)))
            act(*action);
    } else {
        loop_.pressKey(key, repeated);
    }
}

void Game::takeKey(const KeyCode& key) {
    if (key == "Escape" && host_.quit && !source_.whole)
        quit();
    else if (key == "Escape")
        open(Screen::Paused);
    else if (key == "F3")
        loop_.showPhysics(!loop_.showsPhysics());
}

bool Game::usesKey(const KeyCode& key) const {
    return rebinding_ || key == "Escape" || key == "F3" || loop_.usesKey(key) ||
           (!menus_.empty() && menuActionOf(key, loop_.input().bindings()));
}

void Game::setPads(std::span<const Pad> pads) {
    const MenuPads::Presses presses = menuPads_.read(pads, run_.now());
    const bool inMenu = !menus_.empty();
    if (presses.start || (inMenu && presses.action))
        loop_.input().setDevice(Device::Pad);
    if (rebinding_) {
        if (presses.start || presses.action == MenuAction::Back)
            rebinding_.reset();
    } else if (presses.start && !inMenu) {
        open(Screen::Paused);
    } else if (presses.start) {
        act(screen() == Screen::Title || screen() == Screen::Ending ? MenuAction::Choose : MenuAction::Back);
    } else if (presses.action) {
        act(*presses.action);
    }

    std::vector<Pad> passed(pads.begin(), pads.end());
    padSpent_ =
        (padSpent_ || inMenu) && std::ranges::any_of(pads, [](const Pad& pad) { return pad.south || pad.east; });
    for (Pad& pad : passed) {
        pad.south &= !padSpent_;
        pad.east &= !padSpent_;
    }
    loop_.input().setPads(passed);
}

void Game::layOutControls() {
    const bool fingers = loop_.input().device() == Device::Touch && run_.frame().player;
    touch_.layOut(size_, fingers ? buttonsInUse(run_.level(), run_.frame().inventory.abilities) : Buttons());
}

bool Game::showsControls() const {
    return loop_.input().device() == Device::Touch || (mouseMoved_ && run_.now() - *mouseMoved_ < mouseLingers);
}

void Game::pressPointer(int id, Vec2 screen) {
    if (id == mouse)
        mouseMoved_ = run_.now();
    else
        loop_.input().setDevice(Device::Touch);
    layOutControls();
    if (rebinding_)
        rebinding_.reset();
    else if (menuListens())
        steer([&](MenuCursor& cursor, const MenuPage& shown) { return cursor.press(shown, id, screen); });
    else if (!menus_.empty())
        return;
    else if (touch_.isOnPause(screen))
        open(Screen::Paused);
    else if (id != mouse && touch_.press(id, screen))
        loop_.input().setTouched(touch_.held());
    else
        loop_.pressPointer(id, screen);
}

void Game::movePointer(int id, Vec2 screen) {
    if (id == mouse)
        mouseMoved_ = run_.now();
    touch_.move(id, screen);
    loop_.input().setTouched(touch_.held());
    loop_.movePointer(id, screen);
    if (menuListens() && !rebinding_)
        steer([&](MenuCursor& cursor, const MenuPage& shown) { return cursor.move(shown, id, screen); });
}

void Game::liftPointer(int id) {
    touch_.lift(id);
    loop_.input().setTouched(touch_.held());
    loop_.liftPointer(id);
    if (menuListens())
        steer([&](MenuCursor& cursor, const MenuPage& shown) { return cursor.lift(shown, id); });
}

void Game::turnWheel(double notches) {
    if (menuListens())
        menus_.back().cursor.scroll(notches);
}

void Game::releaseAll() {
    loop_.releaseAll();
    touch_.releaseAll();
    for (OpenMenu& menu : menus_)
        menu.cursor.letGo();
}

const DrawList& Game::draw(Vec2 size, double pixelRatio, PictureSource& pictures) {
    size_ = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
    return loop_.draw(size, pixelRatio, pictures);
}

void Game::drawOverHud(DrawList& list, PictureSource& pictures) {
    if (!menus_.empty()) {
        const MenuPage shown = page();
        MenuCursor& cursor = menus_.back().cursor;
        const MenuLayout& layout = cursor.layOut(shown, size_, host_.words);
        drawMenu(list, shown, layout, cursor.selected(),
                 lessMotion() ? std::nullopt : std::optional(run_.now() - endingSince_), pictures,
                 loop_.looks(pictures), host_.words);
    } else if (showsControls()) {
        layOutControls();
        touch_.draw(list);
    }
}

} // namespace jw::inline play
