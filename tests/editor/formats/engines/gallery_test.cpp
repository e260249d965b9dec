#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/editor/formats/engines/engine_support.h"

#include <QDir>

namespace jw {

class GalleryTest : public QObject {
    Q_OBJECT

    static QFileInfoList files(const QString& name = "*") {
        return QDir(test::sourcePath("resources/examples")).entryInfoList({"?\?-" + name + ".jwl"});
    }
    static test::Playing open(const char* name) {
        return test::Playing(test::levelFromFile(files(name).value(0).filePath()));
    }
    /// What a body's place covers over that many more ticks.
    static Bounds reach(test::Playing& game, const char* id, int ticks) {
        Bounds bounds;
        for (int tick = 0; tick < ticks; ++tick)
            bounds.add(game.run(1).position(id));
        return bounds;
    }

private slots:
    void eachIsCanonicalCleanAndExplained() {
        QCOMPARE(files().size(), 18);
        for (const QFileInfo& file : files()) {
            const Level level = test::levelFromFile(file.filePath());
            QCOMPARE(file.fileName() + test::wordsOf(validate(level)).join(' '), file.fileName());
            QCOMPARE(QByteArray::fromStdString(writeLevel(level)), test::contentsOf(file.filePath()));
            QVERIFY(level.find("about")->as<Note>()->inPlay);
            test::Playing game(level);
            QVERIFY2(game.run(600).worstJointError() < 0.01, qPrintable(file.fileName()));
            QCOMPARE(game.simulation().deaths(), 0);
        }
    }

    void fallingBox() {
        test::Playing game = open("falling-box");
        game.run(30);
        const double drop = 20 * (30 * 31 / 2.0) / 3600;
        JW_NEAR(game.position("light").y, 6 - drop, 1e-3);
        JW_NEAR(game.position("heavy").y, 6 - drop, 1e-3);
        JW_NEAR(game.position("feather").y, 6 - drop / 4, 1e-3);
        JW_NEAR(game.run(180).position("light").y, 0.5, 0.02);
    }

    void compoundShapes() {
        test::Playing game = open("compound-shapes");
        game.run(1200);
        JW_NEAR(game.position("table").y, 1.35, 0.02);
        JW_NEAR(game.position("dumbbell").y, 1.35 + 0.15 + 0.35, 0.04);
        JW_NEAR(game.angle("toy"), 0, 3);
    }

    void restitution() {
        for (const auto& ball : {std::pair{"ball-1", 0.0}, {"ball-3", 0.5}, {"ball-4", 0.7}, {"ball-5", 0.9}}) {
            test::Playing game = open("restitution");
            game.run(48);
            const double oneTickOfRebound = ball.second * std::sqrt(2 * 20 * 6) / 60;
            JW_NEAR(reach(game, ball.first, 60).max.y - 0.5, 6 * ball.second * ball.second, 0.02 + oneTickOfRebound);
        }
    }

    void friction() {
        test::Playing game = open("friction");
        const double slope = std::atan2(1.8, 4);
        const auto speedAfterHalfASecond = [&](double friction) {
            return 10 * (std::sin(slope) - friction * std::cos(slope));
        };
        game.run(30);
        JW_NEAR(length(game.motion("ice").velocity), speedAfterHalfASecond(0.05), 0.05);
        JW_NEAR(length(game.motion("wood").velocity), speedAfterHalfASecond(0.3), 0.05);
        JW_NEAR(length(reach(game, "rubber", 300).size()), 0, 0.001);
    }

    void pyramid() {
        test::Playing game = open("pyramid");
        game.run(300);
        JW_NEAR(distance(game.position("crate-8-1"), {0, 6.12}), 0, 0.03);
        QVERIFY(!game.motion("crate-8-1").awake);
    }

    void polygons() {
        test::Playing game = open("polygons");
        game.run(240);
        JW_NEAR(distance(game.position("ball"), {5.5, 0.3 + 0.4}), 0, 0.04);
        for (const int sides : {3, 5, 6, 8})
            JW_NEAR(game.position("sides-" + std::to_string(sides)).y, 0.75 * std::cos(pi / sides), 0.02);
    }

    void collisionFiltering() {
        test::Playing game = open("collision-filtering");
        game.run(120);
        for (const std::string number : {"1", "2", "3"}) {
            JW_NEAR(game.position("red-" + number).y, 5.55, 0.02);
            JW_NEAR(game.position("blue-" + number).y, 3.55, 0.02);
            JW_NEAR(game.position("white-" + number).y, 0.4, 0.02);
        }
    }

