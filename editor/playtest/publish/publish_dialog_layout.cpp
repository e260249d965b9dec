#include "editor/playtest/publish/publish_dialog.h"
#include "editor/workbench/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace jw::inline playtest {

void PublishDialog::StatusLine::say(const QIcon& picture, const QString& words) const {
    icon->setPixmap(picture.pixmap({18, 18}, icon->devicePixelRatio()));
    text->setText(words);
    icon->setVisible(!words.isEmpty());
    text->setVisible(!words.isEmpty());
}

void PublishDialog::layOut() {
    setObjectName("publishDialog");
    setWindowTitle(tr("Publish"));
    auto* browseButton = new QPushButton(tr("&Browse…"));
    connect(browseButton, &QPushButton::clicked, this, &PublishDialog::browse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(publish_, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &PublishDialog::publish);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto describe = [](QWidget* control, const char* key, const QString& name, const QString& tooltip) {
        control->setObjectName(key);
        describeControl(*control, name, tooltip);
    };
    describe(subject_, "publishGame", tr("Game"), tr("What is published, with its unsaved changes."));
    describe(targets_, "publishTarget", tr("Played in"), tr("What the game runs on."));
    describe(packaging_, "publishForm", tr("Form"), tr("Whether the game is written as a folder or as one file."));
    describe(path_, "publishPath", tr("Destination"), tr("The folder or the archive to write."));
    describe(browseButton, "publishBrowse", tr("Browse"), tr("Chooses the destination."));
    describe(progress_, "publishProgress", tr("Proof"), tr("The search for a win is under way."));
    describe(stop_, "publishStop", tr("Stop"), tr("Gives up the search for a win."));
    describe(findings_, "publishFindings", tr("Problems"), tr("Click a line to see its place in the level."));
    describe(goThere_, "publishGoThere", tr("Go there"), tr("Closes this dialog at the chosen problem."));
    describe(allow_, "publishAllow", tr("Allow these folders"),
             tr("Lets this game take files from the folders of those that are listed."));
    describe(opens_, "publishOpens", tr("Open when published"), tr("Shows the result once it is published."));
    describe(publish_, "publishButton", tr("Publish"), tr("Writes the game."));
    for (QPushButton* button : {browseButton, stop_, goThere_, allow_})
        button->setAutoDefault(false);
    subject_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    progress_->setRange(0, 0);
    progress_->setTextVisible(false);
    progress_->setFixedSize(90, 6);
    findings_->setIconSize({16, 16});
    findings_->setWordWrap(true);
    findings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto rowOf = [](std::initializer_list<QWidget*> widgets, int stretched) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            widget ? row->addWidget(widget) : row->addStretch();
        row->setStretch(stretched, 1);
        return row;
    };
    const auto makeLine = [](const char* key) {
        const StatusLine line{new QLabel, makePlainLabel({})};
        line.icon->setFixedWidth(20);
        line.text->setObjectName(key);
        line.text->setWordWrap(true);
        line.text->setMinimumHeight(24);
        return line;
    };
    size_ = makeLine("publishSize");
    checks_ = makeLine("publishChecks");
    proof_ = makeLine("publishProof");
    result_ = makeLine("publishResult");
    result_.text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* placeLabel = new QLabel(tr("&Destination:"));
    placeLabel->setBuddy(path_);
    auto* form = new QFormLayout(form_);
    form->setContentsMargins({});
    form->addRow(tr("&Game:"), subject_);
    form->addRow(tr("&For:"), targets_);
    form->addRow(tr("&Write as:"), packaging_);
    form->addRow(placeLabel, rowOf({path_, browseButton}, 0));
    auto* column = new QVBoxLayout(this);
    column->addWidget(form_);
    column->addSpacing(8);
    column->addLayout(rowOf({size_.icon, size_.text}, 1));
    column->addLayout(rowOf({checks_.icon, checks_.text}, 1));
    column->addLayout(rowOf({proof_.icon, proof_.text, progress_, stop_}, 1));
    column->addWidget(findings_, 100);
    column->addLayout(rowOf({goThere_, allow_, nullptr}, 2));
    column->addLayout(rowOf({result_.icon, result_.text}, 1));
    column->addStretch(1);
    column->addLayout(rowOf({opens_, buttons}, 1));
    publish_->setDefault(true);
    publish_->setFocus();
    resize(620, 320);
}

} // namespace jw::inline playtest
