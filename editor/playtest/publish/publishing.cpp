#include "editor/playtest/publish/publishing.h"

#include "editor/formats/desktop/desktop_format.h"
#include "editor/formats/web/web_format.h"
#include "editor/formats/writing/exporting.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

namespace jw::inline playtest {
namespace {

constexpr std::size_t mostFindings = 300;

Finding findingIn(const GameSource& game, Problem problem, QString words) {
    if (problem.file.empty())
        words = words.left(1).toUpper() + words.mid(1);
    else
        words = translated(JW_TEXT("%1: %2")).arg(toQt(game.nameOf(problem.file)), words);
    return {std::move(problem), std::move(words)};
}

Publisher publisherFor(const PublishChoice& choice) {
    return choice.target == "web" ? webPublisher() : desktopPublisher();
}

Publication publicationOf(const ExportJob& job, const PublishChoice& choice) {
    if (const Failure failure = job.game->whole ? startProblem(*job.game) : Failure())
        return {.exported = {}, .problems = {foundIn(job.game->path, *failure)}};
    return planPublication(publisherFor(choice), job);
}

PublishReport reportOn(const ExportJob& job, const Publication& publication) {
    PublishReport report;
    Problems problems = publication.problems;
    const auto warnings = std::stable_partition(problems.begin(), problems.end(),
                                                [](const Problem& each) { return each.severity == Severity::Error; });
    report.errors = static_cast<int>(warnings - problems.begin());
    report.warnings = static_cast<int>(problems.end() - warnings);
    if (std::ranges::count(problems, outsideProjectCode, &Problem::code) > 0) {
        for (const QString& file : artOutsideProject(job))
            report.outsideFolders << folderOfFile(realPath(file));
    }
    std::string loaded;
    Result<Level> level = Level();
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostFindings))) {
        const bool aboutObject = !problem.id.empty() && !problem.file.empty();
        if (aboutObject && std::exchange(loaded, problem.file) != problem.file)
            level = job.game->load(loaded);
        report.findings.push_back(
            findingIn(*job.game, problem,
                      aboutObject && level ? wordsAbout(*level, problem.message) : translated(problem.message)));
    }
    report.bytes = publication.bytes;
    if (publication.exported)
        report.files = static_cast<int>(publication.exported->files.size());
    return report;
}

} // namespace

PublishReport checkPublishing(const PublishedGame& game, const PublishChoice& choice, const Cancelled& cancelled) {
    const ExportJob job = game.job(choice, cancelled);
    return reportOn(job, publicationOf(job, choice));
}

PublishReport publishGame(const PublishedGame& game, const PublishChoice& choice, const QString& previewFolder,
                          const Cancelled& cancelled) {
    const ExportJob job = game.job(choice, cancelled);
    const Publication publication = publicationOf(job, choice);
    PublishReport report = reportOn(job, publication);
    if (!publication.exported || cancelled())
        return report;
    report.unwritten = writeExport(*formatByKey(publisherFor(choice).format), job.path, *publication.exported);
    if (report.unwritten)
        return report;
    if (choice.target != "web")
        report.page = isArchivePath(job.path) ? folderOfFile(job.path) : job.path;
    else if (!isArchivePath(job.path))
        report.page = job.path + "/index.html";
    else if (!previewFolder.isEmpty())
        report.page = publishGame(game, {previewFolder, choice.assetFolders}, {}, cancelled).page;
    return report;
}

std::vector<Finding> findingsOfProof(const GameSource& game, const GameProof& proof) {
    std::vector<Finding> findings;
    const auto warn = [&](const std::string& level, const char* words, const std::string& id,
                          std::optional<Vec2> where) {
        Finding finding = findingIn(game,
                                    {.severity = Severity::Warning,
                                     .code = "unproven",
                                     .message = {words},
                                     .id = id,
                                     .file = level,
                                     .where = where},
                                    translated(words));
        if (std::ranges::count(findings, finding.words, &Finding::words) == 0)
            findings.push_back(std::move(finding));
    };
    const bool searched = proof.end != SearchEnd::NoGoal && proof.end != SearchEnd::NoPlayer;
    if (!proof.found() && searched && !proof.route.empty())
        warn(proof.route.back().entry.path, JW_TEXT("The search for a win got no further than this."), {},
             proof.route.back().route->progress.furthest);
    for (const RoomProof& room : proof.rooms) {
        if (!room.entry && proof.explored == SearchEnd::Finished)
            warn(room.path, JW_TEXT("No way into this level was found."), {}, {});
    }
    for (const DeadEnd& end : proof.deadEnds) {
        if (proof.found() && end.end == SearchEnd::OutOfMoves)
            warn(end.entry.path, JW_TEXT("It can be entered without the means to leave."), end.entry.arrival.door, {});
    }
    return findings;
}

} // namespace jw::inline playtest
