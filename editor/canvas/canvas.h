#pragma once

#include "editor/tools/fwd.h"
#include "editor/tools/tool.h"
#include "editor/workbench/actions.h"
#include "editor/workbench/fwd.h"

#include <QWidget>

#include <optional>

class QMimeData;

namespace jw::inline canvas {

/// Takes things that are dropped on the canvas. What no handler accepts is left to the window.
struct DropHandler {
    std::function<bool(const QMimeData&)> accepts;
    /// `at` is snapped to the grid.
    std::function<void(const QMimeData&, Vec2 at)> drop;
};

/// Shows the current document, with a view for each, and hands the mouse to the current tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    /// The workbench must already have its document, actions, settings and images.
    explicit Canvas(Workbench& workbench, QWidget* parent = nullptr);
    ~Canvas() override;

    const CanvasView& view() const;
    void setView(Vec2 centre, double zoom);
    /// Keeps what lies under that point of the widget where it is.
    void zoomAt(QPointF point, double factor);
    /// Fills the view with it.
    void fit(const Bounds& bounds);
    void fitAll();
    /// Moves the view, and zooms out, only as far as it takes to show it. Follows Workbench::revealRequested.
    void reveal(const Bounds& bounds);
    /// In the world; nothing while the pointer is elsewhere.
    std::optional<Vec2> cursorPosition() const;

    /// Draws over the level and under the handles. Call update() when what it draws has changed.
    void addOverlay(std::function<void(Overlay&)> paint);
    /// Outlines objects as hovering does, until the next call.
    void highlight(Handles handles);
    /// Declares the action, checkable, that makes it the current tool.
    QAction* addTool(ActionSpec spec, std::unique_ptr<Tool> tool);
    /// By its action's id, such as "tool.select" or "tool.crate".
    void useTool(const QString& id);
    const QString& toolId() const;
    void addDropHandler(DropHandler handler);

    /// For the current document.
    ToolContext context() const;
    ToolDriver& driver();

    /// What is drawn besides the level.
    struct Aids {
        bool grid = true;
        bool rulers = true;
        bool parallax = false;   ///< Pictures lie where the game would show them, not where they are picked.
        bool faintLinks = false; ///< Wires and paths stand back for an overlay, unless they are being worked on.
        double time = 0;         ///< Above 0, movers are shown where they are at that time.
    };
    const Aids& aids() const;
    void setAids(const Aids& aids);
    /// The level alone, without anything over it, as the canvas draws it now.
    QImage levelPicture();

signals:
    void viewChanged();
    void cursorMoved(jw::Vec2 position);
    void toolChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void follow(Document& document);
    void showFirstView();
    void showToolState();
    void takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    /// Tells the tool again where the pointer is, after the view, the keys or the tool have changed.
    void repeatPointer();
    void scrollTowardsPointer();
    struct State;
    std::unique_ptr<State> state_;
};

/// Declares the tools, the actions of the Edit, View and Object menus that work on the canvas, the minimap, the movers'
/// slider and the status bar's position and zoom. Call it once, before other features add their tools.
void addCanvasFeatures(Workbench& workbench, Canvas& canvas);

} // namespace jw::inline canvas
