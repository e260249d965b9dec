#pragma once

#include "editor/workbench/fwd.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace jw::inline playtest {

class MendOffers;

/// The strip under the canvas that lists the mends, and apart from them the stronger player.
class MendBar : public QWidget {
    Q_OBJECT

public:
    MendBar(Workbench& workbench, MendOffers& offers);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QWidget* widget;
        QLabel* words;
        QToolButton* button;
    };
    Row addRow(QToolButton* button, const QString& name);
    void showOffers();

    MendOffers& offers_;
    QLabel* heading_;
    QProgressBar* progress_;
    std::vector<Row> mends_;
    Row feel_{};
};

} // namespace jw::inline playtest
