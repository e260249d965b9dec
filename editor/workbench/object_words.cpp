#include "editor/workbench/object_words.h"

#include "game/draw/looks/palette.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/sprite_tiles.h"

#include <QFileInfo>
#include <QLocale>

#include <algorithm>
#include <array>
#include <mutex>
#include <unordered_map>

namespace jw::inline workbench {
namespace {

/// As randomId() makes them for such an object, like "crate-k3x9q2fd1".
bool isMadeUpId(const Object& object, std::string_view id) {
    constexpr std::size_t randomLetters = 9;
    constexpr std::array<std::string_view, 3> otherPrefixes{"type", "bridge", "plank"};
    const std::size_t dash = id.rfind('-');
    if (dash == std::string_view::npos || id.size() - dash - 1 != randomLetters ||
        id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz", dash + 1) != std::string_view::npos)
        return false;
    const std::string_view prefix = id.substr(0, dash);
    // A body keeps its id when it changes its spelling.
    constexpr std::array<std::string_view, 5> bodyPrefixes{"body", "box", "platform", "crate", "gate"};
    return (object.as<Body>() ? std::ranges::count(bodyPrefixes, prefix) > 0 : prefix == elementName(object)) ||
           std::ranges::count(otherPrefixes, prefix) > 0;
}

/// Its name, or an id that someone wrote; empty if it has neither. A prefab's member goes by its id in the prefab.
std::string_view writtenName(const Object& object) {
    if (!object.name.empty())
        return object.name;
    const std::string_view source = object.extras->source;
    const std::string_view id = source.empty() ? object.id : source.substr(source.rfind('.') + 1);
    return isMadeUpId(object, id) ? std::string_view() : id;
}

std::string_view lastPartOf(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

/// What it shows or stands for, where that says more than its kind.
std::string_view subjectName(const Level& level, const Object& object) {
    if (const auto* sprite = object.as<Sprite>())
        return sprite->region.empty() || namesTileset(*sprite) ? lastPartOf(sprite->image) : sprite->region;
    if (const auto* note = object.as<Note>())
        return note->text;
    if (const auto* speaker = object.as<Speaker>())
        return lastPartOf(speaker->file);
    if (const auto* zone = object.as<Zone>())
        return zone->type == ZoneType::Door   ? lastPartOf(zone->to)
               : zone->type == ZoneType::Sign ? std::string_view{zone->text}
                                              : std::string_view();
    const auto* marker = object.as<Marker>();
    const auto* region = object.as<Region>();
    const Object* type = marker ? level.find(marker->type) : region ? level.find(region->type) : nullptr;
    return type ? writtenName(*type) : std::string_view();
}

/// The language is fixed for the life of the program, and a search asks for each label thousands of times.
QString labelWords(const char* label) {
    static std::unordered_map<const char*, QString> known;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    QString& words = known[label];
    if (words.isEmpty())
        words = translated(label);
    return words;
}

QString kindWords(const Object& object) { return labelWords(kindLabel(object)); }

/// Of a plain static box, by how it lies.
const char* groundLabel(Vec2 size, double angle) {
    const double turned = std::abs(std::remainder(angle, 180.0));
    if (turned > 5 && turned < 85)
        return JW_TEXT("Slope");
    if (turned >= 85)
        std::swap(size.x, size.y);
    if (size.y >= 2 * size.x)
        return JW_TEXT("Wall");
    if (size.x < 2 * size.y)
        return JW_TEXT("Block");
    return size.x < 6 ? JW_TEXT("Ledge") : JW_TEXT("Floor");
}

const char* bodyLabel(const Object& object, const Body& body) {
    const Shape& shape = body.shapes.front();
    const bool round = body.shapes.size() == 1 && shape.type == ShapeType::Circle;
    switch (palette::finishOf(body, shape)) {
    case palette::Finish::Springboard: return JW_TEXT("Springboard");
    case palette::Finish::Belt: return JW_TEXT("Conveyor");
    case palette::Finish::Crumbling: return JW_TEXT("Crumbling ledge");
    case palette::Finish::Ice: return body.type == BodyType::Static ? JW_TEXT("Ice") : kindLabel(object);
    case palette::Finish::Ledge: return JW_TEXT("One-way ledge");
    case palette::Finish::Wood:
    case palette::Finish::Rubber: return round ? JW_TEXT("Ball") : kindLabel(object);
    case palette::Finish::Earth:
    case palette::Finish::Painted:
        return object.size() ? groundLabel(*object.size(), object.angle)
               : round       ? JW_TEXT("Round ground")
                             : JW_TEXT("Ground");
    case palette::Finish::Gate:
    case palette::Finish::Steel: break;
    }
    return kindLabel(object);
}

} // namespace

const char* roleLabel(const Object& object) {
    if (const Body* body = object.as<Body>(); body && !body->shapes.empty())
        return bodyLabel(object, *body);
    if (isPickup(&object) && object.as<Zone>()->gives != Ability::None)
        return JW_TEXT("Ability pickup");
    return kindLabel(object);
}

QString objectTitle(const Level& level, const Object& object) {
    constexpr std::size_t longest = 400;
    const std::string_view written = writtenName(object);
    const QString title =
        toQt((written.empty() ? subjectName(level, object) : written).substr(0, longest)).simplified();
    if (title.isEmpty())
        return labelWords(roleLabel(object));
    const bool namesItsLevel = written.empty() && isZoneOf(&object, ZoneType::Door);
    return namesItsLevel ? labelWords(JW_TEXT("Door to %1")).arg(QFileInfo(title).completeBaseName()) : title;
}

QString placeWords(const Level& level, const Object& object) {
    const Bounds bounds = objectBounds(level, object);
    return bounds.empty()
               ? QString()
               : QString("x %1  y %2")
                     .arg(QLocale().toString(bounds.centre().x, 'f', 1), QLocale().toString(bounds.centre().y, 'f', 1));
}

QString objectDetail(const Level& level, const Object& object) {
    QStringList parts;
    if (objectTitle(level, object) != kindWords(object))
        parts << kindWords(object);
    if (const QString place = placeWords(level, object); !place.isEmpty())
        parts << place;
    return parts.join("  ·  ");
}

bool objectMatches(const Level& level, const Object& object, const QStringList& words) {
    if (object.kind() == Kind::Verbatim)
        return false;
    if (words.isEmpty())
        return true;
    const QString text = toQt(object.name.empty() ? subjectName(level, object) : object.name) + ' ' + toQt(object.id) +
                         ' ' + kindWords(object) + ' ' + labelWords(roleLabel(object));
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString wordsAbout(const Level& level, Message message) {
    for (std::string& argument : message.arguments) {
        if (const Object* object = argument.empty() ? nullptr : level.find(argument); object && object->name.empty())
            argument = objectTitle(level, *object).toStdString();
    }
    return translated(message);
}

QString wordsWithPlace(const Problem& problem, const QString& file) {
    const QString name = QFileInfo(problem.file.empty() ? file : toQt(problem.file)).fileName();
    QString words = translated(problem.message);
    if (name.isEmpty())
        return words;
    if (problem.line > 0)
        return translated(JW_TEXT("%1, line %2: %3")).arg(name, QString::number(problem.line), words);
    return translated(JW_TEXT("%1: %2")).arg(name, words);
}

} // namespace jw::inline workbench
