#include "game/hosts/qt/game_player.h"
#include "game/hosts/qt/gl_painter.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/render.h"
#include "tests/support/testing.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QWindow>

#ifdef JW_HAVE_SDL2
#include <SDL.h>
#endif

namespace jw {

class PlayViewTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    QTemporaryDir folder_;
    QSettings settings_{folder_.filePath("settings.ini"), QSettings::IniFormat};
    ImageStore images_;

    static bool shown(PlayView& view) {
        view.window()->resize(640, 360);
        view.window()->show();
        view.window()->requestActivate();
        return QTest::qWaitForWindowActive(view.window(), patience) && !view.grab().isNull();
    }
    /// The share of pixels in which a channel differs plainly.
    static double unlike(const QImage& a, const QImage& b) {
        int count = 0;
        for (int i = 0; i < a.width() * a.height(); ++i) {
            const QRgb p = a.pixel(i % a.width(), i / a.width());
            const QRgb q = b.pixel(i % a.width(), i / a.width());
            count += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                               std::abs(qBlue(p) - qBlue(q))}) > 48;
        }
        return 1.0 * count / (a.width() * a.height());
    }

private slots:
    void init() { settings_.clear(); }

    void theCanvasAndOpenGlShowTheSameSprites() {
        QImage sheet(64, 64, QImage::Format_ARGB32);
        sheet.fill(Qt::red);
        QPainter(&sheet).fillRect(0, 0, 32, 48, Qt::blue);
        sheet.save(folder_.filePath("a.png"));
        const char* ground = "<player id='p'/><box y='-1.4' width='30' height='2'/><crate x='2' y='1' angle='20'/>";
        const Level level = test::levelFrom(
            std::string(ground) +
            "<sprite image='a.png' x='-7' y='4' width='4' height='4' flip-x='true' smooth='false'/>"
            "<sprite image='a.png' x='-2' y='4' width='4' height='3' angle='30' tint='#80ff80' opacity='0.7'/>"
            "<sprite image='a.png' x='4' y='5' width='6' height='2' repeat-x='2.5' flip-y='true'/>"
            "<sprite image='absent.png' x='8' y='2' width='2' height='2'/>"
            "<body id='hill' x='5' y='-3'><polygon points='-4,0 4,0 4,3 0,1 -4,3'/></body>"
            "<sprite image='a.png' on='hill' fill='true' width='2' height='2'/>");
        for (const int samples : {0, 4}) {
            setMultisampling(settings_, samples);
            PlayView view(images_, settings_);
            QVERIFY(view.usesOpenGL());
            view.setLevel(level, Scene(level), folder_.path());
            QVERIFY(shown(view));
            const QImage played = view.grab();
            const auto painted = [&](const Level& of) {
                return renderLevel(of, folder_.path(), images_, view.viewport(), {.asPlayed = true});
            };
            JW_NEAR(unlike(played, painted(level)), 0, 0.01);
            QVERIFY(unlike(played, painted(test::levelFrom(ground))) > 0.15);
        }
    }

    void batchesByTexture() {
        QOffscreenSurface surface;
        surface.create();
        QOpenGLContext context;
        QVERIFY(context.create() && context.makeCurrent(&surface));
        DrawList list;
        list.begin({});
        for (int i = 0; i < 500; ++i) {
            list.art(static_cast<Art>(i % 20), {{i * 0.01, 0}}, {1, 1});
            list.disc({i * 0.01, 1}, 0.2, {});
        }
        GlPainter painter(images_);
        painter.paint(list);
        QCOMPARE(painter.batchCount(), 1U);
    }

    void keysHoldButtonsUntilTheFocusGoes() {
        bindKeys(settings_, Control::Jump, {Qt::Key_A});
        PlayView view(images_, settings_, PlayView::Backend::Raster);
        QVERIFY(shown(view));
        QSignalSpy others(&view, &PlayView::otherKeyPressed);
        QTest::keyPress(view.window(), Qt::Key_D);
        QTest::keyClick(view.window(), Qt::Key_A);
        QTest::keyClick(view.window(), Qt::Key_Space);
        QVERIFY(view.takeButtons() == (Button::Right | Button::Jump));
        QVERIFY(view.takeButtons() == Buttons(Button::Right));
        QCOMPARE(others.size(), 1);
        QWindow other;
        other.show();
        other.requestActivate();
        QTRY_VERIFY_WITH_TIMEOUT(view.takeButtons() == Buttons(), patience);
    }

    void thePointerAndTouchesSteerOrDrag() {
        PlayView view(images_, settings_, PlayView::Backend::Raster);
        const Level level = test::levelFrom("<player/>");
        view.setLevel(level, Scene(level), {});
        QVERIFY(shown(view));
        const auto at = [&](Vec2 world) {
            return QPointF(view.viewport().toScreen(world).x, view.viewport().toScreen(world).y).toPoint();
        };
        view.setDragFilter([](Vec2 world) { return world.x > 5; });
        QTest::mouseClick(view.window(), Qt::LeftButton, {}, at({-3, 0}));
        QVERIFY(view.takeButtons() == Buttons(Button::Left));
        QTest::mousePress(view.window(), Qt::LeftButton, {}, at({6, 0}));
        QVERIFY(view.takeButtons() == Buttons());
        JW_NEAR(view.drag().value_or(Vec2{}).x, 6, 0.05);
        QTest::mouseRelease(view.window(), Qt::LeftButton, {}, at({6, 0}));
        QVERIFY(!view.drag());
        QPointingDevice* screen = QTest::createTouchDevice();
        QTest::touchEvent(view.window(), screen).press(0, at({3, 0})).press(1, at({2, 3}));
        QVERIFY(view.takeButtons() == (Button::Right | Button::Jump));
        QTest::touchEvent(view.window(), screen).stationary(0).release(1, at({2, 3}));
        QVERIFY(view.takeButtons() == Buttons(Button::Right));
    }

    void aGamepadCanComeAndGo() {
#ifdef JW_HAVE_SDL2
        PlayView view(images_, settings_, PlayView::Backend::Raster);
        QVERIFY(shown(view));
        QVERIFY(view.takeButtons() == Buttons());
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        SDL_Joystick* stick = SDL_JoystickOpen(index);
        QVERIFY(stick);
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
        SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
        QTRY_VERIFY_WITH_TIMEOUT(view.takeButtons() == (Button::Left | Button::Jump), patience);
        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(index);
        QTRY_VERIFY_WITH_TIMEOUT(view.takeButtons() == Buttons(), patience);
#else
        QSKIP("This build has no SDL2.");
#endif
    }

    void aShortWaitIsNotDrawnButALongOneIs() {
        const Level level = test::levelFrom("<player/>");
        for (const int wait : {1, 10 * patience}) {
            PlayView view(images_, settings_, PlayView::Backend::Raster);
            int pictures = 0;
            view.setOverlay([&](DrawList&) { ++pictures; });
            view.setLevel(level, Scene(level), {});
            view.awaitFrames(wait);
            view.window()->show();
            QVERIFY(QTest::qWaitForWindowActive(view.window(), patience));
            if (wait > 1) {
                QCOMPARE(pictures, 0);
                view.showFrames({}, {}, 1);
            }
            QTRY_VERIFY_WITH_TIMEOUT(pictures > 2, patience);
        }
    }

    void thePlayerPausesRestartsAndShowsThePhysics() {
        PlayView view(images_, settings_, PlayView::Backend::Raster);
        GamePlayer player(view, {"a"}, [](const QString&) {
            return GamePlayer::LevelToPlay{test::levelFrom("<player/><box y='-0.9' width='9'/>"), {}};
        });
        QVERIFY(!player.start());
        QVERIFY(shown(view));
        QTRY_VERIFY_WITH_TIMEOUT(player.frame().tick > 5, patience);
        QTest::keyClick(view.window(), Qt::Key_P);
        const int paused = player.frame().tick;
        emit view.frameDue(0.1);
        QCOMPARE(player.frame().tick, paused);
        const QImage plain = view.grab();
        QTest::keyClick(view.window(), Qt::Key_F3);
        QVERIFY(unlike(plain, view.grab()) > 0.5);
        QTest::keyClick(view.window(), Qt::Key_R);
        QVERIFY(player.frame().tick < paused);
    }

    void thePlayerDoesNotWaitForASlowTick() {
        // So many crates that the first tick is played in the background, however quick the machine is.
        Level level = test::levelFrom("<player y='5'/>");
        for (int i = 0; i < 2100; ++i)
            level.add(makeBox("crate" + std::to_string(i), BodyType::Dynamic, {2.0 + 2 * i, 0}));
        PlayView view(images_, settings_, PlayView::Backend::Raster);
        GamePlayer player(view, {"a"}, [&](const QString&) { return GamePlayer::LevelToPlay{level, {}}; });
        QVERIFY(!player.start());
        emit view.frameDue(1.0 / ticksPerSecond);
        QCOMPARE(player.frame().tick, 0);
        // In the middle of that tick, the physics is shown and the level begins again.
        QTest::keyClick(view.window(), Qt::Key_F3);
        view.grab();
        QTest::keyClick(view.window(), Qt::Key_R);
        QVERIFY(shown(view));
        QTRY_VERIFY_WITH_TIMEOUT(player.frame().tick > 5, patience);
        Result<Simulation> plain = Simulation::create(level);
        while (plain->ticks() < player.frame().tick)
            plain->tick(Buttons{});
        QCOMPARE(player.frame().player->position, plain->frame().player->position);
    }

    void playsLevelsInOrderAndFollowsAGoalsNext() {
        PlayView view(images_, settings_, PlayView::Backend::Raster);
        const QStringList order{folder_.filePath("a"), folder_.filePath("secret"), folder_.filePath("b")};
        for (const QString& path : order)
            test::putFile(path, {});
        GamePlayer player(view, {order[0], order[2]}, [&](const QString& path) {
            const std::string next = path == order[0] ? "secret" : "";
            return GamePlayer::LevelToPlay{
                test::levelFrom("<player/><box y='-1' width='9'/><goal x='1' next='" + next + "'/>"), folder_.path()};
        });
        QSignalSpy finished(&player, &GamePlayer::finished);
        QVERIFY(!player.start());
        QVERIFY(shown(view));
        for (const QString& path : order) {
            QCOMPARE(player.path(), path);
            const QImage before = view.grab();
            QTest::keyPress(view.window(), Qt::Key_Right);
            QTRY_VERIFY_WITH_TIMEOUT(player.frame().won, patience);
            QVERIFY(unlike(before, view.grab()) > 0.1);
            QCOMPARE(finished.size(), 0);
            QTest::keyClick(view.window(), Qt::Key_Return);
        }
        QCOMPARE(finished.size(), 1);
    }
};
JW_TEST(PlayViewTest)

} // namespace jw

#include "play_view_test.moc"
