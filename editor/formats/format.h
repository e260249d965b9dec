#pragma once

#include "editor/formats/role_choices.h"
#include "editor/formats/writing/write_gate.h"
#include "game/hosts/qt/fwd.h"
#include "game/project/game_source.h"

#include <QByteArray>
#include <QStringList>

namespace jw::inline formats {

struct ImportOptions {
    std::optional<double> pixelsPerMetre{};   ///< Default: the format's choice.
    std::optional<QStringList> solidLayers{}; ///< The tile layers that become ground. Default: the format's choice.
    RoleChoices roles{};    ///< Beside those that are kept for the source's project, which they override.
    bool addsPlayer = true; ///< To a map that has none.
};

struct ImportSource {
    QString path;    ///< Paths in the imported level stay relative to this file's folder.
    QByteArray text; ///< UTF-8.
    ImportOptions options;
};

/// Its paths are as if the project lay in the source's folder, and each level where the project lists it.
struct ImportedGame {
    Project project;
    std::vector<Level> levels; ///< One for each that the project lists.
};

struct Imported {
    Level level;    ///< Of a whole game, the one that it starts in.
    Problems notes; ///< What was dropped or approximated.
    std::optional<ImportedGame> game{};
};

struct ExportOptions {
    std::optional<double> pixelsPerMetre{};
    QStringList assetFolders{}; ///< Where art may be taken from, besides the project folder.
    QString system{};           ///< One of desktopSystems(), for a desktop game. Default: the one that this runs on.
};

struct ExportJob {
    Level level;
    QString levelFolder; ///< What the level's paths are relative to.
    QString path;        ///< The file to write, or the folder for a format that is one.
    ExportOptions options{};
    QStringList inputs{};         ///< The files that were read for the level, none of which is replaced.
    QString ownFile{};            ///< The level's file, which only the level itself may replace.
    bool imported = false;        ///< Written as a level, it takes its source's art along.
    ImageStore* images = nullptr; ///< Of this thread, with what it has decoded already. Null for a new one.
    /// A format that writes games always gets one, which starts in `level`. It is for that format to read the other
    /// levels, and to protect them as inputs.
    std::optional<GameSource> game{};
};

/// An export before anything is written, so that the designer can first see what it loses.
struct Exported {
    std::vector<OutputFile> files;
    Problems losses;
    WriteGate gate{}; ///< Knows what was read for it, and what it wrote there before.
};

struct Format {
    std::string_view key; ///< As --to takes it.
    const char* label;    ///< Translatable.
    QStringList extensions{};
    /// Whether the text is of this format, where formats share an extension. Null is yes.
    bool (*recognises)(const QByteArray& text) = nullptr;
    Result<Imported> (*read)(const ImportSource&) = nullptr;
    Result<Exported> (*write)(const ExportJob&) = nullptr;
    bool isFolder = false;
    bool usesPixels = false;
    bool writesGame = false; ///< It takes a project whole. Any other format gets a job for each level.
    /// For a format that writes a lone level by itself, but a project whole.
    Result<Exported> (*writeProject)(const ExportJob&) = nullptr;
};

/// Every format, the level's own first.
std::span<const Format> allFormats();
const Format* formatByKey(std::string_view key);
/// A format that is a folder is one archive where the path has one of its extensions.
bool writesFolder(const Format& format, const QString& path);
/// The first that writes files with that extension.
const Format* formatForOutput(const QString& path);

} // namespace jw::inline formats
