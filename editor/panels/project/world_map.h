#pragma once

#include "editor/panels/project/world_rooms.h"
#include "editor/workbench/fwd.h"
#include "editor/workbench/refresher.h"

#include <QWidget>

namespace jw::inline panels {

/// The levels of the open project as pictures to scale, to be arranged and joined by their doors.
class WorldMap : public QWidget {
    Q_OBJECT

public:
    WorldMap(Workbench& workbench, LevelCards& cards);

    const WorldRooms& world() const { return world_; }
    const Viewport& view() const { return view_; }
    /// Shows all of it, and goes on doing so until the user moves the view or a room.
    void fit();
    void select(const std::string& path);

signals:
    void selected(const std::string& path);
    void editRequested(const QString& path);
    void closeRequested();
    void failed(const jw::Problem& problem);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        enum class Of : std::uint8_t { View, Room, Link } of;
        Vec2 pressed; ///< On the screen.
        Vec2 origin;  ///< The view's centre or the room's origin, at the press.
        std::size_t room = 0;
        bool moved = false;
    };
    void rebuild();
    std::optional<RoomSpot> spotAt(Vec2 screen) const;
    void hover(Vec2 screen);
    void zoom(Vec2 screen, double factor);
    void endDrag();
    void storePlaces();
    void link(const RoomSpot& from, const RoomSpot& to, Vec2 point);

    Workbench& workbench_;
    LevelCards& cards_;
    WorldRooms world_;
    WorldMarks marks_;
    Viewport view_;
    bool fits_ = true;
    std::string project_; ///< The file of the one that is shown.
    std::optional<Drag> drag_;
    Refresher refresher_;
};

} // namespace jw::inline panels
