#include "tests/game/solver/course.h"

#include "game/level/objects/extent.h"
#include "game/sim/simulation.h"

namespace jw {

/// Plays a course by rote, in the order of its ledges and movers, as the generator promises that anyone can.
class CourseRunner {
public:
    explicit CourseRunner(const Level& level) : level_(level), simulation_(std::move(*Simulation::create(level))) {}

    bool winsAlive() {
        Bounds ledge;
        bool rode = false;
        for (const Handle handle : level_.handles()) {
            const Object& object = level_[handle];
            if (object.id.starts_with("mover")) {
                ride(handle, ledge);
                rode = true;
            } else if (object.id.starts_with("ledge")) {
                const Bounds next = objectBounds(level_, object);
                if (std::exchange(rode, false))
                    goTo(next.min.x + 0.1);
                else if (!ledge.empty())
                    leap(ledge, next);
                ledge = next;
                hopOverCrates(ledge);
            }
        }
        goTo(ledge.max.x - 0.3);
        return simulation_.won() && simulation_.deaths() == 0;
    }

private:
    PlayerFrame hero() const { return simulation_.player().value_or(PlayerFrame{}); }
    BodyMotion motion(Handle handle) const { return simulation_.motion(handle).value_or(BodyMotion{}); }

    void playUntil(const std::function<bool()>& done, const std::function<Buttons()>& buttons) {
        for (int tick = 0; tick < 1500 && !done() && !simulation_.won() && simulation_.deaths() == 0; ++tick)
            simulation_.tick(buttons());
    }

    /// So as to come to rest at `x`, over ground that moves at `speed`.
    Buttons towards(double x, double speed = 0) const {
        const double own = hero().velocity.x - speed;
        const double miss = x - hero().position.x - own * std::abs(own) / (2 * Player{}.braking);
        return std::abs(miss) < 0.06 ? Buttons{} : Buttons{miss < 0 ? Button::Left : Button::Right};
    }

    void goTo(double x) {
        playUntil([&] { return hero().grounded && hero().velocity.x == 0 && towards(x) == Buttons{}; },
                  [&] { return towards(x); });
    }

    void leap(const Bounds& from, const Bounds& to) {
        playUntil([&] { return hero().position.x >= from.max.x + 0.1; }, [] { return Button::Right; });
        simulation_.tick(Button::Right | Button::Jump);
        playUntil([&] { return hero().grounded; }, [&] { return towards(to.min.x + 0.1) | Button::Jump; });
        simulation_.tick();
    }

    void hopOverCrates(const Bounds& ledge) {
        Bounds pile;
        for (const Handle handle : level_.handles())
            if (const Object& crate = level_[handle];
                crate.id.starts_with("crate") && crate.position.x > ledge.min.x && crate.position.x < ledge.max.x)
                pile.add(Bounds::around(motion(handle).pose.position, *crate.size()));
        if (pile.empty())
            return;
        goTo(pile.min.x - 0.45);
        playUntil([&] { return hero().position.y - 0.4 > pile.max.y; }, [] { return Button::Jump; });
        playUntil([&] { return hero().grounded; }, [&] { return towards(pile.max.x + 0.45) | Button::Jump; });
        simulation_.tick();
    }

    void ride(Handle mover, const Bounds& ledge) {
        const Object& object = level_[mover];
        const auto isAt = [&](Vec2 offset) {
            return distance(motion(mover).pose.position, object.position + offset) < 1e-3;
        };
        goTo(ledge.max.x - 0.1);
        playUntil([&] { return !isAt({}); }, [] { return Buttons{}; });
        playUntil([&] { return isAt({}); }, [] { return Buttons{}; });
        playUntil([&] { return isAt(object.path()->travel); },
                  [&] {
                      return towards(motion(mover).pose.position.x + 0.8,
                                     hero().ground == mover ? motion(mover).velocity.x : 0);
                  });
    }

    const Level& level_;
    Simulation simulation_;
};

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void everyCourseOfTheBenchmarkIsWonWithoutASearch() {
        for (int seed = 0; seed < test::caseCount(100); ++seed) {
            for (const int crates : {0, 30}) {
                const Level level = test::makeCourse(static_cast<std::uint64_t>(seed), {.crates = crates});
                QCOMPARE(level.size(), 18U + static_cast<std::size_t>(crates));
                QVERIFY2(CourseRunner(level).winsAlive(),
                         qPrintable(QString("seed %1, %2 crates").arg(seed).arg(crates)));
            }
        }
    }

    void aBrokenOneIsNot() { QVERIFY(!CourseRunner(test::makeCourse(1, {.broken = true})).winsAlive()); }
};
JW_TEST(CourseTest)

} // namespace jw

#include "course_test.moc"
