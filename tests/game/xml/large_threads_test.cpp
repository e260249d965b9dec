// Levels large enough to be read, validated and written in parts, on several threads.
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

namespace jw {

class LargeThreadsTest : public QObject {
    Q_OBJECT

    static constexpr int count = 9000;

    /// Canonical text in which object i stands on line i + 3.
    static std::string levelText(const std::function<QString(int)>& lineOf) {
        QString text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<level version=\"1\">\n";
        for (int i = 0; i < count; ++i)
            text.append("  ").append(lineOf(i)).append('\n');
        return text.append("</level>\n").toStdString();
    }
    static QString plainBox(int i) { return QString("<box id=\"b%1\" x=\"%2\"/>").arg(i).arg(i + 1); }

private slots:
    void keepsTheOrderOfTheFile() {
        const std::string text = levelText([](int i) { return i % 700 == 0 ? "<!-- a comment -->" : plainBox(i); });
        const Result<Level> level = readLevel(text);
        QVERIFY(level);
        QCOMPARE(level->size(), std::size_t{count});
        QCOMPARE(level->find("b8999")->line, 9002);
        QVERIFY(writeLevel(*level) == text);
    }

    void givesProblemsInTheOrderOfTheFile() {
        const Result<Level> level =
            readLevel(levelText([](int i) { return i % 1000 == 999 ? "<box width=\"-1\"/>" : plainBox(i); }));
        QVERIFY(level);
        for (const Problems& problems : {validate(*level), findErrors(*level)}) {
            QCOMPARE(problems.size(), std::size_t{9});
            for (int i = 0; i < 9; ++i) {
                QCOMPARE(problems[i].line, 1000 * i + 1002);
                QCOMPARE(problems[i].id, "box-" + std::to_string(i + 1));
            }
        }
    }

    void namesTheFirstOfSeveralFaults() {
        const Result<Level> level =
            readLevel(levelText([](int i) { return i % 3000 == 2500 ? "<box x=\"1\" x=\"2\"/>" : plainBox(i); }));
        QVERIFY(!level);
        QCOMPARE(level.problem().line, 2503);
    }

    void gathersTheLevelsOwnProperties() {
        const Result<Level> level = readLevel(
            levelText([](int i) { return i % 4000 == 0 ? QString("<property name=\"p%1\"/>").arg(i) : plainBox(i); }));
        QVERIFY(level);
        const std::vector<CustomProperty>& properties = level->settings().extras->properties;
        QCOMPARE(properties.size(), std::size_t{3});
        QCOMPARE(properties[2].name, std::string("p8000"));
    }
};

JW_TEST(LargeThreadsTest)

} // namespace jw

#include "large_threads_test.moc"
