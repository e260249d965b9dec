#pragma once

#include "editor/workbench/fwd.h"
#include "game/level/level.h"
#include "game/level/problem.h"

class QCheckBox;
class QWidget;

namespace jw::inline panels {

/// Share with the Project and Use the Project's, for the selection.
void addSharingActions(Workbench& workbench);

/// For a dialog that changes something which could be shared. It is hidden at first.
QCheckBox* makeSharingBox(QWidget& dialog);
/// In a banner, if there is a failure.
void tellIfProjectRefused(Workbench& workbench, const Failure& failure);
/// Of the current level.
void shareOrSayWhyNot(Workbench& workbench, const Handles& handles);

} // namespace jw::inline panels
