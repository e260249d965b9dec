#pragma once

#include "editor/formats/game_files.h"

#include <QCommandLineParser>

namespace jw::inline commands {

enum class ExitCode : std::uint8_t {
    Fine = 0,
    Failed = 1,   ///< The level has errors, a run failed or no route was found.
    Unusable = 2, ///< Wrong usage, or a file that cannot be read or written.
};

/// What a command needs of Qt. Only Display needs a screen.
enum class Needs : std::uint8_t { Core, Painting, Display };

/// One word of the command line. Its help, the man page and the completion are made from this.
struct Command {
    QString name;
    QString arguments; ///< Such as "FILE...".
    QString summary;
    QList<QCommandLineOption> options{};
    int minArguments = 1;
    int maxArguments = 1; ///< Or anyNumber.
    Needs needs = Needs::Core;
    ExitCode (*run)(const QCommandLineParser&) = nullptr;

    static constexpr int anyNumber = std::numeric_limits<int>::max();
};

/// A line of results, on standard output.
void printResult(std::string_view line);
/// A line for a person, on standard error.
void printMessage(const QString& line);
/// "FILE:LINE: error: message [code]", in the user's language.
std::string describeProblem(const Problem& problem, const QString& file);
void printProblem(const Problem& problem, const QString& file);
/// Says what is wrong with the command line.
ExitCode usageError(const QString& words);

/// Fills `scale` from --pixels-per-metre, if that is given. False, after saying so, if it is wrong usage.
bool readScaleOption(const QCommandLineParser& parser, std::optional<double>& scale);

QCommandLineOption assetsFromOption();
/// Fills in the folders of --assets-from. False, after saying so, if one is no folder.
bool readAssetsOption(const QCommandLineParser& parser, ExportOptions& options);
/// Prints an error for each file that the job would take from outside the project folder, which is ExitCode::Failed.
bool reportOutsideArt(const ExportJob& job, const QString& path);

/// Loads or imports a file; prints why if it cannot, which is ExitCode::Unusable.
std::optional<LoadedLevel> loadOrReport(const QString& path, const ImportOptions& options = {});
/// Opens a level, an import or a project to be played; prints why if it cannot, which is ExitCode::Unusable. The
/// source's load() does reportUnusablePrefabs() for each level, once.
std::optional<LoadedGame> openOrReport(const QString& path, const ImportOptions& options = {});
/// A file of a game as the user would type it, who gave the game as `asked`.
QString pathAsGiven(const std::string& file, const QString& asked);
/// Warns of each instance that plays as it is stored because its prefab is damaged, and of a damaged project.
void reportUnusablePrefabs(const LoadedLevel& loaded, const QString& path);
/// Prints the level's errors, if it has any, which is ExitCode::Failed.
bool reportErrors(const Level& level, const QString& path);

} // namespace jw::inline commands
