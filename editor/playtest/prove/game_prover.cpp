#include "editor/playtest/prove/game_prover.h"

#include "editor/document/open_project.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/prove/lead_in.h"
#include "editor/playtest/prove/prover.h"
#include "editor/tools/overlay.h"
#include "game/hosts/qt/words.h"

namespace jw::inline playtest {

namespace {

LevelBadge badgeOfRoom(const GameProof& proof, const RoomProof& room, int order) {
    if (room.error)
        return {};
    if (!room.entry) {
        if (proof.explored != SearchEnd::Finished)
            return {"pending", runInk::neutral, GameProver::tr("Not reached before the search met its limits.")};
        return {"failed", ink::error, GameProver::tr("No way into this level was found.")};
    }
    const QString held = heldWords(room.entry->arrival.inventory);
    LevelBadge badge{"passed", runInk::good,
                     held.isEmpty() ? GameProver::tr("It opens as number %1.").arg(order)
                                    : GameProver::tr("It opens as number %1, with: %2.").arg(order).arg(held),
                     order, heldWords(room.gains)};
    if (!badge.gains.isEmpty())
        badge.words += ' ' + GameProver::tr("It gives: %1.").arg(badge.gains);
    const auto end = std::ranges::find(proof.deadEnds, room.path, [](const DeadEnd& it) { return it.entry.path; });
    if (end != proof.deadEnds.end()) {
        badge.icon = "failed";
        badge.colour = ink::warning;
        badge.words += ' ' + (end->end == SearchEnd::OutOfMoves
                                  ? GameProver::tr("It can be entered without the means to leave.")
                                  : GameProver::tr("No way out was found before the search met its limits."));
    }
    return badge;
}

/// What the doors and goals alone say, whether or not the player can get to them.
struct Joins {
    bool leadToAnEnd = false;
    std::optional<Standstill> looseDoor;
};

Joins joinsFromStart(GameSource game) {
    Joins joins;
    game.whole = false;
    forEachLevel(game, [&joins](const std::string& path, const Result<Level>& level) {
        for (const Handle handle : level ? level->ofKind(Kind::Zone) : Handles()) {
            const Object& zone = (*level)[handle];
            joins.leadToAnEnd |= isZoneOf(&zone, ZoneType::Goal) && zone.as<Zone>()->next.empty();
            if (isUnjoinedDoor(zone))
                joins.looseDoor = {path, zone.id};
        }
    });
    return joins;
}

QString verdictWords(Workbench& workbench, const GameProof& proof) {
    if (proof.found())
        return GameProver::tr("The project can be won in %1 s.")
            .arg(secondsText(static_cast<int>(inputOf(proof.route).size())));
    if (proof.end == SearchEnd::NoGoal)
        return GameProver::tr("The project has no goal that ends it.");
    if (proof.route.empty())
        return translated(searchEndWords(proof.end));
    return (proof.end == SearchEnd::OutOfMoves
                ? GameProver::tr("No route through the project was found. The search is stuck in %1.")
                : GameProver::tr("No route through the project was found before the search met its limits, in %1."))
        .arg(levelTitle(workbench, proof.route.back().entry.path));
}

QString projectWords(Workbench& workbench, const GameProof& proof) {
    QStringList sentences{verdictWords(workbench, proof)};
    QStringList unreached;
    for (const RoomProof& room : proof.rooms)
        if (!room.entry)
            unreached << levelTitle(workbench, room.path);
    QStringList deadEnds;
    for (const DeadEnd& end : proof.deadEnds)
        deadEnds << levelTitle(workbench, end.entry.path);
    deadEnds.removeDuplicates();
    const auto few = [](const QStringList& names) {
        return names.mid(0, 4).join(", ") + (names.size() > 4 ? ", …" : "");
    };
    if (!unreached.empty())
        sentences << GameProver::tr("Not reached: %1.").arg(few(unreached));
    if (!deadEnds.empty())
        sentences << GameProver::tr("Dead ends: %1.").arg(few(deadEnds));
    if (proof.found() && proof.explored != SearchEnd::Finished)
        sentences << GameProver::tr("The search met its limits before it had tried everything.");
    return sentences.join(' ');
}

} // namespace

GameProver::GameProver(Workbench& workbench, CurrentRun& run, const std::shared_ptr<RouteCache>& routes)
    : workbench_(workbench), run_(run), routes_(routes) {
    delay_.setSingleShot(true);
    delay_.setInterval(700);
    connect(&delay_, &QTimer::timeout, this, [this] { searchProject(Prover::liveLimits(), false); });
    connect(&workbench.project(), &OpenProject::changed, this, &GameProver::followEdit);
    connect(&workbench.project(), &OpenProject::levelChanged, this, &GameProver::followEdit);
}

void GameProver::say(QString words, bool busy) {
    words_ = std::move(words);
    busy_ = busy;
    win_.reset();
    standstill_.reset();
    progress_.reset();
    emit changed();
}

void GameProver::sayWithRoute(QString words, const GameProof* proof, const std::string& origin) {
    say(std::move(words));
    if (!proof || proof->route.empty())
        return;
    Recording recording = recordingOf(inputOf(proof->route));
    run_.load(recording, 0, {}, origin);
    if (proof->found())
        win_ = {origin, std::move(recording)};
    else
        standstill_ = {proof->route.back().entry.path};
    emit changed();
}

void GameProver::followEdit() {
    job_.cancel();
    if (!words_.isEmpty())
        say({});
    delay_.stop();
    OpenProject& project = workbench_.project();
    const std::string proved = std::exchange(proved_, {});
    if (proved.empty() || !project.file())
        return;
    const GameSource game = project.game();
    if (game.path == proved && live_) {
        proved_ = proved;
        delay_.start();
        return;
    }
    // An edit of one level can open or shut any other.
    for (const std::string& level : game.levels)
        project.setBadge(toQt(level), {});
}

void GameProver::cancel() {
    if (!busy_)
        return;
    job_.cancel();
    say(tr("The search was cancelled."));
}

void GameProver::dismiss() {
    cancel();
    say({});
}

void GameProver::proveProject() {
    say(tr("Proving the project…"), true);
    searchProject(Prover::askedLimits(), true);
}

void GameProver::searchProject(const SearchLimits& limits, bool asked) {
    delay_.stop();
    if (!asked && busy_) {
        delay_.start();
        return;
    }
    job_.start([this, limits, asked, routes = routes_, game = workbench_.project().game()](const Job::Link& link) {
        const auto onProgress = [&](int reached, int rooms) {
            link.post([this, share = 1.0 * reached / rooms] {
                progress_ = share;
                emit changed();
            });
        };
        const GameOptions options{.limits = limits, .cache = routes.get(), .onProgress = onProgress};
        const Failure unstartable = startProblem(game);
        Result<GameProof> proof =
            unstartable ? Result<GameProof>(*unstartable) : proveGame(game, options, link.cancelled);
        const bool lost = asked && proof && !proof->found() && proof->end != SearchEnd::NoGoal;
        const Joins joins = lost ? joinsFromStart(game) : Joins{true, {}};
        link.post([this, asked, game, joins, proof = std::move(proof)] {
            acceptProject(proof ? *proof : GameProof{}, game, asked && proof && joins.leadToAnEnd);
            if (!joins.leadToAnEnd)
                acceptUnjoined(joins.looseDoor);
            if (asked && !proof)
                say(tr("The project cannot be searched. %1").arg(placedWords(workbench_, proof.problem())));
        });
    });
}

void GameProver::acceptProject(const GameProof& proof, const GameSource& game, bool asked) {
    proved_ = game.path;
    for (const std::string& level : game.levels) {
        const RoomProof* room = proof.room(level);
        const auto order = room ? static_cast<int>(room - proof.rooms.data()) + 1 : 0;
        workbench_.project().setBadge(toQt(level), room ? badgeOfRoom(proof, *room, order) : LevelBadge{});
    }
    if (asked)
        sayWithRoute(projectWords(workbench_, proof), &proof, game.path);
}

void GameProver::acceptUnjoined(std::optional<Standstill> looseDoor) {
    say(tr("No chain of doors leads from the start to a goal that ends the project.") + ' ' +
        (looseDoor ? tr("A door in %1 has not been led anywhere.").arg(levelTitle(workbench_, looseDoor->level))
                   : tr("The world map shows how the levels are joined.")));
    standstill_ = std::move(looseDoor);
    emit changed();
}

bool GameProver::canCheckSkipping() const {
    const Document& document = workbench_.document();
    if (document.selection().size() != 1)
        return false;
    const Object& object = document.level()[document.selection().front()];
    return !object.id.empty() &&
           (object.as<Body>() || object.as<Zone>() || object.is(Trait::Actor) || object.as<Walker>() ||
            object.as<Turret>() || object.as<Group>() || object.as<Instance>()) &&
           !object.as<Player>();
}

void GameProver::checkSkipping() {
    Document& document = workbench_.document();
    const Object& object = document.level()[document.selection().front()];
    const QString name = toQt(displayName(object));
    const bool listed = projectOfCurrentLevel(workbench_) != nullptr;
    const GameSource game = listed ? workbench_.project().game() : gameOfCurrentLevel(workbench_);
    const GameObject avoided{listed ? game.pathFrom(playPathOf(document), "") : game.start, object.id};
    say(tr("Searching for a win that never touches \"%1\"…").arg(name), true);
    job_.start([this, game, avoided, name, routes = routes_](const Job::Link& link) {
        const GameOptions options{.limits = Prover::askedLimits(), .without = {avoided}, .cache = routes.get()};
        link.post([this, name, origin = game.whole ? game.path : game.start,
                   cut = findShortCut(game, options, link.cancelled)] {
            if (cut)
                acceptSkipping(*cut, name, origin);
            else
                say(tr("The game cannot be searched. %1").arg(placedWords(workbench_, cut.problem())));
        });
    });
}

void GameProver::acceptSkipping(const ShortCut& cut, const QString& name, const std::string& origin) {
    const GameProof* skips = cut.alive.found() ? &cut.alive : cut.dying && cut.dying->found() ? &*cut.dying : nullptr;
    const QString words = (skips == &cut.alive ? tr("\"%1\" can be skipped. The trail shows how.")
                           : skips             ? tr("\"%1\" can be skipped by dying on the way. The trail shows how.")
                           : cut.alive.explored == SearchEnd::Finished
                               ? tr("No win without \"%1\" was found: the search ran out of moves to try.")
                               : tr("No win without \"%1\" was found before the search met its limits."))
                              .arg(name);
    sayWithRoute(words, skips, origin);
}

} // namespace jw::inline playtest
