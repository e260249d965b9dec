#include "editor/tools/tool.h"

#include "editor/tools/picker.h"
#include "game/level/edits/transform.h"

namespace jw::inline tools {

Vec2 ToolContext::onGrid(const Pointer& pointer) const {
    const double step = snapping.toGrid != pointer.control ? snapping.grid : view.finestStep();
    return tidy(Vec2{std::round(pointer.at.x / step), std::round(pointer.at.y / step)} * step);
}

Handle ToolContext::soleSelection() const {
    const Handles& roots = picker.selected().roots;
    return roots.size() == 1 ? roots.front() : Handle::None;
}

} // namespace jw::inline tools
