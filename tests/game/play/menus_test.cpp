#include "tests/game/play/game_rig.h"

#include <QDir>

namespace jw::test {

class MenusTest : public QObject {
    Q_OBJECT

private slots:
    void theTitleStandsOverTheStartLevel() {
        Computer computer;
        GameRig rig(computer);
        rig.wait(30);
        QCOMPARE(rig.texts(), "Cave|Cave|New game|Options|Quit");
        QVERIFY(rig.title == "Cave" && rig.level() == "hall.jwl" && rig.frame().tick == 0);
        QVERIFY(computer.storage.texts.empty());
        rig.tap("ArrowUp");
        rig.tap("Space");
        QCOMPARE(rig.closed, "done");
    }

    void aHostOffersOnlyWhatItCanDo() {
        Computer computer;
        GameRig rig(computer, [](GameHost& host) { host.quit = {}, host.setFullScreen = {}, host.isFullScreen = {}; });
        rig.choose("New game");
        rig.tap("F11");
        rig.tap("Escape");
        QVERIFY(rig.texts().ends_with("|Resume|Restart level|Options|Title screen"));
        rig.choose("Options");
        QCOMPARE(rig.texts(), "Options|Music|Effects|Less motion|Keys|Back");
    }

    void aPadWorksThemAndItsPressDoesNotJump() {
        Computer computer;
        GameRig rig(computer);
        rig.tap(Pad{.stick = {0, -1}});
        rig.tap(Pad{.south = true});
        QCOMPARE(rig.game.screen(), Screen::Options);
        rig.tap(Pad{.left = true});
        QCOMPARE(rig.game.page().items[0].share, 0.9);
        rig.tap(Pad{.east = true});
        rig.tap(Pad{.up = true});
        for (int i = 0; i < 5; ++i) {
            rig.game.setPads(std::array{Pad{.south = true}});
            rig.wait(1);
        }
        QVERIFY(rig.game.screen() == Screen::Playing && rig.lastButtons() == Buttons());
        rig.game.setPads(std::array{Pad{.north = true}});
        rig.wait(1);
        QVERIFY(rig.lastButtons() == Buttons(Button::Dash));
        rig.tap(Pad{.start = true});
        QCOMPARE(rig.game.screen(), Screen::Paused);
        rig.tap(Pad{.start = true});
        QCOMPARE(rig.game.screen(), Screen::Playing);
    }

    void optionsLastAndAKeyIsNeverLost() {
        Computer computer;
        {
            GameRig rig(computer);
            rig.choose("Options");
            const Vec2 music = rig.placeOf("Music").value();
            rig.game.pressPointer(3, {rig.size.x / 2 + 60, music.y});
            rig.game.movePointer(3, {0, 0});
            rig.game.liftPointer(3);
            for (const char* label : {"Less motion", "Full screen", "Keys", "Jump"})
                rig.choose(label);
            QVERIFY(rig.shows("Press a key"));
            rig.tap("KeyP");
            rig.choose("Fire");
            rig.tap("Escape");
            QCOMPARE(rig.game.screen(), Screen::Keys);
            rig.game.hide();
        }
        GameRig rig(computer);
        const KeyBindings& keys = rig.game.loop().input().bindings();
        QCOMPARE(keys.keysOf(Control::Jump), (KeyCodes{"KeyP", "KeyZ"}));
        QCOMPARE(keys.keysOf(Control::Pause), KeyCodes{"Space"});
        QCOMPARE(keys.keysOf(Control::Fire), KeyBindings().keysOf(Control::Fire));
        rig.choose("Options");
        const MenuPage page = rig.game.page();
        QVERIFY(page.items[0].share == 0 && page.items[1].share == 1 && page.items[3].on == true && rig.fullScreen);
    }

    void aHostsOwnKeysAreUsedAndChanged() {
        Computer computer;
        KeyBindings shared;
        shared.bind(Control::Dash, {"KeyQ"});
        GameRig rig(computer, [&](GameHost& host) {
            host.keys = [&] { return shared; };
            host.keepKeys = [&](const KeyBindings& keys) { shared = keys; };
        });
        for (const char* label : {"Options", "Keys", "Q"})
            rig.choose(label);
        rig.tap("KeyE");
        QCOMPARE(shared.keysOf(Control::Dash), KeyCodes{"KeyE"});
    }

    void theEndingCountsTheWholeGameAndLevelsLeadBack() {
        Computer computer;
        GameRig rig(computer);
        rig.choose("New game");
        QVERIFY(rig.runUntil([&] { return rig.game.screen() == Screen::Ending; }));
        QCOMPARE(rig.texts(), "The end|Daylight!|" + scoreTime(rig.frame().playTicks * secondsPerTick, rig.words) +
                                  "|2|0|Title screen|Quit");
        rig.tap("Space");
        QCOMPARE(rig.game.screen(), Screen::Ending);
        rig.wait(60);
        rig.tap("Space");
        rig.choose("Levels");
        QCOMPARE(rig.texts(), "Levels|Hall|Cellar|Tower|Back");
        rig.choose("Cellar");
        JW_NEAR(rig.frame().player->position.x, 20, 0.01);
        QVERIFY(rig.frame().inventory.abilities.has(Ability::Dash) &&
                rig.frame().isGone(rig.game.run().level().handleOf("coin")));
    }

