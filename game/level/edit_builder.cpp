#include "game/level/edit_builder.h"

#include "game/level/read_ahead.h"

#include <algorithm>

namespace jw {
namespace {

using Drafts = std::unordered_map<Handle, std::shared_ptr<Object>>;

/// Whether so much of the level changes that work for each of its handles costs no more than the changes do.
bool coversMuch(const Drafts& drafts, std::size_t handleLimit) { return drafts.size() > 1000 + handleLimit / 32; }

std::shared_ptr<Object>& draftOf(Drafts& drafts, Handle handle, const Level& level) {
    if (drafts.bucket_count() < level.handleLimit() && coversMuch(drafts, level.handleLimit()))
        drafts.reserve(level.handleLimit());
    return drafts[handle];
}

bool changesNothing(const Change& change) {
    if (!change.before || !change.after)
        return change.before == change.after;
    return change.before->position == change.after->position && change.before->rank == change.after->rank &&
           *change.before == *change.after;
}

} // namespace

EditBuilder::EditBuilder(const Level& level)
    : level_(level), nextHandle_(level.handleLimit()),
      nextRank_(level.size() == 0 ? 0 : level[level.handles().back()].rank + 1) {}

EditBuilder::~EditBuilder() = default;

const Object* EditBuilder::peek(Handle handle) const {
    if (const auto changed = after_.find(handle); changed != after_.end())
        return changed->second.get();
    return level_.contains(handle) ? &level_[handle] : nullptr;
}

Object& EditBuilder::change(Handle handle) {
    std::shared_ptr<Object>& object = draftOf(after_, handle, level_);
    if (!object)
        object = std::make_shared<Object>(level_[handle]);
    return *object;
}

Handle EditBuilder::add(Object object) {
    const Handle handle = handleAt(nextHandle_++);
    object.rank = nextRank_++;
    object.line = 0;
    after_[handle] = std::make_shared<Object>(std::move(object));
    return handle;
}

void EditBuilder::remove(Handle handle) { draftOf(after_, handle, level_) = nullptr; }

Settings& EditBuilder::settings() {
    if (!settings_)
        settings_ = std::make_shared<Settings>(level_.settings());
    return *settings_;
}

Edit EditBuilder::finish() {
    Edit edit;
    edit.changes.reserve(after_.size());
    if (coversMuch(after_, nextHandle_)) {
        for (std::size_t index = 0; index < nextHandle_; ++index) {
            if (const auto draft = after_.find(handleAt(index)); draft != after_.end())
                edit.changes.push_back({draft->first, nullptr, std::move(draft->second)});
        }
    } else {
        for (auto& [handle, after] : after_)
            edit.changes.push_back({handle, nullptr, std::move(after)});
        std::ranges::sort(edit.changes, {}, &Change::handle);
    }
    after_.clear();
    const auto original = [&](std::size_t at) {
        return level_.contains(edit.changes[at].handle) ? &level_[edit.changes[at].handle] : nullptr;
    };
    const std::size_t count = edit.changes.size();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
        readAhead(i, count, original);
        readAhead(i, count, [&edit](std::size_t at) { return edit.changes[at].after.get(); });
        Change change = std::move(edit.changes[i]);
        if (level_.contains(change.handle))
            change.before = level_.share(change.handle);
        if (!changesNothing(change))
            edit.changes[kept++] = std::move(change);
    }
    edit.changes.resize(kept);
    if (settings_ && *settings_ != level_.settings()) {
        edit.settingsBefore = std::make_shared<const Settings>(level_.settings());
        edit.settingsAfter = settings_;
    }
    settings_.reset();
    return edit;
}

} // namespace jw
