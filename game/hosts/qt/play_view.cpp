#include "game/hosts/qt/play_view.h"

#include "game/hosts/qt/gl_painter.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/keyboard.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/play_surface.h"
#include "game/hosts/qt/words.h"
#include "game/play/playable.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPaintDeviceWindow>
#include <QScreen>

namespace jw::inline qt {
namespace {

Vec2 screenPoint(QPointF point) { return {point.x(), point.y()}; }

} // namespace

PlayView::PlayView(Playable& game, ImageStore& images, Backend backend)
    : game_(game), images_(images), openGl_(backend == Backend::Best && openGlWorks()),
      surface_(PlaySurface::create(openGl_, images, [this]() -> const DrawList& { return compose(); })),
      window_(surface_->window()) {
    window_->resize(1280, 720);
    window_->installEventFilter(this);
    pace_.setSingleShot(true);
    pace_.setTimerType(Qt::PreciseTimer);
    connect(&pace_, &QTimer::timeout, window_, qOverload<>(&QPaintDeviceWindow::update));
}

PlayView::~PlayView() {
    if (window_)
        window_->removeEventFilter(this);
    delete window_.data();
}

QWindow* PlayView::window() const { return window_; }

void PlayView::readSettings(const QSettings& settings) {
    if (window_)
        surface_->setSamples(multisampling(settings));
}

void PlayView::noteFrame() {
    if (game_.hasFrame() && std::exchange(pictureOwed_, false) && window_ && window_->isExposed()) {
        pace_.stop();
        window_->update();
        // Qt would send its own only after a few milliseconds.
        QCoreApplication::postEvent(window_, new QEvent(QEvent::UpdateRequest));
    }
}

QImage PlayView::grab() { return window_ ? surface_->grab() : QImage(); }

const DrawList& PlayView::compose() {
    const DrawList& list = game_.draw({1.0 * window_->width(), 1.0 * window_->height()}, window_->devicePixelRatio(),
                                      images_.pictures(toQt(game_.folder())));
    scheduleFrame();
    return list;
}

void PlayView::playFrame() {
    sinceFrame_.start();
    if (window_->isActive() && !gamepads_)
        gamepads_.emplace();
    game_.setPads(window_->isActive() ? gamepads_->read() : std::vector<Pad>());
    game_.frame();
    images_.readAhead(game_.takeImagesAhead());
    emit framePlayed();
}

void PlayView::scheduleFrame() {
    if (pace_.isActive() || !window_->isExposed())
        return;
    // Where nothing waits for the screen, this does. Qt adds a few milliseconds of its own to an update.
    const double period = 1000 / std::clamp(window_->screen()->refreshRate(), 30.0, 500.0);
    const double spent = sinceFrame_.isValid() ? static_cast<double>(sinceFrame_.elapsed()) : period;
    pace_.start(static_cast<int>(std::max(0.0, period - 7 - spent)));
}

bool PlayView::withholdsPicture() {
    pictureOwed_ = !game_.hasFrame() && !frameAwaited_.hasExpired();
    if (pictureOwed_)
        pace_.start(static_cast<int>(frameAwaited_.remainingTime()));
    return pictureOwed_;
}

bool PlayView::handleKey(QKeyEvent& event) {
    const KeyCode key = keyCodeOf(event);
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(game_.usesKey(key) &&
                          !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
        return event.isAccepted();
    }
    if (event.type() == QEvent::KeyPress)
        game_.pressKey(key, event.isAutoRepeat());
    else if (!event.isAutoRepeat())
        game_.releaseKey(key);
    return true;
}

void PlayView::handleMouse(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton) {
        window_->requestActivate();
        game_.pressPointer(Playable::mouse, screenPoint(event.position()));
        return;
    }
    game_.movePointer(Playable::mouse, screenPoint(event.position()));
    if (!event.buttons().testFlag(Qt::LeftButton))
        game_.liftPointer(Playable::mouse);
}

void PlayView::handleTouch(const QTouchEvent& event) {
    for (const QEventPoint& finger : event.points()) {
        if (finger.state() == QEventPoint::Pressed)
            game_.pressPointer(finger.id(), screenPoint(finger.position()));
        else if (finger.state() == QEventPoint::Released)
            game_.liftPointer(finger.id());
        else if (finger.state() != QEventPoint::Stationary)
            game_.movePointer(finger.id(), screenPoint(finger.position()));
    }
}

bool PlayView::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::UpdateRequest: {
        if (!window_->isExposed())
            return false;
        if (withholdsPicture())
            return true;
        const QPointer<QWindow> alive = window_.data();
        playFrame();
        return !alive;
    }
    case QEvent::Paint: return withholdsPicture();
    case QEvent::Hide: game_.hide(); return false;
    case QEvent::WindowStateChange:
        if (window_->windowStates().testFlag(Qt::WindowMinimized))
            game_.hide();
        return false;
    case QEvent::Wheel: game_.turnWheel(static_cast<QWheelEvent*>(event)->angleDelta().y() / -120.0); return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return handleKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: handleMouse(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        handleTouch(*static_cast<QTouchEvent*>(event));
        event->accept();
        return true;
    case QEvent::TouchCancel: game_.releaseAll(); return true;
    case QEvent::FocusOut: game_.releaseAll(); return false;
    default: return false;
    }
}

QString noOpenGlNotice() {
    return translated(JW_TEXT("OpenGL is not available, so the game is drawn without it and may be less smooth."));
}

} // namespace jw::inline qt
