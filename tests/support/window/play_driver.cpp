#include "tests/editor/playtest/play_driver.h"

#include "editor/canvas/canvas.h"
#include "game/hosts/qt/play_view.h"

#include <QAbstractButton>
#include <QGuiApplication>
#include <QWindow>

namespace jw::test {

QWindow* PlayDriver::game() { return playback().view()->window(); }

void PlayDriver::startPaused() {
    action("play.start").trigger();
    action("play.pause").trigger();
    awaitRun();
}

void PlayDriver::awaitRun() {
    if (!QTest::qWaitFor([this] { return run().isReady(); }, patience))
        qFatal("The run did not become ready");
    if (playback().isPlaying() &&
        !QTest::qWaitFor([this] { return game()->isExposed() && QGuiApplication::focusWindow() == game(); }, patience))
        qFatal("The game did not get the keyboard");
}

void PlayDriver::perform(std::string_view script) {
    constexpr std::pair<Button, Qt::Key> keys[] = {{Button::Left, Qt::Key_Left},
                                                   {Button::Right, Qt::Key_Right},
                                                   {Button::Jump, Qt::Key_Space},
                                                   {Button::Dash, Qt::Key_C}};
    Buttons held;
    const auto hold = [&](Buttons wanted) {
        for (const auto& [button, key] : keys) {
            if (wanted.has(button) != held.has(button))
                QTest::keyEvent(wanted.has(button) ? QTest::Press : QTest::Release, game(), key);
        }
        held = wanted;
    };
    const Result<InputScript> inputs = parseInputScript(script);
    for (const Buttons buttons : *inputs) {
        hold(buttons);
        action("play.step").trigger();
        awaitRun();
    }
    hold({});
}

void PlayDriver::gameKey(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(game(), key, modifiers);
    settle();
}

QPoint PlayDriver::toGame(Vec2 point) {
    playback().view()->grab();
    const Vec2 screen = playback().loop().viewport().toScreen(point);
    return QPointF(screen.x, screen.y).toPoint();
}

void PlayDriver::clickButton(const QString& name) {
    settle();
    auto* button = find<QAbstractButton>(name);
    if (!button || !button->isVisible() || !button->isEnabled())
        qFatal("The button %s cannot be clicked", qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton);
    settle();
}

int PlayDriver::canvasPixels(const QColor& colour) {
    const QImage picture = canvas().grab().toImage().convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                           static_cast<std::size_t>(picture.sizeInBytes()) / sizeof(QRgb));
    const QRgb wanted = colour.rgb();
    return static_cast<int>(std::ranges::count_if(pixels, [&](QRgb pixel) {
        return std::abs(qRed(pixel) - qRed(wanted)) + std::abs(qGreen(pixel) - qGreen(wanted)) +
                   std::abs(qBlue(pixel) - qBlue(wanted)) <=
               6;
    }));
}

Level wideGapLevel() {
    return levelFrom(R"(<player id="hero" x="1" y="0.4"/>
                        <box id="near" x="2" y="-0.5" width="4" height="1"/>
                        <box id="far" x="15" y="-0.5" width="8" height="1"/>
                        <goal id="exit" x="14" y="1" width="1" height="2"/>)");
}

} // namespace jw::test
