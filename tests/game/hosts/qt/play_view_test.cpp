#include "game/hosts/qt/game_words.h"
#include "game/hosts/qt/gl_painter.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/play_view.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/render.h"
#include "game/play/game.h"
#include "tests/support/testing.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>
#include <QSettings>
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

    /// A game of one level in a window. Its clock stands still, so a tick is played only when the test asks.
    struct Rig {
        Rig(PlayViewTest& test, const Level& level, PlayView::Backend backend = PlayView::Backend::Raster)
            : game(
                  gameOfLevel(test.folder_.filePath("a").toStdString(), level, files),
                  {.words = words, .keys = [&test] { return savedKeys(test.settings_); }, .clock = [] { return 0.0; }}),
              view(game, test.images_, backend) {
            view.readSettings(test.settings_);
        }
        Input tick() {
            game.loop().advance(secondsPerTick);
            return game.run().recording().inputs.back();
        }
        QPoint at(Vec2 world) {
            const Vec2 screen = game.loop().viewport().toScreen(world);
            return QPointF(screen.x, screen.y).toPoint();
        }

        InstalledFiles files;
        GameWords words;
        Game game;
        PlayView view;
    };
    static Level yard() {
        Level level = test::levelFrom("<player/><box y='-0.9' width='30'/><crate x='6' y='0.1'/>");
        level.editSettings().mouseDrag = true;
        return level;
    }
    static bool playing(Rig& rig) {
        rig.game.start();
        return shown(rig.view);
    }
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
            Rig rig(*this, level, PlayView::Backend::Best);
            QVERIFY(rig.view.usesOpenGL());
            // Without a run there is no HUD but for the hint at the bottom.
            rig.game.loop().begin({}, level, Scene(level), folder_.path().toStdString());
            QVERIFY(shown(rig.view));
            const QImage played = rig.view.grab().copy(0, 0, 640, 320);
            const auto painted = [&](const Level& of) {
                return renderLevel(of, folder_.path(), images_, rig.game.loop().viewport(), {.asPlayed = true});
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
        KeyBindings keys;
        keys.bind(Control::Jump, {"KeyA"});
        saveKeys(settings_, keys);
        Rig rig(*this, yard());
        QVERIFY(playing(rig));
        QTest::keyPress(rig.view.window(), Qt::Key_D);
        QTest::keyClick(rig.view.window(), Qt::Key_A);
        QVERIFY(rig.tick().buttons == (Button::Right | Button::Jump));
        QTest::keyClick(rig.view.window(), Qt::Key_Space);
        QVERIFY(rig.tick().buttons == Buttons(Button::Right));
        QWindow other;
        other.show();
        other.requestActivate();
        QTRY_VERIFY_WITH_TIMEOUT(rig.tick().buttons == Buttons(), patience);
    }

    void thePointerAndTouchesSteerOrDrag() {
        Rig rig(*this, yard());
        QVERIFY(playing(rig));
        QWindow* window = rig.view.window();
        QTest::mouseClick(window, Qt::LeftButton, {}, rig.at({-3, 0}));
        QVERIFY(rig.tick() == Input{Button::Left});
        QTest::mousePress(window, Qt::LeftButton, {}, rig.at({6, 0}));
        const Input dragging = rig.tick();
        QVERIFY(dragging.buttons == Buttons());
        JW_NEAR(dragging.drag.value_or(Vec2{}).x, 6, 0.1);
        QTest::mouseRelease(window, Qt::LeftButton, {}, rig.at({6, 0}));
        QVERIFY(rig.tick() == Input{});
        QPointingDevice* screen = QTest::createTouchDevice();
        QTest::touchEvent(window, screen).press(0, rig.at({3, 0})).press(1, rig.at({2, 3}));
        QVERIFY(rig.tick() == Input{Button::Right | Button::Jump});
        QTest::touchEvent(window, screen).stationary(0).release(1, rig.at({2, 3}));
        QVERIFY(rig.tick() == Input{Button::Right});
    }

    void aGamepadCanComeAndGo() {
#ifdef JW_HAVE_SDL2
        Rig rig(*this, yard());
        QVERIFY(playing(rig));
        QTRY_VERIFY_WITH_TIMEOUT(SDL_WasInit(SDL_INIT_GAMECONTROLLER), patience);
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        SDL_Joystick* stick = SDL_JoystickOpen(index);
        QVERIFY(stick);
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, -30'000);
        SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
        QTRY_VERIFY_WITH_TIMEOUT(rig.tick().buttons == (Button::Left | Button::Up | Button::Jump), patience);
        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(index);
        QTRY_VERIFY_WITH_TIMEOUT(rig.tick().buttons == Buttons(), patience);
#else
        QSKIP("This build has no SDL2.");
#endif
    }

    void onANintendoPadTheBottomButtonJumps() {
#ifdef JW_HAVE_SDL2
        Gamepads pads;
        // A pad with the mapping that SDL chose for a Switch Pro Controller, whose Linux driver has the bottom
        // button, which says B, as number 0.
        const std::unique_ptr<char, decltype(&SDL_free)> chosen(
            SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString("030000007e0500000920000011810000")),
            &SDL_free);
        QVERIFY(chosen);
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        std::string guid(33, 0);
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid.data(), 33);
        QVERIFY(SDL_GameControllerAddMapping(guid.substr(0, 32).append(chosen.get() + 32).c_str()) >= 0);
        SDL_Joystick* stick = SDL_JoystickOpen(index);
        SDL_JoystickSetVirtualButton(stick, 0, 1);
        PlayInput input;
        input.setPads(pads.read());
        input.setPads(pads.read());
        QVERIFY(input.take({}, {}) == Buttons(Button::Jump));
        SDL_JoystickClose(stick);
#else
        QSKIP("This build has no SDL2.");
#endif
    }

    void aShortWaitIsNotDrawnButALongOneIs() {
        for (const int wait : {1, 10 * patience}) {
            Rig rig(*this, yard());
            int pictures = 0;
            connect(&rig.view, &PlayView::framePlayed, &rig.view, [&] { ++pictures; });
            rig.view.awaitFrame(wait);
            rig.view.window()->show();
            QVERIFY(QTest::qWaitForWindowActive(rig.view.window(), patience));
            if (wait > 1) {
                QCOMPARE(pictures, 0);
                rig.game.start();
                rig.view.noteFrame();
            }
            QTRY_VERIFY_WITH_TIMEOUT(pictures > 2, patience);
        }
    }

    void f3ShowsThePhysics() {
        Rig rig(*this, yard());
        QVERIFY(playing(rig));
        const QImage plain = rig.view.grab();
        QTest::keyClick(rig.view.window(), Qt::Key_F3);
        QVERIFY(unlike(plain, rig.view.grab()) > 0.5);
    }
};
JW_TEST(PlayViewTest)

} // namespace jw

#include "play_view_test.moc"
