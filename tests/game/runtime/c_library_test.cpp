#include "tests/game/session/rooms.h"
#include "tests/support/testing.h"

#include <jumpwright/jumpwright.h>
#include <jumpwright/play.h>

#include <QDir>
#include <QTemporaryDir>

#include <set>

namespace jw {

class CLibraryTest : public QObject {
    Q_OBJECT

    using Held = std::unique_ptr<jw_game, decltype(&jw_close)>;
    static Held held(jw_game* game) { return {game, jw_close}; }
    static std::string levelOf(const std::string& objects) {
        return "<level version='2' name='Yard'>\n<box id='floor' y='-0.5' width='60'/>\n" + objects + "</level>";
    }
    static QString errorOf(jw_game* game) {
        const jw_error* error = jw_get_error(game);
        return error ? QString("%1:%2 %3").arg(QFileInfo(error->file).fileName()).arg(error->line).arg(error->code)
                     : "";
    }

    QTemporaryDir folder_;
    QByteArray put(const QString& name, const std::string& text) const {
        test::putFile(folder_.filePath(name), text.c_str());
        return folder_.filePath(name).toUtf8();
    }
    QByteArray putRooms(const std::map<std::string, std::string>& more = {}) const {
        QDir(folder_.path()).mkpath("rooms");
        for (const auto& [name, text] : test::threeRooms(more))
            put(name.c_str(), text);
        return folder_.filePath("cave.jwp").toUtf8();
    }

private slots:
    void eachButtonIsThatOfTheCppLibrary() {
        const std::string text = levelOf("<player y='0.4'/><ladder y='2' width='30' height='4'/>"
                                         "<pickup y='0.4' gives='dash'/><pickup y='0.4' gives='shot'/>");
        const std::pair<unsigned, jumpwright::Buttons> buttons[] = {{0, {}},
                                                                    {JW_LEFT, {.left = true}},
                                                                    {JW_RIGHT, {.right = true}},
                                                                    {JW_UP, {.up = true}},
                                                                    {JW_DOWN, {.down = true}},
                                                                    {JW_JUMP, {.jump = true}},
                                                                    {JW_FIRE, {.fire = true}},
                                                                    {JW_DASH, {.dash = true}}};
        std::set<std::string> hashes;
        for (const auto& [bit, same] : buttons) {
            const Held game = held(jw_open_text(text.c_str()));
            QCOMPARE(errorOf(game.get()), "");
            jumpwright::Game peer = std::move(*jumpwright::Game::start(*jumpwright::Level::parse(text)));
            for (int tick = 0; tick < 30; ++tick) {
                QVERIFY(jw_tick(game.get(), tick < 25 ? JW_UP * (tick < 20) : bit));
                peer.tick(tick < 25 ? jumpwright::Buttons{.up = tick < 20} : same);
            }
            QCOMPARE(jw_get_hash(game.get()), peer.hash());
            QCOMPARE(jw_get_player(game.get())->y, peer.player()->position.y);
            QCOMPARE(jw_get_shot(game.get(), 0) != nullptr, bit == JW_FIRE);
            hashes.insert(peer.hash());
        }
        QCOMPARE(hashes.size(), std::size(buttons));
    }

    void playsAProjectThroughItsDoors() {
        const Held game = held(jw_open(putRooms()));
        QCOMPARE(jw_get_object(game.get(), 1)->id, "east");
        QStringList story;
        for (int tick = 0; tick < 300; ++tick) {
            jw_tick(game.get(), JW_RIGHT);
            for (int index = 0; const jw_event* event = jw_get_event(game.get(), index); ++index)
                if (event->type != QString("land"))
                    story << QString("%1 %2").arg(event->type, event->id);
        }
        QCOMPARE(story.join(", "), "pickup coin, door east, pickup gem, door stairs, won top");
        const jw_status* status = jw_get_status(game.get());
        QCOMPARE(status->level, "tower.jwl");
        QVERIFY(status->won && status->pickups == 2 && status->deaths == 0 && status->ticks == 300);
        QVERIFY(jw_has_ability(game.get(), "dash") && !jw_has_ability(game.get(), "shot"));
        QCOMPARE(jw_get_object(game.get(), 2)->id, "top");
        QVERIFY(!jw_get_object(game.get(), 3));
    }

    void aRoomWithoutAPlayerListsTheOneThatItIsLent() {
        put("porch.jwl", levelOf("<door id='in' y='1' width='1' height='2' to='gate.jwl' at='out'/>"));
        const std::string gate = levelOf("<player y='0.4'/><door id='out' x='2' y='1' to='porch.jwl' at='in'/>");
        const Held game = held(jw_open(put("gate.jwl", gate)));
        for (int tick = 0; tick < 60; ++tick)
            jw_tick(game.get(), JW_RIGHT);
        QCOMPARE(jw_get_status(game.get())->level, "porch.jwl");
        const jw_object* lent = jw_get_object(game.get(), 2);
        QVERIFY(lent);
        QCOMPARE(lent->element, "player");
        QCOMPARE(lent->x, jw_get_player(game.get())->x);
    }

    void replaysAStoredRun() {
        const QByteArray path = putRooms({{std::string("cave.jwp"), "<run id='all' input='right*300'/>"}});
        const Held game = held(jw_open_run(path, "all"));
        while (jw_tick_run(game.get()))
            continue;
        QVERIFY(jw_get_status(game.get())->won);
        QCOMPARE(errorOf(held(jw_open_run(path, "none")).get()), "cave.jwp:0 missing-run");
    }

