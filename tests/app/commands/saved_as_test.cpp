#include "editor/document/entity_library.h"
#include "editor/formats/level_files.h"
#include "game/project/instances.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>
#include <QStringEncoder>

namespace jw {

/// Every reader, on one small project that is saved in each of the ways in which people save files.
class SavedAsTest : public QObject {
    Q_OBJECT

    struct Habit {
        std::optional<QStringEncoder::Encoding> withMark{};
        bool crlf = false;
        bool upperCase = false;
        bool backslashes = false;
        bool foreignNames = false;
        bool readOnly = false;
    };

    /// A path stands between braces, as "{art/sheet.png}". Backticks are double quotes.
    static QList<std::pair<QString, QString>> projectFiles() {
        const QString declaration = "<?xml version=`1.0` encoding=`ENCODING`?>\n";
        const QString grid = "orientation=`orthogonal` width=`2` height=`1` tilewidth=`8` tileheight=`8`";
        return {
            {"level.jwl", declaration + "<level version=`1`>\n<box id=`ящик`/>\n"
                                        "<sprite y=`2` image=`{art/sheet.png}`/>\n</level>\n"},
            {"runs.jwl", declaration + "<level version=`1`>\n<player y=`0.9`/><box width=`9`/><goal x=`3` y=`1`/>\n"
                                       "<run id=`r` expect=`won` input=`\n  idle*5\n  right*60\n`/>\n</level>\n"},
            {"uses.jwl", "<level version=`1`>\n<instance id=`i` prefab=`{parts/prefab.jwl}`/>\n</level>\n"},
            {"parts/prefab.jwl", declaration + "<level version=`1`>\n<sprite id=`s` name=`ящик` "
                                               "image=`{../art/sheet.png}`/>\n</level>\n"},
            {"parts/types.jwl", declaration + "<level version=`1`>\n<entity-type id=`t` name=`ящик`/>\n</level>\n"},
            {"scene.json", "{`gravity`: 0, `autoClearForces`: true, `warmStarting`: true, `continuousPhysics`: true,\n"
                           "`body`: [\n{`name`: `ящик`, `fixture`: [{`circle`: {`radius`: 1}}]}\n],\n"
                           "`image`: [{`file`: `{art/sheet.png}`, `scale`: 3, `opacity`: 1}]}\n"},
            {"map.tmx",
             declaration + "<map " + grid +
                 ">\n<tileset firstgid=`1` source=`{parts/tiles.tsx}`/>\n"
                 "<layer name=`ящик` width=`2` height=`1`><data encoding=`csv`>\n1,\n2\n</data></layer>\n"
                 "<objectgroup><object id=`1` template=`{parts/thing.tx}` x=`24`/>"
                 "<object id=`2` type=`player` x=`4`/><object id=`3` type=`goal` x=`12`/></objectgroup>\n</map>\n"},
            {"parts/tiles.tsx", declaration + "<tileset name=`t` tilewidth=`8` tileheight=`8`>\n"
                                              "<image source=`{../art/sheet.png}`/>\n</tileset>\n"},
            {"parts/thing.tx", declaration + "<template>\n<tileset firstgid=`1` source=`{tiles.tsx}`/>\n"
                                             "<object gid=`2` width=`8` height=`8`/>\n</template>\n"},
            {"map.tmj", "{`type`: `map`, `width`: 2, `height`: 1, `tilewidth`: 8, `tileheight`: 8,\n"
                        "`tilesets`: [{`firstgid`: 1, `source`: `{parts/tiles.tsj}`}],\n"
                        "`layers`: [{`type`: `tilelayer`, `name`: `ящик`, `width`: 2, `height`: 1, `data`: [1, 2]},\n"
                        "{`type`: `objectgroup`, `objects`: [{`id`: 1, `type`: `player`, `x`: 4}, {`id`: 2, `type`: "
                        "`goal`, `x`: 12}]}]}\n"},
            {"parts/tiles.tsj",
             "{`type`: `tileset`,\n`tilewidth`: 8, `tileheight`: 8, `image`: `{../art/sheet.png}`}\n"},
            {"packed.jwl", "<level version=`1`><sprite image=`{parts/all.atlas}` region=`ящик`/></level>\n"},
            {"parts/all.atlas", "\n{../art/sheet.png}\nsize: 16, 8\nfirst\n  bounds: 0, 0, 8, 8\n"
                                "ящик\n  bounds: 4, 0, 12, 8\n"},
        };
    }

