#include "editor/panels/sprites/sprite_dialogs.h"

#include "editor/operations/sprites.h"
#include "editor/panels/sprites/frame_picker.h"
#include "editor/workbench/controls.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace jw::inline panels {
namespace {

QPixmap spriteThumbnail(ImageStore& images, const QString& folder, const Sprite& sprite, int side) {
    QPixmap thumbnail(side, side);
    thumbnail.fill(Qt::transparent);
    if (sprite.image.empty())
        return thumbnail;
    const QImage picture = images.pixels(images.pictures(folder).frame(sprite, 0).id, QSizeF(side, side))
                               .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&thumbnail).drawImage((side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    return thumbnail;
}

QStringList regionsOfSprite(ImageStore& images, const QString& folder, const Sprite& sprite) {
    if (!hasRegions(sprite.image))
        return {};
    const Result<QStringList> names = images.regionNames(resolvePath(folder, sprite.image));
    return names ? *names : QStringList();
}

/// One row of the animations dialog, which edits `sprite` in place.
void addAnimationRow(QGridLayout& grid, const QString& state, Sprite& sprite, ImageStore& images,
                     const QString& folder) {
    QWidget* dialog = grid.parentWidget();
    auto* preview = new QLabel;
    auto* image = new QPushButton;
    auto* region = new QComboBox;
    auto* columns = new QSpinBox;
    auto* rows = new QSpinBox;
    auto* rate = new QDoubleSpinBox;
    QToolButton* pick = makeIconButton("grid", translated(JW_TEXT("Pick the frames from the sheet")));
    QToolButton* clear = makeIconButton("close", translated(JW_TEXT("Use no picture for this state")));
    const auto describe = [&](QWidget* control, const char* name, const char* tooltip) {
        describeControl(*control, state + ": " + translated(name), translated(tooltip));
    };
    describe(image, JW_TEXT("Image"), JW_TEXT("An image, a sheet of frames or an atlas."));
    describe(region, JW_TEXT("Atlas region"), JW_TEXT("A name in the atlas. Regions that share a name are frames."));
    describe(columns, JW_TEXT("Columns"), JW_TEXT("How many frames lie side by side in a sheet."));
    describe(rows, JW_TEXT("Rows"), JW_TEXT("How many rows of frames a sheet has."));
    describe(rate, JW_TEXT("Frames a second"), JW_TEXT("How fast the frames play; 0 is a still."));
    image->setAutoDefault(false);
    image->setMinimumWidth(140);
    region->setMinimumWidth(120);
    columns->setRange(1, std::max(256, sprite.columns));
    rows->setRange(1, std::max(256, sprite.rows));
    rate->setRange(0, std::max(60.0, sprite.fps));
    columns->setValue(sprite.columns);
    rows->setValue(sprite.rows);
    rate->setValue(sprite.fps);

    const auto show = [=, &sprite, &images] {
        const QStringList names = regionsOfSprite(images, folder, sprite);
        image->setText(sprite.image.empty() ? translated(JW_TEXT("Choose…"))
                                            : withoutMnemonics(QFileInfo(toQt(sprite.image)).fileName()));
        region->clear();
        region->addItems(names);
        region->setCurrentText(toQt(sprite.region));
        region->setEnabled(!names.isEmpty());
        pick->setEnabled(showsSheet(images, folder, sprite));
        preview->setPixmap(spriteThumbnail(images, folder, sprite, 48));
    };
    QObject::connect(image, &QPushButton::clicked, dialog, [=, &sprite, &images] {
        const QString path = askForImage(dialog, state, folder);
        if (path.isEmpty())
            return;
        sprite.image = storedPath(folder, path);
        sprite.crop = {};
        sprite.frame = sprite.frames = 0;
        sprite.region = regionForState(regionsOfSprite(images, folder, sprite), sprite.state).toStdString();
        show();
    });
    QObject::connect(pick, &QToolButton::clicked, dialog, [=, &sprite, &images] {
        if (const std::optional<Sprite> picked = askForFrames(dialog, images, folder, sprite)) {
            columns->setValue(picked->columns);
            rows->setValue(picked->rows);
            rate->setValue(picked->fps);
            sprite = *picked;
            show();
        }
    });
    QObject::connect(clear, &QToolButton::clicked, dialog, [=, &sprite] {
        sprite.image.clear();
        show();
    });
    QObject::connect(region, &QComboBox::textActivated, dialog, [=, &sprite](const QString& name) {
        sprite.region = name.toStdString();
        show();
    });
    QObject::connect(columns, &QSpinBox::valueChanged, dialog, [=, &sprite](int count) {
        sprite.columns = count;
        show();
    });
    QObject::connect(rows, &QSpinBox::valueChanged, dialog, [=, &sprite](int count) {
        sprite.rows = count;
        show();
    });
    QObject::connect(rate, &QDoubleSpinBox::valueChanged, dialog, [&sprite](double fps) { sprite.fps = fps; });
    show();
    const int row = grid.rowCount();
    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{makePlainLabel(state), preview, image, region, columns, rows,
                                                           rate, pick, clear})
        grid.addWidget(widget, row, column++);
}

} // namespace

