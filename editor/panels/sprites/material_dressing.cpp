#include "editor/panels/sprites/material_dressing.h"

#include "editor/document/document.h"
#include "editor/operations/dressing.h"
#include "editor/tools/picker.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"
#include "game/level/tiles/terrain_pictures.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>

namespace jw::inline panels {
namespace {

/// A slope in the material, or in the default look for none.
QPixmap dressedSample(Workbench& workbench, const Object* material, const Object* tileset) {
    Level sample;
    Body slope{
        .shapes = {{.type = ShapeType::Polygon, .points = {{-2, -1.5}, {2, -1.5}, {2, 1}, {0.5, 1}, {-2, -0.25}}}}};
    if (material) {
        slope.material = material->id;
        for (Object copy : {*material, *tileset}) {
            copy.parent.clear();
            sample.add(std::move(copy));
        }
    }
    sample.add(Object::make({}, {}, std::move(slope)));
    return QPixmap::fromImage(renderLevel(sample, workbench.document().folder(), workbench.images(),
                                          {{}, 48, {192, 144}}, {.asPlayed = true}));
}

std::optional<std::string> askForDress(Workbench& workbench) {
    const Level& level = workbench.document().level();
    QDialog dialog(workbench.window());
    dialog.setWindowTitle(translated(JW_TEXT("Dress with Material")));
    dialog.resize(520, 340);
    auto* list = new QListWidget;
    describeControl(*list, translated(JW_TEXT("Materials")),
                    translated(JW_TEXT("The level’s materials that have art.")));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({96, 72});
    list->setGridSize({116, 104});
    std::vector<std::string> ids{{}};
    new QListWidgetItem(dressedSample(workbench, nullptr, nullptr), translated(JW_TEXT("None")), list);
    for (const Handle handle : level.ofKind(Kind::Material)) {
        const Material& material = *level[handle].as<Material>();
        if (artOf(level, material)) {
            ids.push_back(level[handle].id);
            new QListWidgetItem(dressedSample(workbench, &level[handle], level.find(material.tileset)),
                                toQt(displayName(level[handle])), list);
        }
    }
    list->setCurrentRow(ids.size() > 1 ? 1 : 0);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(makeQuietLabel(
        translated(ids.size() > 1 ? JW_TEXT("It changes only the look, and takes the place of a body’s sprites.")
                                  : JW_TEXT("No material has art yet. Drop a tile sheet on the canvas to make one."))));
    layout->addWidget(makeOkAndCancel(dialog));
    if (dialog.exec() != QDialog::Accepted || list->currentRow() < 0)
        return std::nullopt;
    return ids[static_cast<std::size_t>(list->currentRow())];
}

} // namespace

void addMaterialDressing(Workbench& workbench) {
    const auto selected = [&workbench]() -> const Handles& {
        return Picker::of(workbench.document()).selected().objects;
    };
    workbench.actions().add(
        {.id = "object.dress",
         .text = translated(JW_TEXT("Dress with Material…")),
         .tooltip =
             translated(JW_TEXT("Fills the selected bodies with a material’s tiles, with its edge along their tops.")),
         .menu = Menu::Object,
         .section = 70,
         .icon = "kind-material",
         .inContextMenu = true,
         .opensDialog = true},
        [&workbench, selected] {
            if (const std::optional<std::string> material = askForDress(workbench))
                workbench.document().edit(translated(JW_TEXT("Dress with material")),
                                          [&](EditBuilder& edit) { dressWithMaterial(edit, selected(), *material); });
        },
        [&workbench, selected] {
            const Level& level = workbench.document().level();
            return std::ranges::any_of(selected(),
                                       [&](Handle h) { return level.contains(h) && level[h].kind() == Kind::Body; });
        });
}

} // namespace jw::inline panels
