#include "tests/editor/tools/designer.h"

#include "game/level/properties/values.h"
#include "game/xml/level_xml.h"

#include <QRegularExpression>

namespace jw {

char* toString(const Vec2& v) { return qstrdup(formatPoints({v}).c_str()); }

namespace test {

Designer::Designer(std::string_view objects) : Designer(levelFrom(objects)) {}

Designer::Designer(Level level) : document(std::move(level)), original_(writeLevel(document.level())) {
    driver.view = {{5, 0}, 50, {2000, 1500}};
    driver.setDocument(document);
    use<SelectTool>();
}

void Designer::click(Vec2 at, Pointer keys) {
    keys.at = at;
    driver.move(keys);
    driver.press(keys);
    driver.release(keys);
}

void Designer::doubleClick(Vec2 at) {
    click(at);
    driver.doubleClick({at});
    driver.release({at});
}

void Designer::startDrag(Vec2 from, Vec2 to, Pointer keys) {
    keys.at = from;
    driver.move(keys);
    driver.press(keys);
    for (const double share : {0.3, 0.7, 1.0}) {
        keys.at = share == 1 ? to : lerp(from, to, share);
        driver.move(keys);
    }
}

void Designer::drag(Vec2 from, Vec2 to, Pointer keys) {
    startDrag(from, to, keys);
    keys.at = to;
    driver.release(keys);
}

void Designer::select(const std::vector<std::string>& ids) {
    Handles handles;
    for (const std::string& id : ids)
        handles.push_back(level().handleOf((*this)[id].id));
    document.select(handles);
}

void Designer::edit(const std::function<void(EditBuilder&, const Handles&)>& work) {
    document.edit("Test", [&](EditBuilder& edit) { work(edit, document.selection()); });
}

const Object& Designer::operator[](std::string_view id) const {
    const Object* object = level().find(id);
    if (!object)
        qFatal("There is no \"%s\" in:\n%s", std::string(id).c_str(), qPrintable(xml()));
    return *object;
}

QString Designer::selection() const {
    Handles handles = document.selection();
    level().sortByRank(handles);
    QStringList ids;
    for (const Handle handle : handles)
        ids << QString::fromStdString(level()[handle].id);
    return ids.join(' ');
}

QString Designer::xml() const {
    QStringList lines = QString::fromStdString(writeLevel(level())).split('\n', Qt::SkipEmptyParts).mid(2);
    if (!lines.isEmpty())
        lines.removeLast();
    for (QString& line : lines)
        line = line.trimmed().replace('"', '\'');
    QString text = lines.join(QString());
    const QRegularExpression made("[a-z]+-[0-9a-z]{9}");
    for (int number = 1; text.contains(made); ++number)
        text.replace(made.match(text).captured(), "#" + QString::number(number));
    return text;
}

bool Designer::undoesIn(std::size_t steps) {
    const std::string edited = writeLevel(level());
    if (document.stepsDone() != steps || document.inGesture())
        return false;
    document.goToStep(0);
    const bool restored = writeLevel(level()) == original_;
    document.goToStep(steps);
    return restored && writeLevel(level()) == edited;
}

} // namespace test
} // namespace jw
