#include "editor/panels/theme/theme_feature.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/writing/project_folder.h"
#include "editor/panels/theme/sound_choice.h"
#include "editor/panels/theme/theme_panel.h"
#include "editor/tools/create/placing.h"
#include "editor/workbench/dragged_files.h"
#include "editor/workbench/workbench.h"
#include "game/audio/cues.h"
#include "game/hosts/qt/audio/sound_files.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/project/file_system.h"

namespace jw::inline panels {
namespace {

/// Asks for a file in place of the one that the object names, for every object that names that one.
void chooseAnotherSound(Workbench& workbench, EditBuilder& edit, Handle handle) {
    const Level& level = edit.level();
    const Sound* sound = level[handle].as<Sound>();
    const std::string old = sound ? sound->file : level[handle].as<Speaker>()->file;
    const bool music = sound && isMusic(sound->cue);
    const std::vector<std::string> chosen =
        takeSoundsIn(workbench, askForSounds(workbench, toQt(fileNameOf(old)), false), music);
    if (chosen.empty())
        return;
    for (const Kind kind : {Kind::Sound, Kind::Speaker}) {
        for (const Handle each : level.ofKind(kind))
            rewriteFiles(edit.change(each), [&](std::string& file) { file = file == old ? chosen.front() : file; });
    }
}

} // namespace

ThemeFeature::ThemeFeature(Workbench& workbench, Canvas& canvas) : QObject(&workbench), workbench_(workbench) {
    auto* panel = new ThemePanel(workbench);
    workbench.addDock("theme", tr("Sounds and Looks"), panel, Qt::LeftDockWidgetArea, false);
    canvas.addDropHandler(
        {[](const QMimeData& data) { return !draggedFiles(data, isSoundPath).isEmpty(); },
         [this](const QMimeData& data, Vec2 at) { addSpeakers(draggedFiles(data, isSoundPath), at); }});
    rewatch_.setSingleShot(true);
    connect(&rewatch_, &QTimer::timeout, this, &ThemeFeature::watchSounds);
    connect(&workbench, &Workbench::documentAdded, this, &ThemeFeature::adopt);
    connect(&watch_, &FileWatch::changed, panel, &ThemePanel::refreshSoon);
    connect(&watch_, &FileWatch::changed, this, [this] {
        for (Document* document : workbench_.documents())
            ProblemTracker::of(*document).recheck();
    });
}

void ThemeFeature::addSpeakers(const QStringList& paths, Vec2 at) {
    const std::vector<std::string> files = takeSoundsIn(workbench_, paths, false);
    if (files.empty())
        return;
    Document& document = workbench_.document();
    Handles added;
    document.edit(addingLabel(Object::of(Kind::Speaker)), [&](EditBuilder& edit) {
        for (const std::string& file : files) {
            added.push_back(addToActiveLayer(edit, document, Object::make({}, at, Speaker{file})));
            at.x += 1.5;
        }
    });
    document.select(std::move(added));
}

void ThemeFeature::adopt(Document& document) {
    for (const char* code : {"missing-sound", "bad-sound"})
        ProblemTracker::of(document).offerFix(code, [this](const Problem& problem) {
            return Fix{JW_TEXT("Choose another sound…"), [this, handle = problem.handle](EditBuilder& edit) {
                           if (edit.level().contains(handle))
                               chooseAnotherSound(workbench_, edit, handle);
                       }};
        });
    connect(&document, &Document::changed, this, [this](const Edit& edit) {
        if (std::ranges::any_of(edit.changes, [](const Change& change) {
                return change.after && (change.after->as<Sound>() || change.after->as<Speaker>());
            }))
            rewatch_.start();
    });
    watchSounds();
}

void ThemeFeature::watchSounds() {
    QStringList files;
    for (const Document* document : workbench_.documents())
        files << soundsOf(document->level(), document->folder());
    watch_.setFiles(files);
}

} // namespace jw::inline panels
