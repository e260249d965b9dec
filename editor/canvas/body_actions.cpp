#include "editor/canvas/features.h"
#include "editor/document/document.h"
#include "editor/operations/body_operations.h"
#include "editor/operations/links.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"

#include <algorithm>

namespace jw::inline canvas {
namespace {

using ObjectTest = std::function<bool(const Object&)>;

/// Whether at least `count` selected objects pass. A huge selection is not searched to its end for each refresh.
std::function<bool()> selectionHas(Workbench& workbench, int count, ObjectTest test) {
    return [&workbench, count, test = std::move(test)] {
        const Document& document = workbench.document();
        int found = 0;
        int looked = 0;
        for (const Handle handle : document.selection()) {
            found += test(document.level()[handle]) ? 1 : 0;
            if (found >= count || ++looked > 1000)
                return true;
        }
        return false;
    };
}

ObjectTest bodyWith(std::function<bool(const Body&)> test) {
    return [test = std::move(test)](const Object& object) { return object.as<Body>() && test(*object.as<Body>()); };
}

std::optional<Handles> selectingOne(Handle handle) {
    return handle == Handle::None ? std::nullopt : std::optional(Handles{handle});
}

} // namespace

void addBodyActions(Workbench& workbench, Canvas& canvas) {
    const char* submenu = JW_TEXT("Shapes");
    const auto add = [&](const QString& name, const char* text, const char* tooltip, const char* key,
                         SelectionWork work, int count, ObjectTest test) {
        addSelectionAction(workbench, canvas,
                           {.id = "object." + name,
                            .text = translated(text),
                            .tooltip = translated(tooltip),
                            .menu = Menu::Object,
                            .section = 20,
                            .submenu = *submenu ? translated(submenu) : QString(),
                            .shortcuts = *key ? QList{QKeySequence(key)} : QList<QKeySequence>{},
                            .inContextMenu = true},
                           std::move(work), selectionHas(workbench, count, std::move(test)));
    };
    add(
        "merge", JW_TEXT("&Merge Bodies"), JW_TEXT("Make one rigid body of the selected ones."), "Ctrl+M",
        [](EditBuilder& edit, const Handles& all) { return selectingOne(mergeBodies(edit, all)); }, 2,
        bodyWith([](const Body&) { return true; }));
    add("split", JW_TEXT("&Split Body"), JW_TEXT("Make a body of each shape."), "Ctrl+Shift+M", splitBodies, 1,
        bodyWith([](const Body& body) { return body.shapes.size() > 1; }));
    add(
        "union", JW_TEXT("&Union"), JW_TEXT("Join the outlines of the selected static bodies."), "Ctrl+U",
        [](EditBuilder& edit, const Handles& all) { return selectingOne(uniteBodies(edit, all)); }, 2, isCarvable);
    add("subtract", JW_TEXT("Su&btract"), JW_TEXT("Cut the topmost selected static body out of the others."),
        "Ctrl+Shift+U", subtractTopBody, 2, isCarvable);
    add(
        "toPolygon", JW_TEXT("Convert to &Polygon"), JW_TEXT("Give rectangles and circles vertices to edit."), "",
        [](EditBuilder& edit, const Handles& all) {
            convertToPolygons(edit, all);
            return std::nullopt;
        },
        1, bodyWith([](const Body& body) {
            return std::ranges::any_of(body.shapes, [](const Shape& shape) { return shape.points.empty(); });
        }));

    submenu = JW_TEXT("Body Type");
    const auto addType = [&](const QString& name, const char* text, const char* tooltip, BodyType type) {
        const auto work = [type](EditBuilder& edit, const Handles& all) {
            setBodyType(edit, all, type);
            return std::nullopt;
        };
        add(name, text, tooltip, "", work, 1, bodyWith([type](const Body& body) { return body.type != type; }));
    };
    addType("makeStatic", JW_TEXT("Make &Static"), JW_TEXT("It never moves, like the ground."), BodyType::Static);
    addType("makeKinematic", JW_TEXT("Make &Kinematic"), JW_TEXT("It follows a path, like a platform."),
            BodyType::Kinematic);
    addType("makeDynamic", JW_TEXT("Make &Dynamic"), JW_TEXT("It falls and can be pushed, like a crate."),
            BodyType::Dynamic);

    submenu = "";
    const auto dismount = [](EditBuilder& edit, const Handles& all) {
        takeOff(edit, all);
        return std::nullopt;
    };
    add("takeOff", JW_TEXT("Take Off Its Carrier"), JW_TEXT("The selected zones and sprites stop riding."), "",
        dismount, 1, [](const Object& object) { return !object.carrier().empty(); });
}

} // namespace jw::inline canvas
