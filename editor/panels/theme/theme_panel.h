#pragma once

#include "editor/workbench/fwd.h"
#include "editor/workbench/refresher.h"
#include "game/level/edits/edit_builder.h"

#include <QWidget>

class QPushButton;
class QSlider;
class QTabWidget;

namespace jw::inline panels {

class SlotList;
class ThemeSlot;

/// The music, effects and pictures that a level has in place of the built-in ones.
class ThemePanel : public QWidget {
    Q_OBJECT

public:
    explicit ThemePanel(Workbench& workbench);
    /// For changes that it does not hear of itself, as to a sound's file.
    void refreshSoon() { refresher_.request(); }

private:
    void addList(Kind kind, const QString& title);
    void addControls();
    SlotList& list() const;
    const ThemeSlot& slot() const;
    /// Whether the level's project has something for the current slot.
    bool projectHasOne() const;
    void showControls();

    /// One undo step, named by `label` with the slot's name in it.
    void change(const QString& label, const std::function<void(EditBuilder&)>& build);
    void choose();
    void take(const QStringList& paths);
    void takePicture(const QString& path);
    void takeVolume();
    void share();
    /// Gives the level's own up for the project's, or takes an inherited one out of the project.
    void yield();

    Workbench& workbench_;
    QTabWidget* tabs_;
    QPushButton* silence_ = nullptr;
    QPushButton* adjust_ = nullptr;
    QPushButton* builtIn_ = nullptr;
    QWidget* volumeRow_ = nullptr;
    QSlider* volume_ = nullptr;
    QPushButton* share_ = nullptr;
    QPushButton* yield_ = nullptr;
    Refresher refresher_;
};

} // namespace jw::inline panels
