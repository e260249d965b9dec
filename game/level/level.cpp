#include "game/level/level.h"

#include "game/level/edits/references.h"
#include "game/level/name_index.h"

#include <algorithm>
#include <set>
#include <utility>

namespace jw::inline level {
namespace {

/// Bodies and sprites are most of a large level, so a scan finds them as quickly as an index would.
bool isIndexedKind(Kind kind) { return kind != Kind::Body && kind != Kind::Sprite; }

std::vector<std::string> referencesOf(const Object* object) {
    std::vector<std::string> ids;
    if (object)
        forEachReference(*object, [&ids](const std::string& id) { ids.push_back(id); });
    return ids;
}

} // namespace

struct Level::Index {
    IdIndex ids;
    NameIndex referrers;
    std::array<SharedValue<std::set<Handle>>, std::variant_size_v<Object::Data>> kinds;
};

Edit Edit::inverse() const {
    Edit back = *this;
    back.invert();
    return back;
}

void Edit::invert() {
    settingsBefore.swap(settingsAfter);
    for (Change& change : changes)
        change.before.swap(change.after);
}

Edit Edit::then(const Edit& next) const {
    Edit both{{},
              settingsBefore ? settingsBefore : next.settingsBefore,
              next.settingsAfter ? next.settingsAfter : settingsAfter};
    if (both.settingsAfter && *both.settingsAfter == *both.settingsBefore)
        both.settingsBefore = both.settingsAfter = nullptr;
    both.changes.reserve(std::max(changes.size(), next.changes.size()));
    auto first = changes.begin();
    for (const Change& second : next.changes) {
        for (; first != changes.end() && first->handle < second.handle; ++first)
            both.changes.push_back(*first);
        const bool twice = first != changes.end() && first->handle == second.handle;
        const ObjectPtr& before = twice ? (first++)->before : second.before;
        if (before != second.after)
            both.changes.push_back({second.handle, before, second.after});
    }
    both.changes.insert(both.changes.end(), first, changes.end());
    return both;
}

Level::Level() : index_(std::make_unique<Index>()) {}
Level::Level(const Level& other)
    : settings_(other.settings_), pages_(other.pages_), order_(other.order_), handleLimit_(other.handleLimit_),
      index_(std::make_unique<Index>(*other.index_)) {}
Level::Level(Level&&) noexcept = default;
Level& Level::operator=(const Level& other) { return *this = Level(other); }
Level& Level::operator=(Level&&) noexcept = default;
Level::~Level() = default;

bool Level::operator==(const Level& other) const {
    return settings_ == other.settings_ &&
           std::ranges::equal(handles(), other.handles(), [&](Handle a, Handle b) { return (*this)[a] == other[b]; });
}

void Level::put(Handle handle, ObjectPtr object) {
    const std::size_t index = indexOf(handle);
    handleLimit_ = std::max(handleLimit_, index + 1);
    if (index / pageSize >= pages_.size())
        pages_.resize(index / pageSize + 1);
    ObjectPtr& slot = pages_[index / pageSize].edit()[index % pageSize];
    const Object* before = slot.get();
    const Object* after = object.get();

    if (!before || !after || before->id != after->id) {
        if (before && !before->id.empty())
            index_->ids.erase(before->id, handle);
        if (after && !after->id.empty())
            index_->ids.insert(*this, after->id, handle);
    }
    if (!before || !after || before->kind() != after->kind()) {
        if (before && isIndexedKind(before->kind()))
            index_->kinds[before->data.index()].edit().erase(handle);
        if (after && isIndexedKind(after->kind()))
            index_->kinds[after->data.index()].edit().insert(handle);
    }
    const std::vector<std::string> named = referencesOf(index_->referrers.empty() ? nullptr : before);
    if (const std::vector<std::string> names = referencesOf(after); names != named) {
        for (const std::string& id : named)
            index_->referrers.erase(id, handle);
        for (const std::string& id : names)
            index_->referrers.insert(id, handle);
    }
    slot = std::move(object);
}

Handle Level::putLast(std::shared_ptr<Object> object) {
    const Handle handle = handleAt(handleLimit_);
    object->rank = order_->empty() ? 0 : (*this)[order_->back()].rank + 1;
    put(handle, std::move(object));
    order_.edit().push_back(handle);
    return handle;
}

Handle Level::add(Object object) { return putLast(std::make_shared<Object>(std::move(object))); }

void Level::append(std::vector<std::shared_ptr<Object>> objects) {
    for (std::shared_ptr<Object>& object : objects)
        putLast(std::move(object));
}

void Level::apply(const Edit& edit) {
    if (edit.settingsAfter)
        settings_.edit() = *edit.settingsAfter;
    std::vector<bool> leaves;
    Handles arrivals;
    bool arriveInOrder = true;
    std::int64_t lastRank = std::numeric_limits<std::int64_t>::min();
    for (const Change& change : edit.changes) {
        const bool moves = !change.before || !change.after || change.before->rank != change.after->rank;
        if (moves && change.before) {
            leaves.resize(handleLimit_);
            leaves[indexOf(change.handle)] = true;
        }
        if (moves && change.after) {
            arrivals.push_back(change.handle);
            arriveInOrder = arriveInOrder && lastRank <= change.after->rank;
            lastRank = change.after->rank;
        }
        put(change.handle, change.after);
    }
    if (!leaves.empty())
        std::erase_if(order_.edit(), [&leaves](Handle handle) { return leaves[indexOf(handle)]; });
    if (!arrivals.empty()) {
        // Each arrival finds its place by bisection, so that the objects that stay are not even looked at.
        if (!arriveInOrder)
            sortByRank(arrivals);
        const auto place = [this](Handle handle) { return std::pair((*this)[handle].rank, handle); };
        Handles& order = order_.edit();
        auto staying = static_cast<std::ptrdiff_t>(order.size());
        order.resize(order.size() + arrivals.size());
        auto filled = order.end();
        for (auto arrival = arrivals.rbegin(); arrival != arrivals.rend(); ++arrival) {
            const auto after = staying == 0 ? order.begin()
                                            : std::ranges::upper_bound(order.begin(), order.begin() + staying,
                                                                       place(*arrival), {}, place);
            filled = std::move_backward(after, order.begin() + staying, filled);
            *--filled = *arrival;
            staying = after - order.begin();
        }
    }
    while (handleLimit_ > 0 && !share(handleAt(handleLimit_ - 1)))
        --handleLimit_;
}

Handle Level::handleOf(std::string_view id) const { return index_->ids.lowest(*this, id); }

const Object* Level::find(std::string_view id) const {
    const Handle handle = handleOf(id);
    return handle == Handle::None ? nullptr : &(*this)[handle];
}

Handles Level::withId(std::string_view id) const { return index_->ids.all(*this, id); }

bool Level::repeatsAnId() const { return index_->ids.hasRepeats(); }

Handles Level::referrers(std::string_view id) const { return index_->referrers.all(id); }

bool Level::isReferredTo(std::string_view id) const { return index_->referrers.lowest(id) != Handle::None; }

Handles Level::children(std::string_view id) const {
    Handles found = id.empty() ? *order_ : referrers(id);
    std::erase_if(found, [&](Handle handle) { return (*this)[handle].parent != id; });
    sortByRank(found);
    return found;
}

Handles Level::ofKind(Kind kind) const {
    Handles found;
    if (isIndexedKind(kind)) {
        const std::set<Handle>& indexed = *index_->kinds[static_cast<std::size_t>(kind)];
        found.assign(indexed.begin(), indexed.end());
        sortByRank(found);
    } else {
        std::ranges::copy_if(handles(), std::back_inserter(found),
                             [&](Handle handle) { return (*this)[handle].kind() == kind; });
    }
    return found;
}

Handle Level::firstOfKind(Kind kind) const {
    const std::set<Handle>& indexed = *index_->kinds[static_cast<std::size_t>(kind)];
    return indexed.empty() ? Handle::None : *indexed.begin();
}

void Level::sortByRank(Handles& handles) const {
    std::vector<std::pair<std::int64_t, Handle>> places;
    places.reserve(handles.size());
    for (const Handle handle : handles)
        places.emplace_back((*this)[handle].rank, handle);
    if (std::ranges::is_sorted(places))
        return;
    std::ranges::sort(places);
    std::ranges::transform(places, handles.begin(), &std::pair<std::int64_t, Handle>::second);
}

} // namespace jw::inline level
