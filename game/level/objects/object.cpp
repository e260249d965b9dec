#include "game/level/objects/object.h"

#include "game/level/properties/versions.h"

#include <algorithm>
#include <utility>

namespace jw::inline level {
namespace {

/// The further spellings of bodies and zones. `variety` is the type.
struct Spelling {
    std::string_view element;
    Kind kind;
    const char* label;
    int variety;
};

template <class Enum> constexpr int variety(Enum value) { return static_cast<int>(value); }
/// A static box that has a key.
constexpr int lockedGate = -1;

constexpr std::array spellings{
    Spelling{"box", Kind::Body, JW_TEXT("Static box"), variety(BodyType::Static)},
    Spelling{"platform", Kind::Body, JW_TEXT("Moving platform"), variety(BodyType::Kinematic)},
    Spelling{"crate", Kind::Body, JW_TEXT("Crate"), variety(BodyType::Dynamic)},
    Spelling{"gate", Kind::Body, JW_TEXT("Locked gate"), lockedGate},
    Spelling{"goal", Kind::Zone, JW_TEXT("Goal"), variety(ZoneType::Goal)},
    Spelling{"hazard", Kind::Zone, JW_TEXT("Hazard"), variety(ZoneType::Hazard)},
    Spelling{"checkpoint", Kind::Zone, JW_TEXT("Checkpoint"), variety(ZoneType::Checkpoint)},
    Spelling{"pickup", Kind::Zone, JW_TEXT("Pickup"), variety(ZoneType::Pickup)},
    Spelling{"trigger", Kind::Zone, JW_TEXT("Trigger"), variety(ZoneType::Trigger)},
    Spelling{"plate", Kind::Zone, JW_TEXT("Pressure plate"), variety(ZoneType::Plate)},
    Spelling{"ladder", Kind::Zone, JW_TEXT("Ladder"), variety(ZoneType::Ladder)},
    Spelling{"wind", Kind::Zone, JW_TEXT("Wind"), variety(ZoneType::Wind)},
    Spelling{"door", Kind::Zone, JW_TEXT("Door"), variety(ZoneType::Door)},
    Spelling{"key", Kind::Zone, JW_TEXT("Key"), variety(ZoneType::Key)},
    Spelling{"lever", Kind::Zone, JW_TEXT("Lever"), variety(ZoneType::Lever)},
    Spelling{"sign", Kind::Zone, JW_TEXT("Sign"), variety(ZoneType::Sign)},
    Spelling{"camera-zone", Kind::Zone, JW_TEXT("Camera zone"), variety(ZoneType::Camera)},
};

constexpr std::array jointLabels{JW_TEXT("Revolute joint"), JW_TEXT("Prismatic joint"), JW_TEXT("Distance joint"),
                                 JW_TEXT("Rope joint"),     JW_TEXT("Pulley joint"),    JW_TEXT("Gear joint"),
                                 JW_TEXT("Weld joint"),     JW_TEXT("Wheel joint"),     JW_TEXT("Motor joint"),
                                 JW_TEXT("Friction joint")};

constexpr std::array logicLabels{JW_TEXT("And gate"), JW_TEXT("Or gate"), JW_TEXT("Not gate"), JW_TEXT("Toggle"),
                                 JW_TEXT("Counter"),  JW_TEXT("Delay"),   JW_TEXT("Timer")};

bool isOneCentredRect(const Body& body) {
    return body.shapes.size() == 1 && body.shapes[0].type == ShapeType::Rect && body.shapes[0].pose() == Pose{};
}

/// Whether one element can say all that the body and its shape do.
bool hasShortSpelling(const Object& object, const Body& body) {
    if (!isOneCentredRect(body) || !body.shapes[0].name.empty())
        return false;
    const Extras& extras = *body.shapes[0].extras;
    // Whatever stays on the element must go back to the same owner when it is read again. An unreadable text whose
    // property has been set since is not written, and has no say.
    const auto isShapeOnly = [&](const ForeignAttribute& attribute) {
        return attribute.badValue && !(isStillUnread(body.shapes[0], attribute) && findProperty(object, attribute.key));
    };
    const auto meansOtherwise = [&](const ForeignAttribute& attribute) {
        return attribute.badValue ? attribute.key == "type" && isStillUnread(object, attribute)
                                  : attribute.key != "type" && findProperty(body.shapes[0], attribute.key, 1);
    };
    return extras.properties.empty() && extras.foreign.children.empty() &&
           std::ranges::all_of(extras.foreign.attributes, isShapeOnly) &&
           std::ranges::none_of(object.extras->foreign.attributes, meansOtherwise);
}

/// Null if the row of its kind says all.
const Spelling* spellingOf(const Object& object) {
    int wanted = 0;
    if (const auto* body = object.as<Body>(); body && hasShortSpelling(object, *body))
        wanted = body->type == BodyType::Static && body->key != KeyColour::None ? lockedGate : variety(body->type);
    else if (const auto* zone = object.as<Zone>())
        wanted = variety(zone->type);
    else
        return nullptr;
    const auto found = std::ranges::find_if(spellings, [&](const Spelling& spelling) {
        return spelling.kind == object.kind() && spelling.variety == wanted;
    });
    return found == spellings.end() ? nullptr : &*found;
}

template <std::size_t... Index> void emplaceKind(Object::Data& data, Kind kind, std::index_sequence<Index...>) {
    ((static_cast<std::size_t>(kind) == Index ? void(data.emplace<Index>()) : void()), ...);
}

} // namespace

Object::Object() = default;
Object::Object(const Object&) = default;
Object::Object(Object&&) noexcept = default;
Object& Object::operator=(const Object&) = default;
Object& Object::operator=(Object&&) noexcept = default;
Object::~Object() = default;

bool Object::operator==(const Object& other) const {
    return position == other.position && angle == other.angle && id == other.id && name == other.name &&
           parent == other.parent && data == other.data && extras == other.extras;
}

Object Object::of(Kind kind) {
    Object object;
    if (kind != object.kind())
        emplaceKind(object.data, kind, std::make_index_sequence<std::variant_size_v<Data>>());
    return object;
}

const Vec2* Object::size() const {
    if (const auto* body = as<Body>())
        return isOneCentredRect(*body) ? &body->shapes[0].size : nullptr;
    return std::visit(
        [](const auto& part) -> const Vec2* {
            if constexpr (requires { part.size; })
                return &part.size;
            return nullptr;
        },
        data);
}

Vec2* Object::size() { return const_cast<Vec2*>(std::as_const(*this).size()); }

const double* Object::radius() const {
    return std::visit(
        [](const auto& part) -> const double* {
            if constexpr (requires { part.radius; })
                return &part.radius;
            return nullptr;
        },
        data);
}

double* Object::radius() { return const_cast<double*>(std::as_const(*this).radius()); }

const Path* Object::path() const {
    if (const auto* body = as<Body>())
        return body->type == BodyType::Kinematic ? &body->path : nullptr;
    return std::visit(
        [](const auto& part) -> const Path* {
            if constexpr (requires { part.path.travel; })
                return &part.path;
            return nullptr;
        },
        data);
}

Path* Object::path() { return const_cast<Path*>(std::as_const(*this).path()); }

const std::vector<Wire>* Object::wires() const {
    return std::visit(
        [](const auto& part) -> const std::vector<Wire>* {
            if constexpr (requires { part.wires; })
                return &part.wires;
            return nullptr;
        },
        data);
}

std::vector<Wire>* Object::wires() { return const_cast<std::vector<Wire>*>(std::as_const(*this).wires()); }

std::string_view Object::carrier() const {
    return std::visit(
        [](const auto& part) -> std::string_view {
            if constexpr (requires { part.on; })
                return part.on;
            return {};
        },
        data);
}

Object makeBox(std::string id, BodyType type, Vec2 position, Vec2 size) {
    Body body;
    body.type = type;
    body.shapes.emplace_back().size = size;
    return Object::make(std::move(id), position, std::move(body));
}

bool isZoneOf(const Object* object, ZoneType type) {
    const Zone* zone = object ? object->as<Zone>() : nullptr;
    return zone && zone->type == type;
}

bool isPickup(const Object* object) { return isZoneOf(object, ZoneType::Pickup); }

std::string_view elementName(const Object& object) {
    const Spelling* spelling = spellingOf(object);
    return spelling ? spelling->element : traitsOf(object.kind()).element;
}

std::optional<Object> objectForElement(std::string_view element) {
    const auto spelling = std::ranges::find(spellings, element, &Spelling::element);
    if (spelling == spellings.end()) {
        const auto row = std::ranges::find(kindTable, element, &KindTraits::element);
        return element.empty() || row == kindTable.end() ? std::nullopt : std::optional(Object::of(row->kind));
    }
    if (spelling->variety == lockedGate) {
        Object gate = makeBox({}, BodyType::Static, {});
        gate.as<Body>()->key = KeyColour::Gold;
        return gate;
    }
    if (spelling->kind == Kind::Body)
        return makeBox({}, static_cast<BodyType>(spelling->variety), {});
    Object object = Object::of(spelling->kind);
    if (auto* zone = object.as<Zone>())
        zone->type = static_cast<ZoneType>(spelling->variety);
    return object;
}

std::span<const std::string_view> objectElements() {
    static const auto elements = [] {
        std::vector<std::string_view> names;
        for (const KindTraits& row : kindTable) {
            for (const Spelling& spelling : spellings)
                if (spelling.kind == row.kind)
                    names.push_back(spelling.element);
            if (!row.element.empty())
                names.push_back(row.element);
        }
        return names;
    }();
    return elements;
}

const char* kindLabel(const Object& object) {
    if (const auto* joint = object.as<Joint>())
        return jointLabels.at(static_cast<std::size_t>(joint->type));
    if (const auto* logic = object.as<Logic>())
        return logicLabels.at(static_cast<std::size_t>(logic->type));
    const Spelling* spelling = spellingOf(object);
    return spelling ? spelling->label : traitsOf(object.kind()).label;
}

const std::string& displayName(const Object& object) { return object.name.empty() ? object.id : object.name; }

} // namespace jw::inline level
