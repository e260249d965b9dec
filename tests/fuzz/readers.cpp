// Feeds libFuzzer's bytes to the reader that the environment's JW_READER names, and on through all that follows it.
#include "editor/formats/format.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/aseprite/aseprite.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/validators/validate.h"
#include "game/project/inheritance.h"
#include "game/project/loader.h"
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
    if (const Result<Imported> imported = formatByKey(viewOf(key))->read({"fuzzed." + key, text, {}}))
        exerciseLevel(imported->level);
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
    } else if (reader == "atlas") {
        jw::exerciseAtlas(jw::viewOf(text));
    } else {
        jw::exerciseFormat(reader, text);
    }
    return 0;
}
