#include "editor/tools/measure_tool.h"

#include "editor/tools/figures.h"
#include "editor/tools/snapper.h"
#include "game/hosts/qt/words.h"

namespace jw::inline tools {

class MeasureTool::Drag : public Gesture {
public:
    Drag(MeasureTool& tool, const ToolContext& context, const Pointer& pressed)
        : tool_(tool), context_(context), snapper_(context) {
        tool.from_ = tool.to_ = snapper_.point(pressed);
    }
    void drag(const Pointer& pointer) override {
        tool_.to_ = lockedDirection(tool_.from_, snapper_.point(pointer), pointer);
    }
    void finish(const Pointer&, bool) override {}
    QString hint() const override {
        return translated(JW_TEXT("Let go to keep the measure. Shift locks the direction, Ctrl toggles snapping."));
    }
    void paint(Overlay& overlay) const override {
        snapper_.paint(overlay);
        tool_.paint(context_, overlay);
    }

private:
    MeasureTool& tool_;
    ToolContext context_;
    Snapper snapper_;
};

QString MeasureTool::reading() const {
    const Vec2 way = to_ - from_;
    return way == Vec2{} ? QString()
                         : QStringList{metresText(length(way)), degreesText(angleOf(way)), offsetText(way)}.join("   ");
}

QString MeasureTool::hint() const { return translated(JW_TEXT("Drag to measure. Shift locks the direction.")); }

std::unique_ptr<Gesture> MeasureTool::press(const ToolContext& context, const Pointer& pointer) {
    return std::make_unique<Drag>(*this, context, pointer);
}

bool MeasureTool::reset() { return std::exchange(to_, from_) != from_; }

void MeasureTool::paint(const ToolContext&, Overlay& overlay) const {
    if (from_ == to_)
        return;
    overlay.polyline(Points{from_, {to_.x, from_.y}, to_}, ink::guide, Qt::DotLine, 1);
    overlay.line(from_, to_, ink::guide, Qt::SolidLine, 2);
    overlay.grip(from_, GripLook::Round, ink::guide);
    overlay.grip(to_, GripLook::Round, ink::guide);
    overlay.label(lerp(from_, to_, 0.5), reading());
}

} // namespace jw::inline tools
