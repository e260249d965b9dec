#include "game/level/tiles/ground.h"
#include "game/level/validators/validate.h"
#include "game/project/disk_files.h"
#include "game/project/loader.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace jw {

class PaintedPrefabTest : public QObject {
    Q_OBJECT

private slots:
    void itsMaterialsComeByContentWithTheirTilesets() {
        const QTemporaryDir folder;
        const auto update = [&](Level& level, const QByteArray& more, const QByteArray& materials,
                                const QByteArray& cells) {
            test::putFile(
                folder.filePath("pond.jwl"),
                "<level version='2'><material id='m' tileset='s' grip='0.1'/><tileset id='s' image='blue.png'/>" +
                    more + "<terrain id='t' materials='" + materials + "'><row cells='" + cells +
                    "'/></terrain></level>");
            QVERIFY(bringUpToDate(level, folder.path().toStdString(), DiskFiles()).empty());
            QCOMPARE(test::codesOf(findErrors(level)), "");
        };
        Level level =
            *readLevel("<level version='2'><tileset id='s' image='red.png'/><material id='m' tileset='s' grip='0.1'/>"
                       "<instance id='pond' x='5' prefab='pond.jwl'/></level>");
        update(level, "", "m", "1*2");
        const Material& material = *level.find(level.find("pond.t")->as<Terrain>()->materials.at(0))->as<Material>();
        QCOMPARE(level.find(material.tileset)->as<Tileset>()->image, "blue.png");

        update(level, "<material id='n' conveyor='2'/>", "m n", "1 2");
        QCOMPARE(Ground(level, *level.find("pond.t")).solidAt({6.5, -0.5})->conveyor, 2.0);
        QCOMPARE(level.ofKind(Kind::Material).size(), 3U);
        QCOMPARE(level.ofKind(Kind::Tileset).size(), 2U);
    }
};
JW_TEST(PaintedPrefabTest)

} // namespace jw

#include "painted_prefab_test.moc"
