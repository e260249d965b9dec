#include "game/session/attempt.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"
#include "game/session/entry_record.h"
#include "game/sim/recording.h"

#include <algorithm>

namespace jw::inline session {
namespace {

constexpr int attemptVersion = 1;

Drag dragFrom(const XmlRecord& record, RecordValues& values) {
    const std::optional<Points> points = parsePoints(record.text("points"));
    if (!points)
        values.refuse(record, "points");
    return {.tick = values.count(record, "tick", limits::scriptTicks), .points = points.value_or(Points())};
}

} // namespace

std::string writeAttempt(const Attempt& attempt) {
    XmlRecord root{.name = "attempt", .children = {entryRecord(attempt.entry)}};
    root.set("game", attempt.game).set("hash", digestText(attempt.hash));
    for (const Attempt::LevelPlayed& level : attempt.levels)
        root.children.emplace_back(XmlRecord{"played"})
            .set("level", level.name)
            .set("digest", digestText(level.digest));
    const Run run = runOf({.inputs = attempt.inputs});
    XmlRecord& input = root.children.emplace_back(XmlRecord{"input"}).set("script", run.input);
    for (const Drag& drag : run.drags)
        input.children.emplace_back(XmlRecord{"drag"})
            .setNumber("tick", drag.tick)
            .set("points", formatPoints(drag.points));
    return writeRecord(std::move(root), attemptVersion);
}

Result<Attempt> readAttempt(std::string_view utf8) {
    const Result<XmlRecord> root = readRecord(utf8, "attempt", attemptVersion);
    if (!root)
        return root.problem();
    RecordValues values;
    Attempt attempt;
    attempt.game = root->text("game");
    attempt.hash = digestFrom(*root, "hash", values);
    attempt.entry = entryFrom(values.child(*root, "entry"), values);
    for (const XmlRecord& child : root->children) {
        if (child.name == "played")
            attempt.levels.push_back({child.text("level"), digestFrom(child, "digest", values)});
    }
    const XmlRecord& input = values.child(*root, "input");
    Run run;
    run.input = input.text("script");
    for (const XmlRecord& child : input.children) {
        if (child.name == "drag")
            run.drags.push_back(dragFrom(child, values));
    }
    if (values.failure())
        return *values.failure();
    Result<Recording> recording = recordingOf(Level(), run);
    if (!recording) {
        Problem problem = recording.problem();
        problem.line = input.line;
        return problem;
    }
    attempt.inputs = std::move(recording->inputs);
    return attempt;
}

} // namespace jw::inline session
