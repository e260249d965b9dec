#include "game/hosts/qt/play_view.h"

#include "game/draw/camera.h"
#include "game/draw/draw_scene.h"
#include "game/hosts/qt/gamepads.h"
#include "game/hosts/qt/gl_painter.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/play_input.h"
#include "game/hosts/qt/play_surface.h"
#include "game/sim/frame.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPaintDeviceWindow>
#include <QPointer>
#include <QScreen>
#include <QTimer>

namespace jw::inline qt {
namespace {

constexpr int mousePointerId = -1;

Vec2 screenPoint(QPointF point) { return {point.x(), point.y()}; }

/// What the camera follows in a level without a player: the middle of what moves, or of everything.
Vec2 sceneFocus(const Scene& scene) {
    Bounds bounds;
    for (const Handle handle : scene.live())
        bounds.add(scene.bounds(handle));
    if (bounds.empty())
        bounds = scene.bounds();
    return bounds.empty() ? Vec2{} : bounds.centre();
}

} // namespace

struct PlayView::State {
    State(ImageStore& store, QSettings& preferences) : images(store), settings(preferences) {}

    void readSettings() {
        input.readKeys(settings);
        for (const Control control : allControls)
            keyNames[static_cast<std::size_t>(control)] = jw::keyName(settings, control);
        if (window)
            surface->setSamples(multisampling(settings));
    }

    std::optional<Vec2> player() const {
        if (frame && frame->player)
            return frame->player->position;
        return level.player() != Handle::None ? std::optional(level[level.player()].position) : std::nullopt;
    }

    void moveCamera(Vec2 size) {
        const double seconds = std::exchange(cameraSeconds, 0);
        if (const std::optional<Vec2> target = player()) {
            const double speed =
                frame && frame->player && frame->player->state != PlayerState::Idle ? frame->player->velocity.x : 0;
            if (std::exchange(snap, false))
                camera.snap(*target);
            camera.follow(level.settings(), *target, speed > 0.5 ? 1 : speed < -0.5 ? -1 : 0, seconds);
            viewport = camera.viewport(level.settings(), size);
        } else {
            viewport = withoutPlayer(size);
        }
        // On whole pixels, or the edges of the ground would shimmer as the view moves.
        const double pixels = viewport.scale * window->devicePixelRatio();
        viewport.centre = {std::round(viewport.centre.x * pixels) / pixels,
                           std::round(viewport.centre.y * pixels) / pixels};
    }

    /// The whole level, unless that would make it too small to see.
    Viewport withoutPlayer(Vec2 size) {
        if (std::exchange(snap, false)) {
            extent = scene.bounds();
            focus = sceneFocus(scene);
        }
        const double usual = camera.viewport(level.settings(), size).scale;
        const Viewport whole = Viewport::fitting(extent, size, size.y * 0.06, usual);
        return whole.scale >= usual / 5 ? whole : Viewport{focus, usual / 2, size};
    }

    ImageStore& images;
    QSettings& settings;
    bool openGl = false;
    PlaySurface* surface = nullptr; ///< The same object as `window`.
    QPointer<QPaintDeviceWindow> window;
    QTimer pace;
    QElapsedTimer sinceFrame;
    QDeadlineTimer framesAwaited;
    bool pictureOwed = false;

    Level level;
    QString folder;
    Scene scene;
    std::optional<Frame> frame;
    double seconds = 0;
    Hud hud;
    std::function<void(DrawList&)> overlay;
    DrawList list;

    Camera camera;
    Viewport viewport;
    bool snap = true;
    double cameraSeconds = 0;
    Bounds extent;
    Vec2 focus;

