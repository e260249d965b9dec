#pragma once

#include "game/play/game.h"
#include "tests/game/play/headless.h"
#include "tests/support/memory_files.h"
#include "tests/support/testing.h"

namespace jw::test {

struct MemoryStorage : Storage {
    std::map<std::string, std::string> texts;
    bool full = false;

    bool has(const std::string& name) const override { return texts.contains(name); }
    std::optional<std::string> read(const std::string& name) const override {
        return has(name) ? std::optional(texts.at(name)) : std::nullopt;
    }
    bool write(const std::string& name, const std::string& text) override {
        if (!full)
            texts[name] = text;
        return !full;
    }
    bool rename(const std::string& from, const std::string& to) override {
        return write(to, texts.at(from)) && texts.erase(from) > 0;
    }
};

/// A player's computer, with a game of three levels on it. Going right wins it.
struct Computer {
    static constexpr const char* project = "/game/cave.jwp";
    static constexpr const char* save = "game-cave.xml";

    Computer() {
        putProject("hall.jwl cellar.jwl tower.jwl");
        putLevel(
            "hall.jwl", "Hall",
            "<pickup id='boots' x='1.5' y='0.5' gives='dash'/><door id='out' x='4' y='1' to='cellar.jwl' at='in'/>");
        putLevel("cellar.jwl", "Cellar",
                 "<door id='in' x='20' y='1' to='hall.jwl' at='out'/><pickup id='coin' x='22' y='0.5'/>"
                 "<checkpoint id='lamp' x='24' y='0.5'/><goal id='on' x='30' y='0.5' next='tower.jwl'/>");
        putLevel("tower.jwl", "Tower", "<goal id='top' x='3' y='0.5'/>");
    }
    void putProject(const QString& levels, const std::string& attributes = "id='cave' name='Cave' ending='Daylight!'") {
        std::string& text = files.texts[project] = "<project version='1' " + attributes + ">";
        for (const QString& level : levels.split(' '))
            text += "<level path='" + level.toStdString() + "'/>";
        text += "</project>";
    }
    void putLevel(const std::string& file, const std::string& name, const std::string& objects) {
        files.texts["/game/" + file] = "<level version='2' name='" + name +
                                       "'><player y='0.4' shoots='false'/><box y='-0.5' width='900'/>" + objects +
                                       "</level>";
    }

    SerialMode serial;
    MemoryFiles files;
    MemoryStorage storage;
};

/// A game that has been started, under a clock that moves only when told.
struct GameRig {
    using Change = std::function<void(GameHost&)>;

    GameRig(GameSource source, Storage* storage, const Change& change = {}, std::vector<std::string> following = {})
        : game(std::move(source), host(storage, change), std::move(following)) {
        game.start();
        game.frame();
        texts();
    }
    explicit GameRig(Computer& computer, const Change& change = {})
        : GameRig(*openGame(Computer::project, computer.files), &computer.storage, change) {}

    GameHost host(Storage* storage, const Change& change) {
        GameHost host{words, storage};
        host.showTitle = [this](const std::string& name) { title = name; };
        host.isFullScreen = [this] { return fullScreen; };
        host.setFullScreen = [this](bool on) { fullScreen = on; };
        host.quit = [this](const Failure& why) { closed = why ? why->file : "done"; };
        host.clock = [this] { return now; };
        if (change)
            change(host);
        return host;
    }

    const Frame& frame() const { return game.run().frame(); }
    std::string level() const { return fileNameOf(game.run().visit()->entry.path); }
    Buttons lastButtons() const { return game.run().recording().inputs.back().buttons; }
    std::string texts() { return textsDrawnBy(game, size); }
    bool shows(std::string_view text) { return texts().find(text) != std::string::npos; }
    /// The middle of that text on the screen.
    std::optional<Vec2> placeOf(std::string_view text) {
        NoPictures pictures;
        const DrawList& list = game.draw(size, 1, pictures);
        for (const DrawItem& item : list.items()) {
            if (item.type != DrawItem::Type::Text || list.textOf(item).text != text)
                continue;
            const auto corners = list.pointsOf(item);
            return Vec2{corners[0].x + corners[1].x, corners[0].y + corners[1].y} / 2;
        }
        return std::nullopt;
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) {
            now += secondsPerTick;
            game.frame();
        }
    }
    void tap(const KeyCode& key) {
        game.pressKey(key);
        game.releaseKey(key);
        game.frame();
    }
    void tap(const Pad& pad) {
        game.setPads(std::array{pad});
        game.setPads(std::array{Pad{}});
        game.frame();
    }
    void tap(Vec2 place, int pointer = Playable::mouse) {
        game.pressPointer(pointer, place);
        game.liftPointer(pointer);
        game.frame();
    }
    /// Clicks on that label. Ends the test program if it is not shown.
    void choose(std::string_view label) {
        const std::optional<Vec2> place = placeOf(label);
        if (!place)
            qFatal("There is no \"%s\" in \"%s\".", std::string(label).c_str(), texts().c_str());
        tap(*place);
    }
    /// Whether it came true within ten seconds of going right.
    bool runUntil(const std::function<bool()>& done) {
        game.pressKey("ArrowRight");
        for (int i = 0; i < 600 && !done(); ++i)
            wait(1);
        game.releaseKey("ArrowRight");
        return done();
    }
    bool runToCheckpoint() {
        return runUntil([this] { return frame().checkpoint != Handle::None; });
    }

    double now = 0;
    Vec2 size{1280, 720};
    std::string title;
    std::string closed;
    bool fullScreen = false;
    PlainWords words;
    Game game;
};

} // namespace jw::test
