#include "editor/workbench/art_offer.h"

#include "editor/document/document.h"
#include "editor/document/project/project_link.h"
#include "editor/formats/level_files.h"
#include "editor/formats/level_format.h"
#include "editor/formats/writing/art_copies.h"
#include "editor/formats/writing/project_folder.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/instances.h"
#include "game/project/level_paths.h"

#include <QDir>
#include <QMessageBox>

namespace jw::inline workbench {
namespace {

constexpr int yesNoCancel = QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel;

const char* copyQuestion(const QStringList& files) {
    if (std::ranges::none_of(files, isSoundPath))
        return JW_TEXT("Copy these pictures into the folder “art” beside the level?");
    return std::ranges::all_of(files, isSoundPath)
               ? JW_TEXT("Copy these sounds into the folder “sounds” beside the level?")
               : JW_TEXT("Copy these pictures and sounds into the folders “art” and “sounds” beside the level?");
}

int askToCopy(QWidget* parent, const char* question, const QStringList& files, int buttons) {
    constexpr qsizetype mostListed = 8;
    QStringList lines;
    for (const QString& file : files.mid(0, mostListed))
        lines << QDir::toNativeSeparators(realPath(file));
    if (files.size() > mostListed)
        lines << translated(JW_TEXT("…and %1 more")).arg(files.size() - mostListed);
    lines << QString()
          << translated(
                 JW_TEXT("They lie outside the project folder, so others will not have them, and an export takes "
                         "them only if you allow it."));
    return askUser(parent, Severity::Warning, translated(question), lines.join('\n'), buttons);
}

bool placeCopies(QWidget* parent, const QString& folder, const std::vector<OutputFile>& files) {
    const Failure failure = WriteGate().place(folder, files);
    if (failure)
        tellFailure(parent, translated(JW_TEXT("The files could not be copied.")), wordsWithPlace(*failure));
    return !failure;
}

bool areAllThere(const QString& folder, const std::vector<OutputFile>& files) {
    return std::ranges::all_of(files, [&](const OutputFile& file) { return QDir(folder).exists(file.path); });
}

/// The prefab as a file in "prefabs" beside the level. The instances inside it become groups, since their own prefabs
/// would bring the old paths back.
Result<OutputFile> prefabWithCopies(const Prefab& prefab, const ArtCopies& copies, const QString& levelFolder) {
    Level level = prefab.level;
    EditBuilder edit(level);
    for (const Handle instance : level.ofKind(Kind::Instance))
        detachInstance(edit, instance);
    level.apply(edit.finish());
    level.apply(copies.relink(level, toQt(prefab.folder)));
    level.apply(rebasePaths(level, toQt(prefab.folder), levelFolder + "/prefabs"));
    const Result<QByteArray> text = reopenableText(level);
    if (!text)
        return text.problem();
    const QString name = "prefabs/" + QFileInfo(toQt(prefab.path)).completeBaseName() + ".jwl";
    return OutputFile{
        firstName(name, [&](const QString& each) { return WriteGate().mayPlace(levelFolder + '/' + each, *text); }),
        *text};
}

void copyArtOnFirstSave(QWidget* parent, Document& document, const QString& folder) {
    const QString source = document.folder();
    QStringList taken =
        document.importedFiles().isEmpty() ? QStringList() : artToImport(document.level(), source, folder);
    QStringList others = ProjectFolder(folder).outside(mediaOf(document.level(), source));
    others.removeIf([&taken](const QString& path) { return taken.contains(path); });
    if (!others.isEmpty() &&
        askToCopy(parent, copyQuestion(others), others, QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes)
        taken << others;
    const ArtCopies copies(folder, taken);
    if (!copies.files().empty() && placeCopies(parent, folder, copies.files()))
        document.apply(translated(JW_TEXT("Copy Art In")), copies.relink(document.level(), source));
}

} // namespace

std::optional<QStringList> offerToCopyArt(QWidget* parent, const Document& document, const QStringList& chosen) {
    if (document.path().isEmpty())
        return chosen;
    const QString& folder = document.folder();
    const ProjectFolder project(folder, ProjectLink::projectPathOf(document));
    QStringList art;
    for (const QString& path : chosen) {
        // An atlas is copied whole, if it or any of its pages lies elsewhere.
        if (const QStringList files = withAtlasPages({path}); !project.outside(files).isEmpty())
            art << files;
    }
    art.removeDuplicates();
    const ArtCopies copies(folder, art);
    const int answer = areAllThere(folder, copies.files())
                           ? QMessageBox::Yes
                           : askToCopy(parent, copyQuestion(art), project.outside(art), yesNoCancel);
    if (answer == QMessageBox::No)
        return chosen;
    if (answer != QMessageBox::Yes || !placeCopies(parent, folder, copies.files()))
        return std::nullopt;
    QStringList used;
    for (const QString& path : chosen)
        used << copies.copyOf(path);
    return used;
}

bool offerToCopyArt(QWidget* parent, const Document& document, Level& objects) {
    const QString& folder = document.folder();
    const QStringList art = mediaOf(objects, folder);
    const std::optional<QStringList> used = offerToCopyArt(parent, document, art);
    if (!used)
        return false;
    objects.apply(replacePaths(objects, [&](const std::string& stored) {
        const qsizetype index = art.indexOf(resolvePath(folder, stored));
        return index < 0 || used->at(index) == art[index] ? stored : storedPath(folder, used->at(index));
    }));
    return true;
}

std::optional<QString> offerToCopyPrefab(QWidget* parent, const Document& document, const QString& prefab) {
    const QString& folder = document.folder();
    PrefabFiles prefabs(editorFiles());
    const Result<Prefab>& loaded = prefabs.get(prefab.toStdString());
    if (!loaded || document.path().isEmpty())
        return prefab;
    const QStringList outside = ProjectFolder(folder, ProjectLink::projectPathOf(document))
                                    .outside(mediaOf(loaded->level, toQt(loaded->folder)));
    const ArtCopies copies(folder, outside);
    if (copies.files().empty())
        return prefab;
    const Result<OutputFile> copy = prefabWithCopies(*loaded, copies, folder);
    if (!copy)
        return prefab;
    std::vector<OutputFile> files = copies.files();
    files.push_back(*copy);
    const char* question = JW_TEXT("Copy the prefab and these files of it into the level’s folder, and use the copy?");
    const int answer =
        areAllThere(folder, files) ? QMessageBox::Yes : askToCopy(parent, question, outside, yesNoCancel);
    if (answer == QMessageBox::No)
        return prefab;
    if (answer == QMessageBox::Yes && placeCopies(parent, folder, files))
        return folder + '/' + copy->path;
    return std::nullopt;
}

void addArtCopyingOnFirstSave(Workbench& workbench) {
    QObject::connect(&workbench, &Workbench::documentAboutToSave, &workbench,
                     [&workbench](Document& document, const QString& path) {
                         if (document.path().isEmpty())
                             copyArtOnFirstSave(workbench.window(), document, folderOfFile(path));
                     });
}

} // namespace jw::inline workbench
