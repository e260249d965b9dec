#include "editor/canvas/canvas.h"
#include "editor/document/open_project.h"
#include "editor/formats/level_files.h"
#include "editor/formats/web/web_format.h"
#include "editor/playtest/attempts/attempts.h"
#include "editor/playtest/attempts/attempts_overlay.h"
#include "editor/playtest/publish/publishing.h"
#include "editor/playtest/runs/run_checker.h"
#include "game/play/saves/progress.h"
#include "game/project/held_files.h"
#include "tests/editor/playtest/published_rooms.h"

#include <QDialog>
#include <QDropEvent>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QMimeData>
#include <QToolButton>
#include <QTreeWidget>

namespace jw {

class AttemptsTest : public QObject {
    Q_OBJECT

    using Fit = OpenAttempt::Fit;

    static QByteArray played(const GameSource& game, std::string_view script, std::optional<Entry> entry = {}) {
        Result<Timeline> run =
            Timeline::create(game, entry ? *entry : firstEntry(game), recordingOf(*parseInputScript(script)));
        run->seek(run->length());
        return QByteArray::fromStdString(writeAttempt(attemptOf(game, *run)));
    }

    struct Rooms : test::PublishedRooms {
        using PublishedRooms::PublishedRooms;

        GameSource onDisk(const QString& name = "cave.jwp") {
            return *openGame(filePath(name).toStdString(), editorFiles());
        }
        const OpenAttempt& at(std::size_t index) { return part<Attempts>().all().at(index); }
        void awaitVerdicts() {
            settle();
            JW_SOON(!part<Attempts>().isBusy());
        }
        void drop(const QStringList& paths) {
            const std::size_t before = part<Attempts>().all().size();
            QList<QUrl> urls;
            for (const QString& path : paths)
                urls << QUrl::fromLocalFile(path);
            QMimeData data;
            data.setUrls(urls);
            QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&canvas(), &enter);
            QDropEvent dropped({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&canvas(), &dropped);
            JW_SOON(part<Attempts>().all().size() == before + static_cast<std::size_t>(paths.size()));
            awaitVerdicts();
        }
        QString cell(int row, int column) { return find<QTreeWidget>("attemptsList")->topLevelItem(row)->text(column); }
        QString remark(std::size_t index) {
            part<Attempts>().choose(at(index).serial);
            return find<QLabel>("attemptsRemark")->text();
        }
        int trailPixels(std::size_t index, const Bounds& place) {
            look(place);
            return canvasPixels(attemptInk(at(index).serial));
        }
        void liftGem() {
            workbench().open(filePath("rooms/the cellar.jwl"));
            document().edit("Lift", [&](EditBuilder& edit) { edit.change(level().handleOf("gem")).position.y = 9; });
        }
    };

    /// The levels in a published folder, as its player has them.
    static GameSource unpacked(const QString& folder, HeldFiles& files) {
        QByteArray packed(4, '\0');
        for (int part = 0;; ++part) {
            QFile file(QString("%1/data-%2.js").arg(folder).arg(part));
            if (!file.open(QIODevice::ReadOnly))
                break;
            packed += QByteArray::fromBase64(file.readAll().split('"').value(1));
        }
        const QByteArray all = qUncompress(packed);
        qsizetype at = all.indexOf('\0');
        const QJsonObject index = QJsonDocument::fromJson(all.left(at++)).object();
        QByteArrayList pieces;
        for (const QJsonValue size : index["sizes"].toArray())
            pieces << all.mid(std::exchange(at, at + size.toInt()), size.toInt());
        const QJsonObject texts = index["files"].toObject();
        for (const QString& path : texts.keys())
            files.add(path.toStdString(), pieces[texts[path].toInt()].toStdString());
        return *openGame(index["start"].toString().toStdString(), files);
    }

    static constexpr const char* spikes = "<hazard id='spikes' x='-3' y='0.3'/>";

private slots:
    void droppedFilesAreListedAndDrawnInEachRoom() {
        Rooms app({std::pair{"hall.jwl", spikes}});
        const QByteArray before = app.read("hall.jwl");
        app.drop({app.put("ann.jwa", played(app.onDisk(), "right*400")),
                  app.put("<b>bob.JWA", played(app.onDisk(), "left*200"))});
        QCOMPARE(app.at(0).fit, Fit::Exact);
        QCOMPARE(app.cell(0, 1), "Won");
        QVERIFY(app.at(0).trace->ticks < 300);
        QCOMPARE(app.cell(0, 3), "0");
        QCOMPARE(app.cell(1, 0), "<b>bob");
        QCOMPARE(app.cell(1, 1), "Stopped in hall.jwl");
        QCOMPARE(app.cell(1, 2), "0:03.33");
        const Result<Trail> trail = computeTrail(app.onDisk(), recordingOf(*parseInputScript("left*200")));
        const auto deaths = std::ranges::count(trail->events, EventType::Death, &Event::type);
        QVERIFY(deaths > 1);
        QCOMPARE(app.cell(1, 3), QString::number(deaths));

        const Bounds left{{-2, 0}, {-1, 1}};
        const Bounds farRight{{5.5, 0}, {6, 1}};
        QVERIFY(app.trailPixels(1, left) > 20);
        QCOMPARE(app.trailPixels(0, farRight.grown(0.2)), 0);
        app.workbench().open(app.filePath("rooms/the cellar.jwl"));
        QCOMPARE(app.trailPixels(1, left), 0);
        QVERIFY(app.trailPixels(0, farRight) > 20);

        app.clickButton("attemptsRemove");
        QCOMPARE(app.cell(0, 0), "<b>bob");
        QCOMPARE(app.canvasPixels(attemptInk(1)), 0);
        app.clickButton("attemptsClear");
        QVERIFY(app.part<Attempts>().all().empty());
        for (const Document* document : app.workbench().documents())
            QVERIFY(!document->isModified());
        QCOMPARE(app.read("hall.jwl"), before);
    }

