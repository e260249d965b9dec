#include "editor/panels/sprites/sprite_feature.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/atlas_packer.h"
#include "editor/operations/sprites.h"
#include "editor/panels/sprites/art_offer.h"
#include "editor/panels/sprites/sprite_dialogs.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/picker.h"
#include "editor/workbench/background_work.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace jw::inline panels {
namespace {

QStringList droppedImages(const QMimeData& data) {
    static const QStringList extensions{"png", "jpg", "jpeg", "bmp", "atlas"};
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && extensions.contains(QFileInfo(url.toLocalFile()).suffix(), Qt::CaseInsensitive))
            paths << url.toLocalFile();
    }
    return paths;
}

bool canWearSprite(const Object& object) {
    const Kind kind = object.kind();
    return kind == Kind::Body || kind == Kind::Player || kind == Kind::Zone || kind == Kind::Enemy;
}

} // namespace

SpriteFeature::SpriteFeature(Workbench& workbench, Canvas& canvas)
    : QObject(&workbench), workbench_(workbench), canvas_(canvas) {
    addActions();
    addArtCopyingOnFirstSave(workbench);
    canvas.installEventFilter(this);
    canvas.addDropHandler({[](const QMimeData& data) { return !droppedImages(data).isEmpty(); },
                           [this](const QMimeData& data, Vec2 at) {
                               const QStringList paths = takenIn(droppedImages(data));
                               const Handle under = canvas_.context().picker.topmost(droppedAt_, 0, canWearSprite);
                               for (const QString& path : paths) {
                                   addImage(path, at, paths.size() == 1 ? under : Handle::None);
                                   at += {1, -1};
                               }
                           }});
    connect(&workbench, &Workbench::documentAdded, this, &SpriteFeature::watch);
    connect(&workbench.images(), &ImageStore::changed, this, [this] {
        for (Document* document : workbench_.documents())
            ProblemTracker::of(*document).recheck();
    });
}

bool SpriteFeature::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Drop)
        droppedAt_ = canvas_.view().toWorld(static_cast<QDropEvent*>(event)->position());
    return false;
}

void SpriteFeature::addActions() {
    const auto add = [this](const char* id, const QString& text, const QString& tooltip, std::function<void()> run,
                            std::function<bool()> enabled = {}) {
        const bool aboutSelection = enabled != nullptr;
        workbench_.actions().add({.id = id,
                                  .text = text,
                                  .tooltip = tooltip,
                                  .menu = Menu::Object,
                                  .section = 70,
                                  .submenu = tr("Sprite"),
                                  .icon = id == QLatin1String("sprite.add") ? "kind-sprite" : "",
                                  .inContextMenu = aboutSelection || id == QLatin1String("sprite.add"),
                                  .opensDialog = id != QLatin1String("sprite.trace")},
                                 std::move(run), std::move(enabled));
    };
    const auto level = [this]() -> const Level& { return workbench_.document().level(); };
    add("sprite.add", tr("Add Image…"), tr("Puts an image or an atlas region on the selected object, or in the view."),
        [this, level] {
            const QString path = askForImage(workbench_.window(), tr("Add Image"), workbench_.document().folder());
            const Vec2 centre = canvas_.view().centre;
            if (const QStringList paths = path.isEmpty() ? QStringList() : takenIn({path}); !paths.isEmpty())
                addImage(paths.front(), {std::round(centre.x), std::round(centre.y)},
                         selected() != Handle::None && canWearSprite(level()[selected()]) ? selected() : Handle::None);
        });
    add(
        "sprite.region", tr("Choose Atlas Region…"), tr("Shows the pictures in the sprite’s atlas, to choose from."),
        [this] { chooseRegion(); },
        [this, level] {
            return chosenSprite() != Handle::None && isAtlasPath(level()[chosenSprite()].as<Sprite>()->image);
        });
    add(
        "sprite.animations", tr("Player Animations…"),
        tr("Chooses the player’s pictures for standing, walking, jumping and falling."), [this] { chooseAnimations(); },
        [level] { return level().player() != Handle::None; });
    add(
        "sprite.trace", tr("Trace Outline"), tr("Gives the sprite a body in the shape of its opaque pixels."),
        [this] { traceOutline(); },
        [this, level] {
            const Sprite* sprite = chosenSprite() != Handle::None ? level()[chosenSprite()].as<Sprite>() : nullptr;
            const Object* carrier = sprite && !sprite->on.empty() ? level().find(sprite->on) : nullptr;
            return sprite && !sprite->fill && sprite->repeat == Vec2{} && (!carrier || carrier->kind() == Kind::Body);
        });
    add("sprite.locate", tr("Locate Missing Images…"),
        tr("Asks where one image is now, and relinks all that moved with it."), [this] {
            Document& document = workbench_.document();
            const std::vector<std::string> missing = missingImages(document.level(), document.folder());
            if (missing.empty())
                workbench_.showHint(tr("No image is missing."));
            else
                document.edit(tr("Locate images"), [&](EditBuilder& edit) { locate(edit, missing.front()); });
        });
    add("sprite.pack", tr("Pack Folder into Atlas…"), tr("Packs a folder of images into the pages of a libGDX atlas."),
        [this] { packFolder(); });
}

