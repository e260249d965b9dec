#include "game/level/limits.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"
#include "tests/support/testing.h"

namespace jw {

class ProjectXmlTest : public QObject {
    Q_OBJECT

    static std::string listing(std::size_t count) {
        std::string text = "<project>\n";
        for (std::size_t i = 0; i < count; ++i)
            text += "<!-- room -->\n<level path='rooms/room-" + std::to_string(i) + ".jwl'/>\n";
        return text + "</project>";
    }

private slots:
    void readsEveryPartWithItsLine() {
        const Result<Project> project =
            readProject("\xef\xbb\xbf<project version='1' name='A &amp; B' id=' x ' start='rooms\\b.jwl'\r\n"
                        " icon='i.png' ending='Well&#10;done'>\r\n<player run-speed='7'/>\r\n<level path='a.jwl'/>\r\n"
                        "<level path=' rooms\\b.jwl' x='1.5' y='-2'/><sound for='jump' file='j.wav'/></project>");
        QVERIFY(project);
        QCOMPARE(project->name, "A & B");
        QCOMPARE(project->id, "x");
        QCOMPARE(project->start, "rooms/b.jwl");
        QCOMPARE(project->icon, "i.png");
        QCOMPARE(project->ending, "Well\ndone");
        QCOMPARE(project->levels.size(), 2U);
        QCOMPARE(project->levels[0].line.number, 4);
        QVERIFY(!project->levels[0].x);
        QCOMPARE(project->levels[1].path, "rooms/b.jwl");
        QVERIFY(project->levels[1].x == 1.5 && project->levels[1].y == -2);
        QCOMPARE(project->shared[project->shared.player()].as<Player>()->runSpeed, 7.0);
        QCOMPARE(project->shared.find("sound-1")->line, 5);
        QVERIFY(*readProject(writeProject(*project)) == *project);
    }

    void keepsWhatIsNotItsOwnInPlace() {
        const std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- mine -->\n"
                                 "<project version=\"1\" name=\"&lt;b&gt;\" gravity-y=\"3\">\n"
                                 "  <property name=\"author\" value=\"Kim\"/>\n"
                                 "  <level path=\"a.jwl\" x=\"1,5\" boss=\"yes\"/>\n  <!-- World 2 -->\n"
                                 "  <level path=\"b.jwl\">\n    <hint text=\"up\"/>\n  </level>\n"
                                 "  <!-- Shared -->\n  <material id=\"rock\"/>\n  <credits by=\"us\"/>\n"
                                 "</project>\n<!-- end -->\n";
        Result<Project> project = readProject(text);
        QCOMPARE(writeProject(*project), text);
        project->levels[0].x = 4;
        std::swap(project->levels[0], project->levels[1]);
        const QString changed = QString::fromStdString(writeProject(*project));
        QVERIFY(changed.contains("Kim\"/>\n  <!-- World 2 -->\n  <level path=\"b.jwl\">"));
        QVERIFY(changed.contains("<level path=\"a.jwl\" x=\"4\" boss=\"yes\"/>"));
    }

    void refusesWhatIsNoProject() {
        const auto refusal = [](std::string_view text) {
            const Problem problem = readProject(text).problem();
            return std::string(problem.code) + ':' + std::to_string(problem.line);
        };
        QCOMPARE(refusal("\n<level/>"), "not-a-project:2");
        QCOMPARE(refusal("<project\nversion='2'/>"), "newer-version:2");
        QCOMPARE(refusal("<project>\n<level path='a'>\n</project>"), "bad-xml:2");
        QCOMPARE(refusal("<project>\n\n<level path='a' path='b'/></project>"), "bad-xml:3");
        QCOMPARE(refusal(listing(limits::levels + 1)), "too-large:4003");
    }

    void keepsEachHeadingWithItsLevelInALongList() {
        const Result<Project> project = readProject(listing(limits::levels));
        QCOMPARE(project->levels.size(), limits::levels);
        QCOMPARE(project->shared.size(), 0U);
        for (const ListedLevel& level : project->levels)
            QCOMPARE(level.foreign.children.size(), 1U);
    }

    void onlyAListedLevelStatesDefaults() {
        const Level level = *readLevel("<level version='2'><player id='p' run-speed='5' dashes='false'/></level>");
        QCOMPARE(writeLevel(level), writeLevel(test::levelFrom("<player id='p'/>")));
        QVERIFY(writeListedLevel(level).ends_with(
            "<level version=\"2\">\n  <player id=\"p\" run-speed=\"5\" dashes=\"false\"/>\n</level>\n"));
    }
};

JW_TEST(ProjectXmlTest)

} // namespace jw

#include "project_test.moc"
