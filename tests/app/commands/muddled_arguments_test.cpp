#include "app/commands/commands.h"
#include "game/xml/level_xml.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <unistd.h>

namespace jw {

/// Runs every command with its arguments swapped, repeated and pointed at each other's files.
class MuddledArgumentsTest : public QObject {
    Q_OBJECT

    struct Line {
        QStringList words;
        QStringList inputs{};
        QStringList outputs{};
    };

    /// Each name that may be given, with the files that it stands for as an input.
    const QMap<QString, QStringList> uses_{
        {"a.jwl", {"a.jwl", "part.jwl", "types.jwl", "images/hero.png", "images/foe/hero.png", "set.atlas", "set.png"}},
        {"b.jwl", {"b.jwl", "images/hero.png"}},
        {"part.jwl", {"part.jwl", "images/foe/hero.png"}},
        {"types.jwl", {"types.jwl"}},
        {"map.tmx", {"map.tmx", "map.tsx", "set.png"}},
        {"map.tsx", {"map.tsx"}},
        {"images", {"images/hero.png", "images/foe/hero.png"}},
        {".", {"images/hero.png", "images/foe/hero.png"}},
        {"images/hero.png", {"images/hero.png"}},
        {"set.png", {"set.png"}},
        {"set.atlas", {"set.atlas"}},
        {"new.json", {}},
        {"new.png", {}},
        {"new.atlas", {}},
    };
    const QMap<QString, QString> links_{
        {"soft.jwl", "b.jwl"}, {"soft.png", "set.png"}, {"hard.png", "images/hero.png"}};

    void fill(const test::Workspace& w) const {
        // Canonical and up to date, so that converting one to itself changes nothing.
        const auto put = [&](const QString& name, const char* objects) {
            w.put(name, QByteArray::fromStdString(writeLevel(test::levelFrom(objects))));
        };
        put("a.jwl", "<sprite id='s' image='images/hero.png'/><sprite id='t' image='set.atlas'/>"
                     "<instance id='i' prefab='part.jwl'/><entity-type id='e' library='types.jwl'/>"
                     "<sprite id='i.s' parent='i' image='images/foe/hero.png' source='s'/>");
        put("b.jwl", "<sprite id='s' image='images/hero.png'/><player id='p'/><goal id='g'/>");
        put("part.jwl", "<sprite id='s' image='images/foe/hero.png'/>");
        put("types.jwl", "<entity-type id='e'/>");
        w.putPicture("images/hero.png", Qt::red);
        w.putPicture("images/foe/hero.png", Qt::blue);
        w.putPicture("set.png", Qt::green);
        w.put("set.atlas", "set.png\nsize:8,8\nface\nbounds:0,0,4,4\n");
        w.put("map.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                         "<tileset firstgid='1' source='map.tsx'/><layer width='1' height='1'>"
                         "<data encoding='csv'>1</data></layer></map>");
        w.put("map.tsx", "<tileset name='s' tilewidth='8' tileheight='8' tilecount='1' columns='1'>"
                         "<image source='set.png' width='8' height='8'/></tileset>");
        for (const QString& name : links_.keys())
            QCOMPARE(
                (name.startsWith("hard") ? link : symlink)(qPrintable(w.path(links_[name])), qPrintable(w.path(name))),
                0);
    }

    Line randomLine(const Command& command, test::Random& random) const {
        Line line{{command.name}};
        const QStringList names = uses_.keys() + links_.keys();
        // Half of them make sense for their place, so that the command gets as far as writing.
        const auto give = [&](const QString& place) {
            QStringList apt = line.inputs + line.outputs;
            if (place.startsWith("OUT."))
                apt = names.filter(place.mid(place.indexOf('.')));
            else if (place == "DIR")
                apt = QStringList{".", "images"};
            else if (!place.startsWith("OUT") || apt.isEmpty())
                apt = names.filter(".jwl") << "map.tmx";
            const QString name = random.pick(random.chance(place == "OUT" ? 0.4 : 0.8) ? apt : names);
            line.words << name;
            const QString file = links_.value(name, name);
            if (place.startsWith("OUT"))
                line.outputs << file;
            return file;
        };
        const QStringList places = command.arguments.split(' ');
        const int count = random.integer(std::max(command.minArguments, 1), std::min(command.maxArguments, 3));
        for (int i = 0; i < count; ++i) {
            const QString place = places.value(i, places.last());
            if (const QString file = give(place); !place.startsWith("OUT"))
                line.inputs << uses_[file];
        }
        for (const QCommandLineOption& option : command.options) {
            const QString value = option.valueName();
            for (int times = 0; times < 2 && random.chance(value == "OUT" || value == "FORMAT" ? 0.7 : 0.2); ++times) {
                line.words << "--" + option.names().last();
                if (value == "OUT" || value == "DIR")
                    give(value);
                else if (value == "FORMAT")
                    line.words << QString::fromStdString(std::string(random.pick(allFormats()).key));
                else if (!value.isEmpty())
                    line.words << "16";
            }
        }
        return line;
    }

private slots:
    void noInputChanges_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Command& command : allCommands())
            QTest::newRow(qPrintable(command.name)) << index++;
    }
    void noInputChanges() {
        QFETCH(int, index);
        const Command command = allCommands().at(static_cast<std::size_t>(index));
        const bool writes = command.arguments.contains("OUT") ||
                            std::ranges::count(command.options, "OUT", &QCommandLineOption::valueName) > 0;
        int wrote = 0;
        for (int seed = 0; seed < test::caseCount(writes ? 50 : 5); ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed) * 100 + static_cast<std::uint64_t>(index));
            const test::Workspace w;
            fill(w);
            const auto before = w.files();
            const Line line = randomLine(command, random);
            const QByteArray said = line.words.join(' ').toUtf8();
            QVERIFY2(w.run(line.words).status >= 0, said);
            const auto after = w.files();
            wrote += after != before ? 1 : 0;
            for (const QString& name : before.keys()) {
                if (after.value(name) == before[name])
                    continue;
                const QString file = links_.value(name, name);
                QVERIFY2(line.outputs.contains(file) && !line.inputs.contains(file), said + ": " + name.toUtf8());
                const bool wasLevel = file.endsWith(".jwl") || file.endsWith(".tmx");
                QVERIFY2(!wasLevel || after.value(name).contains(file.endsWith(".jwl") ? "\n<level " : "\n<map "),
                         said);
            }
        }
        QCOMPARE(wrote > 0, writes);
    }
};

JW_TEST(MuddledArgumentsTest)

} // namespace jw

#include "muddled_arguments_test.moc"