void SpriteFeature::watch(Document& document) {
    ProblemTracker::of(document).offerFix("missing-image", [this](const Problem& problem) {
        return Fix{JW_TEXT("Locate…"),
                   [this, path = problem.message.arguments.back()](EditBuilder& edit) { locate(edit, path); }};
    });
}

Handle SpriteFeature::selected() const {
    const Handles& selection = workbench_.document().selection();
    return selection.size() == 1 ? selection.front() : Handle::None;
}

Handle SpriteFeature::chosenSprite() const {
    const Level& level = workbench_.document().level();
    const Handle handle = selected();
    if (!level.contains(handle))
        return Handle::None;
    if (level[handle].kind() == Kind::Sprite)
        return handle;
    const Handles worn = canWearSprite(level[handle]) ? spritesOn(level, level[handle]) : Handles{};
    return worn.empty() ? Handle::None : worn.front();
}

QStringList SpriteFeature::takenIn(const QStringList& paths) {
    return offerToCopyArt(workbench_.window(), workbench_.document(), paths).value_or(QStringList());
}

void SpriteFeature::addImage(const QString& path, Vec2 at, Handle carrier) {
    Document& document = workbench_.document();
    ImageStore& images = workbench_.images();
    Sprite sprite{.image = storedPath(document.folder(), path)};
    if (const Result<QStringList> regions = isAtlasPath(sprite.image) ? images.regionNames(path) : QStringList();
        regions && !regions->isEmpty()) {
        std::vector<Sprite> animations;
        for (const SpriteState state : {SpriteState::Idle, SpriteState::Walk, SpriteState::Jump, SpriteState::Fall}) {
            if (const QString name = regionForState(*regions, state); !name.isEmpty())
                animations.push_back({.image = sprite.image, .region = name.toStdString(), .fps = 10, .state = state});
        }
        if (carrier != Handle::None && carrier == document.level().player() && !animations.empty()) {
            setAnimations(animations);
            return;
        }
        const std::optional<std::string> region =
            regions->size() == 1 ? regions->front().toStdString()
                                 : askForRegion(workbench_.window(), images, document.folder(), sprite);
        if (!region)
            return;
        sprite.region = *region;
        sprite.fps = images.frameCount(document.folder(), sprite) > 1 ? 10 : 0;
    }
    const Result<QImage> picture = images.frameImage(document.folder(), sprite, 0);
    if (!picture) {
        workbench_.showBanner(Severity::Error, wordsWithPlace(picture.problem()));
        return;
    }
    const Object* wearer = document.level().contains(carrier) ? &document.level()[carrier] : nullptr;
    placeObject(document, fittedSprite(std::move(sprite), picture->size(), at, wearer));
}

