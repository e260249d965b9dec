#pragma once

#include "game/hosts/qt/job.h"

#include <QWidget>

class QListWidget;

namespace jw::inline window {

class MainWindow;

/// Where to start: a new level, the tutorial, the recent files, and the examples with their pictures.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(MainWindow& window);

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeSidebar();
    void listRecent();
    void listExamples();

    MainWindow& window_;
    QListWidget* recent_;
    QListWidget* examples_;
    Job painter_;
};

} // namespace jw::inline window
