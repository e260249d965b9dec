#pragma once

#include "editor/tools/fwd.h"

#include <QSize>
#include <QStringList>
#include <QTimer>

class QSettings;
class QWidget;

namespace jw::inline window {

class ControlRing;
class GuideStrip;
class MainWindow;

/// How far the user has come, as the settings keep it.
struct TutorialProgress {
    QString level; ///< The file in which it is followed.
    int step = 0;
    QStringList skipped;
    bool left = false; ///< Its guide has been closed.

    static TutorialProgress read(const QSettings& settings);
    void write(QSettings& settings) const;
    /// It has been begun and not finished, and its level is still there.
    bool canGoOn() const;
};

/// Leads through the steps in a project of the user's own, while that project's first level is the current one.
class Tutorial : public QObject {
    Q_OBJECT

public:
    explicit Tutorial(MainWindow& window);

    /// Asks where to make the project.
    void begin();
    /// From where it was left, or else from the beginning.
    void goOn();
    const TutorialProgress& progress() const { return progress_; }

private:
    void followDocument();
    /// Moves on if the step is done, and brings the strip and the ring up to date.
    void look();
    void goTo(int step);
    void skip();
    void leave();
    bool isDone();
    void revealMark();
    const QWidget* controlToUse() const;
    void paintMark(Overlay& overlay) const;

    MainWindow& window_;
    TutorialProgress progress_;
    GuideStrip* strip_;
    ControlRing* ring_;
    QTimer looking_;        ///< Runs while the guide is shown.
    QString finished_;      ///< The title of the step before, if it has just been done.
    bool cameBack_ = false; ///< To a step that was done already, and that waits for Next.
    QSize canvasSize_;
};

} // namespace jw::inline window
