#include "tests/app/commands/workspace.h"
#include "tests/support/sound_samples.h"

#include <sys/stat.h>

namespace jw {

class SoundsTest : public QObject {
    Q_OBJECT

private slots:
    void checkWarnsOfEachFileThatCannotBeUsed() {
        const test::Workspace work;
        work.put("fine.wav", test::steadyWav(0.1, 0));
        work.put("cut.wav", test::steadyWav(0.1, 0).chopped(99));
        work.put("long.wav", test::steadyWav(121, 0));
        work.put("gem.png", "no picture");
        QCOMPARE(mkfifo(QFile::encodeName(work.path("pipe.ogg")), 0600), 0);
        work.put("a.jwl", "<level version='2'><player y='0.4'/>\n"
                          "<sound id='a' for='jump' file='fine.wav'/>\n"
                          "<sound id='b' for='land' file='cut.wav'/>\n"
                          "<sound id='c' for='music' file='long.wav'/>\n"
                          "<sound id='d' for='won' file='long.wav'/>\n"
                          "<speaker id='e' file='pipe.ogg'/>\n"
                          "<look id='f' for='pickup' image='gem.png'/></level>");
        work.put("game.jwp", "<project version='1'><level path='a.jwl'/>\n"
                             "<sound id='g' for='dash' file='gone.ogg'/></project>");
        const test::Printed printed = work.run({"check", "game.jwp"});
        const QString said = printed.out + printed.err;
        QCOMPARE(printed.status, 0);
        for (const char* line : {"a.jwl:3: warning: .*cut.wav.*cut short.*bad-sound", "a.jwl:5: warning: .*120 seconds",
                                 "a.jwl:6: warning: .*pipe.ogg.*bad-sound", "gem.png.*bad-image",
                                 "game.jwp:2: warning: .*gone.ogg.*missing-sound"})
            QVERIFY2(said.contains(QRegularExpression(line)), qPrintable(line + ('\n' + said)));
        QCOMPARE(said.count("-sound]"), 4);
    }

    void anExportThatCarriesNoLooksOrSoundsNeitherWantsNorNamesTheirFiles() {
        const test::Workspace work;
        work.putPicture("private/gem.png", Qt::red);
        work.put("private/hop.wav", test::steadyWav(0.1, 0));
        work.put("game/a.jwl", QString("<level version='2'><look id='l' for='pickup' image='%1/gem.png'/>"
                                       "<sound id='s' for='jump' file='%1/hop.wav'/></level>")
                                   .arg(work.path("private"))
                                   .toUtf8());
        QCOMPARE(work.run({"convert", "game/a.jwl", "game/a.json", "--to", "json"}).status, 0);
        QVERIFY(!work.read("game/a.json").contains("private"));
    }
};
JW_TEST(SoundsTest)

} // namespace jw

#include "sounds_test.moc"
