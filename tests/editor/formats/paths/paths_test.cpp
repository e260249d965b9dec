#include "game/level/edits/edit_builder.h"
#include "game/project/portable_paths.h"
#include "game/project/project_problems.h"
#include "tests/editor/formats/paths/paths_fixture.h"

namespace jw {

/// A project that was made on Linux or on Windows opens on both.
class PathsTest : public test::InFolder {
    Q_OBJECT

private slots:
    void init() { top_.emplace(); }

    void aPathInAnotherCaseFindsItsFileAndIsReported() {
        test::putFile(path("Art/Герой.png"), "picture");
        test::putFile(path("parts/gate.jwl"), "<level><box id='w' height='7'/></level>");
        putLevel("hall.jwl", "<sprite id='s' image='art\\герой.PNG'/><instance id='i' prefab='Parts/Gate.jwl'/>");
        LoadedLevel loaded = *loadLevel(path("hall.jwl"));
        QCOMPARE(loaded.level.find("i.w")->size()->y, 7.0);
        QCOMPARE(*readFile(resolvePath(loaded.folder, loaded.level.find("s")->as<Sprite>()->image)), "picture");

        const Problems problems = aboutFiles(loaded);
        QCOMPARE(test::codesOf(problems), "path-case path-case");
        EditBuilder edit(loaded.level);
        for (const Problem& problem : problems)
            problem.fix->apply(edit);
        loaded.level.apply(edit.finish());
        QCOMPARE(loaded.level.find("s")->as<Sprite>()->image, "Art/Герой.png");
        QCOMPARE(test::codesOf(aboutFiles(loaded)), "");
    }

    void aLevelIsOneLevelInAnyCase() {
        putLevel("hall.jwl", "<door id='d' to='TOWER.jwl'/>");
        putLevel("tower.jwl", "");
        test::putFile(path("a.jwp"),
                      "<project version='1'><level path='Hall.jwl'/><level path='tower.jwl'/></project>");
        const GameSource game = loadGame(path("a.jwp"))->source;
        int levels = 0;
        forEachLevel(game, [&](const std::string&, const Result<Level>& level) { levels += level ? 1 : 100; });
        QCOMPARE(levels, 2);
        QCOMPARE(game.nameOf(game.pathFrom(game.start, "TOWER.jwl")), "tower.jwl");
        QCOMPARE(test::codesOf(aboutFiles(*loadLevel(path("hall.jwl")))), "path-case");
        QVERIFY(loadLevel(path("hall.jwl"))->project);

        Project project = *game.project;
        const std::vector<ProjectProblem> problems = projectProblems({game.path, project}, editorFiles(), {});
        QCOMPARE(problems.size(), 1U);
        problems.front().fix(project);
        QCOMPARE(project.levels.front().path, "hall.jwl");
    }

    void windowsHasNamesOfItsOwn() {
        for (const char* name : {"con", "NUL.jwl", "aux.tar.png", "Com1.png", "lpt9", "aux .png", "a:b", "why?.jwl",
                                 "a.", "a ", "a\tb", "\"a\""})
            QVERIFY2(!windowsAllowsName(name), name);
        for (const char* name : {"console.png", "com10", "nul-2.jwl", ".jumpwright-export", "уровень 1.jwl", "a.con"})
            QVERIFY2(windowsAllowsName(name), name);
    }

    void aLongPathIsSavedAndOpened() {
        const QString folder = path(QString("глубокая папка с длинным именем 游戏/").repeated(10));
        QVERIFY(folder.size() > 300 && QDir().mkpath(folder));
        QVERIFY(!WriteGate().write(folder + "part.jwl", "<level><box id='w'/></level>", allFormats().data()));
        QVERIFY(!WriteGate().write(QDir::toNativeSeparators(folder + "a.jwl"),
                                   "<level><instance id='i' prefab='part.jwl'/></level>", allFormats().data()));
        test::putFile(folder + "a.jwp", "<project version='1'><level path='a.jwl'/></project>");
        const Result<LoadedLevel> loaded = loadLevel(QDir::toNativeSeparators(folder + "a.jwl"));
        QVERIFY(loaded && loaded->level.find("i.w") && loaded->project);
        QVERIFY(DiskFiles().readText((folder + "a.jwl").toStdString()));

        WriteGate gate;
        gate.protect({folder + "part.jwl"});
        QVERIFY(gate.write(folder + "./part.jwl", "<level/>", allFormats().data()));
    }
};
JW_TEST(PathsTest)

} // namespace jw

#include "paths_test.moc"
