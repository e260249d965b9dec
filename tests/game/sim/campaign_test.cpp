#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/game/sim/trial.h"

#include <QDir>

namespace jw::test {

class CampaignTest : public QObject {
    Q_OBJECT

    static QDir folder() { return {sourcePath("resources/campaign"), "*.jwl", QDir::Name}; }

private slots:
    void hasSixLevelsThatLeadOnToEachOther() {
        const QStringList files = folder().entryList();
        QCOMPARE(files.size(), 6);
        for (qsizetype i = 0; i < files.size(); ++i) {
            const Level level = levelFromFile(folder().filePath(files[i]));
            QCOMPARE(QString::fromStdString(level.find("flag")->as<Zone>()->next), files.value(i + 1));
        }
    }

    void eachIsCanonicalAndFreeOfWarnings() {
        for (const QFileInfo& file : folder().entryInfoList()) {
            const Level level = levelFromFile(file.filePath());
            QCOMPARE(file.fileName() + codesOf(validate(level)), file.fileName());
            QCOMPARE(QByteArray::fromStdString(writeLevel(level)), contentsOf(file.filePath()));
        }
    }

    void eachIsWonByItsRunAndSafeAtItsStartAndCheckpoints() {
        for (const QFileInfo& file : folder().entryInfoList()) {
            const Level level = levelFromFile(file.filePath());
            const Handles runs = level.ofKind(Kind::Run);
            QVERIFY2(!runs.empty(), qPrintable(file.fileName()));
            Trial trial(level);
            QVERIFY2(trial.play(level[runs.front()].as<Run>()->input).sim.won(), qPrintable(file.fileName()));
            QCOMPARE(trial.sim.deaths(), 0);
            QCOMPARE(Trial(level).wait(600).sim.deaths(), 0);
            for (const Handle zone : level.ofKind(Kind::Zone))
                if (level[zone].as<Zone>()->type == ZoneType::Checkpoint)
                    QCOMPARE(Trial(level, {level[zone].position}).wait(600).sim.deaths(), 0);
        }
    }
};
JW_TEST(CampaignTest)

} // namespace jw::test

#include "campaign_test.moc"
