#include "editor/document/linked_types.h"

#include "editor/document/document.h"
#include "editor/document/entity_library.h"
#include "editor/document/saved_versions.h"
#include "editor/formats/level_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/project/shared_types.h"

#include <algorithm>
#include <utility>

namespace jw::inline document {
namespace {

/// Empty unless it is a type that has one.
std::string libraryOf(const Object* object) {
    const auto* type = object ? object->as<EntityType>() : nullptr;
    return type ? type->library : std::string();
}

const Object* typeIn(const Level& level, const std::string& id) {
    const Object* object = level.find(id);
    return object && object->kind() == Kind::EntityType ? object : nullptr;
}

Handles linkedTypesOf(const Level& level) {
    Handles types = level.ofKind(Kind::EntityType);
    std::erase_if(types, [&level](Handle handle) { return libraryOf(&level[handle]).empty(); });
    return types;
}

} // namespace

LinkedTypes& LinkedTypes::of(Document& document) {
    auto* types = document.findChild<LinkedTypes*>({}, Qt::FindDirectChildrenOnly);
    return types ? *types : *new LinkedTypes(document);
}

LinkedTypes::LinkedTypes(Document& document) : QObject(&document), document_(document) {
    for (const Handle handle : linkedTypesOf(document.level()))
        noteArrival(handle);
    connect(&document, &Document::changed, this, [this](const Edit& edit) {
        if (links_.empty() && document_.level().firstOfKind(Kind::EntityType) == Handle::None)
            return;
        for (const Change& change : edit.changes) {
            if (!libraryOf(change.after.get()).empty())
                noteArrival(change.handle);
            else if (const std::string library = libraryOf(change.before.get()); !library.empty() && !change.after)
                links_[{change.handle, library}].removed = *change.before;
        }
    });
    connect(&document, &Document::aboutToRebase, this, [this](const QString& from, const QString& to) {
        for (auto& [key, link] : std::exchange(links_, {}))
            links_.emplace(Key{key.first, storedPath(to, resolvePath(from, key.second))}, std::move(link));
    });
}

LinkedTypes::Key LinkedTypes::keyOf(Handle handle) const { return {handle, libraryOf(&document_.level()[handle])}; }

/// A type that comes with its link, from a file, a paste or a prefab, is a stored copy and nobody's change, unless it
/// was cut from this level: then it has the changes that it had.
void LinkedTypes::noteArrival(Handle handle) {
    const Key key = keyOf(handle);
    if (links_.contains(key))
        return;
    const Object& type = document_.level()[handle];
    const auto cut = std::find_if(links_.rbegin(), links_.rend(), [&](const auto& known) {
        const std::optional<Object>& removed = known.second.removed;
        return known.first.second == key.second && removed && removed->id == type.id &&
               differingParts(*removed, type).empty();
    });
    links_.emplace(key, cut == links_.rend() ? Link{type} : cut->second);
}

void LinkedTypes::noteLinksMade(const Edit& edit) {
    if (document_.level().firstOfKind(Kind::EntityType) == Handle::None)
        return;
    for (const Change& change : edit.changes) {
        const std::string library = libraryOf(change.after.get());
        if (library.empty() || !change.before || library == libraryOf(change.before.get()))
            continue;
        if (Link& link = links_[{change.handle, library}]; !link.inLibrary)
            link = {.mayAdd = true};
    }
}

void LinkedTypes::update() {
    for (const auto& [library, types] : typesByLibrary(document_.level())) {
        const QString path = resolvePath(document_.folder(), library);
        const Result<Level> held = editorFiles().storedLevel(path.toStdString());
        // One that cannot be read for now, as during a merge, is still taken to hold what it held.
        if (!held)
            continue;
        for (const Handle handle : types) {
            if (const Object* theirs = typeIn(*held, document_.level()[handle].id))
                follow(handle, *theirs);
            else
                links_[keyOf(handle)].inLibrary = false;
        }
    }
}

void LinkedTypes::follow(Handle handle, const Object& theirs) {
    const Key key = keyOf(handle);
    Link& link = links_[key];
    const Object& mine = document_.level()[handle];
    const std::optional<Object> ancestor = std::exchange(link.ancestor, theirs);
    const TypeParts contested = ancestor ? conflictingParts(*ancestor, mine, theirs) : differingParts(mine, theirs);
    link.contested.insert(contested.begin(), contested.end());
    link.inLibrary = true;
    link.mayAdd = false;
    if (!ancestor)
        return;
    // What they have changed stands even where an earlier step of the user's changed the same.
    TypeParts settled = differingParts(*ancestor, theirs);
    std::erase_if(settled, [&contested](const std::string& part) { return contested.contains(part); });
    document_.rewriteEverywhere(handle, [&](const Object& version) {
        return libraryOf(&version) == key.second ? withParts(mergedType(*ancestor, version, theirs), theirs, settled)
                                                 : version;
    });
}

Level LinkedTypes::ancestors() const {
    const std::map<Handle, TypeParts> disputed = conflicts();
    Level known;
    for (const Handle handle : linkedTypesOf(document_.level())) {
        if (const Link& link = links_.at(keyOf(handle)); link.ancestor && !disputed.contains(handle))
            known.add(*link.ancestor);
    }
    return known;
}

void LinkedTypes::countChangesFrom(const Level& ancestors) {
    for (const Handle handle : linkedTypesOf(document_.level())) {
        const Object* ancestor = typeIn(ancestors, document_.level()[handle].id);
        links_[keyOf(handle)].ancestor = ancestor ? std::optional(*ancestor) : std::nullopt;
    }
}

void LinkedTypes::replaceLevel(const QString& label, const Level& level, const Level& ancestors) {
    document_.cancel();
    update();
    document_.replace(label, editBetween(document_.level(), level));
    countChangesFrom(ancestors);
    update();
}

TypeParts LinkedTypes::conflictOf(Handle handle) const {
    const Link& link = links_.at(keyOf(handle));
    TypeParts parts = link.ancestor ? differingParts(*link.ancestor, document_.level()[handle]) : TypeParts();
    std::erase_if(parts, [&link](const std::string& part) { return !link.contested.contains(part); });
    return parts;
}

std::map<Handle, TypeParts> LinkedTypes::conflicts() const {
    std::map<Handle, TypeParts> found;
    for (const Handle handle : linkedTypesOf(document_.level()))
        if (TypeParts parts = conflictOf(handle); !parts.empty())
            found.emplace(handle, std::move(parts));
    return found;
}

void LinkedTypes::keepMine() {
    for (auto& link : links_)
        link.second.contested.clear();
}

void LinkedTypes::takeTheirs() {
    document_.edit(tr("Take Shared Types"), [this](EditBuilder& edit) {
        for (const auto& [handle, parts] : conflicts())
            edit.change(handle) = withParts(edit.level()[handle], theirVersion(handle), parts);
    });
    keepMine();
}

bool LinkedTypes::isChanged(Handle handle) const {
    const Link& link = links_.at(keyOf(handle));
    return link.mayAdd || (link.ancestor && !differingParts(*link.ancestor, document_.level()[handle]).empty());
}

bool LinkedTypes::hasUnpublishedChanges() const {
    return std::ranges::any_of(linkedTypesOf(document_.level()), [this](Handle handle) {
        return links_.at(keyOf(handle)).inLibrary && isChanged(handle);
    });
}

Failure LinkedTypes::share(const QString& library) {
    if (const Result<Level> held = readLibrary(library); !held)
        return held.problem();
    Handles types;
    document_.edit(tr("Share Entity Types"), [&](EditBuilder& edit) {
        for (const Handle handle : edit.level().ofKind(Kind::EntityType)) {
            std::string& link = edit.change(handle).as<EntityType>()->library;
            if (link.empty()) {
                link = storedPath(document_.folder(), library);
                links_[{handle, link}] = {};
            }
            if (realPath(resolvePath(document_.folder(), link)) == realPath(library))
                types.push_back(handle);
        }
    });
    for (const Handle handle : types)
        links_[keyOf(handle)].mayAdd = true;
    return publishTo(library, types);
}

Problems LinkedTypes::publish() {
    Problems refused;
    for (auto& [library, types] : typesByLibrary(document_.level())) {
        std::erase_if(types, [this](Handle handle) { return !isChanged(handle); });
        const QString path = resolvePath(document_.folder(), library);
        if (types.empty())
            continue;
        // A level that is its own library has just been saved.
        if (realPath(path) == realPath(document_.path()))
            update();
        else if (Failure failure = publishTo(path, types))
            refused.push_back(std::move(*failure));
    }
    return refused;
}

Failure LinkedTypes::publishTo(const QString& library, const Handles& types) {
    Result<Level> held = readLibrary(library);
    if (!held)
        return held.problem();
    Failure leftOut;
    Handles written;
    EditBuilder edit(*held);
    for (const Handle handle : types) {
        const Object* theirs = typeIn(*held, document_.level()[handle].id);
        if (theirs)
            follow(handle, *theirs);
        const Object& mine = document_.level()[handle];
        Link& link = links_[keyOf(handle)];
        link.inLibrary = theirs != nullptr;
        if (theirs ? !conflictOf(handle).empty() : !link.mayAdd) {
            const char* why = theirs ? JW_TEXT("it has another version of the type \"%1\"; saving asks which to keep")
                                     : JW_TEXT("it does not hold the type \"%1\"; Share Types puts it there");
            leftOut =
                Problem{.code = "not-shared", .message = {why, {displayName(mine)}}, .file = library.toStdString()};
            continue;
        }
        if (theirs)
            edit.change(held->handleOf(mine.id)) = inPlaceOf(mine, *theirs);
        else
            putEntityType(edit, mine, {});
        written.push_back(handle);
    }
    const Edit changes = edit.finish();
    held->apply(changes);
    if (Failure failure = changes.empty() ? Failure() : writeLibrary(library, *held))
        return failure;
    for (const Handle handle : written)
        links_[keyOf(handle)] = {.ancestor = document_.level()[handle], .inLibrary = true};
    return leftOut;
}

} // namespace jw::inline document