    PlayInput input;
    std::array<QString, allControls.size()> keyNames;
    std::optional<Gamepads> gamepads;
    std::function<bool(Vec2)> claims;
    std::optional<Vec2> dragOnScreen;
    bool steering = false;
};

PlayView::PlayView(ImageStore& images, QSettings& settings, Backend backend, QObject* parent)
    : QObject(parent), state_(std::make_unique<State>(images, settings)) {
    State& s = *state_;
    s.openGl = backend == Backend::Best && openGlWorks();
    s.surface = PlaySurface::create(s.openGl, images, [this]() -> const DrawList& { return compose(); });
    s.window = s.surface->window();
    s.window->resize(1280, 720);
    s.window->installEventFilter(this);
    s.readSettings();
    s.pace.setSingleShot(true);
    s.pace.setTimerType(Qt::PreciseTimer);
    connect(&s.pace, &QTimer::timeout, s.window, qOverload<>(&QPaintDeviceWindow::update));
}

PlayView::~PlayView() {
    if (state_->window)
        state_->window->removeEventFilter(this);
    delete state_->window.data();
}

QWindow* PlayView::window() const { return state_->window; }

bool PlayView::usesOpenGL() const { return state_->openGl; }

void PlayView::setLevel(const Level& level, Scene scene, const QString& folder) {
    State& s = *state_;
    s.level = level;
    s.folder = folder;
    s.scene = std::move(scene);
    s.frame.reset();
    s.seconds = 0;
    s.snap = true;
    s.sinceFrame.invalidate();
    s.readSettings();
    releaseEverything();
}

void PlayView::awaitFrames(int milliseconds) { state_->framesAwaited.setRemainingTime(milliseconds); }

void PlayView::applyEdit(const Level& level, const Edit& edit) {
    state_->level = level;
    state_->scene.apply(level, edit);
}

void PlayView::showFrames(const Frame& previous, const Frame& current, double blend) {
    State& s = *state_;
    s.frame = interpolated(previous, current, blend);
    s.seconds = (previous.tick + (current.tick - previous.tick) * blend) * secondsPerTick;
    if (std::exchange(s.pictureOwed, false) && s.window && s.window->isExposed()) {
        s.pace.stop();
        s.window->update();
        // Qt would send its own only after a few milliseconds.
        QCoreApplication::postEvent(s.window, new QEvent(QEvent::UpdateRequest));
    }
}

void PlayView::snapCamera() { state_->snap = true; }

void PlayView::setHud(const Hud& hud) { state_->hud = hud; }

void PlayView::setOverlay(std::function<void(DrawList&)> draw) { state_->overlay = std::move(draw); }

Buttons PlayView::takeButtons() {
    State& s = *state_;
    const Buttons held = s.input.take(s.viewport, s.player());
    if (!s.window || !s.window->isActive())
        return held;
    if (!s.gamepads)
        s.gamepads.emplace();
    return held | s.gamepads->held();
}

void PlayView::setDragFilter(std::function<bool(Vec2)> claims) { state_->claims = std::move(claims); }

std::optional<Vec2> PlayView::drag() const {
    return state_->dragOnScreen ? std::optional(state_->viewport.toWorld(*state_->dragOnScreen)) : std::nullopt;
}

const QString& PlayView::keyName(Control control) const { return state_->keyNames[static_cast<std::size_t>(control)]; }

const Viewport& PlayView::viewport() const { return state_->viewport; }

QImage PlayView::grab() { return state_->window ? state_->surface->grab() : QImage(); }

const DrawList& PlayView::compose() {
    State& s = *state_;
    s.moveCamera({std::max(1.0, 1.0 * s.window->width()), std::max(1.0, 1.0 * s.window->height())});
    s.list.begin(s.viewport, s.window->devicePixelRatio());
    drawScene(s.list, s.level, s.scene, s.images.pictures(s.folder),
              {.asPlayed = true, .parallax = true, .seconds = s.seconds, .frame = s.frame ? &*s.frame : nullptr});
    if (s.overlay)
        s.overlay(s.list);
    Hud hud = s.hud;
    hud.counters = hud.counters && s.frame && s.frame->player;
    Score score;
    if (s.frame) {
        score = {s.frame->playTicks * secondsPerTick, s.frame->pickups, s.frame->pickupsInLevel, s.frame->deaths,
                 s.frame->won};
        score.sinceWin = std::max(0.0, s.seconds - score.seconds);
    }
    drawHud(s.list, hud, score);
    scheduleFrame();
    return s.list;
}

void PlayView::scheduleFrame() {
    State& s = *state_;
    if (s.pace.isActive() || !s.window->isExposed())
        return;
    // Where nothing waits for the screen, this does. Qt adds a few milliseconds of its own to an update.
    const double period = 1000 / std::clamp(s.window->screen()->refreshRate(), 30.0, 500.0);
    const double spent = s.sinceFrame.isValid() ? static_cast<double>(s.sinceFrame.elapsed()) : period;
    s.pace.start(static_cast<int>(std::max(0.0, period - 7 - spent)));
}

bool PlayView::withholdsPicture() {
    State& s = *state_;
    s.pictureOwed = !s.frame && !s.framesAwaited.hasExpired();
    if (s.pictureOwed)
        s.pace.start(static_cast<int>(s.framesAwaited.remainingTime()));
    return s.pictureOwed;
}

void PlayView::releaseEverything() {
    State& s = *state_;
    const QList<int> keys = s.input.heldKeys();
    s.input.releaseAll();
    s.dragOnScreen.reset();
    s.steering = false;
    for (const int key : keys)
        announceRelease(key);
}

void PlayView::announceRelease(int key) {
    if (const std::optional<Control> control = state_->input.controlOf(key); control && buttonOf(*control) == Buttons{})
        emit controlReleased(*control);
}

bool PlayView::handleKey(QKeyEvent& event) {
    PlayInput& input = state_->input;
    const int key = latinKey(event);
    const std::optional<Control> control = input.controlOf(key);
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(control &&
                          !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
        return event.isAccepted();
    }
    if (event.type() == QEvent::KeyRelease) {
        if (const std::optional<int> held = event.isAutoRepeat() ? std::nullopt : input.release(event))
            announceRelease(*held);
    } else if (control) {
        input.press(event);
        if (buttonOf(*control) == Buttons{})
            emit controlPressed(*control, event.isAutoRepeat());
    } else if (!event.isAutoRepeat()) {
        emit otherKeyPressed(key);
    }
    return true;
}

void PlayView::handleMouse(const QMouseEvent& event) {
    State& s = *state_;
    const Vec2 at = screenPoint(event.position());
    if (!event.buttons().testFlag(Qt::LeftButton)) {
        s.dragOnScreen.reset();
        s.steering = false;
        s.input.lift(mousePointerId);
        return;
    }
    if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton) {
        s.window->requestActivate();
        s.steering = !s.claims || !s.claims(s.viewport.toWorld(at));
        s.dragOnScreen = s.steering ? std::nullopt : std::optional(at);
    }
    if (s.steering)
        s.input.point(mousePointerId, at);
    else if (s.dragOnScreen)
        s.dragOnScreen = at;
}

bool PlayView::eventFilter(QObject*, QEvent* event) {
    State& s = *state_;
    switch (event->type()) {
    case QEvent::UpdateRequest: {
        if (!s.window->isExposed())
            return false;
        if (withholdsPicture())
            return true;
        const double seconds = s.sinceFrame.isValid() ? static_cast<double>(s.sinceFrame.nsecsElapsed()) * 1e-9 : 0;
        s.sinceFrame.start();
        s.cameraSeconds += seconds;
        const QPointer<QWindow> alive = s.window.data();
        emit frameDue(seconds);
        return !alive;
    }
    case QEvent::Paint: return withholdsPicture();
    case QEvent::Hide: s.sinceFrame.invalidate(); return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return handleKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: handleMouse(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        for (const QEventPoint& finger : static_cast<QTouchEvent*>(event)->points()) {
            if (finger.state() == QEventPoint::Released)
                s.input.lift(finger.id());
            else if (finger.state() != QEventPoint::Stationary)
                s.input.point(finger.id(), screenPoint(finger.position()));
        }
        event->accept();
        return true;
    case QEvent::TouchCancel: releaseEverything(); return true;
    case QEvent::FocusOut: releaseEverything(); return false;
    default: return false;
    }
}

} // namespace jw::inline qt
