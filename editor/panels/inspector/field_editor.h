#pragma once

#include "editor/document/fwd.h"
#include "editor/panels/inspector/field.h"

namespace jw::inline panels {

/// What an editor needs of the row that it is in.
class FieldHost {
public:
    virtual ~FieldHost() = default;
    virtual const Field& field() const = 0;
    virtual Document& document() = 0;
    /// Makes it the field's value, as one undo step.
    virtual void commit(const Value& value) = 0;
    /// Says under the field why what was typed is not taken; an empty text takes that back.
    virtual void refuse(const QString& why) = 0;
};

/// The control for one type of value.
struct FieldEditor {
    QWidget* widget;
    std::function<void()> show; ///< Shows the host's field as it is now.
};

FieldEditor makeFieldEditor(FieldHost& host);
/// For whatever is typed on one line.
FieldEditor makeLineEditor(FieldHost& host);
/// By how much an arrow key or a drag changes a number.
double stepOf(const Field& field);
/// Such as "From 0 to 100 m/s."; empty if the field has no range.
QString rangeText(const Field& field);

} // namespace jw::inline panels
