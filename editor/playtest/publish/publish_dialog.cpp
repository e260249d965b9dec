#include "editor/playtest/publish/publish_dialog.h"

#include "editor/playtest/prove/prover.h"
#include "editor/playtest/runs/marks.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/destinations.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/theme.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

namespace jw::inline playtest {
namespace {

constexpr const char* opensBrowserKey = "publish/opensBrowser";

QIcon underWayIcon() { return themedIcon("pending", runInk::neutral); }
QIcon wentWellIcon() { return themedIcon("passed", successColour); }

} // namespace

PublishDialog::PublishDialog(Workbench& workbench, std::shared_ptr<RouteCache> routes,
                             std::function<QString()> previewFolder)
    : QDialog(workbench.window()), workbench_(workbench), routes_(std::move(routes)),
      previewFolder_(std::move(previewFolder)), games_(publishableGames(workbench)), form_(new QWidget),
      subject_(new QComboBox), targets_(new QComboBox), packaging_(new QComboBox), path_(new QLineEdit),
      progress_(new QProgressBar), stop_(new QPushButton(tr("&Stop"))), findings_(new QListWidget),
      goThere_(new QPushButton(tr("Go &There"))), allow_(new QPushButton(tr("&Allow These Folders"))),
      opens_(new QCheckBox), publish_(new QPushButton(tr("&Publish"))) {
    for (const PublishedGame& each : games_)
        subject_->addItem(themedIcon(each.game.whole ? "project" : "kind-level"),
                          (each.game.whole ? tr("The project “%1”") : tr("The level “%1”")).arg(each.title));
    targets_->addItem(tr("Any browser"), "web");
    targets_->addItem(tr("Windows, as a program of its own"), "windows");
    targets_->addItem(tr("Linux, as a program of its own"), "linux");
    packaging_->addItems({QString(), tr("A .zip archive, to send or for itch.io")});
    opens_->setChecked(workbench.settings().value(opensBrowserKey, true).toBool());
    layOut();
    changeGame();

    connect(subject_, &QComboBox::currentIndexChanged, this, &PublishDialog::changeGame);
    connect(targets_, &QComboBox::currentIndexChanged, this, &PublishDialog::changeTarget);
    connect(packaging_, &QComboBox::currentIndexChanged, this, &PublishDialog::changeForm);
    connect(path_, &QLineEdit::textEdited, this, &PublishDialog::followPath);
    connect(opens_, &QCheckBox::toggled, this,
            [this](bool on) { workbench_.settings().setValue(opensBrowserKey, on); });
    connect(stop_, &QPushButton::clicked, this, [this] { endProof(false, tr("The search was stopped.")); });
    connect(findings_, &QListWidget::currentRowChanged, this,
            [this] { goThere_->setEnabled(chosenFinding() && !chosenFinding()->problem.file.empty()); });
    connect(findings_, &QListWidget::itemClicked, this, &PublishDialog::goToFinding);
    connect(findings_, &QListWidget::itemDoubleClicked, goThere_, &QPushButton::click);
    connect(goThere_, &QPushButton::clicked, this, [this] {
        goToFinding();
        reject();
    });
    connect(allow_, &QPushButton::clicked, this, [this] {
        last_.assetFolders << report_.outsideFolders;
        last_.assetFolders.removeDuplicates();
        check();
    });
}

const PublishedGame& PublishDialog::game() const { return games_[static_cast<std::size_t>(subject_->currentIndex())]; }

bool PublishDialog::wantsArchive() const { return packaging_->currentIndex() == 1; }

PublishChoice PublishDialog::choice() const {
    const QString typed = QDir::fromNativeSeparators(path_->text().trimmed());
    const QDir base(game().file.isEmpty() ? documentsFolder() : toQt(game().game.folder));
    const QString path = inPublishedForm(absolutePath(base.filePath(typed)), wantsArchive());
    return {path, last_.assetFolders, last_.usedBefore && path == last_.path, target_};
}

void PublishDialog::changeGame() {
    last_ = game().choice(workbench_.settings());
    path_->setText(QDir::toNativeSeparators(last_.path));
    const QSignalBlocker quiet(packaging_);
    const QSignalBlocker alsoQuiet(targets_);
    targets_->setCurrentIndex(std::max(targets_->findData(last_.target), 0));
    showTarget();
    packaging_->setCurrentIndex(isArchivePath(last_.path) ? 1 : 0);
    proving_->cancel();
    proofBegun_ = false;
    doubts_.clear();
    progress_->hide();
    stop_->hide();
    proof_.say(underWayIcon(), tr("The proof follows the checks."));
    check();
}

void PublishDialog::changeTarget() {
    const QString path = forTarget(choice().path, target_, targets_->currentData().toString());
    path_->setText(QDir::toNativeSeparators(path));
    showTarget();
    check();
}

void PublishDialog::showTarget() {
    target_ = targets_->currentData().toString();
    const bool web = target_ == "web";
    packaging_->setItemText(0, web ? tr("A folder, to play here or to put on a site") : tr("A folder"));
    opens_->setText(web ? tr("&Open it in the browser") : tr("&Open its folder"));
}

void PublishDialog::changeForm() {
    if (const QString typed = path_->text(); isArchivePath(typed) != wantsArchive())
        path_->setText(QDir::toNativeSeparators(inPublishedForm(typed, wantsArchive())));
    check();
}

void PublishDialog::followPath() {
    if (isArchivePath(path_->text()))
        packaging_->setCurrentIndex(1);
}

void PublishDialog::browse() {
    const QString now = choice().path;
    const QString path =
        wantsArchive() ? QFileDialog::getSaveFileName(this, tr("Publish to Archive"), now, tr("Archives") + " (*.zip)",
                                                      nullptr, QFileDialog::DontConfirmOverwrite)
                       : QFileDialog::getExistingDirectory(this, tr("Publish to Folder"),
                                                           QDir(now).exists() ? now : folderOfFile(now));
    if (!path.isEmpty())
        path_->setText(QDir::toNativeSeparators(path));
}

void PublishDialog::check() {
    report_ = {};
    size_.say(underWayIcon(), tr("Packing…"));
    checks_.say(underWayIcon(), tr("Checking…"));
    result_.say({}, {});
    listFindings();
    setWriting(false);
    packing_->start([this, game = game(), choice = choice()](const Job::Link& link) {
        link.post([this, report = checkPublishing(game, choice, link.cancelled)] { showReport(report); });
    });
}

void PublishDialog::showReport(PublishReport report) {
    report_ = std::move(report);
    listFindings();
    setWriting(false);
    if (report_.errors > 0) {
        size_.say({}, {});
        checks_.say(severityIcon(Severity::Error),
                    tr("The checks found %n error(s), so it cannot be published. An earlier export stays as it is.",
                       nullptr, report_.errors));
        if (!proofBegun_)
            proof_.say({}, {});
        return;
    }
    const QString bytes = locale().formattedDataSize(report_.bytes, 1, QLocale::DataSizeSIFormat);
    size_.say(themedIcon("publish"), tr("%1 in %n file(s).", nullptr, report_.files).arg(bytes));
    if (report_.warnings > 0)
        checks_.say(severityIcon(Severity::Warning),
                    tr("The checks found no error, and %n warning(s).", nullptr, report_.warnings));
    else
        checks_.say(wentWellIcon(), tr("The checks found nothing wrong."));
    if (!std::exchange(proofBegun_, true))
        prove();
}

void PublishDialog::prove() {
    proof_.say(underWayIcon(), tr("Not proven yet: searching for a win. You need not wait."));
    progress_->show();
    stop_->show();
    proving_->start([this, game = game().game, routes = routes_](const Job::Link& link) {
        const Result<GameProof> proof =
            proveGame(game, {.limits = Prover::askedLimits(), .cache = routes.get()}, link.cancelled);
        const bool proven = proof && proof->found();
        const QString words =
            proven
                ? tr("Proven: it can be won in %1 s.").arg(secondsText(static_cast<int>(inputOf(proof->route).size())))
            : proof ? translated(searchEndWords(proof->end))
                    : wordsWithPlace(proof.problem());
        link.post([this, proven, words, findings = proof ? findingsOfProof(game, *proof) : std::vector<Finding>()] {
            endProof(proven, words, findings);
        });
    });
}

void PublishDialog::endProof(bool proven, const QString& words, std::vector<Finding> findings) {
    proving_->cancel();
    progress_->hide();
    stop_->hide();
    if (proven)
        proof_.say(wentWellIcon(), words);
    else
        proof_.say(severityIcon(Severity::Warning),
                   tr("Not proven. %1 You can publish it all the same, but players may be unable to win.").arg(words));
    doubts_ = std::move(findings);
    listFindings();
}

void PublishDialog::listFindings() {
    constexpr int heightWithList = 430;
    const int row = findings_->currentRow();
    findings_->clear();
    for (const std::vector<Finding>* findings : {&report_.findings, &doubts_}) {
        for (const Finding& finding : *findings)
            new QListWidgetItem(severityIcon(finding.problem.severity), finding.words, findings_);
    }
    const bool any = findings_->count() > 0;
    findings_->setCurrentRow(std::max(row, 0));
    findings_->setVisible(any);
    goThere_->setVisible(any);
    allow_->setVisible(!report_.outsideFolders.isEmpty());
    if (any && height() < heightWithList)
        resize(width(), heightWithList);
}

const Finding* PublishDialog::chosenFinding() const {
    if (findings_->currentRow() < 0)
        return nullptr;
    const auto row = static_cast<std::size_t>(findings_->currentRow());
    const std::size_t checked = report_.findings.size();
    return row < checked ? &report_.findings[row] : row - checked < doubts_.size() ? &doubts_[row - checked] : nullptr;
}

void PublishDialog::goToFinding() {
    // A copy, since opening a level lets the searches report.
    if (const Finding* finding = chosenFinding())
        emit problemChosen(Problem(finding->problem), game());
}

void PublishDialog::setWriting(bool writing) {
    form_->setEnabled(!writing);
    publish_->setEnabled(!writing && report_.errors == 0);
}

void PublishDialog::publish() {
    if (path_->text().trimmed().isEmpty())
        return result_.say(severityIcon(Severity::Error), tr("Choose where to publish the game."));
    const PublishChoice chosen = choice();
    if (!chosen.usedBefore && !mayWriteOver(this, chosen.path))
        return;
    setWriting(true);
    result_.say(underWayIcon(), tr("Publishing…"));
    const QString preview = opens_->isChecked() && wantsArchive() ? previewFolder_() : QString();
    packing_->start([this, game = game(), chosen, preview](const Job::Link& link) {
        link.post([this, chosen, report = publishGame(game, chosen, preview, link.cancelled)] {
            showReport(report);
            showPublished(report, chosen);
        });
    });
}

void PublishDialog::showPublished(const PublishReport& report, const PublishChoice& written) {
    if (report.errors > 0 || report.unwritten)
        return result_.say(
            severityIcon(Severity::Error),
            tr("It was not published. %1").arg(report.unwritten ? wordsWithPlace(*report.unwritten) : ""));
    last_ = written;
    last_.usedBefore = true;
    game().remember(workbench_.settings(), last_);
    const QString done = tr("Published to %1").arg(QDir::toNativeSeparators(written.path));
    workbench_.showHint(done);
    if (opens_->isChecked() && (report.page.isEmpty() || !QDesktopServices::openUrl(QUrl::fromLocalFile(report.page))))
        result_.say(severityIcon(Severity::Warning),
                    done + '\n' +
                        (written.target == "web" ? tr("It could not be opened in a browser.")
                                                 : tr("Its folder could not be opened.")));
    else
        result_.say(wentWellIcon(), done);
}

} // namespace jw::inline playtest
