#include "editor/formats/again/level_merge.h"

#include "editor/formats/again/object_merge.h"
#include "game/level/edits/references.h"
#include "game/level/tiles/tilesets.h"

#include <algorithm>
#include <set>

namespace jw::inline formats {
namespace {

class LevelMerge {
public:
    LevelMerge(EditBuilder& edit, Level base, const Level& theirs)
        : edit_(edit), ours_(edit.level()), base_(std::move(base)), theirs_(theirs) {}

    MergeReport run() {
        followTileNumbers();
        if (!mergeSettings(edit_.settings(), base_.settings(), theirs_.settings()))
            report_.kept.push_back(
                {Severity::Warning,
                 "not-imported",
                 {JW_TEXT("A setting of the level was changed here and in the source. Yours stays.")}});
        for (const Handle handle : theirs_.handles())
            if (!theirs_[handle].id.empty())
                take(theirs_[handle]);
        for (const Handle handle : base_.handles())
            if (!base_[handle].id.empty() && !theirs_.find(base_[handle].id))
                drop(base_[handle]);
        keepWhatIsNeeded();
        for (const Handle handle : leaving_) {
            report_.removed += counts(ours_[handle]);
            edit_.remove(handle);
        }
        arrange();
        return std::move(report_);
    }

private:
    static int counts(const Object& object) { return object.as<Sprite>() && !object.carrier().empty() ? 0 : 1; }

    void note(const Object& object, const char* text) {
        if (counts(object) == 0)
            return;
        Problem& problem =
            report_.kept.emplace_back(Problem{Severity::Warning, "not-imported", {text, {displayName(object)}}});
        problem.id = object.id;
        problem.handle = ours_.handleOf(object.id);
    }

    /// A tileset's numbers shift when one before it is added or grows.
    void followTileNumbers() {
        std::map<std::string, int> firsts;
        for (const Handle handle : theirs_.ofKind(Kind::Tileset)) {
            const auto firstIn = [&id = theirs_[handle].id](const Level& level) {
                const Object* same = level.find(id);
                return same && same->as<Tileset>() ? same->as<Tileset>()->first : -1;
            };
            if (firstIn(base_) != firstIn(theirs_) && firstIn(base_) == firstIn(ours_) && firstIn(base_) != -1)
                firsts[theirs_[handle].id] = firstIn(theirs_);
        }
        if (firsts.empty())
            return;
        EditBuilder ofBase(base_);
        for (EditBuilder* edit : {&edit_, &ofBase})
            for (const Kind kind : {Kind::Tiles, Kind::Terrain})
                for (const Handle layer : edit->level().ofKind(kind))
                    renumberTiles(edit->change(layer), edit->level(), firsts);
        base_.apply(ofBase.finish());
    }

    void bring(const Object& object) {
        const Handle handle = added_[object.id] = edit_.add(object);
        report_.added += counts(object);
        unchecked_.push_back(handle);
    }

    void take(const Object& wanted) {
        const Object* old = base_.find(wanted.id);
        const Handle handle = ours_.handleOf(wanted.id);
        if (old && *old == wanted)
            return;
        if (handle == Handle::None && !old)
            return bring(wanted);
        if (handle == Handle::None)
            return note(wanted, JW_TEXT("\"%1\" was changed in the source, but deleted here. It stays deleted."));
        const Object before = *edit_.peek(handle);
        Object& merged = edit_.change(handle);
        if (old ? !mergeObject(merged, *old, wanted, report_.cells) : merged != wanted)
            note(before, JW_TEXT("\"%1\" was changed here and in the source. Where both differ, yours stays."));
        if (merged == before)
            return;
        report_.changed += counts(merged);
        unchecked_.push_back(handle);
        for (const Handle rider : ours_.referrers(wanted.id))
            if (ours_[rider].carrier() == wanted.id && !base_.find(ours_[rider].id))
                edit_.change(rider).position = ours_[rider].position + (merged.position - before.position);
    }

    void drop(const Object& old) {
        const Handle handle = ours_.handleOf(old.id);
        if (handle == Handle::None)
            return;
        leaving_.insert(handle);
        if (*edit_.peek(handle) != old)
            changedHere_.push_back(handle);
    }

