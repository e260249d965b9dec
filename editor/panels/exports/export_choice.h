#pragma once

#include "editor/document/fwd.h"
#include "editor/formats/export/export_bundle.h"

class QSettings;

namespace jw::inline panels {

/// Every format that can be written, apart from the level's own, and then a PNG picture.
std::vector<const Format*> exportFormats();

/// How and where a level is exported.
struct ExportChoice {
    const Format* format = nullptr;
    QString path;
    std::optional<double> pixelsPerMetre{}; ///< Default: the format's choice.
    bool onEachSave = false;
    QStringList assetFolders{}; ///< Outside the project, and allowed by the user.
    bool everyLevel = false;    ///< Of its project, into the folder `path`.
};

/// Whether the open project lists it.
bool isOfOpenProject(const Document& document, const OpenProject& project);
/// It has a `game` if it is for every level.
ExportJob exportJobFor(const Document& document, const OpenProject& project, const ExportChoice& choice);

/// The last export of the level in that file.
std::optional<ExportChoice> recallExport(QSettings& settings, const QString& levelPath);
void rememberExport(QSettings& settings, const QString& levelPath, const ExportChoice& choice);

/// The path with the ending of another format in place of that of the first.
QString withEndingOf(const Format& format, const QString& path, const Format* before);

} // namespace jw::inline panels