    void goalsLeadFromTheTitleToTheEnding() {
        Computer computer;
        std::string project = "<project version='1'>";
        for (const QFileInfo& file : QDir(sourcePath("tests/game/replay/frozen"), "*.jwl").entryInfoList()) {
            computer.files.texts["/six/" + file.fileName().toStdString()] = contentsOf(file.filePath()).toStdString();
            project += "<level path='" + file.fileName().toStdString() + "'/>";
        }
        computer.files.texts["/six/six.jwp"] = project + "</project>";
        const GameSource six = *openGame("/six/six.jwp", computer.files);
        QCOMPARE(six.levels.size(), 6U);
        GameRig rig(six, nullptr);
        rig.tap("Enter");
        for (const std::string& path : six.levels) {
            QCOMPARE(rig.level(), fileNameOf(path));
            const Level level = rig.game.run().level();
            const InputScript script = *parseInputScript(level[level.firstOfKind(Kind::Run)].as<Run>()->input);
            for (std::size_t i = 0; i < script.size() && rig.level() == fileNameOf(path); ++i) {
                rig.game.loop().input().setTouched(script[i]);
                rig.game.loop().advance(secondsPerTick);
            }
        }
        rig.wait(60);
        QVERIFY(rig.game.screen() == Screen::Ending && rig.frame().deaths == 0);
    }

    void aDoorToNowhereIsToldOf() {
        Computer computer;
        computer.files.texts.erase("/game/cellar.jwl");
        GameRig rig(computer);
        rig.choose("New game");
        QVERIFY(rig.runUntil([&] { return rig.game.screen() == Screen::Question; }));
        QVERIFY(rig.shows("cellar.jwl") && rig.closed.empty());
        rig.choose("Restart level");
        QVERIFY(rig.game.screen() == Screen::Playing && rig.frame().tick == 0);
    }

    void aLongListScrollsByKeysWheelAndFinger() {
        Computer computer;
        GameRig rig(computer);
        rig.size = {844, 390};
        rig.choose("Options");
        rig.tap("ArrowUp");
        rig.tap("ArrowUp");
        rig.tap("Enter");
        QVERIFY(rig.shows("Run left") && rig.shows("Back") && !rig.shows("Reset"));
        const Vec2 from = rig.placeOf("Climb up").value();
        rig.game.pressPointer(0, from);
        rig.game.movePointer(0, from - Vec2{0, 300});
        rig.game.liftPointer(0);
        QVERIFY(rig.shows("Reset") && !rig.shows("Run left") && !rig.shows("Press a key"));
        rig.game.turnWheel(-20);
        QVERIFY(rig.shows("Run left"));
        for (int i = 0; i < 7; ++i)
            rig.tap("ArrowDown");
        QVERIFY(rig.shows("Reset"));
    }

    void everyPageFitsEveryScreen() {
        const PlainWords words;
        Random random(1);
        for (int i = 0; i < caseCount(300); ++i) {
            const auto text = [&](int most) {
                return std::string(static_cast<std::size_t>(random.pick(std::array{0, 9, most})), 'x');
            };
            using enum MenuPage::Style;
            MenuPage page{random.pick(std::array{Panel, Title, Ending}), "x" + text(300), text(3000)};
            page.icon = page.style == Title ? text(1) : "";
            page.score = page.style == Ending ? std::optional(Score()) : std::nullopt;
            page.note = text(150);
            page.items.resize(static_cast<std::size_t>(random.pick(std::array{1, 3, 6, 200})));
            const Vec2 size =
                random.pick(std::array<Vec2, 5>{{{1366, 768}, {1920, 1080}, {390, 844}, {844, 390}, {360, 640}}});
            const MenuLayout layout = layOutMenu(page, size, random.integer(0, 300), words);
            std::vector<Bounds> parts{layout.icon, layout.heading, layout.text, layout.score, layout.note};
            for (const MenuLayout::Row& row : layout.rows)
                parts.push_back(row.box);
            std::erase(parts, Bounds{});
            const Bounds screen = overlaySpace(size).visible();
            for (const Bounds& part : parts) {
                QVERIFY2(screen.contains(part.min) && screen.contains(part.max), qPrintable(QString::number(i)));
                QCOMPARE(std::ranges::count_if(parts, [&](const Bounds& other) { return part.meets(other); }), 1);
            }
            QCOMPARE(layout.rows.back().item + 1, static_cast<int>(page.items.size()));
        }
    }

    void touchControlsComeWithAFingerAndHaveOnlyThePlayersButtons() {
        Computer computer;
        GameRig rig(computer);
        rig.size = {844, 390};
        const TouchControls& controls = rig.game.touchControls();
        rig.choose("New game");
        rig.texts();
        QVERIFY(!controls.placeOf(Button::Jump));
        rig.tap("KeyP");
        rig.tap(rig.placeOf("Resume").value(), 0);
        rig.texts();
        QVERIFY(!controls.placeOf(Button::Dash) && !controls.placeOf(Button::Fire));
        rig.game.pressPointer(0, controls.placeOf(Button::Left).value());
        rig.game.pressPointer(1, controls.placeOf(Button::Jump).value());
        rig.wait(1);
        QVERIFY(rig.lastButtons() == (Button::Left | Button::Jump));
        rig.game.liftPointer(1);
        rig.game.movePointer(0, controls.placeOf(Button::Right).value());
        rig.wait(1);
        QVERIFY(rig.lastButtons() == Buttons(Button::Right));
        rig.game.liftPointer(0);
        rig.wait(60);
        QVERIFY(rig.runUntil([&] { return rig.frame().pickups > 0; }));
        rig.tap({400, 20}, 0);
        rig.wait(1);
        rig.texts();
        rig.tap(controls.placeOf(Button::Dash).value(), 2);
        rig.wait(1);
        QVERIFY(rig.lastButtons() == Buttons(Button::Dash));
        rig.tap({815, 30}, 0);
        QCOMPARE(rig.game.screen(), Screen::Paused);
    }
};
JW_TEST(MenusTest)

} // namespace jw::test

#include "menus_test.moc"
