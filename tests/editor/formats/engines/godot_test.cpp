#include "editor/formats/godot/godot_format.h"
#include "tests/editor/formats/engines/engine_support.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw {

class GodotTest : public QObject {
    Q_OBJECT

    /// A project of its own, with scenes exported to a folder inside it at 50 pixels a metre.
    class Project {
    public:
        QString folder() const { return folder_.path(); }

        void add(const Level& level, int ticks, const QString& levelFolder = {}) {
            const QString name = QString("levels/scene %1.tscn").arg(scenes_.size());
            QDir(folder()).mkpath("levels");
            hasImages_ |=
                test::exportTo(godot3Format(), level, folder_.filePath(name), levelFolder, {50}).files.size() > 1;
            scenes_.append(QJsonArray{"res://" + name, ticks});
        }

        /// What godot/check.gd reports of each scene. Any error that Godot prints fails the current test.
        QList<QJsonObject> play() const {
            test::putFile(folder_.filePath("project.godot"), "config_version=4\n");
            test::putFile(folder_.filePath("scenes.json"), QJsonDocument(scenes_).toJson());
            if (hasImages_)
                importImages();
            test::putFile(folder_.filePath("check.gd"), script("check.gd"));
            const test::Outcome outcome =
                test::runProgram("godot3-server", {"--path", folder(), "--fixed-fps", "60", "-s", "check.gd"});
            if (outcome.status != 0 || outcome.errors.contains("ERROR") || outcome.output.contains("ERROR"))
                QTest::qFail(qPrintable(outcome.errors.left(1500)), __FILE__, __LINE__);
            QList<QJsonObject> reports;
            for (QString line : outcome.output.split('\n'))
                if (line.startsWith("REPORT "))
                    reports += QJsonDocument::fromJson(line.replace("\\'", "'").mid(7).toUtf8()).object();
            reports.resize(scenes_.size());
            return reports;
        }

    private:
        static QByteArray script(const QString& name) {
            return test::contentsOf(test::sourcePath("tests/editor/formats/engines/godot/" + name));
        }
        /// Godot's editor imports a project's images before it packs the project.
        void importImages() const {
            test::putFile(folder_.filePath("export_presets.cfg"), script("export_presets.cfg"));
            test::runProgram("godot3-server", {"--path", folder(), "--export-pack", "pack", "pack.pck"});
        }

        QTemporaryDir folder_;
        QJsonArray scenes_;
        bool hasImages_ = false;
    };

    static QJsonObject play(const std::string& objects, int ticks) {
        Project project;
        project.add(test::levelFrom(objects), ticks);
        return project.play().first();
    }
    static Vec2 placeOf(const QJsonObject& report, const char* id) {
        return Vec2{report[id]["x"].toDouble(1e9), -report[id]["y"].toDouble(1e9)} / 50;
    }
    static QByteArray godot4Text(const Level& level, const QString& folder) {
        return godot4Format().write({level, folder, folder + "/level.tscn", {50}})->files.back().bytes;
    }

private slots:
    void initTestCase() { JW_NEED_PROGRAM("godot3-server"); }