QString askForImage(QWidget* parent, const QString& title, const QString& folder) {
    return QFileDialog::getOpenFileName(
        parent, title, folder, translated(JW_TEXT("Images and atlases")) + " (" + artPatterns().join(' ') + ')');
}

std::optional<std::string> askForRegion(QWidget* parent, ImageStore& images, const QString& folder,
                                        const Sprite& sprite) {
    constexpr int mostThumbnails = 1000;
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(JW_TEXT("Choose Atlas Region")));
    dialog.resize(620, 460);
    QLineEdit* search = makeSearchField(translated(JW_TEXT("Search regions")));
    auto* list = new QListWidget;
    describeControl(*list, translated(JW_TEXT("Atlas regions")), translated(JW_TEXT("The pictures in the atlas.")));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({64, 64});
    list->setGridSize({110, 96});
    for (const QString& name : regionsOfSprite(images, folder, sprite)) {
        auto* item = new QListWidgetItem(name, list);
        item->setToolTip(plainTooltip(name));
        if (list->count() <= mostThumbnails)
            item->setIcon(spriteThumbnail(images, folder, {.image = sprite.image, .region = name.toStdString()}, 64));
        if (list->count() == 1 || name == toQt(sprite.region))
            list->setCurrentItem(item);
    }
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(search, &QLineEdit::textChanged, list, [list](const QString& text) {
        for (int row = list->count() - 1; row >= 0; --row) {
            list->setRowHidden(row, !list->item(row)->text().contains(text, Qt::CaseInsensitive));
            if (!list->isRowHidden(row))
                list->setCurrentRow(row);
        }
    });
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(search);
    layout->addWidget(list);
    layout->addWidget(makeOkAndCancel(dialog));
    if (dialog.exec() != QDialog::Accepted || !list->currentItem())
        return {};
    return list->currentItem()->text().toStdString();
}

std::optional<std::vector<Sprite>> askForAnimations(QWidget* parent, ImageStore& images, const QString& folder,
                                                    const std::vector<Sprite>& current) {
    constexpr std::array<std::pair<SpriteState, const char*>, 4> states{{{SpriteState::Idle, JW_TEXT("Standing")},
                                                                         {SpriteState::Walk, JW_TEXT("Walking")},
                                                                         {SpriteState::Jump, JW_TEXT("Jumping")},
                                                                         {SpriteState::Fall, JW_TEXT("Falling")}}};
    std::vector<Sprite> sprites(states.size());
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(JW_TEXT("Player Animations")));
    auto* grid = new QGridLayout(&dialog);
    int column = 2;
    for (const char* heading :
         {JW_TEXT("Image"), JW_TEXT("Atlas region"), JW_TEXT("Columns"), JW_TEXT("Rows"), JW_TEXT("Frames a second")})
        grid->addWidget(makePlainLabel(translated(heading)), 0, column++);
    for (std::size_t i = 0; i < states.size(); ++i) {
        const auto known = std::ranges::find(current, states[i].first, &Sprite::state);
        sprites[i] = known != current.end() ? *known : Sprite{.fps = 10, .state = states[i].first};
        addAnimationRow(*grid, translated(states[i].second), sprites[i], images, folder);
    }
    grid->addWidget(makeQuietLabel(translated(
                        JW_TEXT("Draw the player facing right. A state without a picture borrows another’s."))),
                    grid->rowCount(), 0, 1, -1);
    grid->addWidget(makeOkAndCancel(dialog), grid->rowCount(), 0, 1, -1);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    std::erase_if(sprites, [](const Sprite& sprite) { return sprite.image.empty(); });
    return sprites;
}

} // namespace jw::inline panels
