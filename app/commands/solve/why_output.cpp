#include "app/commands/solve/why_output.h"

#include "game/hosts/qt/words.h"

namespace jw::inline commands {

QString writeChain(DataWriter& out, const Level& level, const Why& why, const std::string& levelName) {
    QStringList words;
    out.beginArray();
    for (const Reason& reason : why.chain) {
        out.beginObject();
        out.key("id").text(level.contains(reason.object) ? level[reason.object].id : std::string());
        if (!levelName.empty())
            out.key("level").text(levelName);
        out.key("reason").text(reason.key);
        out.key("text").text(reason.words.english());
        writePoint(out, reason.place);
        out.end();
        words << translated(reason.words);
    }
    out.end();
    return words.join(' ');
}

void writeWhy(SolveJob& job, const Level& level, const Why& why, const std::string& levelName) {
    if (const QString words = writeChain(job.out.key("why"), level, why, levelName); !words.isEmpty())
        job.notes << (levelName.empty() ? words : QString::fromStdString(levelName) + ": " + words);
}

void explainFailure(SolveJob& job, const Solution& solution) {
    if (!solution.found() && !solution.trail.player.empty())
        writeWhy(job, job.start, *explainNoRoute(job.start, {limitsForWhy(job.limits), {}, solution.input}));
}

void explainFailure(SolveJob& job, const GameProof& proof) {
    const GameSource& game = job.game.source;
    if (const auto found = proof.found() ? std::nullopt : explainNoRoute(game, proof, limitsForWhy(job.limits)))
        writeWhy(job, found->level, found->why, game.nameOf(found->path));
}

} // namespace jw::inline commands
