#include "editor/formats/level_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/parts.h"
#include "game/level/properties/versions.h"
#include "game/play/saves/options.h"
#include "game/play/saves/progress.h"
#include "game/replay/run_check.h"
#include "game/session/session.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QDirIterator>

namespace jw::test {

/// A level, a project and a player's files that use all that version 2 of the format brought.
class FrozenGameTest : public QObject {
    Q_OBJECT

    using Names = std::set<QString>;

    static QString frozen(const QString& name) { return sourcePath("tests/app/commands/frozen/version-2/" + name); }
    static GameSource gameAt(const QString& name) {
        const Result<GameSource> game = openGame(absolutePath(frozen(name)).toStdString(), editorFiles());
        if (!game)
            qFatal("%s does not open", qPrintable(name));
        return *game;
    }
    static std::string textOf(const QString& name) { return contentsOf(frozen(name)).toStdString(); }

    /// The table of an object goes by the first element of its kind.
    static std::string_view tableOf(const Object& object) {
        return *std::ranges::find(objectElements(), object.kind(),
                                  [](std::string_view element) { return objectForElement(element)->kind(); });
    }
    static QString nameIn(std::string_view table, std::string_view key, std::string_view choice = {}) {
        return toQt(std::string(table) + ' ' + std::string(key) + (choice.empty() ? "" : "=") + std::string(choice));
    }

    /// `since` is the version of the table's oldest element.
    template <class Owner> static void addNew(Names& names, std::string_view table, int since, const Owner& owner) {
        for (const Property<Owner>& row : propertiesOf(owner)) {
            const bool ofAll = std::is_same_v<Owner, Object> && findProperty(Object::of(Kind::Layer), row.key) &&
                               findProperty(Object::of(Kind::Run), row.key);
            const int version = std::max(ofAll ? 1 : since, row.since);
            if (version == 2)
                names.insert(nameIn(table, row.key));
            for (const Choice& choice : row.choices) {
                if (std::max(version, choice.since) == 2 && choice.key != formatValue(row.get(defaultsOf(owner))))
                    names.insert(nameIn(table, row.key, choice.key));
            }
        }
    }

    static Names newInVersionTwo() {
        Names names;
        addNew(names, "level", 1, Settings());
        addNew(names, "property", 1, CustomProperty());
        std::map<std::string_view, int> oldest;
        for (const std::string_view element : objectElements()) {
            int& since = oldest.try_emplace(tableOf(*objectForElement(element)), formatVersion).first->second;
            since = std::min(since, versionOfElement(element));
            if (versionOfElement(element) == 2)
                names.insert(toQt(std::string(element)));
        }
        for (const auto& table : oldest) {
            const Object object = *objectForElement(table.first);
            addNew(names, table.first, table.second, object);
            visitParts(object, [&names]<class Part>(const std::vector<Part>&) {
                addNew(names, partElement(Part()), versionOfElement(partElement(Part())), Part());
                for (const Part& part : blankParts<Part>()) {
                    if (versionOfElement(partElement(part)) == 2)
                        names.insert(toQt(std::string(partElement(part))));
                }
            });
        }
        return names;
    }

    template <class Owner> static void addUsed(Names& names, std::string_view table, const Owner& owner) {
        for (const Property<Owner>& row : propertiesOf(owner)) {
            if (row.same(owner, defaultsOf(owner)))
                continue;
            names.insert(nameIn(table, row.key));
            if (!row.choices.empty())
                names.insert(nameIn(table, row.key, formatValue(row.get(owner))));
        }
    }

    static Names usedIn(const Level& level) {
        Names names;
        addUsed(names, "level", level.settings());
        for (const Handle handle : level.handles()) {
            const Object& object = level[handle];
            names.insert(toQt(std::string(elementName(object))));
            addUsed(names, tableOf(object), object);
            for (const CustomProperty& custom : object.extras->properties)
                addUsed(names, "property", custom);
            visitParts(object, [&names]<class Part>(const std::vector<Part>& parts) {
                for (const Part& part : parts) {
                    names.insert(toQt(std::string(partElement(part))));
                    addUsed(names, partElement(Part()), part);
                }
            });
        }
        return names;
    }

    static void checkRuns(const GameSource& game, const Level& holder, int& runs) {
        for (const Handle run : holder.ofKind(Kind::Run)) {
            const Result<RunVerdict> verdict = checkRun(game, *holder[run].as<Run>());
            QVERIFY2(verdict && verdict->passed, holder[run].id.c_str());
            ++runs;
        }
    }

private slots:
    void theLevelUsesAllThatVersionTwoBrought() {
        const Names wanted = newInVersionTwo();
        for (const char* name : {"walker", "pinned", "walker speed", "rule weight", "wire action=teleport",
                                 "level on-death=reset", "player dash-time", "sound for=menu-pick"})
            QVERIFY2(wanted.contains(name), name);
        QStringList missing;
        std::ranges::set_difference(wanted, usedIn(levelFromFile(frozen("format-2.jwl"))), std::back_inserter(missing));
        QCOMPARE(missing.join(", "), QString());
        qInfo("%zu elements, attributes and choices", wanted.size());
    }

