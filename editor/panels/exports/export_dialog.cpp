#include "editor/panels/exports/export_dialog.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/formats/writing/exporting.h"
#include "editor/panels/exports/export_worker.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/destinations.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace jw::inline panels {
namespace {

constexpr std::size_t maxListedLosses = 2000;
constexpr int outsideFolderRole = Qt::UserRole + 1;

} // namespace

ExportDialog::ExportDialog(const Document& document, const OpenProject& project, ExportWorker& worker,
                           const ExportChoice& choice, bool usedBefore, QWidget* parent)
    : QDialog(parent), document_(document), project_(project), worker_(worker), format_(choice.format),
      replaceable_(usedBefore ? choice.path : QString()), assetFolders_(choice.assetFolders), formatBox_(new QComboBox),
      path_(new QLineEdit(QDir::toNativeSeparators(choice.path))), scale_(new QDoubleSpinBox),
      summary_(makePlainLabel({})), losses_(new QListWidget),
      everyLevel_(new QCheckBox(tr("Every &level of the project"))),
      onEachSave_(new QCheckBox(tr("Export on each &save"))), allow_(new QPushButton(tr("&Allow These Folders"))) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    for (const Format* format : formats_) {
        formatBox_->addItem(translated(format->label), toQt(format->key));
        if (format == format_)
            formatBox_->setCurrentIndex(formatBox_->count() - 1);
    }
    scale_->setRange(0, 4096);
    scale_->setDecimals(0);
    scale_->setSingleStep(8);
    scale_->setSpecialValueText(tr("Automatic"));
    scale_->setKeyboardTracking(false);
    scale_->setValue(choice.pixelsPerMetre.value_or(0));
    onEachSave_->setChecked(choice.onEachSave);
    everyLevel_->setChecked(choice.everyLevel);
    layOut();

    connect(formatBox_, &QComboBox::currentIndexChanged, this, &ExportDialog::changeFormat);
    connect(everyLevel_, &QCheckBox::toggled, this, &ExportDialog::changeScope);
    connect(allow_, &QPushButton::clicked, this, &ExportDialog::allowOutsideArt);
    connect(scale_, &QDoubleSpinBox::valueChanged, this, &ExportDialog::preview);
    connect(losses_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole).isValid())
            emit objectChosen(handleAt(item->data(Qt::UserRole).toUInt()));
    });
    preview();
}

ExportDialog::~ExportDialog() { worker_.cancelPreview(); }

