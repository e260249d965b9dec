#include "editor/panels/inspector/describe.h"
#include "game/level/objects/object.h"
#include "game/xml/level_xml.h"
#include "tests/support/window/window_driver.h"

#include <QAbstractButton>
#include <QLabel>
#include <QScrollArea>
#include <QTranslator>

namespace jw {

class InspectorLayoutTest : public QObject {
    Q_OBJECT

    /// The folded ones are in brackets.
    static QString sectionsOf(test::WindowDriver& ui, const std::vector<std::string>& ids) {
        ui.select(ids);
        QStringList titles;
        for (const FieldSection& section :
             describe({ui.document(), std::make_shared<Handles>(ui.document().selection())}))
            titles << QString(section.rare ? "[%1]" : "%1").arg(QString::fromStdString(std::string(section.key)));
        return titles.join(", ");
    }
    /// The labels and headings that do not fit their places.
    static QStringList cutTexts(test::WindowDriver& ui) {
        const QScrollArea* area = ui.find<QWidget>("dock.inspector")->findChild<QScrollArea*>();
        QStringList cut;
        for (const QLabel* label : area->findChildren<QLabel*>()) {
            if (!label->isVisible() || !label->wordWrap())
                continue;
            const QRect needed = label->fontMetrics().boundingRect(label->rect(), Qt::TextWordWrap, label->text());
            if (needed.width() > label->width() || needed.height() > label->height())
                cut << label->text();
        }
        for (const QAbstractButton* heading : area->findChildren<QAbstractButton*>(QRegularExpression("^section")))
            if (heading->isVisible() && heading->sizeHint().width() > heading->width())
                cut << heading->text();
        if (area->widget()->width() > area->viewport()->width())
            cut << "the form";
        return cut;
    }

private slots:
    void commonThingsComeFirstAndTheRestIsFolded() {
        test::WindowDriver ui(test::levelFrom("<crate id='c'/><plate id='p' hitbox-x='1'/>"));
        QCOMPARE(sectionsOf(ui, {}),
                 "Level, Camera, Bounds, Physics, Custom properties, [Collision categories], [Solver]");
        QVERIFY(ui.find<QWidget>("field.view-height") && !ui.find<QWidget>("field.velocity-iterations"));
        QVERIFY2(sectionsOf(ui, {"c"}).startsWith("Object, Shape, Body, Surface, Appearance, Material, In play"),
                 qPrintable(sectionsOf(ui, {"c"})));
        QCOMPARE(sectionsOf(ui, {"p"}), "Object, Size, Trigger, Wires, In play, Custom properties, [Hitbox], [Proof]");
        QVERIFY(ui.find<QWidget>("field.on")->isVisible());
        QCOMPARE(ui.find<QLabel>("changed.Hitbox")->text(), "● 1");
        QVERIFY(ui.find<QLabel>("changed.Hitbox")->isVisible() && !ui.find<QLabel>("changed.Proof")->isVisible());
    }

    void noLabelIsCut_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "fr", "ru", "zh_CN"})
            QTest::newRow(language) << language;
    }
    void noLabelIsCut() {
        QFETCH(QString, language);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/jumpwright_" + language));
        QCoreApplication::installTranslator(&translator);
        Level level;
        const auto add = [&level](Object object) {
            object.id = "o" + std::to_string(level.size());
            level.add(std::move(object));
        };
        for (const std::string_view element : objectElements())
            add(*objectForElement(element));
        for (int type = 0; type <= static_cast<int>(JointType::Friction); ++type) {
            Object joint = Object::of(Kind::Joint);
            joint.as<Joint>()->type = static_cast<JointType>(type);
            joint.as<Joint>()->limit = joint.as<Joint>()->motor = true;
            add(std::move(joint));
        }
        test::WindowDriver ui(level);
        for (std::size_t i = 0; i <= level.size(); ++i) {
            ui.select(i < level.size() ? std::vector{"o" + std::to_string(i)} : std::vector<std::string>());
            ui.unfoldInspector();
            QTRY_COMPARE_WITH_TIMEOUT(cutTexts(ui), QStringList(), test::patience / 4);
        }
    }
};
JW_TEST(InspectorLayoutTest)

} // namespace jw

#include "inspector_layout_test.moc"
