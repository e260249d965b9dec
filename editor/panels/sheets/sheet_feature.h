#pragma once

#include "editor/canvas/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/level/level.h"

#include <QObject>

namespace jw::inline panels {

class SheetDialog;

/// Giving materials their art: from a sheet, from an example, or from another file. It takes sheets that are dropped
/// while painting, so it is listed before the feature that makes sprites of all other images.
class SheetFeature : public QObject {
    Q_OBJECT

public:
    SheetFeature(Workbench& workbench, Canvas& canvas);

protected:
    /// Takes drops on the Paint panel.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addActions();
    Handles selected(Kind kind) const;
    /// The selected material, unless it has art already; otherwise Handle::None.
    Handle materialToDress() const;
    void takeDropped(const QString& path);
    void addSheet();
    /// That of the one selected material, if its art is on a sheet; otherwise null.
    const Tileset* sheetToEdit() const;
    void editArt();
    /// As one step, with that stored path of the sheet.
    void takeSheet(const SheetDialog& dialog, const QString& label, const std::string& stored);
    Handle askForExample() const;
    void learn();
    void saveMaterials();
    void loadMaterials();

    Workbench& workbench_;
    QString dropped_; ///< The sheet that "paint.addSheet" need not ask for.
};

} // namespace jw::inline panels
