#include "editor/operations/arrange.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/create/area_tools.h"
#include "editor/tools/create/bridge_tool.h"
#include "editor/tools/create/joint_tool.h"
#include "editor/tools/create/outline_tool.h"
#include "editor/tools/create/place_tool.h"
#include "editor/tools/grips/grip.h"
#include "editor/tools/select/shape_tool.h"
#include "tests/editor/tools/designer.h"

#include <QRegularExpression>

#include <random>

namespace jw {

class NeatNumbersTest : public QObject {
    Q_OBJECT

    /// Nothing in it has a long number, but its corners, bounds and slopes have.
    static constexpr std::string_view askew = R"(
        <box id="ramp" x="0" y="0" angle="17" width="6"/>
        <body id="hill" type="static" x="1" y="-3"><polygon points="-3,0 4,1 4,-1 -3,-1"/></body>
        <crate id="crate" x="3" y="3" angle="31"/>
        <platform id="lift" x="-3" y="3" width="2" height="0.5" travel-x="2"/>
        <hazard id="spikes" x="-4" y="-1" angle="40"/>)";

    /// Those of a level's text that a halved grid or half a millimetre does not account for.
    static QString longNumbers(const QString& xml) {
        QStringList found;
        static const QRegularExpression number("(\\S+='[^']*?)?(\\d+\\.\\d{4,})");
        for (auto each = number.globalMatch(xml); each.hasNext();) {
            const QRegularExpressionMatch match = each.next();
            const double value = match.captured(2).toDouble();
            if (std::abs(std::remainder(value * 2000, 1)) > 1e-4 && std::remainder(value * 64, 1) != 0 &&
                !match.captured(1).startsWith("gravity-scale"))
                found << match.captured();
        }
        return found.join(' ');
    }

private slots:
    void onlyDigitsThatNobodyChoseGo() {
        QCOMPARE(neat(5.005496), 5.005);
        QCOMPARE(neat(-0.00004), 0.0);
        QCOMPARE(neat(0.1125), 0.1125);
        QCOMPARE(neat(3.03125), 3.03125);
    }

    void aBoxThatCatchesOnATurnedOneLiesWithinAMillimetreOfIt() {
        test::Designer d("<crate id='turned' angle='30'/><crate id='a' x='4' y='3'/>");
        d.driver.snapping.toGrid = false;
        d.drag({4, 3}, {1.2, 3});
        // The turned one reaches to (cos 30 + sin 30) / 2 = 0.683013.
        QCOMPARE(d["a"].position, (Vec2{1.183, 3}));
    }

    void whatAGestureDoesNotChangeKeepsItsDigits() {
        test::Designer d("<box id='a' x='0.123456' y='0.654321' width='2.333333'/>");
        d.drag({0, 0.5}, {3, 0.5}, test::shiftKey);
        QCOMPARE(d["a"].position, (Vec2{3, 0.654321}));
        QCOMPARE(d["a"].size()->x, 2.333333);
    }

    void noGestureLeavesALongNumber() {
        std::mt19937 random(22);
        const auto below = [&](std::size_t count) { return random() % count; };
        const auto anywhere = [&] { return Vec2{below(100'000) / 1e4 - 5, below(80'000) / 1e4 - 4}; };
        int steps = 0;
        for (int round = 0; round < 600; ++round) {
            test::Designer d(askew);
            d.driver.snapping.toGrid = below(2) == 0;
            for (int step = 0; step < 4; ++step) {
                const Pointer keys{.shift = below(3) == 0, .control = below(6) == 0, .alt = below(6) == 0};
                const auto any = [&] { return d.level().handles()[below(d.level().size())]; };
                Vec2 from = anywhere();
                const std::size_t what = below(14);
                d.document.select(below(2) == 0 ? Handles{any()} : Handles{any(), any(), any()});
                if (what < 3) {
                    d.use<SelectTool>();
                    Grips grips;
                    addSelectionGrips(grips, d.driver.context(), {});
                    from = grips.empty() ? from : grips[below(2) == 0 ? grips.size() - 1 : below(grips.size())].at;
                } else if (what < 5) {
                    d.use<SelectTool>();
                    from = d.level()[d.document.selection().front()].position;
                } else if (what < 7) {
                    d.use<PlaceTool>(std::array{Piece::Box, Piece::Crate, Piece::Ball, Piece::Goal}[below(4)]);
                } else if (what == 7) {
                    d.use<JointTool>(below(2) == 0 ? JointType::Revolute : JointType::Pulley);
                    from = d["crate"].position + Vec2{0.2, 0.1};
                } else if (what == 8) {
                    d.use<BridgeTool>();
                } else if (what == 9) {
                    d.use<PathTool>();
                } else if (what == 10) {
                    d.use<HitboxTool>();
                    from = d["spikes"].position;
                } else if (what == 11) {
                    d.use<ShapeTool>();
                    d.select({"hill"});
                    from = d["hill"].pose().toWorld(d["hill"].as<Body>()->shapes[0].points[1]);
                } else if (what == 12) {
                    d.use<OutlineTool>(OutlineTool::Makes::Polygon);
                    d.click(anywhere(), keys);
                    d.click(anywhere(), keys);
                } else {
                    d.use<SelectTool>();
                    d.edit([&](EditBuilder& edit, const Handles& all) {
                        below(2) == 0 ? align(edit, all, &Vec2::x, 0) : distribute(edit, all, &Vec2::y);
                    });
                }
                below(4) == 0 ? d.click(from, keys) : d.drag(from, anywhere(), keys);
                d.driver.key(ToolKey::Enter);
                const QString found = longNumbers(d.xml());
                QVERIFY2(found.isEmpty(), qPrintable(QString("round %1, gesture %2: ").arg(round).arg(what) + found));
            }
            steps += static_cast<int>(d.document.stepCount());
        }
        QVERIFY(steps > 1500);
    }
};
JW_TEST(NeatNumbersTest)

} // namespace jw

#include "neat_numbers_test.moc"
