#pragma once

#include "game/hosts/qt/job.h"

#include <QWidget>

class QLayout;
class QListWidget;
class QPushButton;

namespace jw::inline window {

class MainWindow;
class StartCard;
class Tutorial;

/// Where to start: the tutorial, a new project, the showcase, the recent files, and the examples with their pictures.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(MainWindow& window, Tutorial& tutorial);

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeSidebar();
    QLayout* makeCards();
    /// Draws the level in the background, and hands the picture to `take`.
    void paintLevel(const QString& path, QSize size, std::function<void(const QImage&)> take);
    void offerTutorial();
    void listRecent();
    void listExamples();

    MainWindow& window_;
    Tutorial& tutorial_;
    QPushButton* goOn_ = nullptr;
    QPushButton* beginAgain_ = nullptr;
    QListWidget* recent_;
    QListWidget* examples_;
    Job painter_;
};

} // namespace jw::inline window
