#pragma once

#include "game/draw/wire_routes.h"
#include "tests/support/window/window_driver.h"

#include <QMenu>

namespace jw::test {

inline Vec2 middleOfWire(WindowDriver& ui, const Object& sender, std::size_t index = 0) {
    return wireRoutes(ui.level(), sender).at(index).middle();
}

/// The wire's menu must be open. `path` leads on through its submenus.
inline void chooseInWireMenu(WindowDriver& ui, const QStringList& path) {
    QMenu* const top = ui.find<QMenu>("wire-menu");
    QVERIFY(top && top->isVisible());
    QMenu* menu = top;
    for (const QString& text : path) {
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](QAction* each) { return each->text().remove('&') == text; });
        QVERIFY2(found != actions.end(), qPrintable(text));
        if ((*found)->menu())
            menu = (*found)->menu();
        else
            (*found)->trigger();
    }
    top->close();
    ui.settle();
}

} // namespace jw::test
