#include "editor/panels/paint/paint_panel.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/operations/cells/ready_materials.h"
#include "editor/panels/object_icon.h"
#include "editor/panels/paint/material_list.h"
#include "editor/panels/paint/paint_actions.h"
#include "editor/panels/paint/tile_palette.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/picker.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace jw::inline panels {
namespace {

QToolButton* makePaintButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName("button." + action->objectName());
    button->setAccessibleName(plainText(*action));
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({18, 18});
    return button;
}

QToolButton* makeAddingButton(const QString& name, const QString& text) {
    QToolButton* button = makeIconButton("plus", text);
    button->setObjectName(name);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void offerInContextMenu(QWidget& widget, Workbench& workbench, const QStringList& ids) {
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&widget, &QWidget::customContextMenuRequested, &widget, [&widget, &workbench, ids](QPoint at) {
        workbench.actions().refresh();
        auto* menu = new QMenu(&widget);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const QString& id : ids)
            menu->addAction(workbench.actions().find(id));
        menu->popup(widget.mapToGlobal(at));
    });
}

QComboBox* makeHandleChooser(const QString& name, const QString& text, const QString& tooltip) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    describeControl(*box, text, tooltip);
    return box;
}

Handle handleChosenIn(const QComboBox& box) { return handleAt(box.currentData().toULongLong()); }

void listHandles(QComboBox& box, const Level& level, const Handles& handles, Handle current) {
    box.clear();
    for (const Handle handle : handles)
        box.addItem(objectIcon(level[handle]), objectTitle(level, level[handle]), qulonglong{indexOf(handle)});
    box.setCurrentIndex(box.findData(qulonglong{indexOf(current)}));
}

} // namespace

PaintPanel::PaintPanel(Workbench& workbench, Canvas& canvas, PaintTool& tool)
    : workbench_(workbench), canvas_(canvas), tool_(tool),
      layers_(makeHandleChooser("paint.layer", tr("Layer"), tr("The terrain or tile layer that is painted on."))),
      materials_(new MaterialList(workbench)),
      tilesets_(makeHandleChooser("paint.tileset", tr("Tileset"), tr("Whose tiles are shown."))),
      palette_(new TilePalette(workbench)), refresher_(*this, [this] { refresh(); }) {
    setObjectName("paint");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(makeLayerRow());
    layout->addLayout(makeBrushButtons());
    layout->addLayout(makeMaterialRow());
    layout->addWidget(materials_);
    for (const char* id : {"paint.addSheet", "paint.learn", "paint.loadMaterials"}) {
        if (QAction* action = workbench.actions().find(id)) {
            QToolButton* button = makePaintButton(action, Qt::ToolButtonTextOnly);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            layout->addWidget(button);
        }
    }
    layout->addWidget(tileSection_ = makeTileSection(), 1);
    connect(materials_, &MaterialList::chosen, this, &PaintPanel::chooseMaterial);
    connect(materials_, &MaterialList::itemDoubleClicked, this, [&workbench] {
        workbench.actions().refresh();
        QAction* edit = workbench.actions().find("paint.editArt");
        (edit->isEnabled() ? edit : workbench.actions().find("paint.addSheet"))->trigger();
    });
    offerInContextMenu(*materials_, workbench, {"paint.editArt", "paint.addSheet", "project.share"});
    offerInContextMenu(*palette_, workbench, {"paint.editTileset"});
    const auto request = [this] { refresher_.request(); };
    connect(&tool, &PaintTool::changed, this, request);
    connect(&workbench, &Workbench::historyChanged, this, request);
}

QLayout* PaintPanel::makeLayerRow() {
    connect(layers_, &QComboBox::activated, this, [this] {
        makeCurrent(handleChosenIn(*layers_));
        takePaintTool(canvas_);
    });
    QToolButton* add = makeAddingButton("paint.addLayer", tr("Add a terrain or a tile layer"));
    for (const Kind kind : {Kind::Terrain, Kind::Tiles}) {
        add->menu()->addAction(
            objectIcon(Object::of(kind)), translated(kindLabel(Object::of(kind))), this, [this, kind] {
                placeObject(workbench_.document(), newCellLayer(workbench_.document().level(), kind));
                takePaintTool(canvas_);
            });
    }
    auto* row = new QHBoxLayout;
    row->addWidget(layers_, 1);
    row->addWidget(add);
    return row;
}

QLayout* PaintPanel::makeBrushButtons() {
    constexpr int columns = 8;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    int place = 0;
    for (const char* name : {"pencil", "line", "rectangle", "ellipse", "bucket", "slope", "eraser", "picker", "select",
                             "same", "", "flip-x", "flip-y", "turn-left", "turn-right", "random"}) {
        if (*name)
            grid->addWidget(makePaintButton(workbench_.actions().find(QString("paint.") + name)), place / columns,
                            place % columns);
        ++place;
    }
    return grid;
}

QLayout* PaintPanel::makeMaterialRow() {
    QToolButton* add = makeAddingButton("paint.addMaterial", tr("Add a material"));
    for (const ObjectPtr& material : readyMaterials())
        add->menu()->addAction(toQt(material->name), this, [this, material] { addMaterial(*material); });
    auto* row = new QHBoxLayout;
    row->addWidget(makeHeading(tr("Materials"), 1), 1);
    row->addWidget(add);
    return row;
}

