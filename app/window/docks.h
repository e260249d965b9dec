#pragma once

#include "editor/workbench/fwd.h"

#include <QObject>

#include <vector>

class QDockWidget;
class QMainWindow;

namespace jw::inline window {

/// The panels round the canvas, each with an action that shows and hides it.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Actions& actions);

    void add(const QString& id, const QString& title, QWidget* widget, Qt::DockWidgetArea area, bool shown);
    void show(const QString& id);
    /// The panels of each side share its room as tabs, but for the inspector, which has its own below them.
    void resetLayout();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Dock {
        QDockWidget* widget;
        Qt::DockWidgetArea area;
        bool shown;
    };
    QMainWindow& window_;
    Actions& actions_;
    std::vector<Dock> docks_;
};

/// Whether it is the offer of a key that moves round a list or a form, which must not go to the canvas's shortcuts.
bool offersNavigationKey(const QEvent& event);

} // namespace jw::inline window
