#include "app/commands/solve/survey_output.h"

#include "game/hosts/qt/words.h"
#include "game/solver/survey/survey.h"

namespace jw::inline commands {

SearchEnd solveWithSurvey(SolveJob& job) {
    const Survey survey = std::move(*surveyLevel(job.start, {job.limits}));
    DataWriter& out = job.out;
    writeSolution(out, survey.route);
    out.key("survey").text(searchEndName(survey.end));
    out.key("traps").beginArray();
    for (const Trap& trap : survey.traps) {
        out.beginObject();
        writePlace(out, trap.position, trap.input);
        out.end();
    }
    out.end();
    out.key("unreached").beginArray();
    for (const Unreached& missed : survey.unreached)
        out.text(job.start[missed.zone].id);
    out.end();
    if (survey.end == SearchEnd::OutOfTime || survey.end == SearchEnd::OutOfMemory)
        job.notes << translated(JW_TEXT("The survey met its limits, so its lists are incomplete."));
    return survey.route.end;
}

} // namespace jw::inline commands
