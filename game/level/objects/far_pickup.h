#pragma once

#include <optional>
#include <string>

namespace jw::inline level {

/// A pickup of another level, as a run's `collect` names it: "rooms/cellar.jwl#gem". The list is parted by spaces, so
/// the path has "%20" for a space and "%25" for "%".
struct FarPickup {
    std::string level; ///< Relative to the file that holds the run.
    std::string id;

    /// Nothing for a plain id.
    static std::optional<FarPickup> parse(std::string_view name);
    std::string name() const;
};

} // namespace jw::inline level
