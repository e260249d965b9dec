#pragma once

#include "game/solver/game/game_proof.h"
#include "game/xml/level_xml.h"
#include "tests/support/memory_files.h"
#include "tests/support/testing.h"

namespace jw::test {

/// A project in memory, whose rooms are /w/NAME.jwl. The first is its start.
class World {
public:
    void addRoom(const QString& name, const QString& objects) {
        if (!names_.contains(name))
            names_.append(name);
        files_.putLevel(pathOf(name), objects.toStdString());
    }
    void addRoom(const QString& name, const Level& level) {
        addRoom(name, QString());
        files_.texts[pathOf(name)] = writeLevel(level);
    }
    static std::string pathOf(const QString& name) { return "/w/" + name.toStdString() + ".jwl"; }
    const MemoryFiles& files() const { return files_; }

    GameSource game() {
        QString project = QString("<project version='1' start='%1.jwl'>").arg(names_.front());
        for (const QString& name : names_)
            project += QString("<level path='%1.jwl'/>").arg(name);
        files_.texts["/w/game.jwp"] = (project + "</project>").toStdString();
        return *openGame("/w/game.jwp", files_);
    }

private:
    MemoryFiles files_;
    QStringList names_;
};

inline QString doorXml(const QString& id, double x, double y, const QString& to, const QString& at) {
    return QString("<door id='%1' x='%2' y='%3' height='1.6' to='%4.jwl' at='%5'/>")
        .arg(id)
        .arg(x)
        .arg(y + 0.8)
        .arg(to, at);
}

/// A seeded game: a corridor of halls "h0", "h1" and so on, with the goal in the last. Each hall has a cellar, "c0" and
/// so on. The way on from each hall but the last is locked: by a gate, a wide gap or a high step. What opens it lies in
/// that hall's cellar or an earlier one, behind the lock before it, so each cellar may need a second visit.
struct PlantedWorld {
    World world;
    QStringList prizes; ///< As namesOfHeld() has them, in the order in which they are needed. Each is also an id.

    PlantedWorld(std::uint64_t seed, int halls) {
        Random random(seed);
        prizes = QStringList{"gold-key", "red-key", "blue-key", "green-key", random.chance(0.5) ? "dash" : "air-jump"};
        for (auto i = prizes.size() - 1; i > 0; --i)
            prizes.swapItemsAt(i, random.integer(0, static_cast<int>(i)));
        prizes = prizes.first(halls - 1);
        std::vector<QString> shelves(static_cast<std::size_t>(halls));
        std::vector<int> ends(shelves.size(), 4);
        for (int i = 0; i < halls - 1; ++i) {
            const auto cellar = static_cast<std::size_t>(random.integer(0, i));
            const bool keyBefore = i > 0 && prizes[i - 1].endsWith("-key");
            if (keyBefore)
                shelves[cellar] += gateXml(prizes[i - 1], ends[cellar] += 2);
            shelves[cellar] += prizeXml(prizes[i], ends[cellar] += 2);
        }
        for (int i = 0; i < halls; ++i) {
            const QString hall = "h" + QString::number(i);
            const QString cellar = "c" + QString::number(i);
            QString objects =
                "<player x='3' y='0.4'/><box x='5' y='-0.5' width='12'/><box x='-1.5' y='10' height='20'/>"
                "<box x='6' y='1.7' width='2' height='0.2'/>" +
                doorXml("down", 6, 1.8, cellar, "up");
            if (i > 0)
                objects += doorXml("west", 0, 0, "h" + QString::number(i - 1), "east");
            objects += i == halls - 1 ? "<goal x='10' y='0.5'/>" : lockXml(prizes[i], "h" + QString::number(i + 1));
            world.addRoom(hall, objects);
            world.addRoom(cellar, "<player x='2' y='0.4'/><box x='12' y='-0.5' width='26'/>" +
                                      doorXml("up", 0, 0, hall, "down") + shelves[static_cast<std::size_t>(i)]);
        }
    }

private:
    static QString gateXml(const QString& key, int x) {
        return QString("<gate x='%1' y='10' height='20' key='%2'/>").arg(x).arg(key.chopped(4));
    }
    static QString prizeXml(const QString& prize, int x) {
        return prize.endsWith("-key")
                   ? QString("<key id='%1' x='%2' y='0.5' colour='%3'/>").arg(prize).arg(x).arg(prize.chopped(4))
                   : QString("<pickup id='%1' x='%2' y='0.5' gives='%1'/>").arg(prize).arg(x);
    }
    static QString lockXml(const QString& prize, const QString& next) {
        if (prize == "dash")
            return "<box x='21' y='-0.5' width='6'/>" + doorXml("east", 23, 0, next, "west");
        if (prize == "air-jump")
            return "<box x='13' y='-0.5' width='4'/><box x='18' y='1.8' width='6' height='3.6'/>" +
                   doorXml("east", 20, 3.6, next, "west");
        return "<box x='14' y='-0.5' width='6'/>" + gateXml(prize, 12) + doorXml("east", 16, 0, next, "west");
    }
};

} // namespace jw::test