    static QString nameOf(QString path, const Habit& habit) {
        const qsizetype dot = path.lastIndexOf('.');
        if (habit.upperCase)
            path = path.left(dot) + path.mid(dot).toUpper();
        return habit.foreignNames ? path.replace(QRegularExpression("(^|/)(\\w)"), "\\1моё 关卡 #1 \\2") : path;
    }

    static QByteArray bytesOf(QString text, bool isJson, const Habit& habit) {
        const QRegularExpression path("\\{([\\w./]+)\\}");
        for (auto match = path.match(text); match.hasMatch(); match = path.match(text)) {
            const QString slash = !habit.backslashes ? "/" : isJson ? "\\\\" : "\\";
            text.replace(match.captured(), nameOf(match.captured(1), habit).replace("/", slash));
        }
        const bool wide = habit.withMark && habit.withMark != QStringEncoder::Utf8;
        text.replace('`', '"').replace("ENCODING", wide ? "UTF-16" : "UTF-8").replace("\n", habit.crlf ? "\r\n" : "\n");
        if (!habit.withMark)
            return text.toUtf8();
        return QStringEncoder(*habit.withMark, QStringEncoder::Flag::WriteBom)(text);
    }

    static void setWritable(const QString& folder, bool writable) {
        const QFile::Permissions permissions =
            QFile::ReadOwner | QFile::ExeOwner | (writable ? QFile::WriteOwner : QFile::ReadOwner);
        QFile::setPermissions(folder, permissions);
        for (QDirIterator it(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             it.hasNext();)
            QFile::setPermissions(it.next(), permissions);
    }

    /// The level after what the editor does with the file, as its count of objects, their names and its problems.
    static QByteArray inTheEditor(const QString& reader, const QString& file) {
        Result<LoadedLevel> loaded = loadLevel(file);
        if (!loaded)
            return "unreadable";
        if (reader == "types")
            loaded->level = Level();
        EditBuilder edit(loaded->level);
        PrefabFiles files(editorFiles());
        if (reader == "types" ? loadEntityTypes(edit, loaded->folder, file).has_value()
                              : !updateInstances(edit, loaded->folder.toStdString(), files).empty())
            return "refused";
        loaded->level.apply(edit.finish());
        QByteArray names;
        for (const Handle handle : loaded->level.handles())
            names.append(loaded->level[handle].name.c_str());
        return names + test::codesOf(allProblems(*loaded)).toUtf8();
    }

    /// What comes of reading the file: words, or the picture of the level.
    static QByteArray resultOf(const QString& reader, const QString& file, const Habit& habit) {
        const test::Workspace project;
        for (const auto& [name, text] : projectFiles())
            project.put(nameOf(name, habit), bytesOf(text, text.startsWith('{'), habit));
        QImage sheet(16, 8, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 16 * 8; ++pixel)
            sheet.setPixel(pixel % 16, pixel / 16, qRgb(pixel % 16 * 16, pixel / 16 * 32, 0));
        project.put(nameOf("art/sheet.png", habit), {});
        sheet.save(project.path(nameOf("art/sheet.png", habit)), "PNG");
        setWritable(project.path(), !habit.readOnly);

        const test::Workspace out;
        const QString name = nameOf(file, habit);
        const test::Confinement confinement{.unprivileged = habit.readOnly};
        test::Printed printed;
        if (reader == "prefab" || reader == "types") {
            printed = project.runInChild([&] { return inTheEditor(reader, project.path(name)); }, confinement);
        } else if (reader == "input script") {
            printed = project.run({"test", name}, confinement);
            printed.out.replace(name.toUtf8(), "FILE");
        } else {
            printed = project.run({"render", name, out.path("a.png"), "--pixels-per-metre", "16"}, confinement);
            printed.out = printed.status == 0 ? out.read("a.png") : QByteArray();
        }
        setWritable(project.path(), true);
        return "status " + QByteArray::number(printed.status) + ": " + printed.err + printed.out;
    }

private slots:
    void everyReaderTakesEveryHabit_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("start");
        const QByteArray picture = "status 0: \x89PNG";
        QTest::newRow("level") << "level.jwl" << picture;
        QTest::newRow("prefab") << "uses.jwl" << QByteArray("status 0: ящик");
        QTest::newRow("types") << "parts/types.jwl" << QByteArray("status 0: ящик");
        QTest::newRow("input script") << "runs.jwl" << QByteArray("status 0: FILE:4: pass");
        QTest::newRow("R.U.B.E.") << "scene.json" << picture;
        QTest::newRow("TMX") << "map.tmx" << picture;
        QTest::newRow("Tiled JSON") << "map.tmj" << picture;
        QTest::newRow("atlas") << "packed.jwl" << picture;
    }
    void everyReaderTakesEveryHabit() {
        QFETCH(QString, file);
        QFETCH(QByteArray, start);
        const QString reader = QTest::currentDataTag();
        const QByteArray plain = resultOf(reader, file, {});
        QVERIFY2(plain.startsWith(start), plain);
        for (const auto& [name, habit] : std::initializer_list<std::pair<const char*, Habit>>{
                 {"a byte-order mark", {.withMark = QStringEncoder::Utf8}},
                 {"UTF-16, little-endian", {.withMark = QStringEncoder::Utf16LE}},
                 {"UTF-16, big-endian", {.withMark = QStringEncoder::Utf16BE}},
                 {"UTF-32", {.withMark = QStringEncoder::Utf32LE}},
                 {"CRLF", {.crlf = true}},
                 {"upper-case extensions", {.upperCase = true}},
                 {"backslashes", {.backslashes = true}},
                 {"spaces and other scripts in names", {.foreignNames = true}},
                 {"read-only folders", {.readOnly = true}},
                 {"all at once", {QStringEncoder::Utf16LE, true, true, true, true, true}}}) {
            const QByteArray result = resultOf(reader, file, habit);
            QVERIFY2(result == plain, name + (": " + result));
        }
    }

