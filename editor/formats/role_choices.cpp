#include "editor/formats/role_choices.h"

#include "editor/formats/writing/project_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QDir>
#include <QTextStream>

#include <algorithm>

namespace jw::inline formats {

std::span<const ImportRole> importRoles() {
    static constexpr ImportRole roles[] = {{"none", JW_TEXT("Only a picture")},
                                           {"ground", JW_TEXT("Ground")},
                                           {"one-way", JW_TEXT("One-way ledge")},
                                           {"platform", JW_TEXT("Moving platform")},
                                           {"springboard", JW_TEXT("Springboard")},
                                           {"crate", JW_TEXT("Crate")},
                                           {"ladder", JW_TEXT("Ladder")},
                                           {"hazard", JW_TEXT("Hazard")},
                                           {"enemy", JW_TEXT("Enemy")},
                                           {"walker", JW_TEXT("Walker")},
                                           {"player", JW_TEXT("Player")},
                                           {"checkpoint", JW_TEXT("Checkpoint")},
                                           {"goal", JW_TEXT("Goal")},
                                           {"pickup", JW_TEXT("Pickup")},
                                           {"key", JW_TEXT("Key")},
                                           {"gate", JW_TEXT("Locked gate")},
                                           {"sign", JW_TEXT("Sign")},
                                           {"lever", JW_TEXT("Lever")},
                                           {"plate", JW_TEXT("Pressure plate")},
                                           {"trigger", JW_TEXT("Trigger")},
                                           {"wind", JW_TEXT("Wind")},
                                           {"snake", JW_TEXT("Snake")}};
    return roles;
}

std::string roleChoiceKey(std::string_view sortAndWord) {
    return toQt(sortAndWord).simplified().toLower().replace(": ", ":").toStdString();
}

Failure addRoleChoice(RoleChoices& choices, std::string_view text) {
    const std::size_t sign = text.rfind('=');
    const std::string role = sign == std::string_view::npos ? std::string() : roleChoiceKey(text.substr(sign + 1));
    if (std::ranges::count(importRoles(), role, &ImportRole::key) == 0) {
        std::string keys;
        for (const ImportRole& known : importRoles())
            keys.append(keys.empty() ? "" : ", ").append(known.key);
        return Problem{
            .code = "bad-option",
            .message = {JW_TEXT("\"%1\" is not WORD=ROLE with one of the roles %2."), {excerpt(text), keys}}};
    }
    choices[roleChoiceKey(text.substr(0, sign))] = role;
    return {};
}

QString keptRolesPath(const QString& folder) {
    const QString name = "jumpwright-roles.txt";
    const QDir top(ProjectFolder(folder).path());
    for (QDir each(folder); each != top;) {
        if (each.exists(name))
            return each.filePath(name);
        if (!each.cdUp())
            break;
    }
    return top.filePath(name);
}

Result<RoleChoices> keptRoles(const QString& folder) {
    const QString path = keptRolesPath(folder);
    RoleChoices choices;
    if (!QFileInfo::exists(path))
        return choices;
    const Result<QByteArray> text = readTextFile(path);
    if (!text)
        return foundIn(path.toStdString(), text.problem());
    QTextStream lines(*text);
    int number = 0;
    for (QString line; lines.readLineInto(&line);) {
        ++number;
        line = line.trimmed();
        if (Failure failure =
                line.isEmpty() || line.startsWith('#') ? Failure() : addRoleChoice(choices, line.toStdString())) {
            failure->code = "bad-value";
            failure->line = number;
            return foundIn(path.toStdString(), *failure);
        }
    }
    return choices;
}

QByteArray keptRolesText(const RoleChoices& choices) {
    std::string text = "# What Jumpwright takes the classes, names and layers of these maps to be.\n";
    for (const auto& [word, role] : choices)
        text.append(word).append(" = ").append(role) += '\n';
    return QByteArray::fromStdString(text);
}

} // namespace jw::inline formats
