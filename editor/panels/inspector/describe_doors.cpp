#include "editor/document/document.h"
#include "editor/panels/inspector/describe.h"
#include "editor/panels/inspector/door_directory.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

namespace jw::inline panels {
namespace {

/// The door that leads back to `door` in the level `home`; or else the only one that leads to that level.
std::string doorLeadingBack(const std::vector<DoorDirectory::Door>& doors, const QString& home, const Object& door) {
    std::vector<const DoorDirectory::Door*> back;
    for (const DoorDirectory::Door& other : doors) {
        if (home.isEmpty() || other.leadsTo != home)
            continue;
        if (other.arrivesAt == door.id)
            return other.id;
        back.push_back(&other);
    }
    return back.size() == 1 ? back.front()->id : std::string();
}

void listLevels(Field& field, const Inspected& inspected) {
    Document& document = inspected.document;
    DoorDirectory& directory = *inspected.doors;
    field.type = ValueType::Choice;
    field.browseFilter = translated(JW_TEXT("Levels (*.jwl)"));
    field.options = {{{}, translated(JW_TEXT("This level"))}};
    for (const std::string& path : directory.levels())
        if (toQt(path) != document.path())
            field.options.push_back({storedPath(document.folder(), toQt(path)), directory.nameOf(path)});
    if (const auto& now = std::get<std::string>(field.value);
        std::ranges::count(field.options, now, &FieldOption::key) == 0)
        field.options.push_back({now, toQt(now)});
    // A door of the old level means nothing in the new one.
    field.write = [&document, &directory, editEach = inspected.objectEditor(),
                   plain = field.write](EditBuilder& edit, const Value& value) {
        const auto& chosen = std::get<std::string>(value);
        const QString path = chosen.empty() ? document.path() : resolvePath(document.folder(), chosen);
        const std::string to = path == document.path() ? std::string() : chosen;
        editEach(edit, [&](Object& door) {
            if (Zone* zone = door.as<Zone>(); zone && zone->to != to)
                zone->at = to.empty() ? std::string() : doorLeadingBack(directory.doorsIn(path), document.path(), door);
        });
        plain(edit, to);
    };
    if (field.reset)
        field.reset = [write = field.write](EditBuilder& edit) { write(edit, std::string()); };
}

void listDoors(Field& field, const Inspected& inspected, const std::string& to) {
    const Document& document = inspected.document;
    field.type = ValueType::Choice;
    field.options = {{{}, translated(JW_TEXT("The player's start"))}};
    for (const DoorDirectory::Door& door : to.empty() ? DoorDirectory::doorsOf(document.level(), document.folder())
                                                      : inspected.doors->doorsIn(resolvePath(document.folder(), to)))
        if (!to.empty() || !document.isSelected(document.level().handleOf(door.id)))
            field.options.push_back({door.id, door.label});
}

} // namespace

void describeDoors(FieldSections& sections, const Inspected& inspected) {
    Field* to = findField(sections, "to");
    Field* at = findField(sections, "at");
    if (!to || !at || !inspected.doors)
        return;
    if (!to->mixed)
        listDoors(*at, inspected, std::get<std::string>(to->value));
    listLevels(*to, inspected);
}

} // namespace jw::inline panels
