#include "editor/tools/grips/grip_tool.h"

#include "game/hosts/qt/words.h"

namespace jw::inline tools {

QString GripTool::hint() const { return translated(grips_.lit() ? grips_.lit()->hint : hint_); }

std::unique_ptr<Gesture> GripTool::press(const ToolContext& context, const Pointer& pointer) {
    auto gesture = grips_.press(context, pointer);
    return gesture ? std::move(gesture) : pressBeside(context, pointer);
}

bool GripTool::doubleClick(const ToolContext& context, const Pointer& pointer) {
    return grips_.removeAt(context, pointer.at);
}

} // namespace jw::inline tools
