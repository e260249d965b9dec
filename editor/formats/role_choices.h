#pragma once

#include "game/level/problem.h"

#include <QString>

#include <map>

/// What the designer says that the things of another editor's maps are.
namespace jw::inline formats {

/// From "class:door", "name:door" or "layer:door", or from "door" for all three, in lower case, to a role's key.
using RoleChoices = std::map<std::string, std::string, std::less<>>;

struct ImportRole {
    std::string_view key;
    const char* label; ///< Translatable.
};
std::span<const ImportRole> importRoles();

/// As RoleChoices spells it.
std::string roleChoiceKey(std::string_view sortAndWord);
/// Takes "class:Door=goal" or "Door=goal".
Failure addRoleChoice(RoleChoices& choices, std::string_view text);

/// The file that keeps the choices for the maps in that folder: the nearest one within its project folder, or else
/// where one would go.
QString keptRolesPath(const QString& folder);
/// None if there is no such file.
Result<RoleChoices> keptRoles(const QString& folder);
/// The text of that file: a choice on each line.
QByteArray keptRolesText(const RoleChoices& choices);

} // namespace jw::inline formats