    void anotherVersionIsNamedAndShownOnlyOnRequest() {
        Rooms app;
        const QString file = app.put("ann.jwa", played(app.onDisk(), "right*400"));
        app.liftGem();
        app.drop({file, app.put("hall-only.jwa", played(app.onDisk(), "right*9"))});
        QCOMPARE(app.at(0).fit, Fit::OtherVersion);
        QCOMPARE(app.at(1).fit, Fit::Exact);
        QVERIFY(app.remark(0).contains("another version of rooms/the cellar.jwl,"));
        QVERIFY(!app.at(0).trace);
        app.clickButton("attemptsAnyway");
        app.awaitVerdicts();
        QCOMPARE(app.cell(0, 1), "Inexact: Won");
        app.trigger("edit.undo");
        app.awaitVerdicts();
        QCOMPARE(app.cell(0, 1), "Won");
    }

    void anExactTrailStaysWhileTheLevelIsEdited() {
        Rooms app;
        app.chooseFile(app.put("ann.jwa", played(app.onDisk(), "right*400")));
        app.trigger("play.openAttempts");
        app.awaitVerdicts();
        const auto trace = app.at(0).trace;
        app.liftGem();
        app.awaitVerdicts();
        QCOMPARE(app.at(0).fit, Fit::Outdated);
        QVERIFY(trace && app.at(0).trace == trace);
        QVERIFY(app.remark(0).contains("rooms/the cellar.jwl"));
    }

    void badFilesEachSayWhatIsWrong() {
        Rooms app;
        const QByteArray good = played(app.onDisk(), "right*20");
        GameSource other = app.onDisk();
        other.project->id = "other";
        app.put("secret.jwl", app.read("hall.jwl"));
        app.drop({app.put("cut.jwa", good.left(good.size() / 2)), app.put("huge.jwa", QByteArray(17 << 20, ' ')),
                  app.put("other.jwa", played(other, "right*20")),
                  app.put("altered.jwa", QByteArray(good).replace("right*20", "right*21")),
                  app.put("stray.jwa", QByteArray(good).replace("hall.jwl", "secret.jwl")),
                  app.put("endless.jwa", QByteArray(good).replace("right*20", "right*99999999")),
                  app.put("empty.jwa", {}), app.filePath("absent.jwa")});
        QVERIFY2(app.remark(0).contains("cut.jwa, line"), qPrintable(app.remark(0)));
        QVERIFY(app.remark(1).contains("16 MB"));
        QVERIFY(app.remark(2).contains("another game"));
        QCOMPARE(app.at(3).fit, Fit::Diverges);
        QVERIFY(app.at(4).fit == Fit::OtherVersion && !app.at(4).canShowAnyway());
        for (std::size_t index = 5; index < 8; ++index)
            QCOMPARE(app.at(index).fit, Fit::Refused);
        for (const OpenAttempt& each : app.part<Attempts>().all())
            QVERIFY(!each.trace);
    }

    void waitsForItsGameToBeOpened() {
        Rooms app;
        app.restart({app.put("ann.jwa", played(app.onDisk(), "right*400"))});
        app.awaitVerdicts();
        QCOMPARE(app.at(0).fit, Fit::OtherGame);
        QVERIFY(app.find<QTreeWidget>("attemptsList")->isVisible());
        app.workbench().open(app.filePath("cave.jwp"));
        app.awaitVerdicts();
        QCOMPARE(app.at(0).fit, Fit::Exact);
    }

    void oneIsWatchedAndKept() {
        Rooms app;
        app.drop({app.put("ann.jwa", played(app.onDisk(), test::thereAndBack))});
        app.clickButton("attemptsWatch");
        app.awaitRun();
        QVERIFY(app.playback().isPlaying() && !app.playback().isLive());
        app.playback().pause();
        app.playback().scrub(app.run().length());
        app.awaitRun();
        QCOMPARE(app.run().timeline()->hash(), app.at(0).trace->hash);
        app.onDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        app.clickButton("attemptsKeep");
        JW_SOON(app.part<RunChecker>().count(RunChecker::Status::Passed) == 1);
        QVERIFY(app.read("cave.jwp").contains(test::thereAndBack.data()));
    }

