#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

/// What `convert` was asked for.
struct Conversion {
    QString in;
    QString out;
    const Format& format;
    ExportOptions options;
};

/// Prints what the format loses, or why it fails. Writes nothing.
std::variant<Exported, ExitCode> exportOrReport(const Format& format, const ExportJob& job, const QString& in);

/// Writes each level of a whole game, without errors, in a format that holds one. See LevelOutputs.
ExitCode convertEachLevel(const LoadedGame& game, const Conversion& asked, ImageStore& images);

} // namespace jw::inline commands
