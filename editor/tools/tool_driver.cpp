#include "editor/tools/tool_driver.h"

#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr double dragThresholdPixels = 4;

Pointer withinLevelLimits(Pointer pointer) {
    pointer.at = {std::clamp(pointer.at.x, -limits::coordinate, limits::coordinate),
                  std::clamp(pointer.at.y, -limits::coordinate, limits::coordinate)};
    return pointer;
}

} // namespace

ToolDriver::~ToolDriver() = default;

void ToolDriver::setDocument(Document& document) {
    cancel();
    disconnect(historyConnection_);
    document_ = &document;
    picker_ = &Picker::of(document);
    // An undo or another edit takes away the level that a gesture was working on.
    historyConnection_ = connect(&document, &Document::historyChanged, this, [this] { gesture_.reset(); });
}

void ToolDriver::setTool(Tool& tool) {
    cancel();
    if (tool_) {
        tool_->reset();
        tool_->leave();
    }
    tool_ = &tool;
}

void ToolDriver::press(const Pointer& pointer) {
    if (gesture_)
        return;
    const Pointer inside = withinLevelLimits(pointer);
    pressedAt_ = inside.at;
    dragged_ = false;
    gesture_ = tool_->press(context(), inside);
}

void ToolDriver::doubleClick(const Pointer& pointer) {
    if (!gesture_ && !tool_->doubleClick(context(), withinLevelLimits(pointer)))
        press(pointer);
}

void ToolDriver::move(const Pointer& pointer) {
    const Pointer inside = withinLevelLimits(pointer);
    if (!gesture_) {
        tool_->hover(context(), inside);
        return;
    }
    dragged_ = dragged_ || distance(inside.at, pressedAt_) > view.metres(dragThresholdPixels);
    if (dragged_)
        gesture_->drag(inside);
    lastDrag_ = inside;
}

void ToolDriver::release(const Pointer& pointer) {
    if (!gesture_)
        return;
    const Pointer inside = withinLevelLimits(pointer);
    if (!dragged_ || inside != lastDrag_)
        move(inside);
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_))
        gesture->finish(inside, dragged_);
    tool_->hover(context(), inside);
}

bool ToolDriver::key(ToolKey key) { return !gesture_ && tool_->key(context(), key); }

bool ToolDriver::dropGesture() {
    const bool hadGesture = gesture_ != nullptr;
    gesture_.reset();
    if (hadGesture && document_->inGesture())
        document_->cancel();
    return hadGesture;
}

bool ToolDriver::cancel() {
    const bool hadGesture = dropGesture();
    const bool hadWork = tool_ && tool_->reset();
    return hadGesture || hadWork;
}

QString ToolDriver::hint() const {
    const QString words = gesture_ && dragged_ ? gesture_->hint() : QString();
    return words.isEmpty() ? tool_->hint() : translated(JW_TEXT("%1 Esc cancels.")).arg(words);
}

void ToolDriver::paint(Overlay& overlay) const {
    if (gesture_ && dragged_)
        gesture_->paint(overlay);
    else
        tool_->paint(context(), overlay);
}

} // namespace jw::inline tools
