#include "editor/formats/level_files.h"

#include "game/audio/cues.h"
#include "game/hosts/qt/audio/sound_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/edits/references.h"
#include "game/level/validators/validate.h"
#include "game/project/inheritance.h"
#include "game/project/loader.h"
#include "game/project/portable_paths.h"

#include <QFileInfo>

#include <algorithm>

namespace jw::inline formats {
namespace {

/// What a file is that another editor keeps beside its maps; null for any other.
const char* partOfAnotherEditor(const QString& extension) {
    const auto isOneOf = [&](const QStringList& list) { return list.contains(extension, Qt::CaseInsensitive); };
    return isOneOf({"tsx", "tsj"}) ? JW_TEXT("this is a tileset of Tiled's; open a map that uses it")
           : isOneOf({"tx", "tj"}) ? JW_TEXT("this is a template of Tiled's; open a map that uses it")
           : isOneOf({"tiled-project", "tiled-session"})
               ? JW_TEXT("this holds Tiled's settings for a project; open one of its maps or worlds")
           : isOneOf({"ldtkl"}) ? JW_TEXT("this is one level of an LDtk project; open the project's .ldtk file")
                                : nullptr;
}

/// Of the formats with the file's extension, the one that recognises its text, or else the last. Anything with an
/// extension that no format has is taken for a level.
Result<const Format*> formatForInput(const QString& path, const QByteArray& text) {
    const QString extension = QFileInfo(path).suffix();
    if (isProjectPath(path.toStdString()))
        return Problem{.code = "not-a-level", .message = {JW_TEXT("this is a project, where one level is needed")}};
    if (const char* what = partOfAnotherEditor(extension))
        return Problem{.code = "cannot-import", .message = {what}};
    const Format* last = nullptr;
    bool known = false;
    for (const Format& format : allFormats()) {
        if (!format.extensions.contains(extension, Qt::CaseInsensitive))
            continue;
        known = true;
        if (format.read && (!format.recognises || format.recognises(text)))
            return &format;
        if (format.read)
            last = &format;
    }
    if (known && !last)
        return Problem{.code = "cannot-import",
                       .message = {JW_TEXT("a .%1 file can be exported, but not imported"), {extension.toStdString()}}};
    return last ? last : allFormats().data();
}

class ImportingFiles final : public InstalledFiles {
public:
    Result<Level> storedLevel(const std::string& path) const override {
        Result<LoadedLevel> loaded = loadStoredLevel(toQt(path), {.addsPlayer = false});
        return loaded ? Result<Level>(std::move(loaded->level)) : loaded.problem();
    }
};

void followLinks(LoadedLevel& loaded, std::optional<ProjectFile> project) {
    if (project)
        loaded.project = std::make_shared<const ProjectFile>(std::move(*project));
    std::ranges::move(bringUpToDate(loaded.level, loaded.folder.toStdString(), editorFiles(), loaded.project.get()),
                      std::back_inserter(loaded.warnings));
}

Failure soundProblem(const Level& level, Handle handle, const std::string& stored, const QFileInfo& file) {
    if (!file.exists())
        return problemAbout(level, handle, Severity::Warning, "missing-sound",
                            {JW_TEXT("the sound \"%1\" is missing; put it back, or choose another"), {stored}});
    const Sound* sound = level[handle].as<Sound>();
    const Failure why = whyUnplayable(file.filePath(), sound && isMusic(sound->cue));
    if (!why)
        return std::nullopt;
    return problemAbout(
        level, handle, Severity::Warning, "bad-sound",
        {JW_TEXT("the sound \"%1\" cannot be played: %2; save it anew as WAV or Ogg Vorbis, or choose another"),
         {stored, translated(why->message).toStdString()}});
}

Failure spellingProblem(const Level& level, Handle handle, const QString& folder, const std::string& stored) {
    const std::optional<PathWarning> warning = pathWarning(editorFiles(), folder.toStdString(), stored);
    if (!warning)
        return std::nullopt;
    Problem problem = problemAbout(level, handle, Severity::Warning, warning->code, warning->message);
    if (warning->better)
        problem.fix = {JW_TEXT("Spell it as the file is"), [=, better = *warning->better](EditBuilder& edit) {
                           rewriteFiles(edit.change(handle),
                                        [&](std::string& path) { path = path == stored ? better : path; });
                       }};
    return problem;
}

} // namespace

const FileSystem& editorFiles() {
    static const ImportingFiles files;
    return files;
}

Result<LoadedLevel> loadStoredLevel(const QString& path, const ImportOptions& options) {
    const ReadLog log;
    const Result<QByteArray> text = readTextFile(path);
    if (!text)
        return text.problem();
    const Result<const Format*> format = formatForInput(path, *text);
    if (!format)
        return format.problem();
    Result<Imported> imported = (*format)->read({path, *text, options});
    if (!imported)
        return imported.problem();
    LoadedLevel loaded{std::move(imported->level), std::move(imported->notes), *format, folderOfFile(path),
                       log.files()};
    loaded.game = std::move(imported->game);
    loaded.options = options;
    return loaded;
}

Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options) {
    const ReadLog log;
    Result<LoadedLevel> loaded = loadStoredLevel(path, options);
    if (!loaded)
        return loaded;
    followLinks(*loaded, findProject(absolutePath(path).toStdString(), editorFiles(), &loaded->warnings));
    loaded->inputs = log.files();
    return loaded;
}

