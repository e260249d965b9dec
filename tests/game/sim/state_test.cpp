#include "game/sim/state_fields.h"
#include "tests/game/sim/trial.h"

namespace jw::test {

class StateTest : public QObject {
    Q_OBJECT

    struct Sample {
        int first = 0;
        int second = 0;
        std::vector<int> third;
    };

    /// Changes each plain value below `value` in turn, and calls `changed` while it differs.
    template <class T> static void changeEach(T& value, bool novel, const std::function<void(bool)>& changed) {
        if constexpr (DeclaredState<T>) {
            forEachField(value, [&]<class Row>(const Row&, auto& member) {
                changeEach(member, novel && (Row::novelty == Novelty::Always || Row::novelty == Novelty::Rounded),
                           changed);
            });
        } else if constexpr (requires { value.front(); }) {
            QVERIFY(!value.empty());
            changeEach(value.front(), novel, changed);
        } else if constexpr (requires { value.get(); }) {
            const T before = std::exchange(value, nullptr);
            changed(novel);
            value = before;
        } else {
            const T before = value;
            if constexpr (std::is_pointer_v<T>)
                value = value ? nullptr : reinterpret_cast<T>(&value);
            else if constexpr (std::is_same_v<T, Vec2>)
                value.y += 100;
            else if constexpr (std::is_same_v<T, Buttons>)
                value = Button::Fire;
            else if constexpr (std::is_same_v<T, bool> || std::is_enum_v<T>)
                value = static_cast<T>(value == T{});
            else
                value += 100;
            changed(novel);
            value = before;
        }
    }

    /// Gives each empty list an item.
    template <class T> static void fill(T& value) {
        if constexpr (DeclaredState<T>) {
            forEachField(value, [](const auto&, auto& member) { fill(member); });
        } else if constexpr (requires { value.emplace_back(); }) {
            fill(value.empty() ? value.emplace_back() : value.front());
        }
    }

private slots:
    void aForgottenOrRepeatedMemberIsNoticed() {
        constexpr auto first = stateField<Novelty::Always>(&Sample::first);
        constexpr auto second = stateField<Novelty::Never>(&Sample::second);
        constexpr auto third = stateField<Novelty::Always>(&Sample::third);
        QVERIFY(namesEachMember<Sample>(std::tuple{first, second, third}));
        QVERIFY(!namesEachMember<Sample>(std::tuple{first, second}));
        QVERIFY(!namesEachMember<Sample>(std::tuple{first, first, third}));
    }

    void theHashAndTheSearchSeeWhatIsDeclared() {
        Trial trial("<box y='-0.5' crumble='9'/><player y='0.4'/><snake x='9' travel-x='3'/>", "on-death='reset'");
        SimState played = trial.wait(5).sim.state();
        fill(played);
        trial.sim.restore(played);
        const std::uint64_t hash = trial.sim.hash();
        SimState state = played;
        int fields = 0;
        changeEach(state, true, [&](bool novel) {
            ++fields;
            trial.sim.restore(state);
            QVERIFY2(trial.sim.hash() != hash, qPrintable(QString::number(fields)));
            QCOMPARE(state.novelty() != played.novelty(), novel);
        });
        QVERIFY(fields > 100);
    }
};
JW_TEST(StateTest)

} // namespace jw::test

#include "state_test.moc"
