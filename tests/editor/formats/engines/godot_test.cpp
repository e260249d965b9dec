#include "editor/formats/godot/godot_format.h"
#include "tests/editor/formats/engines/engine_support.h"

#include <QDir>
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