Result<LoadedLevel> loadListedLevel(const QString& path, ProjectFile project) {
    const ReadLog log;
    Result<LoadedLevel> loaded = loadStoredLevel(path);
    if (!loaded)
        return loaded;
    ReadLog::note(toQt(project.path));
    followLinks(*loaded, std::move(project));
    loaded->inputs = log.files();
    return loaded;
}

ExportJob exportJobFor(const LoadedLevel& loaded, const QString& path, const ExportOptions& options) {
    return {loaded.level,     loaded.folder, path,
            options,          loaded.inputs, loaded.imported() ? QString() : loaded.inputs.value(0),
            loaded.imported()};
}

void rebasePaths(Object& object, const QString& fromFolder, const QString& toFolder) {
    project::rebasePaths(object, absolutePath(fromFolder).toStdString(), absolutePath(toFolder).toStdString(),
                         editorFiles());
}

Edit rebasePaths(const Level& level, const QString& fromFolder, const QString& toFolder) {
    return project::rebasePaths(level, absolutePath(fromFolder).toStdString(), absolutePath(toFolder).toStdString(),
                                editorFiles());
}

Problems fileProblems(const Level& level, Handle handle, const QString& folder) {
    Problems found;
    const Object& object = level[handle];
    forEachFile(object, [&](const std::string& path) {
        if (Failure problem = spellingProblem(level, handle, folder, path))
            found.push_back(std::move(*problem));
        if (isZoneOf(&object, ZoneType::Door))
            return;
        const QFileInfo file(resolvePath(folder, path));
        if (object.as<Sound>() || object.as<Speaker>()) {
            if (Failure problem = soundProblem(level, handle, path, file))
                found.push_back(std::move(*problem));
            return;
        }
        if (file.isFile())
            return;
        const bool pictured = object.as<Sprite>() || object.as<Tileset>() || object.as<Look>();
        const std::string_view code = pictured                          ? "missing-image"
                                      : object.kind() == Kind::Instance ? "missing-prefab"
                                                                        : "missing-file";
        const char* text = file.exists()
                               ? JW_TEXT("\"%1\" names \"%2\", which is a folder, a pipe or a device, not a file")
                               : JW_TEXT("\"%1\" names the file \"%2\", which is missing");
        found.push_back(problemAbout(level, handle, Severity::Warning, code, {text, {displayName(object), path}}));
    });
    return found;
}

Problems allProblems(const LoadedLevel& loaded) {
    Problems found = validate(loaded.level);
    found.insert(found.end(), loaded.notes.begin(), loaded.notes.end());
    found.insert(found.end(), loaded.warnings.begin(), loaded.warnings.end());
    for (const Handle handle : loaded.level.handles())
        std::ranges::move(fileProblems(loaded.level, handle, loaded.folder), std::back_inserter(found));
    std::ranges::stable_sort(found, {}, &Problem::line);
    for (Problem& problem : found) {
        if (!loaded.project || !loaded.level.contains(problem.handle) || !isInherited(loaded.level, problem.handle))
            continue;
        problem.file = loaded.project->path;
        if (problem.line == 0)
            problem.line = loaded.level[problem.handle].extras->inheritance.base->line;
    }
    return found;
}

} // namespace jw::inline formats
