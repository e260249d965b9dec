#include "editor/formats/desktop/desktop_format.h"

#include "editor/formats/desktop/desktop_contents.h"
#include "editor/formats/desktop/desktop_player.h"
#include "editor/formats/desktop/windows_icon.h"
#include "game/project/portable_paths.h"

#include <QRegularExpression>

namespace jw::inline formats {
namespace {

QString systemOf(const ExportJob& job) { return job.options.system.isEmpty() ? thisSystem() : job.options.system; }

Failure missingDesktopPlayer(const ExportJob& job) {
    const Result<DesktopPlayer> player = findDesktopPlayer(systemOf(job));
    return player ? Failure() : player.problem();
}

/// The title, as far as a file on any system can have it.
QString programNameOf(const QString& title, const std::vector<OutputFile>& beside) {
    static const QRegularExpression unfit(R"([<>:\x22|?*/\\\p{C}])");
    static const QRegularExpression ends("^[-. ]+|[. ]+$");
    const std::u32string letters = QString(title).replace(unfit, " ").simplified().toStdU32String();
    const QString name = QString::fromStdU32String(letters.substr(0, 50)).remove(ends);
    const bool taken = std::ranges::any_of(beside, [&name](const OutputFile& file) {
        return file.path.section('/', 0, 0).compare(name, Qt::CaseInsensitive) == 0;
    });
    return name.isEmpty() ? "Game" : taken || !windowsAllowsName(name.toStdString()) ? "Play " + name : name;
}

Result<std::vector<OutputFile>> desktopGameFiles(const ExportJob& job, std::span<const GameLevel> levels,
                                                 ImageStore& images) {
    const Result<DesktopPlayer> player = findDesktopPlayer(systemOf(job));
    Result<std::vector<OutputFile>> files = player ? readDesktopPlayer(*player) : player.problem();
    if (!files)
        return files;
    OutputFile program = std::move(files->back());
    files->pop_back();

    DesktopContents contents(images);
    shipGame(job, levels, contents);
    if (Failure clash = systemOf(job) == "windows" ? contents.unfitForWindows() : Failure())
        return *clash;
    files->insert(files->end(), contents.files().begin(), contents.files().end());

    program.path = programNameOf(titleOfGame(*job.game, job.level), *files);
    if (systemOf(job) == "windows") {
        program.path += ".exe";
        if (const QImage icon = iconOfGame(*job.game, images, windowsIconSides.back()); !icon.isNull())
            replaceWindowsIcon(program.bytes, icon);
    }
    files->push_back(std::move(program));
    return files;
}

} // namespace

Publisher desktopPublisher() { return {"desktop", missingDesktopPlayer, desktopGameFiles, "data/"}; }

Format desktopFormat() {
    return {.key = "desktop",
            .label = JW_TEXT("Desktop game"),
            .extensions = {"zip"},
            .write = [](const ExportJob& job) { return publishedFiles(desktopPublisher(), job); },
            .isFolder = true,
            .writesGame = true};
}

} // namespace jw::inline formats
