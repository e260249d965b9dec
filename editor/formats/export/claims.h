#pragma once

#include "editor/formats/export/export_bundle.h"

#include <map>
#include <set>

namespace jw::inline formats {

/// Says that a format carries some of a level. Claims on one element add up.
struct Claim {
    /// Parted by spaces: objects and parts as level files spell them, a joint by its type, or "level".
    std::string_view elements;
    /// Their attributes. A choice names its values, as in "mode=loop,once"; "property" is their custom properties.
    /// An object's id, name, parent, place and angle need no claim.
    std::string_view keys{};
    /// For an object of which little is carried: what is said of it, in place of a list of all that it loses.
    const char* only = nullptr;
};

/// All that a format carries. Whatever else a level uses is lost, so a new feature cannot vanish without a word.
class Claims {
public:
    Claims(std::initializer_list<std::span<const Claim>> lists);

    bool cover(const Object& object) const;
    /// Whether they cover any object of the kind.
    bool cover(Kind kind) const;
    /// Notes a loss for each object that is not covered, and one for each, and for the level, that has an unclaimed
    /// part or an unclaimed property away from its default. Many objects with the same loss are told as one.
    void loseTheRest(const Level& level, ExportBundle& bundle) const;

private:
    struct Carried {
        std::set<std::string, std::less<>> keys; ///< For a choice, each "key=value".
        const char* only = nullptr;
    };
    class LeftOut;

    const Carried* find(std::string_view element) const;
    template <class Owner> void addUnclaimed(const Owner& owner, const Carried& carried, LeftOut& leftOut) const;
    std::optional<Message> lossOf(const Object& object) const;

    std::map<std::string_view, Carried> elements_;
};

} // namespace jw::inline formats
