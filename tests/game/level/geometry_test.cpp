#include "game/base/geometry.h"
#include "game/level/objects/extent.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace jw {

class GeometryTest : public QObject {
    Q_OBJECT

    static Points star(test::Random& random, int count) {
        Points outline;
        for (int i = 0; i < count; ++i) {
            outline.push_back(rotated({random.real(3, 20), 0}, 360.0 * i / count));
            if (random.chance(0.1))
                outline.push_back(outline.back() + Vec2{random.chance(0.5) ? 0 : 0.001, 0});
        }
        if (random.chance(0.5))
            std::ranges::reverse(outline);
        return outline;
    }

    static double coveredBy(const std::vector<Points>& pieces) {
        double area = 0;
        for (const Points& piece : pieces)
            area += signedArea(piece);
        return area;
    }

private slots:
    void piecesCoverAnyOutline() {
        for (int seed = 0; seed < test::caseCount(60); ++seed) {
            test::Random random(seed);
            const Points outline = star(random, random.integer(3, 400));
            QVERIFY(!selfCrossing(welded(outline, true)));
            const std::vector<Points> pieces = decompose(outline);
            JW_NEAR(coveredBy(pieces) / std::abs(signedArea(welded(outline, true))), 1, 1e-3);
            for (const Points& piece : pieces) {
                QVERIFY(piece.size() >= 3 && piece.size() <= maxConvexVertices);
                for (std::size_t i = 0; i < piece.size(); ++i) {
                    const Vec2 edge = piece[(i + 1) % piece.size()] - piece[i];
                    QVERIFY(length(edge) > 0.0025);
                    QVERIFY(cross(edge, piece[(i + 2) % piece.size()] - piece[i]) > 0);
                }
            }
        }
    }

    void decomposesAwkwardOutlines() {
        const Points keyhole{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 2}, {1, 2},
                             {1, 3}, {3, 3}, {3, 1}, {1, 1}, {1, 2}, {0, 2}};
        QVERIFY(!selfCrossing(keyhole));
        JW_NEAR(coveredBy(decompose(keyhole)), 12, 1e-9);
        const Points comb{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}};
        JW_NEAR(coveredBy(decompose(comb)), 5, 1e-9);
        JW_NEAR(coveredBy(decompose(circlePoints({}, 50, 5000))), pi * 2500, 0.5);
    }

    void simplifyingKeepsCorners() {
        QVERIFY((simplified(Points{{1, 0}, {2, 0}, {2, 2}, {1, 2.001}, {0, 2}, {0, 0}}, true, 0.01) ==
                 Points{{0, 0}, {2, 0}, {2, 2}, {0, 2}}));
    }

    void massOfAnOutlineEqualsThatOfItsRectangles() {
        const Level level = test::levelFrom(
            "<body id='a'><polygon density='3' points='0,0 0,2 1,2 1,1 3,1 3,0'/></body>"
            "<body id='b'><rect density='3' x='1.5' y='0.5' width='3'/><rect density='3' x='0.5' y='1.5'/></body>");
        for (const char* id : {"a", "b"}) {
            const Mass mass = massOf(*level.find(id)->as<Body>());
            JW_NEAR(mass.mass, 12, 1e-12);
            JW_NEAR(distance(mass.centre, {1.25, 0.75}), 0, 1e-12);
            JW_NEAR(mass.inertia, 12.5, 1e-12);
        }
    }
};
JW_TEST(GeometryTest)

} // namespace jw

#include "geometry_test.moc"
