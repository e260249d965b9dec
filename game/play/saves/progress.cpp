#include "game/play/saves/progress.h"

#include "game/session/entry_record.h"
#include "game/session/level_digest.h"

namespace jw::inline play {

std::string savedGameName(const GameSource& game) {
    const std::string id = gameId(game);
    std::string plain = id.substr(0, 40);
    std::erase_if(plain, [](char c) { return !(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9') && c != '-'; });
    // The digest parts ids that differ only in what a file's name cannot have, or in case.
    return "game-" + (plain == id ? plain : plain + '_' + digestText(textDigest(id))) + ".xml";
}

Progress::Progress(const GameSource& game, Storage* storage) : game_(game), file_(storage, savedGameName(game)) {}

std::optional<Message> Progress::load() {
    const std::optional<StoredFile::Mishap> mishap = file_.load([this](std::string_view text) -> Failure {
        Result<SavedGame> saved = readSavedGame(text);
        if (!saved)
            return saved.problem();
        saved_ = std::move(*saved);
        return std::nullopt;
    });
    if (mishap && mishap->keptAs.empty())
        return Message{JW_TEXT("Your saved game cannot be read. It is left as it is, so nothing will be saved.")};
    if (mishap)
        return Message{mishap->newer ? JW_TEXT("Your saved game is from a newer version. It has been set aside as %1.")
                                     : JW_TEXT("Your saved game is damaged. It has been set aside as %1."),
                       {mishap->keptAs}};
    if (saved_ && !fitToGame(*saved_, game_))
        return Message{JW_TEXT("The level that you were in is gone from this version of the game. You go on from an "
                               "earlier one, with all that you had.")};
    return std::nullopt;
}

void Progress::keep(const Timeline& run) {
    if (!saved_)
        saved_.emplace();
    saved_->entry = namedEntry(game_, entryNow(game_, run.entry(), run.simulation()));
    saved_->noteVisit(saved_->entry.path, run.visit()->level(), run.entry().arrival.door);
    writing_.reset();
    writing_.emplace([this, text = writeSavedGame(*saved_)](const Cancelled&) {
        taken_ = text == written_ || file_.write(text);
        if (taken_)
            written_ = text;
    });
}

std::optional<bool> Progress::takeOutcome(bool waits) {
    if (!writing_ || !(waits || writing_->waitFor(std::chrono::milliseconds(0))))
        return std::nullopt;
    writing_.reset();
    return taken_;
}

Attempt attemptOf(const GameSource& game, const Timeline& run) {
    const std::vector<VisitPtr>& visits = run.trail().visits;
    Attempt attempt{gameId(game), namedEntry(game, visits.front()->entry), run.recording().inputs, {}, run.hash()};
    std::set<std::string> seen;
    for (const VisitPtr& visit : visits) {
        if (seen.insert(visit->entry.path).second)
            attempt.levels.push_back({game.nameOf(visit->entry.path), playDigest(visit->level())});
    }
    return attempt;
}

} // namespace jw::inline play
