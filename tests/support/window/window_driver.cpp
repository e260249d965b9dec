#include "tests/support/window/window_driver.h"

#include "app/window/main_window.h"
#include "editor/canvas/canvas.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QSettings>
#include <QTimer>
#include <QtTest/qtest_widgets.h>

#include <deque>

namespace jw::test {

/// Watches for modal dialogs, and gives each the next answer.
struct WindowDriver::Dialogs {
    std::deque<std::function<void(QWidget&)>> answers;
    std::function<void(QWidget&)> usualAnswer;
    QPointer<QWidget> answered;
    int unanswered = 0; ///< Milliseconds of polling, which leaves out the time that the window was busy.
    QTimer timer;

    Dialogs() {
        QObject::connect(&timer, &QTimer::timeout, [this] { poll(); });
        timer.start(20);
    }

    void poll() {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || qobject_cast<QProgressDialog*>(dialog)) {
            answered = nullptr;
            unanswered = 0;
        } else if (dialog != answered && (!answers.empty() || usualAnswer)) {
            if (answers.empty())
                answers.push_back(usualAnswer);
            answered = dialog;
            unanswered = 0;
            // Not from this timer, which must go on in case the answer opens another dialog.
            QTimer::singleShot(0, dialog, [dialog, answer = std::move(answers.front())] { answer(*dialog); });
            answers.pop_front();
        } else if ((unanswered += timer.interval()) > patience) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            qFatal("Nothing closes the dialog: %s", qPrintable(box ? box->text() : dialog->windowTitle()));
        }
    }
};

WindowDriver::WindowDriver()
    : settings_(std::make_unique<QSettings>(folder_.filePath(".settings.ini"), QSettings::IniFormat)),
      dialogs_(std::make_unique<Dialogs>()) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    settings_->setValue("prove/live", false);
    settings_->setValue("files/folder", folder());
    start();
    show();
}

WindowDriver::WindowDriver(Level level) : WindowDriver() {
    window_->adopt(std::make_unique<Document>(std::move(level), QString(), folder()));
    settle();
}

WindowDriver::~WindowDriver() { stop(); }

void WindowDriver::restart(const QStringList& files) {
    stop();
    start();
    window_->start(files);
    show();
}

void WindowDriver::start() { window_ = std::make_unique<MainWindow>(*settings_); }

void WindowDriver::stop() {
    for (Document* open : window_->documents())
        emit window_->documentAboutToClose(*open);
    window_.reset();
}

void WindowDriver::show() {
    window().show();
    window().activateWindow();
    if (!QTest::qWaitForWindowExposed(&window(), patience) || !QTest::qWaitForWindowActive(&window(), patience))
        qFatal("The window did not become active");
    settle();
}

Workbench& WindowDriver::workbench() { return *window_; }
QWidget& WindowDriver::window() { return *window_->window(); }
Canvas& WindowDriver::canvas() { return window_->canvas(); }

QAction& WindowDriver::action(const QString& id) {
    QAction* found = window_->actions().find(id);
    if (!found)
        qFatal("There is no action %s", qPrintable(id));
    return *found;
}

void WindowDriver::trigger(const QString& id) {
    if (!action(id).isEnabled())
        qFatal("The action %s is disabled", qPrintable(id));
    action(id).trigger();
    settle();
}

void WindowDriver::select(const std::vector<std::string>& ids) {
    Handles handles;
    for (const std::string& id : ids) {
        handles.push_back(level().handleOf(id));
        if (handles.back() == Handle::None)
            qFatal("There is no object %s", id.c_str());
    }
    document().select(std::move(handles));
    settle();
}

