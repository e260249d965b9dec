#include "editor/canvas/clipboard.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/loss_notices.h"
#include "editor/document/document.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/picker.h"
#include "editor/workbench/art_offer.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"

#include <QClipboard>
#include <QGuiApplication>

namespace jw::inline canvas {
namespace {

/// Under the pointer; without one, where it was if that is in view, or else in the middle of the view.
Vec2 pasteOffset(const Canvas& canvas, const Bounds& bounds) {
    const auto pointer = canvas.cursorPosition();
    if (bounds.empty() || (!pointer && bounds.meets(canvas.view().visible())))
        return {};
    return canvas.context().onGrid({pointer.value_or(canvas.view().centre) - bounds.centre()});
}

} // namespace

Clipboard::Clipboard(Workbench& workbench, Canvas& canvas, LossNotices& notices)
    : QObject(&workbench), workbench_(workbench), canvas_(canvas), notices_(notices) {
    connect(&workbench, &Workbench::documentAboutToClose, this, [this](const Document& document) {
        if (&document == source_)
            closedSource_ = document.path();
    });
}

void Clipboard::copy(const Handles& handles) {
    source_ = &workbench_.document();
    closedSource_.clear();
    cut_.reset();
    text_ = toQt(clipboardXml(source_->level(), handles, source_->folder()));
    QGuiApplication::clipboard()->setText(text_);
}

void Clipboard::cut(const Handles& handles) {
    copy(handles);
    cut_ = cutObjects(source_->level(), handles, source_->folder());
    source_->apply(translated(JW_TEXT("Cut")), cut_->removal.edit);
    if (notices_.hasBanner())
        notices_.add(translated(JW_TEXT("Pasting into this level brings it all back.")));
}

void Clipboard::paste(bool inPlace) {
    Document& document = workbench_.document();
    const QString text = QGuiApplication::clipboard()->text();
    if (!text.contains("<level"))
        return workbench_.showHint(translated(JW_TEXT("The clipboard holds no objects.")));
    Result<Level> model = readClipboardXml(text.toStdString(), document.folder());
    if (!model)
        return workbench_.showBanner(
            Severity::Error, translated(JW_TEXT("Cannot paste. Line %1 of the clipboard: %2"))
                                 .arg(QString::number(model.problem().line), translated(model.problem().message)));
    if (!hasRoomFor(*model))
        return;
    const bool ours = text == text_;
    const bool atHome =
        ours && (source_ == &document || (!closedSource_.isEmpty() && closedSource_ == document.path()));
    const Vec2 offset = inPlace ? Vec2{} : pasteOffset(canvas_, levelBounds(*model));
    if (!atHome && !offerToCopyArt(workbench_.window(), document, *model))
        return;
    const QString step = translated(JW_TEXT("Paste"));
    const std::size_t leftOut = linksLeftOut(document.level(), *model);
    if (atHome && cut_ && objectsOfCut(document.level(), *cut_).empty()) {
        document.apply(step, pasteBack(document.level(), *cut_, offset, document.folder()));
        present(*model, objectsOfCut(document.level(), *cut_));
    } else {
        addCopiesOf(step, *model, {offset, layerForNewObjects(document), atHome, ours && cut_ && !atHome});
    }
    if (leftOut > 0)
        notices_.add(translated(JW_TEXT("Links left out, since this level lacks what they lead to: %1.")).arg(leftOut));
}

void Clipboard::duplicate(const Handles& handles) {
    const ToolContext context = canvas_.context();
    const double step = context.snapping.grid * std::ceil(context.view.metres(16) / context.snapping.grid);
    if (const Level model = excerpt(context.document.level(), handles); hasRoomFor(model))
        addCopiesOf(translated(JW_TEXT("Duplicate")), model, {.offset = {step, step}});
}

bool Clipboard::hasRoomFor(const Level& model) {
    const bool fits = workbench_.document().level().size() + model.size() <= limits::objects;
    if (!fits)
        workbench_.showBanner(Severity::Error, translated(JW_TEXT("The level would have too many objects.")));
    return fits;
}

void Clipboard::addCopiesOf(const QString& step, const Level& model, const CopyOptions& options) {
    Handles added;
    workbench_.document().edit(step, [&](EditBuilder& edit) { added = addCopies(edit, model, options); });
    present(model, std::move(added));
}

void Clipboard::present(const Level& model, Handles added) {
    if (added.empty()) {
        if (model.player() != Handle::None)
            workbench_.showHint(translated(JW_TEXT("A level has only one player.")));
        return;
    }
    const Scene& scene = canvas_.context().picker.scene();
    const bool outOfReach =
        std::ranges::any_of(added, [&](Handle handle) { return scene.isHidden(handle) || scene.isLocked(handle); });
    workbench_.document().select(std::move(added));
    if (outOfReach)
        notices_.add(translated(JW_TEXT("What was added lies in a layer or group that is hidden or locked.")));
}

} // namespace jw::inline canvas
