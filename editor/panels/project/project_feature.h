#pragma once

#include "editor/canvas/fwd.h"
#include "editor/document/fwd.h"
#include "editor/workbench/actions.h"
#include "editor/workbench/fwd.h"
#include "game/level/problem.h"

namespace jw::inline panels {

class LevelCards;
class ProjectPanel;
class WorldMap;

/// New Project, the Project panel and the world map, with their actions.
class ProjectFeature : public QObject {
    Q_OBJECT

public:
    ProjectFeature(Workbench& workbench, Canvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addProjectActions();
    void addLevelActions();
    /// To the menu Project, for while one is open.
    void add(ActionSpec spec, std::function<void()> run, std::function<bool()> enabled = {});
    void makeMapPage();
    bool showsMap() const;
    void showMap(bool shown);
    void routeUndo();
    void adopt(Document& document);

    void newProject();
    void newLevel();
    void addExisting();
    void rename();
    void shift(int by);
    /// Says why a change failed; otherwise leaves the keys with the project, so that Undo takes it back.
    bool conclude(const Failure& failure);
    QString folder() const;

    Workbench& workbench_;
    OpenProject& project_;
    Canvas& canvas_;
    LevelCards* cards_;
    ProjectPanel* panel_ = nullptr;
    WorldMap* map_ = nullptr;
    QWidget* mapPage_ = nullptr;
    QString troubleBanner_;
};

} // namespace jw::inline panels
