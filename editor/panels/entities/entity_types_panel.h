#pragma once

#include "editor/canvas/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/level/problem.h"

#include <QWidget>

class QListWidget;

namespace jw::inline panels {

/// Lists the level's entity types; makes, shares and places them. A chosen type is edited in the inspector.
class EntityTypesPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds itself to the workbench as a dock.
    EntityTypesPanel(Workbench& workbench, Canvas& canvas);

private:
    void list();
    Handle chosen() const;
    void addType();
    void addEntity(Kind kind, Vec2 at);
    void share();
    void load();
    void report(const Failure& failure);

    Workbench& workbench_;
    QListWidget* types_;
    std::vector<ObjectPtr> listed_;
};

} // namespace jw::inline panels
