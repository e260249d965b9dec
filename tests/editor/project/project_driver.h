#pragma once

#include "editor/document/open_project.h"
#include "editor/panels/project/world_map.h"
#include "tests/editor/playtest/play_driver.h"

#include <QApplication>
#include <QInputDialog>
#include <QTreeWidget>

namespace jw::test {

/// The real window, with the means to work in its Project panel and on its world map.
struct ProjectDriver : PlayDriver {
    OpenProject& project() { return workbench().project(); }

    /// Of the Project panel; null if it has none that says so.
    QTreeWidgetItem* row(const QString& text) {
        return find<QTreeWidget>("project")->findItems(text, Qt::MatchRecursive | Qt::MatchContains).value(0);
    }
    void choose(const QString& text) {
        if (!QTest::qWaitFor([&] { return row(text) != nullptr; }, patience))
            qFatal("The panel has no row %s", qPrintable(text));
        auto* tree = find<QTreeWidget>("project");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(row(text)).center());
    }
    void answerText(const QString& text) {
        onDialog([text](QWidget& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue(text);
            static_cast<QInputDialog&>(dialog).accept();
        });
    }

    void showMap() {
        trigger("project.map");
        map = find<WorldMap>("worldMap");
    }
    void awaitLinks(std::size_t count) {
        const auto isRead = [](const Room& room) { return room.card.read; };
        JW_SOON(map->world().links.size() == count && std::ranges::all_of(map->world().rooms, isRead));
    }
    /// On the map, of a point in the level at that place of the list.
    QPoint spot(std::size_t room, Vec2 point) const {
        const Vec2 screen = map->view().toScreen(map->world().rooms.at(room).origin + point);
        return QPointF(screen.x, screen.y).toPoint();
    }
    void pull(QPoint from, QPoint to) const {
        QTest::mousePress(map, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, map->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(map, &move);
        QTest::mouseRelease(map, Qt::LeftButton, {}, to);
    }

    WorldMap* map = nullptr; ///< Once it has been shown.
};

} // namespace jw::test
