#include "editor/document/document.h"

#include "editor/formats/level_files.h"
#include "game/hosts/qt/job.h"
#include "game/hosts/qt/read_file.h"

#include <QDir>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace jw::inline document {
namespace {

/// Freeing 100,000 objects would hold up the window, so another thread does it once the window has been drawn.
void discardEdit(Edit edit, const QObject* owner) {
    constexpr std::size_t mostFreedAtOnce = 5000;
    constexpr int delayMilliseconds = 300;
    if (edit.changes.size() <= mostFreedAtOnce)
        return;
    QTimer::singleShot(delayMilliseconds, owner, [lost = std::make_shared<Edit>(std::move(edit))]() mutable {
        freeInBackground(std::move(lost));
    });
}

} // namespace

Document::Document(Level level, QString path, QString folder, QObject* parent)
    : QObject(parent), level_(std::move(level)), path_(std::move(path)), folder_(std::move(folder)) {
    if (folder_.isEmpty())
        folder_ = path_.isEmpty() ? QDir::currentPath() : QFileInfo(path_).absolutePath();
}

Document::~Document() = default;

void Document::show(const Edit& edit) {
    if (edit.empty())
        return;
    level_.apply(edit);
    ++revision_;
    const bool removes = std::ranges::any_of(edit.changes, [](const Change& change) { return !change.after; });
    const bool deselected =
        removes && std::erase_if(selection_, [this](Handle handle) { return !level_.contains(handle); }) > 0;
    const bool layerWent = !activeLayer_.empty() && !level_.find(activeLayer_);
    if (layerWent)
        activeLayer_.clear();
    emit changed(edit);
    if (deselected)
        emit selectionChanged();
    if (layerWent)
        emit activeLayerChanged();
}

void Document::record(const QString& label, Edit edit, Handles selectionBefore) {
    for (std::size_t i = done_; i < steps_.size(); ++i)
        discardEdit(std::move(steps_[i].edit), this);
    steps_.resize(done_);
    if (saved_ > done_)
        saved_.reset();
    steps_.push_back({label, std::move(edit), std::move(selectionBefore)});
    ++done_;
    emit stepMade(steps_.back().edit);
}

void Document::afterHistoryMoved() {
    emit historyChanged();
    if (std::exchange(announcedModified_, isModified()) != isModified())
        emit fileChanged();
}

void Document::apply(const QString& label, Edit edit) {
    if (inGesture()) {
        // The edit was made against the level with the gesture in it, so the gesture has to stay.
        commit(label);
    }
    if (const Edit amendment = amender_ ? amender_(level_, edit) : Edit(); !amendment.empty())
        edit = edit.then(amendment);
    replace(label, std::move(edit));
}

void Document::replace(const QString& label, Edit edit) {
    cancel();
    if (edit.empty())
        return;
    Handles selection = selection_;
    show(edit);
    record(label, std::move(edit), std::move(selection));
    afterHistoryMoved();
}

void Document::follow(const QString& label, Edit edit) {
    if (edit.empty())
        return;
    replace(label, std::move(edit));
    steps_.back().followsFile = true;
}

void Document::rewriteEverywhere(Handle handle, const std::function<Object(const Object&)>& rewrite) {
    for (Step& step : steps_) {
        const auto change = std::ranges::lower_bound(step.edit.changes, handle, {}, &Change::handle);
        if (change == step.edit.changes.end() || change->handle != handle)
            continue;
        for (ObjectPtr* side : {&change->before, &change->after}) {
            if (*side)
                *side = std::make_shared<const Object>(rewrite(**side));
        }
    }
    EditBuilder edit(level_);
    edit.change(handle) = rewrite(level_[handle]);
    show(edit.finish());
}

void Document::inherit(const Edit& edit) {
    if (edit.empty())
        return;
    // The steps on either side lead to the level as it is from now on.
    if (canUndo())
        steps_[done_ - 1].edit = steps_[done_ - 1].edit.then(edit);
    if (canRedo())
        steps_[done_].edit = edit.inverse().then(steps_[done_].edit);
    show(edit);
}

void Document::rewritePaths(const std::function<std::string(const std::string& stored)>& replace) {
    cancel();
    for (Step& step : steps_) {
        for (Change& change : step.edit.changes) {
            for (ObjectPtr* side : {&change.before, &change.after}) {
                if (!*side || !namesFiles(**side))
                    continue;
                auto rewritten = std::make_shared<Object>(**side);
                project::rewritePaths(*rewritten, [&replace](std::string& path) { path = replace(path); });
                *side = std::move(rewritten);
            }
        }
    }
    show(replacePaths(level_, replace));
}

