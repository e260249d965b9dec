#include "game/level/input_script.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace jw {

class TestAndSolveTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Workspace> folder_;
    QByteArray out_;
    QByteArray err_;

    /// Gives the exit status.
    int run(const QStringList& arguments) {
        const test::Printed printed = folder_->run(arguments);
        out_ = printed.out;
        err_ = printed.err;
        return printed.status;
    }

    QJsonObject line(int index) const { return QJsonDocument::fromJson(out_.split('\n').value(index)).object(); }

    /// Two ledges with a gap of 2 m, and the player on the first.
    void putLevel(const QString& name, const QByteArray& more) {
        test::putFile(folder_->path(name), R"(<level version="1" left="-2" right="8"><player y="0.4"/>
            <box y="-3" width="4" height="6"/><box x="6" y="-3" width="4" height="6"/>)" +
                                               more + "</level>");
    }

private slots:
    void init() { folder_ = std::make_unique<test::Workspace>(); }

    void aSolvedRoutePassesAsARun() {
        putLevel("a.jwl", R"(<goal x="7" y="0.5"/>)");
        QCOMPARE(run({"solve", "a.jwl"}), 0);
        const QJsonObject json = line(0);
        QCOMPARE(json["found"], QJsonValue(true));
        QCOMPARE(json["jumps"].toArray().size(), 1);
        const QByteArray input = json["input"].toString().toUtf8();
        QCOMPARE(json["ticks"].toInt(), static_cast<int>(parseInputScript(input.toStdString())->size()));

        putLevel("a.jwl",
                 QByteArray(R"(<goal x="7" y="0.5"/><run id="proof" expect="won" input="@"/>)").replace('@', input));
        QCOMPARE(run({"test", "a.jwl"}), 0);
        QVERIFY2(out_.startsWith("a.jwl:2: pass: proof: Wins at "), out_);
    }

    void solveGivesALineForEachFileAndTheWorstStatus() {
        putLevel("good.jwl", R"(<goal x="7" y="0.5"/>)");
        putLevel("high.jwl", R"(<goal x="7" y="9"/>)");
        putLevel("bad.jwl", R"(<joint type="weld" b="nobody"/>)");
        QCOMPARE(run({"solve", "high.jwl", "good.jwl", "bad.jwl", "--time-limit", "500", "--threads", "1"}), 1);
        QCOMPARE(line(0)["reason"].toString(), "out-of-moves");
        JW_NEAR(line(0)["furthest"].toObject()["x"].toDouble(), 7, 1);
        QVERIFY2(err_.contains("high.jwl: No route found") && !err_.contains("impossible"), err_);
        QCOMPARE(line(0).value("why")[0]["reason"], "too-high");
        QVERIFY2(err_.contains("is 5.5 m higher than a jump reaches."), err_);
        QCOMPARE(line(1)["path"].toString(), "good.jwl");
        QCOMPARE(line(2)["reason"].toString(), "errors");
        QCOMPARE(run({"solve", "missing.jwl", "good.jwl"}), 2);
        QCOMPARE(line(0)["reason"].toString(), "unreadable");
        QCOMPARE(line(1)["found"], QJsonValue(true));
    }

    void aSurveyListsTheUnreachedAndTheTraps() {
        putLevel("a.jwl", R"(<goal x="7" y="0.5"/><box x="3" y="-5.5" width="2"/><pickup id="sky" x="0" y="9"/>)");
        QCOMPARE(run({"solve", "a.jwl", "--survey", "--time-limit", "500"}), 0);
        QCOMPARE(line(0)["unreached"].toArray(), QJsonArray{"sky"});
        QCOMPARE(line(0)["traps"].toArray().size(), 1);
        JW_NEAR(line(0)["traps"].toArray().first().toObject()["y"].toDouble(), -4.6, 0.01);
        const QJsonValue trap = line(0).value("traps")[0];
        QCOMPARE(trap["cause"], "pit");
        QVERIFY2(err_.contains(trap["text"].toString().toUtf8()) && trap["last-chance"]["tick"].toInt() > 0, err_);
        QCOMPARE(line(0).value("why-unreached")["sky"][0]["reason"], "too-high");
        QCOMPARE(run({"simulate", "a.jwl", "--input", trap["last-chance"]["input"].toString()}), 0);
        QCOMPARE(line(0).value("outcome"), "won");
    }

    void badLimitsAreWrongUsage() {
        putLevel("a.jwl", R"(<goal x="7" y="0.5"/>)");
        for (const QString option :
             {"--time-limit=0", "--time-limit=1,5", "--time-limit=nan", "--threads=1.5", "--memory-limit=0"}) {
            QCOMPARE(run({"solve", "a.jwl", option}), 2);
            QVERIFY2(err_.contains(option.section('=', 0, 0).toUtf8()), err_);
        }
    }

    void repairChangesOnlyTheRunsThatFail() {
        folder_->putLevel("step.jwl", "<box id='b' y='50'/>");
        putLevel("a.jwl", R"(<goal x="7" y="0.5"/><instance id="i" prefab="step.jwl"/>
                             <run id="rests" input="idle*9" expect="alive"/>
                             <run id="clear" input="idle*7 right*200" within="9"/>)");
        putLevel("fine.jwl", R"(<run id="rests" input="idle*9" expect="alive"/>)");
        putLevel("hopeless.jwl", R"(<goal x="7" y="50"/><run id="clear" input="right*9"/>)");
        const Level level = test::levelFromFile(folder_->path("a.jwl"));
        auto files = folder_->files();
        QCOMPARE(run({"test", "a.jwl"}), 1);
        QCOMPARE(run({"test", "--repair", "--junit", "fine.jwl", "a.jwl"}), 2);
        QCOMPARE(run({"test", "--repair", "hopeless.jwl"}), 1);
        QVERIFY2(out_.contains(": not repaired: clear: No route found"), out_);
        QVERIFY(folder_->files() == files);

        QCOMPARE(run({"test", "--repair", "a.jwl", "fine.jwl", "a.jwl"}), 0);
        QVERIFY2(out_.contains("a.jwl:4: repaired: clear: At tick "), out_);
        QCOMPARE(run({"test", "a.jwl"}), 0);
        files["a.jwl"] = folder_->files()["a.jwl"];
        QVERIFY(folder_->files() == files);
        const Level repaired = test::levelFromFile(folder_->path("a.jwl"));
        QCOMPARE(repaired.size(), level.size());
        QVERIFY(*repaired.find("rests") == *level.find("rests"));
        QVERIFY(repaired.find("clear")->as<Run>()->input.starts_with("idle*7 right*"));
        QCOMPARE(repaired.find("clear")->as<Run>()->within, 9.0);
    }

    void theJunitReportHasEveryRunAndEveryBrokenFile() {
        putLevel("a.jwl", R"(<run id="rests" input="idle*9" expect="alive"/>
                             <run id="falls" name="a &lt;b&gt; &amp; %1" input="right*200" expect="alive"/>)");
        QCOMPARE(run({"test", "a.jwl"}), 1);
        QVERIFY2(out_.contains("a.jwl:3: FAIL: a <b> & %1: Should stay alive"), out_);
        QCOMPARE(run({"test", "a.jwl", "missing.jwl", "--junit", "out.xml"}), 2);

        QStringList seen;
        QXmlStreamReader xml(test::contentsOf(folder_->path("out.xml")));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                seen << (xml.name().toString() + ' ' + xml.attributes().value("name").toString() + ' ' +
                         xml.attributes().value("failures").toString())
                            .trimmed();
        QVERIFY(!xml.hasError());
        QCOMPARE(seen.join('|'), "testsuites|testsuite a.jwl 1|testcase rests|testcase a <b> & %1|failure|"
                                 "testsuite missing.jwl 0|testcase load|error");
        QCOMPARE(run({"test", "a.jwl", "--junit", "no/such/folder.xml"}), 2);
    }
};
JW_TEST(TestAndSolveTest)

} // namespace jw

#include "test_and_solve_test.moc"
