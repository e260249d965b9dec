#pragma once

#include "editor/workbench/fwd.h"

#include <QObject>
#include <QTemporaryDir>

#include <optional>

namespace jw::inline playtest {

class Playback;
class Prover;

/// File > Publish.
class PublishAction : public QObject {
    Q_OBJECT

public:
    PublishAction(Workbench& workbench, Prover& prover, Playback& playback);

private:
    void ask();

    Workbench& workbench_;
    Prover& prover_;
    Playback& playback_;
    std::optional<QTemporaryDir> preview_; ///< Outlasts the dialog, since the browser does.
};

} // namespace jw::inline playtest
