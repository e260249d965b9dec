#pragma once

#include "game/level/level.h"

namespace jw::inline level {

/// Gathers changes to a level, which it leaves as it is, into an Edit. The level must outlive it.
class EditBuilder {
public:
    explicit EditBuilder(const Level& level);
    ~EditBuilder();
    EditBuilder(const EditBuilder&) = delete;
    EditBuilder& operator=(const EditBuilder&) = delete;

    /// The level without the changes.
    const Level& level() const { return level_; }
    /// The object with the changes so far; null once it is removed.
    const Object* peek(Handle handle) const;
    /// A copy to change, which stays where it is until finish(). Change `rank` to reorder.
    Object& change(Handle handle);
    /// Puts it last.
    Handle add(Object object);
    /// Removes only that object; removeWithDependants() in references.h takes its joints too.
    void remove(Handle handle);
    Settings& settings();
    /// Leaves out whatever ended as it began.
    Edit finish();

private:
    struct Page;
    std::shared_ptr<Object>& draftOf(Handle handle);

    const Level& level_;
    std::vector<std::unique_ptr<Page>> pages_; ///< The drafts by handle; null where nothing is changed.
    std::shared_ptr<Settings> settings_;
    std::size_t nextHandle_;
    std::int64_t nextRank_;
};

} // namespace jw::inline level
