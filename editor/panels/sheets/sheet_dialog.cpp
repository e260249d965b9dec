#include "editor/panels/sheets/sheet_dialog.h"

#include "editor/panels/project/sharing_actions.h"
#include "editor/panels/sheets/test_shape.h"
#include "editor/sheets/dressing.h"
#include "editor/workbench/controls.h"
#include "game/hosts/qt/words.h"
#include "game/level/tiles/rule_book.h"
#include "game/level/tiles/tilesets.h"
#include "game/level/validators/sheet_size.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace jw::inline panels {
namespace {

constexpr QSize sheetViewSize(400, 352);
/// What a sheet can be used as, besides the art of the material with that handle.
constexpr int asNewMaterial = -1;
constexpr int asPlainTiles = -2;

QSize tileCountOf(const Tileset& tileset, const QImage& image) {
    return {tilesAlong(tileset, image.width(), tileset.tileWidth),
            tilesAlong(tileset, image.height(), tileset.tileHeight)};
}

} // namespace

SheetPixels pixelsOfSheet(const QImage& image) {
    return {image.width(), image.height(), reinterpret_cast<const std::uint32_t*>(image.constBits())};
}

SheetDialog::SheetDialog(QWidget* parent, ImageStore& images, const QString& path, QImage image, const Level& level,
                         Handle proposed)
    : QDialog(parent), images_(images), image_(std::move(image)), use_(new QComboBox),
      layout_(new QComboBox), lengths_{{{new QSpinBox, &Tileset::tileWidth},
                                        {new QSpinBox, &Tileset::tileHeight},
                                        {new QSpinBox, &Tileset::margin},
                                        {new QSpinBox, &Tileset::spacing}}},
      sheet_(new PicturePicker), shape_(new PicturePicker), advice_(makeQuietLabel({})),
      adding_(new QPushButton(tr("Add &Variant"))), mirroring_(new QPushButton(tr("&Mirror the Left Side"))),
      sharing_(makeSharingBox(*this)), variants_(new QHBoxLayout) {
    setWindowTitle(tr("Add Sheet: %1").arg(QFileInfo(path).fileName()));
    const SheetGuess guess = guessSheet(pixelsOfSheet(image_));
    tileset_ = guess.tileset;
    tileset_.image = path.toStdString();
    start_ = guess.start;

    sheet_->setObjectName("sheet.tiles");
    sheet_->setAccessibleName(tr("Sheet"));
    shape_->setObjectName("sheet.shape");
    shape_->setAccessibleName(tr("Test shape"));
    adding_->setObjectName("sheet.addVariant");
    adding_->setCheckable(true);
    adding_->setAutoDefault(false);
    adding_->setToolTip(tr("The next tile that you click shows there too, now and then. So does Shift+click."));
    mirroring_->setObjectName("sheet.mirror");
    mirroring_->setAutoDefault(false);
    mirroring_->setToolTip(tr("For a sheet that has only left edges: the right side shows them flipped."));
    auto* scroll = new QScrollArea;
    scroll->setWidget(sheet_);
    scroll->setAlignment(Qt::AlignCenter);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumSize(sheetViewSize);
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(scroll, 1);
    pictures->addWidget(shape_);

    auto* strip = new QWidget;
    strip->setLayout(variants_);
    variants_->setContentsMargins({});
    auto* stripScroll = new QScrollArea;
    stripScroll->setWidget(strip);
    stripScroll->setWidgetResizable(true);
    stripScroll->setFrameShape(QFrame::NoFrame);
    stripScroll->setFixedHeight(52);
    auto* variantRow = new QHBoxLayout;
    variantRow->addWidget(stripScroll, 1);
    variantRow->addWidget(adding_);
    variantRow->addWidget(mirroring_);

    QDialogButtonBox* buttons = makeOkAndCancel(*this);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeForm(level, proposed, guess));
    column->addLayout(pictures, 1);
    column->addWidget(advice_);
    column->addLayout(variantRow);
    auto* lastRow = new QHBoxLayout;
    lastRow->addWidget(sharing_);
    lastRow->addWidget(buttons, 1);
    column->addLayout(lastRow);

    connect(shape_, &PicturePicker::picked, this, &SheetDialog::pickCase);
    connect(sheet_, &PicturePicker::picked, this, &SheetDialog::pickTile);
    connect(mirroring_, &QPushButton::clicked, this, [this] {
        art_.rules = withoutRightSide(art_);
        showRules();
    });
    cutAnew();
    ok_->setFocus();
}

void SheetDialog::resume(Tileset tileset, const Material& material) {
    setWindowTitle(tr("Edit Art: %1").arg(QFileInfo(toQt(tileset_.image)).fileName()));
    for (const auto& [box, length] : lengths_)
        box->setValue(tileset.*length);
    const QSignalBlocker quiet(layout_);
    layout_->setPlaceholderText(tr("As it is now"));
    layout_->setCurrentIndex(-1);
    tileset.image = tileset_.image;
    tileset_ = std::move(tileset);
    art_ = material;
    showSheet();
}