    void aTileLayerIsATileMap() {
        const QTemporaryDir art;
        QImage sheet(32, 16, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        sheet.setPixelColor(20, 3, Qt::blue);
        sheet.save(art.filePath("sheet.png"));
        Project project;
        project.add(test::levelFrom("<tileset id='set' image='sheet.png' tile-width='16' tile-height='16' columns='2'/>"
                                    "<tiles id='t' x='1' tilesets='set' pixels-per-metre='16'><row column='-2' "
                                    "row='-1' cells='1 0 2 1'/></tiles>"),
                    1, art.path());
        const QJsonArray cells = project.play().first()["t"][u"cells"].toArray();
        QCOMPARE(cells.size(), 3);
        for (const QJsonArray& cell :
             {QJsonArray{-50, -50, 1, 16}, QJsonArray{50, -50, 19, 16}, QJsonArray{100, -50, 1, 16}})
            QVERIFY2(cells.contains(cell), QJsonDocument(cells).toJson(QJsonDocument::Compact));
    }

    void everyShippedLevelLoadsWithAllItsBodies() {
        Project project;
        std::vector<Level> levels;
        for (const QString& path : test::shippedLevels())
            project.add(levels.emplace_back(test::levelFromFile(path)), 30, QFileInfo(path).path());
        const QList<QJsonObject> reports = project.play();
        QVERIFY(levels.size() >= 18);
        for (std::size_t i = 0; i < levels.size(); ++i)
            for (const Handle handle : levels[i].ofKind(Kind::Body))
                QVERIFY2(reports[static_cast<qsizetype>(i)][levels[i][handle].id.c_str()]["class"].toString().endsWith(
                             "Body2D"),
                         levels[i][handle].id.c_str());
    }

    void everyKindOfObjectLoads() {
        const QTemporaryDir art;
        Project project;
        project.add(test::levelOfEverything(art.path()), 60, art.path());
        const QJsonObject report = project.play().first();
        QCOMPARE(report["hero"]["class"].toString(), "Position2D");
        QCOMPARE(report["goal"]["class"].toString(), "Area2D");
        QCOMPARE(report["walker"]["class"].toString(), "AnimatedSprite");
        QCOMPARE(report["exit-door"]["properties"].toObject(), (QJsonObject{{"leads-to", "attic"}, {"locked", true}}));
        JW_NEAR(report["banner"]["width"].toDouble(), 200, 0.01);
        JW_NEAR(report["banner"]["rotation"].toDouble(), -pi / 6, 1e-4);
        JW_NEAR(distance(placeOf(report, "skin"), placeOf(report, "crate")), 0, 1e-4);
        JW_NEAR(distance(placeOf(report, "spikes") - placeOf(report, "ferry"), {0, 0.3}), 0, 1e-4);
        JW_NEAR(placeOf(report, "guard").x, 22, 0.1);
        QVERIFY(placeOf(report, "parcel").x > -15);
    }

    void aCrateFallsAsFastAsHereAndRestsOnTheFloor() {
        const std::string level = R"(<box y="-0.5" width="10"/><crate id="crate" y="4"/>)";
        JW_NEAR(placeOf(play(level, 30), "crate").y, 4 - 20 * 0.25 / 2, 0.25);
        JW_NEAR(distance(placeOf(play(level, 180), "crate"), {0, 0.5}), 0, 0.02);
    }

    void aPlatformCoversItsTravelAndCarriesACrate() {
        const QJsonObject report = play(R"(<platform id="ferry" x="1" width="3" travel-x="4" easing="smooth"/>
            <crate id="rider" x="1" y="1"/><platform id="wheel" y="9" travel-x="1" spin="10"/>)",
                                        241);
        JW_NEAR(report["ferry"]["left"].toDouble() / 50, 1, 0.01);
        JW_NEAR(report["ferry"]["right"].toDouble() / 50, 5, 0.01);
        JW_NEAR(placeOf(report, "ferry").x, 1, 0.01);
        JW_NEAR(report["rider"]["right"].toDouble() / 50, 5, 0.1);
        JW_NEAR(report["wheel"]["right"].toDouble() / 50, 1, 0.01);
        JW_NEAR(report["wheel"]["rotation"].toDouble(), -toRadians(40), 0.02);
    }

