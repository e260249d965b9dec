#include "tests/editor/formats/paths/paths_fixture.h"

namespace jw {

class OnPosixTest : public test::InFolder {
    Q_OBJECT

private slots:
    void init() { top_.emplace(); }

    void ofTwoSpellingsOnlyTheExactOneServes() {
        test::putFile(path("hero.png"), "small");
        test::putFile(path("HERO.png"), "large");
        putLevel("a.jwl", "<sprite image='HERO.png'/><sprite image='Hero.png'/>");
        QCOMPARE(*readFile(resolvePath(top_->path(), "HERO.png")), "large");
        QCOMPARE(test::codesOf(aboutFiles(*loadLevel(path("a.jwl")))), "missing-image");
    }

    void aNameThatWindowsCannotHaveIsReported() {
        test::putFile(path("aux/a.png"), "picture");
        putLevel("a.jwl", "<sprite image='./aux/a.png'/>");
        QCOMPARE(test::codesOf(aboutFiles(*loadLevel(path("a.jwl")))), "windows-name");
    }
};
JW_TEST(OnPosixTest)

} // namespace jw

#include "on_posix_test.moc"