QWidget* PaintPanel::makeTileSection() {
    palette_->setObjectName("paint.tiles");
    connect(tilesets_, &QComboBox::activated, this, [this] {
        makeCurrent(handleChosenIn(*tilesets_));
        takePaintTool(canvas_);
    });
    connect(palette_, &TilePalette::chosen, this, &PaintPanel::chooseTiles);
    auto* row = new QHBoxLayout;
    row->addWidget(makeHeading(tr("Tiles"), 1));
    row->addSpacing(6);
    row->addWidget(tilesets_, 1);
    row->addWidget(makePaintButton(workbench_.actions().find("paint.editTileset")));
    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(palette_);
    return section;
}

void PaintPanel::addMaterial(Object object) {
    Document& document = workbench_.document();
    const std::string id = unusedId(document.level(), object.id);
    if (id != object.id)
        object.name += " " + id.substr(object.id.size() + 1);
    object.id = id;
    document.edit(addingLabel(object), [&](EditBuilder& edit) { edit.add(object); });
    chooseMaterial(document.level().share(document.level().handleOf(id)));
}

void PaintPanel::chooseMaterial(const ObjectPtr& material) {
    Document& document = workbench_.document();
    const Handle handle = document.level().handleOf(materialIdIn(document.level(), *material));
    document.select(handle == Handle::None ? Handles{} : Handles{handle});
    tool_.takeBrush(document.level(), stampOfMaterial(material));
    // The arrow keys go on through the list; after a click the brushes' keys are wanted.
    if (canvas_.toolId() != paintToolId || !materials_->hasFocus())
        takePaintTool(canvas_);
}

void PaintPanel::chooseTiles() {
    const Level& level = workbench_.document().level();
    if (const Handle tileset = currentTileset(); tileset != Handle::None)
        tool_.takeBrush(level, stampOfTiles(level.share(tileset), palette_->chosenTiles(), palette_->chosenColumns()));
    if (canvas_.toolId() != paintToolId || !palette_->hasFocus())
        takePaintTool(canvas_);
}

void PaintPanel::takeFirstTile(Handle tileset) {
    const Level& level = workbench_.document().level();
    const Tileset& tiles = *level[tileset].as<Tileset>();
    const std::array first{tiles.image.empty() && !tiles.tiles.empty() ? tiles.tiles.front().index : 0};
    tileset_ = tileset;
    swatchesStale_ = true;
    tool_.takeBrush(level, stampOfTiles(level.share(tileset), first, 1));
}

void PaintPanel::makeCurrent(Handle handle) {
    const Level& level = workbench_.document().level();
    if (!level.contains(handle))
        return;
    const Object& object = level[handle];
    if (object.kind() == Kind::Material)
        tool_.takeBrush(level, stampOfMaterial(level.share(handle)));
    else if (object.kind() == Kind::Tileset)
        takeFirstTile(handle);
    if (!rowsOf(object))
        return;
    tool_.setLayer(handle);
    if (const Tiles* tiles = object.as<Tiles>(); tiles && !tool_.brush().ground.empty()) {
        const Object* own = tiles->tilesets.empty() ? nullptr : level.find(tiles->tilesets.front());
        if (const Handle tileset = own && own->as<Tileset>() ? level.handleOf(own->id) : currentTileset();
            tileset != Handle::None)
            takeFirstTile(tileset);
    }
}

Handle PaintPanel::currentTileset() const {
    const Level& level = workbench_.document().level();
    return level.contains(tileset_) && level[tileset_].as<Tileset>() ? tileset_ : level.firstOfKind(Kind::Tileset);
}

int PaintPanel::currentTile() const {
    const std::vector<int> chosen = palette_->chosenTiles();
    return chosen.empty() ? 0 : std::max(chosen.front(), 0);
}

void PaintPanel::redrawSwatches() {
    swatchesStale_ = true;
    refresher_.request();
}

void PaintPanel::refresh() {
    const Level& level = workbench_.document().level();
    const ToolContext context = canvas_.context();
    const Handles layers = cellLayers(level);
    layers_->setPlaceholderText(tool_.layerToMake(level) == Kind::Terrain ? tr("A new terrain")
                                                                          : tr("A new tile layer"));
    listHandles(*layers_, level, layers, tool_.layer(context));
    for (int row = 0; row < layers_->count(); ++row)
        if (const Handle layer = layers[static_cast<std::size_t>(row)]; !context.picker.isOpen(layer))
            layers_->setItemIcon(row, themedIcon(context.picker.scene().isHidden(layer) ? "eye-off" : "lock"));
    showBrush();
}

void PaintPanel::showBrush() {
    const Level& level = workbench_.document().level();
    const CellStamp& brush = tool_.brush();
    int soleTile = -1;
    if (brush.width() == 1 && brush.height() == 1 && !brush.tiles.empty()) {
        if (const auto [tileset, index] = tileOfStamp(brush, brush.tiles.front().cell.tile); tileset) {
            const Handle handle = level.handleOf(tileset->id);
            swatchesStale_ |= std::exchange(tileset_, handle) != handle;
            soleTile = index;
        }
    }
    if (const Handle tileset = currentTileset(); std::exchange(swatchesStale_, false)) {
        materials_->refresh();
        listHandles(*tilesets_, level, level.ofKind(Kind::Tileset), tileset);
        tileSection_->setVisible(tileset != Handle::None);
        if (tileset != Handle::None)
            palette_->setTileset(*level[tileset].as<Tileset>());
    }
    materials_->setChosen(brush.soleMaterial());
    if (soleTile >= 0 || !brush.ground.empty())
        palette_->setChosenTile(soleTile);
}

} // namespace jw::inline panels
