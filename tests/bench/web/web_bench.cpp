#include "game/sim/simulation.h"
#include "game/xml/level_xml.h"
#include "tests/bench/support/bench.h"
#include "tests/bench/support/levels.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace jw {
namespace {

/// The figures that measure.js prints. Ends the program if it fails.
std::vector<double> measuredOnTheWeb(const QString& what, const QTemporaryDir& folder) {
    QProcess node;
    node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    node.start("node", {test::sourcePath("tests/bench/web/measure.js"), what, folder.path()});
    if (!node.waitForFinished(-1) || node.exitCode() != 0)
        qFatal("measure.js has failed");
    std::vector<double> figures;
    for (const QByteArray& word : node.readAll().trimmed().split(' '))
        figures.push_back(word.toDouble());
    return figures;
}

double nativeTick() {
    Simulation simulation = std::move(*Simulation::create(bench::awakeCrates()));
    const auto tick = [&simulation] { simulation.tick(Button::Right); };
    bench::timeMedian(120, tick);
    return bench::timeMedian(300, tick);
}

void compareWebTicks(const QTemporaryDir& folder) {
    // By turns, since the machine's speed drifts.
    std::vector<double> ours;
    std::vector<double> native;
    std::vector<double> planck;
    for (int round = 0; round < 3; ++round) {
        ours.push_back(measuredOnTheWeb("tick", folder).at(0));
        native.push_back(nativeTick());
        planck.push_back(measuredOnTheWeb("planck", folder).at(0));
    }
    const std::string work = "a tick with 1,000 awake crates, in WebAssembly under node";
    bench::row(work, bench::median(ours), "native", bench::median(native), "ms", bench::within(1.25));
    bench::row(work, bench::median(ours), "planck, the same crates", bench::median(planck), "ms", bench::faster(3));
}

} // namespace
} // namespace jw

int main(int argc, char** argv) {
    using namespace jw;
    const QCoreApplication application(argc, argv);
    qputenv("JW_BUILD", (QFileInfo(test::programPath()).path() + "/..").toUtf8());
    const QTemporaryDir folder;
    const auto put = [&folder](const QString& name, const Level& level) {
        test::putFile(folder.filePath(name), QByteArray::fromStdString(writeLevel(level)));
    };
    put("crates.jwl", bench::awakeCrates());
    put("few.jwl", bench::spriteField(true));
    put("many.jwl", bench::spriteField(false));
    for (int i = 0; i < 8; ++i) {
        QImage image(64, 64, QImage::Format_ARGB32);
        image.fill(QColor::fromHsv(i * 45, 200, 200));
        image.save(folder.filePath(QString("%1.png").arg(i)));
    }

    const QString archive = folder.filePath("game.zip");
    if (QProcess::execute(test::programPath(), {"convert", test::sourcePath("resources/starter.jwl"), archive}) != 0)
        return 1;
    bench::sizeRow("the archive of a level with the built-in look",
                   static_cast<double>(QFileInfo(archive).size()) / 1e6, "MB", 2);
    compareWebTicks(folder);
    const std::vector<double> frames = measuredOnTheWeb("frames", folder);
    bench::row("a frame in Chromium in a level of 100,000 sprites", frames.at(0), "only the visible ones", frames.at(1),
               "ms", bench::within(1.5));
    bench::row("the same, without waiting for WebGL", frames.at(2), "only the visible ones", frames.at(3), "ms",
               bench::within(1.5));
}
