#include "app/commands/solve/game_output.h"

#include "game/hosts/qt/words.h"

namespace jw::inline commands {
namespace {

void writeHeld(DataWriter& out, const Inventory& inventory) {
    out.beginArray();
    for (const std::string& name : namesOfHeld(inventory))
        out.text(name);
    out.end();
}

void writeVisits(DataWriter& out, const GameSource& game, const GameRoute& route) {
    out.beginArray();
    for (const GameLeg& leg : route) {
        out.beginObject();
        out.key("exit").text(leg.exit);
        out.key("level").text(game.nameOf(leg.entry.path));
        out.key("tick").number(leg.firstTick);
        out.end();
    }
    out.end();
}

void writeWorld(SolveJob& job, const GameProof& proof) {
    const GameSource& game = job.game.source;
    DataWriter& out = job.out;
    out.key("explored").text(searchEndName(proof.explored));
    out.key("order").beginArray();
    for (const RoomProof& room : proof.rooms) {
        if (!room.entry)
            continue;
        out.beginObject();
        writeHeld(out.key("gains"), room.gains);
        writeHeld(out.key("holds"), room.entry->arrival.inventory);
        out.key("input").text(formatInputScript(room.input));
        out.key("level").text(game.nameOf(room.path));
        out.end();
    }
    out.end();
    out.key("unreached-levels").beginArray();
    for (const RoomProof& room : proof.rooms)
        if (!room.entry)
            out.text(game.nameOf(room.path));
    out.end();
    out.key("dead-ends").beginArray();
    for (const DeadEnd& end : proof.deadEnds) {
        out.beginObject();
        out.key("door").text(end.entry.arrival.door);
        writeHeld(out.key("holds"), end.entry.arrival.inventory);
        out.key("input").text(formatInputScript(end.input));
        out.key("level").text(game.nameOf(end.entry.path));
        out.key("reason").text(searchEndName(end.end));
        out.end();
    }
    out.end();
    if (proof.found() && proof.explored != SearchEnd::Finished)
        job.notes << translated(JW_TEXT("The search met its limits, so it may have missed levels and dead ends."));
}

} // namespace

bool spansLevels(const SolveJob& job) {
    return job.game.source.whole || std::ranges::any_of(job.start.ofKind(Kind::Zone), [&](Handle zone) {
               return isZoneOf(&job.start[zone], ZoneType::Door);
           });
}

void writeGameRoute(SolveJob& job, const GameProof& proof) {
    const GameSource& game = job.game.source;
    for (const RoomProof& room : proof.rooms)
        if (Failure error = room.error) {
            error->file.clear();
            printProblem(*error, pathAsGiven(room.path, job.path));
        }
    DataWriter& out = job.out;
    const InputScript input = inputOf(proof.route);
    out.key("found").flag(proof.found());
    if (proof.found()) {
        out.key("input").text(formatInputScript(input));
        out.key("ticks").number(static_cast<double>(input.size()));
        out.key("jumps").beginArray();
        for (const GameLeg& leg : proof.route)
            writeJumps(out, leg.route->jumps, leg.firstTick);
        out.end();
        if (spansLevels(job))
            writeVisits(out.key("visits"), game, proof.route);
        return;
    }
    out.key("reason").text(searchEndName(proof.end));
    if (!proof.route.empty() && proof.route.back().exit.empty()) {
        out.key("furthest").beginObject();
        writePlace(out, proof.route.back().route->progress.furthest, input);
        if (spansLevels(job))
            out.key("level").text(game.nameOf(proof.route.back().entry.path));
        out.end();
    }
}

GameProof solveGame(SolveJob& job) {
    const GameSource& game = job.game.source;
    Result<GameProof> proof = proveGame(game, {.limits = job.limits, .explores = game.whole});
    // The start was read a moment ago.
    if (!proof) {
        printProblem(proof.problem(), job.path);
        proof = GameProof{};
    }
    writeGameRoute(job, *proof);
    if (game.whole)
        writeWorld(job, *proof);
    return std::move(*proof);
}

std::optional<std::vector<GameObject>> objectsToAvoid(const SolveJob& job) {
    const GameSource& game = job.game.source;
    const QStringList asked = job.parser.values("without");
    std::vector<GameObject> objects;
    QStringList unknown = asked;
    forEachLevel(game, [&](const std::string& path, const Result<Level>& level) {
        const std::string prefix = game.nameOf(path) + '#';
        for (const QString& name : asked) {
            std::string id = name.toStdString();
            if (level && !level->find(id) && id.starts_with(prefix))
                id.erase(0, prefix.size());
            if (level && level->find(id)) {
                objects.push_back({path, id});
                unknown.removeAll(name);
            }
        }
    });
    for (const QString& name : unknown)
        printMessage(translated(JW_TEXT("%1: --without names \"%2\", but no object has that id.")).arg(job.path, name));
    return unknown.empty() ? std::optional(objects) : std::nullopt;
}

SearchEnd solveWithout(SolveJob& job, std::vector<GameObject> objects) {
    Result<ShortCut> cut = findShortCut(job.game.source, {.limits = job.limits, .without = std::move(objects)});
    if (!cut) {
        printProblem(cut.problem(), job.path);
        cut = ShortCut{};
    }
    writeGameRoute(job, cut->alive);
    if (const std::optional<GameProof>& dying = cut->dying) {
        job.out.key("with-death").beginObject();
        job.out.key("found").flag(dying->found());
        if (dying->found()) {
            job.out.key("input").text(formatInputScript(inputOf(dying->route)));
            job.notes << translated(JW_TEXT("It can be skipped by a route with a death on the way."));
        } else {
            job.out.key("reason").text(searchEndName(dying->end));
        }
        job.out.end();
    }
    return cut->alive.end;
}

} // namespace jw::inline commands
