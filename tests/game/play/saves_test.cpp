#include "game/project/disk_files.h"
#include "game/session/level_digest.h"
#include "game/session/session.h"
#include "game/xml/level_xml.h"
#include "game/xml/record.h"
#include "tests/game/play/game_rig.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>
#include <QThread>

#include <atomic>

namespace jw::test {

class SavesTest : public QObject {
    Q_OBJECT

    /// As far as the cellar's checkpoint, and then the power fails.
    static void playABit(Computer& computer) {
        GameRig rig(computer);
        rig.choose("New game");
        QVERIFY(rig.runToCheckpoint());
    }
    static bool hasDashAndCoins(const GameRig& rig) {
        return rig.frame().inventory.abilities.has(Ability::Dash) && rig.frame().pickups == 2;
    }

private slots:
    void isWrittenAtDoorsCheckpointsAndOnQuitting() {
        Computer computer;
        const auto saved = [&] { return readSavedGame(computer.storage.texts.at(Computer::save))->entry; };
        GameRig rig(computer);
        rig.choose("New game");
        QVERIFY(rig.runUntil([&] { return rig.level() == "cellar.jwl"; }));
        QVERIFY(saved().path == "cellar.jwl" && saved().arrival.door == "in" && saved().arrival.checkpoint.empty());
        QVERIFY(rig.runToCheckpoint());
        QCOMPARE(saved().arrival.checkpoint, "lamp");
        rig.wait(100);
        rig.tap("Escape");
        rig.choose("Quit");
        QCOMPARE(saved().memory.ticks, rig.frame().tick);

        GameRig again(computer);
        again.tap("Enter");
        QVERIFY(again.level() == "cellar.jwl" && hasDashAndCoins(again));
        JW_NEAR(again.frame().player->position.x, 24, 0.01);
        QVERIFY(again.texts().starts_with(scoreTime(rig.frame().tick * secondsPerTick, rig.words) + "|2|0"));
    }