void SpriteFeature::chooseRegion() {
    Document& document = workbench_.document();
    const Handle handle = chosenSprite();
    const Sprite before = *document.level()[handle].as<Sprite>();
    const auto region = askForRegion(workbench_.window(), workbench_.images(), document.folder(), before);
    if (!region || handle != chosenSprite())
        return;
    PictureSource& pictures = workbench_.images().pictures(document.folder());
    document.edit(tr("Choose atlas region"),
                  [&](EditBuilder& edit) { setAtlasRegion(edit, handle, *region, pictures); });
}

void SpriteFeature::chooseAnimations() {
    const Document& document = workbench_.document();
    const Level& level = document.level();
    std::vector<Sprite> current;
    for (const Handle handle : spritesOn(level, level[level.player()]))
        current.push_back(*level[handle].as<Sprite>());
    auto chosen = askForAnimations(workbench_.window(), workbench_.images(), document.folder(), current);
    if (!chosen)
        return;
    QStringList added;
    for (const Sprite& sprite : *chosen) {
        if (std::ranges::find(current, sprite.image, &Sprite::image) == current.end())
            added << resolvePath(document.folder(), sprite.image);
    }
    const QStringList used = takenIn(added);
    if (used.size() != added.size())
        return;
    for (Sprite& sprite : *chosen) {
        if (const qsizetype index = added.indexOf(resolvePath(document.folder(), sprite.image)); index >= 0)
            sprite.image = storedPath(document.folder(), used[index]);
    }
    if (level.player() != Handle::None)
        setAnimations(*chosen);
}

void SpriteFeature::setAnimations(const std::vector<Sprite>& sprites) {
    Document& document = workbench_.document();
    PictureSource& pictures = workbench_.images().pictures(document.folder());
    document.edit(tr("Set player animations"),
                  [&](EditBuilder& edit) { setPlayerAnimations(edit, sprites, pictures); });
}

void SpriteFeature::traceOutline() {
    Document& document = workbench_.document();
    const Handle handle = chosenSprite();
    const Sprite& sprite = *document.level()[handle].as<Sprite>();
    const Result<QImage> picture = workbench_.images().frameImage(document.folder(), sprite, sprite.frame);
    if (!picture) {
        workbench_.showBanner(Severity::Error, wordsWithPlace(picture.problem()));
        return;
    }
    Handle body = Handle::None;
    document.edit(tr("Trace outline"), [&](EditBuilder& edit) { body = traceSprite(edit, handle, *picture); });
    if (body == Handle::None)
        workbench_.showBanner(Severity::Warning, tr("The picture has no opaque pixels to trace."));
    else
        document.select({body});
}

void SpriteFeature::locate(EditBuilder& edit, const std::string& missing) {
    const QString folder = workbench_.document().folder();
    const QString found =
        askForImage(workbench_.window(), tr("Locate %1").arg(QFileInfo(toQt(missing)).fileName()), folder);
    if (found.isEmpty())
        return;
    QMap<std::string, QString> moves = movedImages(edit.level(), folder, missing, found);
    const QStringList used = takenIn(moves.values());
    std::copy(used.begin(), used.end(), moves.begin());
    if (!used.isEmpty())
        relinkImages(edit, folder, moves);
}

void SpriteFeature::packFolder() {
    QWidget* window = workbench_.window();
    const QString folder =
        QFileDialog::getExistingDirectory(window, tr("Folder to Pack"), workbench_.document().folder());
    QString atlas = folder.isEmpty() ? QString()
                                     : QFileDialog::getSaveFileName(window, tr("Save Atlas"), folder + ".atlas",
                                                                    tr("libGDX atlases") + " (*.atlas)");
    if (atlas.isEmpty())
        return;
    if (!isAtlasPath(atlas.toStdString()))
        atlas += ".atlas";
    Result<int> pages = 0;
    const BackgroundWork packing(
        [&](const Cancelled& cancelled) { pages = packAtlas(folder, atlas, defaultAtlasPageSide, cancelled); });
    packing.await(window, tr("Packing images…"));
    packing.finish();
    if (!pages)
        workbench_.showBanner(Severity::Error, wordsWithPlace(pages.problem()));
    else if (*pages > 0)
        workbench_.showHint(tr("Packed %n page(s). Drop the atlas on the canvas to use it.", nullptr, *pages));
}

} // namespace jw::inline panels
