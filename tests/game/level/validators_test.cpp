#include "game/level/edits/edit_builder.h"
#include "game/level/edits/references.h"
#include "game/level/validators/live_problems.h"
#include "game/level/validators/validate.h"
#include "tests/support/testing.h"

namespace jw {

class ValidatorsTest : public QObject {
    Q_OBJECT

    static QStringList describe(const Problems& problems) {
        QStringList lines;
        for (const Problem& problem : problems)
            lines << QString::fromStdString(problem.id + problem.message.english());
        lines.sort();
        return lines;
    }

private slots:
    void finds_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("error");
        QTest::addColumn<bool>("mendable");
        const auto error = [](const char* name, const QString& objects, const char* code, bool mendable = true) {
            QTest::newRow(name) << objects << code << true << mendable;
        };
        const auto warning = [](const char* name, const QString& objects, const char* code, bool mendable = true) {
            QTest::newRow(name) << objects << code << false << mendable;
        };
        const auto polygon = [](const char* points) {
            return QString("<body><polygon points='%1'/></body>").arg(points);
        };
        const QString crates = "<crate id='a'/><crate id='b' x='2'/>";
        const QString hinges = crates + "<joint id='j' b='a'/><joint id='k' b='b' ax='2'/>";
        error("two points", polygon("0,0 1,0"), "degenerate-polygon");
        error("collinear", polygon("0,0 1,0 2,0"), "degenerate-polygon");
        error("points too close", polygon("0,0 0.002,0 0,0.002"), "degenerate-polygon");
        error("bow tie", polygon("0,0 1,1 1,0 0,1"), "self-crossing", false);
        error("zero size", "<box width='0'/>", "out-of-range");
        error("negative size", "<crate height='-1'/>", "out-of-range");
        error("tiny and far", "<body type='dynamic'><circle x='90000' radius='0.01'/></body>", "shape-too-thin", false);
        error("vast and loose", "<crate width='5000'/>", "body-too-large", false);
        error("tiny density", "<crate density='1e-40'/>", "extreme-mass");
        error("short chain", "<body><chain points='0,0 0.001,0'/></body>", "degenerate-chain");
        error("joint to itself", crates + "<joint a='a' b='a'/>", "self-joint");
        error("world to world", "<joint/>", "self-joint");
        error("limits", crates + "<joint b='a' limit='1' lower='1'/>", "limits-reversed");
        error("pulley ratio", crates + "<joint type='pulley' a='a' b='b' ratio='0'/>", "bad-ratio");
        error("gear on one joint", hinges + "<joint type='gear' joint1='j' joint2='j'/>", "bad-gear");
        error("gear on a weld",
              hinges + "<joint id='w' type='weld' b='b' ax='2'/><joint type='gear' joint1='j' joint2='w'/>",
              "bad-gear");
        error("gear on one body", hinges + "<joint id='w' b='a'/><joint type='gear' joint1='j' joint2='w'/>",
              "bad-gear");
        error("gear on the world", hinges + "<joint id='w' a='a'/><joint type='gear' joint1='k' joint2='w'/>",
              "bad-gear");
        error("gear on nothing", hinges + "<joint type='gear' joint1='j' joint2='gone'/>", "missing-joint");
        error("negative damping", "<crate linear-damping='-1'/>", "out-of-range");
        error("negative density", "<box density='-1'/>", "out-of-range");
        error("negative friction", "<box friction='-1'/>", "out-of-range");
        error("huge density", "<crate density='1e30'/>", "out-of-range");
        error("decimal comma", "<box x='1,5'/>", "bad-value");
        error("duplicate id", "<box id='a'/><box id='a'/>", "duplicate-id");
        error("two players", "<player/><player x='3'/>", "second-player");
        error("missing body", "<joint b='gone'/>", "missing-body");
        error("joint to a zone", "<goal id='g'/><joint b='g'/>", "missing-body");
        error("missing target", "<plate><wire target='gone'/></plate>", "missing-object");
        error("group in itself", "<group id='g' parent='g'/>", "parent-cycle");
        error("script", "<run input='rihgt*3'/>", "bad-script", false);
        error("tiles", "<tiles><row cells='1*2000000000'/></tiles>", "too-many-tiles", false);
        warning("no mass", "<crate density='0'/>", "massless-body");
        warning("only a chain", "<body type='dynamic'><chain points='0,0 1,0'/></body>", "massless-body");
        warning("far", "<crate x='2500'/>", "far-from-origin", false);
        warning("anchors apart", crates + "<joint a='a' b='b'/>", "anchors-apart");
        warning("mass ratio", "<crate id='a'/><crate id='b' x='2' density='101'/><joint type='rope' a='a' b='b'/>",
                "mass-ratio");
        warning("crates inside each other", "<crate/><crate x='0.5'/>", "overlap");
        warning("player in a wall", "<box width='4' height='4'/><player/>", "player-in-wall");
        warning("static path", "<box travel-x='2'/>", "unused-path");
        warning("pickups", "<goal pickups='2'/><pickup/>", "too-few-pickups");
        warning("idle wire", "<box id='b'/><plate><wire target='b' action='break'/></plate>", "idle-wire");
        warning("starting a zone", "<hazard id='h'/><plate><wire target='h' action='start'/></plate>", "idle-wire");
        error("long script", "<run input='idle*5184000 jump'/>", "bad-script", false);
    }
    void finds() {
        QFETCH(QString, objects);
        QFETCH(QString, code);
        QFETCH(bool, error);
        QFETCH(bool, mendable);
        Level level = test::levelFrom(objects.toStdString());
        const Problems problems = validate(level);
        QCOMPARE(test::codesOf(problems), code);
        QCOMPARE(test::codesOf(findErrors(level)), error ? code : "");
        QCOMPARE(problems[0].fix.has_value(), mendable);
        if (mendable) {
            EditBuilder edit(level);
            problems[0].fix->apply(edit);
            level.apply(edit.finish());
            QCOMPARE(test::codesOf(validate(level)), "");
        }
    }