    void playGoesOnWhileTheStorageIsBusy() {
        struct BusyStorage : test::MemoryStorage {
            std::atomic<bool> busy = false;
            bool write(const std::string& name, const std::string& text) override {
                for (const QDeadlineTimer patience(10'000); busy && !patience.hasExpired();)
                    QThread::msleep(1);
                return !busy && MemoryStorage::write(name, text);
            }
        } storage;
        const QTemporaryDir folder;
        const auto texts = Computer().files.texts;
        for (const auto& [path, text] : texts)
            test::putFile(folder.filePath(QString::fromStdString(fileNameOf(path))), QByteArray::fromStdString(text));
        const DiskFiles files;
        GameRig rig(*openGame(folder.filePath("cave.jwp").toStdString(), files), &storage);
        rig.choose("New game");
        storage.busy = true;
        QVERIFY(rig.runUntil([&] { return rig.level() == "cellar.jwl"; }));
        rig.wait(10);
        QVERIFY(!rig.shows("could not be saved"));
        storage.busy = false;
        rig.game.hide();
        QCOMPARE(readSavedGame(storage.texts.at(Computer::save))->entry.path, "cellar.jwl");
    }

    void aBrokenDoorIsToldOfWithoutTheGamesFolder() {
        Computer computer;
        computer.putLevel("cellar.jwl", "Cellar", "");
        GameRig rig(computer);
        rig.choose("New game");
        QVERIFY(rig.runUntil([&] { return rig.game.screen() == Screen::Question; }));
        QVERIFY2(rig.game.page().text.starts_with("hall.jwl:1:"), rig.game.page().text.c_str());
    }

    void newGameAndRestartAskBeforeProgressGoes() {
        Computer computer;
        playABit(computer);
        const std::string before = computer.storage.texts.at(Computer::save);
        GameRig rig(computer);
        rig.choose("New game");
        rig.tap("Enter");
        QVERIFY(rig.game.screen() == Screen::Title && computer.storage.texts.at(Computer::save) == before);
        rig.choose("Continue");
        rig.tap("KeyR");
        rig.choose("Restart level");
        JW_NEAR(rig.frame().player->position.x, 20, 0.01);
        rig.tap("KeyP");
        for (const char* label : {"Title screen", "New game", "New game"})
            rig.choose(label);
        QVERIFY(rig.level() == "hall.jwl" && rig.frame().inventory == Inventory());
        QCOMPARE(readSavedGame(computer.storage.texts.at(Computer::save))->visited.size(), 1U);
    }

    void survivesAnUpdate_data() {
        QTest::addColumn<QString>("levels");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("level");
        QTest::addColumn<double>("x");
        const QString door = "<door id='in' x='20' y='1' to='hall.jwl'/>";
        const QString all = door + "<pickup id='coin' x='22' y='0.5'/><checkpoint id='lamp' x='24' y='0.5'/>"
                                   "<goal id='on' x='30' y='0.5'/>";
        const QString same = "hall.jwl cellar.jwl";
        const auto row = [](const char* tag, const QString& levels, const QString& file, const QString& name,
                            const QString& objects, const QString& level,
                            double x) { QTest::newRow(tag) << levels << file << name << objects << level << x; };
        row("no checkpoint", same, "cellar.jwl", "Cellar", door, "cellar.jwl", 20);
        row("no door either", same, "cellar.jwl", "Cellar", "", "cellar.jwl", 0);
        row("ids of other things", same, "cellar.jwl", "", "<crate id='lamp' x='7'/><ladder id='in' x='9'/>",
            "cellar.jwl", 0);
        row("renamed file", "hall.jwl vault.jwl tower.jwl", "vault.jwl", "Cellar", door, "vault.jwl", 20);
        row("renamed file and title", "hall.jwl vault.jwl tower.jwl", "vault.jwl", "Vault", all, "vault.jwl", 24);
        row("moved", "hall.jwl low/cellar.jwl", "low/cellar.jwl", "", "", "cellar.jwl", 0);
        row("replaced", "hall.jwl attic.jwl", "attic.jwl", "Attic", door, "hall.jwl", 0);
        row("listed but missing", same, "attic.jwl", "Attic", "", "hall.jwl", 0);
        row("all new", "attic.jwl", "attic.jwl", "Attic", "", "attic.jwl", 0);
    }
    void survivesAnUpdate() {
        QFETCH(const QString, levels);
        QFETCH(const QString, file);
        QFETCH(const QString, name);
        QFETCH(const QString, objects);
        QFETCH(const QString, level);
        QFETCH(const double, x);
        Computer computer;
        playABit(computer);
        computer.files.texts.erase("/game/cellar.jwl");
        computer.putProject(levels, "id='cave' name='Cave II'");
        computer.putLevel(file.toStdString(), name.toStdString(), objects.toStdString());
        GameRig rig(computer);
        QCOMPARE(rig.shows("is gone"), level == "hall.jwl" || level == "attic.jwl");
        rig.choose("Continue");
        QCOMPARE(rig.level(), level.toStdString());
        JW_NEAR(rig.frame().player->position.x, x, 0.01);
        QVERIFY(hasDashAndCoins(rig));
        const Handle coin = rig.game.run().level().handleOf("coin");
        QVERIFY(coin == Handle::None || rig.frame().isGone(coin));
    }

    void aDamagedOrNewerOneIsSetAside() {
        Computer computer;
        playABit(computer);
        const QString good = QString::fromStdString(computer.storage.texts.at(Computer::save));
        const auto changed = [&](const char* from, const char* to) {
            return QString(good).replace(from, to).toStdString();
        };
        const std::vector<std::pair<std::string, std::string>> cases{
            {good.left(good.size() / 2).toStdString(), ".damaged-1"},
            {"", ".damaged-2"},
            {changed("pickups=\"2\"", "pickups=\"-2\""), ".damaged-3"},
            {changed("dash", "flight"), ".damaged-4"},
            {changed("memory", "memoir"), ".damaged-5"},
            {changed("version=\"1\"", "version=\"2\""), ".newer-1"}};
        for (const auto& [text, ending] : cases) {
            computer.storage.texts[Computer::save] = text;
            GameRig rig(computer);
            QVERIFY(rig.shows("set aside as " + (Computer::save + ending)) && !rig.shows("Continue"));
            rig.choose("New game");
            QVERIFY(readSavedGame(computer.storage.texts.at(Computer::save)));
        }
        for (const auto& [text, ending] : cases)
            QCOMPARE(computer.storage.texts.at(Computer::save + ending), text);
    }

    void oneThatCannotBeSetAsideIsNotOverwritten() {
        Computer computer;
        computer.storage.texts[Computer::save] = "<saved";
        computer.storage.full = true;
        GameRig rig(computer);
        QVERIFY(rig.shows("left as it is"));
        computer.storage.full = false;
        rig.choose("New game");
        QVERIFY(rig.shows("could not be saved"));
        QCOMPARE(computer.storage.texts.at(Computer::save), "<saved");
    }

    void damagedOptionsAreSetAside() {
        Computer computer;
        computer.storage.texts["options.xml"] = "<options version='1' music='loud'/>";
        QVERIFY(GameRig(computer).shows("set aside as options.xml.damaged-1"));
    }

    void withoutStorageItStillPlaysAndContinues() {
        Computer computer;
        GameRig rig(computer, [](GameHost& host) { host.storage = nullptr; });
        QVERIFY(rig.shows("cannot be saved here"));
        rig.choose("New game");
        QVERIFY(rig.runToCheckpoint() && !rig.shows("saved"));
        rig.tap("KeyP");
        rig.choose("Title screen");
        rig.choose("Continue");
        QVERIFY(rig.level() == "cellar.jwl" && hasDashAndCoins(rig));
    }

    void continuesInALevelThatOnlyADoorNames() {
        Computer computer;
        computer.putProject("hall.jwl");
        GameRig rig(computer);
        rig.choose("New game");
        QVERIFY(rig.runToCheckpoint());
        rig.tap("KeyP");
        rig.choose("Title screen");
        rig.choose("Continue");
        QCOMPARE(rig.level(), "cellar.jwl");
    }

    void gamesDoNotShareOneAndALoneLevelHasNone() {
        Computer computer;
        std::set<std::string> names;
        for (const char* attributes : {"id='a'", "id='A'", "id='../a'", "id='洞'", "id='窟'", "name='A'", "name='B'"}) {
            computer.putProject("hall.jwl", attributes);
            const std::string name = savedGameName(*openGame(Computer::project, computer.files));
            QVERIFY(names.insert(name).second && name.find('/') == std::string::npos);
        }
        GameRig rig(*openGame("/game/hall.jwl", computer.files), &computer.storage);
        QVERIFY(rig.runToCheckpoint());
        rig.game.hide();
        QVERIFY(computer.storage.texts.empty());
    }

    void anAttemptReplaysToItsHash() {
        Computer computer;
        playABit(computer);
        std::string file;
        GameRig rig(computer, [&](GameHost& host) {
            host.saveFile = [&](const std::string& name, const std::string& text) { return file = text, name; };
        });
        rig.choose("Continue");
        rig.tap("KeyC");
        QVERIFY(rig.runUntil([&] { return rig.game.screen() == Screen::Ending; }));
        rig.wait(60);
        rig.choose("Save my attempt");
        QVERIFY(rig.shows("Saved as cave-attempt.jwa"));

        const GameSource game = *openGame(Computer::project, computer.files);
        Result<Attempt> attempt = readAttempt(file);
        QVERIFY(attempt && attempt->game == "cave" && writeAttempt(*attempt) == file);
        QVERIFY(attempt->levels ==
                (std::vector<Attempt::LevelPlayed>{{"cellar.jwl", playDigest(*game.load(game.levels[1]))},
                                                   {"tower.jwl", playDigest(*game.load(game.levels[2]))}}));
        attempt->entry.path = levelNamed(game, attempt->entry.path);
        Result<Session> session = Session::create(game, attempt->entry);
        for (const Input& input : attempt->inputs)
            session->tick(input);
        QVERIFY(session->won());
        QCOMPARE(session->hash(), attempt->hash);
    }

    void anAttemptKeepsDragsAndRefusesWhatIsTooLong() {
        const Attempt attempt{
            "<&\">", {"a b.jwl"}, {{Button::Left}, {{}, Vec2{0.1, 1.0 / 3}}, {}}, {}, ~std::uint64_t{0}};
        const std::string text = writeAttempt(attempt);
        QVERIFY(*readAttempt(text) == attempt);
        const Result<Attempt> endless =
            readAttempt(QString::fromStdString(text).replace("left", "left*999999999").toStdString());
        QVERIFY(!endless && endless.problem().line > 1);
        QCOMPARE(readAttempt(text + std::string(recordBytes, ' ')).problem().code, "too-large");
    }

    void aLevelsDigestFollowsPlayAlone() {
        const std::string ground = "<material id='m'/><terrain id='t' materials='m'><row cells='1*9'/></terrain>";
        const std::string gate = "<box id='b'/><plate id='p'><wire target='b' action='remove'/></plate>";
        const auto digest = [](const std::string& objects, const char* root = "") {
            return playDigest(*readLevel("<level version='2' " + std::string(root) + ">" + objects + "</level>"));
        };
        const auto changed = [&](const char* from, const char* to) {
            return digest(QString::fromStdString(ground + gate).replace(from, to).toStdString());
        };
        const std::uint64_t plain = digest(ground + gate);
        QCOMPARE(
            digest(gate + "<note text='x'/><run input='right'/><!-- c --><sprite image='a.png'/>" + ground, "name='N'"),
            plain);
        QCOMPARE(changed("<box", "<box name='Gate'"), plain);
        for (const std::uint64_t other :
             {changed("1*9", "1*8"), changed("id='m'", "id='m' acts='hazard'"), changed("<box", "<box x='0.001'"),
              changed("<box", "<box friction='0'"), changed("remove", "start"), digest(ground + gate, "bottom='-3'")})
            QVERIFY(other != plain);
    }
};
JW_TEST(SavesTest)

} // namespace jw::test

#include "saves_test.moc"