    void listsWhatMovesWithItsCopies() {
        const std::string text =
            levelOf("<player y='0.4'/><crate id='falling' x='9' y='20'/><snake id='adder' x='-9' y='5' segments='3'/>"
                    "<key id='one' y='0.4' colour='red'><wire target='litter' action='spawn'/></key>"
                    "<pickup x='1.5' y='0.4'><wire target='litter' action='spawn'/></pickup>"
                    "<group id='litter' spawns='2'/><crate id='can' parent='litter' x='-20' y='9'/>");
        const Held game = held(jw_open_text(text.c_str()));
        QCOMPARE(errorOf(game.get()), "");
        QVERIFY(jw_get_body(game.get(), 0) && !jw_get_body(game.get(), 1));
        for (int tick = 0; tick < 40; ++tick)
            jw_tick(game.get(), JW_RIGHT);
        const jw_body* falling = jw_get_body(game.get(), 0);
        QStringList listed;
        for (int index = 0; const jw_body* body = jw_get_body(game.get(), index); ++index)
            listed << body->id + QString::number(body->copy);
        QCOMPARE(listed.join(' '), "falling0 can0 can1");
        QVERIFY(falling->x == 9 && falling->y < 19 && falling->vy < -1);
        QCOMPARE(jw_find_object(game.get(), "falling")->y, falling->y);
        QVERIFY(jw_find_object(game.get(), "one")->gone);
        QCOMPARE(jw_count_keys(game.get(), "red"), 1);
        QCOMPARE(jw_get_segment(game.get(), "adder", 0)->y, jw_find_object(game.get(), "adder")->y);
        QVERIFY(jw_get_segment(game.get(), "adder", 3) && !jw_get_segment(game.get(), "adder", 4));
    }

    void answersHoldUntilTheNextTick() {
        const std::string text =
            levelOf("<box id='b' name='Böx' x='2' width='3'><property name='price' value='7'/></box>");
        const Held game = held(jw_open_text(text.c_str()));
        const jw_object* box = jw_find_object(game.get(), "Böx");
        const char* price = jw_get_property(game.get(), "b", "price");
        QCOMPARE(jw_get_object(game.get(), 0)->width, 60);
        QCOMPARE(jw_get_attribute(game.get(), "b", "width"), "3");
        QCOMPARE(jw_get_status(game.get())->level_name, "Yard");
        QCOMPARE(price, "7");
        QCOMPARE(box->element, "box");
        QVERIFY(box->x == 2 && box->width == 3);
        QVERIFY(!jw_get_player(game.get()) && !jw_get_property(game.get(), "b", "weight"));
    }

    void errorsNameTheFileAndLine() {
        const QByteArray absent = folder_.filePath("absent.jwl").toUtf8();
        QCOMPARE(errorOf(held(jw_open(absent)).get()), "absent.jwl:0 unreadable");
        QVERIFY(!QString(jw_get_error(held(jw_open(absent)).get())->message).contains("absent"));
        QCOMPARE(errorOf(held(jw_open(put("bad.jwl", levelOf("<joint type='weld' a='floor' b='no'/>")))).get()),
                 "bad.jwl:3 missing-body");

        const Held game =
            held(jw_open(putRooms({{std::string("tower.jwl"), "\n<joint type='weld' a='floor' b='no'/>"}})));
        QCOMPARE(errorOf(game.get()), "");
        for (int tick = 0; tick < 300; ++tick)
            QVERIFY(jw_tick(game.get(), JW_RIGHT));
        QCOMPARE(errorOf(game.get()), "tower.jwl:4 missing-body");
    }

    void nullAndStrayArgumentsGiveNothing() {
        const Held unopened[] = {held(nullptr), held(jw_open(nullptr)), held(jw_open_text(nullptr)),
                                 held(jw_open_run("a.jwl", nullptr))};
        for (const Held& each : unopened) {
            jw_game* game = each.get();
            QCOMPARE(errorOf(game), ":0 null-argument");
            QVERIFY(!jw_tick(game, 0) && !jw_tick_run(game) && !jw_get_status(game) && !jw_get_hash(game));
            QVERIFY(!jw_get_player(game) && !jw_get_body(game, 0) && !jw_get_event(game, 0) && !jw_get_shot(game, 0));
            QVERIFY(!jw_get_object(game, 0) && !jw_find_object(game, "a") && !jw_get_segment(game, "a", 0));
            QVERIFY(!jw_has_ability(game, "dash") && !jw_count_keys(game, "red"));
        }
        jw_close(nullptr);

        const Held open = held(jw_open_text(levelOf("<crate/>").c_str()));
        jw_game* game = open.get();
        QVERIFY(jw_tick(game, ~0U) && !jw_tick_run(game));
        QVERIFY(!jw_get_body(game, -1) && !jw_get_object(game, INT_MAX) && !jw_get_segment(game, "floor", 0));
        QVERIFY(!jw_find_object(game, nullptr) && !jw_find_object(game, "") && !jw_get_segment(game, nullptr, 0));
        QVERIFY(!jw_get_attribute(game, "floor", nullptr) && !jw_get_property(game, "floor", nullptr));
        QVERIFY(!jw_has_ability(game, nullptr) && !jw_has_ability(game, "fly") && !jw_count_keys(game, nullptr));
    }
};
JW_TEST(CLibraryTest)

} // namespace jw

#include "c_library_test.moc"
