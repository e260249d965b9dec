#include "editor/formats/level_files.h"
#include "editor/formats/rube/rube_format.h"
#include "game/level/objects/extent.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/editor/formats/engines/engine_support.h"

#include <QFileInfo>
#include <QImage>

namespace jw {

class RubeImportTest : public QObject {
    Q_OBJECT

    /// The members, with backticks for quotes, follow the world's flags on line 1.
    static Result<Imported> read(QByteArray members, const QString& path = "scene.json") {
        const QByteArray flags = "{`gravity`: 0, `allowSleep`: true, `autoClearForces`: true, `warmStarting`: true, "
                                 "`continuousPhysics`: true, ";
        return rubeFormat().read({path, members.prepend(flags).append('}').replace('`', '"'), {}});
    }
    static Body bodyOf(const QByteArray& members) {
        return *read("`body`: [{" + members + "}]")->level.find("body-0")->as<Body>();
    }
    static Joint jointOf(const QByteArray& members) {
        const Result<Imported> scene =
            read("`body`: [{}, {`position`: {`x`: 1, `y`: 2}}], `joint`: [{`bodyA`: 0, `bodyB`: 1, " + members + "}]");
        return *scene->level.find("joint-0")->as<Joint>();
    }

private slots:
    void samplesImportWholeAndHold_data() {
        JW_NEED_SHARED("samples/rube");
        QTest::addColumn<QStringList>("sample");
        for (const QStringList& sample : test::rubeSamples())
            QTest::newRow(qPrintable(QFileInfo(sample[0]).fileName())) << sample;
    }
    void samplesImportWholeAndHold() {
        QFETCH(QStringList, sample);
        const Result<LoadedLevel> loaded = loadLevel(sample[0]);
        QCOMPARE(test::whyNot(loaded), "");
        const Level& level = loaded->level;
        QCOMPARE(test::wordsOf(loaded->notes), QStringList());
        QCOMPARE(test::wordsOf(findErrors(level)), QStringList());
        std::size_t shapes = 0;
        for (const Handle handle : level.ofKind(Kind::Body))
            shapes += level[handle].as<Body>()->shapes.size();
        QCOMPARE(level.ofKind(Kind::Body).size(), sample[5].toULong());
        QCOMPARE(shapes, sample[6].toULong());
        QCOMPARE(level.ofKind(Kind::Joint).size(), sample[7].toULong());
        QCOMPARE(level.ofKind(Kind::Sprite).size(), sample[8].toULong());
        QVERIFY(level == test::importRube(sample[0])->level);
        QVERIFY(level == *readLevel(writeLevel(level)));

        const double error = test::Playing(level).run(600).worstJointError();
        qInfo("The worst joint is %.1f mm off after 600 ticks", error * 1000);
        QVERIFY(error < 0.02);
    }

    void theEditorsSourceIsRefusedWithAdvice() {
        const QTemporaryDir folder;
        for (const char* name : {"scene.json", "scene.rube"}) {
            test::putFile(folder.filePath(name), "{\n\"metaworld\": {}}");
            const Result<LoadedLevel> loaded = loadLevel(folder.filePath(name));
            QVERIFY2(test::whyNot(loaded).contains("export the scene as raw JSON"), qPrintable(test::whyNot(loaded)));
            QCOMPARE(loaded.problem().line, 2);
        }
    }

