#include "editor/canvas/canvas.h"
#include "game/level/objects/extent.h"
#include "tests/support/window/window_driver.h"

#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>

namespace jw {

class SpritesTest : public QObject {
    Q_OBJECT

    /// 128 pixels square, with only its lower half opaque.
    static QString putPicture(const test::WindowDriver& app, const QString& name) {
        QImage image(128, 128, QImage::Format_ARGB32);
        image.fill(0);
        QPainter(&image).fillRect(0, 64, 128, 64, Qt::red);
        QDir().mkpath(QFileInfo(app.filePath(name)).path());
        image.save(app.filePath(name));
        return app.filePath(name);
    }
    static QString putAtlas(const test::WindowDriver& app) {
        putPicture(app, "page.png");
        test::putFile(app.filePath("hero.atlas"),
                      "page.png\nhero_idle\nbounds:0,64,64,64\nhero_run\nbounds:0,64,128,64\n");
        return app.filePath("hero.atlas");
    }
    static void dropFile(test::WindowDriver& app, const QString& path, Vec2 at) {
        app.look(Bounds::around({}, {24, 12}));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(app.toCanvas(at).toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.canvas(), &enter);
        QDropEvent drop(app.toCanvas(at), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.canvas(), &drop);
        app.settle();
    }
    static const Sprite& lastSprite(test::WindowDriver& app) {
        return *app.level()[app.level().ofKind(Kind::Sprite).back()].as<Sprite>();
    }

private slots:
    void aDropStandsAloneSkinsABodyOrFillsIt() {
        test::WindowDriver app(
            test::levelFrom(R"(<crate id="crate" x="4"/><box id="ledge" y="-3.25" width="8" height="0.2"/>)"));
        const QString path = putPicture(app, "art/a.png");
        dropFile(app, path, {-4, 2});
        QVERIFY(lastSprite(app) == (Sprite{.image = "art/a.png", .size = {2, 2}}));
        dropFile(app, path, {4, 0});
        QVERIFY(lastSprite(app) == (Sprite{.image = "art/a.png", .on = "crate"}));
        dropFile(app, path, {1, -3.25});
        QVERIFY(lastSprite(app).on == "ledge" && lastSprite(app).fill);
        QCOMPARE(app.document().stepCount(), 3U);
        test::putFile(app.filePath("bad.png"), "words");
        dropFile(app, app.filePath("bad.png"), {});
        QVERIFY(app.banner().contains("bad.png"));
        QCOMPARE(app.document().stepCount(), 3U);
    }

    void addsAnImageAndTracesItsOutline() {
        test::WindowDriver app;
        app.chooseFile(putPicture(app, "a.png"));
        app.trigger("sprite.add");
        const Vec2 centre = app.level()[app.document().selection().front()].position;
        app.trigger("sprite.trace");
        const Bounds body = objectBounds(app.level(), *app.level().find(lastSprite(app).on));
        JW_NEAR(distance(body.min, centre - Vec2{1, 1}) + distance(body.max, centre + Vec2{1, 0}), 0, 0.005);
        app.trigger("edit.undo");
        QCOMPARE(app.level().size(), 1U);
    }

    void choosesAnAtlasRegion() {
        test::WindowDriver app;
        const auto choose = [&](int row) {
            app.onDialog([row](QWidget& dialog) {
                dialog.findChild<QListWidget*>()->setCurrentRow(row);
                static_cast<QDialog&>(dialog).accept();
            });
        };
        choose(1);
        dropFile(app, putAtlas(app), {});
        QVERIFY(lastSprite(app).region == "hero_run" && lastSprite(app).size == (Vec2{2, 1}));
        choose(0);
        app.trigger("sprite.region");
        QVERIFY(lastSprite(app).region == "hero_idle" && lastSprite(app).size == (Vec2{1, 1}));
    }

    void anAtlasOnThePlayerBecomesItsAnimations() {
        test::WindowDriver app(test::levelFrom(R"(<player id="p"/>)"));
        dropFile(app, putAtlas(app), {});
        QCOMPARE(app.level().size(), 3U);
        QVERIFY(lastSprite(app).state == SpriteState::Walk && lastSprite(app).region == "hero_run");
        app.onDialog([](QWidget& dialog) {
            dialog.findChildren<QSpinBox*>().at(2)->setValue(2);
            static_cast<QDialog&>(dialog).accept();
        });
        app.trigger("sprite.animations");
        QCOMPARE(app.level().size(), 3U);
        QVERIFY(lastSprite(app).columns == 2 && lastSprite(app).size == (Vec2{0.8, 0.8}));
    }

    void oneLocateRelinksAllThatMovedTogether() {
        test::WindowDriver app(
            test::levelFrom(R"(<sprite id="a" image="old/a.png"/><sprite id="b" image="old/more/b.png"/>
            <sprite id="c" image="old/lost.png"/>)"));
        putPicture(app, "new/more/b.png");
        app.chooseFile(putPicture(app, "new/a.png"));
        app.trigger("sprite.locate");
        QCOMPARE(app.level().find("a")->as<Sprite>()->image, "new/a.png");
        QCOMPARE(app.level().find("b")->as<Sprite>()->image, "new/more/b.png");
        QCOMPARE(app.level().find("c")->as<Sprite>()->image, "old/lost.png");
        QCOMPARE(app.document().stepCount(), 1U);
    }

    void packsAFolder() {
        test::WindowDriver app;
        putPicture(app, "art/a.png");
        app.chooseFile(app.filePath("art"));
        app.chooseFile(app.filePath("out.atlas"));
        app.trigger("sprite.pack");
        QVERIFY(test::contentsOf(app.filePath("out.atlas")).contains("bounds:0,0,128,128"));
    }
};
JW_TEST(SpritesTest)

} // namespace jw

#include "sprites_test.moc"
