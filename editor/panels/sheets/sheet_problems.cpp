#include "editor/panels/sheets/sheet_problems.h"

#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/panels/sprites/sprite_dialogs.h"
#include "editor/workbench/art_offer.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/validators/sheet_size.h"

#include <QFileInfo>

namespace jw::inline panels {
namespace {

Fix choosingAnotherSheet(Workbench& workbench, Handle tileset) {
    return {JW_TEXT("Choose another image…"), [&workbench, tileset](EditBuilder& edit) {
                const Document& document = workbench.document();
                const QString path =
                    askForImage(workbench.window(), translated(JW_TEXT("Choose the Sheet")), document.folder());
                const auto used = path.isEmpty() ? std::nullopt : offerToCopyArt(workbench.window(), document, {path});
                if (used && edit.level().contains(tileset) && edit.level()[tileset].as<Tileset>())
                    edit.change(tileset).as<Tileset>()->image = storedPath(document.folder(), used->front());
            }};
}

void reportSheets(Workbench& workbench, Document& document) {
    const Level& level = document.level();
    Problems problems;
    for (const Handle handle : level.ofKind(Kind::Tileset)) {
        const std::string& image = level[handle].as<Tileset>()->image;
        const QString path = resolvePath(document.folder(), image);
        // One that is missing is a problem as any file is.
        if (image.empty() || !QFileInfo(path).isFile())
            continue;
        const Result<QImage> sheet = workbench.images().image(path);
        Failure problem = sheet ? sheetSizeProblem(level, handle, sheet->width(), sheet->height())
                                : problemAbout(level, handle, Severity::Warning, sheet.problem().code,
                                               {JW_TEXT("the sheet \"%2\" of \"%1\" cannot be used. %3"),
                                                {displayName(level[handle]), image,
                                                 translated(sheet.problem().message).toStdString()}});
        if (problem && !problem->fix)
            problem->fix = choosingAnotherSheet(workbench, handle);
        if (problem)
            problems.push_back(std::move(*problem));
    }
    ProblemTracker::of(document).report("sheets", std::move(problems));
}

} // namespace

void addSheetProblems(Workbench& workbench) {
    QObject::connect(&workbench, &Workbench::documentAdded, &workbench, [&workbench](Document& document) {
        const auto report = [&workbench, &document] { reportSheets(workbench, document); };
        QObject::connect(&workbench.images(), &ImageStore::changed, &document, report);
        QObject::connect(&document, &Document::changed, &document, [report](const Edit& edit) {
            if (std::ranges::any_of(edit.changes, [](const Change& change) {
                    const Kind kind = (change.after ? change.after : change.before)->kind();
                    return kind == Kind::Tileset || kind == Kind::Material;
                }))
                report();
        });
        report();
    });
}

} // namespace jw::inline panels
