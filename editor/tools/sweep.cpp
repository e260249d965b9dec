#include "editor/tools/sweep.h"

#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/figures.h"
#include "editor/tools/snapper.h"
#include "game/hosts/qt/words.h"

namespace jw::inline tools {
namespace {

class SweepGesture : public Gesture {
public:
    SweepGesture(const ToolContext& context, const Pointer& pressed, DragEdit sweep)
        : document_(context.document), sweep_(std::move(sweep)), snapper_(context), from_(snapper_.point(pressed)) {}

    void drag(const Pointer& pointer) override {
        to_ = snapper_.point(pointer);
        if (sweep_.locksDirection)
            to_ = lockedDirection(from_, to_, pointer);
        EditBuilder edit(document_.base());
        figure_ = sweep_.build(edit, from_, to_);
        Edit built = neatEdit(edit.finish());
        changes_ = !built.empty();
        document_.preview(std::move(built));
    }

    void finish(const Pointer&, bool dragged) override {
        if (dragged)
            document_.commit(translated(sweep_.step));
        if (changes_ && sweep_.done)
            sweep_.done();
    }

    QString hint() const override {
        return translated(sweep_.hint) + ' ' +
               translated(sweep_.locksDirection ? JW_TEXT("Shift locks the direction, Ctrl toggles snapping.")
                                                : JW_TEXT("Ctrl toggles snapping."));
    }

    void paint(Overlay& overlay) const override {
        snapper_.paint(overlay);
        if (sweep_.locksDirection)
            overlay.line(from_, to_, ink::selection, Qt::DashLine, 1);
        overlay.label(to_, figure_, {0, -24});
    }

private:
    Document& document_;
    DragEdit sweep_;
    Snapper snapper_;
    Vec2 from_;
    Vec2 to_;
    QString figure_;
    bool changes_ = false;
};

} // namespace

std::unique_ptr<Gesture> sweepGesture(const ToolContext& context, const Pointer& pressed, DragEdit sweep) {
    return std::make_unique<SweepGesture>(context, pressed, std::move(sweep));
}

Bounds boxBetween(Vec2 a, Vec2 b) {
    Bounds box{a, a};
    box.add(b);
    return box;
}

} // namespace jw::inline tools
