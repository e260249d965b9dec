#include "editor/panels/paint/paint_feature.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/document/project/project_link.h"
#include "editor/operations/cells/ready_materials.h"
#include "editor/panels/paint/paint_actions.h"
#include "editor/panels/paint/paint_panel.h"
#include "editor/panels/paint/stamp_picture.h"
#include "editor/panels/paint/tileset_dialog.h"
#include "editor/panels/project/sharing_actions.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/tool_driver.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"
#include "game/project/inheritance.h"

#include <QCheckBox>
#include <QPainter>

namespace jw::inline panels {
namespace {

/// One for each layer that has such tiles.
std::vector<Fix> fixesOfIdleTiles(Document& document) {
    std::vector<Fix> fixes;
    for (const Problem& problem : ProblemTracker::of(document).problems())
        if (problem.code == "idle-tiles" && problem.fix)
            fixes.push_back(*problem.fix);
    return fixes;
}

void offerToMakeTilesAct(Workbench& workbench) {
    if (fixesOfIdleTiles(workbench.document()).empty())
        return;
    const QString label = translated(JW_TEXT("Make them act"));
    workbench.offerInBanner(
        PaintFeature::tr("Hazard or ladder tiles that are already painted are still only pictures."), label,
        [&workbench, label] {
            Document& document = workbench.document();
            for (const Fix& fix : fixesOfIdleTiles(document))
                document.edit(label, fix.apply);
        });
}

} // namespace

PaintFeature::PaintFeature(Workbench& workbench, Canvas& canvas)
    : QObject(&workbench), workbench_(workbench), canvas_(canvas) {
    auto tool = std::make_unique<PaintTool>();
    tool_ = tool.get();
    canvas.addTool({.id = paintToolId,
                    .text = tr("Paint"),
                    .tooltip = tr("Paint ground and tiles on a grid."),
                    .menu = Menu::Tools,
                    .icon = "tool-paint",
                    .shortcuts = {QKeySequence(Qt::Key_Q)},
                    .toolbar = Toolbar::Tools},
                   std::move(tool));
    new PaintActions(workbench, canvas, *tool_);
    workbench.actions().add(
        {.id = "paint.editTileset",
         .text = tr("Edit Tileset…"),
         .tooltip = tr("Draw the tiles' collision shapes, and animate them."),
         .menu = Menu::Object,
         .section = 70,
         .icon = "tool-shapes",
         .opensDialog = true},
        [this] { editTileset(); },
        [this] { return workbench_.document().level().firstOfKind(Kind::Tileset) != Handle::None; });
    panel_ = new PaintPanel(workbench, canvas, *tool_);
    workbench.addDock("paint", tr("Paint"), panel_, Qt::LeftDockWidgetArea, false);
    canvas.addOverlay([this](Overlay& overlay) { paintBrush(overlay); });
    connect(&canvas, &Canvas::toolChanged, this, [this] {
        if (canvas_.toolId() == paintToolId)
            workbench_.showDock("paint");
    });
    connect(&workbench, &Workbench::levelChanged, this, &PaintFeature::followEdit);
    connect(&workbench, &Workbench::historyChanged, this, [this] { stepsDone_ = workbench_.document().stepsDone(); });
    connect(&workbench, &Workbench::selectionChanged, this, &PaintFeature::followSelection);
    connect(&workbench, &Workbench::documentSwitched, this, &PaintFeature::followDocument);
    connect(&workbench.images(), &ImageStore::changed, this, [this] {
        pictured_ = {};
        panel_->redrawSwatches();
    });
    connect(&workbench.actions(), &Actions::aboutToRun, this, [this](const ActionSpec& spec) {
        if (spec.id == "paint.addSheet")
            selectCurrentMaterial();
    });
}

void PaintFeature::followEdit(const Edit& edit) {
    bool looksDiffer = edit.settingsAfter != nullptr;
    tilesetJustAdded_ = false;
    for (const Change& change : edit.changes) {
        const Kind kind = (change.after ? change.after : change.before)->kind();
        looksDiffer = looksDiffer || kind == Kind::Material || kind == Kind::Tileset;
        tilesetJustAdded_ = tilesetJustAdded_ || (kind == Kind::Tileset && !change.before);
        // The brush follows its material, so that one which is renamed is not made again under its old id.
        if (const Object* held = tool_->brush().soleMaterial(); kind == Kind::Material && held && change.before &&
                                                                change.after && change.after->as<Material>() &&
                                                                held->id == change.before->id)
            tool_->renewBrush(stampOfMaterial(change.after));
    }
    if (looksDiffer) {
        pictured_ = {};
        panel_->redrawSwatches();
    }
}

void PaintFeature::followSelection() {
    const Document& document = workbench_.document();
    const bool fromSheet = std::exchange(tilesetJustAdded_, false);
    // An undo brings back an old selection, which is no choice of a brush.
    if (document.stepsDone() != stepsDone_ || document.selection().size() != 1 ||
        !document.level().contains(document.selection().front()))
        return;
    const Handle handle = document.selection().front();
    panel_->makeCurrent(handle);
    if (const Kind kind = document.level()[handle].kind();
        fromSheet && (kind == Kind::Material || kind == Kind::Tileset))
        takePaintTool(canvas_);
}

void PaintFeature::followDocument() {
    const Level& level = workbench_.document().level();
    const Handles materials = level.ofKind(Kind::Material);
    const Handles layers = cellLayers(level);
    stepsDone_ = workbench_.document().stepsDone();
    tool_->setLayer(Handle::None);
    tool_->renewBrush(stampOfMaterial(materials.empty() ? readyMaterials().front() : level.share(materials.front())));
    if (!layers.empty() && level.firstOfKind(Kind::Terrain) == Handle::None)
        panel_->makeCurrent(layers.back());
    pictured_ = {};
    panel_->redrawSwatches();
}

void PaintFeature::selectCurrentMaterial() {
    Document& document = workbench_.document();
    const Object* held = tool_->brush().soleMaterial();
    if (!held)
        return;
    Object material = *held;
    material.id = materialIdIn(document.level(), material);
    // A sheet makes plain solid ground by itself.
    if (!document.level().find(material.id) && material.as<Material>()->surface != Surface{})
        document.edit(addingLabel(material), [&](EditBuilder& edit) { edit.add(material); });
    if (document.level().find(material.id))
        document.select({document.level().handleOf(material.id)});
}

void PaintFeature::editTileset() {
    canvas_.driver().dropGesture();
    Document& document = workbench_.document();
    const Handle handle = panel_->currentTileset();
    const ObjectPtr before = document.level().share(handle);
    TilesetDialog dialog(workbench_, *before->as<Tileset>(), panel_->currentTile());
    dialog.sharing().setVisible(ProjectLink::of(document).project() != nullptr);
    dialog.sharing().setChecked(isInherited(document.level(), handle));
    if (dialog.exec() != QDialog::Accepted)
        return;
    document.edit(tr("Edit tileset"), [&](EditBuilder& edit) {
        // A reload may have come in between.
        if (const Object* now = edit.peek(handle); now && now->id == before->id && now->as<Tileset>())
            edit.change(handle).as<Tileset>()->tiles = dialog.tileset().tiles;
    });
    if (dialog.sharing().isChecked() && document.level().contains(handle))
        shareOrSayWhyNot(workbench_, {handle});
    offerToMakeTilesAct(workbench_);
}

void PaintFeature::paintBrush(Overlay& overlay) {
    constexpr int mostPixels = 1024;
    if (canvas_.toolId() != paintToolId || canvas_.driver().inGesture())
        return;
    const std::optional<Bounds> place = tool_->brushUnderPointer(canvas_.context());
    if (!place)
        return;
    if (pictured_ != tool_->brush()) {
        pictured_ = tool_->brush();
        picture_ = stampPicture(workbench_, pictured_, mostPixels);
    }
    const CanvasView& view = overlay.view();
    overlay.painter().setOpacity(0.65);
    overlay.painter().drawImage(
        QRectF(view.toScreen({place->min.x, place->max.y}), view.toScreen({place->max.x, place->min.y})), picture_);
}

} // namespace jw::inline panels
