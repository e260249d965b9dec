// Feeds libFuzzer's bytes to the reader that the environment's JW_READER names, and on through all that follows it.
#include "editor/formats/format.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/aseprite/aseprite.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/validators/validate.h"
#include "game/play/saves/options.h"
#include "game/project/inheritance.h"
#include "game/project/loader.h"
#include "game/session/attempt.h"
#include "game/session/saved_game.h"
#include "game/session/session.h"
#include "game/sim/simulation.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"
#include "tests/support/memory_files.h"

namespace jw {
namespace {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("%s", what);
}

void exerciseLevel(const Level& level) {
    const bool sound = !hasErrors(validate(level));
    const std::string text = writeLevel(level);
    const Result<Level> again = readLevel(text);
    require(again && writeLevel(*again) == text, "The level does not survive a save and a load.");
    Result<Simulation> simulation = Simulation::create(level);
    require(static_cast<bool>(simulation) == sound, "The validators and the simulation disagree.");
    for (int tick = 0; simulation && tick < 10; ++tick)
        simulation->tick(Button::Right | Button::Jump | Button::Fire);
}

void exerciseFormat(const QByteArray& key, const QByteArray& text) {
    // A file's format is chosen by these, before any reader sees it.
    for (const Format& format : allFormats())
        if (format.recognises)
            format.recognises(text);
    if (const Result<Imported> imported = formatByKey(viewOf(key))->read({"fuzzed." + key, text, {}})) {
        for (const Level& level : imported->game ? imported->game->levels : std::vector{imported->level})
            exerciseLevel(level);
        if (imported->game)
            require(static_cast<bool>(readProject(writeProject(imported->game->project))),
                    "The imported project does not survive a save and a load.");
    }
}

void exerciseProject(std::string_view text) {
    Result<Project> project = readProject(text);
    if (!project)
        return;
    const std::string written = writeProject(*project);
    const Result<Project> again = readProject(written);
    require(again && writeProject(*again) == written, "The project does not survive a save and a load.");
    const Level stored = *readLevel("<level><player y='1'/><box width='9'/></level>");
    Level level = stored;
    const ProjectFile file{"/nowhere/fuzzed.jwp", std::move(*project)};
    bringUpToDate(level, file.folder(), test::MemoryFiles(), &file);
    require(writeListedLevel(withoutInherited(level)) == writeLevel(stored), "The level keeps what it inherits.");
    exerciseLevel(level);
}

void exerciseScript(std::string_view text) {
    const Result<InputScript> script = parseInputScript(text);
    if (!script)
        return;
    require(*parseInputScript(formatInputScript(*script)) == *script, "The script does not survive being written.");
    static const Level level = *readLevel("<level><player y='1'/><box width='9'/><ladder y='1'/></level>");
    Result<Simulation> simulation = Simulation::create(level);
    for (const Buttons buttons : std::span(*script).first(std::min<std::size_t>(10, script->size())))
        simulation->tick(buttons);
}

/// What the game writes for itself: a saved game, an attempt or the options.
void exerciseSaved(std::string_view text) {
    static const GameSource game = [] {
        static test::MemoryFiles files;
        files.texts["/game.jwp"] = "<project version='1'><level path='cellar.jwl'/></project>";
        files.putLevel("/cellar.jwl", "<player y='1'/><box width='9'/><door id='in' x='2' y='1'/><pickup id='coin'/>"
                                      "<checkpoint id='lamp' x='-2' y='1'/>");
        return *openGame("/game.jwp", files);
    }();
    if (Result<SavedGame> saved = readSavedGame(text)) {
        const Result<SavedGame> again = readSavedGame(writeSavedGame(*saved));
        require(again && *again == *saved, "The saved game does not survive being written.");
        fitToGame(*saved, game);
        Result<Session> session = Session::create(game, saved->entryIn(game));
        require(static_cast<bool>(session), "The saved game cannot be continued.");
        for (int tick = 0; tick < 10; ++tick)
            session->tick({Button::Right | Button::Dash});
    } else if (const Result<Attempt> attempt = readAttempt(text)) {
        const Result<Attempt> again = readAttempt(writeAttempt(*attempt));
        require(again && *again == *attempt, "The attempt does not survive being written.");
    } else if (const Result<PlayerOptions> options = readOptions(text)) {
        require(static_cast<bool>(readOptions(writeOptions(*options))), "The options do not survive being written.");
    }
}

void exerciseAtlas(std::string_view text) {
    const Result<Atlas> atlas = readAtlas(text);
    if (!atlas)
        return;
    const Result<Atlas> again = readAtlas(writeAtlas(*atlas));
    require(again && *again == *atlas, "The atlas does not survive being written.");
}

void exerciseAseprite(QByteArrayView bytes) {
    const Result<Aseprite> file = readAseprite(bytes, {});
    if (!file)
        return;
    require(file->frames.size() == file->milliseconds.size() && file->frames.back().size() == asepriteSize(bytes),
            "The frames are not those of the header.");
    for (const Aseprite::Tag& tag : file->tags)
        require(std::ranges::max(tag.frames) < file->frames.size(), "A tag names a frame that is not there.");
}

} // namespace
} // namespace jw

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const QByteArray reader = qgetenv("JW_READER");
    // Readers are given UTF-8, as readTextFile() makes it.
    const QByteArray text = QString::fromUtf8(bytes, static_cast<qsizetype>(size)).toUtf8();
    if (reader == "script") {
        jw::exerciseScript(jw::viewOf(text));
    } else if (reader == "aseprite") {
        jw::exerciseAseprite({bytes, static_cast<qsizetype>(size)});
    } else if (reader == "project") {
        jw::exerciseProject(jw::viewOf(text));
    } else if (reader == "saved") {
        jw::exerciseSaved(jw::viewOf(text));
    } else if (reader == "atlas") {
        jw::exerciseAtlas(jw::viewOf(text));
    } else {
        jw::exerciseFormat(reader, text);
    }
    return 0;
}
