#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/level_layer.h"
#include "editor/document/document.h"
#include "editor/tools/tool_driver.h"
#include "editor/workbench/workbench.h"

#include <QPointer>
#include <QTimer>

#include <map>

namespace jw::inline canvas {

struct Canvas::State {
    explicit State(Workbench& bench) : workbench(bench), layer(bench.images()) {}

    Workbench& workbench;
    LevelLayer layer;
    Aids aids;
    std::map<QString, std::unique_ptr<Tool>> tools;
    QString toolId;
    QString hint;
    ToolDriver driver;
    std::vector<std::function<void(Overlay&)>> overlays;
    std::vector<DropHandler> dropHandlers;
    Handles highlighted;

    QPointer<Document> document;
    std::vector<QMetaObject::Connection> connections;
    std::vector<std::pair<QPointer<Document>, CanvasView>> views; ///< Of the other open documents.
    bool awaitsFit = false; ///< The view is the first one of its document, and follows the widget's size.

    std::optional<QPointF> pointer;
    Qt::KeyboardModifiers modifiers;
    Qt::MouseButton panButton = Qt::NoButton;
    Qt::MouseButton toolButton = Qt::LeftButton; ///< That of the gesture under way.
    QTimer edgeScroll;                           ///< Runs while a drag is past the widget's edge.
    bool spaceHeld = false;
    bool menuOpen = false;
};

} // namespace jw::inline canvas