void Document::edit(const QString& label, const std::function<void(EditBuilder&)>& build) {
    cancel();
    EditBuilder builder(level_);
    build(builder);
    apply(label, builder.finish());
}

void Document::preview(Edit edit) {
    if (!base_) {
        base_ = level_;
        selectionBeforeGesture_ = selection_;
    }
    previewed_.invert();
    const Edit step = previewed_.then(edit);
    previewed_ = std::move(edit);
    show(step);
}

void Document::commit(const QString& label) {
    if (!base_)
        return;
    if (amender_ && !previewed_.empty()) {
        const Edit amendment = amender_(*base_, previewed_);
        if (!amendment.empty()) {
            previewed_ = previewed_.then(amendment);
            show(amendment);
        }
    }
    base_.reset();
    if (!previewed_.empty())
        record(label, std::exchange(previewed_, {}), std::exchange(selectionBeforeGesture_, {}));
    afterHistoryMoved();
}

void Document::cancel() {
    if (!base_)
        return;
    base_.reset();
    previewed_.invert();
    show(std::exchange(previewed_, {}));
    select(std::exchange(selectionBeforeGesture_, {}));
    emit historyChanged();
}

void Document::undo() {
    cancel();
    if (canUndo())
        goToStep(done_ - 1);
}

void Document::redo() {
    cancel();
    if (canRedo())
        goToStep(done_ + 1);
}

void Document::goToStep(std::size_t done) {
    cancel();
    done = std::min(done, steps_.size());
    if (done == done_)
        return;
    Handles selection = selection_;
    while (done_ > done) {
        --done_;
        selection = steps_[done_].selectionBefore;
        Edit& edit = steps_[done_].edit;
        edit.invert();
        show(edit);
        edit.invert();
    }
    while (done_ < done) {
        const Edit& edit = steps_[done_++].edit;
        Handles added;
        for (const Change& change : edit.changes) {
            if (!change.before && isPlaced(change.after->kind()))
                added.push_back(change.handle);
        }
        selection = added.empty() ? steps_[done_ - 1].selectionBefore : std::move(added);
        show(edit);
    }
    select(std::move(selection));
    afterHistoryMoved();
}

bool Document::isSelected(Handle handle) const { return std::ranges::binary_search(selection_, handle); }

void Document::select(Handles handles) {
    std::erase_if(handles, [this](Handle handle) { return !level_.contains(handle); });
    if (!std::ranges::is_sorted(handles))
        std::ranges::sort(handles);
    handles.erase(std::unique(handles.begin(), handles.end()), handles.end());
    if (handles == selection_)
        return;
    selection_ = std::move(handles);
    emit selectionChanged();
}

void Document::setActiveLayer(std::string id) {
    if (id == activeLayer_)
        return;
    activeLayer_ = std::move(id);
    emit activeLayerChanged();
}

QString Document::title() const {
    if (!path_.isEmpty())
        return QFileInfo(path_).fileName();
    return untitledName_.isEmpty() ? tr("Untitled") : untitledName_;
}

void Document::setUntitledName(QString name) {
    untitledName_ = std::move(name);
    emit fileChanged();
}

bool Document::hasOwnChanges() const {
    if (!saved_)
        return true;
    const auto since =
        std::span(steps_).subspan(std::min(*saved_, done_), std::max(*saved_, done_) - std::min(*saved_, done_));
    return !std::ranges::all_of(since, &Step::followsFile);
}

void Document::setFileLost(bool lost) {
    if (std::exchange(fileLost_, lost) == lost)
        return;
    announcedModified_ = isModified();
    emit fileChanged();
}

void Document::setFolder(QString folder) {
    if (folder == folder_)
        return;
    folder_ = std::move(folder);
    emit fileChanged();
}

void Document::markModified() {
    saved_.reset();
    announcedModified_ = true;
    emit fileChanged();
}

void Document::relocate(const QString& path) {
    cancel();
    path_ = path;
    const QString oldFolder = std::exchange(folder_, QFileInfo(path).absolutePath());
    if (realPath(oldFolder) == realPath(folder_))
        return;
    emit aboutToRebase(absolutePath(oldFolder), folder_);
    rewritePaths([&](const std::string& stored) { return storedPath(folder_, resolvePath(oldFolder, stored)); });
}

void Document::moveTo(const QString& path) {
    relocate(path);
    emit fileChanged();
}

void Document::markSaved(const QString& path) {
    relocate(path);
    saved_ = done_;
    fileLost_ = false;
    announcedModified_ = false;
    emit fileChanged();
}

} // namespace jw::inline document
