#include "editor/panels/tiled/tiled_import_dialog.h"

#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace jw::inline panels {

void addTiledImport(Workbench& workbench) {
    const auto prompt = [&workbench](const QString& path, ImportOptions& options) {
        // Our own export leaves nothing to choose.
        if (const Result<QByteArray> text = readTextFile(path); !text || text->contains("\"jumpwright-objects\""))
            return true;
        TiledImportDialog dialog(path, workbench.window());
        const bool accepted = dialog.exec() == QDialog::Accepted;
        options = dialog.options();
        return accepted;
    };
    workbench.setImportPrompt("tmx", prompt);
    workbench.setImportPrompt("tiled-json", prompt);
}

TiledImportDialog::TiledImportDialog(QString path, QWidget* parent)
    : QDialog(parent), path_(std::move(path)), picture_(new QLabel(tr("Reading the map…"))), summary_(new QLabel),
      layers_(new QListWidget), scale_(new QDoubleSpinBox), notes_(new QPlainTextEdit) {
    setObjectName("tiledImport");
    setWindowTitle(tr("Import %1").arg(QFileInfo(path_).fileName()));
    picture_->setAccessibleName(tr("Preview"));
    picture_->setTextFormat(Qt::PlainText);
    picture_->setWordWrap(true);
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setMinimumSize(420, 280);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    picture_->installEventFilter(this);
    notes_->setReadOnly(true);
    notes_->setTabChangesFocus(true);
    notes_->setAccessibleName(tr("Notes on the import"));
    notes_->setToolTip(tr("What the import leaves out or approximates."));
    notes_->setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
    notes_->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");
    import_->setToolTip(tr("Opens the map as a new level. The map's own file is not changed."));
    import_->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* view = new QVBoxLayout;
    view->addWidget(picture_, 1);
    view->addLayout(makeLegend());
    auto* columns = new QHBoxLayout;
    columns->setSpacing(12);
    columns->addLayout(view, 1);
    columns->addLayout(makeChoices());
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(notes_);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    import_->setDefault(true);
    resize(980, 580);
}

QLayout* TiledImportDialog::makeChoices() {
    auto* column = new QVBoxLayout;
    const auto add = [&](const QString& title, QWidget* widget, const QString& tooltip) {
        auto* label = new QLabel(title);
        label->setBuddy(widget);
        widget->setAccessibleName(QString(title).remove('&'));
        widget->setToolTip(tooltip);
        widget->setEnabled(false);
        widget->setFixedWidth(240);
        column->addWidget(label);
        column->addWidget(widget);
    };
    layers_->setObjectName("solidLayers");
    layers_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    add(tr("&Solid layers"), layers_,
        tr("The tiles and plain objects of a ticked layer become ground. An object that says it is a body is one in "
           "any layer."));
    scale_->setObjectName("pixelsPerMetre");
    scale_->setRange(1, 10'000);
    scale_->setDecimals(1);
    scale_->setKeyboardTracking(false);
    add(tr("&Pixels per metre"), scale_, tr("The map's scale. The player jumps 2.2 metres high."));
    summary_->setObjectName("importSummary");
    summary_->setWordWrap(true);
    summary_->setFixedWidth(240);
    column->addWidget(summary_);
    connect(layers_, &QListWidget::itemChanged, this, &TiledImportDialog::takeChoices);
    connect(scale_, &QDoubleSpinBox::valueChanged, this, &TiledImportDialog::takeChoices);
    return column;
}

QLayout* TiledImportDialog::makeLegend() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (const auto& [colour, words] : {std::pair{previewGround, tr("Ground")},
                                        {previewPlayer, tr("Player")},
                                        {previewHazard, tr("Deadly")},
                                        {previewOther, tr("Other zones and bodies")}}) {
        QPixmap swatch(12, 12);
        swatch.fill(QColor(colour));
        auto* mark = new QLabel;
        mark->setPixmap(swatch);
        row->addWidget(mark);
        row->addWidget(new QLabel(words));
        row->addSpacing(10);
    }
    row->addStretch();
    return row;
}

bool TiledImportDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == picture_ && event->type() == QEvent::Resize)
        refresh();
    return QDialog::eventFilter(watched, event);
}

void TiledImportDialog::takeChoices() {
    QStringList solid;
    for (int row = 0; row < layers_->count(); ++row)
        if (layers_->item(row)->checkState() == Qt::Checked)
            solid.append(layers_->item(row)->data(Qt::UserRole).toString());
    options_ = {scale_->value(), solid};
    refresh();
}

void TiledImportDialog::refresh() {
    previewing_->start([this, path = path_, map = preview_.map, options = options_,
                        size = picture_->size() * devicePixelRatioF()](const Job::Link& link) {
        link.post([this, made = previewTiledMap(path, map, options, size)] {
            const bool first = !preview_.map;
            preview_ = made;
            if (first && preview_.map)
                showChoices();
            showPreview();
        });
    });
}

/// The front layer is on top, as in Tiled.
void TiledImportDialog::showChoices() {
    options_ = preview_.options;
    const QSignalBlocker quietLayers(layers_);
    const QSignalBlocker quietScale(scale_);
    for (const QString& name : preview_.layers) {
        auto* item = new QListWidgetItem(name.isEmpty() ? tr("(no name)") : name.simplified());
        item->setData(Qt::UserRole, name);
        item->setToolTip(plainTooltip(name));
        item->setCheckState(options_.solidLayers->contains(name) ? Qt::Checked : Qt::Unchecked);
        layers_->insertItem(0, item);
    }
    scale_->setValue(*options_.pixelsPerMetre);
    layers_->setEnabled(true);
    scale_->setEnabled(true);
    layers_->setFocus();
}

void TiledImportDialog::showPreview() {
    import_->setEnabled(!preview_.failure);
    if (const Failure& failure = preview_.failure) {
        picture_->setText(wordsWithPlace(*failure, path_));
        summary_->clear();
        return;
    }
    QPixmap pixmap = QPixmap::fromImage(preview_.picture);
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    picture_->setPixmap(pixmap);
    const auto metres = [this](double value) { return locale().toString(value, 'f', 1); };
    summary_->setText(
        QStringList{tr("%1 by %2 metres").arg(metres(preview_.size.x), metres(preview_.size.y)),
                    tr("%n piece(s) of ground", nullptr, preview_.outlines), tr("%n zone(s)", nullptr, preview_.zones),
                    preview_.hasPlayer ? tr("The map has a player.") : tr("No player: place one after importing.")}
            .join('\n'));
    QStringList notes;
    for (const Problem& note : preview_.notes)
        notes.append(translated(note.message));
    notes_->setPlainText(notes.join('\n'));
    notes_->setVisible(!notes.isEmpty() || notes_->isVisible());
}

} // namespace jw::inline panels
