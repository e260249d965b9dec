#include "editor/formats/web/web_format.h"

#include "editor/formats/web/page.h"

#include <QFileInfo>

namespace jw::inline formats {
namespace {

Failure missingWebPlayer(const ExportJob&) {
    if (hasWebPlayer())
        return std::nullopt;
    return Problem{
        .code = "no-web-player",
        .message = {JW_TEXT("this Jumpwright was built without its web player, so it cannot publish; install its "
                            "package, or build it with the WebAssembly toolchain")}};
}

Result<std::vector<OutputFile>> webGameFiles(const ExportJob& job, std::span<const GameLevel> levels,
                                             ImageStore& images) {
    WebContents contents(images);
    shipGame(job, levels, contents);
    return pageFiles(*job.game, job.level, contents, images);
}

} // namespace

bool hasWebPlayer() { return QFileInfo::exists(webPlayerFile("player.wasm")); }

Publisher webPublisher() { return {"web", missingWebPlayer, webGameFiles, "data-"}; }

Format webFormat() {
    return {.key = "web",
            .label = JW_TEXT("Web game"),
            .extensions = {"zip"},
            .write = [](const ExportJob& job) { return publishedFiles(webPublisher(), job); },
            .isFolder = true,
            .writesGame = true};
}

} // namespace jw::inline formats
