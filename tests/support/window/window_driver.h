#pragma once

#include "app/window/fwd.h"
#include "editor/canvas/fwd.h"
#include "editor/document/document.h"
#include "editor/workbench/workbench.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <QWidget>

namespace jw {} // namespace jw

namespace jw::test {

/// How long to wait on a condition, in milliseconds, so that a busy machine does not fail a test.
inline constexpr int patience = 60'000;

/// The real window, shown and active, with settings of its own, driven by mouse and key events.
/// A step that cannot be taken, such as an unknown action, ends the test program.
class WindowDriver {
public:
    /// Starts on an empty untitled level.
    WindowDriver();
    /// Starts on that level, untitled, with its paths relative to folder().
    explicit WindowDriver(Level level);
    /// Closes the window without asking about changes.
    ~WindowDriver();

    /// Closes the window and starts as the program does with those files. The settings stay.
    void restart(const QStringList& files = {});

    Workbench& workbench();
    QWidget& window();
    Canvas& canvas();
    Document& document() { return workbench().document(); }
    const Level& level() { return document().level(); }
    /// A temporary folder for the test's files.
    QString folder() const { return folder_.path(); }
    QString filePath(const QString& name) const { return folder_.filePath(name); }

    QAction& action(const QString& id);
    /// The action must be enabled.
    void trigger(const QString& id);
    /// Selects the objects with those ids.
    void select(const std::vector<std::string>& ids);
    /// Lets the events that are waiting run, and with them the panels' updates.
    void settle();

    /// Points are in the world, and must be in view: see look().
    void look(const Bounds& bounds);
    QPointF toCanvas(Vec2 point);
    void hover(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void press(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    /// With whatever button is down.
    void moveTo(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void release(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    /// The button goes up without the canvas being told, as under a dialog.
    void loseRelease() { held_ = Qt::NoButton; }
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);

    /// To the widget that has the focus, by way of the shortcuts.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Clicks the heading of each section that is folded.
    void unfoldInspector();
    /// Types into the inspector's field for that property key, unfolding it if need be, then presses Return.
    void setField(const QString& key, const QString& text);

    /// The widget with that object name, or null. Shown widgets come first.
    template <class Widget> Widget* find(const QString& name) { return qobject_cast<Widget*>(findWidget(name)); }
    /// Call it before the step that opens a modal dialog. `answer` must close the dialog. Several calls queue up.
    void onDialog(std::function<void(QWidget& dialog)> answer);
    /// The same for a file dialog.
    void chooseFile(const QString& path);
    /// The same for a message box, with a QMessageBox::StandardButton. lastMessage() then has its words.
    void answerMessage(int button);
    const QString& lastMessage() const { return lastMessage_; }
    /// Answers every modal dialog for which no answer is queued.
    void onOtherDialogs(std::function<void(QWidget& dialog)> answer);
    /// The text of the banner over the canvas; empty if there is none.
    QString banner();

private:
    void start();
    void stop();
    void show();
    QWidget& focused();
    QWidget* findWidget(const QString& name);
    void sendMouse(QEvent::Type type, Vec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    struct Dialogs;
    QTemporaryDir folder_;
    std::unique_ptr<QSettings> settings_;
    std::unique_ptr<MainWindow> window_;
    std::unique_ptr<Dialogs> dialogs_;
    Qt::MouseButton held_ = Qt::NoButton;
    QString lastMessage_;
};

} // namespace jw::test
