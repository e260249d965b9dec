#pragma once

#include "tests/support/window/window_driver.h"
#include "tests/support/window/xdotool.h"

#include <QProcess>

namespace jw::test {

/// Presses the key in the window whose title starts so, if there is one.
inline bool pressIn(const QString& title, const QString& key) {
    return activateWindow('^' + title) && xdotool({"key", "--delay", "150", key});
}

/// Starts `jumpwright play`, with its settings and saved games under `home`.
inline void startGame(QProcess& game, const QString& home, const QStringList& files) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", home);
    environment.insert("XDG_DATA_HOME", home);
    game.setProcessEnvironment(environment);
    game.start(programPath(), QStringList{"play"} + files);
    QVERIFY(game.waitForStarted(patience));
}

/// By the pause menu of a project. Returns whether it ended well.
inline bool quitGame(QProcess& game, const QString& title) {
    return pressIn(title, "Escape") && pressIn(title, "Up") && pressIn(title, "Return") &&
           QTest::qWaitFor([&] { return game.state() == QProcess::NotRunning; }, patience) &&
           game.exitStatus() == QProcess::NormalExit && game.exitCode() == 0;
}

} // namespace jw::test
