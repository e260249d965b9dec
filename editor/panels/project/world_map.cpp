#include "editor/panels/project/world_map.h"

#include "editor/document/project/project_edits.h"
#include "editor/tools/create/ground_finding.h"
#include "editor/workbench/theme.h"
#include "editor/workbench/workbench.h"
#include "game/draw/scene.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace jw::inline panels {
namespace {

Vec2 screenPointOf(const QSinglePointEvent& event) { return {event.position().x(), event.position().y()}; }

/// One like `model` near that point of the level, standing on any ground a little below.
Object doorAt(const Level& level, Vec2 point, const Object& model) {
    Zone zone;
    zone.type = ZoneType::Door;
    zone.size = model.as<Zone>()->size;
    zone.seamless = model.as<Zone>()->seamless;
    Vec2 place{std::round(point.x * 2) / 2, std::round(point.y * 2) / 2};
    const double half = zone.size.y / 2;
    if (const auto ground = groundBetween(level, Scene(level), place.x, point.y - half - 3, point.y + half))
        place.y = std::round((*ground + half) * 1000) / 1000;
    return Object::make(randomId("door"), place, zone);
}

} // namespace

WorldMap::WorldMap(Workbench& workbench, LevelCards& cards)
    : workbench_(workbench), cards_(cards), refresher_(*this, [this] { rebuild(); }) {
    setObjectName("worldMap");
    setAccessibleName(tr("World map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    cards.showIn(*this);
    connect(&cards, &LevelCards::changed, this, [this] { refresher_.request(); });
    connect(&workbench.project(), &OpenProject::badgeChanged, this, qOverload<>(&QWidget::update));
}

void WorldMap::rebuild() {
    // A drag holds places in the lists.
    if (drag_)
        return;
    const ProjectFile* file = workbench_.project().file();
    if (file && std::exchange(project_, file->path) != file->path)
        fits_ = true;
    world_ = worldRoomsOf(workbench_.project(), cards_);
    marks_.hovered.reset();
    if (fits_)
        fit();
    update();
}

void WorldMap::fit() {
    fits_ = true;
    view_ = Viewport::fitting(world_.bounds(), {1.0 * width(), 1.0 * height()}, 48, 20);
    update();
}

void WorldMap::select(const std::string& path) {
    if (std::exchange(marks_.selected, path) == path)
        return;
    const auto room = std::ranges::find(world_.rooms, path, &Room::path);
    if (room != world_.rooms.end() && !room->bounds().meets(view_.visible()))
        view_.centre = room->bounds().centre();
    update();
    emit selected(path);
}

bool WorldMap::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        !(static_cast<QKeyEvent*>(event)->modifiers() & Qt::ControlModifier)) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key < Qt::Key_F1 || key > Qt::Key_F35);
        return true;
    }
    return QWidget::event(event);
}

void WorldMap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), blended(palette().color(QPalette::Base), palette().color(QPalette::Mid), 0.15));
    paintWorld(painter, palette(), view_, world_, marks_, workbench_.project());
}

void WorldMap::resizeEvent(QResizeEvent*) {
    view_.size = {1.0 * width(), 1.0 * height()};
    if (fits_)
        fit();
}

std::optional<RoomSpot> WorldMap::spotAt(Vec2 screen) const {
    // From far away the doors leave room to take hold of their level.
    return world_.at(view_.toWorld(screen), std::min(11 / view_.scale, 3.0));
}

void WorldMap::hover(Vec2 screen) {
    const std::optional<RoomSpot> spot = spotAt(screen);
    if (std::exchange(marks_.hovered, spot) == spot)
        return;
    const bool onDoor = spot && spot->exit != Handle::None;
    setCursor(onDoor || marks_.linkFrom ? Qt::CrossCursor : spot ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (marks_.linkFrom)
        workbench_.showHint(onDoor ? tr("Let go to join the two doors.")
                            : spot ? tr("Let go to add a door here, and join it.")
                                   : tr("Drag to a door, or to a place in a level."));
    else if (onDoor)
        workbench_.showHint(tr("Door “%1”: drag it to another door, or into a level, to join them.")
                                .arg(toQt(displayName(world_.rooms[spot->room].card.exits[spot->exit]))));
    else if (spot)
        workbench_.showHint(
            tr("%1: drag to arrange, double-click to edit.").arg(toQt(fileNameOf(world_.rooms[spot->room].path))));
    else
        workbench_.showHint(tr("Drag to pan, and scroll to zoom."));
    update();
}

void WorldMap::mousePressEvent(QMouseEvent* event) {
    if (drag_)
        return endDrag();
    refresher_.flush();
    const Vec2 screen = screenPointOf(*event);
    const std::optional<RoomSpot> spot = event->button() == Qt::LeftButton ? spotAt(screen) : std::nullopt;
    if (!spot) {
        drag_ = Drag{Drag::Of::View, screen, view_.centre};
        return;
    }
    select(world_.rooms[spot->room].path);
    drag_ = Drag{spot->exit == Handle::None ? Drag::Of::Room : Drag::Of::Link, screen, world_.rooms[spot->room].origin,
                 spot->room};
    if (drag_->of == Drag::Of::Link) {
        marks_.linkFrom = spot;
        marks_.linkTo = world_.positionOf(*spot);
    }
}

void WorldMap::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 screen = screenPointOf(*event);
    if (drag_ && event->buttons() == Qt::NoButton)
        endDrag();
    if (!drag_)
        return hover(screen);
    drag_->moved = drag_->moved || distance(screen, drag_->pressed) >= QApplication::startDragDistance() / 2.0;
    if (!drag_->moved)
        return;
    fits_ = false;
    const Vec2 way = view_.toWorld(screen) - view_.toWorld(drag_->pressed);
    if (drag_->of == Drag::Of::View) {
        view_.centre = drag_->origin - way;
    } else if (drag_->of == Drag::Of::Room) {
        world_.rooms[drag_->room].origin = {std::round(drag_->origin.x + way.x), std::round(drag_->origin.y + way.y)};
    } else {
        hover(screen);
        const bool onDoor = marks_.hovered && marks_.hovered->exit != Handle::None;
        marks_.linkTo = onDoor ? world_.positionOf(*marks_.hovered) : view_.toWorld(screen);
    }
    update();
}

