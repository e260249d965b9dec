#pragma once

#include "editor/workbench/workbench.h"

namespace jw::inline canvas {

/// Says which references and overrides a step has dropped, whatever made the step. What went with a removed object
/// takes a banner, until the history next moves; what the step was aimed at takes the status bar.
class LossNotices : public QObject {
public:
    explicit LossNotices(Workbench& workbench);

    /// Puts a sentence after what has been said of the current document's last step.
    void add(const QString& sentence);
    bool hasBanner() const { return !shown_.isEmpty(); }

private:
    void note(Document& document, const Edit& edit);
    void show(const QString& text);

    Workbench& workbench_;
    QString shown_;
};

} // namespace jw::inline canvas