    void leavesSoundLevelsAlone() {
        QCOMPARE(test::codesOf(validate(test::levelFrom("<box y='-0.5' width='20'/><player y='0.4'/><crate x='2' "
                                                        "y='0.5'/><crate x='2' y='1.5'/><crate x='3' y='0.5'/>"
                                                        "<crate id='a' y='5'/><crate id='b' y='5.5'/><joint a='a' "
                                                        "b='b' ay='0.5'/><box x='2' y='1' one-way='1'/>"
                                                        "<body x='30'><polygon points='0,0 0,0 0,2 1,1 1.001,1 2,2 2,0 "
                                                        "0,0'/><chain loop='1' points='0,0 1,0 1,1 0,0'/></body>"))),
                 "");
    }

    void stopsLookingOnceCancelled() {
        const Level level = test::levelFrom("<box width='0'/><box width='0'/><box width='0'/>");
        int asked = 0;
        QCOMPARE(test::codesOf(findErrors(level, [&asked] { return ++asked > 1; })), "out-of-range");
    }

    void findsWhatIsNotANumber() {
        Level level;
        level.add(makeBox("a", BodyType::Dynamic, {std::nan(""), 0}));
        QCOMPARE(test::codesOf(validate(level)), "out-of-range");
    }

    void liveProblemsEqualAFreshCheck() {
        const std::array ids{"a", "b", "c", "d", "e", "f", "g", "h"};
        const std::array elements{"box", "crate", "crate", "player", "joint", "joint", "goal", "pickup", "group"};
        for (int seed = 0; seed < test::caseCount(30); ++seed) {
            test::Random random(seed);
            Level level;
            LiveProblems live(level, {});
            for (int step = 0; step < 80; ++step) {
                Object object = test::levelFrom(std::string("<") + random.pick(elements) + "/>")[handleAt(0)];
                object.id = random.pick(ids);
                object.position = {random.real(0, 3), random.real(0, 3)};
                object.parent = random.chance(0.2) ? random.pick(ids) : "";
                if (auto* joint = object.as<Joint>()) {
                    *joint = {.type = random.chance(0.3) ? JointType::Gear : JointType::Revolute};
                    (joint->type == JointType::Gear ? joint->joint1 : joint->a) = random.pick(ids);
                    (joint->type == JointType::Gear ? joint->joint2 : joint->b) = random.pick(ids);
                } else if (auto* zone = object.as<Zone>()) {
                    zone->pickups = 1;
                }
                EditBuilder builder(level);
                if (level.size() < 6)
                    builder.add(object);
                else if (random.chance(0.4))
                    builder.remove(random.pick(level.handles()));
                else
                    builder.change(random.pick(level.handles())) = object;
                const Edit edit = builder.finish();
                level.apply(edit);
                live.update(level, edit);
                QCOMPARE(describe(live.all(level)), describe(validate(level)));
            }
        }
    }
};
JW_TEST(ValidatorsTest)

} // namespace jw

#include "validators_test.moc"
