#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/game/sim/hostile_level.h"
#include "tests/game/sim/seeded_level.h"
#include "tests/support/newest_level.h"

#include <QDir>

#include <iostream>

// Writes the levels that every platform plays, each with a seeded run: a name, a zero byte, the text, a zero byte.
namespace jw::test {
namespace {

void writeWithRun(const std::string& name, Level level, Random& random, int ticks) {
    level.add(Object::make("seeded-run", {}, runOf(seededPlay(random, ticks))));
    std::cout << name << '\0' << writeLevel(level) << '\0';
}

void gatherLevels() {
    Random random(0);
    for (const char* folder : {"resources/examples", "tests/game/replay/frozen"})
        for (const QFileInfo& file : QDir(sourcePath(folder), "*.jwl", QDir::Name).entryInfoList())
            writeWithRun(file.fileName().toStdString(), levelFromFile(file.filePath()), random, 600);
    for (int i = 0; i < caseCount(100); ++i)
        writeWithRun(
            "yard " + std::to_string(i),
            newestLevelFrom(seededYard(random), std::string(yardSettings) + (i % 2 == 0 ? "" : " on-death='reset'")),
            random, 600);
    for (int i = 0; i < caseCount(100) / 2;)
        if (const Level level = hostileLevel(random); findErrors(level).empty())
            writeWithRun("hostile " + std::to_string(i++), level, random, 120);
}

} // namespace
} // namespace jw::test

int main() { jw::test::gatherLevels(); }