    void theProjectSharesAThingOfEachKind() {
        const GameSource game = gameAt("game.jwp");
        const Project& project = *game.project;
        for (const std::string& text : {project.name, project.id, project.start, project.icon, project.ending})
            QVERIFY(!text.empty());
        QVERIFY(project.levels.at(0).x == 30 && project.levels.at(0).y == -4);
        const Level hall = *game.load(game.start);
        for (const Kind kind : {Kind::Sprite, Kind::Tileset, Kind::Material, Kind::EntityType, Kind::Sound, Kind::Look})
            QCOMPARE(hall.ofKind(kind).size(), 1U);
        QCOMPARE(hall[hall.player()].as<Player>()->runSpeed, 6.0);
        const Level roof = *game.load(game.levels.at(2));
        QCOMPARE(roof[roof.player()].as<Player>()->runSpeed, 5.0);
    }

    void bothOpenWithNoProblem() {
        const Printed printed = Workspace().run({"check", frozen("format-2.jwl"), frozen("game.jwp")});
        QCOMPARE(printed.out + printed.err, QByteArray());
        QCOMPARE(printed.status, 0);
    }

    void eachFileIsSavedAgainByteForByte() {
        const Workspace copy;
        QStringList saved;
        for (QDirIterator it(frozen({}), QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
            const QString name = QDir(frozen({})).relativeFilePath(it.next());
            copy.put(name, contentsOf(frozen(name)));
            if (name.endsWith(".jwl") || name.endsWith(".jwp"))
                saved << name;
        }
        QCOMPARE(saved.size(), 7);
        for (const QString& name : saved) {
            // Without the line, a save that wrote nothing would pass.
            copy.put(name, contentsOf(frozen(name)) + '\n');
            QCOMPARE(copy.run({"convert", name, name}).status, 0);
            QCOMPARE(copy.read(name), contentsOf(frozen(name)));
        }
    }

    void theirRunsPass() {
        int runs = 0;
        const GameSource whole = gameAt("game.jwp");
        checkRuns(whole, whole.project->shared, runs);
        for (const char* name : {"format-2.jwl", "hall.jwl", "rooms/roof.jwl"}) {
            const GameSource game = gameAt(name);
            checkRuns(game, *game.load(game.start), runs);
        }
        QCOMPARE(runs, 5);
    }

    void theSavedGameGoesOnToTheEnd() {
        const GameSource game = gameAt("game.jwp");
        const std::string text = textOf(toQt(savedGameName(game)));
        Result<SavedGame> saved = readSavedGame(text);
        QVERIFY(saved && fitToGame(*saved, game));
        QCOMPARE(writeSavedGame(*saved), text);
        QCOMPARE(saved->visited.size(), 2U);
        const Memory& memory = saved->entry.memory;
        QVERIFY(memory.inventory.abilities.has(Ability::Dash));
        QCOMPARE(memory.done.at("hall.jwl"), (std::vector<std::string>{"coin", "gate"}));

        Result<Session> session = Session::create(game, saved->entryIn(game));
        QVERIFY(session);
        JW_NEAR(session->frame().player->position.x, -6, 0.01);
        const Recording left = recordingOf(*parseInputScript("left*300"));
        for (const Input& input : left.inputs)
            session->tick(input);
        QVERIFY(session->won());
    }

    void theAttemptReplaysExactly() {
        const GameSource game = gameAt("game.jwp");
        const Result<Attempt> attempt = readAttempt(textOf("attempt.jwa"));
        QVERIFY(attempt);
        QCOMPARE(writeAttempt(*attempt), textOf("attempt.jwa"));
        QCOMPARE(attempt->levels.size(), 3U);
        Entry entry = attempt->entry;
        entry.path = levelNamed(game, entry.path);
        const Recording recording{.inputs = attempt->inputs};
        const Result<Timeline> run = Timeline::resume(game, entry, recording, recording.ticks());
        QVERIFY(run && run->visit()->isWon(run->simulation()));
        QVERIFY(attemptOf(game, *run) == *attempt);
    }

    void theOptionsAreKept() {
        const Result<PlayerOptions> options = readOptions(textOf("options.xml"));
        QVERIFY(options && options->music == 0.25 && options->keys);
        QCOMPARE(options->keys->keysOf(Control::Dash), KeyCodes{"KeyQ"});
        QCOMPARE(writeOptions(*options), textOf("options.xml"));
    }
};
JW_TEST(FrozenGameTest)

} // namespace jw::test

#include "frozen_game_test.moc"