    void oneThatBeginsInASavedGameIsWatchedFromThere() {
        Rooms app;
        const GameSource game = app.onDisk();
        Entry saved = entryInto(game, game.levels[1], {.inventory = {.pickups = 1}, .done = {{"hall.jwl", {"coin"}}}});
        saved.arrival.door = "west";
        saved.visit = 1;
        app.drop({app.put("ann.jwa", played(game, "right*30 left*60", saved))});
        QCOMPARE(app.at(0).fit, Fit::Exact);
        QVERIFY(!app.find<QToolButton>("attemptsKeep")->isEnabled());
        app.clickButton("attemptsWatch");
        app.awaitRun();
        QCOMPARE(app.document().title(), "the cellar.jwl");
        app.playback().pause();
        app.playback().scrub(90);
        app.awaitRun();
        QCOMPARE(app.run().timeline()->hash(), app.at(0).trace->hash);
        QVERIFY(!app.action("play.keep").isEnabled());
    }

    void aPublishedGamesAttemptMatchesItsSource_data() {
        QTest::addColumn<QString>("opened");
        QTest::addColumn<bool>("whole");
        QTest::newRow("a project") << "cave.jwp" << true;
        QTest::newRow("a level of a project") << "rooms/the cellar.jwl" << false;
        QTest::newRow("a lone level") << "lone/lone.jwl" << false;
        QTest::newRow("an untitled level") << "" << false;
        QTest::newRow("the campaign") << test::sourcePath("resources/campaign/campaign.jwp") << true;
    }
    void aPublishedGamesAttemptMatchesItsSource() {
        if (!hasWebPlayer())
            QSKIP("This build has no web player.");
        QFETCH(QString, opened);
        QFETCH(bool, whole);
        const std::string extras = "<note id='todo' text='Mend this'/><run id='run' input='right*5' expect='alive'/>"
                                   "<instance id='pile' prefab='pile.jwl' x='-6'/>"
                                   "<crate id='odd' x='-8' y='1'><property name='weight' value='3'/></crate>";
        Rooms app({{"hall.jwl", extras}});
        const QByteArray pile = "<level version='2'><crate id='one' y='1'/><pickup id='two' y='3'/></level>";
        app.put("pile.jwl", pile);
        app.put("lone/pile.jwl", pile);
        app.put("lone/lone.jwl", "<level version='2'><box id='floor' y='-0.5' width='60'/><player id='hero' y='0.4'/>" +
                                     QByteArray::fromStdString(extras) + "</level>");
        app.restart({opened.isEmpty() ? app.filePath("lone/pile.jwl") : QDir(app.folder()).filePath(opened)});
        if (opened.isEmpty())
            app.workbench().openCopy(app.filePath("lone/lone.jwl"));
        const std::vector<PublishedGame> games = publishableGames(app.workbench());
        const PublishReport report = publishGame(whole ? games.front() : games.back(), {app.filePath("site")}, {}, {});
        QVERIFY2(!report.page.isEmpty(), report.errors > 0 ? qPrintable(report.findings[0].words) : "");

        HeldFiles files;
        const GameSource published = unpacked(app.filePath("site"), files);
        app.drop({app.put("far.jwa", played(published, "right*400")),
                  app.put("back.jwa", played(published, "right*150 left*200"))});
        QVERIFY2(app.at(0).fit == Fit::Exact, qPrintable(app.remark(0)));
        QVERIFY2(app.at(1).fit == Fit::Exact, qPrintable(app.remark(1)));
    }

    void aRoomWithoutAPlayerIsOfTheSameVersion() {
        Rooms app;
        const QByteArray cellar = app.read("rooms/the cellar.jwl");
        app.put("rooms/the cellar.jwl", QByteArray(cellar).replace("<player id='hero' x='-9' y='0.4'/>", ""));
        QVERIFY(app.read("rooms/the cellar.jwl") != cellar);
        app.drop({app.put("ann.jwa", played(app.onDisk(), "right*400"))});
        QCOMPARE(app.cell(0, 1), "Won");
    }

    void aLoneLevelIsKnownUnderAnotherName() {
        Rooms app;
        app.put("lone/old.jwl", app.read("tower.jwl"));
        const QString file = app.put("ann.jwa", played(app.onDisk("lone/old.jwl"), "right*60"));
        app.restart({app.put("lone/new.jwl", app.read("tower.jwl"))});
        app.drop({file});
        QCOMPARE(app.cell(0, 1), "Won");
    }
};

JW_TEST(AttemptsTest)

} // namespace jw

#include "attempts_test.moc"
