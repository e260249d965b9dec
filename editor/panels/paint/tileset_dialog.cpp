#include "editor/panels/paint/tileset_dialog.h"

#include "editor/operations/cells/ready_materials.h"
#include "editor/panels/paint/stamp_picture.h"
#include "editor/panels/paint/tile_palette.h"
#include "editor/panels/paint/tile_shape_view.h"
#include "editor/panels/project/sharing_actions.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"
#include "game/level/tiles/ground.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

namespace jw::inline panels {
namespace {

struct ShapePreset {
    const char* name;
    const char* text;
    Points outline; ///< In a square of side 1, with y up.
    Acts acts = Acts::Solid;

    TileShape sized(QSize tile, const Surface& surface) const {
        TileShape shape{outline, acts == Acts::None || surface.acts == Acts::None ? Surface{.acts = acts} : surface};
        for (Vec2& point : shape.outline)
            point = {point.x * tile.width(), (1 - point.y) * tile.height()};
        return shape;
    }
};

std::vector<ShapePreset> shapePresets() {
    const auto slope = [](CellShape shape, bool falls) { return outlineOfCell({1, false, falls, false, shape}); };
    return {{"full", JW_TEXT("Whole cell"), {}},
            {"none", JW_TEXT("No collision"), {}, Acts::None},
            {"bottom", JW_TEXT("Lower half"), {{0, 0}, {1, 0}, {1, 0.5}, {0, 0.5}}},
            {"top", JW_TEXT("Upper half"), {{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}}},
            {"rise", JW_TEXT("Rising slope"), slope(CellShape::Slope, false)},
            {"fall", JW_TEXT("Falling slope"), slope(CellShape::Slope, true)},
            {"riseLow", JW_TEXT("Low half of a rising slope"), slope(CellShape::LowHalf, false)},
            {"riseHigh", JW_TEXT("High half of a rising slope"), slope(CellShape::HighHalf, false)},
            {"fallHigh", JW_TEXT("High half of a falling slope"), slope(CellShape::HighHalf, true)},
            {"fallLow", JW_TEXT("Low half of a falling slope"), slope(CellShape::LowHalf, true)}};
}

QPixmap enlargedTile(const QImage& picture, int side) {
    return QPixmap::fromImage(picture.scaled(side, side, Qt::KeepAspectRatio));
}

} // namespace

TilesetDialog::TilesetDialog(Workbench& workbench, Tileset tileset, int index)
    : QDialog(workbench.window()), workbench_(workbench), tileset_(std::move(tileset)), tiles_{index},
      palette_(new TilePalette(workbench)), shapes_(new TileShapeView), title_(makeHeading({}, 1)),
      acts_(new QComboBox), frames_(new QListWidget), addFrames_(new QPushButton(tr("Add &Frames"))),
      milliseconds_(new QSpinBox), preview_(new QLabel) {
    setWindowTitle(tr("Edit Tileset"));
    palette_->setObjectName("tileset.tiles");
    palette_->showShapes();
    palette_->setTileset(tileset_);
    palette_->setChosenTile(index);
    connect(palette_, &TilePalette::chosen, this, &TilesetDialog::takeChosenTiles);
    auto* sheet = new QVBoxLayout;
    sheet->addWidget(makeHeading(tr("Tiles"), 1));
    sheet->addWidget(palette_, 1);
    sheet->addWidget(makeQuietLabel(
        tr("Drag over several tiles to change them together. Shapes count in a tile layer that is solid.")));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(sheet, 4);
    columns->addLayout(makeCollisionColumn(), 3);
    columns->addLayout(makeAnimationColumn(), 2);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns);
    auto* lastRow = new QHBoxLayout;
    lastRow->addWidget(sharing_ = makeSharingBox(*this));
    lastRow->addWidget(makeOkAndCancel(*this), 1);
    layout->addLayout(lastRow);
    resize(960, 540);
    showShapes();
    showFrames();
    clock_.start();
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &TilesetDialog::playAnimation);
    timer->start(30);
}