    void keep(Handle handle, const char* why) {
        if (leaving_.erase(handle) == 0)
            return;
        note(ours_[handle], why);
        unchecked_.push_back(handle);
        for (const Handle rider : ours_.referrers(ours_[handle].id))
            if (ours_[rider].carrier() == ours_[handle].id && leaving_.erase(rider) > 0)
                unchecked_.push_back(rider);
    }

    /// Nothing is left naming what is not there.
    void keepWhatIsNeeded() {
        for (const Handle handle : changedHere_)
            keep(handle, JW_TEXT("\"%1\" was deleted in the source, but changed here. It stays."));
        for (const Handle handle : leaving_)
            std::ranges::copy_if(ours_.referrers(ours_[handle].id), std::back_inserter(unchecked_),
                                 [this](Handle referrer) { return !leaving_.contains(referrer); });
        while (!unchecked_.empty()) {
            const Object& object = *edit_.peek(unchecked_.back());
            unchecked_.pop_back();
            forEachReference(object, [this](const std::string& id) {
                if (const Handle named = ours_.handleOf(id); named != Handle::None)
                    keep(named, JW_TEXT("\"%1\" was deleted in the source, but something here needs it. It stays."));
                else if (const Object* wanted = theirs_.find(id); wanted && !added_.contains(id))
                    bring(*wanted);
            });
        }
    }

    /// Those of the level's objects that all three have, in its order.
    Handles commonIn(const Level& level) const {
        Handles common;
        for (const Handle handle : level.handles())
            if (const std::string& id = level[handle].id;
                !id.empty() && level.handleOf(id) == handle && base_.find(id) && theirs_.find(id) && ours_.find(id))
                common.push_back(ours_.handleOf(id));
        return common;
    }

    /// The order is that of drawing: theirs unless ours has changed, with what is new after what it follows there.
    void arrange() {
        std::map<Handle, Handles> followers;
        Handle previous = Handle::None;
        for (const Handle handle : theirs_.handles()) {
            if (const auto added = added_.find(theirs_[handle].id); added != added_.end())
                followers[previous].push_back(added->second);
            else if (const Handle known = ours_.handleOf(theirs_[handle].id); known != Handle::None)
                previous = known;
        }
        const Handles common = commonIn(ours_);
        const Handles wanted = common == commonIn(base_) ? commonIn(theirs_) : common;
        std::int64_t rank = ours_.size() == 0 ? -1 : ours_[ours_.handles().front()].rank - 1;
        const auto place = [&](Handle handle, std::int64_t least) {
            rank = std::max(rank + 1, least);
            if (edit_.peek(handle)->rank != rank)
                edit_.change(handle).rank = rank;
        };
        const auto placeFollowers = [&](Handle handle) {
            if (const auto found = followers.find(handle); found != followers.end())
                for (const Handle follower : found->second)
                    place(follower, rank);
        };
        placeFollowers(Handle::None);
        std::size_t next = 0;
        for (const Handle slot : ours_.handles()) {
            const Handle handle = next < common.size() && common[next] == slot ? wanted[next++] : slot;
            if (edit_.peek(handle))
                place(handle, ours_[slot].rank);
            placeFollowers(handle);
        }
    }

    EditBuilder& edit_;
    const Level& ours_;
    Level base_;
    const Level& theirs_;
    MergeReport report_;
    std::map<std::string, Handle> added_;
    std::set<Handle> leaving_;
    Handles changedHere_; ///< Of those that are leaving.
    Handles unchecked_;   ///< Those that may name something that is leaving or deleted.
};

} // namespace

void MergeReport::add(const MergeReport& other) {
    added += other.added;
    changed += other.changed;
    removed += other.removed;
    cells += other.cells;
    kept.insert(kept.end(), other.kept.begin(), other.kept.end());
}

MergeReport mergeLevel(EditBuilder& edit, const Level& base, const Level& theirs) {
    return LevelMerge(edit, base, theirs).run();
}

} // namespace jw::inline formats
