#pragma once

#include "tests/support/window/window_driver.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace jw::test {

inline bool xdotool(const QStringList& arguments, QByteArray* errors = nullptr) {
    QProcess tool;
    tool.start("xdotool", arguments);
    const bool ended = tool.waitForFinished(patience);
    if (errors)
        *errors = tool.readAllStandardError();
    return ended && tool.exitCode() == 0;
}

/// Gives the keyboard to the window whose title matches, if there is one. xdotool dies of an X error when any window
/// closes while it searches, which says nothing about this one, so then it searches again.
inline bool activateWindow(const QString& pattern) {
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();) {
        QByteArray errors;
        if (xdotool({"search", "--onlyvisible", "--name", pattern, "windowactivate", "--sync"}, &errors))
            return true;
        if (!errors.contains("X Error"))
            break;
    }
    return false;
}

} // namespace jw::test