void WorldMap::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && drag_->moved && drag_->of == Drag::Of::Room)
        storePlaces();
    const Vec2 screen = screenPointOf(*event);
    // A new door in the same level is more often a slip than a wish.
    if (const std::optional<RoomSpot> to = spotAt(screen);
        drag_ && drag_->moved && marks_.linkFrom && to && to != marks_.linkFrom && *to != RoomSpot{drag_->room})
        link(*marks_.linkFrom, *to, view_.toWorld(screen));
    endDrag();
}

void WorldMap::endDrag() {
    drag_.reset();
    marks_.linkFrom.reset();
    rebuild();
}

void WorldMap::storePlaces() {
    // All of them, or those without a place of their own would shift to make way.
    const Failure failure = workbench_.project().edit(tr("Arrange Levels"), [this](Project& project) {
        for (const Room& room : world_.rooms) {
            if (room.place < cards_.listed().size() && cards_.listed()[room.place] == room.path) {
                project.levels[room.place].x = room.origin.x;
                project.levels[room.place].y = room.origin.y;
            }
        }
    });
    if (failure)
        emit failed(*failure);
}

void WorldMap::link(const RoomSpot& from, const RoomSpot& to, Vec2 point) {
    const GameSource game = workbench_.project().game();
    std::vector<DoorEnd> ends;
    for (const RoomSpot& spot : {from, to}) {
        const Room& room = world_.rooms[spot.room];
        const Result<Level> level = game.load(room.path);
        if (!level)
            return emit failed(level.problem());
        // The card may be a moment behind its level.
        const Object* door = spot.exit == Handle::None ? nullptr : level->find(room.card.exits[spot.exit].id);
        if (spot.exit != Handle::None && !isZoneOf(door, ZoneType::Door))
            return;
        ends.push_back({toQt(room.path), door ? *door : doorAt(*level, point - room.origin, ends.at(0).door), !door});
    }
    if (const Failure failure = connectDoors(workbench_.project(), ends[0], ends[1]))
        emit failed(*failure);
}

void WorldMap::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<RoomSpot> spot = spotAt(screenPointOf(*event)); spot && event->button() == Qt::LeftButton)
        emit editRequested(toQt(world_.rooms[spot->room].path));
}

void WorldMap::zoom(Vec2 screen, double factor) {
    fits_ = false;
    view_ = view_.zoomedAt(screen, std::clamp(view_.scale * factor, std::min(view_.scale, 0.01), 64.0));
    update();
}

void WorldMap::wheelEvent(QWheelEvent* event) {
    if (!drag_)
        zoom(screenPointOf(*event), std::pow(1.2, event->angleDelta().y() / 120.0));
}

void WorldMap::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape)
        return drag_ ? endDrag() : emit closeRequested();
    if (drag_)
        return;
    refresher_.flush();
    const auto room = std::ranges::find(world_.rooms, marks_.selected, &Room::path);
    const Vec2 way{1.0 * ((key == Qt::Key_Right) - (key == Qt::Key_Left)),
                   1.0 * ((key == Qt::Key_Up) - (key == Qt::Key_Down))};
    if (key == Qt::Key_Home || key == Qt::Key_F) {
        fit();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(view_.size / 2, key == Qt::Key_Minus ? 1 / 1.2 : 1.2);
    } else if (room != world_.rooms.end() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit editRequested(toQt(room->path));
    } else if (room != world_.rooms.end() && way != Vec2()) {
        fits_ = false;
        room->origin += way * (event->modifiers() & Qt::ShiftModifier ? 10 : 1);
        storePlaces();
        rebuild();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace jw::inline panels
