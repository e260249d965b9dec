#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/level/properties/property.h"

#include <QString>

#include <functional>

class QWidget;

namespace jw::inline panels {

struct FieldOption {
    std::string key;
    QString label;
    bool operator==(const FieldOption&) const = default;
};

/// One row of the inspector, as plain values: what it shows now, and the edit that changes it.
struct Field {
    QString id; ///< The property's key, after a prefix such as "shape." or "wire.0." for a part of an object.
    QString label;
    QString tooltip;
    ValueType type = ValueType::Text;
    Unit unit = Unit::None;
    Range range{};
    std::vector<FieldOption> options{}; ///< Of a choice; or the names of the bits.
    QString browseFilter{}; ///< Of a choice of files: its list ends with an entry that asks for any such file.
    KindSet targets = 0;
    bool optional = false;
    Value value{};
    bool mixed = false;      ///< The owners differ, and `value` is only the first one's.
    bool overridden = false; ///< It is its own, where the object follows a prefab or a project.
    QString refusal{};       ///< Why it takes no other value for now; empty if it does.
    /// Without this or `choose`, it is only shown.
    std::function<void(EditBuilder&, const Value&)> write{};
    /// For a choice of what to look at, which changes nothing in the level.
    std::function<void(const Value&)> choose{};
    /// Null while it has its default.
    std::function<void(EditBuilder&)> reset{};
    /// For an entry of a list, which is taken away instead.
    std::function<void(EditBuilder&)> remove{};
    /// For a field that the user made: asks for another name or type.
    std::function<void(QWidget& window)> redefine{};
};

struct FieldSection {
    std::string_view key; ///< Its title in English, which is a JW_TEXT.
    std::vector<Field> fields{};
    QString addLabel{}; ///< Of a button that adds an entry.
    std::function<void(QWidget& button)> add{};
    bool rare = false; ///< It is folded until the user unfolds it.
};
using FieldSections = std::vector<FieldSection>;

/// The section with that title, which is put last if there is none yet.
FieldSection& sectionOf(FieldSections& sections, const char* title);
/// Without its value and its edits.
Field fieldFor(const PropertyInfo& property, const QString& prefix);
/// The field of that id, or null.
Field* findField(FieldSections& sections, const QString& id);

/// Takes a comma for the point, and the unit after the number.
std::optional<double> parseTypedNumber(QString text, const QString& unit = {});
/// To nine digits, with the user's decimal sign.
QString shownNumber(double value);

} // namespace jw::inline panels
