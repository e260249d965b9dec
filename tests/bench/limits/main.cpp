// Whole runs of the program within 2 GB: on input past each limit, on a million objects, and on large tile maps.
#include "tests/app/commands/past_limits.h"
#include "tests/bench/support/bench.h"
#include "tests/support/testing.h"

namespace jw::bench {
namespace {

void refusals() {
    for (const test::PastLimit& past : test::pastLimits()) {
        const test::Workspace workspace;
        const QStringList arguments = past.prepare(workspace);
        const double time = timeMedian(3, [&] {
            const test::Printed printed = test::attemptWithinMemory(workspace, arguments);
            if (!(printed.out + printed.err).contains(past.words))
                qFatal("This was not refused: %s", qPrintable(past.name));
        });
        row("refuse " + past.name.toStdString(), time, "allowed", 2000, "ms", within(1));
    }
}

double timeOfConversion(const test::Workspace& workspace, const QString& in, const QString& out) {
    return timeOnce([&] {
        if (const test::Printed printed = workspace.run({"convert", in, out}, {.twoGigabytes = true});
            printed.status != 0)
            qFatal("%s did not become %s: %s", qPrintable(in), qPrintable(out), printed.err.left(500).constData());
    });
}

/// Each cell is solid by chance, which makes the most outlines and holes.
void noiseMaps() {
    const test::Workspace workspace;
    const auto timeOf = [&](int side, int runs) {
        test::Random random(1);
        QByteArray cells;
        for (int cell = 0; cell < side * side; ++cell)
            cells.append(random.chance(0.55) ? '\1' : '\0').append(3, 0);
        workspace.put("noise.tmx", test::mapOfCells(side, side, cells));
        return timeMedian(runs, [&] { timeOfConversion(workspace, "noise.tmx", "noise.jwl"); });
    };
    row("import a tile map of noise, 1,000,000 cells", timeOf(1000, 1), "100,000", timeOf(316, 3), "ms", within(12));
}

void aMillionObjects() {
    const test::Workspace workspace;
    workspace.put("small.jwl", test::levelOfBoxes(100'000));
    workspace.put("large.jwl", test::levelOfBoxes(1'000'000));
    for (const std::string format : {"rube", "tmx"}) {
        const auto timeOf = [&](const QString& size) {
            const QString exported = size + '.' + format.c_str();
            return timeOfConversion(workspace, size + ".jwl", exported) +
                   timeOfConversion(workspace, exported, "back.jwl");
        };
        row("1,000,000 boxes to " + format + " and back within 2 GB", timeOf("large"), "100,000", timeOf("small"), "ms",
            within(12));
    }
}

} // namespace
} // namespace jw::bench

int main(int argc, char** argv) {
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const QCoreApplication application(argc, argv);
    jw::bench::refusals();
    jw::bench::noiseMaps();
    jw::bench::aMillionObjects();
}