    void appliedForce() {
        test::Playing game = open("applied-force");
        game.run(60);
        JW_NEAR(game.motion("rocket").velocity.y, 24 - 20, 0.01);
        JW_NEAR(game.position("hoverer").y, 3, 0.001);
        JW_NEAR(game.motion("sledge").velocity.x, 2, 0.01);
        QVERIFY(game.motion("rotor").spin > 60);
    }

    void springWeb() {
        test::Playing game = open("spring-web");
        const Bounds swing = reach(game, "knot-2-2", 60);
        QVERIFY(swing.max.x > 0.1 && swing.min.x < -0.05);
        JW_NEAR(game.run(900).position("knot-2-2").x, 0, 0.01);
        QVERIFY(game.position("knot-2-2").y > 3.5);
    }

    void chain() {
        test::Playing game = open("chain");
        const Bounds swing = reach(game, "weight", 150);
        QVERIFY(swing.min.x < -3.5);
        JW_NEAR(swing.min.y, 7.4 - 5.9, 0.1);
    }

    void bridge() {
        test::Playing game = open("bridge");
        const double middle = game.run(240).position("plank-7").y;
        QVERIFY(middle > 1.2 && middle < 1.72);
        game.run(120, Button::Right).run(1, Button::Right | Button::Jump).run(240, Button::Right);
        QCOMPARE(game.simulation().deaths(), 0);
        QVERIFY(game.simulation().player()->position.x > 6);
    }

    void newtonsCradle() {
        test::Playing game = open("newtons-cradle");
        JW_NEAR(reach(game, "ball-5", 110).max.y, 7 - 4.5 * std::cos(pi / 4), 0.15);
        for (const int ball : {1, 2, 3, 4})
            JW_NEAR(game.position("ball-" + std::to_string(ball)).x, (ball - 3) * 1.03, 0.15);
    }

    void pulleys() {
        test::Playing game = open("pulleys");
        game.run(30);
        JW_NEAR(game.motion("heavy").velocity.y, -0.5 * 20 * (1.5 - 1) / (1.5 + 1), 0.02);
        JW_NEAR(game.position("heavy").y + game.position("light").y, 7, 0.005);
        JW_NEAR(game.position("lift").y, 1.9, 0.005);
    }

    void gears() {
        test::Playing game = open("gears");
        game.run(30);
        QVERIFY(game.angle("large") > 10);
        JW_NEAR(game.angle("small"), -2 * game.angle("large"), 0.2);
        JW_NEAR(game.position("rack").y - 4.5, toRadians(game.angle("small")), 0.005);
        JW_NEAR(game.motion("follower").spin, -60, 0.5);
    }

    void motorsAndLimits() {
        test::Playing game = open("motors-and-limits");
        game.run(60);
        JW_NEAR(game.angle("barrier"), 30, 0.5);
        JW_NEAR(game.position("lift").y, 1.2, 0.02);
        game.run(300);
        JW_NEAR(game.angle("windmill"), -360, 0.5);
        JW_NEAR(game.angle("barrier"), 70, 2);
        JW_NEAR(game.position("lift").y, 4.2, 0.01);
    }

    void sliderCrank() {
        test::Playing game = open("slider-crank");
        const Bounds stroke = reach(game, "piston", 180);
        JW_NEAR(stroke.size().x, 2 * 1.2, 0.01);
        JW_NEAR(stroke.size().y, 0, 0.005);
    }

    void car() {
        test::Playing game = open("car");
        JW_NEAR(game.run(120).position("chassis").x, -5, 0.2);
        for (int tick = 0; tick < 900 && !game.simulation().won(); ++tick)
            game.run(1, Button::Right);
        QVERIFY(game.simulation().won());
        JW_NEAR(distance(game.simulation().player()->position, game.position("chassis")), 0, 0.7);
    }

    void breakingOnImpact() {
        test::Playing game = open("breaking-on-impact");
        QVERIFY(!game.run(30).isGone("brittle-left-weld"));
        game.run(120);
        QVERIFY(game.isGone("brittle-left-weld") && game.isGone("brittle-right-weld"));
        QVERIFY(game.position("brittle-left").y < 1);
        JW_NEAR(game.position("sturdy-left").y, 1.75, 0.03);
    }
};
JW_TEST(GalleryTest)

} // namespace jw

#include "gallery_test.moc"
