#pragma once

#include "editor/canvas/fwd.h"
#include "editor/document/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/level/fwd.h"
#include "game/level/level.h"

#include <QObject>

namespace jw::inline panels {

/// Putting images into a level: the actions of Object > Sprite, the Assets panel, and drops on the canvas.
class SpriteFeature : public QObject {
    Q_OBJECT

public:
    SpriteFeature(Workbench& workbench, Canvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addActions();
    void addAssetsPanel();
    void watch(Document& document);
    /// The one selected object, or Handle::None.
    Handle selected() const;
    /// The selected sprite, or the first on the selected object.
    Handle chosenSprite() const;

    /// The files to use for those that were chosen, which may be copies; none if the user cancels.
    QStringList takenIn(const QStringList& paths);
    /// Those of the selected objects that can wear a sprite.
    Handles selectedWearers() const;
    void drop(const QStringList& paths, Vec2 at);
    /// Onto the selection, or else into the middle of the view.
    void addChosenImage(const QString& path);
    void addImage(const QString& path, Vec2 at, const Handles& wearers);
    void pickFrames();
    void chooseRegion();
    void chooseAnimations();
    void setAnimations(const std::vector<Sprite>& sprites);
    void traceOutline();
    void locate(EditBuilder& edit, const std::string& missing);
    void packFolder();

    Workbench& workbench_;
    Canvas& canvas_;
    Vec2 droppedAt_; ///< Not snapped, or a drop on a thin body could miss it.
};

} // namespace jw::inline panels
