#include "editor/panels/inspector/section_order.h"

#include <algorithm>
#include <array>

namespace jw::inline panels {
namespace {

/// Moves those fields, where there are any, to the end of that section.
void regroupFields(FieldSections& sections, const QStringList& ids, std::string_view from, const char* to) {
    const auto source = std::ranges::find(sections, from, &FieldSection::key);
    if (source == sections.end())
        return;
    const auto isMoved = [&ids](const Field& field) { return ids.contains(field.id); };
    std::vector<Field> moved;
    std::ranges::copy_if(source->fields, std::back_inserter(moved), isMoved);
    std::erase_if(source->fields, isMoved);
    for (Field& field : moved)
        sectionOf(sections, to).fields.push_back(std::move(field));
}

bool isRareSection(const FieldSection& section) {
    constexpr std::array<std::string_view, 11> rare{"Solver",    "Collision categories",
                                                    "Collision", "Crop",
                                                    "Repeating", "Motion",
                                                    "Dynamics",  "Hitbox",
                                                    "Anchors",   "Breaking",
                                                    "Proof"};
    // A lock is what a gate is about, and nothing to any other body.
    if (section.key == "Lock")
        return !section.fields.front().reset;
    return std::ranges::find(rare, section.key) != rare.end();
}

} // namespace

void putCommonFirst(FieldSections& sections) {
    regroupFields(sections, {"velocity-iterations", "position-iterations"}, "Physics", JW_TEXT("Solver"));
    regroupFields(sections, {"on"}, "Hitbox", "Object");
    regroupFields(sections, {"colour", "material", "hidden"}, "In play", JW_TEXT("Appearance"));
    const bool ofPlayer = findField(sections, "run-speed") != nullptr;
    for (FieldSection& section : sections)
        section.rare = isRareSection(section);
    const auto rank = [ofPlayer](const FieldSection& section) {
        // Empty stands for whatever is not named.
        constexpr std::array<std::string_view, 14> order{"Object",
                                                         "Level",
                                                         "Lock",
                                                         "Size",
                                                         "Shape",
                                                         "Path",
                                                         "Camera",
                                                         "Bounds",
                                                         "",
                                                         "Appearance",
                                                         "Material",
                                                         "In play",
                                                         "Custom properties",
                                                         "Custom properties of the shape"};
        const auto place = [&](std::string_view key) { return std::ranges::find(order, key) - order.begin(); };
        if (section.rare)
            return std::ssize(order);
        // How the player moves matters more than how large it is.
        if (ofPlayer && section.key == "Size")
            return place("Appearance");
        return place(section.key) == std::ssize(order) ? place("") : place(section.key);
    };
    std::ranges::stable_sort(sections, {}, rank);
}

} // namespace jw::inline panels
