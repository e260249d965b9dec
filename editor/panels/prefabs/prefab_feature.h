#pragma once

#include "editor/canvas/fwd.h"
#include "editor/document/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/level/problem.h"

#include <QObject>

namespace jw::inline panels {

class PrefabLibrary;

/// The library panel, and the actions on prefabs and their instances.
class PrefabFeature : public QObject {
    Q_OBJECT

public:
    PrefabFeature(Workbench& workbench, Canvas& canvas);

    void place(const QString& path, Vec2 at);

private:
    void addActions();
    void addPanel(Canvas& canvas);
    void watch(Document& document);
    void listFolders();
    QString ownFolder() const;
    Handles selectedInstances() const;
    /// Empty if the user cancels.
    QString askForFile(const QString& title, const QString& name) const;
    void saveSelection();
    void editPrefab();
    void locate(EditBuilder& edit, Handle instance);
    void report(const Failure& failure, const QString& path = {});

    Workbench& workbench_;
    PrefabLibrary* library_;
};

} // namespace jw::inline panels
