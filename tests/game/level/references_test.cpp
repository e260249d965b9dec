#include "game/level/edits/references.h"
#include "game/level/input_script.h"
#include "game/level/tiles/sprite_tiles.h"
#include "tests/support/random_level.h"
#include "tests/support/testing.h"

#include <set>

namespace jw {

class ReferencesTest : public QObject {
    Q_OBJECT

    template <class Owner>
    static void gather(const Owner& owner, std::multiset<std::string>& ids, std::multiset<std::string>& files) {
        for (const Property<Owner>& property : propertiesOf(owner)) {
            const Value value = property.get(owner);
            if (property.type == ValueType::Reference || property.type == ValueType::File)
                (property.type == ValueType::File ? files : ids).insert(std::get<std::string>(value));
            if (property.type == ValueType::References)
                ids.insert(std::get<std::vector<std::string>>(value).begin(),
                           std::get<std::vector<std::string>>(value).end());
        }
        if constexpr (requires { owner.extras; }) {
            for (const CustomProperty& property : owner.extras->properties)
                ids.insert(property.type == CustomType::Object ? property.value : "");
        }
    }

private slots:
    void theWalkersAgreeWithTheTables() {
        test::Random random(1);
        for (int i = 0; i < 1000; ++i) {
            const Object object = test::randomObject(random);
            std::array<std::multiset<std::string>, 2> listed;
            std::array<std::multiset<std::string>, 2> walked;
            gather(object, listed[0], listed[1]);
            visitParts(object, [&](const auto& parts) {
                for (const auto& part : parts)
                    gather(part, listed[0], listed[1]);
            });
            if (isZoneOf(&object, ZoneType::Door) && object.as<Zone>()->to.empty())
                listed[0].insert(object.as<Zone>()->at);
            if (const auto* sprite = object.as<Sprite>(); sprite && namesTileset(*sprite))
                listed[0].insert(sprite->region);
            listed[0].erase("");
            listed[1].erase("");
            forEachReference(object, [&](const std::string& id) { walked[0].insert(id); });
            forEachFile(object, [&](const std::string& path) { walked[1].insert(path); });
            QVERIFY(walked == listed);
        }
    }

    void aRegionNamesATilesetOnlyWithAPlainImage() {
        const Level level = test::levelFrom("<tileset id='coin'/><sprite id='a' image='a.png' region='coin'/>"
                                            "<sprite id='b' image='b.ATLAS' region='coin'/>"
                                            "<sprite id='c' image='c.ase' region='coin'/>");
        QCOMPARE(level.referrers("coin").size(), 1);
        QVERIFY(tilesetOf(level, *level.find("a")->as<Sprite>()));
    }

    void deletingABodyTakesWhatDependsOnIt() {
        const Level before =
            test::levelFrom("<crate id='a'/><crate id='b'/><joint id='j' b='a'/><joint id='k' b='b'/><joint id='g' "
                            "type='gear' joint1='j' joint2='k'/>"
                            "<sprite id='s' on='a'/><plate id='p' on='a'><wire target='j'/><wire target='k'/></plate>");
        Level level = before;
        EditBuilder builder(level);
        removeWithDependants(builder, std::array{level.handleOf("a")});
        const Edit edit = builder.finish();
        level.apply(edit);
        QVERIFY(level ==
                test::levelFrom("<crate id='b'/><joint id='k' b='b'/><plate id='p'><wire target='k'/></plate>"));
        QVERIFY(before.find("a") && before.referrers("a").size() == 3); // The snapshot is untouched.
        level.apply(edit.inverse());
        QVERIFY(level == before);
    }

    void inputScriptsReadAsPeopleTypeThem() {
        const Result<InputScript> script = parseInputScript(" Right * 2\r\njump + right*1 idle*0 idle idle*2 ");
        QVERIFY(script);
        QCOMPARE(formatInputScript(*script), "right*2 right+jump*1 idle*3");
        for (const char* bad : {"right*", "right*-1", "right*1.5", "*3", "right+*2", "run*3", "idle*99999999999"})
            QVERIFY2(!parseInputScript(bad), bad);
    }
};
JW_TEST(ReferencesTest)

} // namespace jw

#include "references_test.moc"
