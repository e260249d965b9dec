#include "game/level/properties/property_rows.h"

namespace jw::inline level {
namespace rows {
namespace {

template <class Container> void addContainerRows(Table<Object>& table) {
    table.row<&Container::hidden>("hidden", JW_TEXT("Hidden"),
                                  JW_TEXT("What it holds is not drawn, but is still simulated."));
    table.row<&Container::locked>("locked", JW_TEXT("Locked"),
                                  JW_TEXT("What it holds cannot be picked on the canvas."));
}

template <class Container> void addSpawnRow(Table<Object>& table) {
    table
        .row<&Container::spawns>(
            "spawns", JW_TEXT("Spawned copies"),
            JW_TEXT("Above 0, it is absent until a wire spawns it, and this many copies can be about at once."))
        .in(Unit::None, {0, 100})
        .since(2);
}

template <class Entity> void addEntityRows(Table<Object>& table) {
    table.section(JW_TEXT("Entity"));
    table.row<&Entity::type>("type", JW_TEXT("Entity type"), JW_TEXT("Gives it an icon, a colour and fields."))
        .naming(kindSet(Kind::EntityType));
}

template <std::size_t Index> void addCategoryRow(Table<Settings>& table) {
    static constexpr std::array keys{"category-1",  "category-2",  "category-3",  "category-4",
                                     "category-5",  "category-6",  "category-7",  "category-8",
                                     "category-9",  "category-10", "category-11", "category-12",
                                     "category-13", "category-14", "category-15", "category-16"};
    static constexpr std::array labels{"1", "2",  "3",  "4",  "5",  "6",  "7",  "8",
                                       "9", "10", "11", "12", "13", "14", "15", "16"};
    Property<Settings>& row =
        table.custom(keys[Index], labels[Index], JW_TEXT("Your name for this collision category."), ValueType::Text);
    row.get = [](const Settings& settings) { return toValue(settings.categories[Index]); };
    row.set = [](Settings& settings, const Value& value) { fromValue(settings.categories[Index], value); };
    row.same = [](const Settings& a, const Settings& b) { return a.categories[Index] == b.categories[Index]; };
    if constexpr (Index + 1 < keys.size())
        addCategoryRow<Index + 1>(table);
}

} // namespace

template <> std::span<const Choice> choicesOf<EntityIcon>() {
    static constexpr std::array choices{Choice{"pin", JW_TEXT("Pin")},       Choice{"star", JW_TEXT("Star")},
                                        Choice{"flag", JW_TEXT("Flag")},     Choice{"heart", JW_TEXT("Heart")},
                                        Choice{"key", JW_TEXT("Key")},       Choice{"door", JW_TEXT("Door")},
                                        Choice{"bolt", JW_TEXT("Bolt")},     Choice{"skull", JW_TEXT("Skull")},
                                        Choice{"speech", JW_TEXT("Speech")}, Choice{"camera", JW_TEXT("Camera")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<Sky>() {
    static constexpr std::array choices{Choice{"day", JW_TEXT("Day")}, Choice{"dusk", JW_TEXT("Dusk")},
                                        Choice{"night", JW_TEXT("Night")}, Choice{"cave", JW_TEXT("Cave")},
                                        Choice{"plain", JW_TEXT("Plain colour")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<OnDeath>() {
    static constexpr std::array choices{Choice{"keep", JW_TEXT("Carry on")}, Choice{"reset", JW_TEXT("Reset room")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<CustomType>() {
    static constexpr std::array choices{Choice{"string", JW_TEXT("Text")},    Choice{"number", JW_TEXT("Number")},
                                        Choice{"bool", JW_TEXT("Yes or no")}, Choice{"colour", JW_TEXT("Colour")},
                                        Choice{"choice", JW_TEXT("Choice")},  Choice{"object", JW_TEXT("Object")}};
    return choices;
}

void addRows(Table<Settings>& table) {
    table.section(JW_TEXT("Level"));
    table.row<&Settings::name>("name", JW_TEXT("Name"), JW_TEXT("The level's title."));
    table.row<&Settings::sky>("sky", JW_TEXT("Sky"), JW_TEXT("What lies behind the level."));
    table.row<&Settings::background>("background", JW_TEXT("Background"), JW_TEXT("The colour of a plain sky."))
        .when([](const Settings& settings) { return settings.sky == Sky::Plain; });
    table
        .row<&Settings::onDeath>("on-death", JW_TEXT("After a death"),
                                 JW_TEXT("Whether the room is put back as it was at the checkpoint."))
        .since(2);
    table.section(JW_TEXT("Physics"));
    table.row<&Settings::gravity, &Vec2::x>("gravity-x", JW_TEXT("Gravity X"), JW_TEXT("To the right."))
        .in(Unit::MetresPerSecondSquared, {-1000, 1000});
    table
        .row<&Settings::gravity, &Vec2::y>("gravity-y", JW_TEXT("Gravity Y"),
                                           JW_TEXT("Upwards, so it is usually below 0."))
        .in(Unit::MetresPerSecondSquared, {-1000, 1000});
    table
        .row<&Settings::velocityIterations>("velocity-iterations", JW_TEXT("Velocity iterations"),
                                            JW_TEXT("More makes stacks and chains firmer, and the physics slower."))
        .in(Unit::None, {1, 1000});
    table
        .row<&Settings::positionIterations>("position-iterations", JW_TEXT("Position iterations"),
                                            JW_TEXT("More makes stacks and chains firmer, and the physics slower."))
        .in(Unit::None, {1, 1000});
    table
        .row<&Settings::mouseDrag>("mouse-drag", JW_TEXT("Players drag crates"),
                                   JW_TEXT("The mouse drags dynamic bodies in the game too, as it does in the editor."))
        .since(2);
    table.section(JW_TEXT("Bounds"));
    table.row<&Settings::left>("left", JW_TEXT("Left edge"), JW_TEXT("Stops the player and the camera."))
        .in(Unit::Metres, place);
    table.row<&Settings::right>("right", JW_TEXT("Right edge"), JW_TEXT("Stops the player and the camera."))
        .in(Unit::Metres, place);
    table.row<&Settings::top>("top", JW_TEXT("Top edge"), JW_TEXT("Stops the player and the camera."))
        .in(Unit::Metres, place);
    table
        .row<&Settings::bottom>("bottom", JW_TEXT("Bottom edge"),
                                JW_TEXT("Stops the camera. Falling below it is a death."))
        .in(Unit::Metres, place);
    table.section(JW_TEXT("Camera"));
    table
        .row<&Settings::viewHeight>("view-height", JW_TEXT("View height"),
                                    JW_TEXT("How much of the level the game shows; the width follows the window."))
        .in(Unit::Metres, {1, 10'000});
    table
        .row<&Settings::deadZone, &Vec2::x>("dead-zone-width", JW_TEXT("Dead zone width"),
                                            JW_TEXT("The player moves this freely before the camera follows."))
        .in(Unit::Metres, {0, 1000});
    table
        .row<&Settings::deadZone, &Vec2::y>("dead-zone-height", JW_TEXT("Dead zone height"),
                                            JW_TEXT("The player moves this freely before the camera follows."))
        .in(Unit::Metres, {0, 1000});
    table
        .row<&Settings::lookAhead>("look-ahead", JW_TEXT("Look-ahead"), JW_TEXT("How far the camera leads the player."))
        .in(Unit::Metres, {0, 1000});
    table.section(JW_TEXT("Collision categories"));
    addCategoryRow<0>(table);
}

void addRows(Table<CustomProperty>& table) {
    table.section(JW_TEXT("Custom property"));
    table.row<&CustomProperty::name>("name", JW_TEXT("Name"), JW_TEXT("What your game calls it.")).always();
    table.row<&CustomProperty::type>("type", JW_TEXT("Type"), JW_TEXT("What kind of value it holds."));
    table.row<&CustomProperty::value>("value", JW_TEXT("Value"), JW_TEXT("Spelled as attributes are.")).always();
    table.row<&CustomProperty::choices>("choices", JW_TEXT("Choices"),
                                        JW_TEXT("The options of a choice, parted by a vertical bar."));
}

} // namespace rows

using namespace rows;

void Layer::describe(ObjectRows& table) {
    table.section(JW_TEXT("Layer"));
    addContainerRows<Layer>(table);
    table
        .row<&Layer::parallax, &Vec2::x>("parallax-x", JW_TEXT("Parallax X"),
                                         JW_TEXT("1 moves its pictures with the world; less looks farther away."))
        .in(Unit::None, {-100, 100});
    table
        .row<&Layer::parallax, &Vec2::y>("parallax-y", JW_TEXT("Parallax Y"),
                                         JW_TEXT("1 moves its pictures with the world; less looks farther away."))
        .in(Unit::None, {-100, 100});
}

void Group::describe(ObjectRows& table) {
    table.section(JW_TEXT("Group"));
    addContainerRows<Group>(table);
    addSpawnRow<Group>(table);
}

void Instance::describe(ObjectRows& table) {
    table.section(JW_TEXT("Prefab instance"));
    table.row<&Instance::prefab>("prefab", JW_TEXT("Prefab"), JW_TEXT("The file that it follows.")).as(ValueType::File);
    addSpawnRow<Instance>(table);
    table.row<&Instance::scale, &Vec2::x>("scale-x", JW_TEXT("Scale X"), JW_TEXT("Of the prefab; below 0 for a flip."))
        .in(Unit::None, place)
        .internal();
    table.row<&Instance::scale, &Vec2::y>("scale-y", JW_TEXT("Scale Y"), JW_TEXT("Of the prefab; below 0 for a flip."))
        .in(Unit::None, place)
        .internal();
    table
        .row<&Instance::removed>("removed", JW_TEXT("Removed"),
                                 JW_TEXT("The ids, inside the prefab, of the members that were deleted here."))
        .internal();
}

void EntityType::describe(ObjectRows& table) {
    table.section(JW_TEXT("Entity type"));
    table.row<&EntityType::icon>("icon", JW_TEXT("Icon"), JW_TEXT("Shown on its markers and regions."));
    table.row<&EntityType::colour>("colour", JW_TEXT("Colour"), JW_TEXT("Of its markers and regions."));
    table
        .row<&EntityType::library>("library", JW_TEXT("Shared through"),
                                   JW_TEXT("The file through which levels share this type."))
        .as(ValueType::File);
}

void Marker::describe(ObjectRows& table) { addEntityRows<Marker>(table); }

void Region::describe(ObjectRows& table) {
    table.section(JW_TEXT("Size"));
    addSizeRows<&Region::size>(table);
    addEntityRows<Region>(table);
}

void Note::describe(ObjectRows& table) {
    table.section(JW_TEXT("Size"));
    addSizeRows<&Note::size>(table);
    table.section(JW_TEXT("Note"));
    table.row<&Note::text>("text", JW_TEXT("Text"), JW_TEXT("What it says.")).as(ValueType::LongText);
    table.row<&Note::inPlay>("in-play", JW_TEXT("Shown in play"), JW_TEXT("The player sees it too, as a sign."));
}

} // namespace jw::inline level
