#pragma once

#include "editor/canvas/fwd.h"
#include "editor/tools/paint/paint_tool.h"
#include "editor/workbench/fwd.h"

#include <QKeySequence>

class QAction;

namespace jw::inline panels {

inline constexpr const char* paintToolId = "tool.paint";

/// Makes it the current tool, if it is not.
void takePaintTool(Canvas& canvas);

/// The actions of the paint tool. Their keys come before the window's shortcuts while that tool is in hand and the
/// canvas has the focus, and mean nothing at other times.
class PaintActions : public QObject {
    Q_OBJECT

public:
    PaintActions(Workbench& workbench, Canvas& canvas, PaintTool& tool);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Spec {
        const char* name;
        const char* key;
        QString text;
        QString tooltip;
        const char* icon = "";
        bool checkable = false;
    };
    QAction* add(const Spec& spec, const std::function<void()>& run, std::function<bool()> enabled = {});
    void addModes();
    void addBrushChanges();
    void addClipboard();
    void showState();

    Workbench& workbench_;
    Canvas& canvas_;
    PaintTool& tool_;
    std::vector<std::pair<QKeySequence, QAction*>> keys_;
    std::vector<QAction*> modes_; ///< By BrushMode.
};

} // namespace jw::inline panels