void SheetDialog::offerSharing(bool ticked) {
    sharing_->setChecked(ticked);
    sharing_->show();
}

bool SheetDialog::shares() const { return sharing_->isChecked(); }

QFormLayout* SheetDialog::makeForm(const Level& level, Handle proposed, const SheetGuess& guess) {
    use_->setObjectName("sheet.use");
    use_->addItem(tr("A new material"), asNewMaterial);
    for (const Handle handle : level.ofKind(Kind::Material)) {
        use_->addItem(tr("The art of “%1”").arg(toQt(displayName(level[handle]))), static_cast<int>(indexOf(handle)));
        if (handle == proposed)
            use_->setCurrentIndex(use_->count() - 1);
    }
    use_->addItem(tr("Plain tiles only"), asPlainTiles);
    use_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(use_, &QComboBox::currentIndexChanged, this, &SheetDialog::showRules);

    layout_->setObjectName("sheet.layout");
    for (const SheetLayout& layout : sheetLayouts())
        layout_->addItem(translated(layout.label));
    layout_->setCurrentIndex(guess.layout ? static_cast<int>(guess.layout - sheetLayouts().data())
                                          : layout_->count() - 1);
    connect(layout_, &QComboBox::currentIndexChanged, this, &SheetDialog::cutAnew);

    const std::array names{tr("Tile width"), tr("Tile height"), tr("Margin"), tr("Spacing")};
    const std::array keys{"sheet.width", "sheet.height", "sheet.margin", "sheet.spacing"};
    auto* row = new QHBoxLayout;
    for (std::size_t i = 0; i < lengths_.size(); ++i) {
        QSpinBox* box = lengths_[i].first;
        box->setObjectName(keys[i]);
        box->setAccessibleName(names[i]);
        box->setRange(i < 2 ? 1 : 0, std::max(image_.width(), image_.height()));
        box->setValue(tileset_.*lengths_[i].second);
        box->setSuffix(tr(" px"));
        box->setKeyboardTracking(false);
        if (i == 0)
            connect(box, &QSpinBox::valueChanged, this, &SheetDialog::keepTilesSquare);
        connect(box, &QSpinBox::valueChanged, this, &SheetDialog::cutAnew);
        if (i > 0)
            row->addWidget(makePlainLabel(names[i]));
        row->addWidget(box, 1);
    }
    auto* form = new QFormLayout;
    form->addRow(tr("&Use as"), use_);
    form->addRow(tr("&Layout"), layout_);
    form->addRow(names[0], row);
    return form;
}

std::optional<Material> SheetDialog::art() const {
    return use_->currentData().toInt() == asPlainTiles ? std::nullopt : std::optional(art_);
}

Handle SheetDialog::dressed() const {
    const int use = use_->currentData().toInt();
    return use < 0 ? Handle::None : handleAt(static_cast<std::size_t>(use));
}

void SheetDialog::keepTilesSquare(int width) {
    if (tileset_.tileWidth == tileset_.tileHeight)
        lengths_[1].first->setValue(width);
}

void SheetDialog::cutAnew() {
    for (const auto& [box, length] : lengths_)
        tileset_.*length = box->value();
    const QSize count = tileCountOf(tileset_, image_);
    tileset_.columns = std::max(count.width(), 1);
    if (layout_->currentIndex() >= 0) {
        const SheetLayout& layout = sheetLayouts()[static_cast<std::size_t>(layout_->currentIndex())];
        start_ = {std::max(0, std::min(start_.column, count.width() - layout.columns)),
                  std::max(0, std::min(start_.row, count.height() - layout.rows()))};
        art_.grid = layout.grid;
        art_.rules = rulesOfLayout(pixelsOfSheet(image_), tileset_, layout, start_);
    }
    pickedCase_.reset();
    shape_->setMarks({}, {});
    showSheet();
}

void SheetDialog::showSheet() {
    const double across = 1.0 * sheetViewSize.width() / image_.width();
    const double fit = std::min(across, 1.0 * sheetViewSize.height() / image_.height());
    // Tiles are shown large enough to be told apart, if need be in a view that scrolls.
    const double side = std::min(tileset_.tileWidth, tileset_.tileHeight);
    const double scale = std::max({fit, std::min(16 / side, 2.0), std::min(24 / side, across)});
    const QSize tile(tileset_.tileWidth, tileset_.tileHeight);
    sheet_->setPicture(image_, scale > 1 ? std::floor(scale) : scale,
                       {QRectF(QPoint(tileset_.margin, tileset_.margin), tile),
                        tile + QSize(tileset_.spacing, tileset_.spacing), tileCountOf(tileset_, image_), true});
    showRules();
}

