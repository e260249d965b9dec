#include "editor/operations/cells/ready_materials.h"

#include "game/hosts/qt/words.h"

namespace jw::inline operations {

std::vector<ObjectPtr> readyMaterials() {
    const auto made = [](const char* id, const char* name, const Surface& surface) {
        Object object = Object::make(id, {}, Material{.surface = surface});
        object.name = translated(name).toStdString();
        return std::make_shared<const Object>(std::move(object));
    };
    return {made("solid", JW_TEXT("Solid"), {}),
            made("one-way", JW_TEXT("One-way"), {.oneWay = true}),
            made("ice", JW_TEXT("Ice"), {.friction = 0.02, .grip = 0.1}),
            made("conveyor", JW_TEXT("Conveyor"), {.conveyor = 2}),
            made("springboard", JW_TEXT("Springboard"), {.springboard = 5}),
            made("ladder", JW_TEXT("Ladder"), {.acts = Acts::Ladder}),
            made("hazard", JW_TEXT("Hazard"), {.acts = Acts::Hazard}),
            made("decoration", JW_TEXT("Decoration"), {.acts = Acts::None})};
}

} // namespace jw::inline operations
