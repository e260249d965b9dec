#include "editor/panels/object_look.h"

#include "editor/workbench/icons.h"
#include "game/view/words.h"

#include <unordered_map>

namespace jw {
namespace {

const char* objectIconName(const Object& object) {
    switch (object.kind()) {
    case Kind::Body:
        switch (object.as<Body>()->type) {
        case BodyType::Static: return "kind-static";
        case BodyType::Kinematic: return "kind-kinematic";
        default: return "kind-dynamic";
        }
    case Kind::Zone:
        switch (object.as<Zone>()->type) {
        case ZoneType::Goal:
        case ZoneType::Checkpoint: return "kind-goal";
        case ZoneType::Hazard: return "kind-hazard";
        case ZoneType::Pickup: return "kind-pickup";
        default: return "kind-zone";
        }
    case Kind::Player: return "tool-player";
    case Kind::Joint: return "kind-joint";
    case Kind::Enemy: return "kind-enemy";
    case Kind::Snake: return "kind-snake";
    case Kind::Sprite: return "kind-sprite";
    case Kind::Tiles:
    case Kind::Tileset: return "kind-tiles";
    case Kind::Layer: return "layers";
    case Kind::Group: return "group";
    case Kind::Instance: return "kind-instance";
    case Kind::EntityType: return "kind-type";
    case Kind::Marker: return "kind-marker";
    case Kind::Region: return "kind-region";
    case Kind::Run: return "kind-run";
    default: return "kind-note";
    }
}

} // namespace

QIcon objectIcon(const Object& object) { return themedIcon(objectIconName(object)); }

QString objectTitle(const Object& object) {
    return toQt(std::string_view{displayName(object)}.substr(0, 400)).simplified();
}

bool objectMatches(const Object& object, const QStringList& words) {
    if (object.kind() == Kind::Verbatim)
        return false;
    if (words.isEmpty())
        return true;
    // The language is fixed for the life of the program, and a search asks for each kind's name thousands of times.
    thread_local std::unordered_map<const char*, QString> kindNames;
    QString& kind = kindNames[kindLabel(object)];
    if (kind.isEmpty())
        kind = translated(kindLabel(object));
    const QString text = toQt(object.name) + ' ' + toQt(object.id) + ' ' + kind;
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace jw
