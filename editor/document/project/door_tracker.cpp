#include "editor/document/project/door_tracker.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/document/problem_tracker.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/project/door_problems.h"

#include <QPointer>

namespace jw::inline document {
namespace {

bool touchesExits(const Change& change) {
    const auto isExit = [](const ObjectPtr& it) {
        return isZoneOf(it.get(), ZoneType::Door) || isZoneOf(it.get(), ZoneType::Goal);
    };
    const ObjectPtr& either = change.before ? change.before : change.after;
    return isExit(change.before) || isExit(change.after) || (either->as<Player>() && !(change.before && change.after));
}

} // namespace

DoorTracker::DoorTracker(OpenProject& project, QObject* parent) : QObject(parent), project_(project) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(100);
    connect(&quiet_, &QTimer::timeout, this, &DoorTracker::check);
    connect(&project, &OpenProject::changed, &quiet_, qOverload<>(&QTimer::start));
    connect(&watch_, &FileWatch::changed, &quiet_, qOverload<>(&QTimer::start));
}

void DoorTracker::adopt(Document& document) {
    connect(&document, &Document::changed, this, [this](const Edit& edit) {
        if (std::ranges::any_of(edit.changes, touchesExits))
            quiet_.start();
    });
    connect(&document, &Document::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&document, &QObject::destroyed, &quiet_, qOverload<>(&QTimer::start));
    quiet_.start();
}

void DoorTracker::check() {
    checking_.cancel();
    QStringList watched;
    for (Document* document : project_.documents()) {
        const Level exits = exitsOf(document->base());
        if (exits.firstOfKind(Kind::Zone) == Handle::None) {
            ProblemTracker::of(*document).report("doors", {});
            continue;
        }
        for (const Handle exit : exits.handles())
            forEachFile(exits[exit], [&](const std::string& to) { watched << resolvePath(document->folder(), to); });
        checking_.enqueue([game = project_.gameOf(*document), level = document->base(),
                           asker = QPointer(document)](const Job::Link& link) {
            link.post([asker, found = DoorCheck(game).of(level, game.start)] {
                if (asker)
                    ProblemTracker::of(*asker).report("doors", found);
            });
        });
    }
    watch_.setFiles(watched);
}

} // namespace jw::inline document