    void aScriptFromAWindowsFileIsTheSameScript() {
        const test::Workspace workspace;
        workspace.put("a.jwl", "<level><player/></level>");
        const test::Printed plain = workspace.run({"simulate", "a.jwl", "--input", "right*9 left*2"});
        QCOMPARE(plain.status, 0);
        QCOMPARE(
            workspace
                .run({"simulate", "a.jwl", "--input", QChar(QChar::ByteOrderMark) + QString("right*9\r\nleft*2\r\n")})
                .out,
            plain.out);
    }

    void savingIntoAReadOnlyFolderSaysSoAndLosesNothing() {
        const test::Workspace workspace;
        workspace.put("a.jwl", "<level><box/></level>");
        const QStringList names{"b.jwl", "b.png", "b.tmx", "b.xml", "level.lua"};
        for (const QString& name : names)
            workspace.put("kept/" + name, "old");
        // The files themselves stay writable: a writer that fell back on overwriting them in place would get through.
        QFile::setPermissions(workspace.path("kept"), QFile::ReadOwner | QFile::ExeOwner);
        QList<test::Printed> outcomes;
        for (const QStringList& arguments : {QStringList{"convert", "a.jwl", "kept/b.jwl"},
                                             {"convert", "a.jwl", "kept/new.jwl"},
                                             {"convert", "a.jwl", "kept/b.tmx"},
                                             {"convert", "a.jwl", "kept", "--to", "love"},
                                             {"render", "a.jwl", "kept/b.png"},
                                             {"test", "a.jwl", "--junit", "kept/b.xml"}})
            outcomes << workspace.run(arguments, {.unprivileged = true});
        setWritable(workspace.path(), true);
        for (const test::Printed& printed : outcomes) {
            QCOMPARE(printed.status, 2);
            QVERIFY2(printed.err.contains("kept") && printed.err.contains("[cannot-write]"), printed.err);
        }
        QVERIFY2(outcomes[0].err.contains("left as it was: Permission denied"), outcomes[0].err);
        QCOMPARE(QDir(workspace.path("kept")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), names);
        for (const QString& name : names)
            QCOMPARE(workspace.read("kept/" + name), "old");
    }
};
JW_TEST(SavedAsTest)

} // namespace jw

#include "saved_as_test.moc"
