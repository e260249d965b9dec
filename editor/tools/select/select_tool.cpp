#include "editor/tools/select/select_tool.h"

#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/picker.h"
#include "editor/tools/select/select_gestures.h"
#include "editor/tools/silhouette.h"
#include "game/base/geometry.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr double pickPixels = 5;

/// What a click can select at that place, topmost first.
Handles choicesAt(const ToolContext& context, Vec2 point) {
    Handles choices;
    for (const Handle hit : context.picker.at(point, context.view.metres(pickPixels)))
        if (const Handle choice = context.picker.choice(hit); std::ranges::find(choices, choice) == choices.end())
            choices.push_back(choice);
    return choices;
}

/// The one below the first that is selected, going round.
Handle choiceBelow(const Document& document, const Handles& choices) {
    const auto selected = std::ranges::find_if(choices, [&](Handle handle) { return document.isSelected(handle); });
    const auto index = static_cast<std::size_t>(selected == choices.end() ? 0 : selected - choices.begin());
    return choices[(index + 1) % choices.size()];
}

void toggleSelected(Document& document, Handle handle) {
    Handles selection = document.selection();
    if (std::erase(selection, handle) == 0)
        selection.push_back(handle);
    document.select(std::move(selection));
}

} // namespace

SelectTool::SelectTool(std::function<void(Handle)> open)
    : open_(std::move(open)),
      grips_([this](const ToolContext& context) { return gripsFor(context); }, [](const Object&) { return true; }) {}

Vec2 SelectTool::pivot(const ToolContext& context) const {
    const auto frame = selectionFrame(context);
    const Bounds& bounds = context.picker.selected().bounds;
    const Vec2 centre = frame ? frame->centre.position : bounds.empty() ? Vec2{} : bounds.centre();
    if (pivot_ && pivotOwners_ == context.document.selection())
        return *pivot_;
    const Handle sole = context.soleSelection();
    return sole != Handle::None && context.document.level()[sole].position == centre ? centre : neat(centre);
}

Grips SelectTool::gripsFor(const ToolContext& context) {
    Grips grips;
    const Picker::Selected& selected = context.picker.selected();
    if (selected.objects.size() > 1 && length(selected.bounds.size()) > context.view.metres(60)) {
        Grip grip{.at = pivot(context),
                  .look = GripLook::Cross,
                  .hint =
                      JW_TEXT("Drag the pivot that the selection rotates and flips about. Double-click to reset it."),
                  .remove = [this](EditBuilder&) { pivot_.reset(); }};
        grip.move = [this, context](EditBuilder&, const Pointer& to) {
            pivot_ = to.at;
            pivotOwners_ = context.document.selection();
            return QString();
        };
        // Until it has been moved, it leaves the middle of the selection free for dragging.
        if (!pivot_ || pivotOwners_ != context.document.selection())
            grip.at = {selected.bounds.centre().x + context.view.metres(24),
                       selected.bounds.max.y + context.view.metres(28)};
        grips.push_back(std::move(grip));
    }
    addGatePorts(grips, context);
    addSelectionGrips(grips, context, pivot(context));
    if (const Handle sole = context.soleSelection(); sole != Handle::None) {
        addPathGrips(grips, context, sole);
        addWireGrips(grips, context, sole);
        addWindGrip(grips, context, sole);
        addTurretGrip(grips, context, sole);
        addDoorGrip(grips, context, sole);
        addJointGrips(grips, context, sole);
    }
    return grips;
}

QString SelectTool::hint() const {
    if (grips_.lit())
        return translated(grips_.lit()->hint);
    if (hovered_ == Handle::None)
        return translated(JW_TEXT("Click to select, or drag a band; Shift adds. The wheel zooms, and a drag with Space "
                                  "or the middle button pans."));
    return translated(overSelection_ ? JW_TEXT("%1: drag to move it, double-click to go inside. Shift-click deselects "
                                               "it, Alt-click picks what lies below.")
                      : overCells_   ? JW_TEXT("%1: click to select it, or drag a band over it. Shift adds.")
                                     : JW_TEXT("%1: click to select it, drag to move it. Shift-click adds it, "
                                                 "Alt-click picks what lies below."))
        .arg(translated(hoveredKind_));
}

