#include "game/play/view/camera.h"
#include "tests/support/testing.h"

namespace jw {

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void hasAFixedHeightADeadZoneAndLookAhead() {
        const Settings settings;
        Camera camera;
        camera.snap({10, 0});
        JW_NEAR(camera.viewport(settings, {900, 300}).visible().size().y, 12, 1e-9);
        JW_NEAR(camera.viewport(settings, {900, 300}).visible().size().x, 36, 1e-9);
        camera.follow(settings, {10.7, 0.9}, 1, 10);
        JW_NEAR(camera.viewport(settings, {900, 300}).centre.x, 10, 1e-9);
        camera.follow(settings, {20, 0}, 1, 10);
        JW_NEAR(camera.viewport(settings, {900, 300}).centre.x, 20 - 0.75 + 1.5, 1e-6);
    }

    void staysWithinTheBounds() {
        Settings settings;
        settings.left = 0;
        settings.bottom = -1;
        Camera camera;
        camera.snap({1, 0});
        QVERIFY(camera.viewport(settings, {1200, 600}).visible().min == (Vec2{0, -1}));
        settings.right = 10;
        JW_NEAR(camera.viewport(settings, {1200, 600}).centre.x, 5, 1e-9);
    }
};
JW_TEST(CameraTest)

} // namespace jw

#include "camera_test.moc"
