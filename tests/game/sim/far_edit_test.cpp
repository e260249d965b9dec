#include "game/base/digest.h"
#include "game/xml/level_xml.h"
#include "tests/game/sim/seeded_level.h"
#include "tests/game/sim/trial.h"
#include "tests/support/newest_level.h"

namespace jw::test {

class FarEditTest : public QObject {
    Q_OBJECT

    /// Of all the bits of one object's motion.
    static std::uint64_t motionDigest(const Trial& trial, const std::string& id) {
        const BodyMotion motion = trial.sim.motion(trial.handle(id)).value_or(BodyMotion{});
        return Digest()
            .add(motion.pose.position, motion.pose.angle, motion.velocity, motion.spin, trial.gone(id))
            .value();
    }

    /// Plays both, and names the first of the objects of `plain` that moves differently in `edited`.
    static QString firstDifference(Trial& plain, Trial edited, const Recording& recording) {
        const Level& level = plain.sim.level();
        for (const Input& input : recording.inputs) {
            plain.sim.tick(input);
            edited.sim.tick(input);
            for (const Handle handle : level.handles())
                if (const std::string& id = level[handle].id; motionDigest(plain, id) != motionDigest(edited, id))
                    return QString("%1 at tick %2").arg(id.c_str()).arg(plain.sim.ticks());
        }
        return {};
    }

    /// Outside the yard's walls: on its floor, in its chunk and in others, and before and after it in every order.
    static std::string farPieces(Random& random) {
        std::string text;
        for (int i = random.integer(1, 6); i > 0; --i) {
            const double away = random.real(0, 1) * (random.chance(0.5) ? 40 : 800);
            text += seededPiece(random, {random.chance(0.5) ? -25 - away : 65 + away, 0}, "far" + std::to_string(i));
        }
        return text;
    }

    /// Just under the floor, where they keep the platforms above from lying dormant.
    static std::string buriedCrates(Random& random) {
        std::string text;
        for (int x = 0; x < 36; x += random.integer(2, 9))
            text +=
                "<crate id='buried" + std::to_string(x) + "' x='" + std::to_string(x) + "' y='-2' gravity-scale='0'/>";
        return text;
    }

private slots:
    // Every edited yard equals the plain one, so adding, moving and deleting are all covered.
    void whatIsNeverTouchedChangesNoOtherMotion() {
        int deaths = 0;
        for (int seed = 0; seed < caseCount(60); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const std::string yard = seededYard(random);
            const Recording recording = seededPlay(random, 600);
            const std::string extras = seed % 3 == 0 ? buriedCrates(random) : farPieces(random);
            Trial plain(yard, yardSettings);
            const QString difference =
                firstDifference(plain, Trial(seed % 2 == 0 ? yard + extras : extras + yard, yardSettings), recording);
            QVERIFY2(difference.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(difference)));
            deaths += plain.sim.deaths();
        }
        QVERIFY(deaths >= caseCount(60) / 4);
    }

    void theOrderOfTheFileChangesNoHash() {
        for (int seed = 0; seed < caseCount(30); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const Level level = newestLevelFrom(seededYard(random), std::string(yardSettings) + " on-death='reset'");
            Level reversed;
            reversed.editSettings() = level.settings();
            for (auto handle = level.handles().rbegin(); handle != level.handles().rend(); ++handle)
                reversed.add(level[*handle]);
            Trial first(level);
            Trial second(reversed);
            for (const Input& input : seededPlay(random, 600).inputs) {
                first.sim.tick(input);
                second.sim.tick(input);
                QVERIFY2(first.sim.hash() == second.sim.hash(), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void whatIsTouchedDoes() {
        Random random(1);
        const std::string yard = seededYard(random);
        Trial plain(yard, yardSettings);
        const std::string edited = yard + "<crate id='near' x='-2.5' y='8'/>";
        QVERIFY(firstDifference(plain, Trial(edited, yardSettings), seededPlay(random, 120)).contains("at tick"));
    }

    // One that can crumble has a frame of its own.
    void aStaticBodyInItsChunksFrameHoldsJointsAsAnyOther() {
        for (const char* type : {"revolute", "prismatic", "distance", "weld", "wheel", "motor", "friction"})
            for (const char* ends : {"a='beam' b='bob'", "a='bob' b='beam'"}) {
                const QString text = QString(R"(<box id='beam' x='90' y='40' angle='35' crumble='%3'/>
                    <crate id='bob' x='92' y='39' angle='-20'/>
                    <joint id='j' type='%1' %2 ax='0.5' by='0.25' axis='10' max-force='9' max-torque='4'/>)")
                                         .arg(type, ends);
                const Pose inChunk = Trial(text.arg(0).toStdString()).wait(30).motion("bob").pose;
                const Pose alone = Trial(text.arg(9).toStdString()).wait(30).motion("bob").pose;
                JW_NEAR(distance(inChunk.position, alone.position), 0, 0.005);
                JW_NEAR(inChunk.angle, alone.angle, 0.2);
            }
    }

    void theCaseOfTheFarBox() {
        JW_NEED_SHARED("cases/play/far-box.jwl");
        QByteArray text = contentsOf(sharedPath("cases/play/far-box.jwl"));
        const Level with = *readLevel(text.toStdString());
        Trial without(*readLevel(text.replace(R"(<box id="FAR" x="700" y="40"/>)", "").toStdString()));
        QCOMPARE(without.sim.level().size() + 1, with.size());
        QCOMPARE(firstDifference(without, Trial(with), *recordingOf(with, *with.find("route")->as<Run>())), QString());
    }
};
JW_TEST(FarEditTest)

} // namespace jw::test

#include "far_edit_test.moc"