void ExportDialog::layOut() {
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    export_ = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto describe = [](QWidget* control, const char* key, const QString& name, const QString& tooltip) {
        control->setObjectName(key);
        describeControl(*control, name, tooltip);
    };
    describe(formatBox_, "exportFormat", tr("Format"), tr("The engine or program that the export is for."));
    describe(path_, "exportPath", tr("Destination"), tr("The file or folder to write. Images are copied beside it."));
    describe(browseButton, "exportBrowse", tr("Browse"), tr("Chooses the destination."));
    describe(scale_, "exportScale", tr("Pixels per metre"), tr("The scale, for formats that count in pixels."));
    describe(losses_, "exportLosses", tr("Losses"),
             tr("What this format cannot carry. Choose a line to see its object."));
    describe(everyLevel_, "exportEveryLevel", tr("Every level of the project"),
             tr("Exports each level of the project into one folder. File > Publish makes a game of them."));
    describe(onEachSave_, "exportOnSave", tr("Export on each save"),
             tr("Repeats this export whenever the level is saved."));
    describe(allow_, "exportAllow", tr("Allow these folders"),
             tr("Lets this level's exports take art from the folders of the files that are listed."));
    allow_->setAutoDefault(false);
    describe(export_, "exportButton", tr("Export"), tr("Writes the files."));
    summary_->setObjectName("exportSummary");
    summary_->setWordWrap(true);
    losses_->setIconSize({16, 16});
    losses_->setWordWrap(true);
    losses_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* place = new QHBoxLayout;
    place->addWidget(path_, 1);
    place->addWidget(browseButton);
    auto* placeLabel = new QLabel(tr("&Destination:"));
    placeLabel->setBuddy(path_);
    auto* form = new QFormLayout;
    form->addRow(tr("&Format:"), formatBox_);
    form->addRow(QString(), everyLevel_);
    form->setRowVisible(everyLevel_, isOfOpenProject(document_, project_));
    form->addRow(placeLabel, place);
    form->addRow(tr("&Pixels per metre:"), scale_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(onEachSave_);
    bottom->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addSpacing(8);
    column->addWidget(summary_);
    column->addWidget(losses_, 1);
    column->addWidget(allow_, 0, Qt::AlignLeft);
    column->addLayout(bottom);
    export_->setDefault(true);
    resize(640, 440);
}

ExportChoice ExportDialog::choice() const {
    const QString typed = QDir::fromNativeSeparators(path_->text().trimmed());
    QString path = absolutePath(QDir(document_.folder()).filePath(typed));
    if (!destinationFormat().isFolder && QFileInfo(path).suffix().isEmpty())
        path = withEndingOf(*format_, path, nullptr);
    const bool scaled = format_->usesPixels && scale_->value() > 0;
    return {format_,
            path,
            scaled ? std::optional(scale_->value()) : std::nullopt,
            onEachSave_->isChecked(),
            assetFolders_,
            everyLevel_->isChecked()};
}

Format ExportDialog::destinationFormat() const {
    Format format = *format_;
    format.isFolder = format.isFolder || everyLevel_->isChecked();
    return format;
}

void ExportDialog::changeFormat() {
    const Format before = destinationFormat();
    format_ = formats_[static_cast<std::size_t>(formatBox_->currentIndex())];
    path_->setText(withEndingOf(destinationFormat(), path_->text(), &before));
    preview();
}

void ExportDialog::changeScope() {
    const QFileInfo source(everyLevel_->isChecked() ? toQt(project_.file()->path) : document_.path());
    path_->setText(QDir::toNativeSeparators(
        withEndingOf(destinationFormat(), source.dir().filePath(source.completeBaseName()), nullptr)));
    preview();
}

void ExportDialog::browse() {
    const QString now = choice().path;
    const QString filter = translated(format_->label) + " (*." + format_->extensions.join(" *.") + ')';
    const QString path = destinationFormat().isFolder
                             ? QFileDialog::getExistingDirectory(this, tr("Export to Folder"), now)
                             : QFileDialog::getSaveFileName(this, tr("Export to File"), now, filter, nullptr,
                                                            QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        path_->setText(QDir::toNativeSeparators(path));
}

void ExportDialog::preview() {
    scale_->setEnabled(format_->usesPixels);
    export_->setEnabled(false);
    losses_->clear();
    summary_->setText(tr("Checking what this format can carry…"));
    allow_->hide();
    worker_.preview(*format_, exportJobFor(document_, project_, choice()),
                    [this](const Result<Problems>& losses) { showPreview(losses); });
}

void ExportDialog::addRow(const Problem& problem) {
    auto* row =
        new QListWidgetItem(severityIcon(problem.severity), wordsAbout(document_.level(), problem.message), losses_);
    if (problem.handle != Handle::None)
        row->setData(Qt::UserRole, static_cast<uint>(problem.handle));
}

void ExportDialog::listOutsideArt() {
    summary_->setText(
        tr("These files lie outside the project folder, %1. The export takes them only if you allow it:")
            .arg(QDir::toNativeSeparators(projectFolderOf(exportJobFor(document_, project_, choice())).path())));
    for (const QString& file : artOutsideProject(exportJobFor(document_, project_, choice()))) {
        auto* row =
            new QListWidgetItem(severityIcon(Severity::Error), QDir::toNativeSeparators(realPath(file)), losses_);
        row->setData(outsideFolderRole, folderOfFile(realPath(file)));
    }
    allow_->show();
}

void ExportDialog::allowOutsideArt() {
    for (int row = 0; row < losses_->count(); ++row)
        assetFolders_ << losses_->item(row)->data(outsideFolderRole).toString();
    assetFolders_.removeDuplicates();
    preview();
}

void ExportDialog::showPreview(const Result<Problems>& losses) {
    export_->setEnabled(static_cast<bool>(losses));
    if (!losses && losses.problem().code == outsideProjectCode)
        return listOutsideArt();
    if (!losses) {
        summary_->setText(tr("The level cannot be exported until this is mended:"));
        return addRow(losses.problem());
    }
    summary_->setText(losses->empty() ? tr("This format loses nothing of the level.")
                                      : tr("This format cannot carry %n thing(s). The level itself keeps them.",
                                           nullptr, static_cast<int>(losses->size())));
    for (const Problem& loss : std::span(*losses).first(std::min(losses->size(), maxListedLosses)))
        addRow(loss);
    if (losses->size() > maxListedLosses)
        losses_->addItem(tr("%n more are not listed.", nullptr, static_cast<int>(losses->size() - maxListedLosses)));
}

void ExportDialog::accept() {
    if (path_->text().trimmed().isEmpty())
        return tellFailure(this, tr("Choose where to export the level."), {});
    const QFileInfo target(choice().path);
    if (isSameFile(target.filePath(), document_.path()))
        return tellFailure(this, tr("An export cannot replace the level's own file."), target.filePath());
    if (target.filePath() == replaceable_ || mayWriteOver(this, target.filePath()))
        QDialog::accept();
}

} // namespace jw::inline panels
