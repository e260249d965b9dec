#include "tests/app/commands/workspace.h"
#include "tests/game/session/rooms.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw {

class WholeGamesTest : public QObject {
    Q_OBJECT

    struct Rooms : test::Workspace {
        explicit Rooms(const std::map<std::string, std::string>& more = {}) {
            for (const auto& [name, text] : test::threeRooms(more))
                put(QString::fromStdString(name), text.c_str());
        }
        QJsonObject simulate(const QString& file, const QString& script) const {
            return QJsonDocument::fromJson(run({"simulate", file, "--input", script}).out).object();
        }
    };

private slots:
    void simulatePlaysThroughDoorsAndGoals() {
        const Rooms rooms;
        const QJsonObject end = rooms.simulate("cave.jwp", "right*300");
        QCOMPARE(end["tick"], 300);
        QCOMPARE(end["outcome"], "won");
        QCOMPARE(end["level"], "tower.jwl");
        QStringList story;
        for (const QJsonValue event : end["events"].toArray())
            story << event["type"].toString() + ':' + event["id"].toString();
        QCOMPARE(story.join(' '), "pickup:coin door:east pickup:gem door:stairs won:top");
        QCOMPARE(rooms.simulate("cave.jwp", "right*5")["level"], "hall.jwl");
        QVERIFY(!rooms.simulate("hall.jwl", "right*5").contains("level"));
        QCOMPARE(rooms.simulate("hall.jwl", "right*300")["level"], "rooms/the cellar.jwl");
    }

    void simulateStopsAtADoorToNowhere() {
        const Rooms rooms;
        QFile::remove(rooms.path("rooms/the cellar.jwl"));
        const test::Printed printed = rooms.run({"simulate", "cave.jwp", "--input", "right*300"});
        QCOMPARE(printed.status, 1);
        QVERIFY2(printed.err.startsWith("hall.jwl:3: error:") && printed.err.contains("[missing-level]"), printed.err);
        QCOMPARE(QJsonDocument::fromJson(printed.out)["level"], "hall.jwl");
    }

    void testPlaysTheRunsOfTheProjectAndOfEachLevel() {
        const Rooms rooms({{"cave.jwp", "<run id='all' input='right*300' collect='rooms/the%20cellar.jwl#gem'/>"},
                           {"hall.jwl", "<run id='down' input='right*150' collect='coin'/>"},
                           {"tower.jwl", "<run id='up' input='left*50'/>"}});
        const test::Printed printed = rooms.run({"test", "cave.jwp", "--junit", "out.xml"});
        QCOMPARE(printed.status, 1);
        for (const char* line : {"cave.jwp:1: pass: all", "hall.jwl:4: pass: down", "tower.jwl:3: FAIL: up"})
            QVERIFY2(printed.out.contains(line), printed.out + printed.err);
        QVERIFY(rooms.read("out.xml").contains("classname=\"tower.jwl\""));
        QCOMPARE(rooms.run({"test", "hall.jwl", "--junit", "rooms/the cellar.jwl"}).status, 2);
    }

    void repairLeavesRunsThroughDoorsAlone() {
        // The hall's own goal would make a repair, which is not what the run tests.
        const Rooms rooms({{"cave.jwp", "<run id='all' input='right*100'/>"},
                           {"hall.jwl", "<goal x='-3' y='0.5'/><box x='2.2' y='0.5' width='0.2'/>"
                                        "<run id='down' input='right*150' trail='0,0.4 1.1,0.4 2.3,0.4 1,0.4 7,0.4'/>"},
                           {"tower.jwl", "<run id='up' input='left*50'/>"}});
        auto expected = rooms.files();
        const test::Printed printed = rooms.run({"test", "cave.jwp", "--repair"});
        for (const char* line : {"not repaired: all", "not repaired: down", ": repaired: up"})
            QVERIFY2(printed.out.contains(line), printed.out + printed.err);
        expected["tower.jwl"] = rooms.read("tower.jwl");
        QCOMPARE(rooms.files(), expected);
        QCOMPARE(rooms.run({"test", "tower.jwl"}).status, 0);
    }
};
JW_TEST(WholeGamesTest)

} // namespace jw

#include "whole_games_test.moc"
