#pragma once

#include "editor/canvas/fwd.h"
#include "editor/operations/copies.h"
#include "editor/operations/cut.h"
#include "editor/workbench/workbench.h"

#include <QPointer>

namespace jw::inline canvas {

class LossNotices;

/// Cut, Copy, Paste and Duplicate. The system's clipboard holds level XML; this remembers which level that came from,
/// and what a cut did to it.
class Clipboard : public QObject {
public:
    Clipboard(Workbench& workbench, Canvas& canvas, LossNotices& notices);

    void copy(const Handles& handles);
    void cut(const Handles& handles);
    void paste(bool inPlace);
    void duplicate(const Handles& handles);

private:
    bool hasRoomFor(const Level& model);
    /// Selects what was added, and says why if there is nothing to see.
    void present(const Level& model, Handles added);
    void addCopiesOf(const QString& step, const Level& model, const CopyOptions& options);

    Workbench& workbench_;
    Canvas& canvas_;
    LossNotices& notices_;
    QString text_;
    QPointer<Document> source_;
    QString closedSource_; ///< Its file, once it is closed.
    std::optional<Cut> cut_;
};

} // namespace jw::inline canvas
