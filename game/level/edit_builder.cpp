#include "game/level/edit_builder.h"

#include <algorithm>

namespace jw {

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
    std::shared_ptr<Object>& object = after_[handle];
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

void EditBuilder::remove(Handle handle) { after_[handle] = nullptr; }

Settings& EditBuilder::settings() {
    if (!settings_)
        settings_ = std::make_shared<Settings>(level_.settings());
    return *settings_;
}

Edit EditBuilder::finish() {
    Edit edit;
    edit.changes.reserve(after_.size());
    for (auto& [handle, after] : after_)
        edit.changes.push_back({handle, nullptr, std::move(after)});
    after_.clear();
    if (!edit.changes.empty() && edit.changes.front().handle > edit.changes.back().handle)
        std::ranges::reverse(edit.changes);
    if (!std::ranges::is_sorted(edit.changes, {}, &Change::handle))
        std::ranges::sort(edit.changes, {}, &Change::handle);
    for (Change& change : edit.changes) {
        if (level_.contains(change.handle))
            change.before = level_.share(change.handle);
    }
    std::erase_if(edit.changes, [](const Change& change) {
        if (!change.before || !change.after)
            return change.before == change.after;
        return change.before->rank == change.after->rank && *change.before == *change.after;
    });
    if (settings_ && *settings_ != level_.settings()) {
        edit.settingsBefore = std::make_shared<const Settings>(level_.settings());
        edit.settingsAfter = settings_;
    }
    settings_.reset();
    return edit;
}

} // namespace jw
