#include "editor/formats/json/json_format.h"
#include "game/xml/level_xml.h"
#include "tests/editor/formats/engines/engine_support.h"
#include "tests/editor/formats/engines/level_schema.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw {

class JsonExportTest : public QObject {
    Q_OBJECT

    static QString schemaPath() { return test::sourcePath("resources/schemas/level.schema.json"); }
    static test::Outcome validate(const QStringList& files) {
        QStringList arguments{"-m", "jsonschema", schemaPath()};
        for (const QString& file : files)
            arguments << "-i" << file;
        return test::runProgram("/usr/bin/python3", arguments);
    }
    static QJsonDocument exported(const Level& level, const QString& folder = {}) {
        return QJsonDocument::fromJson(jsonFormat().write({level, folder, "level.json", {}})->files.back().bytes);
    }
    static QJsonValue withId(const QJsonValue& list, const char* id) {
        for (const QJsonValueRef item : list.toArray())
            if (item.toObject()["id"] == id)
                return item;
        return {};
    }

private slots:
    void theSchemaFollowsThePropertyTables() {
        if (qEnvironmentVariableIsSet("JW_UPDATE"))
            test::putFile(schemaPath(), test::levelJsonSchema());
        QVERIFY2(test::contentsOf(schemaPath()) == test::levelJsonSchema(),
                 "Run this test with JW_UPDATE=1 to rewrite it.");
    }

    void exportsPassTheSchema() {
        const QTemporaryDir folder;
        QStringList files{folder.filePath("everything.json")};
        test::exportTo(jsonFormat(), test::levelOfEverything(folder.path()), files[0], folder.path());
        files += folder.filePath("painted.json");
        test::exportTo(
            jsonFormat(),
            *readLevel(
                "<level version='2'><tileset id='s'><tile index='0' frames='0*5 1*5' outline='0,0 9,0 9,9'/></tileset>"
                "<material id='m'><rule mask='4' tile='1'/></material><terrain materials='m' "
                "tilesets='s'><row cells='1 1sh'/><pinned cells='1'/></terrain></level>"),
            files.last(), folder.path());
        for (const QString& path : test::shippedLevels()) {
            files += folder.filePath(QFileInfo(path).fileName() + ".json");
            test::exportTo(jsonFormat(), test::levelFromFile(path), files.last(), QFileInfo(path).path());
        }
        JW_NEED_PROGRAM("python3");
        const test::Outcome outcome = validate(files);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors.left(900)));

        test::putFile(files[0], test::contentsOf(files[0]).replace("\"friction\": 0.6, ", ""));
        QVERIFY(validate({files[0]}).errors.contains("'friction' is a required property"));
    }

    void defaultsAndWhatIsImplicitAreWrittenOut() {
        const QTemporaryDir folder;
        const QJsonDocument level = exported(test::levelOfEverything(folder.path()), folder.path());
        QCOMPARE(level["settings"]["gravity-y"].toDouble(), -20);
        const QJsonValue crate = withId(level["bodies"], "crate");
        QCOMPARE(crate["shapes"][0]["friction"].toDouble(), 0.6);
        QCOMPARE(crate["mass-data"]["mass"].toDouble(), 1);
        const QJsonValue outline = withId(level["bodies"], "hill")["shapes"][0];
        QCOMPARE(outline["points"].toArray().size(), 6);
        QVERIFY(outline["pieces"].toArray().size() >= 2);
        QCOMPARE(withId(level["bodies"], "gate")["parent"].toString(), "placed");
        QCOMPARE(withId(level["bodies"], "ferry")["timeline"]["keys"][2].toArray(), (QJsonArray{2.25, 4, 0}));
        QCOMPARE(withId(level["joints"], "balance")["length-a"].toDouble(), 5.25);
        QCOMPARE(withId(level["zones"], "goal")["hitbox-height"].toDouble(), 2);
        QCOMPARE(withId(level["markers"], "exit-door")["properties"][1]["value"], QJsonValue(true));
        QCOMPARE(withId(level["sprites"], "walker")["frame-images"].toArray().size(), 2);
        QCOMPARE(withId(level["tilesets"], "blocks")["image"].toString(), "level_images/sheet.png");
        QCOMPARE(withId(level["tile-layers"], "backdrop")["rows"][0]["cells"][0].toArray(), (QJsonArray{1, 2, 0}));
    }

    void namesStayText() {
        Level level;
        level.editSettings().name = std::string(test::hostileText) + "\x01\x7f";
        QCOMPARE(exported(level)["settings"]["name"].toString().toStdString(), level.settings().name);
    }
};
JW_TEST(JsonExportTest)

} // namespace jw

#include "json_export_test.moc"