    void jointsHold() {
        const QJsonObject report = play(R"(
            <crate id="bob" x="2" y="5"/><joint type="revolute" b="bob" ay="5" bx="-2"/>
            <crate id="arm" x="11" y="5"/><joint type="weld" b="arm" ax="10.5" ay="5" bx="-0.5"/>
            <crate id="weight" x="20" y="3"/><joint type="distance" b="weight" ax="20" ay="5" frequency="1" damping-ratio="1"/>
            <crate id="slider" x="30" y="5"/><joint type="prismatic" b="slider" ax="30" ay="5" axis="45" limit="true" lower="-2" upper="1"/>
            <crate id="tyre" x="40" y="5"/><joint type="wheel" b="tyre" ax="40" ay="5" frequency="2"/>)",
                                        200);
        JW_NEAR(distance(placeOf(report, "bob"), {0, 5}), 2, 0.05);
        QVERIFY(report["bob"]["left"].toDouble() < -50);
        JW_NEAR(distance(placeOf(report, "arm"), {11, 5}), 0, 0.05);
        JW_NEAR(placeOf(report, "weight").y, 3 - 20 / (4 * pi * pi), 0.08);
        JW_NEAR(distance(placeOf(report, "slider"), {30 - std::sqrt(2), 5 - std::sqrt(2)}), 0, 0.05);
        JW_NEAR(distance(placeOf(report, "tyre"), {40, 5 - 20 / (16 * pi * pi)}), 0, 0.05);
    }

    void aOneWayShapeHoldsFromAboveHoweverItIsTurned() {
        const std::pair<const char*, const char*> shelves[] = {
            {"", R"(<rect width="3" height="0.25")"},
            {R"(angle="180")", R"(<rect width="3" height="0.25")"},
            {R"(angle="90")", R"(<rect width="0.25" height="3")"},
            {R"(angle="30")", R"(<rect angle="150" width="3" height="0.25")"},
            {R"(angle="180")", R"(<polygon points="-2,-0.125 2,-0.125 0,0.2")"},
            {R"(angle="180")", R"(<chain points="-2,-0.125 2,-0.125")"}};
        Project project;
        for (const auto& [turn, shape] : shelves)
            for (const char* start : {R"(y="1.5")", R"(y="-1.5" velocity-y="11")"})
                project.add(
                    test::levelFrom(
                        QString(R"(<body type="static" y="-0.125" %1>%2 one-way="true"/></body><crate id="crate" %3/>)")
                            .arg(turn, shape, start)
                            .toStdString()),
                    150);
        for (const QJsonObject& report : project.play())
            JW_NEAR(placeOf(report, "crate").y, 0.5, 0.03);
    }

    void aTurnedConveyorRunsTheSameWayOnTop() {
        for (const char* belt : {R"(width="20")", R"(width="20" angle="180")", R"(height="20" angle="90")"}) {
            const std::string level =
                std::string(R"(<crate id="crate" y="0.5"/><box y="-0.5" conveyor="2" )") + belt + "/>";
            JW_NEAR(placeOf(play(level, 120), "crate").x, 3.8, 0.2);
        }
    }

    void bounceIsTheLargerOfTwo() {
        // From 3.5 m above its rest, at half the speed, it rises a quarter as high.
        const std::string ball = R"(<body id="ball" type="dynamic" y="4"><circle restitution="0.5"/></body>)";
        const std::string crates = R"(<crate x="-3" y="0.5"/><crate x="3" y="0.5"/>)";
        const std::string bouncy = R"(<box y="-0.5" width="10" restitution="0.5"/>)";
        const std::vector<std::string> levels{
            bouncy + ball, bouncy + ball + crates, R"(<box y="-0.5" width="10"/>)" + ball + crates,
            bouncy + ball + R"(<body type="dynamic" x="3" y="4"><circle restitution="0.5"/></body>)",
            R"(<platform y="-0.5" width="10" restitution="0.5"/><crate id="ball" y="4" fixed-rotation="true"/>)"};
        Project project;
        for (const std::string& level : levels)
            project.add(test::levelFrom(level), 180);
        for (const QJsonObject& report : project.play()) {
            JW_NEAR(-report["ball"]["peak"].toDouble() / 50, 0.5 + 3.5 / 4, 0.25);
            JW_NEAR(placeOf(report, "ball").y, 0.5, 0.03);
        }
    }

    void frictionIsTheMeanOfTwo() {
        Project project;
        std::vector<double> stops;
        for (const char* ground : {"box", "platform"})
            for (const auto& [floor, crate] : {std::pair{0.1, 0.6}, {0.6, 0.1}, {2.0, 0.2}}) {
                const Level level =
                    test::levelFrom(QString(R"(<box y="-9"/><box x="2" y="-9"/><%1 y="-0.5" width="40" friction="%2"/>
                    <crate id="crate" y="0.5" velocity-x="6" fixed-rotation="true" friction="%3"/>)")
                                        .arg(ground)
                                        .arg(floor)
                                        .arg(crate)
                                        .toStdString());
                project.add(level, 150);
                stops.push_back(test::Playing(level).run(150).position("crate").x);
            }
        const QList<QJsonObject> reports = project.play();
        for (std::size_t i = 0; i < stops.size(); ++i)
            JW_NEAR(placeOf(reports[static_cast<qsizetype>(i)], "crate").x, stops[i], 0.25);
    }

    void whatGodotCannotMixOrHoldIsALoss() {
        const Level level = test::levelFrom(R"(<box/><crate/><crate/><crate/><crate id="ball" restitution="0.5"/>
            <crate id="other-ball" restitution="0.5"/><platform id="wheel" spin="9" one-way="true"/>)");
        const QStringList losses = test::wordsOf(godot4Format().write({level, {}, "level.tscn", {}})->losses);
        QCOMPARE(losses.size(), 3);
        QVERIFY(losses[0].startsWith("ball: Godot mixes bounce") && losses[1].startsWith("other-ball:"));
        QCOMPARE(losses[2], "wheel: its one-way side turns with it.");
    }

    void aZoneSeesEveryCategory() {
        const std::string level = R"(<box y="-0.5" width="10" category="2" mask="2"/>
            <crate id="crate" y="0.5" category="2" mask="2"/><trigger id="zone" y="0.8" by="crate"/>)";
        const QJsonObject report = play(level, 30);
        JW_NEAR(placeOf(report, "crate").y, 0.5, 0.02);
        QCOMPARE(report["zone"]["sees"].toInt(), 1);
        const QByteArray four = godot4Text(test::levelFrom(level), {});
        QVERIFY(four.mid(four.indexOf("\"Area2D\"")).contains("collision_mask = 65535"));
    }

    void aSleeperStaysUntilItIsTouched() {
        const QJsonObject report = play(R"(<crate id="still" y="5" angle="10" asleep="true" velocity-x="2"/>
            <crate id="struck" x="5" y="5" asleep="true"/><crate x="5" y="7"/>
            <crate id="sleepless" x="10" y="5" asleep="true" can-sleep="false"/>)",
                                        90);
        JW_NEAR(distance(placeOf(report, "still"), {0, 5}), 0, 1e-4);
        QVERIFY(placeOf(report, "struck").y < -5 && placeOf(report, "sleepless").y < -5);
    }

    void namesStayText() {
        Level level;
        level.editSettings().name = test::hostileText;
        for (const char* id : {"first", "second"}) {
            Object crate = makeBox(id, BodyType::Dynamic, {id[0] == 'f' ? 0.0 : 2.0, 0});
            crate.name = test::hostileText;
            crate.extras.edit().properties.push_back({.name = crate.name, .value = crate.name});
            level.add(crate);
        }
        level.add(Object::make("pin", {}, Joint{.a = "first", .b = "second", .anchorA = {2, 0}}));
        level.add(Object::make("note", {}, Note{.text = std::string(test::hostileText)}));
        Project project;
        project.add(level, 2);
        const QJsonObject report = project.play().first();
        const QString text = QString::fromStdString(std::string(test::hostileText));
        QCOMPARE(report["first"]["name"].toString(), text);
        QCOMPARE(report["second"]["properties"][text].toString(), text);
    }

    void godot4HasItsOwnSpellings() {
        const QTemporaryDir folder;
        const QByteArray text = godot4Text(test::levelOfEverything(folder.path()), folder.path());
        QVERIFY(text.split('\n').first().endsWith("format=3]"));
        for (const char* wanted : {"\"AnimatableBody2D\"", "\"Marker2D\"", "\"Sprite2D\"", "\"AnimatedSprite2D\"",
                                   "type=\"Texture2D\" id=\"1\"", "size = Vector2(2000, 50)", "SubResource(\"1\")",
                                   "metadata/id = \"crate\"", "lock_rotation = true", "@export var",
                                   "texture_filter = 1", "constant_force = Vector2(0, -25)"})
            QVERIFY2(text.contains(wanted), wanted);
        for (const char* old : {"Pool", "extents", "KinematicBody2D", "__meta__", "Physics2DServer", "margin_left"})
            QVERIFY2(!text.contains(old), old);
    }
};
JW_TEST(GodotTest)

} // namespace jw

#include "godot_test.moc"
