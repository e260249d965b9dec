#include "tests/editor/soak/soak.h"

#include "editor/canvas/canvas.h"
#include "tests/support/newest_level.h"

#include <QPointer>

namespace jw::test {

Soak::Soak(Level level, std::uint64_t seed)
    : repeatable(seed), w(std::move(level)), walker(w, seed), random(seed + 1), home(w.document()) {
    QObject::connect(&w.workbench(), &Workbench::documentAdded, &home, [this](const Document& added) {
        reopened.erase(&added);
        if (!added.path().isEmpty())
            reopened.insert(&added);
    });
}

void Soak::countEdit(std::string_view deed, const std::function<void()>& act) {
    const QPointer<Document> document = &w.document();
    const quint64 before = document->revision();
    act();
    count(deed, document && document->revision() != before ? 1 : 0);
}

void Soak::countSteps(std::string_view deed, bool (*did)(const Level&, const Level&),
                      const std::function<void()>& act) {
    Document& document = w.document();
    const Level before = document.level();
    const std::size_t from = document.stepsDone();
    act();
    if (!did(before, document.level()))
        return;
    count(deed);
    const std::string after = writeLevel(document.level());
    const Result<Level> read = readLevel(after);
    QVERIFY(read);
    QCOMPARE(writeLevel(*read), after);
    const std::size_t to = document.stepsDone();
    document.goToStep(from);
    QCOMPARE(writeLevel(document.level()), writeLevel(before));
    document.goToStep(to);
    QCOMPARE(writeLevel(document.level()), after);
}

Vec2 Soak::somePoint() {
    const double x = random.real(-6, 10);
    return {x, random.real(-4, 7)};
}

bool Soak::bringIntoView(Vec2 one, Vec2 other) {
    w.settle();
    Bounds both{one, one};
    both.add(other);
    w.look(both.grown(3));
    const QRectF view = w.canvas().rect();
    return w.canvas().isVisible() && view.contains(w.toCanvas(one)) && view.contains(w.toCanvas(other));
}

void Soak::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    if (bringIntoView(from, to))
        w.drag(from, to, keys, button);
}

void Soak::await(const char* what, const std::function<bool()>& condition) {
    constexpr std::chrono::milliseconds slice{10};
    for (int waited = 0; !condition(); waited += slice.count()) {
        if (waited > patience)
            qFatal("Waited in vain for %s", what);
        passTime(slice);
    }
}

Level soakLevel() {
    return newestLevelFrom(
        "<layer id='shut' locked='true'/><layer id='open'/><group id='g' parent='open'/>"
        "<player id='hero' y='0.4'/><box id='floor' y='-0.5' width='10' parent='shut'/>"
        "<box id='bank' x='8.5' y='-0.5' width='4'/><goal id='exit' x='9' y='1' height='2'/>"
        "<crate id='a' x='-2' y='0.5' parent='g'/><crate id='b' x='-4' y='0.5' parent='g'/>"
        "<joint type='distance' a='a' b='b'/><platform id='p' y='4' travel-x='4'/>"
        "<hazard y='5' on='p'/><pickup id='coin' x='2' y='0.5'/><checkpoint x='4' y='0.5'/>"
        "<plate x='1' y='0.1' height='0.2'><wire target='p' action='reverse'/>"
        "<wire target='once' action='signal'/></plate>"
        "<logic id='once' type='counter' count='1' x='3' y='6'><wire target='more' action='spawn'/></logic>"
        "<group id='more' spawns='2'/><walker x='-4' y='2' parent='more'/>"
        "<tileset id='set' image='a.png' tile-width='8' tile-height='8' columns='2'/><material id='rock'/>"
        "<terrain id='land' x='-9' materials='rock' tilesets='set'><row cells='1*4'/></terrain>"
        "<sprite x='-2' y='0.5' on='a' image='a.png'/>");
}

Level machineSoakLevel() {
    return newestLevelFrom(
        "<player y='0.4'/><box x='3' y='-0.5' width='16'/><goal x='9' y='0.5'/><marker id='far' x='6' y='2'/>"
        "<trigger x='3' y='0.5' by='player'><wire target='far' action='teleport'/></trigger>"
        "<logic type='timer' seconds='0.3' y='5'><wire target='third' action='signal'/>"
        "<wire target='more' action='spawn'/></logic><logic id='third' type='counter' count='3' x='2' y='5'>"
        "<wire target='third' action='reset'/><wire target='flip' action='signal'/></logic>"
        "<logic id='flip' type='toggle' x='4' y='5'><wire target='lid' action='switch-off'/></logic>"
        "<logic id='loop' type='not' x='6' y='5'><wire target='loop' action='signal'/></logic>"
        "<box id='lid' x='-3' y='2' width='2' height='0.25'/><group id='more' spawns='3'/>"
        "<crate x='-3' y='4' parent='more'/>");
}

Level plainSoakLevel() {
    return levelFrom("<player y='0.4'/><box y='-0.5' width='4'/><goal x='1.5' y='0.5'/><pickup y='8'/>");
}

} // namespace jw::test