    void badInputNamesItsLineAndCause_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& members) { QTest::newRow(cause) << members << cause; };
        row("not valid JSON", "`body`: [\n{`angle`: 1,5}\n]");
        row("\"angle\" must be a number or 8 hexadecimal digits, not \"3abc\"", "`body`: [{\n`angle`: `3abc`\n}]");
        row("\"angle\" must be a finite", "`body`: [{\n`angle`: `7FC00000`\n}]");
        row("\"x\" must be a finite", "`body`: [{`position`: {\n`x`: 1e300\n}}]");
        row("\"position\" must be 0 or an object", "`body`: [{\n`position`: [1, 2]\n}]");
        row("must be 0, 1 or 2, not 3", "`body`: [{\n`type`: 3\n}]");
        row("\"body\" must be a list", "\n`body`: {}\n");
        row("An object was expected here, not 7", "`body`: [\n7\n]");
        row("\"sensor\" must be true or false", "`body`: [{`fixture`: [{\n`sensor`: `no`\n}]}]");
        row("2 x values but 1 y values", "`body`: [{`fixture`: [{`chain`: {\n`vertices`: {`x`: [0, 1], `y`: [0]}}}]}]");
        row("\"bodyB\" is 1, but", "`body`: [{}], `joint`: [{`type`: `weld`,\n`bodyB`: 1\n}]");
        row("\"joint2\" is -1, but", "`body`: [{}], `joint`: [{`type`: `gear`,\n`joint2`: -1\n}]");
        row("\"glue\" is no type of joint", "`body`: [{}], `joint`: [{\n`type`: `glue`\n}]");
        row("This is a JSON export", "`bodies`: [],\n`format`: `jumpwright`");
        row("unexpected", "`body`: [{},\n]");
        row("control character", "`body`: [{},\n{`name`: `open},\n{`name`: `b`}], `joint`: []");
        row("expected ']'", "`body`: [{}\n}");
        row("nested more than 64 deep", "`body`:\n" + QByteArray(100'000, '['));
    }
    void badInputNamesItsLineAndCause() {
        QFETCH(QByteArray, members);
        QFETCH(QString, cause);
        const Result<Imported> scene = read(members);
        QVERIFY2(test::whyNot(scene).contains(cause), qPrintable(test::whyNot(scene)));
        QCOMPARE(scene.problem().line, 2);
    }

    void numbersComeInBothSpellingsAndShort() {
        const Result<Imported> scene = read("// An old writer's comment\n`body`: [{`angle`: 1.570796370506287, "
                                            "`position`: {`x`: `C1200000`, `y`: 0.2000000029802322}}, "
                                            "{`position`: {`x`: `3fc00000`}}]");
        QVERIFY(scene->level.find("body-0")->pose() == (Pose{{-10, 0.2}, 90}));
        QCOMPARE(scene->level.find("body-1")->position.x, 1.5);
        QCOMPARE(scene->level.find("body-0")->line, 2);
    }

    void anAbsentKeyIsZeroWithItsExceptions() {
        const Body body = bodyOf("`type`: 2, `fixture`: [{`density`: 2, `circle`: {`radius`: 1}}]");
        QVERIFY(body.asleep && body.canSleep && body.enabled);
        QCOMPARE(body.gravityScale, 1);
        QVERIFY(body.shapes.at(0) == (Shape{.type = ShapeType::Circle, .radius = 1, .density = 2, .friction = 0}));
        QCOMPARE(bodyOf("`fixture`: [{`filter-maskBits`: 0, `circle`: {`radius`: 1}}]").shapes.at(0).mask, 0);
    }

    void everyShapeIsRead() {
        const Body body = bodyOf("`fixture`: [{`polygon`: {`vertices`: {`x`: [0, 2, 2, 0], `y`: [0, 0, 1, 1]}}},"
                                 "{`polygon`: {`vertices`: {`x`: [0, 2, 2], `y`: [0, 0, 1]}}},"
                                 "{`polygon`: {`vertices`: {`x`: [0, 2], `y`: [0, 0]}}},"
                                 "{`edge`: {`vertex1`: 0, `vertex2`: {`x`: 2}}},"
                                 "{`chain`: {`vertices`: {`x`: [0, 2, 2, 0], `y`: [0, 0, 1, 0]}}},"
                                 "{`loop`: {`vertices`: {`x`: [0, 2, 2], `y`: [0, 0, 1]}}}]");
        QCOMPARE(body.shapes.size(), 6U);
        QVERIFY(body.shapes[0].type == ShapeType::Rect && body.shapes[0].size == (Vec2{2, 1}));
        QVERIFY(body.shapes[0].position == (Vec2{1, 0.5}));
        QCOMPARE(body.shapes[1].type, ShapeType::Polygon);
        QVERIFY(body.shapes[2].type == ShapeType::Chain && body.shapes[2] == body.shapes[3]);
        QVERIFY(body.shapes[4].loop && body.shapes[4].points.size() == 3 && body.shapes[4] == body.shapes[5]);
    }

    void theStoredMassWins() {
        const QByteArray disc = "`type`: 2, `fixture`: [{`density`: 1, `circle`: {`radius`: 1}}], ";
        QCOMPARE(bodyOf(disc + "`massData-mass`: 3.1415927, `massData-I`: 1.5707964").mass, 0);
        const Mass mass = massOf(bodyOf(disc + "`massData-mass`: 5, `massData-center`: {`x`: 2}, `massData-I`: 23"));
        QVERIFY(mass.mass == 5 && mass.centre == (Vec2{2, 0}) && mass.inertia == 3);
        QVERIFY(bodyOf(disc + "`massData-mass`: 5").fixedRotation);
    }

    void jointsTakeOurUnits() {
        const Joint hinge = jointOf("`type`: `revolute`, `enableLimit`: true, `lowerLimit`: -0.7853982, "
                                    "`motorSpeed`: 3.1415927, `maxMotorTorque`: 7, `collideConnected`: true");
        QVERIFY(hinge.limit && hinge.collide && hinge.lower == -45 && hinge.motorSpeed == 180 && hinge.maxTorque == 7);
        QCOMPARE(jointOf("`type`: `prismatic`, `localAxis1`: {`x`: -1, `y`: 1}").axisAngle(), 135);
        QCOMPARE(jointOf("`type`: `wheel`, `localAxisA`: {`y`: 1}").springFrequency(), 0);
        QCOMPARE(jointOf("`type`: `motor`, `anchorA`: {`x`: 3}").anchorA.x, 3);
        QCOMPARE(jointOf("`type`: `pulley`, `lengthA`: 1, `lengthB`: 2, `ratio`: 3").length.value(), 7);
        const Joint mouse = jointOf("`type`: `mouse`, `anchorB`: {`x`: 2, `y`: 2}, `target`: {`x`: 9}, `frequency`: 5");
        QVERIFY(mouse.a.empty() && mouse.anchorA == (Vec2{9, 0}) && mouse.anchorB == (Vec2{1, 0}));
    }

    void imagesTakeTheirWidthFromTheirFile() {
        const QTemporaryDir folder;
        QImage wide(30, 10, QImage::Format_RGB32);
        wide.fill(Qt::red);
        wide.save(folder.filePath("wide.bmp"));
        const Result<Imported> scene =
            read("`body`: [{`position`: {`x`: 5}, `angle`: 1.5707964}], `image`: [{`file`: `.\\\\wide.bmp`, `body`: 0, "
                 "`center`: {`x`: 1}, `scale`: 2, `aspectScale`: 0.5, `flip`: true, `filter`: 0, `opacity`: 0.5, "
                 "`renderOrder`: 3, `colorTint`: [1, 2, 3, 4]}]",
                 folder.filePath("scene.json"));
        const Object& image = *scene->level.find("image-0");
        QVERIFY(image.pose() == (Pose{{5, 1}, 90}));
        QVERIFY(*image.as<Sprite>() == (Sprite{.image = "./wide.bmp",
                                               .on = "body-0",
                                               .size = {3, 2},
                                               .tint = {1, 2, 3, 4},
                                               .opacity = 0.5,
                                               .order = 3,
                                               .flipX = true,
                                               .smooth = false}));
    }

    void namesFoldersAndPropertiesAreKept() {
        const Result<Imported> scene = read(
            "`collisionbitplanes`: {`names`: [`bitplane1`, `water`]}, `body`: [{`name`: `lift`, `path`: `props`, "
            "`customProperties`: [{`name`: `i`, `int`: 3}, {`name`: `f`, `float`: 2}, {`name`: `s`, `string`: `x`}, "
            "{`name`: `b`, `bool`: false}, {`name`: `c`, `color`: [255, 0, 0, 255]}, {`name`: `v`, `vec2`: {`y`: "
            "1.5}}]}]");
        const Object& body = *scene->level.find("body-0");
        QCOMPARE(body.name, "lift");
        QCOMPARE(scene->level.find(body.parent)->name, "props");
        QVERIFY(scene->level.settings().categories[0].empty() && scene->level.settings().categories[1] == "water");
        std::string all;
        for (const CustomProperty& property : body.extras->properties)
            all += property.name + '=' + property.value + ' ';
        QCOMPARE(all, "i=3 f=2.0 s=x b=false c=#ff0000 v.x=0.0 v.y=1.5 ");
    }

    void whatIsDroppedIsReported() {
        const Result<Imported> scene =
            read("`stepsPerSecond`: 30, `subStepping`: true,\n`body`: [{`fixture`: [{},\n{`circle`: {}},\n"
                 "{`edge`: {`vertex2`: {`x`: 1}, `hasVertex0`: true}}]},\n{`type`: 2}],\n"
                 "`joint`: [{`type`: `revolute`, `bodyB`: 1, `lowerLimit`: 1}],\n`image`: [{`file`: `gone.png`, "
                 "`scale`: 1}]");
        QString places;
        for (const Problem& note : scene->notes)
            places += QString("%1:%2 ").arg(note.id.c_str()).arg(note.line);
        QCOMPARE(places, ":1 :1 body-0:2 body-0:3 body-0:4 body-1:5 joint-0:6 image-0:7 ");
        QCOMPARE(test::wordsOf(findErrors(scene->level)), QStringList());
    }

    void aNullForANumberIsReported() {
        const Result<Imported> scene = read("`body`: [{`position`: {`x`: null, `y`: 2}}]");
        QCOMPARE(test::wordsOf(scene->notes), QStringList{"\"x\" is null, and was taken as 0."});
    }

    void listsAreReadInAnyOrderAndSpelling() {
        const Result<Imported> scene =
            read("`joint`: [{`type`: `weld`, `bodyB`: 1}], `image`: [ /* [, */ ], `body`: [{}, {}, {}],\n"
                 "`other`: {`body`: [7]}, `b\\u006fdy`: [ // ],\n{`name`: `]\\`,{`}, /*\n*/ {}], `allowSleep`: false");
        QCOMPARE(test::whyNot(scene), "");
        QCOMPARE(scene->level.size(), 3U);
        QCOMPARE(scene->level.find("body-0")->name, "]\",{");
        QCOMPARE(scene->level.find("body-1")->line, 4);
        QCOMPARE(scene->level.find("joint-0")->as<Joint>()->b, "body-1");
        QCOMPARE(read("`body`: [{}], `body`: null")->level.size(), 0U);
    }

    void theLimitOnValuesHoldsForEachBodyAlone() {
        const QByteArray body = "{\"x\": [" + QByteArray("0,").repeated(4'100'000) + "0]}";
        const Result<Imported> scene = rubeFormat().read({"a.json", "{\"body\": [" + body + ',' + body + "]}", {}});
        QCOMPARE(test::whyNot(scene), "");
        QCOMPARE(scene->level.size(), 2U);
    }

    void damagedScenesGiveAnErrorOrALevel() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.json");
        test::exportTo(rubeFormat(), test::levelOfEverything(folder.path()), path, folder.path());
        const QByteArray whole = test::contentsOf(path);
        test::Random random(3);
        int simulated = 0;
        for (int round = 0; round < test::caseCount(150); ++round) {
            QByteArray text = whole;
            for (int change = 0; change < 2; ++change) {
                const qsizetype at = text.indexOf(": ", random.integer(0, static_cast<int>(text.size()) - 200)) + 2;
                text.insert(at,
                            random.pick(std::array{"0", "-1", "1e38", "1e-40", "[]", "{}", "null", "\"FF800000\""}) +
                                QByteArray(", \"was\": "));
            }
            const Result<Imported> scene = rubeFormat().read({path, text, {}});
            QVERIFY(scene || scene.problem().line > 0);
            if (scene && findErrors(scene->level).empty()) {
                QVERIFY(std::isfinite(length(test::Playing(scene->level).run(10).position("body-00"))));
                ++simulated;
            }
        }
        QVERIFY(simulated > 10);
    }
};
JW_TEST(RubeImportTest)

} // namespace jw

#include "rube_import_test.moc"
