/// The Game, as js/page feeds and paints it.

#include "game/hosts/web/bridge.h"
#include "game/hosts/web/opened_game.h"
#include "game/hosts/web/page_audio.h"
#include "game/hosts/web/page_painter.h"
#include "game/hosts/web/page_services.h"
#include "game/json/data_writer.h"
#include "game/play/game.h"

namespace jw::inline web {

JW_IMPORT(seconds) double hostSeconds();
JW_IMPORT(showTitle) void hostShowTitle(const HostText& title);
JW_IMPORT(isFullScreen) bool hostIsFullScreen();
JW_IMPORT(setFullScreen) void hostSetFullScreen(bool wanted);
JW_IMPORT(saveFile) void hostSaveFile(const HostText& name, const HostText& text);

namespace {

struct PageGame {
    PageWords words;
    PageStorage storage;
    PageAudio audio;
    PagePainter painter{openedGame().pictures};
    std::vector<Pad> pads;
    std::optional<Game> game;
};

/// It lasts as long as the page.
PageGame* page = nullptr;

} // namespace

/// Each flag says what the browser has or wishes.
JW_EXPORT(startGame)
void jwStartGame(bool storage, bool audio, bool fullScreen, bool lessMotion, bool fingers) {
    page = new PageGame;
    GameHost host{.words = page->words,
                  .storage = storage ? &page->storage : nullptr,
                  .audio = audio ? &page->audio : nullptr,
                  .showTitle = [](const std::string& title) { hostShowTitle(title); },
                  .saveFile =
                      [](const std::string& name, const std::string& text) {
                          hostSaveFile(name, text);
                          return name;
                      },
                  .prefersLessMotion = lessMotion,
                  .clock = [] { return hostSeconds(); }};
    if (fullScreen) {
        host.isFullScreen = [] { return hostIsFullScreen(); };
        host.setFullScreen = [](bool wanted) { hostSetFullScreen(wanted); };
    }
    page->game.emplace(*openedGame().source, std::move(host));
    if (fingers)
        page->game->loop().input().setDevice(Device::Touch);
    page->game->start();
}

/// Takes its code. Returns whether the game has a use for it.
JW_EXPORT(pressKey) bool jwPressKey(bool repeated) {
    const KeyCode key = takeText();
    const bool used = page->game->usesKey(key);
    page->game->pressKey(key, repeated);
    return used;
}

JW_EXPORT(releaseKey) void jwReleaseKey() { page->game->releaseKey(takeText()); }
JW_EXPORT(pressPointer) void jwPressPointer(int id, double x, double y) { page->game->pressPointer(id, {x, y}); }
JW_EXPORT(movePointer) void jwMovePointer(int id, double x, double y) { page->game->movePointer(id, {x, y}); }
JW_EXPORT(liftPointer) void jwLiftPointer(int id) { page->game->liftPointer(id); }
JW_EXPORT(turnWheel) void jwTurnWheel(double notches) { page->game->turnWheel(notches); }
JW_EXPORT(releaseAll) void jwReleaseAll() { page->game->releaseAll(); }
JW_EXPORT(hide) void jwHide() { page->game->hide(); }

/// For the next frame. `buttons` has a bit for each place in the web's standard layout.
JW_EXPORT(addPad) void jwAddPad(double x, double y, unsigned buttons) {
    const auto down = [buttons](int place) { return (buttons >> place & 1U) != 0; };
    page->pads.push_back({.stick = {x, y},
                          .left = down(14),
                          .right = down(15),
                          .up = down(12),
                          .down = down(13),
                          .south = down(0),
                          .east = down(1),
                          .west = down(2),
                          .north = down(3),
                          .shoulder = down(4) || down(5),
                          .start = down(9)});
}

JW_EXPORT(frame) void jwFrame() {
    page->game->setPads(page->pads);
    page->pads.clear();
    page->game->frame();
}

JW_EXPORT(draw) void jwDraw(double width, double height, double pixelRatio) {
    page->painter.paint(page->game->draw({width, height}, pixelRatio, openedGame().pictures.in(page->game->folder())));
}

JW_EXPORT(forgetTextures) void jwForgetTextures() { page->painter.forgetTextures(); }

/// Answers with what js/core/module.d.ts calls Status.
JW_EXPORT(status) void jwStatus() {
    constexpr std::array<std::string_view, 8> screens{"title", "playing", "paused",   "options",
                                                      "keys",  "levels",  "question", "ending"};
    Game& game = *page->game;
    DataWriter out;
    out.beginObject();
    out.key("screen").text(screens.at(static_cast<std::size_t>(game.screen())));
    out.key("menu").beginArray();
    for (const MenuItem& item : game.page().items)
        out.text(item.label);
    out.end();
    out.key("controls").beginObject();
    for (const Control control : allControls) {
        if (const std::optional<Vec2> place = game.touchControls().placeOf(static_cast<Button>(buttonOf(control).bits)))
            out.key(controlName(control)).point(*place);
    }
    out.end();
    if (const Playhead& run = game.run(); run.visit()) {
        out.key("level").text(openedGame().source->nameOf(run.visit()->entry.path));
        out.key("tick").number(run.frame().tick);
        out.key("won").flag(run.frame().won);
        if (run.frame().player)
            out.key("player").point(run.frame().player->position);
    }
    out.end();
    answer(out.finish());
}

} // namespace jw::inline web