std::unique_ptr<Gesture> SelectTool::press(const ToolContext& context, const Pointer& pointer) {
    if (auto gesture = grips_.press(context, pointer))
        return gesture;
    Document& document = context.document;
    const Handles choices = choicesAt(context, pointer.at);
    const bool adds = pointer.shift || pointer.control;
    if (choices.empty())
        return bandGesture(context, pointer.at, [&document, adds] {
            if (!adds)
                document.select({});
        });
    const Handle top = choices.front();
    if (pointer.alt) {
        document.select({choiceBelow(document, choices)});
        return moveGesture(context, pointer.at, [] {});
    }
    const auto choose = [&document, top, adds] { adds ? toggleSelected(document, top) : document.select({top}); };
    // What was reached with Alt can be dragged from under its cover; a backdrop that is selected cannot.
    const auto covered = [&](Handle handle) {
        const Vec2 size = context.picker.scene().bounds(handle).size();
        const Vec2 cover = context.picker.scene().bounds(top).size();
        return document.isSelected(handle) && size.x * size.y <= cover.x * cover.y;
    };
    if (document.isSelected(top) || std::ranges::any_of(choices, covered))
        return moveGesture(context, pointer.at, choose);
    // Tiles lie behind everything, so a drag over them is a band.
    if (document.level()[top].is(Trait::Cells))
        return bandGesture(context, pointer.at, choose);
    choose();
    return moveGesture(context, pointer.at, [] {});
}

bool SelectTool::doubleClick(const ToolContext& context, const Pointer& pointer) {
    if (grips_.removeAt(context, pointer.at))
        return true;
    const Handles hits = context.picker.at(pointer.at, context.view.metres(pickPixels));
    if (hits.empty() || pointer.alt || pointer.shift || pointer.control)
        return false;
    Handle inner = hits.front();
    for (const Handle container : ancestors(context.document.level(), inner)) {
        if (context.document.isSelected(container)) {
            context.document.select({inner});
            return true;
        }
        inner = container;
    }
    if (!open_ || !context.document.isSelected(hits.front()))
        return false;
    open_(hits.front());
    return true;
}

void SelectTool::hover(const ToolContext& context, const Pointer& pointer) {
    const Handles choices = grips_.hover(context, pointer) ? Handles{} : choicesAt(context, pointer.at);
    hovered_ = choices.empty() ? Handle::None : choices.front();
    overSelection_ = hovered_ != Handle::None && context.document.isSelected(hovered_);
    if (hovered_ != Handle::None) {
        hoveredKind_ = kindLabel(context.document.level()[hovered_]);
        overCells_ = context.document.level()[hovered_].is(Trait::Cells);
    }
}

void SelectTool::leave() {
    grips_.leave();
    hovered_ = Handle::None;
    overSelection_ = false;
    measured_.reset();
}

bool SelectTool::reset() {
    leave();
    pivot_.reset();
    return false;
}

Qt::CursorShape SelectTool::cursor() const {
    if (grips_.lit())
        return grips_.lit()->cursor;
    return overSelection_ ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void SelectTool::paintHovered(const ToolContext& context, Overlay& overlay) const {
    const Level& level = context.document.level();
    if (!isContainer(level[hovered_].kind()))
        return paintHighlight(overlay, level, {&hovered_, 1});
    if (!measured_ || measured_->group != hovered_ || measured_->revision != context.document.revision())
        measured_ = Measured{hovered_, context.document.revision(), boundsWithContents(level, {&hovered_, 1})};
    paintHighlight(overlay, measured_->bounds);
}

void SelectTool::paint(const ToolContext& context, Overlay& overlay) const {
    const Level& level = context.document.level();
    if (level.contains(hovered_) && !context.document.isSelected(hovered_))
        paintHovered(context, overlay);
    const Handle sole = context.soleSelection();
    if (const auto frame = selectionFrame(context); frame && (sole == Handle::None || !level[sole].size()))
        overlay.outline(rectangleCorners(frame->centre, frame->size), ink::selection, 0, Qt::DashLine);
    grips_.paint(context, overlay);
}

} // namespace jw::inline tools
