#include "game/level/edit_builder.h"

#include "game/level/read_ahead.h"

#include <bitset>

namespace jw {
namespace {

constexpr std::size_t draftsPerPage = 64;

bool changesNothing(const Change& change) {
    if (!change.before || !change.after)
        return change.before == change.after;
    return change.before->position == change.after->position && change.before->rank == change.after->rank &&
           *change.before == *change.after;
}

} // namespace

struct EditBuilder::Page {
    std::bitset<draftsPerPage> changed;
    std::array<ObjectPtr, draftsPerPage> originals; ///< Shared while they are being read anyway, which is much quicker.
    std::array<std::shared_ptr<Object>, draftsPerPage> drafts; ///< Null for what is removed.
};

EditBuilder::EditBuilder(const Level& level)
    : level_(level), nextHandle_(level.handleLimit()),
      nextRank_(level.size() == 0 ? 0 : level[level.handles().back()].rank + 1) {}

EditBuilder::~EditBuilder() = default;

std::shared_ptr<Object>& EditBuilder::draftOf(Handle handle) {
    const std::size_t number = indexOf(handle) / draftsPerPage;
    if (number >= pages_.size())
        pages_.resize(number + 1);
    if (!pages_[number])
        pages_[number] = std::make_unique<Page>();
    Page& page = *pages_[number];
    const std::size_t place = indexOf(handle) % draftsPerPage;
    if (!page.changed[place] && level_.contains(handle))
        page.originals[place] = level_.share(handle);
    page.changed.set(place);
    return page.drafts[place];
}

const Object* EditBuilder::peek(Handle handle) const {
    const std::size_t number = indexOf(handle) / draftsPerPage;
    const std::size_t place = indexOf(handle) % draftsPerPage;
    if (number < pages_.size() && pages_[number] && pages_[number]->changed[place])
        return pages_[number]->drafts[place].get();
    return level_.contains(handle) ? &level_[handle] : nullptr;
}

Object& EditBuilder::change(Handle handle) {
    std::shared_ptr<Object>& object = draftOf(handle);
    if (!object)
        object = std::make_shared<Object>(level_[handle]);
    return *object;
}

Handle EditBuilder::add(Object object) {
    const Handle handle = handleAt(nextHandle_++);
    object.rank = nextRank_++;
    object.line = 0;
    draftOf(handle) = std::make_shared<Object>(std::move(object));
    return handle;
}

void EditBuilder::remove(Handle handle) {
    if (peek(handle))
        draftOf(handle) = nullptr;
}

Settings& EditBuilder::settings() {
    if (!settings_)
        settings_ = std::make_shared<Settings>(level_.settings());
    return *settings_;
}

Edit EditBuilder::finish() {
    Edit edit;
    std::size_t drafted = 0;
    for (const std::unique_ptr<Page>& page : pages_)
        drafted += page ? page->changed.count() : 0;
    edit.changes.reserve(drafted);
    for (std::size_t number = 0; number < pages_.size(); ++number) {
        for (std::size_t place = 0; pages_[number] && place < draftsPerPage; ++place) {
            if (pages_[number]->changed[place])
                edit.changes.push_back({handleAt(number * draftsPerPage + place),
                                        std::move(pages_[number]->originals[place]),
                                        std::move(pages_[number]->drafts[place])});
        }
    }
    pages_.clear();
    const std::size_t count = edit.changes.size();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
        readAhead(i, count, [&edit](std::size_t at) { return edit.changes[at].before.get(); });
        readAhead(i, count, [&edit](std::size_t at) { return edit.changes[at].after.get(); });
        Change change = std::move(edit.changes[i]);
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
