#include "editor/canvas/wire_menu.h"

#include "editor/document/document.h"
#include "editor/operations/links.h"
#include "editor/tools/create/pieces.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/picker.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "game/draw/wire_routes.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/objects/extent.h"

#include <QActionGroup>
#include <QMenu>

namespace jw::inline canvas {
namespace {

/// Over the middle of the wire, where nothing else is.
Vec2 placeForGate(const ToolContext& context, WireRef wire) {
    constexpr int tries = 8;
    const Level& level = context.document.level();
    const std::vector<WireRoute> routes = wireRoutes(level, level[wire.sender]);
    const Vec2 first =
        context.onGrid({std::ranges::find(routes, wire.index, &WireRoute::index)->middle() + Vec2{0, 1.5}});
    for (int i = 0; i < tries; ++i) {
        const Vec2 at = first + Vec2{0, 1.25 * i};
        const Bounds room = objectBounds(level, Object::make({}, at, Logic{}));
        if (std::ranges::none_of(context.picker.scene().query(room), [&](Handle other) {
                return level[other].is(Trait::Simulated) && !level[other].is(Trait::Cells) &&
                       !isZoneOf(&level[other], ZoneType::Camera);
            }))
            return at;
    }
    return first;
}

/// What a drop cannot reach: the sprites on the target, the containers round it, and what it rides on.
Handles targetsNear(const Level& level, Handle target) {
    Handles near = referrersOf(level, target);
    std::erase_if(near, [&](Handle other) { return level[other].carrier() != level[target].id; });
    if (const std::string_view carrier = level[target].carrier(); !carrier.empty() && level.find(carrier))
        near.push_back(level.handleOf(carrier));
    std::ranges::copy(ancestors(level, target), std::back_inserter(near));
    return near;
}

} // namespace

void fillWireMenu(QMenu& menu, const ToolContext& context, WireRef wire) {
    Document& document = context.document;
    const Level& level = document.level();
    const Wire& shown = *wire.in(level);
    const Handle target = level.handleOf(shown.target);
    const auto add = [&document](QMenu& into, const QString& text, const char* step,
                                 std::function<Handle(EditBuilder&)> work) {
        return into.addAction(withoutMnemonics(text), &document,
                              [&document, step, work = std::move(work), revision = document.revision()] {
                                  // A reload may have come in between.
                                  if (document.revision() != revision)
                                      return;
                                  Handle added = Handle::None;
                                  document.edit(translated(step), [&](EditBuilder& edit) { added = work(edit); });
                                  if (added != Handle::None)
                                      document.select({added});
                              });
    };
    const auto addChange = [&add](QMenu& into, const QString& text, const char* step, auto change) {
        return add(into, text, step, [change](EditBuilder& edit) {
            change(edit);
            return Handle::None;
        });
    };

    auto* actions = new QActionGroup(&menu);
    for (const WireAction action : actionsOn(level[target])) {
        QAction* entry = addChange(menu, translated(wireLabel(action)), JW_TEXT("Edit wire"),
                                   [=](EditBuilder& edit) { setWireAction(edit, wire, action); });
        actions->addAction(entry)->setCheckable(true);
        entry->setChecked(action == shown.action);
    }
    menu.addSeparator();

    QMenu* gates = menu.addMenu(translated(JW_TEXT("Through a &Gate")));
    gates->setToolTipsVisible(true);
    const Vec2 place = placeForGate(context, wire);
    for (const GatePiece& piece : gatePieces()) {
        Object gate = Object::make({}, place, piece.logic);
        gate.id = randomIdFor(gate);
        gate.parent = layerForNewObjects(document);
        QAction* entry = add(*gates, translated(piece.text), JW_TEXT("Insert gate"),
                             [=](EditBuilder& edit) { return insertGate(edit, wire, gate); });
        entry->setIcon(themedIcon(QString("tool-logic-") + piece.name));
        entry->setToolTip(translated(piece.tooltip));
    }

    QMenu* further = menu.addMenu(translated(JW_TEXT("&Also")));
    for (const WireAction action : actionsOn(level[target])) {
        const auto doesIt = [&](const Wire& other) { return other.target == shown.target && other.action == action; };
        if (std::ranges::none_of(*level[wire.sender].wires(), doesIt))
            addChange(*further, translated(wireLabel(action)), JW_TEXT("Add wire"),
                      [=](EditBuilder& edit) { addWireAction(edit, wire, action); });
    }
    further->menuAction()->setVisible(!further->isEmpty());

    QMenu* others = menu.addMenu(translated(JW_TEXT("Act &Instead On")));
    for (const Handle other : targetsNear(level, target))
        if (canTakeWire(level[other], level[wire.sender]))
            addChange(*others, objectTitle(level, level[other]).left(60), JW_TEXT("Edit wire"), [=](EditBuilder& edit) {
                setWireTarget(edit, wire, other);
            })->setIcon(themedIcon(traitsOf(level[other].kind()).icon));
    others->menuAction()->setVisible(!others->isEmpty());

    menu.addSeparator();
    addChange(menu, translated(JW_TEXT("Delete Wire")), JW_TEXT("Delete wire"), [=](EditBuilder& edit) {
        removeWire(edit, wire);
    })->setIcon(themedIcon("trash"));
}

} // namespace jw::inline canvas
