#include "game/base/elementary.h"
#include "tests/support/testing.h"

using namespace jw;

namespace {

/// How far a result is from the true value, in units of its last place.
template <class Real> double placesOut(Real got, long double truth) {
    const Real nearest = std::abs(static_cast<Real>(truth));
    return static_cast<double>(std::abs(got - truth) / (std::nextafter(nearest, Real{INFINITY}) - nearest));
}

/// The sine of x and that many quarter turns, for |x| < 2^19. MinGW's sinl() has too few digits of pi to get a large x
/// down to a small one itself.
long double trueSine(long double x, int quarters = 0) {
    constexpr long double high = 0x1.921FB54442p0L;
    constexpr long double low = 0x0.D18469898CC51701B839A2p-40L;
    const long double turns = std::round(x / high);
    const long double rest = x - turns * high - turns * low;
    const int quarter = (static_cast<int>(turns) + quarters) & 3;
    return (quarter < 2 ? 1 : -1) * (quarter % 2 == 0 ? sinl(rest) : cosl(rest));
}

} // namespace

class ElementaryTest : public QObject {
    Q_OBJECT

private slots:
    void sineAndCosineAreAllButTheNearest() {
        test::Random random(1);
        for (int i = 0; i < test::caseCount(20000); ++i) {
            const double x = std::ldexp(random.real(-1, 1), i % 2 == 0 ? 3 : random.integer(-40, 19));
            QVERIFY(placesOut(sinCos(x).sin, trueSine(x)) < 0.52);
            QVERIFY(placesOut(sinCos(x).cos, trueSine(x, 1)) < 0.52);
            const auto narrow = static_cast<float>(x);
            QVERIFY(placesOut(sinCos(narrow).sin, trueSine(narrow)) < 0.501);
            QVERIFY(placesOut(sinCos(narrow).cos, trueSine(narrow, 1)) < 0.501);
        }
    }

    void anyAngleGivesAPointOfTheCircle() {
        for (const double x : {0.0, 5e-324, 1e7, -1e30, 1.7e308})
            QVERIFY(std::abs(length({sinCos(x).sin, sinCos(x).cos}) - 1) < 1e-15);
        QVERIFY(std::isnan(sinCos(Bounds::infinity).sin));
        QVERIFY(std::isnan(sinCos(NAN).cos));
    }

    void theArcTangentIsAllButTheNearest() {
        test::Random random(2);
        for (int i = 0; i < test::caseCount(10000); ++i) {
            const int size = random.integer(-900, 900);
            const double x = std::ldexp(random.real(-1, 1), size);
            const double y = std::ldexp(random.real(-1, 1), size + (i % 2 == 0 ? 0 : random.integer(-60, 60)));
            QVERIFY(placesOut(arcTangent(y, x), atan2l(y, x)) < 0.55);
        }
        const std::array edges{0.0, -0.0, 1.0, -1.0, Bounds::infinity, -Bounds::infinity};
        for (const double x : edges)
            for (const double y : edges) {
                QVERIFY(arcTangent(y, x) == std::atan2(y, x));
                QCOMPARE(std::signbit(arcTangent(y, x)), std::signbit(y));
            }
    }

    void theExponentialIsWithinTwoPlaces() {
        test::Random random(3);
        for (int i = 0; i < test::caseCount(10000); ++i) {
            const double x = random.real(-1, 1) * (i % 2 == 0 ? 2 : 700);
            QVERIFY(placesOut(exponential(x), expl(x)) < 2);
        }
        QVERIFY(exponential(-Bounds::infinity) == 0);
        QVERIFY(exponential(1e9) == Bounds::infinity);
    }
};

JW_TEST(ElementaryTest)
#include "elementary_test.moc"
