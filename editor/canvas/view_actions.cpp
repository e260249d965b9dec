#include "editor/canvas/features.h"
#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "editor/tools/tool_driver.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>

#include <algorithm>

namespace jw::inline canvas {
namespace {

constexpr double finestGrid = 0.01;
constexpr double coarsestGrid = 16;
constexpr const char* gridSizeKey = "canvas/gridSize";
/// What the status bar calls 100%.
constexpr double usualZoom = CanvasView{}.zoom;

void setGridSize(Workbench& workbench, Canvas& canvas, double metres) {
    canvas.driver().snapping.grid = metres >= finestGrid ? std::min(metres, coarsestGrid) : finestGrid;
    workbench.settings().setValue(gridSizeKey, canvas.driver().snapping.grid);
    canvas.setAids(canvas.aids());
}

ActionSpec viewSpec(const QString& name, int section, const char* text, const char* tooltip,
                    const QList<QKeySequence>& keys = {}, const QString& icon = {}) {
    return {.id = "view." + name,
            .text = translated(text),
            .tooltip = translated(tooltip),
            .menu = Menu::View,
            .section = section,
            .icon = icon,
            .shortcuts = keys,
            .toolbar = icon.isEmpty() ? Toolbar::None : Toolbar::Main};
}

void addZoomActions(Workbench& workbench, Canvas& canvas) {
    Actions& actions = workbench.actions();
    const auto zoomBy = [&canvas](double factor) {
        return [&canvas, factor] { canvas.setView(canvas.view().centre, canvas.view().zoom * factor); };
    };
    actions.add(viewSpec("zoomIn", 0, JW_TEXT("Zoom &In"), JW_TEXT("Look closer."),
                         {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}),
                zoomBy(std::sqrt(2.0)));
    actions.add(viewSpec("zoomOut", 0, JW_TEXT("Zoom &Out"), JW_TEXT("See more."), {Qt::CTRL | Qt::Key_Minus}),
                zoomBy(std::sqrt(0.5)));
    actions.add(viewSpec("zoomReset", 0, JW_TEXT("&Normal Size"), JW_TEXT("Zoom to 100%."), {Qt::CTRL | Qt::Key_1}),
                [&canvas] { canvas.setView(canvas.view().centre, usualZoom); });
    actions.add(
        viewSpec("fit", 0, JW_TEXT("Fit &All"), JW_TEXT("Show the whole level."), {Qt::CTRL | Qt::Key_0}, "fit"),
        [&canvas] { canvas.fitAll(); });
    actions.add(
        viewSpec("fitSelection", 0, JW_TEXT("Fit &Selection"), JW_TEXT("Fill the view with the selection."),
                 {Qt::SHIFT | Qt::Key_F}),
        [&canvas] {
            const Document& document = canvas.context().document;
            if (const Bounds bounds = boundsWithContents(document.level(), document.selection()); !bounds.empty())
                canvas.fit(bounds);
        },
        [&workbench] { return !workbench.document().selection().empty(); });
}

/// On at first, and remembered.
void addViewSwitch(Workbench& workbench, ActionSpec spec, const std::function<void(bool)>& set) {
    spec.checkable = true;
    const QString key = "canvas/" + spec.id.section('.', 1);
    QAction* action = workbench.actions().add(std::move(spec), {});
    action->setChecked(workbench.settings().value(key, true).toBool());
    set(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, [&workbench, key, set](bool on) {
        workbench.settings().setValue(key, on);
        set(on);
    });
}

void addGridActions(Workbench& workbench, Canvas& canvas) {
    const auto setAid = [&canvas](bool Canvas::Aids::*aid) {
        return [&canvas, aid](bool on) {
            Canvas::Aids aids = canvas.aids();
            aids.*aid = on;
            canvas.setAids(aids);
        };
    };
    Snapping& snapping = canvas.driver().snapping;
    addViewSwitch(workbench,
                  viewSpec("rulers", 10, JW_TEXT("Show &Rulers"), JW_TEXT("Show metres along the canvas's edges."),
                           {Qt::SHIFT | Qt::Key_R}),
                  setAid(&Canvas::Aids::rulers));
    addViewSwitch(workbench,
                  viewSpec("grid", 10, JW_TEXT("Show &Grid"), JW_TEXT("Draw the grid over the level."), {}, "grid"),
                  setAid(&Canvas::Aids::grid));
    addViewSwitch(workbench,
                  viewSpec("snap", 10, JW_TEXT("Sna&p to Grid"),
                           JW_TEXT("Keep to the grid; hold Ctrl for the opposite."), {Qt::Key_S}, "snap-grid"),
                  [&snapping](bool on) { snapping.toGrid = on; });
    addViewSwitch(workbench,
                  viewSpec("snapToObjects", 10, JW_TEXT("Snap to O&bjects"),
                           JW_TEXT("Catch on other objects' edges, centres and vertices."), {Qt::SHIFT | Qt::Key_S},
                           "snap-objects"),
                  [&snapping](bool on) { snapping.toObjects = on; });
    const auto scaleGrid = [&workbench, &canvas, &snapping](double factor) {
        return [&workbench, &canvas, &snapping, factor] {
            if (const double size = snapping.grid * factor; size >= finestGrid && size <= coarsestGrid)
                setGridSize(workbench, canvas, size);
            workbench.showHint(translated(JW_TEXT("The grid is %1 m.")).arg(QLocale().toString(snapping.grid)));
        };
    };
    workbench.actions().add(
        viewSpec("finerGrid", 10, JW_TEXT("&Finer Grid"), JW_TEXT("Halve the grid."), {Qt::Key_BracketLeft}),
        scaleGrid(0.5));
    workbench.actions().add(
        viewSpec("coarserGrid", 10, JW_TEXT("&Coarser Grid"), JW_TEXT("Double the grid."), {Qt::Key_BracketRight}),
        scaleGrid(2));
    setGridSize(workbench, canvas, workbench.settings().value(gridSizeKey, snapping.grid).toDouble());
    workbench.addPreferencesPage(translated(JW_TEXT("Canvas")), [&workbench, &canvas, &snapping] {
        auto* page = new QWidget;
        auto* size = new QDoubleSpinBox;
        size->setObjectName("grid-size");
        size->setAccessibleName(translated(JW_TEXT("Grid size")));
        size->setToolTip(translated(JW_TEXT("The distance between the lines that things snap to.")));
        size->setDecimals(4);
        size->setRange(finestGrid, coarsestGrid);
        size->setSingleStep(0.05);
        size->setSuffix(translated(JW_TEXT("%1 m")).arg(QString()));
        size->setValue(snapping.grid);
        QObject::connect(size, &QDoubleSpinBox::valueChanged, &canvas,
                         [&workbench, &canvas](double metres) { setGridSize(workbench, canvas, metres); });
        (new QFormLayout(page))->addRow(size->accessibleName(), size);
        return page;
    });
}

/// Not remembered, since pictures cannot be picked where it shows them.
void addParallaxPreview(Workbench& workbench, Canvas& canvas) {
    ActionSpec spec = viewSpec("parallax", 20, JW_TEXT("Preview Para&llax"),
                               JW_TEXT("Slide the layers' pictures as the game does when the view moves."));
    spec.checkable = true;
    workbench.actions().add(std::move(spec), [&canvas] {
        Canvas::Aids aids = canvas.aids();
        aids.parallax = !aids.parallax;
        canvas.setAids(aids);
    });
}

/// Its width is fixed, so that the status bar is not laid out again for each move of the mouse.
QLabel* addReadout(Workbench& workbench, const char* name, const char* title, const QString& widest) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setAccessibleName(translated(title));
    label->setToolTip(translated(title));
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setFixedSize(label->fontMetrics().size(Qt::TextSingleLine, widest) + QSize(8, 2));
    workbench.addStatusWidget(label);
    return label;
}

void addReadouts(Workbench& workbench, Canvas& canvas) {
    QLabel* position =
        addReadout(workbench, "pointer-position", JW_TEXT("The pointer's position in metres"), "x -000.00   y -000.00");
    QObject::connect(&canvas, &Canvas::cursorMoved, position, [position](Vec2 at) {
        position->setText(QString("x %L1   y %L2").arg(at.x, 0, 'f', 2).arg(at.y, 0, 'f', 2));
    });
    QLabel* zoom = addReadout(workbench, "zoom", JW_TEXT("Zoom"), "0,000%");
    const auto showZoom = [zoom, &canvas] {
        const double percent = canvas.view().zoom / usualZoom * 100;
        zoom->setText(translated(JW_TEXT("%1%")).arg(QLocale().toString(percent, 'f', percent < 1 ? 2 : 0)));
    };
    QObject::connect(&canvas, &Canvas::viewChanged, zoom, showZoom);
    showZoom();
}

} // namespace

void addViewActions(Workbench& workbench, Canvas& canvas) {
    addZoomActions(workbench, canvas);
    addGridActions(workbench, canvas);
    addParallaxPreview(workbench, canvas);
    addReadouts(workbench, canvas);
}

} // namespace jw::inline canvas
