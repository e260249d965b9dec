#include "game/level/edits/edit_builder.h"
#include "tests/support/testing.h"

#include <map>

namespace jw {

class IdsTest : public QObject {
    Q_OBJECT

    static constexpr int idCount = 4000;
    static std::string idNumbered(int number) { return "id" + std::to_string(number); }

    static bool findsWhatAScanFinds(const Level& level) {
        std::map<std::string, Handles> scanned;
        for (const Handle handle : level.handles())
            scanned[level[handle].id].push_back(handle);
        for (int number = 0; number <= idCount; ++number) {
            const std::string id = idNumbered(number);
            const Handles& expected = scanned[id];
            if (level.withId(id) != expected || level.handleOf(id) != (expected.empty() ? Handle::None : expected[0]))
                return false;
        }
        return level.repeatsAnId() ==
               std::ranges::any_of(scanned, [](const auto& entry) { return entry.second.size() > 1; });
    }

private slots:
    void idsAreFoundThroughEditsOfEverySizeAndInSnapshots() {
        test::Random random(7);
        const auto anyId = [&] { return idNumbered(random.integer(0, idCount)); };
        Level level;
        for (int round = 0; round < 24; ++round) {
            const double share = round % 3 == 0 ? 0.01 : 0.45;
            EditBuilder builder(level);
            for (const Handle handle : level.handles()) {
                if (random.chance(share))
                    builder.remove(handle);
                else if (random.chance(share))
                    builder.change(handle).id = anyId();
            }
            for (int i = 0; i < share * idCount; ++i)
                builder.add(makeBox(anyId(), BodyType::Static, {}));
            const Edit edit = builder.finish();
            QVERIFY(std::ranges::is_sorted(edit.changes, {}, &Change::handle));
            const Level snapshot = level;
            level.apply(edit);
            QVERIFY(findsWhatAScanFinds(level));
            QVERIFY(findsWhatAScanFinds(snapshot));
            Level undone = level;
            undone.apply(edit.inverse());
            QVERIFY(undone == snapshot);
            QVERIFY(findsWhatAScanFinds(undone));
        }
    }
};

JW_TEST(IdsTest)

} // namespace jw

#include "ids_test.moc"
