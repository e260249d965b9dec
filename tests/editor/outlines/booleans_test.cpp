#include "editor/outlines/booleans.h"
#include "game/base/geometry.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace jw {

class BooleansTest : public QObject {
    Q_OBJECT

    static Points square(double x, double y, double side) { return rectangleCorners({{x, y}}, {side, side}); }

    static double solidArea(const Outlines& outlines) {
        double area = 0;
        for (const Points& outline : outlines) {
            for (const Points& piece : decompose(outline))
                area += signedArea(piece);
        }
        return area;
    }

private slots:
    void unitesEitherWinding() {
        Points reversed = square(1, 0, 2);
        std::ranges::reverse(reversed);
        const Outlines whole = unite({square(0, 0, 2), reversed});
        QCOMPARE(whole.size(), 1U);
        QCOMPARE(whole[0].size(), 4U);
        JW_NEAR(signedArea(whole[0]), 6, 1e-9);
    }

    void aCaveLeavesPiecesWithoutHoles() {
        const Outlines ground = subtract({square(0, 0, 10)}, {square(-2, 0, 2), square(2, 1, 1)});
        JW_NEAR(solidArea(ground), 95, 1e-6);
        QVERIFY(std::ranges::none_of(ground, [](const Points& outline) {
            return outlineContains(outline, {-2.5, 0.5});
        }));
    }

    void randomTilesKeepTheirArea() {
        for (int seed = 0; seed < test::caseCount(40); ++seed) {
            test::Random random(seed);
            Outlines tiles;
            for (int cell = 0; cell < 400; ++cell) {
                if (const int row = cell / 20; random.chance(0.65))
                    tiles.push_back(square(cell % 20, row, 1));
            }
            JW_NEAR(solidArea(unite(tiles)), static_cast<double>(tiles.size()), 1e-3);
        }
    }
};
JW_TEST(BooleansTest)

} // namespace jw

#include "booleans_test.moc"
