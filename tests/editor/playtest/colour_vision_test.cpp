#include "editor/playtest/advice/difficulty_curve.h"
#include "editor/playtest/attempts/attempts_overlay.h"
#include "editor/playtest/legend/strokes.h"
#include "tests/support/testing.h"

#include <array>
#include <cmath>

namespace jw {

class ColourVisionTest : public QObject {
    Q_OBJECT

    using Triple = std::array<double, 3>;
    using Matrix = std::array<Triple, 3>;

    static Triple times(const Matrix& matrix, const Triple& v) {
        Triple result{};
        for (std::size_t i = 0; i < 3; ++i)
            result.at(i) = std::max(0.0, matrix.at(i)[0] * v[0] + matrix.at(i)[1] * v[1] + matrix.at(i)[2] * v[2]);
        return result;
    }
    /// CIELAB, of what an eye makes of it.
    static Triple seenAs(const QColor& colour, const Matrix& eye) {
        Triple light{colour.redF(), colour.greenF(), colour.blueF()};
        for (double& part : light)
            part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        light = times(eye, light);
        for (double& part : light)
            part = std::min(part, 1.0);
        Triple f = times({{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}}, light);
        for (double& part : f)
            part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
        return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
    }
    /// The least ΔE for full sight, protanopia, deuteranopia and tritanopia, after Machado, Oliveira and Fernandes.
    /// About 2 can just be noticed.
    static double leastDifference(const QColor& a, const QColor& b) {
        constexpr std::array eyes{
            Matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
            Matrix{{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
            Matrix{{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
            Matrix{
                {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}};
        double least = 1000;
        for (const Matrix& eye : eyes) {
            const Triple p = seenAs(a, eye);
            const Triple q = seenAs(b, eye);
            least = std::min(least, std::hypot(p[0] - q[0], p[1] - q[1], p[2] - q[2]));
        }
        return least;
    }
    static void verifyColours(const std::vector<Stroke>& all, double least) {
        for (std::size_t i = 0; i < all.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                QVERIFY2(leastDifference(all[i].colour, all[j].colour) >= least,
                         qPrintable(all[i].colour.name() + " is like " + all[j].colour.name()));
    }
    static void verifyStyles(const std::vector<Stroke>& all) {
        for (std::size_t i = 0; i < all.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                QVERIFY2(all[i].style != all[j].style || std::abs(all[i].width - all[j].width) >= 1,
                         qPrintable(all[i].colour.name() + " is drawn like " + all[j].colour.name()));
    }

private slots:
    void theSimulationConfusesWhatTheColourBlindDo() {
        QVERIFY(leastDifference(QColor(0xc0, 0x50, 0x30), QColor(0x70, 0x88, 0x28)) < 10);
        JW_NEAR(leastDifference(Qt::black, Qt::white), 100, 0.5);
    }

    void everyLineHasAColourOfItsOwn() {
        using namespace strokes;
        verifyColours({route, forgiving, tight, veryTight, reachable, trail, runningArc, standingArc, dashingArc,
                       wireStroke, pathStroke},
                      18);
    }

    void theOverlaysDifferInStyleToo() {
        using namespace strokes;
        const std::vector<Stroke> leading{route, reachable, trail, runningArc, wireStroke, pathStroke};
        verifyColours(leading, 25);
        verifyStyles(leading);
    }

    void linesThatAreShownTogetherDifferPlainly() {
        using namespace strokes;
        for (const std::vector<Stroke>& together : {std::vector{route, forgiving, tight, veryTight},
                                                    {runningArc, standingArc, dashingArc},
                                                    {trail, oldTrail}}) {
            verifyColours(together, 25);
            verifyStyles(together);
        }
    }

    void soDoAttemptsAndSkills() {
        std::vector<Stroke> attempts(6);
        for (int serial = 0; Stroke & stroke : attempts)
            stroke.colour = attemptInk(serial++);
        verifyColours(attempts, 25);
        verifyColours({{skillInk(0)}, {skillInk(1)}, {skillInk(2)}}, 25);
    }
};
JW_TEST(ColourVisionTest)

} // namespace jw

#include "colour_vision_test.moc"
