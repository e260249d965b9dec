#include "game/level/edits/edit_builder.h"
#include "game/xml/level_xml.h"
#include "tests/support/random_level.h"
#include "tests/support/testing.h"

namespace jw {

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void anyLevelSurvivesSaveAndLoad() {
        for (int seed = 0; seed < test::caseCount(150); ++seed) {
            test::Random random(seed);
            const Level level = test::randomLevel(random, 20);
            const std::string text = writeLevel(level);
            const Result<Level> loaded = readLevel(text);
            QVERIFY2(loaded, text.c_str());
            QCOMPARE(writeLevel(*loaded), text);
            QVERIFY2(*loaded == level, qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void movingOneBoxChangesOneLine() {
        Level level;
        for (int i = 0; i < 3000; ++i)
            level.add(makeBox("b" + std::to_string(i), BodyType::Static, {1.0 * i, 0}));
        const QStringList before = QString::fromStdString(writeLevel(level)).split('\n');
        level = *readLevel(writeLevel(level));
        QCOMPARE(level.find("b2999")->line, 3002); // Across the reader's batches.
        EditBuilder edit(level);
        edit.change(level.handleOf("b7")).position.y = 2;
        level.apply(edit.finish());
        QStringList expected = before;
        expected[9] = "  <box id=\"b7\" x=\"7\" y=\"2\"/>";
        QCOMPARE(QString::fromStdString(writeLevel(level)).split('\n'), expected);
    }
};
JW_TEST(RoundTripTest)

} // namespace jw

#include "round_trip_test.moc"
