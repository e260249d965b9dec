#include "editor/document/linked_files.h"

#include "editor/document/document.h"
#include "editor/document/linked_types.h"
#include "editor/document/problem_tracker.h"
#include "editor/document/project/project_link.h"
#include "editor/formats/level_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/project/instance_notes.h"
#include "game/project/instances.h"
#include "game/project/loader.h"

#include <QFileInfo>

#include <algorithm>
#include <set>
#include <utility>

namespace jw::inline document {
namespace {

std::string linkOf(const ObjectPtr& object) {
    if (const auto* instance = object ? object->as<Instance>() : nullptr)
        return instance->prefab;
    return object && object->as<EntityType>() ? object->as<EntityType>()->library : std::string();
}

bool isRelinked(const Change& change) { return linkOf(change.before) != linkOf(change.after); }

/// The id of the nearest layer or group that holds the first of the objects, and is not one of them.
std::string containerOutside(const Level& level, std::span<const Handle> handles) {
    for (const Handle container : ancestors(level, handles.front())) {
        if (level[container].kind() != Kind::Instance && std::ranges::find(handles, container) == handles.end())
            return level[container].id;
    }
    return {};
}

} // namespace

LinkedFiles& LinkedFiles::of(Document& document) {
    auto* links = document.findChild<LinkedFiles*>({}, Qt::FindDirectChildrenOnly);
    return links ? *links : *new LinkedFiles(document);
}

LinkedFiles::LinkedFiles(Document& document)
    : QObject(&document), document_(document), folder_(document.folder()), prefabs_(editorFiles()) {
    document.setAmender([this](const Level& level, const Edit& edit) {
        // A prefab that is newly named may have been written since it was last read.
        if (std::ranges::any_of(edit.changes, isRelinked))
            prefabs_.forget();
        LinkedTypes::of(document_).noteLinksMade(edit);
        return instanceNotes(level, edit, document_.folder().toStdString(), prefabs_);
    });
    connect(&document, &Document::changed, this, [this](const Edit& edit) {
        const Level& level = document_.level();
        if (level.firstOfKind(Kind::Instance) == Handle::None && level.firstOfKind(Kind::EntityType) == Handle::None)
            return;
        linksChanged_ = linksChanged_ || std::ranges::any_of(edit.changes, isRelinked);
    });
    connect(&document, &Document::historyChanged, this, [this] {
        if (std::exchange(linksChanged_, false)) {
            watchFiles();
            QTimer::singleShot(0, this, [this] {
                if (!document_.inGesture())
                    LinkedTypes::of(document_).update();
            });
        }
        if (std::exchange(updateWaits_, false))
            QTimer::singleShot(0, this, &LinkedFiles::update);
    });
    connect(&document, &Document::fileChanged, this, [this] {
        if (std::exchange(folder_, document_.folder()) != document_.folder())
            watchFiles();
    });
    connect(&watch_, &FileWatch::changed, this, [this] {
        update();
        ProblemTracker::of(document_).recheck();
    });
    update();
}

void LinkedFiles::editAsPrefab(const QString& label, const std::function<void(EditBuilder&)>& build) {
    EditBuilder edit(document_.base());
    build(edit);
    document_.replace(label, edit.finish());
}

void LinkedFiles::update() {
    updateWaits_ = document_.inGesture();
    if (updateWaits_)
        return;
    prefabs_.forget();
    ProjectLink::of(document_).update();
    LinkedTypes::of(document_).update();
    Problems refused;
    const auto follow = [&](const Level& level) {
        EditBuilder edit(level);
        refused = followPrefabs(edit, document_.folder().toStdString(), prefabs_);
        return edit.finish();
    };
    document_.follow(tr("Update from Linked Files"), dropped_.follow(document_.level(), follow));
    ProblemTracker::of(document_).report("prefabs", std::move(refused));
    watchFiles();
}

void LinkedFiles::watchFiles() {
    std::set<std::pair<Kind, std::string>> links;
    for (const Kind kind : {Kind::Instance, Kind::EntityType}) {
        for (const Handle handle : document_.level().ofKind(kind))
            links.emplace(kind, linkOf(document_.level().share(handle)));
    }
    QStringList files;
    for (const auto& [kind, link] : links) {
        if (link.empty())
            continue;
        files << resolvePath(document_.folder(), link);
        if (kind != Kind::Instance)
            continue;
        if (const Result<Prefab>& prefab = prefabs_.stored(files.last().toStdString()))
            std::ranges::transform(prefab->files, std::back_inserter(files), toQt);
    }
    watch_.setFiles(files);
}

Failure LinkedFiles::place(const QString& prefab, Vec2 position, std::span<const Handle> instead) {
    prefabs_.forget();
    const Result<Prefab>& loaded = prefabs_.stored(prefab.toStdString());
    if (loaded && loaded->files.contains(realPath(document_.path()).toStdString()))
        return Problem{
            .code = "prefab-cycle",
            .message = {JW_TEXT("the prefab \"%1\" would contain itself"), {document_.title().toStdString()}}};
    Object instance = Object::make(randomId("instance"), position, Instance{storedPath(document_.folder(), prefab)});
    instance.name = loaded && !loaded->level.settings().name.empty()
                        ? loaded->level.settings().name
                        : QFileInfo(prefab).completeBaseName().toStdString();
    instance.parent = instead.empty() ? document_.activeLayer() : containerOutside(document_.level(), instead);
    Failure failure;
    document_.edit(tr("Place Prefab"), [&](EditBuilder& edit) {
        if (const Result<Handle> placed = placeInstance(edit, document_.folder().toStdString(), instance, prefabs_);
            placed)
            removeWithDependants(edit, instead);
        else
            failure = placed.problem();
    });
    if (!failure)
        document_.select({document_.level().handleOf(instance.id)});
    return failure;
}

Failure LinkedFiles::revert(std::span<const Handle> instances) {
    Failure first;
    editAsPrefab(tr("Revert to Prefab"), [&](EditBuilder& edit) {
        first = revertInstances(edit, instances, document_.folder().toStdString(), prefabs_);
    });
    return first;
}

void LinkedFiles::detach(std::span<const Handle> instances) {
    editAsPrefab(tr("Detach from Prefab"), [&](EditBuilder& edit) {
        for (const Handle instance : instances)
            detachInstance(edit, instance);
    });
}

} // namespace jw::inline document
