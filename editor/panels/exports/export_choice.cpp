#include "editor/panels/exports/export_choice.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/document/project/project_link.h"
#include "editor/workbench/destinations.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"

#include <QBuffer>
#include <QSettings>

namespace jw::inline panels {
namespace {

constexpr const char* pictureScaledDown = JW_TEXT("The picture is scaled down to %1 pixels for each metre, to fit.");
constexpr double maxPictureSide = 8192;

Result<Exported> writeLevelPicture(const ExportJob& job) {
    ExportBundle bundle(job);
    const Bounds placed = Scene(job.level).bounds();
    const Bounds bounds = (placed.empty() ? Bounds::around({}, {8, 4}) : placed).grown(1);
    const double wanted = job.options.pixelsPerMetre.value_or(defaultPixelsPerMetre);
    const double scale = std::min(wanted, maxPictureSide / std::max(bounds.size().x, bounds.size().y));
    if (scale < wanted)
        bundle.lose(Handle::None, pictureScaledDown, {QString::number(scale, 'g', 3).toStdString()});
    const auto pixels = [&](double metres) { return std::max(1.0, std::round(metres * scale)); };
    const Vec2 size{pixels(bounds.size().x), pixels(bounds.size().y)};
    QByteArray bytes;
    QBuffer buffer(&bytes);
    renderLevel(job.level, job.levelFolder, bundle.imageStore(), {bounds.centre(), scale, size}, {.asPlayed = true})
        .save(&buffer, "PNG");
    bundle.addFile(bundle.mainFileName(), bytes);
    return bundle.finish();
}

} // namespace

std::vector<const Format*> exportFormats() {
    static const Format picture{.key = "png",
                                .label = JW_TEXT("PNG picture"),
                                .extensions = {"png"},
                                .write = writeLevelPicture,
                                .usesPixels = true};
    std::vector<const Format*> all;
    for (const Format& format : allFormats())
        if (format.write && format.key != "level" && !format.writesGame)
            all.push_back(&format);
    all.push_back(&picture);
    return all;
}

bool isOfOpenProject(const Document& document, const OpenProject& project) {
    return project.file() && isSameFile(ProjectLink::projectPathOf(document), toQt(project.file()->path));
}

ExportJob exportJobFor(const Document& document, const OpenProject& project, const ExportChoice& choice) {
    ExportJob job{
        document.base(),          document.folder(), choice.path, {choice.pixelsPerMetre, choice.assetFolders},
        document.importedFiles(), document.path()};
    if (choice.everyLevel)
        job.game = project.game();
    return job;
}

std::optional<ExportChoice> recallExport(QSettings& settings, const QString& levelPath) {
    const QVariantMap stored = settings.value(settingsKeyOf("exports", levelPath)).toMap();
    const double scale = stored["pixelsPerMetre"].toDouble();
    for (const Format* format : exportFormats())
        if (toQt(format->key) == stored["format"].toString())
            return ExportChoice{format,
                                stored["path"].toString(),
                                scale > 0 ? std::optional(scale) : std::nullopt,
                                stored["onEachSave"].toBool(),
                                stored["assetFolders"].toStringList(),
                                stored["everyLevel"].toBool()};
    return std::nullopt;
}

void rememberExport(QSettings& settings, const QString& levelPath, const ExportChoice& choice) {
    settings.setValue(settingsKeyOf("exports", levelPath),
                      QVariantMap{{"format", toQt(choice.format->key)},
                                  {"path", choice.path},
                                  {"pixelsPerMetre", choice.pixelsPerMetre.value_or(0)},
                                  {"onEachSave", choice.onEachSave},
                                  {"assetFolders", choice.assetFolders},
                                  {"everyLevel", choice.everyLevel}});
}

QString withEndingOf(const Format& format, const QString& path, const Format* before) {
    const auto ending = [](const Format& of) {
        return of.isFolder || of.extensions.isEmpty() ? '-' + toQt(of.key) : '.' + of.extensions.first();
    };
    const bool hasOld = before && path.endsWith(ending(*before), Qt::CaseInsensitive);
    return (hasOld ? path.chopped(ending(*before).size()) : path) + ending(format);
}

} // namespace jw::inline panels
