#include "editor/panels/inspector/field.h"

#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QLocale>

namespace jw::inline panels {

FieldSection& sectionOf(FieldSections& sections, const char* title) {
    const auto found = std::ranges::find(sections, std::string_view(title), &FieldSection::key);
    return found != sections.end() ? *found : sections.emplace_back(FieldSection{.key = title});
}

Field fieldFor(const PropertyInfo& property, const QString& prefix) {
    Field field{.id = prefix + toQt(property.key),
                .label = translated(property.label),
                .tooltip = translated(property.tooltip),
                .type = property.type,
                .unit = property.unit,
                .range = property.range,
                .targets = property.targets,
                .optional = property.optional};
    for (const Choice& choice : property.choices)
        field.options.push_back({std::string(choice.key), translated(choice.label)});
    return field;
}

Field* findField(FieldSections& sections, const QString& id) {
    for (FieldSection& section : sections)
        if (const auto found = std::ranges::find(section.fields, id, &Field::id); found != section.fields.end())
            return &*found;
    return nullptr;
}

std::optional<double> parseTypedNumber(QString text, const QString& unit) {
    text = text.trimmed();
    if (text.endsWith(unit))
        text.chop(unit.size());
    return parseNumber(text.replace(',', '.').replace(QChar(0x2212), '-').toStdString());
}

QString shownNumber(double value) {
    const QString text = QString::number(value == 0 ? 0 : value, 'g', std::abs(value) < 1e9 ? 9 : 15);
    return QLocale().decimalPoint() == "," ? QString(text).replace('.', ',') : text;
}

} // namespace jw::inline panels
