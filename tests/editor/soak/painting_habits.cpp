#include "editor/canvas/canvas.h"
#include "editor/operations/cells/cell_edits.h"
#include "editor/panels/paint/tile_palette.h"
#include "game/level/tiles/tilesets.h"
#include "tests/editor/soak/panel_use.h"

#include <QAbstractItemView>
#include <QtTest/qtest_widgets.h>

namespace jw::test {
namespace {

bool cellsDiffer(const Level& before, const Level& after) {
    const auto rows = [](const Level& level) {
        std::vector<TileRows> all;
        for (const Handle layer : cellLayers(level))
            all.push_back(*rowsOf(level[layer]));
        return all;
    };
    return rows(before) != rows(after);
}

void takeMaterial(Soak& s) {
    s.showCanvas();
    s.trigger("tool.paint");
    shownPanel(s, "paint");
    clickRow(s, *s.w.find<QAbstractItemView>("paint.materials"), false);
}

/// A rectangle for a later stroke to work on.
Bounds paintPatch(Soak& s) {
    takeMaterial(s);
    const Vec2 corner = s.somePoint();
    const Bounds patch{corner, corner + Vec2{3, 2}};
    s.trigger("paint.rectangle");
    s.drag(patch.min, patch.max);
    return patch;
}

void layBrush(Soak& s, std::string_view deed) {
    s.trigger(s.random.pick(std::array{"paint.pencil", "paint.pencil", "paint.line", "paint.rectangle", "paint.ellipse",
                                       "paint.bucket", "paint.slope"}));
    if (s.random.chance(0.4))
        s.trigger(s.random.pick(
            std::array{"paint.flip-x", "paint.flip-y", "paint.turn-left", "paint.turn-right", "paint.random"}));
    const Vec2 from = s.somePoint();
    const Vec2 to = s.somePoint();
    const Qt::KeyboardModifiers keys = s.random.chance(0.2) ? Qt::ShiftModifier : Qt::NoModifier;
    s.countSteps(deed, cellsDiffer, [&] { s.drag(from, to, keys); });
}

void paintGround(Soak& s) {
    takeMaterial(s);
    layBrush(s, "ground painted");
}

/// On a tile layer, or pinned on terrain.
void paintTiles(Soak& s) {
    takeMaterial(s);
    s.w.settle();
    auto* palette = s.w.find<TilePalette>("paint.tiles");
    if (!palette->isVisible())
        return;
    const auto someTile = [&] { return palette->rectOfTile(s.random.integer(0, 3)).center(); };
    QTest::mousePress(palette->viewport(), Qt::LeftButton, {}, someTile());
    QTest::mouseRelease(palette->viewport(), Qt::LeftButton, {}, someTile());
    if (!palette->chosenTiles().empty())
        layBrush(s, "tiles painted");
}

void eraseCells(Soak& s) {
    const Bounds patch = paintPatch(s);
    const bool byButton = s.random.chance(0.5);
    if (!byButton)
        s.trigger("paint.eraser");
    s.countSteps("cells erased", cellsDiffer,
                 [&] { s.drag(patch.min, patch.centre(), {}, byButton ? Qt::RightButton : Qt::LeftButton); });
}

void moveCells(Soak& s) {
    const Bounds patch = paintPatch(s);
    s.trigger(s.random.chance(0.7) ? "paint.select" : "paint.same");
    s.drag(patch.min, patch.max);
    s.countSteps("cells moved", cellsDiffer, [&] { s.drag(patch.centre(), s.somePoint()); });
}

/// Perhaps into another level, which lacks the materials.
void pasteCells(Soak& s) {
    const Bounds patch = paintPatch(s);
    s.trigger("paint.select");
    s.drag(patch.min, patch.max);
    // As opening a menu does.
    s.w.workbench().actions().refresh();
    if (!s.trigger(s.random.chance(0.5) ? "paint.copy" : "paint.cut"))
        return;
    s.walker.comeBackTo(*s.random.pick(s.w.workbench().documents()));
    s.w.workbench().actions().refresh();
    if (!s.trigger("paint.paste"))
        return;
    const Vec2 at = s.somePoint();
    s.countSteps("cells pasted", cellsDiffer, [&] { s.drag(at, at); });
}

} // namespace

std::vector<Habit> paintingHabits() {
    return {{6, paintGround}, {4, paintTiles}, {2, eraseCells}, {3, moveCells}, {3, pasteCells}};
}

} // namespace jw::test
