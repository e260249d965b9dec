#pragma once

#include "game/level/objects/object.h"

#include <array>
#include <span>

namespace jw::inline level {

/// Names an object for as long as it is in a level, through edits and in copies of that level. Never saved.
/// Handles are small and dense, so that caches can be plain arrays: see indexOf() and Level::handleLimit().
enum class Handle : std::uint32_t { None = 0xffffffff };
constexpr std::size_t indexOf(Handle handle) { return static_cast<std::size_t>(handle); }
constexpr Handle handleAt(std::size_t index) { return static_cast<Handle>(index); }
using Handles = std::vector<Handle>;

enum class Sky : std::uint8_t { Day, Dusk, Night, Cave, Plain };

/// What a death does to the world.
enum class OnDeath : std::uint8_t {
    Keep,  ///< It goes on.
    Reset, ///< It is put back as it was at the checkpoint.
};

/// What belongs to the level as a whole.
struct Settings {
    std::string name;
    Vec2 gravity{0, -20};
    int velocityIterations = 8;
    int positionIterations = 3;
    std::optional<double> left; ///< Bounds that stop the player and the camera. Below `bottom` the player dies.
    std::optional<double> right;
    std::optional<double> top;
    std::optional<double> bottom;
    double viewHeight = 12;
    Vec2 deadZone{1.5, 2};
    double lookAhead = 1.5;
    bool mouseDrag = false; ///< Whether the game lets the pointer drag bodies, as the editor always does.
    OnDeath onDeath = OnDeath::Keep;
    Sky sky = Sky::Day;
    Colour background{0x2b, 0x30, 0x3b, 0xff}; ///< Of a plain sky.
    std::array<std::string, 16> categories;    ///< The names of the collision categories.
    SharedValue<Extras> extras;
    std::vector<ForeignNode> prologue; ///< Comments before the root element.
    std::vector<ForeignNode> epilogue;
    SourceLine line{};

    bool operator==(const Settings&) const = default;
};

using ObjectPtr = std::shared_ptr<const Object>;

/// One object before and after. An empty side means that it is added or removed.
struct Change {
    Handle handle = Handle::None;
    ObjectPtr before;
    ObjectPtr after;
};

/// A difference between two levels, as a value. EditBuilder makes one.
struct Edit {
    std::vector<Change> changes;                    ///< One for each handle, in ascending order.
    std::shared_ptr<const Settings> settingsBefore; ///< Both null unless the settings change.
    std::shared_ptr<const Settings> settingsAfter;

    bool empty() const { return changes.empty() && !settingsAfter; }
    /// The edit that takes this one back.
    Edit inverse() const;
    /// Becomes that edit, without copying anything.
    void invert();
    /// The one edit that does this and then `next`.
    Edit then(const Edit& next) const;
};

/// A level as plain values. A copy is a snapshot: it takes microseconds, and another thread may read it.
class Level {
public:
    Level();
    Level(const Level&);
    Level(Level&&) noexcept;
    Level& operator=(const Level&);
    Level& operator=(Level&&) noexcept;
    ~Level();
    /// The same settings, and the same objects in the same order.
    bool operator==(const Level&) const;

    const Settings& settings() const { return *settings_; }
    /// For readers and generators. An open level changes through edits only.
    Settings& editSettings() { return settings_.edit(); }
    /// Likewise: puts an object last.
    Handle add(Object object);
    /// The same for many, which nothing else may hold.
    void append(std::vector<std::shared_ptr<Object>> objects);
    void apply(const Edit& edit);

    /// Every object, in the order of the file.
    std::span<const Handle> handles() const { return *order_; }
    std::size_t size() const { return order_->size(); }
    /// Above the index of every handle in use.
    std::size_t handleLimit() const { return handleLimit_; }
    bool contains(Handle handle) const { return indexOf(handle) < handleLimit_ && share(handle); }
    /// The handle must be in use.
    const Object& operator[](Handle handle) const { return *share(handle); }
    /// The index must be under handleLimit(). Null if the handle is not in use.
    const ObjectPtr& share(Handle handle) const {
        return (*pages_[indexOf(handle) / pageSize])[indexOf(handle) % pageSize];
    }

    /// Handle::None if nothing has that id; the lowest handle if several have.
    Handle handleOf(std::string_view id) const;
    const Object* find(std::string_view id) const;
    /// Every object with that id: more than one is an error in the level.
    Handles withId(std::string_view id) const;
    bool repeatsAnId() const;
    /// The objects that name that id, as a parent, a joint's body, a wire's target or anything else.
    Handles referrers(std::string_view id) const;
    bool isReferredTo(std::string_view id) const;
    /// The objects whose parent it is, in the order of the file.
    Handles children(std::string_view id) const;
    /// In the order of the file. Costs as much as there are of that kind, but for bodies and sprites, which scan.
    Handles ofKind(Kind kind) const;
    /// The lowest handle of that kind, which is neither a body nor a sprite, or Handle::None.
    Handle firstOfKind(Kind kind) const;
    Handle player() const { return firstOfKind(Kind::Player); }
    /// Sorts into the order of the file.
    void sortByRank(Handles& handles) const;

private:
    static constexpr std::size_t pageSize = 512;
    struct Index;
    void put(Handle handle, ObjectPtr object);
    Handle putLast(std::shared_ptr<Object> object);

    SharedValue<Settings> settings_;
    std::vector<SharedValue<std::array<ObjectPtr, pageSize>>> pages_;
    SharedValue<Handles> order_;
    std::size_t handleLimit_ = 0;
    std::unique_ptr<Index> index_;
};

} // namespace jw::inline level
