#include "game/level/objects/far_pickup.h"

namespace jw::inline level {

std::optional<FarPickup> FarPickup::parse(std::string_view name) {
    constexpr std::string_view joint = ".jwl#";
    const std::size_t at = name.find(joint);
    if (at == std::string_view::npos)
        return std::nullopt;
    FarPickup pickup{{}, std::string(name.substr(at + joint.size()))};
    for (std::string_view rest = name.substr(0, at + joint.size() - 1); !rest.empty();) {
        const bool space = rest.starts_with("%20");
        pickup.level += space ? ' ' : rest.front();
        rest.remove_prefix(space || rest.starts_with("%25") ? 3 : 1);
    }
    return pickup;
}

std::string FarPickup::name() const {
    std::string text;
    for (const char letter : level)
        text += letter == ' ' ? "%20" : letter == '%' ? "%25" : std::string(1, letter);
    return text + '#' + id;
}

} // namespace jw::inline level
