#include "editor/tools/grips/grip.h"

#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/picker.h"
#include "editor/tools/snapper.h"
#include "game/hosts/qt/words.h"

namespace jw::inline tools {
namespace {

class GripGesture : public Gesture {
public:
    GripGesture(const ToolContext& context, Grip grip, Vec2 pressed)
        : context_(context), grip_(std::move(grip)), slack_(grip_.snapsAt.value_or(grip_.at) - pressed), now_(grip_.at),
          snapper_(context, context.picker.selected().objects) {}

    void drag(const Pointer& pointer) override {
        Pointer to = pointer;
        if (!grip_.drawsLead)
            to.at += slack_;
        if (grip_.snaps)
            to.at = snapper_.point(to);
        show(to);
    }

    void finish(const Pointer&, bool dragged) override {
        if (!dragged && grip_.actsOnClick)
            show({grip_.at});
        if (context_.document.inGesture())
            context_.document.commit(translated(grip_.step));
        if (grip_.selects != Handle::None)
            context_.document.select({grip_.selects});
    }

    QString hint() const override {
        const QString words = translated(grip_.hint);
        return grip_.snaps ? words + ' ' + translated(JW_TEXT("Ctrl toggles snapping.")) : words;
    }

    void paint(Overlay& overlay) const override {
        snapper_.paint(overlay);
        if (grip_.drawsLead)
            overlay.line(grip_.at, now_, grip_.colour, Qt::DashLine);
        overlay.grip(now_, grip_.look == GripLook::Plus ? GripLook::Round : grip_.look, grip_.colour, true);
        overlay.label(now_, figure_, {0, -24});
    }

private:
    void show(const Pointer& to) {
        EditBuilder edit(context_.document.base());
        figure_ = grip_.move(edit, to);
        now_ = to.at;
        context_.document.preview(neatEdit(edit.finish()));
    }

    ToolContext context_;
    Grip grip_;
    Vec2 slack_;
    Vec2 now_;
    QString figure_;
    Snapper snapper_;
};

} // namespace

std::optional<Grip> GripSet::gripAt(const ToolContext& context, Vec2 point) const {
    std::optional<Grip> nearest;
    double reach = context.reach();
    for (Grip& grip : source_(context)) {
        if (distance(grip.at, point) <= reach) {
            reach = distance(grip.at, point);
            nearest = std::move(grip);
        }
    }
    return nearest || !ghosts_ ? nearest : ghostGripAt(context, point, ghosts_);
}

bool GripSet::hover(const ToolContext& context, const Pointer& pointer) {
    lit_.reset();
    if (const auto grip = gripAt(context, pointer.at))
        lit_ = Lit{grip->at, grip->hint, grip->cursor};
    return lit_.has_value();
}

std::unique_ptr<Gesture> GripSet::press(const ToolContext& context, const Pointer& pointer) const {
    auto grip = gripAt(context, pointer.at);
    return grip ? std::make_unique<GripGesture>(context, std::move(*grip), pointer.at) : nullptr;
}

bool GripSet::removeAt(const ToolContext& context, Vec2 point) {
    const auto grip = gripAt(context, point);
    if (!grip || !grip->remove)
        return false;
    lit_.reset();
    context.document.edit(translated(grip->step), grip->remove);
    return true;
}

void GripSet::paint(const ToolContext& context, Overlay& overlay) const {
    for (const Grip& grip : source_(context))
        overlay.grip(grip.at, grip.look, grip.colour, lit_ && lit_->at == grip.at);
}

} // namespace jw::inline tools