bool SheetDialog::isOfPickedCase(const TileRule& rule) const {
    return pickedCase_ && rule.mask == pickedCase_->mask && rule.shape == pickedCase_->shape &&
           rule.falls == pickedCase_->falls && rule.ceiling == pickedCase_->ceiling;
}

void SheetDialog::pickCase(QPoint cell) {
    pickedCase_ = caseOnTestShape(art_.grid, cell);
    shape_->setMarks({}, pickedCase_ ? QList{cell} : QList<QPoint>());
    showRules();
}

void SheetDialog::pickTile(QPoint cell, Qt::KeyboardModifiers modifiers) {
    if (!pickedCase_) {
        start_ = {cell.x(), cell.y()};
        return cutAnew();
    }
    const auto isPicked = [this](const TileRule& rule) { return isOfPickedCase(rule); };
    if (!adding_->isChecked() && !(modifiers & Qt::ShiftModifier)) {
        std::erase_if(art_.rules, isPicked);
    } else if (pickedCase_->shape == CellShape::Full && std::ranges::none_of(art_.rules, isPicked)) {
        // What stood in for the case stays one of its variants.
        RuleBook book(art_);
        if (const auto& plan = book.forMask(pickedCase_->mask); plan.size() == 1)
            for (TileRule rule : plan.front()) {
                rule.mask = pickedCase_->mask;
                rule.falls = false;
                art_.rules.push_back(std::move(rule));
            }
    }
    art_.rules.push_back(*pickedCase_);
    art_.rules.back().tile = cell.y() * tileset_.columns + cell.x();
    adding_->setChecked(false);
    showRules();
}

void SheetDialog::showShape() {
    const double ratio = devicePixelRatio();
    shape_->setPicture(drawTestShape(images_, tileset_, art_, ratio), 1 / ratio, cellsOfTestShape(art_.grid, ratio));
}

void SheetDialog::showRules() {
    const bool plain = !art();
    showShape();
    shape_->setVisible(!plain);
    layout_->setEnabled(!plain);
    QList<QPoint> used;
    QList<QPoint> chosen;
    for (const TileRule& rule : plain ? std::vector<TileRule>() : art_.rules) {
        used << QPoint(rule.tile % tileset_.columns, rule.tile / tileset_.columns);
        if (isOfPickedCase(rule))
            chosen << used.back();
    }
    sheet_->setMarks(used, chosen);
    adding_->setEnabled(pickedCase_ && !plain);
    mirroring_->setEnabled(!plain && withoutRightSide(art_).size() < art_.rules.size());
    ok_->setEnabled(plain || !art_.rules.empty());
    advice_->setText(
        plain         ? tr("The tiles go to the Paint panel, to be placed by hand.")
        : pickedCase_ ? tr("Click the tile that belongs there. To stop correcting, click beside the shape.")
        : layout_->currentIndex() < 0 ? tr("To correct a tile, click it on the shape. To begin again, choose a layout.")
        : art_.rules.empty()          ? tr("There is no tile there. Click the layout’s top left tile on the sheet.")
                             : tr("To correct a tile, click it on the shape. To move the layout, click its top left "
                                  "tile on the sheet."));
    showVariants();
}

void SheetDialog::showVariants() {
    while (const std::unique_ptr<QLayoutItem> item{variants_->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        }
    }
    for (std::size_t i = 0; i < art_.rules.size(); ++i)
        if (isOfPickedCase(art_.rules[i]))
            addVariantControls(i);
    if (pickedCase_ && variants_->count() == 0)
        variants_->addWidget(makePlainLabel(tr("This case has no tile of its own, and is made from others.")));
    variants_->addStretch();
}

void SheetDialog::addVariantControls(std::size_t rule) {
    const PixelRect crop = pictureOfTile(tileset_, art_.rules[rule].tile).crop;
    auto* picture = new QLabel;
    picture->setPixmap(QPixmap::fromImage(
        image_.copy(crop.x, crop.y, crop.width, crop.height).mirrored(art_.rules[rule].flipX, false).scaled(32, 32)));
    auto* weight = new QSpinBox;
    weight->setObjectName("sheet.weight");
    describeControl(*weight, tr("Weight"), tr("A variant with more weight is chosen more often."));
    weight->setPrefix(tr("Weight "));
    weight->setRange(1, 999);
    weight->setValue(static_cast<int>(art_.rules[rule].weight));
    connect(weight, &QSpinBox::valueChanged, this, [this, rule](int value) {
        art_.rules[rule].weight = value;
        showShape();
    });
    QToolButton* remove = makeIconButton("close", tr("Remove this tile"));
    connect(remove, &QToolButton::clicked, this, [this, rule] {
        art_.rules.erase(art_.rules.begin() + static_cast<std::ptrdiff_t>(rule));
        showRules();
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{picture, weight, remove})
        variants_->addWidget(widget);
}

} // namespace jw::inline panels
