#include "editor/panels/paint/material_list.h"

#include "editor/document/document.h"
#include "editor/operations/cells/cell_edits.h"
#include "editor/operations/cells/ready_materials.h"
#include "editor/panels/paint/stamp_picture.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"

#include <QPainter>
#include <QPainterPath>
#include <QScopedValueRollback>

namespace jw::inline panels {

MaterialList::MaterialList(Workbench& workbench) : workbench_(workbench) {
    setObjectName("paint.materials");
    setAccessibleName(tr("Materials"));
    setFocusPolicy(Qt::TabFocus);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({60, 36});
    QFont smaller = font();
    smaller.setPointSizeF(QFontInfo(smaller).pointSizeF() * 0.9);
    setFont(smaller);
    setGridSize({std::max(fontMetrics().averageCharWidth() * 13, 76), 46 + fontMetrics().height()});
    setMinimumHeight(gridSize().height());
    const auto announce = [this](int row) {
        if (!quiet_ && row >= 0)
            emit chosen(ObjectPtr(materials_[static_cast<std::size_t>(row)]));
    };
    connect(this, &QListWidget::itemSelectionChanged, this,
            [this, announce] { announce(selectedItems().isEmpty() ? -1 : row(selectedItems().front())); });
    connect(this, &QListWidget::itemClicked, this, [this, announce](QListWidgetItem* item) { announce(row(item)); });
}

QSize MaterialList::sizeHint() const { return gridSize() * 3 + QSize(24, 6); }

void MaterialList::refresh() {
    const Level& level = workbench_.document().level();
    // A ready-made one keeps its place when it joins the level.
    std::vector<ObjectPtr> ready = readyMaterials();
    for (ObjectPtr& material : ready)
        if (const Handle handle = level.handleOf(materialIdIn(level, *material)); handle != Handle::None)
            material = level.share(handle);
    materials_.clear();
    for (const Handle handle : level.ofKind(Kind::Material))
        if (std::ranges::find(ready, level.share(handle)) == ready.end())
            materials_.push_back(level.share(handle));
    materials_.insert(materials_.end(), ready.begin(), ready.end());

    QPainterPath frame;
    frame.addRect(QRectF({}, iconSize()));
    const QScopedValueRollback quiet(quiet_, true);
    while (count() > std::ssize(materials_))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(materials_); ++row) {
        const ObjectPtr& material = materials_[static_cast<std::size_t>(row)];
        QListWidgetItem* swatch = row < count() ? item(row) : new QListWidgetItem(this);
        QPixmap picture = QPixmap::fromImage(materialSwatch(workbench_, material, iconSize() * devicePixelRatioF()));
        picture.setDevicePixelRatio(devicePixelRatioF());
        QIcon icon(picture);
        QPainter(&picture).strokePath(frame, QPen(palette().highlight(), 5));
        icon.addPixmap(picture, QIcon::Selected);
        const bool inLevel = level.find(material->id) == material.get();
        swatch->setIcon(icon);
        swatch->setText(objectTitle(level, *material));
        swatch->setSizeHint(gridSize());
        swatch->setToolTip(
            plainTooltip(inLevel ? tr("%1. Double-click it to choose its art.").arg(swatch->text())
                                 : tr("%1. It joins the level when you paint with it.").arg(swatch->text())));
    }
}

void MaterialList::setChosen(const Object* material) {
    const QScopedValueRollback quiet(quiet_, true);
    const Level& level = workbench_.document().level();
    const auto found = std::ranges::find_if(materials_, [&](const ObjectPtr& listed) {
        return material && materialIdIn(level, *listed) == materialIdIn(level, *material);
    });
    if (found == materials_.end())
        clearSelection();
    else
        setCurrentRow(static_cast<int>(found - materials_.begin()), QItemSelectionModel::ClearAndSelect);
}

} // namespace jw::inline panels
