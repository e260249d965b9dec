#include "editor/formats/game_files.h"
#include "game/session/session.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

namespace jw {

class TiledWorldTest : public QObject {
    Q_OBJECT

    /// Four cells wide and four high.
    static void putRoom(const test::TiledFolder& folder, const QString& name, const QByteArray& cells,
                        const QByteArray& objects = {}) {
        const QByteArray sheet = name.contains('/') ? "../sheet.png" : "sheet.png";
        folder.put(name, "<map width='4' height='4' tilewidth='16' tileheight='16'><tileset firstgid='1' "
                         "tilewidth='16' tileheight='16'><image source='" +
                             sheet + "'/></tileset>" + test::csvLayer("Ground", cells, 4, 4) + "<objectgroup>" +
                             objects + "</objectgroup></map>");
    }

    static inline const QByteArray flat = "0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1";
    static inline const QByteArray player = "<object id='1' type='player' x='16' y='48'><point/></object>";
    static inline const QByteArray goal = "<object id='1' type='goal' x='40' y='32' width='16' height='16'/>";

    /// The levels that the script goes through, and "won" if it wins.
    static QString walk(const QString& world, const char* script) {
        const Result<LoadedGame> game = loadGame(world);
        Result<Session> session = Session::create(game->source, firstEntry(game->source));
        QStringList visited;
        const Result<InputScript> inputs = parseInputScript(script);
        for (const Buttons buttons : *inputs) {
            session->tick({buttons});
            visited << game->source.nameOf(session->entry().path).c_str();
        }
        visited.erase(std::unique(visited.begin(), visited.end()), visited.end());
        return visited.join(' ') + (session->won() ? " won" : "") + (session->simulation().deaths() > 0 ? " died" : "");
    }

private slots:
    void oneWalksFromMapToMap() {
        const test::TiledFolder folder;
        putRoom(folder, "west.tmx", flat, player);
        putRoom(folder, "rooms/east.tmx", flat, goal);
        const QString world =
            folder.put("a.world", test::jsonFrom("{'type': 'world', 'maps': [{'fileName': 'rooms/east.tmx', 'x': 64, "
                                                 "'y': 0}, {'fileName': 'west.tmx', 'x': 0, 'y': 0}]}"));
        QCOMPARE(walk(world, "right*120"), "west.jwl east.jwl won");
        QCOMPARE(walk(world, "right*45 left*40"), "west.jwl east.jwl west.jwl");
        const Imported imported = *test::importTiled(world, {});
        QCOMPARE(test::codesOf(imported.notes), "");
        QCOMPARE(test::objectsWith<Tileset>(imported.game->levels.at(0)).at(0).as<Tileset>()->image, "sheet.png");
        QVERIFY(imported.game->project.levels.at(0).x == 4);
    }

    void patternsPlaceTheMapsThatTheyMatch() {
        const test::TiledFolder folder;
        putRoom(folder, "r-0-0.tmx", "0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,1", player);
        putRoom(folder, "r-0-1.tmx", flat, goal);
        const QString world = folder.put(
            "a.world",
            test::jsonFrom(
                "{'patterns': [{'regexp': 'r-(\\\\d+)-(\\\\d+)[.]tmx', 'multiplierX': 64, 'multiplierY': 64}]}"));
        QCOMPARE(walk(world, "right*19 idle*120"), "r-0-0.jwl r-0-1.jwl won");
    }

    void aWallOnEitherSideLeavesNoDoor() {
        const test::TiledFolder folder;
        putRoom(folder, "a.tmx", flat, player);
        putRoom(folder, "b.tmx", "1,0,0,0,1,0,0,0,1,0,0,0,1,1,1,1", goal);
        QCOMPARE(walk(folder.put("a.world",
                                 test::jsonFrom("{'maps': [{'fileName': 'a.tmx'}, {'fileName': 'b.tmx', 'x': 64}]}")),
                      "right*120"),
                 "a.jwl");
    }

    void aMissingOrDamagedMapIsNamedAndTheRestComesIn() {
        const test::TiledFolder folder;
        putRoom(folder, "a.tmx", flat, player);
        const QString damaged = folder.put("b.tmx", "<map>\n</mop>");
        const Imported imported = *test::importTiled(folder.put(
            "a.world",
            test::jsonFrom("{'maps': [{'fileName': 'a.tmx'},\n{'fileName': 'gone.tmx'}, {'fileName': 'b.tmx'}]}")));
        QCOMPARE(imported.game->levels.size(), 1);
        QCOMPARE(test::codesOf(imported.notes), "missing-file malformed-xml");
        QCOMPARE(imported.notes[0].line, 2);
        QCOMPARE(imported.notes[1].file, damaged.toStdString());
    }

    void refusals() {
        const test::TiledFolder folder;
        for (const auto& [text, code] : {std::pair{"{}", "wrong-file"},
                                         {"{'maps': []}", "wrong-file"},
                                         {"{'maps': 3}", "bad-value"},
                                         {"{'maps': [{'fileName': 'gone.tmx'}]}", "missing-file"},
                                         {"{'maps': [{'x': 'far'}]}", "bad-value"},
                                         {"{'patterns': [{'regexp': '('}]}", "bad-value"}})
            QCOMPARE(test::importTiled(folder.put("a.world", test::jsonFrom(text))).problem().code, code);
    }
};

JW_TEST(TiledWorldTest)

} // namespace jw

#include "world_test.moc"
