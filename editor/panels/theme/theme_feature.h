#pragma once

#include "editor/canvas/fwd.h"
#include "editor/document/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/base/math.h"
#include "game/hosts/qt/file_watch.h"

namespace jw::inline panels {

/// Putting sounds into a level: the Sounds and Looks panel, drops on the canvas, and the problems of sound files.
class ThemeFeature : public QObject {
    Q_OBJECT

public:
    ThemeFeature(Workbench& workbench, Canvas& canvas);
    /// A speaker for each file, as one undo step.
    void addSpeakers(const QStringList& paths, Vec2 at);

private:
    void adopt(Document& document);
    void watchSounds();

    Workbench& workbench_;
    FileWatch watch_;
    QTimer rewatch_;
};

} // namespace jw::inline panels
