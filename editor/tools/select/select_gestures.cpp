#include "editor/tools/select/select_gestures.h"

#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/figures.h"
#include "editor/tools/picker.h"
#include "editor/tools/snapper.h"
#include "editor/tools/sweep.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/raster_painter.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"

#include <QPainter>

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr const char* moveStep = JW_TEXT("Move");
constexpr const char* movingHint = JW_TEXT("Let go to leave it here. Shift locks an axis, Ctrl toggles snapping.");
constexpr std::size_t mostMovedLive = 5000;

class MoveGesture : public Gesture {
public:
    MoveGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick)
        : context_(context), pressed_(pressed), onClick_(std::move(onClick)) {}

    void drag(const Pointer& pointer) override {
        if (!moving_) {
            const Picker::Selected& selected = context_.picker.selected();
            TransformSet set(context_.document.base(), selected.roots);
            Snapper snapper(context_, set.objects());
            moving_.emplace(Moving{selected.bounds, std::move(set), std::move(snapper)});
        }
        Pointer way = pointer;
        way.at = lockedAxis(pointer.at - pressed_, pointer);
        const Vec2 offset = moving_->snapper.offset(moving_->bounds, way);
        now_ = pointer.at;
        if (offset == offset_)
            return;
        offset_ = offset;
        EditBuilder edit(context_.document.base());
        moving_->set.apply(edit, {.offset = offset});
        context_.document.preview(neatJoints(edit.finish()));
    }

    void finish(const Pointer&, bool dragged) override {
        if (context_.document.inGesture())
            context_.document.commit(translated(moveStep));
        else if (!dragged)
            onClick_();
    }

    QString hint() const override { return translated(movingHint); }

    void paint(Overlay& overlay) const override {
        if (moving_)
            moving_->snapper.paint(overlay);
        overlay.label(now_, offsetText(offset_), {0, -28});
    }

private:
    struct Moving {
        Bounds bounds;
        TransformSet set;
        Snapper snapper;
    };
    ToolContext context_;
    Vec2 pressed_;
    Vec2 now_;
    Vec2 offset_;
    std::function<void()> onClick_;
    std::optional<Moving> moving_;
};

/// Drags a picture of a selection that is too large to edit for each move of the mouse, and moves it on the drop.
class CrowdMoveGesture : public Gesture {
public:
    CrowdMoveGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick)
        : context_(context), pressed_(pressed), onClick_(std::move(onClick)) {}

    void drag(const Pointer& pointer) override {
        const Picker::Selected& selected = context_.picker.selected();
        if (!snapper_) {
            snapper_.emplace(context_, selected.objects);
            set_.emplace(context_.document.level(), selected.roots);
            drawShadow(selected.objects);
        }
        Pointer way = pointer;
        way.at = lockedAxis(pointer.at - pressed_, pointer);
        offset_ = snapper_->offset(selected.bounds, way);
        now_ = pointer.at;
    }

    void finish(const Pointer&, bool dragged) override {
        if (!dragged)
            return onClick_();
        context_.document.edit(translated(moveStep),
                               [&](EditBuilder& edit) { set_->apply(edit, {.offset = offset_}); });
    }

    QString hint() const override { return translated(movingHint); }

    void paint(Overlay& overlay) const override {
        const QRectF place(overlay.view().toScreen(Vec2{seen_.min.x, seen_.max.y} + offset_),
                           overlay.view().toScreen(Vec2{seen_.max.x, seen_.min.y} + offset_));
        overlay.painter().drawImage(place.toRect(), shadow_);
        const Bounds& bounds = context_.picker.selected().bounds;
        overlay.box({bounds.min + offset_, bounds.max + offset_}, ink::guide, 0, Qt::DashLine);
        snapper_->paint(overlay);
        overlay.label(now_, offsetText(offset_), {0, -28});
    }

private:
    void drawShadow(const Handles& objects) {
        const CanvasView& view = context_.view;
        seen_ = view.visible();
        shadow_ = QImage(view.size.toSize(), QImage::Format_ARGB32_Premultiplied);
        shadow_.fill(0);
        DrawList list;
        list.begin(view.viewport());
        for (const Handle handle : objects)
            if (const Bounds bounds = context_.picker.scene().bounds(handle); bounds.meets(seen_))
                list.block(bounds, rgb(ink::guide.rgb(), 130));
        ImageStore unused;
        RasterPainter(unused).paint(list, shadow_);
    }

    ToolContext context_;
    Vec2 pressed_;
    Vec2 now_;
    Vec2 offset_;
    std::function<void()> onClick_;
    std::optional<TransformSet> set_;
    std::optional<Snapper> snapper_;
    QImage shadow_;
    Bounds seen_;
};

class BandGesture : public Gesture {
public:
    BandGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick)
        : context_(context), pressed_(pressed), now_(pressed), onClick_(std::move(onClick)) {}

    void drag(const Pointer& pointer) override { now_ = pointer.at; }

    void finish(const Pointer& pointer, bool dragged) override {
        if (!dragged)
            return onClick_();
        Handles found = context_.picker.inArea(area(), touching());
        std::ranges::sort(found);
        const Handles& before = context_.document.selection();
        Handles after;
        if (pointer.shift)
            std::ranges::set_union(before, found, std::back_inserter(after));
        else if (pointer.control)
            std::ranges::set_difference(before, found, std::back_inserter(after));
        else
            after = std::move(found);
        context_.document.select(std::move(after));
    }

    QString hint() const override {
        return translated(touching() ? JW_TEXT("Let go to select what the band touches. Shift adds, Ctrl takes away.")
                                     : JW_TEXT("Let go to select what the band holds; leftwards, what it touches. "
                                               "Shift adds, Ctrl takes away."));
    }

    void paint(Overlay& overlay) const override {
        overlay.box(area(), ink::selection, 0.12, touching() ? Qt::DashLine : Qt::SolidLine);
    }

private:
    Bounds area() const { return boxBetween(pressed_, now_); }
    bool touching() const { return now_.x < pressed_.x; }

    ToolContext context_;
    Vec2 pressed_;
    Vec2 now_;
    std::function<void()> onClick_;
};

} // namespace

std::unique_ptr<Gesture> moveGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick) {
    if (context.picker.selected().objects.size() > mostMovedLive)
        return std::make_unique<CrowdMoveGesture>(context, pressed, std::move(onClick));
    return std::make_unique<MoveGesture>(context, pressed, std::move(onClick));
}

std::unique_ptr<Gesture> bandGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick) {
    return std::make_unique<BandGesture>(context, pressed, std::move(onClick));
}

} // namespace jw::inline tools
