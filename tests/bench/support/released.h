#pragma once

#include "tests/support/testing.h"

#include <QProcess>

namespace jw::bench {

/// The last release's `jumpwright`: the one that JW_RELEASED_PROGRAM names, or else one built from the history.
inline QString releasedProgram() {
    if (qEnvironmentVariableIsSet("JW_RELEASED_PROGRAM"))
        return qEnvironmentVariable("JW_RELEASED_PROGRAM");
    QProcess build;
    build.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    build.start(test::sourcePath("tests/bench/support/build-released"), QStringList{});
    if (!build.waitForFinished(-1) || build.exitCode() != 0)
        qFatal("The released program cannot be built. JW_RELEASED_PROGRAM can name one.");
    return QString::fromLocal8Bit(build.readAllStandardOutput()).trimmed();
}

} // namespace jw::bench
