#pragma once

#include "editor/playtest/publish/publishing.h"
#include "game/hosts/qt/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;

namespace jw::inline playtest {

/// Checks and proves a game in the background, and writes it for browsers or a desktop. Closing it calls off all but
/// the writing of the files itself.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    /// `previewFolder` gives the place for the page of an archive.
    PublishDialog(Workbench& workbench, std::shared_ptr<RouteCache> routes, std::function<QString()> previewFolder);

    bool isBusy() const { return packing_->isBusy() || proving_->isBusy(); }

signals:
    /// The user wants to see where it is. `game` has the level that it names.
    void problemChosen(const jw::Problem& problem, const jw::PublishedGame& game);

private:
    /// An icon and a sentence.
    struct StatusLine {
        QLabel* icon;
        QLabel* text;
        void say(const QIcon& picture, const QString& words) const;
    };

    void layOut();
    const PublishedGame& game() const;
    bool wantsArchive() const;
    PublishChoice choice() const;
    void changeGame();
    void changeTarget();
    void showTarget();
    void changeForm();
    void followPath();
    void browse();
    void check();
    void showReport(PublishReport report);
    void prove();
    void endProof(bool proven, const QString& words, std::vector<Finding> findings = {});
    void listFindings();
    /// Null if there is none.
    const Finding* chosenFinding() const;
    void goToFinding();
    void publish();
    void showPublished(const PublishReport& report, const PublishChoice& written);
    void setWriting(bool writing);

    Workbench& workbench_;
    std::shared_ptr<RouteCache> routes_;
    std::function<QString()> previewFolder_;
    std::vector<PublishedGame> games_;
    PublishChoice last_; ///< With the folders that have been allowed since.
    QString target_;     ///< The one that the path is for.
    PublishReport report_;
    std::vector<Finding> doubts_; ///< The proof's.
    bool proofBegun_ = false;
    QWidget* form_;
    QComboBox* subject_;
    QComboBox* targets_;
    QComboBox* packaging_;
    QLineEdit* path_;
    StatusLine size_{};
    StatusLine checks_{};
    StatusLine proof_{};
    StatusLine result_{};
    QProgressBar* progress_;
    QPushButton* stop_;
    QListWidget* findings_;
    QPushButton* goThere_;
    QPushButton* allow_;
    QCheckBox* opens_;
    QPushButton* publish_;
    LooseJob packing_{new Job};
    LooseJob proving_{new Job};
};

} // namespace jw::inline playtest
