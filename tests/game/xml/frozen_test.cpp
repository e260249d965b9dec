#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

namespace jw {

class FrozenTest : public QObject {
    Q_OBJECT

private slots:
    void formatOneOpensWhole() {
        const std::string text = test::contentsOf(test::sourcePath("tests/game/xml/frozen/format-1.jwl")).toStdString();
        const Result<Level> level = readLevel(text);
        QVERIFY(level);
        const QString codes = test::codesOf(validate(*level));
        QVERIFY2(findErrors(*level).empty() && !codes.contains("unknown"), qPrintable(codes));
        QCOMPARE(writeLevel(*level), text);
    }
};
JW_TEST(FrozenTest)

} // namespace jw

#include "frozen_test.moc"
