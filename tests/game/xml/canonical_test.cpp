#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

#include <clocale>

namespace jw {

class CanonicalTest : public QObject {
    Q_OBJECT

    /// The lines between the root's tags, after a load and save.
    static QString rewritten(const QString& objects) {
        QStringList lines = QString::fromStdString(writeLevel(test::levelFrom(objects.toStdString()))).split('\n');
        lines = lines.mid(2, lines.size() - 4);
        for (QString& line : lines)
            line = line.trimmed();
        return lines.join("");
    }

private slots:
    void spellings_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("canonical");
        const auto row = [](const char* name, const char* typed, const char* canonical) {
            QTest::newRow(name) << typed << QString(canonical).replace('\'', '"');
        };
        row("order, quotes, defaults", "<box height='2' y='0' width='1.0' x='3' id='a'/>",
            "<box id='a' x='3' height='2'/>");
        row("numbers", "<box id='a' x=' +1 ' y='.5' width='1e3' angle='-0'/>",
            "<box id='a' x='1' y='0.5' width='1000'/>");
        row("whole numbers", "<box id='a' x='-99999.0' y='100000' width='10000'/>",
            "<box id='a' x='-99999' y='1e+05' width='10000'/>");
        row("stray references", "&#32;this & that", "&#32;this &amp; that");
        row("a tenth", "<box id='a' x='0.1'/>", "<box id='a' x='0.1'/>");
        row("flags", "<box id='a' one-way='True' sensor='1'/>", "<box id='a' one-way='true' sensor='true'/>");
        row("short when it can be", "<body id='a' type='Dynamic'><rect width='2'/></body>",
            "<crate id='a' width='2'/>");
        row("long when it must be", "<body id='a' x='1'><rect x='2'/></body>",
            "<body id='a' type='static' x='1'><rect x='2'/></body>");
        row("points", "<body id='a'><chain points=' 0 , 0\n 1, 2 '/></body>",
            "<body id='a' type='static'><chain points='0,0 1,2'/></body>");
        row("control characters", "<box id='a' name='a&#10;b&#9;&#1;'/>", "<box id='a' name='a&#10;b&#9;&#1;'/>");
        row("bare ampersand", "<box id='a' name='&lt;Tom & Jerry&#x41;'/>",
            "<box id='a' name='&lt;Tom &amp; JerryA'/>");
        row("backslashes", "<sprite id='a' image='art\\b.png'/>", "<sprite id='a' image='art/b.png'/>");
        row("derived ids", "<box/><box id='box-2'/><box/>", "<box id='box-1'/><box id='box-2'/><box id='box-3'/>");
        row("unknown attribute", "<box mine='1' id='a'/>", "<box id='a' mine='1'/>");
        row("type on a box", "<box id='a' type='wall'/>", "<box id='a' type='wall'/>");
        row("bad values", "<box id='a' x='1,5' width='3abc'/>", "<box id='a' width='3abc' x='1,5'/>");
        row("bad choice", "<joint id='a' type='hinge'/>", "<joint id='a' type='hinge'/>");
        row("unknown element", "<door to='b'><key>x &amp; y</key></door>", "<door to='b'><key>x &amp; y</key></door>");
        row("comments", "<!-- a --><body id='a'><circle/><!-- b --><circle x='1'/></body>",
            "<!-- a --><body id='a' type='static'><circle/><!-- b --><circle x='1'/></body>");
        row("custom property", "<crate id='a'><property value='3' type='number' name='n'/></crate>",
            "<crate id='a'><property name='n' type='number' value='3'/></crate>");
        row("tiles", "<tiles id='a'><row cells='1*1 0*3 7hd'/></tiles>",
            "<tiles id='a'><row cells='1 0*3 7dh'/></tiles>");
    }
    void spellings() {
        QFETCH(QString, typed);
        QFETCH(QString, canonical);
        QCOMPARE(rewritten(typed), canonical);
        QCOMPARE(rewritten(canonical), canonical);
    }

    void strayTextsThatComeTogetherStayAsTheyAre() {
        Level level = test::levelFrom("one<box/>two");
        level.apply({.changes = {{handleAt(1), level.share(handleAt(1)), nullptr}}});
        const std::string text = writeLevel(level);
        QCOMPARE(writeLevel(*readLevel(text)), text);
    }

    void aBadValueThatIsOverwrittenHasNoSayInTheSpelling() {
        Object body = *test::levelFrom("<body id='a' type='weld'><rect/></body>").find("a");
        QCOMPARE(elementName(body), "body");
        body.as<Body>()->type = BodyType::Dynamic;
        QCOMPARE(elementName(body), "crate");
    }

    void keepsWhatStandsRoundTheRoot() {
        const Result<Level> level = readLevel(
            "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE level>\r\n<!-- a\r\nb -->\r\n<level/>\r\n<!-- c -->");
        QVERIFY(level);
        QCOMPARE(writeLevel(*level), "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE level>\n<!-- a\nb -->\n"
                                     "<level version=\"1\">\n</level>\n<!-- c -->\n");
    }

    void aCarriageReturnAloneEndsALineRoundTheRoot() {
        // Without them, the first would be a declaration and the second would close early.
        const std::string text = writeLevel(*readLevel("<?xm\rl a?><!-- b -\r-> c --><level/>"));
        QVERIFY(text.find("<?xm\nl a?>\n<!-- b -\n-> c -->\n") != std::string::npos);
        QCOMPARE(writeLevel(*readLevel(text)), text);
    }

    void ignoresTheLocale() {
        if (!std::setlocale(LC_NUMERIC, "de_DE.UTF-8"))
            QSKIP("The locale de_DE.UTF-8 is not installed.");
        const QString text = rewritten("<box id='a' x='1.5'/>");
        std::setlocale(LC_NUMERIC, "C");
        QCOMPARE(text, "<box id=\"a\" x=\"1.5\"/>");
    }

    void theSharedLevelIsClean() {
        JW_NEED_SHARED("levels/crates-and-lift.jwl");
        const Level level = test::levelFromFile(test::sharedPath("levels/crates-and-lift.jwl"));
        QCOMPARE(level.ofKind(Kind::Body).size(), 43U);
        QCOMPARE(test::codesOf(validate(level)), "");
    }
};
JW_TEST(CanonicalTest)

} // namespace jw

#include "canonical_test.moc"
