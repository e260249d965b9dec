#include "editor/formats/export/claims.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/properties/property.h"
#include "tests/editor/formats/engines/engine_support.h"

#include <QImage>

namespace jw {

class ClaimsTest : public QObject {
    Q_OBJECT

    static QStringList lossesUnder(std::initializer_list<Claim> claims, const Level& level) {
        const ExportJob job{level, {}, "level.x", {}};
        ExportBundle bundle(job);
        Claims{claims}.loseTheRest(level, bundle);
        return test::wordsOf(bundle.finish().losses);
    }
    static QStringList lossesIn(const char* format, const Level& level) {
        return test::wordsOf(formatByKey(format)->write({level, {}, "level.x", {}})->losses);
    }

    /// Nothing for text, references and lists.
    static std::optional<Value> anotherValue(const PropertyInfo& property, const Value& value) {
        if (const bool* flag = std::get_if<bool>(&value))
            return !*flag;
        if (const double* number = std::get_if<double>(&value))
            return property.range.contains(*number + 1) ? *number + 1 : *number / 2;
        if (property.optional)
            return 3.0;
        if (property.type == ValueType::Colour)
            return Colour{1, 2, 3, 255};
        for (const Choice& choice : property.choices)
            if (choice.key != std::get<std::string>(value))
                return std::string(choice.key);
        return std::nullopt;
    }

private slots:
    void whatIsNotClaimedIsLost() {
        const Level level = test::levelFrom(R"(<!-- a comment --><box id="plain" x="3" angle="5"/>
            <platform id="lift" travel-y="2" wait="1" mode="loop" grip="0.5"><property name="floor" value="2"/></platform>
            <plate id="plate" by="shot"><wire target="lift"/></plate><joint id="rope" type="rope" b="lift"/>
            <joint id="pin" type="weld" b="lift"/><hazard id="spikes"/><enemy id="guard" travel-x="1"/>)",
                                            R"(bottom="-9" gravity-y="-5")");
        QCOMPARE(lossesUnder({{"level", "gravity-y"},
                              {"box platform", "type=kinematic travel-y mode=once,swing"},
                              {"rect"},
                              {"plate", "by=shot"},
                              {"weld", "b"},
                              {"enemy", {}, "%1 only stands there."}},
                             level),
                 (QStringList{"Of the level's settings, this is left out: Bounds (Bottom edge).",
                              "lift: this is left out: Path (Wait, Mode: Loop), Custom property, Surface (Grip).",
                              "plate: this is left out: Wire.", "rope (Rope joint) is left out.",
                              "spikes (Hazard) is left out.", "guard only stands there."}));
    }

    void manyWithTheSameLossAreToldAsOne() {
        const auto coins = [](int count) {
            return lossesIn("godot4", test::levelFrom(QByteArray("<pickup/>").repeated(count).toStdString()));
        };
        QCOMPARE(coins(10).size(), 10);
        QCOMPARE(coins(500).mid(1), QStringList{"pickup-1: the same goes for 499 more objects."});
    }

    void theCameraAndTheSkyAreLostWhereNothingShowsThem() {
        const Level level = test::levelFrom("", R"(sky="cave" look-ahead="4" view-height="20")");
        QCOMPARE(lossesIn("love", level),
                 QStringList{"Of the level's settings, this is left out: Camera (Look-ahead)."});
        for (const char* format : {"rube", "godot3", "godot4"})
            QCOMPARE(lossesIn(format, level),
                     QStringList{"Of the level's settings, this is left out: Level (Sky: Cave), "
                                 "Camera (View height, Look-ahead)."});
    }

    void aChangedPropertyShowsInTheExportOrInItsLosses_data() {
        QTest::addColumn<QString>("key");
        for (const char* key : {"json", "rube", "love", "godot3", "godot4"})
            QTest::newRow(key) << key;
    }
    void aChangedPropertyShowsInTheExportOrInItsLosses() {
        QFETCH(QString, key);
        const QTemporaryDir folder;
        QImage sheet(4, 4, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 16; ++pixel)
            sheet.setPixel(pixel % 4, pixel / 4, qRgb(16 * pixel, 0, 0));
        QVERIFY(sheet.save(folder.filePath("sheet.png")));
        const Level level = test::levelFrom(R"(<layer id="far"/><group id="props"/><entity-type id="door"/>
            <marker type="door"/><region/><note/><player/><enemy/><snake/><run/><goal/><plate by="impact"/><wind/>
            <crate id="crate" mass="2" inertia="1" crumble="1"/><platform id="lift" travel-x="2" y="3"/>
            <body type="static" y="-3"><circle/></body><body type="static" y="-5"><chain points="0,0 1,0 1,1"/></body>
            <joint type="prismatic" b="crate" limit="true" upper="2"/><joint type="wheel" b="crate"/>
            <joint type="motor" b="crate"/><joint type="pulley" a="lift" b="crate" pulley-ay="9" pulley-by="9"/>
            <sprite parent="props" image="sheet.png" columns="2" crop-width="2" crop-height="2" fps="2"/>
            <sprite parent="far" image="sheet.png" on="crate" state="walk" width="0.2" height="0.2"/>)",
                                            R"(sky="plain")");
        const auto exportOf = [&](const Level& changed) {
            return formatByKey(key.toStdString())->write({changed, folder.path(), folder.filePath("level.x"), {}});
        };
        const Exported before = *exportOf(level);
        // By kind and key: whether a change of it has shown on any object.
        std::map<std::string, bool> shown;
        const auto tryEach = [&](const auto& owner, const std::string& name, Handle handle, auto reach) {
            for (const auto& property : propertiesOf(owner)) {
                const std::optional<Value> value = anotherValue(property, property.get(owner));
                const std::string title = name + '.' + std::string(property.key);
                if (!value || property.internal || !property.appliesTo(owner) ||
                    (shown.contains(title) && shown[title]))
                    continue;
                EditBuilder edit(level);
                property.set(reach(edit), *value);
                Level changed = level;
                changed.apply(edit.finish());
                if (const Result<Exported> after = exportOf(changed))
                    shown[title] =
                        (handle != Handle::None && std::ranges::count(after->losses, handle, &Problem::handle) > 0) ||
                        test::wordsOf(after->losses) != test::wordsOf(before.losses) ||
                        !std::ranges::equal(after->files, before.files, {}, &OutputFile::bytes, &OutputFile::bytes);
            }
        };
        tryEach(level.settings(), "level", Handle::None,
                [](EditBuilder& edit) -> Settings& { return edit.settings(); });
        for (const Handle handle : level.handles()) {
            tryEach(level[handle], std::string(traitsOf(level[handle].kind()).list), handle,
                    [=](EditBuilder& edit) -> Object& { return edit.change(handle); });
            if (const Body* body = level[handle].as<Body>())
                tryEach(body->shapes.front(), "shapes", handle,
                        [=](EditBuilder& edit) -> Shape& { return edit.change(handle).as<Body>()->shapes.front(); });
        }
        // These only help in the editor.
        for (const char* title : {"layers.locked", "groups.locked", "entity-types.icon", "entity-types.colour"})
            shown.erase(title);
        QVERIFY(shown.size() > 160);
        QStringList vanished;
        for (const auto& [title, hasShown] : shown)
            if (!hasShown)
                vanished << QString::fromStdString(title);
        QCOMPARE(vanished.join(' '), "");
    }
};
JW_TEST(ClaimsTest)

} // namespace jw

#include "claims_test.moc"
