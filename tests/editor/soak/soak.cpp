#include "tests/editor/soak/soak.h"

#include <QPointer>

namespace jw::test {

void Soak::countEdit(std::string_view deed, const std::function<void()>& act) {
    const QPointer<Document> document = &w.document();
    const quint64 before = document->revision();
    act();
    count(deed, document && document->revision() != before ? 1 : 0);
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
    return levelFrom("<layer id='shut' locked='true'/><layer id='open'/><group id='g' parent='open'/>"
                     "<player id='hero' y='0.4'/><box id='floor' y='-0.5' width='10' parent='shut'/>"
                     "<box id='bank' x='8.5' y='-0.5' width='4'/><goal id='exit' x='9' y='1' height='2'/>"
                     "<crate id='a' x='-2' y='0.5' parent='g'/><crate id='b' x='-4' y='0.5' parent='g'/>"
                     "<joint type='distance' a='a' b='b'/><platform id='p' y='4' travel-x='4'/>"
                     "<hazard y='5' on='p'/><pickup id='coin' x='2' y='0.5'/><checkpoint x='4' y='0.5'/>"
                     "<plate x='1' y='0.1' height='0.2'><wire target='p' action='reverse'/></plate>"
                     "<sprite x='-2' y='0.5' on='a' image='a.png'/>");
}

Level plainSoakLevel() {
    return levelFrom("<player y='0.4'/><box y='-0.5' width='4'/><goal x='1.5' y='0.5'/><pickup y='8'/>");
}

} // namespace jw::test