QLayout* TilesetDialog::makeCollisionColumn() {
    shapes_->setObjectName("tileset.shapes");
    connect(shapes_, &TileShapeView::edited, this, [this] {
        if (shapes_->shapes() != shapesOfTile(tileset_, tiles_.front()))
            changeShapes([this](std::vector<TileShape>& shapes, QSize) { shapes = shapes_->shapes(); });
        showSurface();
    });
    acts_->setObjectName("tileset.acts");
    acts_->setPlaceholderText(tr("Its own values"));
    describeControl(*acts_, tr("Acts as"), tr("What the chosen shape does in play."));
    for (const ObjectPtr& material : readyMaterials()) {
        acts_->addItem(toQt(material->name));
        surfaces_.push_back(material->as<Material>()->surface);
    }
    connect(acts_, &QComboBox::activated, this, [this](int row) {
        changeShapes([&](std::vector<TileShape>& shapes, QSize) {
            for (std::size_t i = 0; i < shapes.size(); ++i)
                if (tiles_.size() > 1 || i == shapes_->current())
                    shapes[i].surface = surfaces_[static_cast<std::size_t>(row)];
        });
        showShapes();
    });
    auto* acts = new QHBoxLayout;
    acts->setSpacing(6);
    acts->addWidget(makePlainLabel(tr("Acts as")));
    acts->addWidget(acts_, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(title_);
    column->addLayout(makePresets());
    column->addWidget(shapes_, 1);
    column->addLayout(acts);
    column->addWidget(makeQuietLabel(tr("Drag a box, or click a polygon's corners and close it. Drag a corner, or the "
                                        "dot on a side. A right click removes a corner or a shape.")));
    return column;
}

QLayout* TilesetDialog::makePresets() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (const ShapePreset& preset : shapePresets()) {
        constexpr QSize side(20, 20);
        QPixmap icon(side * 2);
        icon.setDevicePixelRatio(2);
        icon.fill(Qt::transparent);
        QPainter painter(&icon);
        painter.fillRect(QRect({}, side), QColor(128, 128, 128, 45));
        paintTileShape(painter, preset.sized(side, {}), side, QRectF(1, 1, 18, 18));
        painter.end();
        QToolButton* button = makeIconButton("plus", translated(preset.text));
        button->setObjectName(QString("tileset.preset.") + preset.name);
        button->setIcon(icon);
        button->setIconSize(side);
        connect(button, &QToolButton::clicked, this, [this, preset] {
            changeShapes([&](std::vector<TileShape>& shapes, QSize size) {
                shapes = {preset.sized(size, shapes.front().surface)};
            });
            showShapes();
        });
        row->addWidget(button);
    }
    return row;
}

QLayout* TilesetDialog::makeAnimationColumn() {
    preview_->setFixedSize(64, 64);
    preview_->setAlignment(Qt::AlignCenter);
    frames_->setObjectName("tileset.frames");
    frames_->setAccessibleName(tr("Frames"));
    frames_->setIconSize({24, 24});
    frames_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    frames_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    addFrames_->setObjectName("tileset.addFrames");
    addFrames_->setCheckable(true);
    addFrames_->setAutoDefault(false);
    milliseconds_->setObjectName("tileset.milliseconds");
    describeControl(*milliseconds_, tr("Frame time"), tr("How long the chosen frames show; with none chosen, all."));
    milliseconds_->setRange(1, 60'000);
    milliseconds_->setSingleStep(10);
    milliseconds_->setValue(100);
    milliseconds_->setSuffix(tr(" ms"));
    milliseconds_->setKeyboardTracking(false);
    connect(frames_, &QListWidget::currentRowChanged, this, [this](int row) {
        const QSignalBlocker quiet(milliseconds_);
        if (const std::vector<TileRun> frames = framesOfTile(tileset_, tiles_.front());
            row >= 0 && row < std::ssize(frames))
            milliseconds_->setValue(frames[static_cast<std::size_t>(row)].count);
    });
    connect(milliseconds_, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        changeFrames([&](std::vector<TileRun>& frames) {
            const bool all = frames_->selectedItems().isEmpty();
            for (int row = 0; row < std::ssize(frames); ++row)
                if (all || frames_->item(row)->isSelected())
                    frames[static_cast<std::size_t>(row)].count = milliseconds;
        });
    });
    QToolButton* remove = makeIconButton("trash", tr("Remove the chosen frames, or else the last"));
    remove->setObjectName("tileset.removeFrames");
    connect(remove, &QToolButton::clicked, this, [this] {
        changeFrames([this](std::vector<TileRun>& frames) {
            if (frames_->selectedItems().isEmpty() && !frames.empty())
                frames.pop_back();
            for (int row = frames_->count() - 1; row >= 0; --row)
                if (frames_->item(row)->isSelected())
                    frames.erase(frames.begin() + row);
            frames_->clearSelection();
        });
    });
    auto* controls = new QHBoxLayout;
    controls->setSpacing(6);
    controls->addWidget(milliseconds_, 1);
    controls->addWidget(remove);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(makeHeading(tr("Animation"), 1));
    column->addWidget(preview_, 0, Qt::AlignHCenter);
    column->addWidget(frames_, 1);
    column->addLayout(controls);
    column->addWidget(addFrames_);
    column->addWidget(makeQuietLabel(tr("While this is pressed, the tiles that you choose become frames.")));
    return column;
}

