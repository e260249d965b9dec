#pragma once

#include "tests/support/newest_level.h"

namespace jw::test {

enum class Blocker : std::uint8_t {
    WideGap,
    HighLedge,
    Wall,
    LowOpening,
    Spikes,
    PaintedGap,
    PaintedCliff,
    PaintedWall,
    ShortLift,
    FerriesOutOfStep,
    IdleFerry,
    HighKey,
    KeyBehindItsGate,
    HighPickup,
};
inline constexpr std::array blockerNames{"wide gap",
                                         "high ledge",
                                         "wall",
                                         "low opening",
                                         "spikes",
                                         "painted gap",
                                         "painted cliff",
                                         "painted wall",
                                         "short lift",
                                         "ferries out of step",
                                         "idle ferry",
                                         "high key",
                                         "key behind its gate",
                                         "high pickup"};

/// A seeded level, built from left to right, of easy jumps and of blockers that no player gets past.
class BlockedLevel {
public:
    explicit BlockedLevel(std::uint64_t seed) : random_(seed) {
        xml_ = "<player id='hero' x='1' y='0.4'/><material id='rock'/>";
        addLedge({}, 4);
    }

    BlockedLevel& addEasyJumps() {
        for (int jumps = random_.integer(1, 2); jumps > 0; --jumps)
            addLedge({random_.real(1.5, 2.5), random_.real(-0.8, 0.8)}, random_.real(3, 5));
        return *this;
    }

    BlockedLevel& add(Blocker blocker) {
        const Vec2 at = end_;
        switch (blocker) {
        case Blocker::WideGap: addLedge({random_.real(7, 11), random_.real(-0.5, 1)}, 4); break;
        case Blocker::HighLedge: addLedge({random_.real(0, 1.5), random_.real(3.3, 5)}, 4); break;
        case Blocker::Wall: addFloorWith("box", {4, 0}, {1, random_.real(2.8, 5)}); break;
        case Blocker::LowOpening: addFloorWith("box", {4, random_.real(0.3, 0.6)}, {random_.real(1, 3), 40}); break;
        case Blocker::Spikes: {
            const double width = random_.real(7, 9);
            addLedge({}, width + 6);
            addThing("hazard", at + Vec2{3 + width / 2, 0}, {width, 0.4});
            break;
        }
        case Blocker::PaintedGap: {
            const int gap = random_.integer(7, 10);
            addTerrain(rows(0, 3, QString("1*4 0*%1 1*4").arg(gap)), {8.0 + gap, 0});
            break;
        }
        case Blocker::PaintedCliff: {
            const int height = random_.integer(3, 4);
            addTerrain(rows(-height, 0, "0*5 1*5") + rows(0, 2, "1*10"), {10, 1.0 * height});
            break;
        }
        case Blocker::PaintedWall:
            addTerrain(rows(-40, 0, QString("0*4 1*%1").arg(random_.integer(1, 3))) + rows(0, 2, "1*10"), {10, 0});
            break;
        case Blocker::ShortLift:
            addMover(at + Vec2{1.5, 0}, "travel-y='3' speed='2' wait='0.3'");
            addLedge({3, random_.real(6.3, 7)}, 4);
            break;
        case Blocker::FerriesOutOfStep: {
            // They go to and fro side by side, always too far apart.
            const double travel = random_.real(12, 14);
            const QString path = QString("travel-x='%1' speed='3' wait='0.3'").arg(travel);
            addMover(at + Vec2{1.5, 0}, path);
            addMover(at + Vec2{4 + travel, 0}, path);
            addLedge({5.5 + 2 * travel, 0}, 4);
            break;
        }
        case Blocker::IdleFerry: {
            const double travel = random_.real(10, 14);
            addMover(at + Vec2{1.5, 0}, QString("travel-x='%1' speed='3' wait='0.3' paused='true'").arg(travel));
            addLedge({3 + travel, 0}, 4);
            break;
        }
        case Blocker::HighKey:
        case Blocker::KeyBehindItsGate:
            addFloorWith("gate", {4, 0}, {1, 40});
            addThing("key",
                     at + (blocker == Blocker::HighKey ? Vec2{2, random_.real(3.5, 6)} : Vec2{random_.real(6, 7), 0.2}),
                     {0.6, 0.6});
            break;
        case Blocker::HighPickup:
            addFloorWith("pickup", {4, random_.real(3.5, 6)}, {0.5, 0.5});
            ++pickups_;
            break;
        }
        return *this;
    }

    Level level() const {
        const QString goal =
            QString("<goal id='exit' x='%1' y='%2' pickups='%3'/>").arg(end_.x - 0.7).arg(end_.y + 0.5).arg(pickups_);
        return newestLevelFrom((xml_ + goal).toStdString());
    }

private:
    void addThing(const QString& element, Vec2 foot, Vec2 size, const QString& more = {}) {
        xml_ += QString("<%1 id='%1%2' x='%3' y='%4' width='%5' height='%6' %7/>")
                    .arg(element)
                    .arg(++count_)
                    .arg(foot.x)
                    .arg(foot.y + size.y / 2)
                    .arg(size.x)
                    .arg(size.y)
                    .arg(more);
    }
    void addLedge(Vec2 step, double width) {
        end_ += step + Vec2{width, 0};
        addThing("box", end_ - Vec2{width / 2, 1}, {width, 1});
    }
    void addFloorWith(const QString& element, Vec2 foot, Vec2 size) {
        addThing(element, end_ + foot, size);
        addLedge({}, 8);
    }
    void addMover(Vec2 top, const QString& path) { addThing("platform", top - Vec2{0, 0.25}, {2, 0.25}, path); }
    static QString rows(int first, int end, const QString& cells) {
        QString text;
        for (int row = first; row < end; ++row)
            text += QString("<row row='%1' cells='%2'/>").arg(row).arg(cells);
        return text;
    }
    void addTerrain(const QString& rows, Vec2 step) {
        xml_ += QString("<terrain id='land%1' x='%2' y='%3' materials='rock'>%4</terrain>")
                    .arg(++count_)
                    .arg(end_.x)
                    .arg(end_.y)
                    .arg(rows);
        end_ += step;
    }

    Random random_;
    QString xml_;
    Vec2 end_;
    int count_ = 0;
    int pickups_ = 0;
};

} // namespace jw::test
