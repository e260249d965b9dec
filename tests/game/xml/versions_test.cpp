#include "game/level/properties/versions.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

namespace jw {

class VersionsTest : public QObject {
    Q_OBJECT

    static std::string file(const std::string& attributes, const std::string& content = {}) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<level " + attributes + ">\n" + content + "</level>\n";
    }

private slots:
    void saysTwoOnlyWhileSomethingNewIsUsed() {
        Level level;
        QCOMPARE(writeLevel(level), file("version=\"1\""));
        level.editSettings().mouseDrag = true;
        QCOMPARE(writeLevel(level), file("version=\"2\" mouse-drag=\"true\""));
        QVERIFY(*readLevel(writeLevel(level)) == level);
        QCOMPARE(writeLevel(*readLevel("<level version='2' mouse-drag='false'/>")), file("version=\"1\""));
    }

    void theVersionMayStandAnywhere() {
        QVERIFY(readLevel("<level mouse-drag='true' version='2'/>")->settings().mouseDrag);
    }

    void refusesWhatIsNoVersionOfOurs() {
        QCOMPARE(readLevel("<level version='3'/>").problem().code, "newer-version");
        QCOMPARE(readLevel("<level version='1.5'/>").problem().code, "bad-value");
        QCOMPARE(readLevel("<level version='0'/>").problem().code, "bad-value");
    }

    void aLaterNameInAnOlderFileStaysTheUsers() {
        for (const std::string value : {"true", "sideways"}) {
            const std::string text = file("version=\"1\" mouse-drag=\"" + value + '"');
            const Level level = *readLevel(text);
            QVERIFY(!level.settings().mouseDrag);
            QCOMPARE(writeLevel(level), text);
            const Problems problems = validate(level);
            QCOMPARE(test::codesOf(problems), "unknown-attribute");
            QVERIFY(problems[0].message.english().ends_with("version=\"2\""));
        }
        QVERIFY(!readLevel("<level mouse-drag='true'/>")->settings().mouseDrag);
    }

    void theUsersAttributeStepsAsideInTheLaterVersion() {
        Level level = *readLevel("<level version='1' mouse-drag='a' was-mouse-drag='b'/>");
        level.editSettings().mouseDrag = true;
        QCOMPARE(writeLevel(level),
                 file("version=\"2\" mouse-drag=\"true\" was-was-mouse-drag=\"a\" was-mouse-drag=\"b\""));
    }

    void theUsersElementIsNeverWrittenAsOurs() {
        Level level;
        level.add(Object::make({}, {}, Verbatim{{.xml = "<goal of=\"mine\"><goal/></goal>", .element = "goal"}}));
        Object plate = *objectForElement("plate");
        plate.id = "p";
        plate.extras.edit().foreign.children.push_back({.xml = "<wire/>", .element = "wire"});
        level.add(plate);
        QCOMPARE(writeLevel(level), file("version=\"1\"", "  <was-goal of=\"mine\"><goal/></was-goal>\n"
                                                          "  <plate id=\"p\">\n    <was-wire/>\n  </plate>\n"));
    }

    void aBadValueOfALaterAttributeStaysAnError() {
        const std::string text = file("version=\"2\" mouse-drag=\"maybe\"");
        QCOMPARE(test::codesOf(validate(*readLevel(text))), "bad-value");
        QCOMPARE(writeLevel(*readLevel(text)), text);
    }

    void aChoiceHasItsOwnVersion() {
        static constexpr std::array choices{Choice{"old", ""}, Choice{"new", "", 2}};
        const PropertyInfo property{.type = ValueType::Choice, .choices = choices};
        QCOMPARE(versionOf(property, std::string("old")), 1);
        QCOMPARE(versionOf(property, std::string("new")), 2);
    }
};
JW_TEST(VersionsTest)

} // namespace jw

#include "versions_test.moc"