void TilesetDialog::takeChosenTiles() {
    std::vector<int> chosen = palette_->chosenTiles();
    std::erase(chosen, -1);
    if (addFrames_->isChecked()) {
        changeFrames([&](std::vector<TileRun>& frames) {
            for (const int index : chosen)
                frames.push_back({index, milliseconds_->value()});
        });
        palette_->setChosenTile(tiles_.front());
    } else if (!chosen.empty()) {
        tiles_ = std::move(chosen);
        frames_->clear();
        showShapes();
        showFrames();
    }
}

void TilesetDialog::changeShapes(const std::function<void(std::vector<TileShape>&, QSize)>& change) {
    for (const int index : tiles_) {
        std::vector<TileShape> shapes = shapesOfTile(tileset_, index);
        change(shapes, tilePicture(workbench_, tileset_, index).size());
        setShapesOfTile(tileset_, index, shapes);
    }
    palette_->setTileset(tileset_);
}

void TilesetDialog::changeFrames(const std::function<void(std::vector<TileRun>&)>& change) {
    std::vector<TileRun> frames = framesOfTile(tileset_, tiles_.front());
    change(frames);
    setFramesOfTile(tileset_, tiles_.front(), std::move(frames));
    showFrames();
}

void TilesetDialog::showShapes() {
    title_->setText(tiles_.size() == 1
                        ? tr("Collision of tile %1").arg(tiles_.front())
                        : tr("Collision of tile %1 and %2 more").arg(tiles_.front()).arg(tiles_.size() - 1));
    shapes_->setTile(tilePicture(workbench_, tileset_, tiles_.front()), shapesOfTile(tileset_, tiles_.front()));
    showSurface();
}

void TilesetDialog::showSurface() {
    const auto known = std::ranges::find(surfaces_, shapes_->shapes()[shapes_->current()].surface);
    acts_->setCurrentIndex(known == surfaces_.end() ? -1 : static_cast<int>(known - surfaces_.begin()));
}

void TilesetDialog::showFrames() {
    const std::vector<TileRun> frames = framesOfTile(tileset_, tiles_.front());
    while (frames_->count() > std::ssize(frames))
        delete frames_->takeItem(frames_->count() - 1);
    int row = 0;
    for (const TileRun& frame : frames) {
        QListWidgetItem* item = row < frames_->count() ? frames_->item(row) : new QListWidgetItem(frames_);
        item->setIcon(enlargedTile(tilePicture(workbench_, tileset_, frame.tile), 48));
        item->setText(tr("Tile %1, %2 ms").arg(frame.tile).arg(frame.count));
        ++row;
    }
    if (const QSignalBlocker quiet(milliseconds_); !frames.empty() && frames_->selectedItems().isEmpty())
        milliseconds_->setValue(frames.back().count);
    playAnimation();
}

void TilesetDialog::playAnimation() {
    const double seconds = clock_.isValid() ? static_cast<double>(clock_.elapsed()) / 1000 : 0;
    const int shown = shownTile(tileset_, tiles_.front(), seconds);
    preview_->setPixmap(enlargedTile(tilePicture(workbench_, tileset_, shown), preview_->width()));
}

} // namespace jw::inline panels
