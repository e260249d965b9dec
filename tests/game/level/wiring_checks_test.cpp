#include "game/level/edits/edit_builder.h"
#include "game/level/validators/live_problems.h"
#include "game/level/validators/validate.h"
#include "tests/support/newest_level.h"

namespace jw {

class WiringChecksTest : public QObject {
    Q_OBJECT

    static QString spawning(int copies, const QString& contents) {
        return QString("<lever><wire target='g' action='spawn'/></lever><group id='g' spawns='%1'/>").arg(copies) +
               contents;
    }
    static QStringList sortedCodes(const Problems& problems) {
        QStringList codes;
        for (const Problem& problem : problems)
            codes << QString::fromStdString(problem.id + ' ' + std::string(problem.code));
        codes.sort();
        return codes;
    }

private slots:
    void findsAndMends_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* name, const QString& objects, const QString& code) {
            QTest::newRow(name) << objects << code;
        };
        row("a gate's wire", "<box id='b'/><logic type='timer'><wire target='b' action='play'/></logic>", "idle-wire");
        row("a sign's wire", "<box id='b'/><sign><wire target='b' action='remove'/></sign>", "idle-wire");
        row("no input", "<logic type='and'/>", "no-input");
        row("not absent", spawning(0, ""), "spawns-nothing");
        row("no wire", "<group id='g' spawns='2'/>", "never-spawned");
        row("copies", spawning(100, QString("<pickup parent='g'/>").repeated(101)), "too-many-spawned");
        row("copies of copies",
            spawning(100, "<group id='h' parent='g' spawns='100'/><pickup parent='h'/><lever><wire target='h' "
                          "action='spawn'/></lever>"),
            "too-many-spawned");
        row("ability", "<run abilities='dash fly'/>", "bad-ability");
        row("sounds",
            "<sound for='jump' file='a.wav'/><sound for='jump' file='b.wav'/><sound for='jump' file='a.wav'/>",
            "duplicate-sound");
        row("looks", "<look for='key'/><look for='door'/><look for='key'/>", "duplicate-look");
    }
    void findsAndMends() {
        QFETCH(QString, objects);
        QFETCH(QString, code);
        Level level = test::newestLevelFrom(objects.toStdString());
        const Problems problems = validate(level);
        QCOMPARE(test::codesOf(problems), code);
        QCOMPARE(test::codesOf(findErrors(level)), code == "too-many-spawned" ? code : "");
        EditBuilder edit(level);
        problems[0].fix.value_or(Fix{}).apply(edit);
        level.apply(edit.finish());
        QCOMPARE(test::codesOf(validate(level)), "");
    }

    void theLimitsThemselvesAreAllowed() {
        const QString gates = QString("<logic type='timer'/>").repeated(10'000);
        const auto codes = [](const QString& text) {
            return test::codesOf(validate(test::newestLevelFrom(text.toStdString())));
        };
        QCOMPARE(codes(gates), "");
        QCOMPARE(codes(gates + "<logic type='timer'/>"), "too-many-gates");
        QCOMPARE(codes(spawning(100, QString("<pickup parent='g'/>").repeated(100))), "");
    }

    void aGoalMayCountOnPickupsFromBehindADoor() {
        QCOMPARE(test::codesOf(validate(test::newestLevelFrom("<goal pickups='3'/><door/>"))), "");
    }

    void liveProblemsEqualAFreshCheck() {
        const std::array ids{"a", "b", "c", "d", "e"};
        const std::array elements{"<logic id='%1' type='or'><wire target='%2' action='signal'/></logic>",
                                  "<lever id='%1'><wire target='%2' action='spawn'/></lever>",
                                  "<group id='%1' spawns='100' parent='%2'/>",
                                  "<group id='%1' name='%2' spawns='100'/>",
                                  "<group id='%1' name='%2'/>",
                                  "<pickup id='%1' parent='%2'/>",
                                  "<look id='%1' name='%2' for='key'/>",
                                  "<sound id='%1' name='%2' for='jump'/>",
                                  "<door id='%1' name='%2'/>",
                                  "<goal id='%1' name='%2' pickups='9'/>"};
        for (int seed = 0; seed < test::caseCount(30); ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed));
            Level level;
            LiveProblems live(level, {});
            for (int step = 0; step < 80; ++step) {
                const char* id = random.pick(ids);
                const QString text = QString(random.pick(elements)).arg(id);
                const Object object = test::newestLevelFrom(text.arg(random.pick(ids)).toStdString())[handleAt(0)];
                EditBuilder builder(level);
                if (const Handle handle = level.handleOf(id); handle == Handle::None)
                    builder.add(object);
                else if (random.chance(0.2))
                    builder.remove(handle);
                else
                    builder.change(handle) = object;
                const Edit edit = builder.finish();
                level.apply(edit);
                live.update(level, edit);
                QCOMPARE(sortedCodes(live.all(level)), sortedCodes(validate(level)));
            }
        }
    }
};
JW_TEST(WiringChecksTest)

} // namespace jw

#include "wiring_checks_test.moc"
