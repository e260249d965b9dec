#include "game/level/edits/edit_builder.h"
#include "game/level/handle_set.h"
#include "tests/support/testing.h"

#include <set>

namespace jw {

/// What is kept by handle changes its form with the size of the level, so these need a large one.
class LargeLevelTest : public QObject {
    Q_OBJECT

    static constexpr int count = 20'000;
    Level level_;

    static Handle anyHandle(test::Random& random) {
        return handleAt(static_cast<std::size_t>(random.integer(0, count - 1)));
    }

private slots:
    void initTestCase() {
        for (int i = 0; i < count; ++i)
            level_.add(makeBox("box" + std::to_string(i), BodyType::Static, {}));
    }

    void aSetOfHandlesKeepsThemAsItGrows() {
        test::Random random(1);
        HandleSet set(level_);
        std::set<Handle> plain;
        for (int i = 0; i < 40; ++i) {
            const Handle handle = anyHandle(random);
            QCOMPARE(set.contains(handle), plain.contains(handle));
            QCOMPARE(set.insert(handle), plain.insert(handle).second);
            for (const Handle known : plain)
                QVERIFY(set.contains(known) && !set.insert(known));
        }
    }

    void scatteredChangesComeOutInTheOrderOfTheirHandles() {
        test::Random random(2);
        EditBuilder edit(level_);
        std::set<Handle> changed{handleAt(4095), handleAt(4096)};
        while (changed.size() < 200)
            changed.insert(anyHandle(random));
        for (auto handle = changed.rbegin(); handle != changed.rend(); ++handle)
            edit.change(*handle).position.x = 1;
        for (const Handle handle : level_.handles())
            QCOMPARE(edit.peek(handle)->position.x, changed.contains(handle) ? 1.0 : 0.0);
        const Edit done = edit.finish();
        QVERIFY(std::ranges::equal(done.changes, changed, {}, &Change::handle));
        for (const Change& change : done.changes)
            QCOMPARE(change.after->id, level_[change.handle].id);
    }
};

JW_TEST(LargeLevelTest)

} // namespace jw

#include "large_level_test.moc"
