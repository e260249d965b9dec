#include "editor/panels/importing/import_dialog.h"

#include "editor/panels/importing/role_buttons.h"
#include "editor/panels/importing/role_list.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace jw::inline panels {

ImportDialog::ImportDialog(ImportFile file, QWidget* parent)
    : QDialog(parent), file_(std::move(file)), picture_(new QLabel(tr("Reading the map…"))),
      summary_(makePlainLabel({})), roles_(new RoleList),
      keep_(new QCheckBox(tr("&Keep my changes for this project's other maps"))), scale_(new QDoubleSpinBox),
      notes_(new QPlainTextEdit) {
    setObjectName("importDialog");
    setWindowTitle(tr("Import %1").arg(QFileInfo(file_.path).fileName()));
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
    import_ = buttons->addButton(file_.isWorld() ? tr("Import…") : tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");
    import_->setToolTip(file_.isWorld() ? tr("Asks where to save the new project. The source's files are not changed.")
                                        : tr("Opens the map as a new level. The map's own file is not changed."));
    import_->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* view = new QVBoxLayout;
    view->addWidget(picture_, 1);
    view->addLayout(makeLegend());
    view->addWidget(summary_);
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
    summary_->setObjectName("importSummary");
    summary_->setWordWrap(true);
    resize(1240, 620);
}

QLayout* ImportDialog::makeChoices() {
    describeControl(*roles_, tr("Roles"),
                    tr("Click a button to change a role. For the other roles, click its name or press Space. A class "
                       "beats a name, and a name beats a layer."));
    roles_->setFixedWidth(fontMetrics().horizontalAdvance("0") * 52 + RoleButtons::width());
    keep_->setObjectName("keepRoles");
    keep_->setChecked(true);
    keep_->setEnabled(false);
    keep_->setToolTip(
        plainTooltip(tr("Writes them to %1.").arg(QDir::toNativeSeparators(keptRolesPath(folderOfFile(file_.path))))));
    scale_->setObjectName("pixelsPerMetre");
    scale_->setRange(1, 10'000);
    scale_->setDecimals(1);
    scale_->setKeyboardTracking(false);
    scale_->setEnabled(false);
    describeControl(*scale_, tr("Pixels per metre"), tr("The map's scale. The player jumps 2.2 metres high."));
    connect(roles_, &RoleList::chosen, this, [this] {
        options_.roles = roles_->choices();
        keep_->setEnabled(!options_.roles.empty());
        refresh();
    });
    connect(scale_, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        options_.pixelsPerMetre = value;
        refresh();
    });

    auto* label = new QLabel(tr("&Pixels per metre"));
    label->setBuddy(scale_);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(scale_, 1);
    auto* column = new QVBoxLayout;
    column->addWidget(roles_, 1);
    column->addWidget(keep_);
    column->addLayout(row);
    return column;
}

QLayout* ImportDialog::makeLegend() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (const auto& [colour, words] : {std::pair{previewGround, tr("Ground")},
                                        {previewPlayer, tr("Player")},
                                        {previewGoal, tr("Goal")},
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

bool ImportDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == picture_ && event->type() == QEvent::Resize)
        refresh();
    return QDialog::eventFilter(watched, event);
}

Failure ImportDialog::keepChoices() const {
    const QString folder = folderOfFile(file_.path);
    Result<RoleChoices> kept = keptRoles(folder);
    if (!kept)
        return kept.problem();
    RoleChoices all = options_.roles;
    all.merge(*kept);
    return WriteGate().write(keptRolesPath(folder), keptRolesText(all));
}

void ImportDialog::accept() {
    // Import Again is to use this scale, whatever becomes of the player that it was guessed from.
    if (isCurrent())
        options_.pixelsPerMetre = preview_.pixelsPerMetre;
    if (keep_->isEnabled() && keep_->isChecked()) {
        if (const Failure failure = keepChoices())
            tellFailure(this, tr("Your changes count for this import, but could not be kept."),
                        wordsWithPlace(*failure));
        else
            options_.roles.clear();
    }
    QDialog::accept();
}

void ImportDialog::refresh() {
    previewing_->start([this, file = file_, world = preview_.world, options = options_,
                        size = picture_->size() * devicePixelRatioF()](const Job::Link& link) {
        link.post([this, made = previewImport(file, world, options, size)] {
            if (!preview_.world && made.world)
                roles_->setFocus();
            preview_ = made;
            showPreview();
        });
    });
}

void ImportDialog::showPreview() {
    roles_->showLabels(preview_.labels);
    scale_->setEnabled(preview_.world != nullptr);
    if (const QSignalBlocker quiet(scale_); !options_.pixelsPerMetre)
        scale_->setValue(preview_.pixelsPerMetre);
    import_->setEnabled(!preview_.failure);
    if (const Failure& failure = preview_.failure) {
        picture_->setText(wordsWithPlace(*failure, file_.path));
        summary_->clear();
        return;
    }
    QPixmap pixmap = QPixmap::fromImage(preview_.picture);
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    picture_->setPixmap(pixmap);
    const auto metres = [this](double value) { return locale().toString(value, 'f', 1); };
    QStringList facts{tr("%1 by %2 metres").arg(metres(preview_.size.x), metres(preview_.size.y)),
                      tr("%n piece(s) of ground", nullptr, preview_.outlines),
                      tr("%n zone(s)", nullptr, preview_.zones)};
    if (file_.isWorld())
        facts.prepend(tr("%n room(s)", nullptr, static_cast<int>(preview_.world->rooms.size())));
    summary_->setText(facts.join(", ") + '.');
    QStringList notes;
    for (const Problem& note : preview_.notes)
        notes.append(note.file.empty() ? translated(note.message) : wordsWithPlace(note));
    notes_->setPlainText(notes.join('\n'));
    notes_->setVisible(!notes.isEmpty() || notes_->isVisible());
}

} // namespace jw::inline panels
