#include "editor/formats/json/json_format.h"
#include "editor/formats/love/love_format.h"
#include "tests/editor/formats/engines/engine_support.h"
#include "tests/editor/formats/engines/love_runner.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace jw {

/// Steps each shipped level in other people's physics engines, and compares where its bodies end up.
class EnginesAgreeTest : public QObject {
    Q_OBJECT

    struct Terms {
        int ticks = 120;
        double tolerance = 0.01;
    };

    /// docs/exporting.md gives the reason for each exception.
    static Terms termsFor(const QString& name) {
        static const QMap<QString, Terms> exceptions{};
        return exceptions.value(name);
    }

    static void addScenes() {
        QTest::addColumn<QString>("path");
        const QStringList paths = test::shippedLevels()
                                  << test::sourcePath("tests/editor/formats/engines/everything.jwl");
        for (const QString& path : paths)
            QTest::newRow(qPrintable(QFileInfo(path).completeBaseName())) << path;
    }

    static void compare(const Level& level, const QJsonObject& places, Terms terms) {
        test::Playing ours(level);
        ours.run(terms.ticks);
        double worst = 0;
        std::string worstId;
        for (const Handle handle : level.ofKind(Kind::Body)) {
            const Object& object = level[handle];
            if (object.as<Body>()->type == BodyType::Static || ours.isGone(object.id))
                continue;
            const QJsonArray theirs = places[QString::fromStdString(object.id)].toArray();
            QVERIFY2(theirs.size() == 2 && theirs[0].isDouble() && theirs[1].isDouble(), object.id.c_str());
            const double apart = distance(ours.position(object.id), {theirs[0].toDouble(), theirs[1].toDouble()});
            if (apart > worst)
                std::tie(worst, worstId) = std::pair(apart, object.id);
        }
        qInfo("%.2f mm apart at most after %d ticks (%s)", worst * 1000, terms.ticks, worstId.c_str());
        QVERIFY(worst <= terms.tolerance);
    }

private slots:
    void inLove_data() { addScenes(); }
    void inLove() {
        QFETCH(QString, path);
        const Level level = test::withoutPlayer(test::levelFromFile(path));
        const Terms terms = termsFor(QTest::currentDataTag());
        compare(level, test::playInLove(level, "idle*" + QString::number(terms.ticks))["places"].toObject(), terms);
    }

    void inPlanck_data() { addScenes(); }
    void inPlanck() {
        QFETCH(QString, path);
        const Level level = test::withoutPlayer(test::levelFromFile(path));
        const Terms terms = termsFor(QTest::currentDataTag());
        const QTemporaryDir folder;
        test::exportTo(jsonFormat(), level, folder.filePath("level.json"));
        const test::Outcome outcome =
            test::runProgram("node", {test::sourcePath("tests/editor/formats/engines/planck/step.cjs"),
                                      folder.filePath("level.json"), QString::number(terms.ticks)});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        compare(level, QJsonDocument::fromJson(outcome.output.toUtf8()).object(), terms);
    }
};
JW_TEST(EnginesAgreeTest)

} // namespace jw

#include "engines_agree_test.moc"
