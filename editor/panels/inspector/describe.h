#pragma once

#include "editor/document/fwd.h"
#include "editor/panels/inspector/table_fields.h"

namespace jw::inline panels {

class DoorDirectory;

/// The most wires or custom properties that get a field, since each takes several widgets.
inline constexpr int mostListedFields = 500;

/// What the inspector looks at.
struct Inspected {
    Document& document;
    std::shared_ptr<const Handles> handles; ///< None for the level's own settings.
    int shape = -1;                         ///< Of a single body; below 0 is all of its shapes.
    std::function<void(int shape)> chooseShape{};
    DoorDirectory* doors = nullptr; ///< Without it, a door's level and arrival are typed.

    /// Leaves out what has gone from the level since.
    OwnerEditor<Object> objectEditor() const;
};

/// Everything that the inspector shows. Costs as much as the selection is large.
FieldSections describe(const Inspected& inspected);

/// The parts of describe(). Each adds nothing where it does not apply.
void describeShapes(FieldSections& sections, const Inspected& inspected);
void describeShapeData(FieldSections& sections, Document& document, const Shape& shape,
                       const OwnerEditor<Shape>& editShape);
void describeWires(FieldSections& sections, const Inspected& inspected);
void describeInheritance(FieldSections& sections, const Inspected& inspected);
void describeDoors(FieldSections& sections, const Inspected& inspected);
void describeCustomProperties(FieldSections& sections, const Inspected& inspected);

} // namespace jw::inline panels
