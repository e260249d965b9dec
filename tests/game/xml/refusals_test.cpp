#include "game/level/limits.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

namespace jw {

class RefusalsTest : public QObject {
    Q_OBJECT

private slots:
    void refusesWithLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& text, int line, const char* cause) {
            QTest::newRow(name) << text << line << cause;
        };
        row("empty", "", 1, "no root element");
        row("only a comment", "<!-- a -->", 1, "no root element");
        row("NUL", QByteArray("<level>\n<box/>") + '\0' + "<box/></level>", 2, "NUL");
        row("stray closing tag", "<level/>\n</level>\n<box/>", 2, "closes nothing");
        row("second root", "<level/>\n<level/>", 2, "after the end of the root");
        row("text outside", "hello\n<level/>", 1, "outside the root");
        row("cut short", "<level>\n<body>\n<rect/>", 2, "never closed");
        row("mismatched", "<level>\n<box>\n</level>", 2, "<box> is not closed");
        row("open quote", "<level>\n<box x='1/>\n</level>", 2, "quote");
        row("no quotes", "<level>\n\n<box x=1/></level>", 3, "name=");
        row("attribute twice", "<level>\n<box x='1' x='2'/></level>", 2, "twice");
        row("internal subset", "<!DOCTYPE level [<!ENTITY a 'b'>]>\n<level/>", 1, "DOCTYPE");
        row("unknown entity", "<level>\n<box name='&nbsp;'/></level>", 2, "&nbsp;");
        row("entity further down a value", "<level>\n<note text='a\n&#xd800;'/></level>", 3, "&#xd800;");
        row("entity in text", "<level>\n<a>\n\nb\n&copy;</a></level>", 5, "&copy;");
        row("entity on the root", "\n<level name='&nbsp;'/>", 2, "&nbsp;");
        row("open comment", "<level>\n<!-- a\n</level>", 2, "never closed");
        row("merge conflict", "<level>\n<<<<<<< HEAD\n</level>", 2, "merge conflict");
        row("another root", "\n<map/>", 2, "<map>");
        row("newer version", "<level\nversion='3'/>", 2, "newer");
        row("no version", "<level version='one'/>", 1, "no version");
        row("nesting", "<level>" + QByteArray("<a>").repeated(100'000), 1, "nested deeper");
        row("attributes", "<level><box" + QByteArray(" a='1'").repeated(40'000) + "/></level>", 1, "more attributes");
        row("attributes of an end tag", "<level><a></a" + QByteArray(" a='1'").repeated(40'000) + "></level>", 1,
            "more attributes");
        row("objects", "<level>" + QByteArray("<a/>").repeated(limits::objects + 1) + "</level>", 1, "more objects");
    }
    void refusesWithLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const Result<Level> level = readLevel(text.toStdString());
        QVERIFY(!level);
        QCOMPARE(level.problem().line, line);
        const QString words = QString::fromStdString(level.problem().message.english());
        QVERIFY2(words.contains(cause), qPrintable(words));
    }

    void neverGuessesAValue_data() {
        QTest::addColumn<QString>("attribute");
        for (const char* attribute : {"x=\"1,5\"", "x=\"3abc\"", "x=\"nan\"", "x=\"inf\"", "x=\"\"", "x=\"1e999\"",
                                      "x=\"0x10\"", "x=\"+-1\"", "one-way=\"maybe\"", "mask=\"70000\"", "group=\"1.5\"",
                                      "colour=\"red\"", "via=\"1,5,2\"", "mode=\"bounce\""})
            QTest::newRow(attribute) << attribute;
    }
    void neverGuessesAValue() {
        QFETCH(QString, attribute);
        const Problems problems = validate(test::levelFrom("\n<platform id='a'\n" + attribute.toStdString() + "/>"));
        QCOMPARE(test::codesOf(problems), "bad-value");
        QCOMPARE(problems[0].severity, Severity::Error);
        QCOMPARE(problems[0].line, 3);
        QVERIFY(QString::fromStdString(problems[0].message.english()).startsWith(attribute));
    }

    void suggestsTheNearestName() {
        const Problems problems =
            validate(test::levelFrom("<box widht='2'/><crat/><body><cirlce/></body>", "gravty-y='1'"));
        QCOMPARE(test::codesOf(problems), "unknown-attribute unknown-attribute unknown-element unknown-element");
        QVERIFY(!hasErrors(problems));
        const std::array expected{"gravity-y", "width", "crate", "circle"};
        for (std::size_t i = 0; i < expected.size(); ++i)
            QCOMPARE(problems[i].message.arguments.back(), expected[i]);
    }
};
JW_TEST(RefusalsTest)

} // namespace jw

#include "refusals_test.moc"