void WindowDriver::settle() {
    // A panel's refresh asks for a layout, which asks for a repaint.
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void WindowDriver::look(const Bounds& bounds) { canvas().fit(bounds); }

QPointF WindowDriver::toCanvas(Vec2 point) { return canvas().view().toScreen(point); }

void WindowDriver::sendMouse(QEvent::Type type, Vec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const QPointF at = toCanvas(point);
    QMouseEvent event(type, at, canvas().mapToGlobal(at), button, held_, modifiers);
    QApplication::sendEvent(&canvas(), &event);
}

void WindowDriver::hover(Vec2 point, Qt::KeyboardModifiers modifiers) { moveTo(point, modifiers); }

void WindowDriver::press(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    if (!QRectF(canvas().rect()).contains(toCanvas(point)))
        qFatal("The point %g, %g is out of view", point.x, point.y);
    canvas().setFocus(Qt::MouseFocusReason);
    moveTo(point, modifiers);
    held_ = button;
    sendMouse(QEvent::MouseButtonPress, point, button, modifiers);
}

void WindowDriver::moveTo(Vec2 point, Qt::KeyboardModifiers modifiers) {
    sendMouse(QEvent::MouseMove, point, Qt::NoButton, modifiers);
}

void WindowDriver::release(Vec2 point, Qt::KeyboardModifiers modifiers) {
    sendMouse(QEvent::MouseButtonRelease, point, std::exchange(held_, Qt::NoButton), modifiers);
    settle();
}

void WindowDriver::click(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(point, modifiers, button);
    release(point, modifiers);
}

void WindowDriver::doubleClick(Vec2 point, Qt::KeyboardModifiers modifiers) {
    click(point, modifiers);
    held_ = Qt::LeftButton;
    sendMouse(QEvent::MouseButtonDblClick, point, held_, modifiers);
    release(point, modifiers);
}

void WindowDriver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(from, modifiers, button);
    moveTo(lerp(from, to, 0.5), modifiers);
    moveTo(to, modifiers);
    release(to, modifiers);
}

QWidget& WindowDriver::focused() {
    // After a dialog, the window manager takes a moment to hand the focus back.
    if (!QTest::qWaitFor([] { return QApplication::activeWindow() && QApplication::activeWindow()->isVisible(); },
                         patience))
        qFatal("No window is active");
    QWidget* focus = QApplication::focusWidget();
    return focus ? *focus : window();
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // The press may well delete the widget, so the release looks for the focus again.
    QTest::simulateEvent(
        &focused(), true, key, modifiers,
        modifiers & Qt::ControlModifier || key > 0x7e ? QString() : QString(QChar(QTest::keyToAscii(key))), false);
    QWidget* focus = QApplication::focusWidget();
    QTest::simulateEvent(focus ? focus : &window(), false, key, modifiers, {}, false);
    settle();
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::simulateEvent(&focused(), true, letter.toUpper().unicode(), {}, letter, false);
        QTest::simulateEvent(&focused(), false, letter.toUpper().unicode(), {}, letter, false);
    }
    settle();
}

void WindowDriver::unfoldInspector() {
    settle();
    for (QAbstractButton* heading : window().findChildren<QAbstractButton*>(QRegularExpression("^section\\.")))
        if (heading->isVisible() && heading->property("folded").toBool())
            heading->click();
    settle();
}

void WindowDriver::setField(const QString& key, const QString& text) {
    settle();
    auto* field = find<QLineEdit>("field." + key);
    if (!field) {
        unfoldInspector();
        field = find<QLineEdit>("field." + key);
    }
    if (!field)
        qFatal("The inspector has no text field %s", qPrintable(key));
    focused();
    field->setFocus();
    field->selectAll();
    this->key(Qt::Key_Backspace);
    type(text);
    this->key(Qt::Key_Return);
}

QWidget* WindowDriver::findWidget(const QString& name) {
    const QList<QWidget*> found = window().findChildren<QWidget*>(name);
    const auto shown = std::ranges::find_if(found, &QWidget::isVisible);
    return shown != found.end() ? *shown : found.value(0);
}

void WindowDriver::onDialog(std::function<void(QWidget&)> answer) { dialogs_->answers.push_back(std::move(answer)); }

void WindowDriver::onOtherDialogs(std::function<void(QWidget&)> answer) { dialogs_->usualAnswer = std::move(answer); }

void WindowDriver::chooseFile(const QString& path) {
    onDialog([path](QWidget& widget) {
        auto* dialog = qobject_cast<QFileDialog*>(&widget);
        if (!dialog)
            qFatal("Expected a file dialog, not %s", widget.metaObject()->className());
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        // A file that is selected in the list would win over the name.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
}

void WindowDriver::answerMessage(int button) {
    onDialog([this, button](QWidget& widget) {
        auto* box = qobject_cast<QMessageBox*>(&widget);
        QAbstractButton* wanted = box ? box->button(static_cast<QMessageBox::StandardButton>(button)) : nullptr;
        if (!wanted)
            qFatal("Expected a message box with the button %#x", static_cast<unsigned>(button));
        lastMessage_ = box->text();
        wanted->click();
    });
}

QString WindowDriver::banner() {
    const auto* label = find<QLabel>("banner");
    return label->isVisible() ? label->text() : QString();
}

} // namespace jw::test
