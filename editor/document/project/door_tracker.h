#pragma once

#include "editor/document/fwd.h"
#include "game/hosts/qt/file_watch.h"
#include "game/hosts/qt/job.h"

namespace jw::inline document {

/// Reports to each open level's ProblemTracker what is wrong with its doors and its goals' `next`, as it, the levels
/// that it leads to and the project change.
class DoorTracker : public QObject {
    Q_OBJECT

public:
    DoorTracker(OpenProject& project, QObject* parent);

    /// To be told of each document as it opens.
    void adopt(Document& document);

private:
    void check();

    OpenProject& project_;
    QTimer quiet_;
    FileWatch watch_;
    Job checking_;
};

} // namespace jw::inline document
