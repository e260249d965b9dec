#include "app/commands/solve/survey_output.h"

#include "app/commands/solve/game_output.h"
#include "app/commands/solve/why_output.h"
#include "game/hosts/qt/words.h"

#include <QElapsedTimer>

namespace jw::inline commands {
namespace {

/// Gives it as words for a person.
QString writeTrap(DataWriter& out, const Level& level, const Trap& trap, const std::string& levelName) {
    QStringList english;
    QStringList words;
    for (const Message& sentence : trap.words) {
        english << QString::fromStdString(sentence.english());
        words << translated(sentence);
    }
    out.beginObject();
    writePlace(out, trap.position, trap.input);
    out.key("cause").text(trapCauseName(trap.cause));
    out.key("id").text(level.contains(trap.object) ? level[trap.object].id : std::string());
    out.key("text").text(english.join(' ').toStdString());
    if (!levelName.empty())
        out.key("level").text(levelName);
    if (trap.lastChance) {
        out.key("last-chance").beginObject();
        out.key("tick").number(trap.lastChance->tick);
        writePlace(out, trap.lastChance->position, trap.lastChance->wayOut);
        out.end();
    }
    out.end();
    return words.join(' ');
}

/// A room without a path is the file itself.
void writeSurvey(SolveJob& job, const GameSurvey& survey) {
    DataWriter& out = job.out;
    const auto nameOf = [&](const RoomSurvey& room) {
        return room.path.empty() ? room.path : job.game.source.nameOf(room.path);
    };
    const auto idOf = [&](const RoomSurvey& room, const Unreached& missed) {
        return (room.path.empty() ? "" : nameOf(room) + '#') + room.level[missed.zone].id;
    };
    const auto note = [&](const RoomSurvey& room, const QString& words) {
        if (!words.isEmpty())
            job.notes << (room.path.empty() ? words : QString::fromStdString(nameOf(room)) + ": " + words);
    };
    out.key("survey").text(searchEndName(survey.end));
    out.key("traps").beginArray();
    for (const RoomSurvey& room : survey.rooms)
        for (const Trap& trap : room.traps)
            note(room, writeTrap(out, room.level, trap, nameOf(room)));
    out.end();
    out.key("unreached").beginArray();
    for (const RoomSurvey& room : survey.rooms)
        for (const Unreached& missed : room.unreached)
            out.text(idOf(room, missed));
    out.end();
    out.key("why-unreached").beginObject();
    for (const RoomSurvey& room : survey.rooms)
        for (const Unreached& missed : room.unreached)
            if (!missed.why.chain.empty())
                note(room, writeChain(out.key(idOf(room, missed)), room.level, missed.why, nameOf(room)));
    out.end();
    job.notes.removeDuplicates();
    if (survey.end != SearchEnd::Finished && survey.end != SearchEnd::NoPlayer)
        job.notes << translated(JW_TEXT("The survey met its limits, so its lists are incomplete."));
}

SearchEnd surveyThroughDoors(SolveJob& job) {
    QElapsedTimer clock;
    clock.start();
    SearchLimits rest = job.limits;
    job.limits.seconds /= 2;
    const GameProof proof = solveGame(job);
    explainFailure(job, proof);
    rest.seconds -= static_cast<double>(clock.elapsed()) / 1000;
    GameProof surveyed = proof;
    if (!job.game.source.whole)
        std::erase_if(surveyed.rooms, [&](const RoomProof& room) { return room.path != job.game.source.start; });
    GameSurvey survey = surveyGame(job.game.source, surveyed, rest);
    if (!job.game.source.whole && !survey.rooms.empty())
        survey.rooms.front().path.clear();
    writeSurvey(job, survey);
    return proof.end;
}

} // namespace

SearchEnd solveWithSurvey(SolveJob& job) {
    if (spansLevels(job))
        return surveyThroughDoors(job);
    Survey survey = std::move(*surveyLevel(job.start, {job.limits}));
    writeSolution(job.out, survey.route);
    if (!survey.route.found() && !survey.route.trail.player.empty())
        writeWhy(job, job.start, survey.why);
    writeSurvey(job, {survey.end, {{{}, job.start, std::move(survey.unreached), std::move(survey.traps)}}});
    return survey.route.end;
}

} // namespace jw::inline commands
