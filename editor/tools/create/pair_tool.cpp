#include "editor/tools/create/pair_tool.h"

#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "editor/tools/silhouette.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"

namespace jw::inline tools {

class PairTool::Drag : public Gesture {
public:
    Drag(PairTool& tool, const ToolContext& context) : tool_(tool), context_(context) {}
    void drag(const Pointer& pointer) override { tool_.hover(context_, pointer); }
    void finish(const Pointer& pointer, bool dragged) override {
        if (dragged)
            tool_.complete(context_, pointer);
    }
    void paint(Overlay& overlay) const override { tool_.paint(context_, overlay); }

private:
    PairTool& tool_;
    ToolContext context_;
};

QString PairTool::hint() const {
    if (!now_ || !nowKind_)
        return advice();
    if (first_)
        return translated(JW_TEXT("%1: let go or click to end here. Esc cancels.")).arg(translated(nowKind_));
    return translated(JW_TEXT("%1: start here. %2")).arg(translated(nowKind_), advice());
}

std::string PairTool::idAt(const ToolContext& context, Vec2 point,
                           const std::function<bool(const Object&)>& wanted) const {
    const Handle hit = context.picker.topmostNamed(point, context.reach(), [&](const Object& object) {
        return (!first_ || object.id != first_->id) && wanted(object);
    });
    return hit == Handle::None ? std::string() : context.document.level()[hit].id;
}

void PairTool::forgetIfGone(const ToolContext& context) {
    if (!first_ || first_->id.empty())
        return;
    if (const Object* object = context.document.level().find(first_->id); !object || object->kind() != firstKind_)
        first_.reset();
}

std::unique_ptr<Gesture> PairTool::press(const ToolContext& context, const Pointer& pointer) {
    forgetIfGone(context);
    if (first_) {
        complete(context, pointer);
        return nullptr;
    }
    first_ = endAt(context, pointer);
    if (first_ && !first_->id.empty())
        firstKind_ = context.document.level().find(first_->id)->kind();
    return first_ ? std::make_unique<Drag>(*this, context) : nullptr;
}

void PairTool::complete(const ToolContext& context, const Pointer& pointer) {
    const auto second = first_ ? endAt(context, pointer) : std::nullopt;
    if (!second)
        return;
    const End start = *std::exchange(first_, std::nullopt);
    now_.reset();
    join(context, start, *second);
}

void PairTool::hover(const ToolContext& context, const Pointer& pointer) {
    forgetIfGone(context);
    now_ = endAt(context, pointer).value_or(End{pointer.at});
    const Object* object = now_->id.empty() ? nullptr : context.document.level().find(now_->id);
    nowKind_ = object ? kindLabel(*object) : nullptr;
}

bool PairTool::reset() { return std::exchange(first_, std::nullopt).has_value(); }

void PairTool::paint(const ToolContext& context, Overlay& overlay) const {
    const Level& level = context.document.level();
    for (const auto& end : {first_, now_})
        if (const Object* object = end && !end->id.empty() ? level.find(end->id) : nullptr)
            isContainer(object->kind())
                ? overlay.box(boundsWithContents(level, std::array{level.handleOf(end->id)}), colour_, 0.2)
                : paintSilhouette(overlay, level, *object, colour_, 0.2);
    if (first_ && now_)
        overlay.line(first_->at, now_->at, colour_, Qt::DashLine, 2);
    if (first_)
        overlay.grip(first_->at, GripLook::Round, colour_, true);
    if (now_ && (first_ || !now_->id.empty()))
        overlay.grip(now_->at, GripLook::Round, colour_);
}

} // namespace jw::inline tools
