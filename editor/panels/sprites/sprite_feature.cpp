#include "editor/panels/sprites/sprite_feature.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/atlas_packer.h"
#include "editor/operations/dressing.h"
#include "editor/operations/sprites.h"
#include "editor/panels/assets/assets_panel.h"
#include "editor/panels/prefabs/prefab_feature.h"
#include "editor/panels/sprites/frame_picker.h"
#include "editor/panels/sprites/look_from_sprite.h"
#include "editor/panels/sprites/material_dressing.h"
#include "editor/panels/sprites/sprite_dialogs.h"
#include "editor/panels/theme/theme_feature.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/picker.h"
#include "editor/workbench/art_offer.h"
#include "editor/workbench/background_work.h"
#include "editor/workbench/dragged_files.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/audio/sound_files.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"

#include <QDropEvent>
#include <QFileDialog>

namespace jw::inline panels {

SpriteFeature::SpriteFeature(Workbench& workbench, Canvas& canvas)
    : QObject(&workbench), workbench_(workbench), canvas_(canvas) {
    addActions();
    addAssetsPanel();
    addMaterialDressing(workbench);
    addArtCopyingOnFirstSave(workbench);
    canvas.installEventFilter(this);
    canvas.addDropHandler(
        {[](const QMimeData& data) { return !draggedFiles(data, isArtPath).isEmpty(); },
         [this](const QMimeData& data, Vec2 at) { drop(takenIn(draggedFiles(data, isArtPath)), at); }});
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
        workbench_.actions().add(
            {.id = id,
             .text = text,
             .tooltip = tooltip,
             .menu = Menu::Object,
             .section = 70,
             .submenu = tr("Sprite"),
             .icon = id == QLatin1String("sprite.add") ? "kind-sprite" : "",
             .inContextMenu = aboutSelection || id == QLatin1String("sprite.add"),
             .opensDialog = id != QLatin1String("sprite.trace") && id != QLatin1String("sprite.look")},
            std::move(run), std::move(enabled));
    };
    const auto level = [this]() -> const Level& { return workbench_.document().level(); };
    add("sprite.add", tr("Add Image…"), tr("Puts an image or an atlas region on the selected objects, or in the view."),
        [this] {
            if (const QString path = askForImage(workbench_.window(), tr("Add Image"), workbench_.document().folder());
                !path.isEmpty())
                addChosenImage(path);
        });
    add(
        "sprite.frames", tr("Pick Frames…"), tr("Shows the sprite’s sheet, to choose the frames that play."),
        [this] { pickFrames(); },
        [this, level] {
            return chosenSprite() != Handle::None && showsSheet(workbench_.images(), workbench_.document().folder(),
                                                                *level()[chosenSprite()].as<Sprite>());
        });
    add(
        "sprite.region", tr("Choose Atlas Region…"),
        tr("Shows the regions of the sprite’s atlas, or its Aseprite tags, to choose from."),
        [this] { chooseRegion(); },
        [this, level] {
            return chosenSprite() != Handle::None && hasRegions(level()[chosenSprite()].as<Sprite>()->image);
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
    add(
        "sprite.look", tr("Use for All of Its Sort"),
        tr("Makes the picture on this pickup, key or the like the look of every one, in the whole project."),
        [this] { makeLookOf(workbench_, chosenSprite()); },
        [this, level] { return canBecomeLook(level(), chosenSprite()); });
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

void SpriteFeature::addAssetsPanel() {
    const auto use = [this](const QString& path) {
        const Vec2 centre = canvas_.view().centre;
        if (isArtPath(path))
            addChosenImage(path);
        else if (auto* theme = isSoundPath(path) ? workbench_.findChild<ThemeFeature*>() : nullptr)
            theme->addSpeakers({path}, {std::round(centre.x), std::round(centre.y)});
        else if (auto* prefabs = workbench_.findChild<PrefabFeature*>())
            prefabs->place(path, {std::round(centre.x), std::round(centre.y)});
    };
    workbench_.addDock("assets", tr("Assets"), new AssetsPanel(workbench_, use), Qt::LeftDockWidgetArea, false);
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

Handles SpriteFeature::selectedWearers() const {
    Handles wearers = canvas_.context().picker.selected().objects;
    std::erase_if(wearers, [this](Handle handle) { return !canWearSprite(workbench_.document().level()[handle]); });
    return wearers;
}

void SpriteFeature::drop(const QStringList& paths, Vec2 at) {
    const Handle under =
        paths.size() == 1 ? canvas_.context().picker.topmost(droppedAt_, 0, canWearSprite) : Handle::None;
    Handles wearers = selectedWearers();
    if (std::ranges::count(wearers, under) == 0)
        wearers.assign(under == Handle::None ? 0 : 1, under);
    for (const QString& path : paths) {
        addImage(path, at, wearers);
        at += {1, -1};
    }
}

void SpriteFeature::addChosenImage(const QString& path) {
    const Vec2 centre = canvas_.view().centre;
    for (const QString& used : takenIn({path}))
        addImage(used, {std::round(centre.x), std::round(centre.y)}, selectedWearers());
}

void SpriteFeature::addImage(const QString& path, Vec2 at, const Handles& wearers) {
    Document& document = workbench_.document();
    ImageStore& images = workbench_.images();
    Sprite sprite{.image = storedPath(document.folder(), path)};
    if (const Result<QStringList> regions = hasRegions(sprite.image) ? images.regionNames(path) : QStringList();
        regions && !regions->isEmpty()) {
        std::vector<Sprite> animations;
        for (const SpriteState state : {SpriteState::Idle, SpriteState::Walk, SpriteState::Jump, SpriteState::Fall}) {
            if (const QString name = regionForState(*regions, state); !name.isEmpty())
                animations.push_back({.image = sprite.image, .region = name.toStdString(), .fps = 10, .state = state});
        }
        if (wearers == Handles{document.level().player()} && !animations.empty()) {
            setAnimations(animations);
            return;
        }
        const std::optional<std::string> region =
            regions->size() == 1 ? regions->front().toStdString()
                                 : askForRegion(workbench_.window(), images, document.folder(), sprite);
        if (!region)
            return;
        sprite.region = *region;
    }
    sprite.fps = images.frameCount(document.folder(), sprite) > 1 ? 10 : 0;
    const Result<QImage> picture = images.frameImage(document.folder(), sprite, 0);
    if (!picture) {
        workbench_.showBanner(Severity::Error, wordsWithPlace(picture.problem()));
        return;
    }
    if (wearers.empty()) {
        placeObject(document, fittedSprite(std::move(sprite), picture->size(), at, nullptr));
        return;
    }
    Handles skins;
    document.edit(tr("Dress with image"), [&](EditBuilder& edit) {
        for (const Handle wearer : wearers)
            if (edit.level().contains(wearer))
                skins.push_back(dressWithSprite(edit, wearer, sprite, picture->size()));
    });
    if (skins.size() != 1)
        return;
    document.select(skins);
    offerToMakeLook(workbench_, skins.front());
}

void SpriteFeature::pickFrames() {
    Document& document = workbench_.document();
    const Handle handle = chosenSprite();
    const Sprite before = *document.level()[handle].as<Sprite>();
    const auto picked = askForFrames(workbench_.window(), workbench_.images(), document.folder(), before);
    if (!picked || handle != chosenSprite())
        return;
    PictureSource& pictures = workbench_.images().pictures(document.folder());
    document.edit(tr("Pick frames"), [&](EditBuilder& edit) { setSpriteFrames(edit, handle, *picked, pictures); });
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
